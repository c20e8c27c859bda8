//! The places at which a function that is given piece by piece could be greatest, or least.

use std::cmp::Ordering;

use super::formula::Quotient;
use super::point::Point;
use super::span::Span;
use super::univariate::Univariate;
use crate::kernel::budget::Budget;
use crate::kernel::error::Result;
use crate::kernel::number::Number;
use crate::kernel::proof::states::{Extended, Side};

/// The better end of a stretch on which the function only rises or only falls, or a place where it is flat.
#[derive(Debug, Clone)]
pub struct Peak {
    pub at: Point,
    /// If not, the value is only approached.
    pub is_attained: bool,
    /// A formula stands for its value at that point.
    pub value: Extended,
}

/// In rising order. `Side::Lower` seeks the greatest value, which is the strongest lower bound. No formula has a pole
/// in its span.
pub fn peaks(pieces: &[(Span, Extended)], side: Side, budget: &mut Budget) -> Result<Vec<Peak>> {
    let mut peaks = Vec::new();
    for (span, value) in pieces {
        let formula = value.finite().and_then(Number::as_formula);
        let Some(formula @ Quotient { numer, denom }) = formula else {
            peaks.push(flat(span, value, budget)?);
            continue;
        };
        budget.spend_on_fraction(4 * formula.words(), 4 * formula.words())?;
        let rise = &(&numer.derivative() * denom) + &-&(numer * &denom.derivative());
        let slope = Number::from(Quotient::new(&rise, &(denom * denom)));
        for (stretch, slope) in span.walk("", budget, || Ok(side.orient(slope.sign())))? {
            if slope.is_eq() || stretch.is_point(budget)? {
                peaks.push(flat(&stretch, value, budget)?);
                continue;
            }
            let mut at = if slope.is_gt() { stretch.to } else { stretch.from };
            let value = match (at.is_finite(), numer.degree().cmp(&denom.degree())) {
                (true, _) if at.sign_of(denom, budget)?.is_ne() => value.clone(),
                (false, Ordering::Less) => Extended::Finite(Number::ZERO),
                (false, Ordering::Equal) => Extended::Finite(budget.reduce(numer.leading().clone(), denom.leading())?),
                _ => Extended::infinite(side),
            };
            peaks.push(Peak { at, is_attained: stretch.closed[usize::from(slope.is_gt())], value });
        }
    }
    Ok(peaks)
}

/// Where a flat span has no least point, one inside it stands for it.
fn flat(span: &Span, value: &Extended, budget: &mut Budget) -> Result<Peak> {
    let has_start = span.closed[0] || !span.from.is_finite();
    let at = if has_start { span.from.clone() } else { Point::Rational(span.inner(budget)?) };
    Ok(Peak { at, is_attained: true, value: value.clone() })
}

impl From<Univariate> for Number {
    fn from(numer: Univariate) -> Self {
        Quotient { numer, denom: Univariate::constant(1) }.into()
    }
}
