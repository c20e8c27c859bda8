//! Games on a graph of states.
//!
//! Every method gives a value to every node, whether the start leads to it or not.
//!
//! - Without a cycle, backward induction serves any players.
//! - One player, or two who are opposed, get retrograde analysis if there is no chance, and else strategy iteration.
//!   End components and infinite values are found first.
//! - Simultaneous moves on a cycle get an interval, unless their mixes turn out to be simple fractions.
//! - Any other players take best responses in turn, with seeded restarts.

mod average;
pub mod bounded;
mod bounding;
mod concurrent;
mod cycle;
mod endless;
mod equilibrium;
mod interval;
pub mod lift;
mod near_mixes;
mod problem;
mod progress;
mod ranks;
mod refusals;
mod residue;
mod retrograde;
mod shapley;
mod stage;
mod strategy_iteration;
mod surely;
mod sweeps;
mod task;
mod valuation;
mod walks;
mod zero_sum;

use num_bigint::BigInt;
use num_traits::Pow;

use crate::answer::{Answer, Infinity, Kind};
use crate::kernel::algebra::Modulus;
use crate::kernel::argument::StatesResidue;
use crate::kernel::error::{Error, Result, invalid, require};
use crate::kernel::game::states::{Horizon, States};
use crate::kernel::message::say;
use crate::kernel::number::Number;
use crate::kernel::proof::states::residue::{Claim, Evidence, ValueProof};
use crate::kernel::proof::states::value::Worth;
use crate::kernel::proof::states::{Extended, Side};
use crate::kernel::proof::{Document, Proof};
use crate::numeric::float::to_f64;
use crate::numeric::rational::one_in;
use crate::request::hints::{AS, FAST, WITHIN};
use crate::request::search::Watch;
use average::Average;
use refusals::not_opposed_for_ever;
pub use refusals::require_total;
use task::Task;
use valuation::Doubles;

/// Decimals to which the fast path finds the value of simultaneous moves on a cycle.
const FAST_DIGITS: usize = 12;

/// The exact answer; or, for simultaneous moves on a cycle, an interval that proves the digits that are asked for.
pub fn prove(game: States, watch: &Watch) -> Result<Proof> {
    if game.header.horizon.is_bound() {
        return Ok(bounded::solve(game, watch)?.proof().clone());
    }
    if game.header.horizon == Horizon::Average {
        return Average::new(&game, watch)?.prove();
    }
    let task = Task::new(&game, watch)?;
    if task.is_concurrent()? {
        return Ok(task.value_proof(task.enclose(&tenth_power(watch.digits() + 2), false)?));
    }
    task.exact_proof()
}

pub fn prove_within(game: States, width: &Number, watch: &Watch) -> Result<Proof> {
    require!(width.is_positive(), invalid!("the width of an interval must be above 0"));
    if game.header.horizon == Horizon::Average {
        return Average::new(&game, watch)?.prove_within(width);
    }
    require_total(&game, say![WITHIN])?;
    let task = Task::new(&game, watch)?;
    require!(
        task.has_value(),
        Error::Unsupported(say![WITHIN, " is for a game of one player, or of two with a constant sum"])
    );
    Ok(task.value_proof(task.enclose(width, true)?))
}

/// A proof of every node's residue that needs no exact value, if one is found.
pub fn prove_in_residues(game: &States, modulus: Modulus, watch: &Watch) -> Result<Option<Proof>> {
    if !game.header.horizon.is_total() {
        return Ok(None);
    }
    let evidence = Task::new(game, watch)?.residues(modulus)?;
    Ok(evidence.map(|it| residue_proof(game, modulus, it.residues[0], Evidence::Modular(it))))
}

/// The value's residue, from the exact value if need be; or that the value is infinite.
pub fn prove_residue(game: States, modulus: Modulus, watch: &Watch) -> Result<Proof> {
    require_total(&game, say![AS.of("mod")])?;
    let task = Task::new(&game, watch)?;
    require!(
        task.has_value(),
        Error::Unsupported(say![AS.of("mod"), " is for a game of one player, or of two with a constant sum"])
    );
    if let Some(evidence) = task.residues(modulus)? {
        return Ok(residue_proof(&game, modulus, evidence.residues[0], Evidence::Modular(evidence)));
    }
    let (claim, evidence) = match task.is_concurrent()? {
        true => task.enclose(&tenth_power(watch.digits() + 2), false)?,
        false => task.exact_value()?.ok_or_else(not_opposed_for_ever)?,
    };
    let none = |cause| Error::Unsupported(format!("the value has no residue modulo {}: {cause}", modulus.get()).into());
    let residue = match &claim.value {
        Worth::Exactly(Extended::Finite(value)) => {
            modulus.residue(value).ok_or_else(|| none("its denominator has no inverse"))?
        }
        Worth::Exactly(_) => return Ok(task.value_proof((claim, evidence))),
        Worth::Between(_) => {
            let cause = say!["the value may be irrational, and have no residue. ", WITHIN, " proves an interval"];
            return Err(Error::Unsupported(cause));
        }
    };
    Ok(residue_proof(&game, modulus, residue, Evidence::Exact(ValueProof { claim, evidence })))
}

fn residue_proof(game: &States, modulus: Modulus, residue: u64, evidence: Evidence) -> Proof {
    Document::<StatesResidue>::new(game.clone(), Claim { modulus: modulus.get(), residue }, evidence).into()
}

pub fn fast(game: &States) -> Result<Answer<f64>> {
    let watch = Watch::default();
    if game.header.horizon == Horizon::Average {
        return Average::new(game, &watch)?.fast();
    }
    require_total(game, say![FAST])?;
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
