//! Bounds around an irrational solution, and the witness that goes with them.

use num_bigint::BigInt;

use super::algebraic::{AlgebraicPoint, mean};
use super::setting::{Setting, Solution};
use super::system::Newton;
use crate::kernel::algebra::{Bounds, Polynomial, Precision};
use crate::kernel::error::Result;
use crate::kernel::proof::enclosed::{Claim, Evidence, Inverse, Witness};
use crate::numeric::integers::ample_budget;
use crate::numeric::rational::dyadic;
use crate::numeric::{Fixed, gauss};

/// Guard bits between one stage and the next.
const GUARD: u64 = 32;
/// The places that an entry of the inverse keeps.
const INVERSE_PLACES: u64 = 32;

/// The bounds on each unknown are about `2^-bits` from it: within the digits that are asked for, and within the least
/// gain that is no tie.
fn radius_bits(setting: &Setting, newton: &Newton) -> u64 {
    let asked = setting.watch.digits() as u64 * 3_322 / 1_000 + newton.system.size + GUARD;
    asked.max(newton.system.tie_places()) + GUARD
}

pub fn by_box(setting: &Setting, newton: &mut Newton, ties: Vec<bool>) -> Result<Option<Solution>> {
    let (system, radius) = (newton.system, radius_bits(setting, newton));
    let real = Fixed { places: system.tie_places() };
    let Some(point) = newton.solution(real.places)? else { return Ok(None) };
    let Some(inverse) = gauss::invert(&real, newton.jacobian(&real, &point)) else { return Ok(None) };
    let largest = inverse.iter().flatten().map(BigInt::bits).max().unwrap_or(0).saturating_sub(real.places);
    if largest + GUARD > radius {
        return Ok(None);
    }
    let entry = |(units, &entry): (BigInt, &usize)| {
        system.gains[entry].multiple(units >> (real.places - INVERSE_PLACES), INVERSE_PLACES)
    };
    let rows = inverse.into_iter().map(|row| row.into_iter().zip(&newton.equations).map(entry).collect()).collect();
    let spare = largest + system.size + GUARD;
    let witness = Witness::Krawczyk {
        equations: newton.equations.iter().map(|entry| entry + 1).collect(),
        inverse: Inverse { places: spare + GUARD, rows },
    };
    solution(setting, newton, radius, Evidence { places: radius + spare, witness }, ties)
}

pub fn by_root(
    setting: &Setting,
    newton: &mut Newton,
    AlgebraicPoint { weights, polynomial, unknowns }: AlgebraicPoint,
    ties: Vec<bool>,
) -> Result<Option<Solution>> {
    let radius = radius_bits(setting, newton);
    let steepest = unknowns.iter().flatten().map(|it| it.abs().ceil().parts().0.bits()).max().unwrap_or(0);
    // The polynomial's slope at its root is no less than this, by the bound on its discriminant.
    let height = polynomial.iter().map(|coefficient| coefficient.parts().0.bits() + 4).max().unwrap_or(0);
    let flattest = height * polynomial.len() as u64;
    let fine = radius.max(flattest + height) + steepest + GUARD;
    let Some(point) = newton.solution(fine + GUARD)? else { return Ok(None) };
    let interval = around(mean(&point, &weights) >> GUARD, fine);
    let places = fine + flattest.max(newton.system.size) + GUARD;
    let witness = Witness::Root { polynomial, interval, unknowns };
    solution(setting, newton, radius, Evidence { places, witness }, ties)
}

/// Bounds on a number that is within about a unit of `units`.
fn around(units: BigInt, places: u64) -> Bounds {
    [-4, 4].map(|offset| dyadic(&units + offset, places))
}

/// `None` if a probability may be negative.
fn solution(
    setting: &Setting,
    newton: &mut Newton,
    radius: u64,
    evidence: Evidence,
    ties: Vec<bool>,
) -> Result<Option<Solution>> {
    let Some(point) = newton.solution(radius + GUARD)? else { return Ok(None) };
    let (conditions, precision, budget) =
        (&newton.system.conditions, Precision::new(evidence.places)?, &mut ample_budget());
    let unknowns = point.into_iter().map(|units| precision.inside(&around(units >> GUARD, radius), budget));
    let unknowns = unknowns.collect::<Result<Vec<_>>>()?;
    let mut bounds = |polynomials: &[Polynomial]| {
        polynomials.iter().map(|it| it.bounds(&unknowns, precision, budget)).collect::<Result<Vec<_>>>()
    };
    let (mut probabilities, mut payoffs) = (bounds(&conditions.probabilities)?, bounds(&conditions.payoffs)?);
    // Bounds with fewer places are shorter to store and to read.
    let coarse = Precision::new(radius)?;
    for bounds in probabilities.iter_mut().chain(&mut payoffs).filter(|[low, high]| low != high) {
        let outside = coarse.outside(bounds, budget)?;
        *bounds = [outside.low, outside.high].map(|units| dyadic(units, radius));
    }
    if probabilities.iter().any(|[low, _]| low.is_negative()) {
        return Ok(None);
    }
    let strategies = setting.layout.by_player(&probabilities);
    Ok(Some(Solution {
        claim: Claim { strategies, payoffs, subgame_perfect: setting.subgame_perfect },
        evidence,
        ties,
    }))
}
