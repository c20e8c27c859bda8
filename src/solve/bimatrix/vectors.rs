//! The vectors of a proof, from rows of a dictionary.

use std::fmt::{Display, Write};

use num_bigint::BigInt;
use num_traits::{One, Zero};

use super::dictionary::{Dictionary, Rough};
use super::side::Side;
use super::vertex::Weights;
use crate::exact::tableau::Tableau;
use crate::kernel::check::all_equilibria::{Sign, Vector};
use crate::kernel::number::gcd;

/// Rounding moves a gain by about half a unit, so the first try leaves this much room.
const FIRST_MARGIN: f64 = 1.2;
const LARGEST_WEIGHT: f64 = 1e13;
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

/// The coefficients of the regrets in the row's equation, once all its terms are on one side, times `sign`.
pub fn exact_shift(tableau: &Tableau, side: &Side, row: usize, sign: i8) -> Vector {
    let terms = tableau.columns().map(|(column, label)| (label, tableau.entry(row, column)));
    let terms = terms.chain([(tableau.basic()[row], -tableau.denominator())]);
    let regrets = terms.filter(|(label, weight)| side.replies.contains(label) && !weight.is_zero());
    let mut weights: Weights = regrets.map(|(label, weight)| (label, weight * sign)).collect();
    weights.sort();
    in_lowest_terms(&weights, side.replies.start)
}

/// Likewise for a row whose variable cannot fall to zero, rounded to short integers that gain beyond doubt.
pub fn rounded_shift(rough: &Rough, side: &Side, marks: &[Sign], row: usize) -> Option<Vector> {
    let mut weights = Vec::with_capacity(side.replies.len());
    let terms = rough.columns().map(|(column, label)| (label, rough.estimate(row, column)));
    weights.extend(terms.chain([(rough.basic()[row], -1.0)]).filter(|(label, _)| side.replies.contains(label)));
    weights.sort_unstable_by_key(|&(label, _)| label);
    let Some(largest) = (0..weights.len()).max_by(|&a, &b| weights[a].1.abs().total_cmp(&weights[b].1.abs())) else {
        return is_shift(&[], side, marks).then(|| Vector("".into()));
    };

    let mut whole = Vec::with_capacity(weights.len());
    let scales = std::iter::successors(Some(FIRST_MARGIN / rough.estimate(row, 0)), |scale| Some(scale * 3.0));
    for scale in scales.take(8).take_while(|scale| scale * weights[largest].1.abs() < LARGEST_WEIGHT) {
        whole.clear();
        whole
            .extend(weights.iter().map(|&(label, weight)| (label, (weight * scale + 0.5_f64.copysign(weight)) as i64)));
        whole[largest].1 -= whole.iter().map(|(_, weight)| weight).sum::<i64>();
        whole.retain(|&(_, weight)| weight != 0);
        if is_shift(&whole, side, marks) {
            return Some(written(whole.into_iter(), side.replies.start));
        }
    }
    None
}

fn is_shift(weights: &[(usize, i64)], side: &Side, marks: &[Sign]) -> bool {
    let doubt = ERROR * weights.iter().map(|(_, weight)| weight.abs() as f64).sum::<f64>();
    let gain = |own: usize| weights.iter().map(|&(reply, weight)| weight as f64 * side.rough(reply, own)).sum::<f64>();
    weights.iter().all(|&(reply, weight)| weight > 0 || marks[reply] == Sign::Zero)
        && side.own.clone().all(|own| marks[own] == Sign::Zero || gain(own) > doubt)
}
