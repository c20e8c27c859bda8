//! Greater Than: no call beats the claimed one in any position (docs/reference/proofs/greater-than.md).
//!
//! A position is the last call, 0 at the start. A strategy lists a call for each position below N.

pub mod calls;
pub mod fraction;
mod hull;
pub mod one_lap;
pub mod play;
pub mod round;

use super::distribution::check_length;
use crate::kernel::error::{Error, Result, require};
use crate::kernel::game::greater_than::{CallTies, Goal, GreaterThan};
use crate::kernel::number::Number;
use hull::{Hull, Point};
use play::Play;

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

codes!(CallFault {
    Question: "greater-than.question",
    Illegal: "greater-than.illegal",
    Beaten: "greater-than.beaten",
    Tie: "greater-than.tie",
    Payoff: "greater-than.payoff",
    Reply: "greater-than.reply"
});

fn other_question(game: &GreaterThan) -> Error {
    CallFault::Question(game.question.name()).into()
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
/// The convex hull trick: plus a term that depends on the position alone, a call's total is linear in the position.
/// So each call is tried only where the claimed totals, plus that term, come closest to its line.
fn check_best(game: &GreaterThan, calls: &[u32], play: &Play) -> Result<()> {
    let ties = game.ties;
    let rank = |call: u32| match ties {
        CallTies::Low => -call.cast_signed(),
        CallTies::High => call.cast_signed(),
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
