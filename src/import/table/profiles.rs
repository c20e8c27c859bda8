//! A row for each profile: what each player picks, and what each gets.

use std::collections::{HashMap, HashSet};

use super::cell::{self, arity, count_from, is_numeric, is_word};
use super::grid::{Grid, Row};
use super::marks::{self, Placed};
use super::names::{says, unguarded, words};
use super::{Cells, Choice, Doubt, Hints, Labels, Layout};
use crate::import::imported::Imported;
use crate::kernel::error::{Result, invalid, quote, require};
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;

/// With more players than half of this, a list would be past the limit on payoffs.
const MAX_WIDTH: usize = 64;
const PAYOFFS: &str = "payoff payoffs utility profit gain reward score points value u pi π";
const STRATEGIES: &str = "up down left right top bottom in out yes no high low heads tails hawk dove cooperate defect \
                          call fold bet pass enter stay accept reject u d l r t s";
const FILLERS: &str = "player strategy action choice pick move s of for to";

/// A profile, with the cell of its payoffs or one for each player.
pub struct Entry<'a> {
    pub picks: Vec<&'a str>,
    pub payoffs: Vec<Placed<'a>>,
}

/// The places in a row of its picks and its payoffs. Either may be one cell that holds them all.
struct Columns {
    players: usize,
    picks: Vec<usize>,
    payoffs: Vec<usize>,
}

impl Columns {
    /// The ways to share these places out, the likeliest first.
    fn ways(first: Row, places: &[usize]) -> Vec<Self> {
        let way = |players, is_pick: &dyn Fn(usize) -> bool| {
            let part = |wanted| (0..places.len()).filter(|&at| is_pick(at) == wanted).map(|at| places[at]).collect();
            Self { players, picks: part(true), payoffs: part(false) }
        };
        let (count, half) = (places.len(), places.len() / 2);
        let ways = match arity(first.cell(first.width() - 1)) {
            Some(players) if count == players + 1 || count == 2 => vec![way(players, &|at| at + 1 < count)],
            _ if count == 3 => vec![way(2, &|at| at < 2), way(2, &|at| at == 0)],
            _ if count < 3 => Vec::new(),
            _ if count % 2 == 1 => vec![way(count - 1, &|at| at == 0)],
            _ => vec![
                way(half, &|at| at < half),
                way(half, &|at| at % 2 == 0),
                way(half, &|at| at >= half),
                way(count - 1, &|at| at == 0),
            ],
        };
        let is_pick = |way: &Self, &at: &usize| way.picks.len() == 1 || arity(first.cell(at)).is_none();
        let fits = |way: &Self| {
            way.payoffs.iter().all(|&at| is_numeric(first.cell(at))) && way.picks.iter().all(|at| is_pick(way, at))
        };
        ways.into_iter().filter(fits).collect()
    }

    fn picks<'a>(&self, row: Row<'a>) -> Vec<&'a str> {
        match self.picks[..] {
            [only] => split(row.cell(only), self.players),
            _ => self.picks.iter().map(|&at| row.cell(at)).collect(),
        }
    }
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
    let mut ways = marked.chain([before(&char::is_uppercase), before(&|_| true)]);
    ways.find(|picks| picks.len() == players && !picks.contains(&"")).unwrap_or_default()
}

/// How many different profiles there are, and how many their picks could make, if at least two players have a choice.
fn coverage<'a>(profiles: impl ExactSizeIterator<Item = Vec<&'a str>>, players: usize) -> Option<[usize; 2]> {
    let (most, mut seen, mut picks) = (2 * profiles.len(), HashSet::new(), vec![HashSet::new(); players]);
    let mut possible = 0;
    for profile in profiles {
        (profile.len() == players && !profile.contains(&"")).then_some(())?;
        picks.iter_mut().zip(&profile).for_each(|(own, &pick)| _ = own.insert(pick));
        possible = picks.iter().try_fold(1_usize, |all, own| all.checked_mul(own.len()).filter(|&all| all < most))?;
        seen.insert(profile);
    }
    (picks.iter().filter(|own| own.len() > 1).count() > 1).then_some([seen.len(), possible])
}

/// Whether the labels are all the profiles of as many players as there are names, and the names are no strategies.
pub fn are_outcomes(labels: &[&str], names: &[&str]) -> bool {
    let profiles = || labels.iter().map(|label| split(label, names.len()));
    names.len() < MAX_WIDTH
        && names.iter().all(|name| is_word(name))
        && coverage(profiles(), names.len()) == Some([labels.len(); 2])
        && !names
            .iter()
            .all(|name| labels.contains(name) || says(name, STRATEGIES) || profiles().any(|it| it.contains(name)))
}

/// For each player, which of the payoffs' headings is hers: `uAnn` is Ann's, and `Payoff 2` that of `Player 2`.
fn owners(players: &[&str], payoffs: &[&str]) -> Option<Vec<usize>> {
    let key = |name: &str| {
        let mut words = words(name);
        words.retain(|word| !says(word, PAYOFFS) && !says(word, FILLERS) && word != "p");
        words.concat()
    };
    let keys: Vec<String> = payoffs.iter().map(|name| key(name)).collect();
    let own = |player: &&str| {
        keys.iter().position(|it| !it.is_empty() && [key(player), format!("u{}", key(player))].contains(it))
    };
    let order: Vec<usize> = players.iter().map(own).collect::<Option<_>>()?;
    (order.iter().collect::<HashSet<_>>().len() == payoffs.len() && order.len() == payoffs.len()).then_some(order)
}

/// The game, if the grid is a list of profiles.
pub fn read(grid: &Grid, hints: Hints) -> Result<Option<Imported>> {
    let is_told = hints.layout == Some(Layout::Profiles);
    let found = if is_told || (hints.layout.is_none() && hints.labels.is_none()) { list(grid, hints)? } else { None };
    require!(
        found.is_some() || !is_told,
        invalid!("this is no list of profiles: each row needs a strategy for each player, and then a payoff for each")
    );
    Ok(found)
}

fn list<'a>(grid: &'a Grid, hints: Hints) -> Result<Option<Imported>> {
    let Some(last) = grid.rows().next_back().filter(|last| last.width() <= MAX_WIDTH) else { return Ok(None) };
    let least = last.filled().count().min(3);
    let Some(start) = grid.rows().position(|row| row.has_numbers() && row.filled().count() >= least) else {
        return Ok(None);
    };
    let is_told = hints.layout.is_some();
    let has_header = matches!(hints.labels, Some(Labels::Columns | Labels::Both));
    let start = start + usize::from(has_header && start == 0 && grid.height() > 1);
    let rows: Vec<Row> = grid.rows().skip(start).collect();
    let (first, width) = (rows[0], rows[0].width().min(MAX_WIDTH));
    let is_numbered = |from| rows.len() > 2 && count_from(from, rows.iter().map(|row| row.cell(first.indent())));
    let places: Vec<usize> = (first.indent() + usize::from(is_numbered(0) || is_numbered(1))..width).collect();
    let header = start.checked_sub(1).map(|at| grid.row(at)).filter(|row| row.filled().count() > 1);
    let heading =
        |at: &usize| header.map_or("", |row| (at + row.width()).checked_sub(width).map_or("", |it| row.cell(it)));

    let covered = |way: &Columns| coverage(rows.iter().map(|&row| way.picks(row)), way.players);
    let mut ways: Vec<_> = Columns::ways(first, &places).into_iter().map(|way| (covered(&way), way)).collect();
    ways.sort_by_key(|(covered, _)| (*covered != Some([rows.len(); 2]), covered.is_none()));
    let Some((covered, mut way)) = ways.into_iter().next() else { return Ok(None) };
    let [players, payoffs] = [&way.picks, &way.payoffs].map(|places| places.iter().map(heading).collect::<Vec<_>>());
    let order = owners(&players, &payoffs);
    let has_words = way.picks.iter().any(|&at| is_word(first.cell(at)));
    // `L, R, L, R` above numbers are two matrices.
    let is_named = (order.is_some() && (has_words || players != payoffs))
        || (payoffs.iter().all(|name| says(name, PAYOFFS)) && !players.iter().any(|name| says(name, PAYOFFS)));
    let is_complete = covered == Some([rows.len(); 2]);
    // No matrix has a word after its first label, or a cell with three payoffs and no other.
    let is_no_matrix = way.picks[1..].iter().any(|&at| is_word(first.cell(at))) || way.payoffs.len() + 1 < way.players;
    let is_sure = match way.picks.len() {
        1 => is_complete && (is_named || is_no_matrix),
        _ => {
            covered.is_some_and(|[seen, all]| 2 * seen > all)
                && (is_named || (is_no_matrix && (header.is_none() || way.payoffs.len() == 1)))
        }
    };
    if !is_told && !is_sure {
        // A small matrix has all profiles in its first columns by chance, unless they also count in order.
        let picks = || rows.iter().map(|&row| way.picks(row));
        let is_counted = || {
            (picks().is_sorted() || picks().map(|picks| Vec::from_iter(picks.into_iter().rev())).is_sorted())
                && picks().flatten().all(|pick| ["0", "1", "2"].contains(&pick))
        };
        let is_likely = is_no_matrix
            || way.picks.len() + way.payoffs.len() == 2
            || (way.picks[0] < way.payoffs[0] && (rows.len() > 5 || is_counted()));
        let has_names = header.is_none() || !players.contains(&"");
        let doubt = Doubt::new("the rows start with every combination of some picks")
            .or(format!("a row for each profile of {} players", way.players), Choice::Layout(Layout::Profiles))
            .or("a row for each of one player's strategies", Choice::Layout(Layout::OneTable));
        require!(
            !(is_complete && way.picks.len() >= way.payoffs.len() && is_likely && has_names),
            grid.locate(first.line, way.picks[0], doubt.into())
        );
        return Ok(None);
    }
    way.payoffs = order.map_or(way.payoffs.clone(), |order| order.iter().map(|&at| way.payoffs[at]).collect());
    let entry = |&row: &Row<'a>| {
        let (found, picks) = (row.width(), way.picks(row));
        let cause = invalid!("the row has {found} cells, but line {} has {width}", first.line);
        require!(found == width, grid.locate(row.line, found.min(width), cause));
        let cause = invalid!("the row needs a strategy for each of {} players", way.players);
        require!(picks.len() == way.players && !picks.contains(&""), grid.locate(row.line, way.picks[0], cause));
        Ok(Entry { picks, payoffs: way.payoffs.iter().map(|&at| ((row.line, at), row.cell(at))).collect() })
    };
    let table = assemble(grid, hints, &rows.iter().map(entry).collect::<Result<Vec<_>>>()?)?;
    let names = [players, payoffs].into_iter().find(|names| names.len() == way.players && !names.contains(&""));
    let title = Some(grid.row(0)).filter(|top| start > 0 && top.filled().count() == 1);
    let table = table
        .with_title(title.map_or("", |top| top.cell(top.indent())))
        .with_player_names(names.unwrap_or_default().into_iter().map(unguarded).collect())?;
    Ok(Some(Imported::new(table).noting("each row is a profile and its payoffs")))
}

/// The table in which each profile has its entry. Strategies come in the order in which they first appear.
pub fn assemble(grid: &Grid, hints: Hints, entries: &[Entry]) -> Result<Table> {
    let (players, cells) = (entries[0].picks.len(), entries[0].payoffs.len());
    let (mut labels, mut numbers) = (vec![Vec::new(); players], vec![HashMap::new(); players]);
    for (player, &pick) in entries.iter().flat_map(|entry| entry.picks.iter().enumerate()) {
        numbers[player].entry(pick).or_insert_with(|| (labels[player].len(), labels[player].push(pick)).0);
    }
    let shape: Vec<usize> = labels.iter().map(Vec::len).collect();
    let mut placed: Vec<Option<&Entry>> = vec![None; Table::cells_in(&shape)?];
    let shown = |picks: &[&str]| format!("({})", picks.iter().map(|pick| quote(pick)).collect::<Vec<_>>().join(", "));
    for entry in entries {
        let at = (0..players).fold(0, |at, player| at * shape[player] + numbers[player][entry.picks[player]]);
        if let Some(earlier) = placed[at].replace(entry) {
            let (((line, place), _), first) = (entry.payoffs[0], earlier.payoffs[0].0.0);
            return Err(grid.locate(line, place, invalid!("{} has payoffs on line {first} too", shown(&entry.picks))));
        }
    }
    let are_tuples = cells == 1 && arity(entries[0].payoffs[0].1) == Some(players);
    let has_commas = hints.cells.map_or(!grid.is_parted_by(b","), |cells| cells == Cells::DecimalCommas);
    let mut lists: Vec<Vec<Number>> = vec![Vec::new(); if are_tuples { players } else { cells }];
    for (at, entry) in placed.into_iter().enumerate() {
        let pick = |player: usize| labels[player][at / shape[player + 1..].iter().product::<usize>() % shape[player]];
        let missing = || invalid!("there are no payoffs for {}", shown(&Vec::from_iter((0..players).map(pick))));
        for (player, &((line, place), cell)) in entry.ok_or_else(missing)?.payoffs.iter().enumerate() {
            match are_tuples {
                true => cell::tuple(cell, &mut lists),
                false => cell::number(cell, has_commas && cell.contains(',')).map(|it| lists[player].push(it)),
            }
            .map_err(|cause| grid.locate(line, place, cause))?;
        }
    }
    (0..cells).try_for_each(|at| marks::ask(grid, hints, entries.iter().map(|it| it.payoffs[at]), are_tuples))?;
    let named = |own: Vec<&str>| own.iter().map(|label| unguarded(label)).collect::<Vec<_>>();
    // Strategies without labels are numbered so anyway.
    let kept = |own: Vec<&str>| if count_from(1, own.iter().copied()) { Vec::new() } else { named(own) };
    Table::from_payoffs(shape, lists)?.with_strategy_names(labels.into_iter().map(kept).collect())
}
