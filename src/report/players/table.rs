//! The rules of a table of any number of players, and its cells.

use super::MOST_PLAYERS;
use super::cast::Cast;
use crate::kernel::game::table::Table;
use crate::report::{Grid, Page, join_and, short_list};

pub const EARNINGS: &str = "A strategy earns the sum of its payoffs, each times the probability that the other \
                            players make the choices of that line.";

const MOST_CELLS: usize = 32;
const MOST_COLUMNS: usize = 6;

pub fn describe(table: &Table, cast: &Cast, page: &mut Page) {
    let counts = short_list(page.pick(cast.players.len(), MOST_PLAYERS), |player| {
        format!("{} has {}", cast.players[player], table.shape[player])
    });
    page.say(match &cast.players[..] {
        [only] => format!("{only} picks a strategy, out of {}, and gets its payoff.", table.shape[0]),
        _ => format!(
            "Each player picks a strategy, all at the same time, and may choose by lot: {}. Each line gives their \
             choices, and then their payoffs in the same order.",
            join_and(&counts)
        ),
    });
    let shown = page.pick(cast.players.len(), MOST_COLUMNS);
    let header = short_list(shown.clone(), |player| cast.players[player].clone()).into_iter().chain(["Payoffs".into()]);
    let grid = (0..shown.len()).fold(Grid::new(header), Grid::words_in);
    page.grid(grid.rows(page.pick(table.payoffs[0].len(), MOST_CELLS), |cell| {
        let choices = Table::choices_in(&table.shape, cell);
        let mut row = short_list(shown.clone(), |player| cast.decisions[player].actions[choices[player]].clone());
        row.push(short_list(shown.clone(), |player| page.exact(&table.payoff(player, cell))).join(", "));
        row
    }));
}
