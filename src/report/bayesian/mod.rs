//! Bayesian games, told by their types and tables rather than as trees.

mod commitment;
mod replies;

use crate::kernel::game::tree::{Bayesian, Case, Move, Tree};
use crate::report::grid::{Cell, Grid, Mark};
use crate::report::page::{GAP, Page};
use crate::report::text::text;
use crate::report::tree::named::{MOST_ACTIONS, NamedTree};
use crate::report::wording::{join_and, short_list};

const MOST_TABLES: usize = 9;
const MOST_TYPES: usize = 16;

pub struct Types<'a> {
    game: Bayesian<'a>,
    view: NamedTree<'a>,
    /// Each player's information sets.
    sets: [Vec<usize>; 2],
}

impl<'a> Types<'a> {
    pub fn of(tree: &'a Tree) -> Option<Self> {
        let game = Bayesian::of(tree)?;
        Some(Self { sets: [0, 1].map(|player| game.types(player)), game, view: NamedTree::of(tree) })
    }

    fn has_types(&self, player: usize) -> bool {
        self.sets[player].len() > 1
    }

    /// A type's own name, or else that of chance's move if only one leads to it, or else its number.
    fn name(&self, player: usize, set: usize) -> String {
        self.view.label(set).map(Into::into).unwrap_or_else(|| {
            let mut cases = self.game.cases.iter().enumerate().filter(|(_, case)| case.types[player] == set);
            match (cases.next(), cases.next()) {
                (Some((action, _)), None) => self.view.action(Move { set: 0, action }),
                _ => (self.sets[player].partition_point(|&other| other < set) + 1).to_string(),
            }
        })
    }

    /// "Ann", or "Ann of type weak".
    fn who(&self, player: usize, set: usize) -> String {
        let name = self.view.player(player);
        if self.has_types(player) { format!("{name} of type {}", self.name(player, set)) } else { name }
    }

    fn action(&self, set: usize, action: usize) -> String {
        self.view.action(Move { set, action })
    }

    /// Says who knows what, and shows each table. `timing` is a sentence on who chooses when.
    pub fn describe(&self, timing: &str, page: &mut Page) {
        let [first, second] = [0, 1].map(|player| self.view.player(player));
        let knowledge = match [0, 1].map(|player| self.has_types(player)) {
            [true, true] => "Chance picks a type for each player, and each learns only their own.".into(),
            [true, false] => format!("Chance picks a type for {first}, who learns it. {second} does not."),
            [false, true] => format!("Chance picks a type for {second}, who learns it. {first} does not."),
            [false, false] => "Chance picks a table, and neither player learns which.".into(),
        };
        page.say(format!(
            "{knowledge} Both know the probabilities. {timing} {first} picks a row and {second} a column, and each \
             cell holds their payoffs in that order."
        ));
        for index in page.pick(self.game.cases.len(), MOST_TABLES) {
            let Some(index) = index else {
                page.say("More tables are left out here.");
                continue;
            };
            let case = &self.game.cases[index];
            let chance = Cell::marked(Mark::Math.when(case.chance.is_formula()), page.exact(case.chance));
            page.heading(text![self.heading(index), ", with probability ", chance]);
            page.grid(self.table(case, page));
        }
    }

    fn heading(&self, index: usize) -> String {
        let types = self.game.cases[index].types;
        let is_told = self.game.cases.iter().filter(|other| other.types == types).count() == 1;
        let known = [0, 1].into_iter().filter(|&player| self.has_types(player)).map(|it| self.who(it, types[it]));
        let unknown = (!is_told || self.game.cases.len() == 1).then(|| format!("Case {}", self.action(0, index)));
        join_and(&unknown.into_iter().chain(known).collect::<Vec<_>>())
    }

    fn table(&self, case: &Case, page: &Page) -> Grid {
        let [rows, columns] = case.types.map(|set| page.pick(self.game.actions(set), MOST_ACTIONS));
        let header = short_list(columns.clone(), |column| self.action(case.types[1], column));
        Grid::new([String::new()].into_iter().chain(header)).marked_rows(rows, |row| {
            let pair = |column| {
                let payoffs = [0, 1].map(|payee| self.game.payoff(case, payee, (0, row), column));
                Cell::list(payoffs.map(|payoff| (Mark::Math.when(payoff.is_formula()), page.exact(payoff))))
            };
            let cells = columns.iter().map(|column| column.map_or_else(|| GAP.into(), pair));
            [self.action(case.types[0], row).into()].into_iter().chain(cells).collect()
        })
    }
}
