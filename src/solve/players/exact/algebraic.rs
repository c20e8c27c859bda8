//! A solution as polynomials in one algebraic number, guessed from its digits (Kannan, Lenstra and Lovász 1988).

use num_bigint::BigInt;
use num_traits::{Signed, Zero};

use super::system::Newton;
use crate::kernel::algebra::Residues;
use crate::kernel::error::Result;
use crate::kernel::number::Number;
use crate::numeric::integers::ample_budget;
use crate::numeric::relation::integer_relation;
use crate::numeric::{Field, Fixed};

/// Above degree 2, a polynomial is worth showing up to this degree, and this many bits in a coefficient.
const SMALL: (usize, u64) = (6, 48);
/// Where a box will not do: the highest degree of each attempt, and its precision in bits.
const NEEDED: [(usize, u64); 3] = [(4, 1_024), (10, 4_000), (20, 12_000)];
const MOST_PLACES: u64 = 100_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// A box would prove the equilibrium too, so only a small polynomial is looked for.
    IfSmall,
    Needed,
}

/// Constant terms come first.
pub struct AlgebraicPoint {
    /// The root is the mean of the unknowns with these weights.
    pub weights: Vec<u32>,
    pub polynomial: Vec<Number>,
    pub unknowns: Vec<Vec<Number>>,
}

/// The solution, if it is found in this form. The gains of all `ties` are then exactly zero at it.
pub fn describe(newton: &mut Newton, ties: &[bool], effort: Effort) -> Result<Option<AlgebraicPoint>> {
    let count = newton.equations.len();
    let unit = |unknown: usize| (0..count).map(|other| u32::from(other == unknown)).collect::<Vec<_>>();
    let (mut best, mut height) = ((unit(0), Vec::new()), 0);
    for unknown in 0..count {
        let Some(polynomial) = minimal_polynomial(newton, &unit(unknown), effort)? else { return Ok(None) };
        height = height.max(height_of(&polynomial));
        if polynomial.len() > best.1.len() {
            best = (unit(unknown), polynomial);
        }
    }
    if let Some(point) = express(newton, best, height, ties)? {
        return Ok(Some(point));
    }
    // No one probability generates the field, but almost every mean of them does.
    let weights: Vec<u32> = (1..=count as u32).map(|number| number * number % 23 + 1).collect();
    let Some(polynomial) = minimal_polynomial(newton, &weights, effort)? else { return Ok(None) };
    let height = height.max(height_of(&polynomial));
    express(newton, (weights, polynomial), height, ties)
}

pub fn mean(point: &[BigInt], weights: &[u32]) -> BigInt {
    point.iter().zip(weights).map(|(value, &weight)| value * weight).sum::<BigInt>()
        / weights.iter().sum::<u32>().max(1)
}

fn height_of(polynomial: &[BigInt]) -> u64 {
    polynomial.iter().map(BigInt::bits).max().unwrap_or(0)
}

/// The first `count` powers, from the zeroth.
fn powers(value: &BigInt, count: usize, places: u64) -> Vec<BigInt> {
    let real = Fixed { places };
    std::iter::successors(Some(real.one()), |power| Some(real.multiply(power, value))).take(count).collect()
}

fn minimal_polynomial(newton: &mut Newton, weights: &[u32], effort: Effort) -> Result<Option<Vec<BigInt>>> {
    // A coefficient of a quadratic has about twice the bits of one from each equation.
    let bits: u64 = newton.equations.iter().map(|&entry| newton.system.gains[entry].bits + 2).sum();
    let quadratic = (96 + 6 * bits).min(96 + 48 * newton.system.size).min(MOST_PLACES);
    let mut tries = vec![(1, quadratic), (2, quadratic)];
    tries.extend((3..=SMALL.0).map(|degree| (degree, 48 + SMALL.1 * (degree as u64 + 1))));
    if effort == Effort::Needed {
        tries.extend(NEEDED.into_iter().flat_map(|(most, places)| (1..=most).map(move |degree| (degree, places))));
    }
    for (degree, places) in tries {
        let Some(point) = newton.solution(places)? else { return Ok(None) };
        newton.watch.go_on("degree of the polynomial that is tried", degree as u64, None)?;
        let found = integer_relation(&powers(&mean(&point, weights), degree + 1, places), places);
        if let Some(polynomial) = found.filter(|it| !it[0].is_zero() && !it[degree].is_zero()) {
            let sign = polynomial[degree].signum();
            return Ok(Some(polynomial.into_iter().map(|coefficient| coefficient * &sign).collect()));
        }
    }
    Ok(None)
}

/// Writes each unknown as a polynomial in the root, and tests the ties exactly.
fn express(
    newton: &mut Newton,
    (weights, polynomial): (Vec<u32>, Vec<BigInt>),
    height: u64,
    ties: &[bool],
) -> Result<Option<AlgebraicPoint>> {
    let degree = polynomial.len().saturating_sub(1);
    let places = ((degree as u64 + 1) * (2 * degree as u64 * height + 64)).min(MOST_PLACES);
    let Some(point) = newton.solution(places)? else { return Ok(None) };
    let (powers, mut unknowns) = (powers(&mean(&point, &weights), degree, places), Vec::new());
    for value in point {
        newton.watch.go_on("probabilities written as polynomials", unknowns.len() as u64, None)?;
        let form = integer_relation(&[&powers[..], &[value]].concat(), places).and_then(|mut relation| {
            let denom = -relation.pop()?;
            relation.into_iter().map(|numer| Number::fraction(numer, denom.clone())).collect::<Option<Vec<_>>>()
        });
        let Some(form) = form else { return Ok(None) };
        unknowns.push(form);
    }
    let (polynomial, budget): (Vec<Number>, _) =
        (polynomial.into_iter().map(Number::from).collect(), &mut ample_budget());
    let Some(residues) = Residues::modulo(&polynomial, budget)? else { return Ok(None) };
    for (gain, _) in newton.system.conditions.gains.iter().zip(ties).filter(|(_, is_tie)| **is_tie) {
        if !residues.substitute(gain, &unknowns, budget)?.iter().all(Number::is_zero) {
            return Ok(None);
        }
    }
    Ok(Some(AlgebraicPoint { weights, polynomial, unknowns }))
}
