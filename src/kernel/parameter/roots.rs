//! Real roots, by Descartes' rule of signs and bisection (Collins and Akritas, 1976).

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

use super::point::{Point, Root, sign_at};
use super::univariate::Univariate;
use crate::kernel::budget::Budget;
use crate::kernel::error::Result;
use crate::kernel::number::{Number, words};

/// Descartes' bound on the roots strictly between two fractions, counted as often as they repeat. It exceeds their
/// number by an even one, so 0 and 1 are exact.
pub fn variations(polynomial: &Univariate, low: &Number, high: &Number, budget: &mut Budget) -> Result<usize> {
    let ends = budget.scale([low, high])?;
    let (start, width) = (&ends.numers[0], &ends.numers[1] - &ends.numers[0]);
    let (mut terms, degree) = (polynomial.coefficients().to_vec(), polynomial.degree() as u64);
    let longest = words(start).max(words(&width)).max(words(&ends.denom));
    budget.spend_on(polynomial.words() + degree * degree * longest, degree * longest / 2 + 2)?;
    // The interval is moved to (0, 1), and that is turned inside out onto the positive numbers.
    terms.reverse();
    stretch(&mut terms, &ends.denom);
    terms.reverse();
    shift(&mut terms, start);
    stretch(&mut terms, &width);
    terms.reverse();
    shift(&mut terms, &BigInt::one());
    let signs: Vec<bool> = terms.iter().filter(|term| !term.is_zero()).map(BigInt::is_negative).collect();
    Ok(signs.windows(2).filter(|pair| pair[0] != pair[1]).count())
}

/// Puts `factor · x` for x.
fn stretch(terms: &mut [BigInt], factor: &BigInt) {
    let mut power = BigInt::one();
    for term in terms.iter_mut().skip(1) {
        power *= factor;
        *term *= &power;
    }
}

/// Puts `x + offset` for x.
fn shift(terms: &mut [BigInt], offset: &BigInt) {
    let mut product = BigInt::ZERO;
    for done in (1..terms.len()).filter(|_| !offset.is_zero()) {
        for power in (done..terms.len()).rev() {
            let (lower, higher) = terms.split_at_mut(power);
            if offset.is_one() {
                lower[power - 1] += &higher[0];
            } else {
                product.clone_from(&higher[0]);
                product *= offset;
                lower[power - 1] += &product;
            }
        }
    }
}

/// A power of two that exceeds every root in size (Fujiwara, 1916).
fn bound(polynomial: &Univariate) -> Number {
    let lead = polynomial.leading().bits().saturating_sub(1);
    let lower = (1..).zip(polynomial.coefficients().iter().rev().skip(1));
    let bits = lower.map(|(depth, term)| term.bits().saturating_sub(lead).div_ceil(depth)).max().unwrap_or(0);
    (BigInt::one() << (bits + 2)).into()
}

/// Short fractions a little outside the two points, or else beyond all roots. Long ends would make each count slow.
fn cover(polynomial: &Univariate, [from, to]: [&Point; 2]) -> [Number; 2] {
    let end = |point: &Point, is_upper| match point {
        Point::MinusInf => -&bound(polynomial),
        Point::Inf => bound(polynomial),
        Point::Rational(number) => number.clone(),
        Point::Root(root) => if is_upper { &root.high } else { &root.low }.clone(),
    };
    let (low, high) = (end(from, false), end(to, true));
    let Some(steps) = (&high - &low).reciprocal().filter(Number::is_positive) else { return [low, high] };
    let grid = Number::from(BigInt::one() << (steps.ceil().parts().0.bits() + 3));
    let step = grid.reciprocal().unwrap_or(Number::ONE);
    let rounded = |end: Number, whole: fn(&Number) -> Number| &whole(&(&end * &grid)) * &step;
    [rounded(low, Number::floor), rounded(high, Number::ceil)]
}

/// The roots strictly between two points, in rising order: all of them, or the `most` lowest. Zero has none.
pub fn roots_between(
    polynomial: &Univariate,
    ends: [&Point; 2],
    most: usize,
    budget: &mut Budget,
) -> Result<Vec<Point>> {
    let ([low, high], mut found) = (cover(polynomial, ends), Vec::new());
    if polynomial.degree() == 0 || low >= high || variations(polynomial, &low, &high, budget)? == 0 {
        return Ok(found);
    }
    budget.spend_on_fraction(polynomial.words(), polynomial.words())?;
    let polynomial = polynomial.square_free();
    // Open intervals, and between them their common ends as intervals of no width. The lowest is last.
    let mut pending = vec![(low, high)];
    while let Some((low, high)) = pending.pop().filter(|_| found.len() < most) {
        let signs = [sign_at(&polynomial, &low, budget)?, sign_at(&polynomial, &high, budget)?];
        let count =
            if low == high { usize::from(signs[0].is_eq()) } else { variations(&polynomial, &low, &high, budget)? };
        let root = match (count, polynomial.coefficients()) {
            (0, _) => continue,
            _ if low == high => Point::Rational(low),
            (_, [constant, slope]) => Point::Rational(budget.reduce(-constant, slope)?),
            (1, _) if signs.iter().all(|sign| sign.is_ne()) => {
                Point::Root(Root { polynomial: polynomial.clone(), low, high })
            }
            _ => {
                let middle = low.halfway_to(&high);
                pending.extend([(middle.clone(), high), (middle.clone(), middle.clone()), (low, middle)]);
                continue;
            }
        };
        if root.compare(ends[0], budget)?.is_gt() && root.compare(ends[1], budget)?.is_lt() {
            found.push(root);
        }
    }
    Ok(found)
}
