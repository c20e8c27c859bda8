//! A table of any number of players as a page names and shows it.

use std::collections::BTreeSet;

use crate::kernel::game::table::{PlayerView, Table};
use crate::kernel::number::Number;
use crate::numeric::float::{nearly_constant_sum, to_f64};
use crate::report::bars::bars;
use crate::report::cast::{Cast, LINES};
use crate::report::grid::{Cell, Grid, Mark};
use crate::report::mixes::{played, support};
use crate::report::naming;
use crate::report::page::{GAP, Page};
use crate::report::picture::Picture;
use crate::report::wording::{count_of, join_and, short_list};

/// Lines in a list or a table that read well.
pub const MOST_LINES: usize = 24;
pub const MOST_PLAYERS: usize = 12;
/// Terms in a sum that reads well.
pub const MOST_TERMS: usize = 8;
const MOST_IN_MIX: usize = 10;
const MOST_ROWS: usize = 16;
const MOST_COLUMNS: usize = 8;
const MOST_TABLES: usize = 8;
/// Where an answer uses more rows or columns, no page can hold their cells. It still lists each.
const MOST_NEEDED: usize = 64;

/// The heading over each of two players' strategies.
pub const HEADINGS: [&str; 2] = ["Row", "Column"];

pub struct Sheet<'a> {
    pub table: &'a Table,
    cast: Cast,
    /// Whether it is told as a constant-sum game of two players, in which all amounts are the row player's.
    pub constant_sum: bool,
}

impl<'a> Sheet<'a> {
    /// With all players' payoffs.
    pub fn of(table: &'a Table) -> Self {
        Self::new(table, false)
    }

    /// `constant_sum` is the checker's finding.
    pub fn new(table: &'a Table, constant_sum: bool) -> Self {
        Self { table, cast: Cast::of_table(table), constant_sum: constant_sum && table.shape.len() == 2 }
    }

    pub fn title(&self, question: &str) -> String {
        format!("{}: {question}", self.cast.title)
    }

    pub fn count(&self) -> usize {
        self.cast.players.len()
    }

    /// "Rose" or "the row player".
    pub fn player(&self, player: usize) -> &str {
        &self.cast.players[player]
    }

    /// "Rose" or "The row player".
    pub fn subject(&self, player: usize) -> &str {
        &self.cast.decisions[player].name
    }

    /// The one opponent by name, or else "the others".
    pub fn opponents(&self, player: usize) -> &str {
        if self.count() == 2 { self.player(1 - player) } else { "the others" }
    }

    /// "Rock" or "row 2", for a sentence.
    pub fn strategy(&self, player: usize, strategy: usize) -> &str {
        &self.cast.decisions[player].actions[strategy]
    }

    /// "Rock" or "2", for a cell or an axis that says elsewhere whose strategy it is. The table has two players.
    pub fn short(&self, player: usize, strategy: usize) -> &str {
        let name = self.strategy(player, strategy);
        match self.table.label(player, strategy) {
            Some(label) if label.trim().starts_with(char::is_alphabetic) => name,
            _ => name.strip_prefix(LINES[player]).map_or(name, str::trim_start),
        }
    }

    /// Whose payoffs stand for the player's on the page.
    pub fn payee(&self, player: usize) -> usize {
        if self.constant_sum { 0 } else { player }
    }

    /// What the page shows for the player's strategy against a profile of the others.
    pub fn amount(&self, player: usize, own: usize, profile: usize) -> Number {
        self.table.payoff(self.payee(player), self.table.view(player).cell(own, profile)).into_owned()
    }

    /// "earns", or "concedes" where the amounts are the opponent's.
    pub fn earns(&self, player: usize) -> &'static str {
        if self.payee(player) == player { "earns" } else { "concedes" }
    }

    /// The players to show, one after another.
    pub fn some_players(&self, page: &Page) -> Vec<usize> {
        page.pick(self.count(), MOST_PLAYERS).into_iter().flatten().collect()
    }

    /// "(Top, Left)", or "(Ann: Top, Bob: Left, Cy: Far)".
    pub fn cell(&self, cell: usize) -> String {
        self.choices(cell, None)
    }

    /// What the others choose: "Left", or "(Bob: Left, Cy: Far)".
    pub fn profile(&self, view: &PlayerView, profile: usize) -> String {
        self.choices(view.cell(0, profile), Some(view.player))
    }

    fn choices(&self, cell: usize, without: Option<usize>) -> String {
        let choices = Table::choices_in(&self.table.shape, cell).into_iter().enumerate();
        let others = choices.filter(|&(player, _)| Some(player) != without);
        match &others.map(|(player, own)| self.owned(player, self.strategy(player, own))).collect::<Vec<_>>()[..] {
            [] => "no opponent".into(),
            [only] => only.clone(),
            names => format!("({})", Vec::from_iter(names.iter().map(|name| naming::grouped(name))).join(", ")),
        }
    }

    /// Rows and columns tell two players apart. With more, a strategy comes after its player's name.
    fn owned(&self, player: usize, strategy: &str) -> String {
        if self.count() > 2 { format!("{}: {strategy}", self.player(player)) } else { strategy.into() }
    }

    /// "(Top, 1/3 Left + 2/3 Right)", if that is short.
    pub fn named(&self, mixes: &[Vec<Number>]) -> Option<String> {
        naming::profile(self.count(), |page, player| {
            let name = |own: usize| naming::grouped(self.strategy(player, own));
            Some(self.owned(player, &lottery(page, &played(&mixes[player]), name)))
        })
    }

    /// "Rock", or "1/3 Rock + 2/3 Paper".
    pub fn mix(&self, page: &Page, player: usize, mix: &[(usize, Number)]) -> String {
        lottery(page, mix, |own| self.strategy(player, own).into())
    }

    /// The same for a lottery over the others' profiles.
    pub fn belief(&self, page: &Page, view: &PlayerView, belief: &[(usize, Number)]) -> String {
        lottery(page, belief, |profile| self.profile(view, profile))
    }

    /// A cell's payoffs, each with its player's mark.
    pub fn payoffs(&self, page: &Page, cell: usize, mark: impl Fn(usize) -> Mark) -> Cell {
        let payees = if self.constant_sum { 1 } else { self.count() };
        Cell::list(page.pick(payees, MOST_PLAYERS).into_iter().map(|player| match player {
            Some(player) => match (mark(player), self.table.payoff(player, cell)) {
                (Mark::Plain, payoff) if payoff.is_formula() => (Mark::Math, page.exact(&payoff)),
                (mark, payoff) => (mark, page.exact(&payoff)),
            },
            None => (Mark::Plain, GAP.into()),
        }))
    }

    /// Says who chooses what, and shows the payoffs.
    pub fn describe(&self, page: &mut Page, needed: &[usize]) {
        let who = if self.count() == 2 { "They" } else { "All" };
        self.describe_with(page, &format!(" {who} choose at the same time, and may choose by lot."), needed);
    }

    /// `timing` is a sentence on who chooses when.
    pub fn describe_with(&self, page: &mut Page, timing: &str, needed: &[usize]) {
        let names = short_list(page.pick(self.count(), MOST_PLAYERS), |player| self.cast.players[player].clone());
        let (first, rows) = (self.subject(0), count_of(self.table.shape[0], "row"));
        page.say(match &names[..] {
            [_] => format!("{first} picks from {rows}, and gets that row's payoff."),
            [_, second, rest @ ..] => format!(
                "{first} picks from {rows}, and {second} from {}.{}{timing} Each cell holds {}.",
                count_of(self.table.shape[1], "column"),
                match rest {
                    [] => String::new(),
                    _ => format!(" There is a table for each choice of {}.", join_and(rest)),
                },
                match self.constant_sum.then(|| first_sum(self.table)) {
                    None => format!("the payoffs of {}, in that order", join_and(&names)),
                    Some(sum) if sum.is_zero() => format!("what {second} then pays to {}", names[0]),
                    Some(sum) => format!(
                        "what {} gets. The two payoffs always sum to {}, so what one gains the other loses",
                        names[0],
                        page.exact(&sum)
                    ),
                }
            ),
            [] => String::new(),
        });
        self.show_all(page, needed, |page, cell| self.payoffs(page, cell, |_| Mark::Plain));
    }

    /// Warns that rounding may have turned a constant-sum game of two players into another.
    pub fn note_near_constant_sum(&self, page: &mut Page) {
        if !self.constant_sum && nearly_constant_sum(self.table) {
            page.say(format!(
                "The two payoffs sum to about {} in every cell, but not exactly, so this answer is about a game that \
                 is not constant-sum. If that is only rounding, give the row player's table alone to get the \
                 game's value.",
                (to_f64(&first_sum(self.table)) * 1e5).round() / 1e5 + 0.0
            ));
        }
    }

    /// Shows something for each cell. A shortened table keeps the `needed` cells.
    pub fn show_all(&self, page: &mut Page, needed: &[usize], entry: impl Fn(&Page, usize) -> Cell) {
        self.show(page, &self.table.all_strategies(), needed, |_, _| Mark::Plain, entry);
    }

    /// Shows the strategies that are `left`, their names marked by player and strategy. The first player has the
    /// rows and the second the columns, and there is a table for each profile of the rest.
    pub fn show(
        &self,
        page: &mut Page,
        left: &[Vec<usize>],
        needed: &[usize],
        mark: impl Fn(usize, usize) -> Mark,
        entry: impl Fn(&Page, usize) -> Cell,
    ) {
        for mut grid in self.grids(page, left, needed, mark, entry) {
            // The choices of several further players are too long for the corner.
            if self.count() > 3 {
                page.say(std::mem::take(&mut grid.header[0]).text());
            }
            page.grid(grid);
        }
    }

    /// What [`Sheet::show`] shows.
    pub fn grids(
        &self,
        page: &Page,
        left: &[Vec<usize>],
        needed: &[usize],
        mark: impl Fn(usize, usize) -> Mark,
        entry: impl Fn(&Page, usize) -> Cell,
    ) -> Vec<Grid> {
        let shape = &self.table.shape;
        let (width, depth) = (shape.get(1).copied().unwrap_or(1), shape.iter().skip(2).product::<usize>());
        let layers = left.iter().zip(shape).skip(2).fold(vec![0], |layers, (own, count)| {
            layers.iter().flat_map(|start| own.iter().map(move |next| start * count + next)).collect()
        });
        let pick = |all: &[usize], most: usize, part: &dyn Fn(usize) -> usize| -> Vec<Option<usize>> {
            let needed: BTreeSet<usize> = needed.iter().map(|&cell| part(cell)).collect();
            let picked = match needed.len() {
                1..=MOST_NEEDED => page.pick_with(all.len(), most, |index| needed.contains(&all[index])),
                _ => page.pick(all.len(), most),
            };
            picked.into_iter().map(|index| index.map(|index| all[index])).collect()
        };
        let rows = pick(&left[0], MOST_ROWS, &|cell| cell / depth / width);
        let columns = pick(left.get(1).map_or(&[0], Vec::as_slice), MOST_COLUMNS, &|cell| cell / depth % width);
        let name = |player: usize, own: usize| match player < self.count() {
            true => Cell::marked(mark(player, own), self.owned(player, self.strategy(player, own))),
            false => Cell::default(),
        };
        let grid = |layer: usize| {
            let choices = Table::choices_in(shape, layer).into_iter().enumerate().skip(2).take(MOST_PLAYERS);
            let corner = Cell::list(
                choices.map(|(player, own)| (mark(player, own), self.owned(player, self.strategy(player, own)))),
            );
            let corner = if self.count() == 1 { self.subject(0).into() } else { corner };
            let line = |first: Cell, cell: &dyn Fn(usize) -> Cell| -> Vec<Cell> {
                [first]
                    .into_iter()
                    .chain(columns.iter().map(|column| column.map_or_else(|| GAP.into(), cell)))
                    .collect()
            };
            Grid::new(line(corner, &|column| name(1, column))).marked_rows(rows.clone(), |row| {
                line(name(0, row), &|column| entry(page, (row * width + column) * depth + layer))
            })
        };
        pick(&layers, MOST_TABLES, &|cell| cell % depth).into_iter().flatten().map(grid).collect()
    }

    /// A bar for each player's mix.
    pub fn bars(&self, mixes: &[Vec<Number>], what: &str) -> Picture {
        bars(&self.cast, &mixes.iter().map(|mix| mix.iter().map(to_f64).collect()).collect::<Vec<_>>(), what)
    }
}

fn lottery(page: &Page, chances: &[(usize, Number)], name: impl Fn(usize) -> String) -> String {
    let term = |index: usize| format!("{} {}", page.exact(&chances[index].1), naming::grouped(&name(chances[index].0)));
    match chances {
        [(only, _)] => name(*only),
        _ => short_list(page.pick(chances.len(), MOST_IN_MIX), term).join(" + "),
    }
}

/// What two players' payoffs sum to in the first cell, and so in all cells of a constant-sum table.
pub fn first_sum(table: &Table) -> Number {
    &*table.payoff(0, 0) + &*table.payoff(1, 0)
}

/// Cells that keep every strategy that is played in a shortened table.
pub fn played_cells(table: &Table, mixes: &[Vec<Number>]) -> Vec<usize> {
    covering_cells(table, &Vec::from_iter(mixes.iter().map(|mix| support(mix))), usize::MAX)
}

/// Cells among which each player has each of the first `most` strategies of its list, which is not empty.
pub fn covering_cells(table: &Table, strategies: &[Vec<usize>], most: usize) -> Vec<usize> {
    let longest = strategies.iter().map(Vec::len).max().unwrap_or(0);
    let nth = |index: usize| cell_of(table, strategies.iter().map(|own| own[index.min(own.len() - 1)]));
    (0..longest.min(most)).map(nth).collect()
}

pub fn cell_of(table: &Table, choices: impl Iterator<Item = usize>) -> usize {
    choices.zip(&table.shape).fold(0, |cell, (own, count)| cell * count + own)
}
