//! The rules of a two-player table, and the table itself.

use super::names::{Names, cell};
use crate::float::{nearly_constant_sum, to_f64};
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;
use crate::kernel::proof::table::Claim;
use crate::report::page::GAP;
use crate::report::{Grid, Page, count_of, short_list};

const MOST_ROWS: usize = 16;
const MOST_COLUMNS: usize = 8;
/// Where a player uses more strategies, no page can hold their cells. The answer still lists each.
const MOST_PLAYED: usize = 64;

/// What the payoffs sum to in the first cell, and so in all cells of a constant-sum table.
pub fn first_sum(table: &Table) -> Number {
    &*table.payoff(0, 0) + &*table.payoff(1, 0)
}

/// Says who chooses what, and shows the table: the row player's payoffs if it is `constant_sum`, or else pairs.
///
/// A shortened table keeps the strategies that these equilibria play.
pub fn describe(table: &Table, constant_sum: bool, equilibria: &[Claim], page: &mut Page) {
    let pick = |page: &Page, player: usize, most: usize| {
        let is_played = |own: usize| equilibria.iter().any(|claim| claim.strategies[player][own].is_positive());
        match (0..table.shape[player]).filter(|&own| is_played(own)).count() {
            1..=MOST_PLAYED => page.pick_with(table.shape[player], most, is_played),
            _ => page.pick(table.shape[player], most),
        }
    };
    let names = Names::of(table);
    let (first, second) = (names.player(0), names.player(1));
    let cells = match first_sum(table) {
        _ if !constant_sum => format!("Each cell holds what {first} gets, and then what {second} gets."),
        sum if sum.is_zero() => format!("Each cell holds what {second} then pays to {first}."),
        sum => format!(
            "Each cell holds what {first} gets. The two payoffs always sum to {}, so what one gains the other loses.",
            page.exact(&sum)
        ),
    };
    page.say(format!(
        "{} picks from {}, and {second} at the same time from {}. {cells} Either may choose by lot.",
        names.subject(0),
        count_of(table.shape[0], "row"),
        count_of(table.shape[1], "column")
    ));

    let columns = pick(page, 1, MOST_COLUMNS);
    let header = [String::new()].into_iter().chain(short_list(columns.clone(), |column| names.strategy(1, column)));
    let shown = |row: usize, column: usize| {
        let payoff = |player: usize| page.exact(&table.payoff(player, cell(table, 0, row, column)));
        if constant_sum { payoff(0) } else { format!("{}, {}", payoff(0), payoff(1)) }
    };
    let grid = Grid::new(header).rows(pick(page, 0, MOST_ROWS), |row| {
        let cells = columns.iter().map(|column| column.map_or_else(|| GAP.into(), |column| shown(row, column)));
        [names.strategy(0, row)].into_iter().chain(cells).collect()
    });
    page.grid(grid);
}

/// Warns that rounding may have turned a constant-sum game into another.
pub fn note_near_constant_sum(table: &Table, constant_sum: bool, page: &mut Page) {
    if !constant_sum && nearly_constant_sum(table) {
        page.say(format!(
            "The two payoffs sum to about {} in every cell, but not exactly, so this answer is about a game that is \
             not constant-sum. If that is only rounding, give the row player's table alone to get the game's value.",
            (to_f64(&first_sum(table)) * 1e5).round() / 1e5 + 0.0
        ));
    }
}
