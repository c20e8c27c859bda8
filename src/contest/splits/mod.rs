//! Whether a split is the outcome of best play, when every proposer may break ties at will.
//!
//! Ties in a small crew change the prices in all larger ones: of six pirates with 100 coins, both
//! `96 0 1 2 0 1` and `96 0 1 2 1 0` are right, though the five below leave only one best offer.
//! However ties fall, each crew has the same shares, and only who holds them differs.

mod rounds;
mod search;
mod work;

use super::form::Form;
use super::problem::up_to;
use crate::kernel::error::Result;
use crate::kernel::game::pirates::{Pirates, Ties};
use crate::kernel::number::Number;
use crate::solve::solve;
use work::Work;

/// `split` is an order of the proved shares of those who stay aboard, as `form` writes them.
pub fn is_best(game: &Pirates, split: &[u64], form: Form) -> Result<bool> {
    let count = split.len() as u64;
    let aboard = Pirates { count, majority: up_to(&game.majority, count), ..game.clone() };
    if split.iter().sum::<u64>() == game.coins {
        for ties in [Ties::Senior, Ties::Junior] {
            let answer = solve(aboard.clone().with_ties(ties).with_offer(split.iter().copied()))?.exact_answer();
            if answer.passes == Some(true) && answer.could_keep == split.first().copied().map(Number::from) {
                return Ok(true);
            }
        }
    }
    let mut work = Work::default();
    let rounds = rounds::of(&aboard, &mut work)?;
    search::reaches(&rounds, split, form, &mut work)
}
