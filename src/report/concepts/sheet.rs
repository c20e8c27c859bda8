//! A table of any number of players as a page names and shows it.

use std::collections::BTreeSet;

use super::{MOST_PLAYERS, MOST_TERMS};
use crate::float::to_f64;
use crate::kernel::game::table::{Table, View};
use crate::kernel::number::Number;
use crate::report::page::GAP;
use crate::report::players::cast::Cast;
use crate::report::players::picture::bars;
use crate::report::table::names::Names;
use crate::report::{Cell, Grid, Mark, Page, Picture, count_of, join_and, short_list};

const MOST_ROWS: usize = 16;
const MOST_COLUMNS: usize = 8;
const MOST_TABLES: usize = 8;

pub struct Sheet<'a> {
    pub table: &'a Table,
    /// Its players' names are those for the start of a sentence.
    cast: Cast,
    /// For the middle of a sentence.
    players: Vec<String>,
}

impl<'a> Sheet<'a> {
    pub fn of(table: &'a Table) -> Self {
        let mut cast = Cast::of_table(table);
        let mut players = cast.players.clone();
        if table.shape.len() == 2 {
            let names = Names::of(table);
            cast.title = names.title("two-player");
            for (player, decision) in cast.decisions.iter_mut().enumerate() {
                (players[player], decision.name) = (names.player(player), names.subject(player));
                decision.actions = (0..table.shape[player]).map(|own| names.strategy(player, own)).collect();
            }
        }
        Self { table, cast, players }
    }

    pub fn title(&self, question: &str) -> String {
        format!("{}: {question}", self.cast.title)
    }

    pub fn count(&self) -> usize {
        self.players.len()
    }

    /// "Rose" or "the row player".
    pub fn player(&self, player: usize) -> &str {
        &self.players[player]
    }

    /// "Rose" or "The row player".
    pub fn subject(&self, player: usize) -> &str {
        &self.cast.decisions[player].name
    }

    /// The one opponent by name, or else "the others".
    pub fn opponents(&self, player: usize) -> &str {
        if self.count() == 2 { self.player(1 - player) } else { "the others" }
    }

    pub fn strategy(&self, player: usize, strategy: usize) -> &str {
        &self.cast.decisions[player].actions[strategy]
    }

    /// The players to show, one after another.
    pub fn some_players(&self, page: &Page) -> Vec<usize> {
        page.pick(self.count(), MOST_PLAYERS).into_iter().flatten().collect()
    }

    /// "(Top, Left)".
    pub fn cell(&self, cell: usize) -> String {
        self.choices(cell, None)
    }

    /// What the others choose: "Left", or "(Left, Far)".
    pub fn profile(&self, view: &View, profile: usize) -> String {
        self.choices(view.cell(0, profile), Some(view.player))
    }

    fn choices(&self, cell: usize, without: Option<usize>) -> String {
        let choices = Table::choices_in(&self.table.shape, cell).into_iter().enumerate();
        let others = choices.filter(|&(player, _)| Some(player) != without);
        match &others.map(|(player, own)| self.strategy(player, own)).collect::<Vec<_>>()[..] {
            [] => "no opponent".into(),
            [only] => (*only).into(),
            names => format!("({})", names.join(", ")),
        }
    }

    /// "Rock", or "1/3 Rock + 2/3 Paper".
    pub fn mix(&self, page: &Page, player: usize, mix: &[(usize, Number)]) -> String {
        lottery(page, mix, |own| self.strategy(player, own).into())
    }

    /// The same for a lottery over the others' profiles.
    pub fn belief(&self, page: &Page, view: &View, belief: &[(usize, Number)]) -> String {
        lottery(page, belief, |profile| self.profile(view, profile))
    }

    /// A cell's payoffs, each with its player's mark.
    pub fn payoffs(&self, page: &Page, cell: usize, mark: impl Fn(usize) -> Mark) -> Cell {
        Cell::list(page.pick(self.count(), MOST_PLAYERS).into_iter().map(|player| match player {
            Some(player) => (mark(player), page.exact(&self.table.payoff(player, cell))),
            None => (Mark::Plain, GAP.into()),
        }))
    }

    /// Says who chooses what, and shows the payoffs.
    pub fn describe(&self, page: &mut Page, needed: &[usize]) {
        let together = if self.count() > 1 { " All choose at the same time." } else { "" };
        let together = if self.count() == 2 { " They choose at the same time." } else { together };
        self.describe_with(page, together, needed);
    }

    /// `timing` is a sentence on who chooses when.
    pub fn describe_with(&self, page: &mut Page, timing: &str, needed: &[usize]) {
        let names = short_list(page.pick(self.count(), MOST_PLAYERS), |player| self.players[player].clone());
        let (first, rows) = (self.subject(0), count_of(self.table.shape[0], "row"));
        page.say(match &names[..] {
            [_] => format!("{first} picks from {rows}, and gets that row's payoff."),
            [_, second, rest @ ..] => format!(
                "{first} picks from {rows}, and {second} from {}.{}{timing} Each cell holds the payoffs of {}, in that order.",
                count_of(self.table.shape[1], "column"),
                match rest {
                    [] => String::new(),
                    _ => format!(" There is a table for each choice of {}.", join_and(rest)),
                },
                join_and(&names)
            ),
            [] => String::new(),
        });
        self.show_all(page, needed, |page, cell| self.payoffs(page, cell, |_| Mark::Plain));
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
        let shape = &self.table.shape;
        let (width, depth) = (shape.get(1).copied().unwrap_or(1), shape.iter().skip(2).product::<usize>());
        let layers = left.iter().zip(shape).skip(2).fold(vec![0], |layers, (own, count)| {
            layers.iter().flat_map(|start| own.iter().map(move |next| start * count + next)).collect()
        });
        let pick = |all: &[usize], most: usize, part: &dyn Fn(usize) -> usize| -> Vec<Option<usize>> {
            let needed: BTreeSet<usize> = needed.iter().map(|&cell| part(cell)).collect();
            let picked = page.pick_with(all.len(), most, |index| needed.contains(&all[index]));
            picked.into_iter().map(|index| index.map(|index| all[index])).collect()
        };
        let rows = pick(&left[0], MOST_ROWS, &|cell| cell / depth / width);
        let columns = pick(left.get(1).map_or(&[0], Vec::as_slice), MOST_COLUMNS, &|cell| cell / depth % width);
        let name = |player: usize, own: usize| match player < self.count() {
            true => Cell::marked(mark(player, own), self.strategy(player, own)),
            false => Cell::default(),
        };
        for layer in pick(&layers, MOST_TABLES, &|cell| cell % depth).into_iter().flatten() {
            let choices = Table::choices_in(shape, layer).into_iter().enumerate().skip(2).take(MOST_PLAYERS);
            let corner = Cell::list(choices.map(|(player, own)| {
                (mark(player, own), format!("{}: {}", self.players[player], self.strategy(player, own)))
            }));
            let line = |first: Cell, cell: &dyn Fn(usize) -> Cell| -> Vec<Cell> {
                [first]
                    .into_iter()
                    .chain(columns.iter().map(|column| column.map_or_else(|| GAP.into(), cell)))
                    .collect()
            };
            let grid = Grid::new(line(corner, &|column| name(1, column))).marked_rows(rows.clone(), |row| {
                line(name(0, row), &|column| entry(page, (row * width + column) * depth + layer))
            });
            page.grid(grid);
        }
    }

    /// A bar for each player's mix.
    pub fn bars(&self, mixes: &[Vec<Number>], what: &str) -> Picture {
        bars(&self.cast, &mixes.iter().map(|mix| mix.iter().map(to_f64).collect()).collect::<Vec<_>>(), what)
    }
}

fn lottery(page: &Page, chances: &[(usize, Number)], name: impl Fn(usize) -> String) -> String {
    let term = |index: usize| format!("{} {}", page.exact(&chances[index].1), name(chances[index].0));
    match chances {
        [(only, _)] => name(*only),
        _ => short_list(page.pick(chances.len(), MOST_TERMS), term).join(" + "),
    }
}
