//! Greater Than: no call beats the claimed one in any position (docs/proofs/greater-than.md).
//!
//! A position is the last call, 0 at the start. A strategy lists a call for each position below N.

mod hull;
pub mod one_lap;
pub mod play;
pub mod round;

use serde::{Deserialize, Serialize};

use super::distribution::check_length;
use crate::kernel::answer::{Answer, Deviation, Kind};
use crate::kernel::budget::Budget;
use crate::kernel::error::{Error, Fault, Result, require};
use crate::kernel::game::greater_than::{CallTies, Goal, GreaterThan, Question};
use crate::kernel::number::Number;
use crate::kernel::proof::{Argument, NoEvidence};
use hull::{Hull, Point};
pub use one_lap::OneLapOptimum;
use play::{Play, folk_calls, returns};
pub use round::Round;

#[derive(Debug)]
pub struct BestCalls;

#[derive(Debug)]
pub struct FolkFraction;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CallsClaim {
    pub payoffs: Vec<Number>,
    pub calls: Vec<u32>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FractionClaim {
    pub payoffs: Vec<Number>,
    /// What the first player expects by following `replies` while the others keep to the fraction.
    pub reply_value: Number,
    pub replies: Vec<u32>,
}

#[derive(Debug)]
pub struct FractionFacts {
    pub fraction: Number,
    pub folk_calls: Vec<u32>,
    pub folk: Play,
    pub reply: Play,
}

#[derive(Debug, thiserror::Error)]
enum CallFault {
    #[error("the game asks for {0}, which this argument does not prove")]
    Question(&'static str),
    #[error("the call after {last} is {call}, but it must be above {last} and at most {n}")]
    Illegal { last: usize, call: u32, n: u64 },
    #[error("after a last call of {last}, calling {call} expects {better}, but the claimed {claimed} only {value}")]
    Beaten { last: u32, call: u32, better: Number, claimed: u32, value: Number },
    #[error("after a last call of {last}, calling {call} is as good as the claimed {claimed}, and ties go {ties}")]
    Tie { last: u32, call: u32, claimed: u32, ties: CallTies },
    #[error("seat {seat} expects {value}, not the claimed {claimed}")]
    Payoff { seat: u64, value: Number, claimed: Number },
    #[error("the best reply expects {value}, not the claimed {claimed}")]
    Reply { value: Number, claimed: Number },
}

impl Fault for CallFault {}

fn other_question(game: &GreaterThan) -> Error {
    CallFault::Question(game.question.name()).into()
}

impl Argument for BestCalls {
    const NAME: &'static str = "greater-than";
    type Game = GreaterThan;
    type Claim = CallsClaim;
    type Evidence = NoEvidence;
    type Facts = Play;

    fn check(game: &GreaterThan, claim: &CallsClaim, _: &NoEvidence, _: &mut Budget) -> Result<Play> {
        require!(matches!(game.question, Question::BestCalls), other_question(game));
        check_legal(game, &claim.calls)?;
        let play = Play::new(game.goal, &claim.calls, returns(&claim.calls, game.players));
        check_best(game, &claim.calls, &play)?;
        check_payoffs(game, &claim.calls, &play, &claim.payoffs)?;
        Ok(play)
    }

    fn answer(_: &GreaterThan, claim: &CallsClaim, _: &Play) -> Answer<Number> {
        answer_of(&claim.payoffs, claim.calls[0], &claim.calls)
    }
}

impl Argument for FolkFraction {
    const NAME: &'static str = "greater-than-fraction";
    type Game = GreaterThan;
    type Claim = FractionClaim;
    type Evidence = NoEvidence;
    type Facts = FractionFacts;

    fn check(game: &GreaterThan, claim: &FractionClaim, _: &NoEvidence, _: &mut Budget) -> Result<FractionFacts> {
        let Question::Fraction(fraction) = &game.question else { return Err(other_question(game)) };
        check_legal(game, &claim.replies)?;
        let folk_calls = folk_calls(game.n as u32, fraction);
        let folk = Play::new(game.goal, &folk_calls, returns(&folk_calls, game.players));
        check_payoffs(game, &folk_calls, &folk, &claim.payoffs)?;

        let reply = Play::new(game.goal, &claim.replies, folk.returns.clone());
        check_best(game, &claim.replies, &reply)?;
        let value = reply.expectation(0, claim.replies[0]);
        require!(value == claim.reply_value, CallFault::Reply { value, claimed: claim.reply_value.clone() });
        Ok(FractionFacts { fraction: fraction.clone(), folk_calls, folk, reply })
    }

    fn answer(_: &GreaterThan, claim: &FractionClaim, facts: &FractionFacts) -> Answer<Number> {
        Answer {
            deviation: Some(Deviation { call: claim.replies[0].into(), value: claim.reply_value.clone() }),
            ..answer_of(&claim.payoffs, facts.folk_calls[0], &claim.replies)
        }
    }
}

/// The fields that the best calls and a fraction share. There are at least two payoffs.
pub fn answer_of<N: Clone>(payoffs: &[N], first_call: u32, best_calls: &[u32]) -> Answer<N> {
    Answer {
        value: payoffs.first().cloned(),
        payoffs: Some(payoffs.to_vec()),
        first_call: Some(first_call.into()),
        best_calls: Some(best_calls.iter().map(|&call| call.into()).collect()),
        ..Answer::about(Kind::GreaterThan)
    }
}

/// Sees that there is a call for each position, and that the rules allow it.
fn check_legal(game: &GreaterThan, calls: &[u32]) -> Result<()> {
    let n = game.n;
    check_length(calls, n as usize, "the list of calls")?;
    for (last, &call) in calls.iter().enumerate() {
        require!(call as usize > last && u64::from(call) <= n, CallFault::Illegal { last, call, n });
    }
    Ok(())
}

/// Sees that in no position another call is better, or as good and preferred by the tie rule.
///
/// Raised by a term of the position alone, a call's total is a line in the position. So each call
/// is tried only where the claimed totals, raised alike, come closest to its line.
fn check_best(game: &GreaterThan, calls: &[u32], play: &Play) -> Result<()> {
    let ties = game.ties;
    let rank = |call: u32| match ties {
        CallTies::Low => -i64::from(call),
        CallTies::High => i64::from(call),
    };
    let mut hull = Hull::default();
    for (call, &claimed_before) in (1_u32..).zip(calls) {
        let (before, at) = (call - 1, i64::from(call));
        let (raise, slope) = match game.goal {
            Goal::Points => (at * (at - 1) / 2, 2 * at - i64::from(play.returns[call as usize])),
            Goal::Survive => (0, 0),
        };
        hull.push(Point { position: before, height: play.totals[before as usize] + raise, rank: rank(claimed_before) });

        let last = hull.lowest(slope).unwrap_or(before);
        let (claimed, total, rival) = (calls[last as usize], play.totals[last as usize], play.total(last, call));
        require!(rival <= total, {
            let (better, value) = (play.expectation(last, call), play.expectation(last, claimed));
            CallFault::Beaten { last, call, better, claimed, value }
        });
        require!(rival != total || rank(call) <= rank(claimed), CallFault::Tie { last, call, claimed, ties });
    }
    Ok(())
}

/// Follows the first lap, when all make these calls. A seat's total is that of its first position.
fn check_payoffs(game: &GreaterThan, calls: &[u32], play: &Play, payoffs: &[Number]) -> Result<()> {
    check_length(payoffs, game.players as usize, "the list of payoffs")?;
    let mut last = 0;
    for (seat, claimed) in (1..).zip(payoffs) {
        let before_its_turn = match game.goal {
            Goal::Points => 0,
            Goal::Survive => i64::from(last),
        };
        let value = play.average(before_its_turn + play.totals[last as usize], 0);
        require!(value == *claimed, CallFault::Payoff { seat, value, claimed: claimed.clone() });
        last = calls.get(last as usize).copied().unwrap_or(last);
    }
    Ok(())
}
