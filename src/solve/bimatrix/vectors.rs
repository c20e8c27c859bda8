//! The vectors of a proof, from rows of a dictionary.

use std::cmp::Ordering;
use std::fmt::{Display, Write};

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};

use super::side::Side;
use super::vertex::Weights;
use crate::kernel::number::{Number, gcd};
use crate::kernel::proof::all_equilibria::{Sign, Vector};
use crate::numeric::dictionary::{Dictionary, FloatTableau};
use crate::numeric::rational::{convergents, sum};
use crate::numeric::tableau::Tableau;

/// Rounding moves a gain by about half a unit, so the first try leaves this much room.
const FIRST_MARGIN: f64 = 1.2;
const LARGEST_WEIGHT: f64 = 1e13;
/// The largest weight that doubles can be trusted to reveal exactly, and how far one may be from a whole number.
const LARGEST_EXACT: f64 = 1e6;
const NEARLY_WHOLE: f64 = 1e-7;
/// Far more than the error of a rough payoff, plus that of summing 2,000 products.
const ERROR: f64 = 1e-12;

/// The vector for weights on labels, of which `first` is the player's first.
fn written(weights: impl ExactSizeIterator<Item = (usize, impl Display)>, first: usize) -> Vector {
    let mut text = String::with_capacity(8 * weights.len());
    for (label, weight) in weights {
        // Writing to a string cannot fail.
        let _ = write!(text, "{}:{weight} ", label - first + 1);
    }
    Vector(text.trim_end().into())
}

pub fn in_lowest_terms(weights: &Weights, first: usize) -> Vector {
    let shrink =
        |common: BigInt, (_, weight): &(_, BigInt)| if common.is_one() { common } else { gcd(&common, weight) };
    let common = weights.iter().fold(BigInt::ZERO, shrink);
    written(weights.iter().map(|(label, weight)| (*label, weight / &common)), first)
}

/// The coefficients of the regrets in the row's equation, which show that its variable cannot `go` that way.
pub fn exact_shift(tableau: &Tableau, side: &Side, row: usize, go: Ordering) -> Vector {
    let terms = tableau.columns().map(|(column, label)| (label, tableau.entry(row, column)));
    let terms = terms.chain([(tableau.basic()[row], -tableau.denominator())]);
    let regrets = terms.filter(|(label, weight)| side.replies.contains(label) && !weight.is_zero());
    let mut weights: Weights = regrets.map(|(label, weight)| (label, weight * -(go as i8))).collect();
    weights.sort();
    in_lowest_terms(&weights, side.replies.start)
}

/// As [`exact_shift`], from doubles: rounds the coefficients to short integers, and confirms that they make a shift.
pub fn rough_shift(rough: &FloatTableau, side: &Side, marks: &[Sign], row: usize, go: Ordering) -> Option<Vector> {
    let mut weights = Vec::with_capacity(side.replies.len());
    let terms = rough.columns().map(|(column, label)| (label, rough.estimate(row, column)));
    weights.extend(terms.chain([(rough.basic()[row], -1.0)]).filter(|(label, _)| side.replies.contains(label)));
    weights.sort_unstable_by_key(|&(label, _)| label);
    let largest = weights.iter().fold(0.0, |largest, (_, weight)| weight.abs().max(largest));

    let mut whole = Vec::with_capacity(weights.len());
    let mut holds_at = |scale: f64| {
        whole.clear();
        whole.extend(weights.iter().map(|&(label, weight)| (label, nearest(weight * scale))));
        let excess: i64 = whole.iter().map(|(_, weight)| weight).sum();
        whole.iter_mut().max_by_key(|(_, weight)| weight.abs()).into_iter().for_each(|(_, weight)| *weight -= excess);
        whole.retain(|&(_, weight)| weight != 0);
        is_shift(&whole, side, marks)
    };
    let holds = if go.is_lt() {
        let scales = std::iter::successors(Some(FIRST_MARGIN / rough.estimate(row, 0)), |scale| Some(scale * 3.0));
        scales.take(8).take_while(|scale| scale * largest < LARGEST_WEIGHT).any(holds_at)
    } else {
        // That a variable stays at zero rests on gains of exactly zero, which only the true proportions give.
        let unit = largest.max(NEARLY_WHOLE);
        holds_at(-common_denominator(weights.iter().map(|(_, weight)| weight / unit))? / unit)
    };
    let common = whole.iter().fold(0, |common, (_, weight)| if common == 1 { 1 } else { weight.gcd(&common) });
    holds.then(|| written(whole.into_iter().map(|(label, weight)| (label, weight / common)), side.replies.start))
}

fn nearest(number: f64) -> i64 {
    (number + 0.5_f64.copysign(number)) as i64
}

/// A small factor that makes all the numbers nearly whole, by continued fractions.
fn common_denominator(mut numbers: impl Iterator<Item = f64>) -> Option<f64> {
    numbers.try_fold(1.0, |common, number| {
        let number = (number * common).abs();
        // Most are whole by now.
        if (number - nearest(number) as f64).abs() < NEARLY_WHOLE {
            return Some(common);
        }
        let mut short = convergents(number).take_while(|(_, denom)| common * denom <= LARGEST_EXACT);
        short.find(|(numer, denom)| (number * denom - numer).abs() < NEARLY_WHOLE).map(|(_, denom)| common * denom)
    })
}

/// Whether the checker will accept the weights. A gain that doubles leave in doubt is worked out exactly.
fn is_shift(weights: &[(usize, i64)], side: &Side, marks: &[Sign]) -> bool {
    let doubt = ERROR * weights.iter().map(|(_, weight)| weight.abs() as f64).sum::<f64>();
    let gain = |own: usize| {
        let rough: f64 = weights.iter().map(|&(reply, weight)| weight as f64 * side.rough(reply, own)).sum();
        if rough.abs() > doubt {
            return rough.total_cmp(&0.0);
        }
        let terms = weights.iter().map(|&(reply, weight)| &*side.payoff(reply, own) * &weight.into());
        sum(terms).cmp(&Number::ZERO)
    };
    if weights.iter().any(|&(reply, weight)| weight < 0 && marks[reply] != Sign::Zero) {
        return false;
    }
    let (mut surely, mut everywhere) = (weights.iter().any(|&(reply, _)| marks[reply] == Sign::Positive), true);
    for own in side.own.clone().filter(|&own| marks[own] != Sign::Zero) {
        match gain(own) {
            Ordering::Less => return false,
            Ordering::Equal => everywhere = false,
            Ordering::Greater => surely |= marks[own] == Sign::Positive,
        }
    }
    surely || everywhere
}
