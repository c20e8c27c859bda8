//! What to suggest to a user whose search takes long.

use crate::kernel::game::Game;
use crate::question::Question;

pub fn quicker_than(game: &Game, question: &Question) -> Option<&'static str> {
    Some(match (game, question) {
        (_, Question::AllEquilibria) => {
            "A list can take exponential time. One equilibrium (without --all) is far quicker, and --time-limit or \
             Ctrl-C gives those found so far."
        }
        (_, Question::StrategicForm(_)) => {
            "The table of plans is far larger than the tree, which is solved without --strategic-form."
        }
        (Game::States(_), Question::Equilibrium) => {
            "Exact values can be very long. --within 1e-12 proves an interval, and is usually far quicker."
        }
        (Game::Table(table), Question::Equilibrium) if table.payoffs.len() > 1 => {
            "Unless a game is zero-sum, an equilibrium can take exponential time. --concept pure, correlated or \
             maximin is quick, and so is a zero-sum game given as one table."
        }
        (_, Question::Equilibrium) => {
            "--fast gives an unproved answer in floating point. Payoffs with fewer digits are quicker too."
        }
        _ => return None,
    })
}
