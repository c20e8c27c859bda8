//! The scores of one round of Greater Than.

use super::other_question;
use crate::kernel::budget::Budget;
use crate::kernel::check::distribution::check_length;
use crate::kernel::error::{Fault, Result, require};
use crate::kernel::game::greater_than::{GreaterThan, Question};
use crate::kernel::proof::greater_than::round::{Claim, Evidence};

/// Each seat's last turn, if it had one.
pub type Facts = Vec<Option<Turn>>;

/// A seat's last call, with the call just before it.
#[derive(Debug, Clone, Copy)]
pub struct Turn {
    pub before: u64,
    pub call: u64,
}

#[derive(Debug, thiserror::Error)]
#[error("seat {seat} scores {score}, not the claimed {claimed}")]
struct ScoreFault {
    seat: u64,
    score: i64,
    claimed: i64,
}

impl Fault for ScoreFault {
    fn code(&self) -> &'static str {
        "greater-than.round.score"
    }
}

pub fn check(game: &GreaterThan, claim: &Claim, _: &Evidence, _: &mut Budget) -> Result<Facts> {
    let Question::Round { calls, secret } = &game.question else { return Err(other_question(game)) };
    let seats = game.players as usize;
    check_length(&claim.scores, seats, "the list of scores")?;
    let (mut last_turns, mut before) = (vec![None; seats], 0);
    for (seat, &call) in (0..seats).cycle().zip(calls) {
        last_turns[seat] = Some(Turn { before, call });
        before = call;
    }
    for (seat, (turn, &claimed)) in (1..).zip(last_turns.iter().zip(&claim.scores)) {
        let score = match *turn {
            None => 0,
            Some(Turn { call, .. }) if call >= *secret => -(call - secret).cast_signed(),
            Some(Turn { before, call }) => (call - before).cast_signed(),
        };
        require!(score == claimed, ScoreFault { seat, score, claimed });
    }
    Ok(last_turns)
}
