//! The scores of one round of Greater Than.

use serde::{Deserialize, Serialize};

use super::other_question;
use crate::kernel::answer::{Answer, Kind};
use crate::kernel::budget::Budget;
use crate::kernel::check::distribution::check_length;
use crate::kernel::error::{Fault, Result, require};
use crate::kernel::game::greater_than::{GreaterThan, Question};
use crate::kernel::number::Number;
use crate::kernel::proof::{Argument, NoEvidence};

#[derive(Debug)]
pub struct Round;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    pub scores: Vec<i64>,
}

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

impl Fault for ScoreFault {}

impl Argument for Round {
    const NAME: &'static str = "greater-than-round";
    type Game = GreaterThan;
    type Claim = Claim;
    type Evidence = NoEvidence;
    type Facts = Vec<Option<Turn>>;

    fn check(game: &GreaterThan, claim: &Claim, _: &NoEvidence, _: &mut Budget) -> Result<Vec<Option<Turn>>> {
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

    fn answer(_: &GreaterThan, claim: &Claim, _: &Self::Facts) -> Answer<Number> {
        Answer { scores: Some(claim.scores.clone()), ..Answer::about(Kind::GreaterThan) }
    }
}
