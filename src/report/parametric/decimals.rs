//! Bounds on irrational ends and optima, narrow enough to round correctly.

use crate::answer::{End, Optimum, Piece};
use crate::formula::{BITS, Formula, enclosed, narrowed};
use crate::kernel::budget::Budget;
use crate::kernel::number::Number;
use crate::kernel::parameter::{Point, Quotient, Root};
use crate::report::decimal::round;

/// A number that lies just on a tie is never settled, so the bits are doubled only so often.
const MOST_DOUBLINGS: u32 = 4;

fn settled(digits: usize, bounds: impl Fn(u64) -> Option<[Number; 2]>) -> Option<[Number; 2]> {
    let (bits, mut last) = (BITS + digits as u64 * 10 / 3, None);
    for doublings in 0..MOST_DOUBLINGS {
        let [low, high] = last.insert(bounds(bits << doublings)?);
        if round(low, digits) == round(high, digits) {
            break;
        }
    }
    last
}

/// `None` if the end is infinite.
pub fn end_bounds(end: &End, digits: usize) -> Option<[Number; 2]> {
    let Some(point) = end.point() else { return end.bounds().map(|ends| ends.map(Number::clone)) };
    settled(digits, |bits| match narrowed(point, bits) {
        Point::Rational(number) => Some([number.clone(), number]),
        Point::Root(Root { low, high, .. }) => Some([low, high]),
        _ => None,
    })
}

/// `None` at a pole, or at an infinite point.
pub fn formula_bounds(formula: &Quotient, point: &Point, digits: usize) -> Option<[Number; 2]> {
    let is_defined =
        point.is_finite() && point.clone().sign_of(&formula.denom, &mut Budget::for_formulas()).ok()?.is_ne();
    settled(digits, |bits| is_defined.then(|| enclosed(formula, point, bits)))
}

/// The function of which an optimum is claimed.
pub fn objective(piece: &Piece) -> Option<&Formula> {
    piece.answer.chance_of.as_ref().or(piece.answer.value.as_ref())
}

/// Where a proof gives only bounds on the optimum, the formula of the piece that attains it gives narrower ones.
pub fn optimum_bounds(optimum: &Optimum, pieces: &[Piece], digits: usize) -> Option<[Number; 2]> {
    let given = end_bounds(&optimum.value, digits)?;
    let Some(at) = optimum.at.point().filter(|_| optimum.value.point().is_none()) else { return Some(given) };
    let within = |piece: &Piece| {
        let (span, budget) = (piece.interval.span(), &mut Budget::for_formulas());
        let orders = [span.from.compare(at, budget).ok()?, at.compare(&span.to, budget).ok()?];
        let is_here = |end: usize| orders[end].is_lt() || (orders[end].is_eq() && span.closed[end] == optimum.attained);
        let is_beside = !optimum.attained && orders.iter().all(|order| order.is_le());
        let function = objective(piece).filter(|_| is_beside || (is_here(0) && is_here(1)))?;
        let [low, high] = formula_bounds(&function.number.quotient(), at, digits)?;
        (given[0] <= high && low <= given[1]).then_some([low, high])
    };
    Some(pieces.iter().find_map(within).unwrap_or(given))
}
