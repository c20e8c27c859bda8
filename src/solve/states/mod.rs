//! Games on a graph of states (docs/background/methods/states.md).

mod components;
mod concurrent;
mod cycle;
mod endless;
mod equilibrium;
mod interval;
mod problem;
mod progress;
mod ranks;
mod refusals;
mod retrograde;
mod stage;
mod strategy_iteration;
mod task;
mod valuation;
mod walks;
mod zero_sum;

use num_bigint::BigInt;
use num_traits::Pow;

use crate::answer::{Answer, Infinity, Kind};
use crate::kernel::error::{Error, Result, invalid, require};
use crate::kernel::game::states::States;
use crate::kernel::message::say;
use crate::kernel::number::Number;
use crate::kernel::proof::Proof;
use crate::kernel::proof::states::{Extended, Side};
use crate::numeric::float::to_f64;
use crate::numeric::rational::one_in;
use crate::request::hints::WITHIN;
use crate::request::search::Watch;
use task::Task;
use valuation::Doubles;

/// Decimals to which the fast path finds the value of simultaneous moves on a cycle.
const FAST_DIGITS: usize = 12;

/// The exact answer; or, for simultaneous moves on a cycle, an interval that proves the digits that are asked for.
pub fn prove(game: States, watch: &Watch) -> Result<Proof> {
    let task = Task::new(&game, watch)?;
    if task.is_concurrent()? {
        return Ok(task.value_proof(task.enclose(&tenth_power(watch.digits() + 2), false)?));
    }
    if task.has_cycle
        && task.has_value()
        && let Some(solution) = task.exact_value()?
    {
        return Ok(task.value_proof(solution));
    }
    task.equilibrium_proof()
}

pub fn prove_within(game: States, width: &Number, watch: &Watch) -> Result<Proof> {
    require!(width.is_positive(), invalid!("the width of an interval must be above 0"));
    let task = Task::new(&game, watch)?;
    require!(
        task.has_value(),
        Error::Unsupported(say![WITHIN, " is for a game of one player, or of two with a constant sum"])
    );
    Ok(task.value_proof(task.enclose(width, true)?))
}

pub fn fast(game: &States) -> Result<Answer<f64>> {
    let watch = Watch::default();
    let task = Task::new(game, &watch)?;
    let answer = Answer { chance_rounded: game.header.chance_rounded.then_some(true), ..Answer::about(Kind::States) };
    let infinite = |side| Answer { infinite: Some(Infinity::of(side, game.header.players.len())), ..answer.clone() };
    let of_value = |value: f64| {
        let other = task.constant.iter().map(|constant| to_f64(&constant.sum) - value);
        Answer { value: Some(value), payoffs: Some([value].into_iter().chain(other).collect()), ..answer.clone() }
    };
    if task.is_concurrent()? {
        return Ok(match task.enclose(&tenth_power(FAST_DIGITS), false)?.0.value.bound(Side::Lower) {
            Extended::Finite(value) => of_value(to_f64(&value)),
            other => infinite(other.favours().unwrap_or(Side::Lower)),
        });
    }
    if task.has_value() {
        let solver = task.solver()?;
        if let Some((values, _)) = solver.estimate()? {
            return Ok(solver.survey.infinite(0).map_or_else(|| of_value(values.of(0)), infinite));
        }
    }
    let search = task.search()?;
    let mut values: Vec<_> = search.problems.iter().map(Doubles::new).collect();
    search.run(&mut values, search.safe_moves())?;
    Ok(Answer { payoffs: Some(values.iter().map(|own| own.of(0)).collect()), ..answer })
}

fn tenth_power(digits: usize) -> Number {
    one_in(Pow::pow(BigInt::from(10), digits))
}
