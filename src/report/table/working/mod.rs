//! How to solve a small two-player table by hand, as a textbook does.

mod best_responses;
mod elimination;
mod graphical;
mod indifference;

use super::names::{Names, cell};
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;
use crate::kernel::proof::table::Claim;
use crate::report::wording::linear;
use crate::report::{Cell, Grid, Mark, Page};

/// Nobody solves a table by hand if a player has more strategies.
const MOST_STRATEGIES: usize = 8;
/// The letter for each player's probabilities.
const LETTERS: [char; 2] = ['p', 'q'];

/// Each player's strategies that are still in play.
type Left = Vec<Vec<usize>>;

struct Working<'a> {
    table: &'a Table,
    names: Names<'a>,
    constant_sum: bool,
}

/// Shows the way to these equilibria, which the checker has accepted.
pub fn show(table: &Table, constant_sum: bool, equilibria: &[Claim], page: &mut Page) {
    let is_short = table.payoffs.iter().flatten().all(|payoff| payoff.as_small().is_some());
    if table.shape.iter().any(|count| !(2..=MOST_STRATEGIES).contains(count)) || !is_short {
        return;
    }
    let working = Working { table, names: Names::of(table), constant_sum };
    page.section("How to find it");
    working.best_responses(page);
    let left = working.eliminate(page);
    working.graphical_method(&left, equilibria, page);
    working.indifference(equilibria, page);
}

impl Working<'_> {
    fn payoff(&self, player: usize, own: usize, other: usize) -> Number {
        self.table.payoff(player, cell(self.table, player, own, other)).into_owned()
    }

    /// The amount that the page's table shows for the player: in a constant-sum game, the row player's.
    fn shown_payoff(&self, player: usize, own: usize, other: usize) -> Number {
        if self.constant_sum && player == 1 { self.payoff(0, other, own) } else { self.payoff(player, own, other) }
    }

    /// "earns", or "concedes" where the amounts are the opponent's.
    fn earns(&self, player: usize) -> &'static str {
        if self.constant_sum && player == 1 { "concedes" } else { "earns" }
    }

    /// The part of the table that is left. `heading` marks a player's strategy, and `payoff` a player's in a cell.
    fn grid(
        &self,
        left: &Left,
        page: &Page,
        heading: impl Fn(usize, usize) -> Mark,
        payoff: impl Fn(usize, [usize; 2]) -> Mark,
    ) -> Grid {
        let name = |player, strategy| Cell::marked(heading(player, strategy), self.names.strategy(player, strategy));
        let mut grid = Grid::new([Cell::default()].into_iter().chain(left[1].iter().map(|&column| name(1, column))));
        for &row in &left[0] {
            let cells = left[1].iter().map(|&column| {
                let at = [row, column];
                let piece = |player| (payoff(player, at), page.exact(&self.payoff(player, at[player], at[1 - player])));
                Cell::list((0..if self.constant_sum { 1 } else { 2 }).map(piece))
            });
            grid.marked_row([name(0, row)].into_iter().chain(cells).collect());
        }
        grid
    }
}

/// What a strategy gets against a mix of two, as a function of the probability of the first.
#[derive(PartialEq)]
struct Line {
    at_zero: Number,
    slope: Number,
}

impl Line {
    fn through([at_one, at_zero]: [Number; 2]) -> Self {
        Self { slope: &at_one - &at_zero, at_zero }
    }

    fn at(&self, probability: &Number) -> Number {
        &self.at_zero + &(&self.slope * probability)
    }

    fn crossing(&self, other: &Self) -> Option<Number> {
        (&other.at_zero - &self.at_zero).checked_div(&(&self.slope - &other.slope))
    }

    fn text(&self, page: &Page, letter: char) -> String {
        linear(page, [(self.at_zero.clone(), String::new()), (self.slope.clone(), letter.into())])
    }
}
