//! From an equilibrium in doubles to the claim and the evidence for one next to it.
//!
//! It is given in fractions if it is rational, by a root of a polynomial if that is small or if ties need it, and
//! otherwise by a box.

mod algebraic;
mod enclose;
pub mod equation;
mod setting;
pub mod system;

pub use setting::{Setting, Solution};

use num_bigint::BigInt;

use super::refine::Candidate;
use crate::kernel::error::Result;
use crate::kernel::game::mixing::Conditions;
use crate::kernel::limits::MAX_BITS;
use crate::kernel::number::Number;
use crate::kernel::proof::enclosed::{Claim, Evidence, Inverse, Witness};
use crate::numeric::Fixed;
use crate::numeric::rational::{convergents, sum};
use crate::numeric::relation::integer_relation;
use algebraic::Effort;
use system::{Newton, System};

/// The tolerances, tried in turn, for rounding a free probability of a continuum to a simple fraction.
const ROUNDINGS: [f64; 8] = [0.2, 0.03, 4e-3, 5e-4, 3e-5, 1e-6, 1e-9, 1e-13];
/// Pivots below these count as zero: the first allows for a double root, the second only for rounding.
const RANK_TOLERANCES: [f64; 2] = [1e-6, 1e-13];

impl Setting<'_> {
    /// The system in which the probabilities of the played actions are the unknowns.
    pub fn system_of(&self, is_played: impl Fn(usize) -> bool) -> Result<System> {
        let mut fixed = Vec::new();
        for decision in &self.layout.decisions {
            let is_pure = decision.entries.clone().filter(|&entry| is_played(entry)).count() == 1;
            let value = |entry| if is_played(entry) { is_pure.then_some(Number::ONE) } else { Some(Number::ZERO) };
            fixed.extend(decision.entries.clone().map(value));
        }
        System::new(self, fixed)
    }

    /// An equilibrium next to the candidate, if one is found.
    pub fn settle(&self, candidate: &Candidate) -> Result<Option<Solution>> {
        let whole = self.system_of(|entry| candidate.profile[entry] > 0.0)?;
        let mut tried = Vec::new();
        for tolerance in RANK_TOLERANCES {
            let pivots = whole.pivots(candidate, tolerance);
            let is_free = |&(unknown, _): &(usize, _)| !pivots.iter().any(|pivot| pivot.1 == unknown);
            for distance in ROUNDINGS.into_iter().filter(|&distance| distance <= self.reach) {
                let mut fixed = whole.fixed.clone();
                for (_, &entry) in whole.conditions.unknowns.iter().enumerate().filter(is_free) {
                    fixed[entry] = Some(simple_fraction(candidate.profile[entry], distance));
                }
                if tried.contains(&fixed) {
                    continue;
                }
                tried.push(fixed.clone());
                let narrowed = (fixed != whole.fixed).then(|| self.narrowed(fixed)).transpose()?;
                if let Some(solution) = self.solve(narrowed.as_ref().unwrap_or(&whole), candidate)? {
                    return Ok(Some(solution));
                }
            }
        }
        Ok(None)
    }

    /// Fixes, too, each entry that is the only one of its decision to be left open.
    fn narrowed(&self, mut fixed: Vec<Option<Number>>) -> Result<System> {
        for decision in &self.layout.decisions {
            let mix = &mut fixed[decision.entries.clone()];
            let rest = mix.iter().flatten().fold(Number::ONE, |rest, probability| &rest - probability);
            if let [only] = &mut mix.iter_mut().filter(|probability| probability.is_none()).collect::<Vec<_>>()[..] {
                **only = Some(rest);
            }
        }
        System::new(self, fixed)
    }

    fn solve(&self, system: &System, candidate: &Candidate) -> Result<Option<Solution>> {
        let mut equations: Vec<usize> = system.pivots(candidate, RANK_TOLERANCES[1]).iter().map(|it| it.0).collect();
        if equations.len() < system.conditions.unknowns.len() || system.fixed.iter().flatten().any(Number::is_negative)
        {
            return Ok(None);
        }
        equations.sort_unstable();
        let mut newton = Newton::new(system, equations, &candidate.profile, self.watch);
        let Some(ties) = ties(&mut newton)? else { return Ok(None) };
        if let Some(solution) = self.rational(&mut newton)? {
            return Ok(Some(solution));
        }
        let gains = &system.conditions.gains;
        let is_plain =
            |entry: usize| gains[entry].is_zero() || newton.equations.iter().any(|&it| gains[it] == gains[entry]);
        let box_suffices = newton.is_regular && (0..ties.len()).all(|entry| !ties[entry] || is_plain(entry));
        let effort = if box_suffices { Effort::IfSmall } else { Effort::Needed };
        match algebraic::describe(&mut newton, &ties, effort)? {
            Some(point) => enclose::by_root(self, &mut newton, point, ties),
            None if box_suffices => enclose::by_box(self, &mut newton, ties),
            None => Ok(None),
        }
    }

    /// The solution in fractions, if it has no longer ones than a linear system of its size could have.
    fn rational(&self, newton: &mut Newton) -> Result<Option<Solution>> {
        let (system, mut places) = (newton.system, 192);
        let most = 128 + 2 * newton.equations.iter().map(|&entry| system.gains[entry].bits + 4).sum::<u64>();
        let values = loop {
            let Some(point) = newton.solution(places)? else { return Ok(None) };
            let fraction = |value| {
                let [denom, numer] = integer_relation(&[value, BigInt::from(1) << places], places)?.try_into().ok()?;
                Number::fraction(-numer, denom)
            };
            match point.into_iter().map(fraction).collect::<Option<Vec<_>>>() {
                Some(values) => break values,
                None if places >= most.min(MAX_BITS) => return Ok(None),
                None => places = most.min(4 * places),
            }
        };
        let value = |(factors, coefficient): (&[usize], &Number)| {
            factors.iter().fold(coefficient.clone(), |product, &unknown| &product * &values[unknown])
        };
        let probabilities = system.conditions.probabilities.iter();
        self.exact(probabilities.map(|it| sum(it.terms().map(value))).collect())
    }

    /// The profile, if it is an equilibrium. Each of its decisions sums to 1.
    pub fn exact(&self, profile: Vec<Number>) -> Result<Option<Solution>> {
        let Conditions { gains, payoffs, .. } =
            self.conditions(&profile.iter().cloned().map(Some).collect::<Vec<_>>())?;
        let gains: Vec<Number> = gains.iter().filter_map(|gain| gain.as_constant()).collect();
        let is_fine = |(gain, probability): (&Number, &Number)| {
            !probability.is_negative() && (gain.is_zero() || (gain.is_negative() && probability.is_zero()))
        };
        if !gains.iter().zip(&profile).all(is_fine) {
            return Ok(None);
        }
        let point = |number: Number| [number.clone(), number];
        let claim = Claim {
            strategies: self.layout.by_player(&profile.into_iter().map(point).collect::<Vec<_>>()),
            payoffs: payoffs.iter().filter_map(|payoff| payoff.as_constant()).map(point).collect(),
            subgame_perfect: self.subgame_perfect,
        };
        let witness = Witness::Krawczyk { equations: Vec::new(), inverse: Inverse { places: 0, rows: Vec::new() } };
        let ties = gains.iter().map(Number::is_zero).collect();
        Ok(Some(Solution { claim, evidence: Evidence { places: 0, witness }, ties }))
    }
}

/// Which entries are best responses at the solution, if it looks like an equilibrium in high precision.
fn ties(newton: &mut Newton) -> Result<Option<Vec<bool>>> {
    const GUARD: u64 = 48;
    let (system, places) = (newton.system, newton.system.tie_places() + GUARD);
    let Some(point) = newton.solution(places)? else { return Ok(None) };
    let mut ties = Vec::new();
    for (gain, fixed) in system.gains.iter().zip(&system.fixed) {
        let gain = gain.value(&Fixed { places }, &point);
        let (is_tie, is_unplayed) = (gain.bits() <= GUARD, fixed.as_ref().is_some_and(Number::is_zero));
        if !is_tie && (gain > BigInt::ZERO || !is_unplayed) {
            return Ok(None);
        }
        ties.push(is_tie);
    }
    Ok(Some(ties))
}

/// The first convergent of the value's continued fraction that is within `distance` of it.
fn simple_fraction(value: f64, distance: f64) -> Number {
    let mut last = (0.0, 1.0);
    for (numer, denom) in convergents(value) {
        last = (numer, denom);
        if (numer / denom - value).abs() <= distance || denom > 1e15 {
            break;
        }
    }
    Number::fraction(last.0 as i64, last.1 as i64).unwrap_or(Number::ZERO)
}
