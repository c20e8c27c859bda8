//! Greater Than by backward induction, in whole numbers or in doubles.

mod envelope;
mod induction;
mod lap;
mod one_lap;

use crate::answer::{Answer, Calls, Deviation, Scores};
use crate::kernel::argument::{BestCalls, FolkFraction, Round};
use crate::kernel::error::Result;
use crate::kernel::game::greater_than::{GreaterThan, Question};
use crate::kernel::number::Number;
use crate::kernel::proof::greater_than::{calls, fraction, round};
use crate::kernel::proof::{Document, NoEvidence, Proof};
use crate::numeric::float::to_f64;
use crate::request::search::Watch;
use induction::{best_calls, best_replies, seat_totals};
pub use one_lap::{fast_one_lap, prove_one_lap};

pub fn prove(game: GreaterThan, watch: &Watch) -> Result<Proof> {
    let n = game.n;
    let average = |total: i64| Number::from(total).checked_div(&n.into()).expect("a valid game has numbers");
    let payoffs = |calls: &[u32]| seat_totals(&game, calls).into_iter().map(average).collect();
    Ok(match &game.question {
        Question::BestCalls => {
            let calls = best_calls::<i64>(&game, watch)?;
            let claim = calls::Claim { payoffs: payoffs(&calls), calls };
            Document::<BestCalls>::new(game, claim, NoEvidence {}).into()
        }
        Question::Fraction(fraction) => {
            let folk = folk_calls(n as u32, fraction);
            let (replies, total) = best_replies(&game, &folk, watch)?;
            let claim = fraction::Claim { payoffs: payoffs(&folk), reply_value: average(total), replies };
            Document::<FolkFraction>::new(game, claim, NoEvidence {}).into()
        }
        Question::Round { calls, secret } => {
            let claim = round::Claim { scores: scores(game.players, calls, *secret) };
            Document::<Round>::new(game, claim, NoEvidence {}).into()
        }
    })
}

pub fn fast(game: &GreaterThan) -> Result<Answer<f64>> {
    let average = |total: f64| total / game.n as f64;
    let payoffs = |calls: &[u32]| seat_totals(game, calls).into_iter().map(average).collect::<Vec<_>>();
    Ok(match &game.question {
        Question::BestCalls => {
            let calls = best_calls::<f64>(game, &Watch::default())?;
            Calls::new(payoffs(&calls), calls[0], &calls).into()
        }
        Question::Fraction(fraction) => {
            let (n, fraction) = (game.n as u32, to_f64(fraction));
            let step = |left: u32| ((fraction * f64::from(left) + 0.5) as u32).clamp(1, left);
            let folk: Vec<u32> = (0..n).map(|last| last + step(n - last)).collect();
            let (replies, total) = best_replies(game, &folk, &Watch::default())?;
            let deviation = Some(Deviation { call: replies[0].into(), value: average(total) });
            Calls { deviation, ..Calls::new(payoffs(&folk), folk[0], &replies) }.into()
        }
        Question::Round { calls, secret } => Scores { scores: scores(game.players, calls, *secret) }.into(),
    })
}

/// The call after each last call, for a player who takes this fraction of what is left, rounded half up.
fn folk_calls(n: u32, fraction: &Number) -> Vec<u32> {
    let (rough, half) = (to_f64(fraction), Number::fraction(1, 2).unwrap_or(Number::ZERO));
    let step = |left: u32| {
        let step = rough * f64::from(left) + 0.5;
        let nearest = (step + 0.5) as u32;
        if (step - f64::from(nearest)).abs() > 1e-7 {
            return step as u32;
        }
        nearest - u32::from(&(fraction * &left.into()) + &half < nearest.into())
    };
    (0..n).map(|last| last + step(n - last).max(1)).collect()
}

/// Only the last lap counts, and its last call is the bust.
fn scores(players: u64, calls: &[u64], secret: u64) -> Vec<i64> {
    let mut scores = vec![0; players as usize];
    for (turn, &call) in calls.iter().enumerate().rev().take(scores.len()) {
        let before = turn.checked_sub(1).map_or(0, |earlier| calls[earlier]);
        let (gain, loss) = if turn + 1 == calls.len() { (secret, call) } else { (call, before) };
        scores[turn % players as usize] = gain.cast_signed() - loss.cast_signed();
    }
    scores
}
