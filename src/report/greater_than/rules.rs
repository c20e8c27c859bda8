//! The rules and the players' aims, in words.

use crate::kernel::game::greater_than::{CallTies, Goal, GreaterThan};
use crate::kernel::number::Number;
use crate::report::page::Page;

pub const MOST_ROWS: usize = 24;

pub fn name(game: &GreaterThan) -> String {
    format!("Greater Than up to {}, for {} players", game.n, game.players)
}

pub fn tell_rules(game: &GreaterThan, page: &mut Page) {
    let (n, players) = (game.n, game.players);
    page.say(format!(
        "A secret is drawn from 1 to {n}, each number as likely as any other. The {players} players take turns to call \
         ever larger numbers up to {n}. Whoever calls the secret or more busts, which ends the round, and loses the \
         overshoot. Each other player scores their last step: their own last call minus the call just before it. The \
         first step is counted from 0, and a player who has made no call scores 0."
    ));
}

pub fn aims(game: &GreaterThan) -> String {
    let goal = match game.goal {
        Goal::Points => "the most points on average",
        Goal::Survive => "the best chance not to bust",
    };
    format!("Each player wants {goal}, and of equally good calls prefers the {}.", preferred(game.ties))
}

pub fn preferred(ties: CallTies) -> &'static str {
    match ties {
        CallTies::Low => "lowest",
        CallTies::High => "highest",
    }
}

/// What a player "has", given this payoff.
pub fn prospect(goal: Goal, payoff: &Number, page: &Page) -> String {
    let amount = page.in_full(payoff);
    match goal {
        Goal::Points => format!("an expected score of {amount}"),
        Goal::Survive => format!("a chance of {amount} not to bust"),
    }
}
