//! The best of a function's peaks. Narrow bounds tell most apart, and exact values the rest.

use std::cmp::Ordering;

use crate::formula::{BITS, enclosed, reduced_at, simplified, value_at};
use crate::kernel::budget::Budget;
use crate::kernel::error::{Error, Result};
use crate::kernel::number::Number;
use crate::kernel::parameter::{Locus, Peak, Point, Quotient, Root, Span, peaks, roots_between};
use crate::kernel::proof::parametric::{Aim, Extreme, Optimum};
use crate::kernel::proof::states::Extended;
use crate::numeric::formulas::solve;
use crate::numeric::rational::simplest_between;
use crate::request::search::Watch;

/// The bits to which values are compared in turn, before they are taken for a tie.
const PRECISIONS: [u64; 2] = [BITS + 40, 6 * BITS];
/// Up to this degree of its place, an optimum gets its polynomial. To settle a tie, it gets one up to the second.
const MOST_DEGREES: [usize; 2] = [6, 60];

pub fn find(function: &[(Span, Extended)], aim: Aim, watch: &Watch) -> Result<Optimum> {
    let (side, budget) = (aim.side(), &mut Budget::for_formulas());
    let unbounded = |peak: Peak| ([Extended::MinusInf, Extended::Inf], Peak { at: simplified(&peak.at), ..peak });
    let (mut all, mut is_tied) = (Vec::from_iter(peaks(function, side, budget)?.into_iter().map(unbounded)), true);
    for bits in PRECISIONS {
        if !std::mem::take(&mut is_tied) {
            break;
        }
        for (ends, peak) in &mut all {
            watch.unless_stopped()?;
            *ends = bounds(peak, bits);
        }
        let (worse, better) = (side as usize, side.other() as usize);
        let sure = all.iter().map(|(ends, _)| ends[worse].clone()).max_by(|a, b| side.orient(a.cmp(b)));
        all.retain(|(ends, _)| sure.as_ref().is_none_or(|sure| side.orient(ends[better].cmp(sure)).is_ge()));
        for (_, peak) in &all[1..] {
            let (first, is_here) = (&all[0].1, peak.at.compare(&all[0].1.at, budget)?.is_eq());
            is_tied |= !(is_here && Locus::at(peak.at.clone()).run("", || Ok(peak.value == first.value))?);
        }
    }
    let mut best: Option<(Extreme, Peak)> = None;
    for (ends, peak) in all {
        let value = extreme(&peak, ends, MOST_DEGREES[usize::from(is_tied)], watch)?;
        let order = match (&value, &best) {
            (_, None) => Ordering::Greater,
            (Extreme::Exactly(ours), Some((Extreme::Exactly(theirs), _))) => side.orient(ours.compare(theirs, budget)?),
            _ if !is_tied => Ordering::Equal,
            _ => {
                return Err(Error::Limit(
                    "two peaks are too near in value, and of too high a degree, to tell apart".into(),
                ));
            }
        };
        if order.is_gt() || (order.is_eq() && peak.is_attained && best.as_ref().is_some_and(|it| !it.1.is_attained)) {
            best = Some((value, peak));
        }
    }
    let (value, peak) = best.expect("every piece has a peak");
    Ok(Optimum { aim, at: peak.at, attained: peak.is_attained, value })
}

/// Equal if the value is known, and else strictly on both sides of it.
fn bounds(peak: &Peak, bits: u64) -> [Extended; 2] {
    match (&peak.at, peak.value.finite().and_then(Number::as_formula)) {
        (Point::Root(_), Some(formula)) => enclosed(formula, &peak.at, bits).map(Extended::Finite),
        (Point::Rational(at), _) => [(); 2].map(|()| peak.value.map(|value| value_at(value, at).unwrap_or_default())),
        _ => [peak.value.clone(), peak.value.clone()],
    }
}

fn extreme(peak: &Peak, ends: [Extended; 2], most_degree: usize, watch: &Watch) -> Result<Extreme> {
    let (low, high, root, value) = match (ends, &peak.at, &peak.value) {
        ([Extended::Finite(low), Extended::Finite(high)], Point::Root(root), Extended::Finite(value))
            if low != high =>
        {
            (low, high, root, value)
        }
        ([Extended::Finite(value), _], ..) => return Ok(Extreme::Exactly(Point::Rational(value))),
        ([Extended::Inf, _], ..) => return Ok(Extreme::Exactly(Point::Inf)),
        _ => return Ok(Extreme::Exactly(Point::MinusInf)),
    };
    let simplest = simplest_between(low.clone(), high.clone());
    if Locus::at(peak.at.clone()).run("", || Ok(*value == simplest))? {
        return Ok(Extreme::Exactly(Point::Rational(simplest)));
    }
    if root.polynomial.degree() <= most_degree {
        let polynomial = annihilator(&value.quotient(), root, watch)?.quotient().numer.clone();
        let ends = [&low, &high].map(|end| Point::Rational(end.clone()));
        if let [only] = &roots_between(&polynomial, ends.each_ref(), 2, &mut Budget::for_formulas())?[..] {
            return Ok(Extreme::Exactly(simplified(only)));
        }
    }
    Ok(Extreme::Between([low, high]))
}

/// A polynomial of which the formula's value at the root is a root. Modulo the root's own, of degree n, any n + 1
/// products of powers of the numerator and the denominator are dependent.
fn annihilator(Quotient { numer, denom }: &Quotient, root: &Root, watch: &Watch) -> Result<Number> {
    let (degree, parts) = (root.polynomial.degree(), [numer, denom].map(|part| Number::from(part.clone())));
    let times = |left: &Number, right: &Number| reduced_at(&(left * right).quotient(), root);
    let powers = parts.map(|part| {
        std::iter::successors(Some(Number::ONE), |power| Some(times(power, &part))).take(degree + 1).collect::<Vec<_>>()
    });
    let mut equations = vec![vec![Number::ZERO; degree + 2]; degree];
    for (unknown, product) in powers[0].iter().zip(powers[1].iter().rev()).map(|(a, b)| times(a, b)).enumerate() {
        let Quotient { numer, denom } = &*product.quotient();
        for (equation, term) in equations.iter_mut().zip(numer.coefficients()) {
            equation[unknown] = Number::fraction(term.clone(), denom.leading().clone()).unwrap_or_default();
        }
    }
    let coefficients = solve(&equations, |_| Number::ONE, watch)?.values;
    Ok(coefficients.iter().rev().fold(Number::ZERO, |sum, term| &(&sum * &Number::parameter()) + term))
}
