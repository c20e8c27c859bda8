//! A row for each profile: what each player picks, and what each gets.

use std::collections::HashSet;

use super::cell::{arity, count_from, is_numeric, is_word};
use super::doubt::{Choice, Doubt};
use super::entries::{Entry, assemble};
use super::grid::{Grid, Row};
use super::hints::{Hints, Layout};
use super::letters;
use super::names::{PAYOFFS, are_strategies, owners, player_number, says, unguarded};
use crate::import::imported::Imported;
use crate::kernel::error::{Result, invalid, quote, require};

/// With more players than half of this, a list would be past the limit on payoffs.
const MAX_WIDTH: usize = 64;

/// The rows of a list, and the places in them of the picks and the payoffs. Either may be one cell that holds them all.
struct List<'a> {
    rows: Vec<Row<'a>>,
    /// One for each place in a row. They are empty if there is no header.
    headings: Vec<&'a str>,
    players: usize,
    picks: Vec<usize>,
    payoffs: Vec<usize>,
}

/// The picks in `CD`, `(Up, Left)`, `C/D`, `Hawk vs Dove` or `HawkDove`, if it has one for each player.
fn split(outcome: &str, players: usize) -> Vec<&str> {
    let inside = outcome.trim_matches(['(', ')', '[', ']']);
    let at = |mark: &str| inside.split(mark).map(|pick| pick.trim().trim_matches(['\'', '"'])).collect::<Vec<_>>();
    let before = |starts: &dyn Fn(char) -> bool| {
        let cuts: Vec<usize> = inside.match_indices(starts).map(|(at, _)| at).chain([inside.len()]).collect();
        if cuts[0] == 0 { cuts.windows(2).map(|ends| &inside[ends[0]..ends[1]]).collect() } else { Vec::new() }
    };
    let marked = [",", ";", "/", "|", " vs. ", " vs ", " x ", "&", "+", "-", "–", "_", ":", " "].into_iter().map(at);
    let mut ways = marked.chain([before(&char::is_uppercase), before(&char::is_alphabetic), before(&|_| true)]);
    ways.find(|picks| picks.len() == players && !picks.contains(&"")).unwrap_or_default()
}

/// How many different profiles there are and how many their picks could make, if that is more than half of them.
fn coverage<'a>(profiles: impl ExactSizeIterator<Item = Vec<&'a str>>, players: usize) -> Option<[usize; 2]> {
    let (most, mut seen, mut picks) = (2 * profiles.len(), HashSet::new(), vec![HashSet::new(); players]);
    let mut possible = 0;
    for profile in profiles {
        (profile.len() == players).then_some(())?;
        picks.iter_mut().zip(&profile).for_each(|(own, &pick)| _ = own.insert(pick));
        possible = picks.iter().try_fold(1_usize, |all, own| all.checked_mul(own.len()).filter(|&all| all < most))?;
        seen.insert(profile);
    }
    (2 * seen.len() > possible && picks.iter().all(|own| own.len() > 1)).then_some([seen.len(), possible])
}

/// Whether the labels are profiles of as many players as there are names, and the names are no strategies.
pub fn are_outcomes(labels: &[&str], names: &[&str]) -> bool {
    let profiles = || labels.iter().map(|label| split(label, names.len()));
    names.len() < MAX_WIDTH
        && coverage(profiles(), names.len()).is_some_and(|[seen, _]| seen == labels.len())
        && !are_strategies(names)
        && !names.iter().all(|name| labels.contains(name) || profiles().any(|picks| picks.contains(name)))
}

/// The game, if the grid is a list of profiles.
pub fn read(grid: &Grid, hints: Hints) -> Result<Option<Imported>> {
    let is_told = hints.layout == Some(Layout::Profiles);
    let is_open = is_told || (hints.layout.is_none() && hints.labels.is_none());
    match is_open.then(|| List::find(grid)).flatten() {
        Some(list) if is_told || list.is_sure(grid)? => list.game(grid, hints).map(Some),
        _ if is_told => Err(invalid!(
            "this is no list of profiles: its rows do not run through the combinations of two players' strategies \
             or more"
        )),
        _ => Ok(None),
    }
}

impl<'a> List<'a> {
    fn find(grid: &'a Grid) -> Option<Self> {
        let least = grid.rows().next_back().filter(|last| last.width() <= MAX_WIDTH)?.filled().count().min(3);
        let start = grid.rows().position(|row| row.has_numbers() && row.filled().count() >= least)?;
        let header = start.checked_sub(1).map(|at| grid.row(at)).filter(|row| row.filled().count() > 1);
        let is_numbering = |row: &Row| header.is_none() && row.width() > 3 && count_from(0, row.filled());
        let rows: Vec<Row> = grid.rows().skip(start + usize::from(is_numbering(&grid.row(start)))).collect();
        let first = *rows.first().filter(|first| first.width() <= MAX_WIDTH)?;
        let width = first.width();
        let heading = |at: usize| Some(header?.cell((at + header?.width()).checked_sub(width)?));
        let headings: Vec<&str> = (0..width).map(|at| heading(at).unwrap_or_default()).collect();

        // pandas' index may have been sorted or filtered.
        let column = |at: usize| rows.iter().map(move |row| row.cell(at));
        let is_index = |at: usize| {
            let has_no_name = heading(at).map_or(header.is_some(), str::is_empty) || is_numbering(&grid.row(start));
            let differ = || column(at).collect::<HashSet<_>>().len() == rows.len();
            (has_no_name && !is_word(first.cell(at)) && differ())
                || [0, 1].map(|it| count_from(it, column(at))).contains(&true)
        };
        let mut places: Vec<usize> = (first.indent() + usize::from(is_index(first.indent()))..width).collect();
        let is_pick =
            |&at: &usize| is_word(first.cell(at)) || !(says(headings[at], PAYOFFS) || arity(first.cell(at)).is_some());
        let mut candidates: Vec<usize> = places.iter().copied().filter(is_pick).collect();
        if candidates.iter().filter(|&&at| is_word(first.cell(at))).count() > 1 {
            candidates.sort_by_key(|&at| !is_word(first.cell(at)));
        }
        // The picks are the first columns whose values combine freely.
        let (mut picks, mut profiles) = (Vec::new(), 1);
        for at in candidates {
            let with = [&picks[..], &[at]].concat();
            let cells = rows.iter().map(|row| with.iter().map(|&at| row.cell(at)).collect());
            if let Some([seen, _]) =
                coverage(cells, with.len()).filter(|&[seen, _]| seen > profiles && 2 * with.len() <= width + 3)
                && (picks.len() < 2 || 2 * profiles <= rows.len())
            {
                (picks, profiles) = (with, seen);
            }
        }
        let players = match picks.len() {
            0 | 1 => {
                picks = vec![*places.first()?];
                let players = arity(first.cell(width - 1)).unwrap_or(places.len() - 1);
                (players > 1 && (players > 2 || is_word(first.cell(picks[0])))).then_some(players)?
            }
            players => players,
        };
        places.retain(|at| !picks.contains(at) && is_numeric(first.cell(*at)));
        if places.iter().filter(|&&at| says(headings[at], PAYOFFS)).count() == players {
            places.retain(|&at| says(headings[at], PAYOFFS));
        }
        picks.sort_unstable();
        Some(Self { rows, headings, players, picks, payoffs: places }).filter(|list| !list.payoffs.is_empty())
    }

    fn picks(&self, row: Row<'a>) -> Vec<&'a str> {
        match self.picks[..] {
            [only] => split(row.cell(only), self.players),
            _ => self.picks.iter().map(|&at| row.cell(at)).collect(),
        }
    }

    fn headings(&self, places: &[usize]) -> Vec<&'a str> {
        places.iter().map(|&at| self.headings[at]).collect()
    }

    fn has_one_cell(&self) -> bool {
        matches!(self.payoffs[..], [only] if arity(self.rows[0].cell(only)) == Some(self.players))
    }

    /// Whether this can be no matrix. If it could be either, that is asked.
    fn is_sure(&self, grid: &Grid) -> Result<bool> {
        let (first, picks) = (self.rows[0], || self.rows.iter().map(|&row| self.picks(row)));
        let Some([seen, possible]) = coverage(picks(), self.players) else { return Ok(false) };
        let [players, payoffs] = [&self.picks, &self.payoffs].map(|places| self.headings(places));
        let is_matched = owners(&players, &payoffs).is_some();
        let has_header = self.headings.iter().any(|name| !name.is_empty());
        let is_one_cell = self.has_one_cell();
        // No matrix has a word after its first label, or a cell with three payoffs and no other.
        let has_words = self.picks.iter().any(|&at| is_word(first.cell(at)) && at > first.indent());
        let is_no_matrix = (has_words && self.picks.len() > 1) || (is_one_cell && self.players > 2);
        // `A1, A2, B1, B2` and `L, R, L, R` are columns like any other.
        let is_by_name = players != payoffs && players.iter().all(|name| player_number(name).is_none());
        let is_named = payoffs.iter().all(|name| says(name, PAYOFFS)) || (is_matched && (is_no_matrix || is_by_name));
        if is_named || (is_no_matrix && (!has_header || payoffs.len() == 1)) {
            return Ok(true);
        }
        // A small matrix has all profiles in some columns by chance, unless they come first and count in order.
        let is_counted = || {
            (picks().is_sorted() || picks().map(|picks| Vec::from_iter(picks.into_iter().rev())).is_sorted())
                && picks().flatten().all(|pick| ["0", "1", "2"].contains(&pick))
        };
        let come_first =
            self.picks[0] < self.payoffs[0] && self.picks[self.picks.len() - 1] - self.picks[0] < self.players;
        let is_likely = match self.picks.len() {
            1 => is_one_cell,
            _ if has_header && players.contains(&"") => false,
            _ => {
                is_no_matrix
                    || is_matched
                    || (come_first && payoffs.len() < self.players + 3 && (seen > 5 || is_counted()))
            }
        };
        let doubt = Doubt::new("the rows run through every combination of some picks")
            .or(format!("a row for each profile of {} players", self.players), Choice::Layout(Layout::Profiles))
            .or("a row for each of one player's strategies", Choice::Layout(Layout::OneTable));
        let is_complete = [seen, possible] == [self.rows.len(); 2];
        require!(!(is_complete && is_likely), grid.locate(first.line, self.picks[0], doubt.into()));
        Ok(false)
    }

    /// Puts the players in the order of their numbers, and gives each the payoffs whose heading names her.
    fn tie_payoffs(&mut self) -> Result<()> {
        let headings = &self.headings;
        for places in [&mut self.picks, &mut self.payoffs] {
            if places.iter().all(|&at| player_number(headings[at]).is_some()) {
                places.sort_by_key(|&at| player_number(headings[at]));
            }
        }
        let [players, payoffs] = [&self.picks, &self.payoffs].map(|places| self.headings(places));
        if let Some(cost) = payoffs.iter().find(|name| says(name, "loss losses cost costs")) {
            return Err(invalid!(
                "{} is a cost, and players seek high payoffs: change its sign and its heading",
                quote(cost)
            ));
        }
        let speaks_of = |player: usize, payoff: &str| owners(&players, &[payoff]) == Some(vec![player]);
        match owners(&players, &payoffs).filter(|owners| owners.len() == self.players) {
            Some(owners) => {
                let mut tied: Vec<_> = owners.into_iter().zip(self.payoffs.iter().copied()).collect();
                tied.sort_unstable();
                self.payoffs = tied.into_iter().map(|(_, at)| at).collect();
            }
            _ if self.has_one_cell() => {}
            _ if payoffs.len() == 1 && self.players == 2 => require!(
                !speaks_of(1, payoffs[0]),
                invalid!(
                    "{} is not what the first player wins: give each player a column of payoffs",
                    quote(payoffs[0])
                )
            ),
            _ => {
                let (count, players) = (payoffs.len(), self.players);
                require!(
                    count == players,
                    invalid!(
                        "{players} columns hold picks, but {count} hold other numbers: keep one for each player's \
                         payoffs"
                    )
                );
                let is_crossed =
                    |(own, payoff): (usize, &&str)| (0..players).any(|it| it != own && speaks_of(it, payoff));
                require!(
                    !payoffs.iter().enumerate().any(is_crossed),
                    invalid!(
                        "the headings do not say whose payoffs are whose: name each player in hers, as in \"Ann's \
                         payoff\""
                    )
                );
            }
        }
        Ok(())
    }

    fn game(mut self, grid: &Grid, hints: Hints) -> Result<Imported> {
        let first = self.rows[0];
        // Without headings, formulas could pass for picks too.
        let may_be_picks = hints.layout.is_some() || self.headings.iter().any(|name| !name.is_empty());
        let is_settled = |at: &usize| self.payoffs.contains(at) || (may_be_picks && self.picks.contains(at));
        (0..first.width())
            .filter(|at| !is_settled(at))
            .try_for_each(|at| letters::refuse_column(grid, &self.rows, at))?;
        self.tie_payoffs().map_err(|cause| grid.locate(first.line, self.payoffs[0], cause))?;
        let entry = |&row: &Row<'a>| {
            let (found, width, picks) = (row.width(), first.width(), self.picks(row));
            let cause = || invalid!("the row has {found} cells, but line {} has {width}", first.line);
            require!(found == width, grid.locate(row.line, found.min(width), cause()));
            let cause = || invalid!("the row needs a strategy for each of {} players", self.players);
            require!(
                picks.len() == self.players && !picks.contains(&""),
                grid.locate(row.line, self.picks[0], cause())
            );
            Ok(Entry { picks, payoffs: self.payoffs.iter().map(|&at| ((row.line, at), row.cell(at))).collect() })
        };
        let table = assemble(grid, hints, &self.rows.iter().map(entry).collect::<Result<Vec<_>>>()?)?;
        let mut names = [&self.picks, &self.payoffs].map(|places| self.headings(places)).into_iter();
        let names = names.find(|names| names.len() == self.players && !names.contains(&"")).unwrap_or_default();
        let title = Some(grid.row(0)).filter(|top| top.line < first.line && top.filled().count() == 1);
        let table = table
            .with_title(title.map_or("", |top| top.cell(top.indent())))
            .with_player_names(names.into_iter().map(unguarded).collect())?;
        Ok(Imported::new(table).noting("each row is a profile and its payoffs"))
    }
}
