//! Roots of polynomials: narrowing them, and finding the fraction or the short polynomial that gives one.

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

use super::value::value_at;
use crate::kernel::budget::Budget;
use crate::kernel::number::Number;
use crate::kernel::parameter::{Locus, Point, Quotient, Root, Univariate, roots_between};
use crate::numeric::rational::{dyadic, exponent};

/// Only up to this degree are factors sought. Longer polynomials are not printed.
const MOST_DEGREE: usize = 12;
/// The same for the bits of a coefficient.
const MOST_BITS: u64 = 48;

/// The same point, in an interval that is narrower than 2^-bits.
pub fn narrowed(point: &Point, bits: u64) -> Point {
    let Point::Root(root) = point else { return point.clone() };
    let missing = (exponent(&(&root.high - &root.low)) + bits.cast_signed() + 1).max(0).unsigned_abs();
    root.narrowed(missing, &mut Budget::unlimited()).unwrap_or_else(|_| point.clone())
}

/// The integer that `scale` times a number is nearest to.
fn nearest(number: &Number, scale: &BigInt) -> BigInt {
    (&(number * &scale.clone().into()) + &dyadic(1.into(), 1)).floor().parts().0.into_owned()
}

fn near(point: &Point) -> Number {
    match point {
        Point::Rational(number) => number.clone(),
        Point::Root(root) => root.low.clone(),
        _ => Number::ZERO,
    }
}

/// The same point as a fraction if it is one, and else with the factors that a short polynomial can spare taken out.
pub fn simplified(point: &Point) -> Point {
    let Point::Root(root) = point else { return point.clone() };
    // The denominator of a rational root divides the last coefficient.
    let lead = root.polynomial.leading();
    let narrow = narrowed(point, lead.bits() + 2);
    let Point::Root(Root { low, high, .. }) = &narrow else { return narrow };
    let guess = Number::fraction(nearest(low, lead), lead.clone()).unwrap_or_default();
    if (low..high).contains(&&guess) && root.polynomial.sign_at(&guess).is_eq() {
        return Point::Rational(guess);
    }
    let has_root = |factor: &Univariate| factor.sign_at(&root.low) != factor.sign_at(&root.high);
    let own = small_factors(&root.polynomial).into_iter().map(|(factor, _)| factor).find(has_root);
    let shorter = own.map(|polynomial| Point::Root(Root { polynomial, ..root.clone() }));
    shorter.filter(|it| it.validate(&mut Budget::default()).is_ok()).unwrap_or_else(|| point.clone())
}

/// Primitive factors with their multiplicities. In a short polynomial, each real root that is rational or quadratic
/// gets a factor of its own.
pub fn small_factors(polynomial: &Univariate) -> Vec<(Univariate, usize)> {
    let zeros = polynomial.coefficients().iter().take_while(|it| it.is_zero()).count();
    let mut factors = Vec::from_iter((zeros > 0).then(|| (Univariate::new(vec![0.into(), 1.into()]), zeros)));
    let mut rest = Univariate::new(polynomial.coefficients()[zeros..].into()).primitive();
    if rest.degree() > MOST_DEGREE || rest.bits() > MOST_BITS {
        factors.push((rest, 1));
        return factors;
    }
    let mut distinct = rest.square_free();
    for times in 1..=rest.degree() {
        rest = rest.gcd(&distinct).1;
        let (again, _, once) = rest.gcd(&distinct);
        factors.extend(split(once.primitive()).into_iter().map(|factor| (factor, times)));
        distinct = again;
    }
    factors
}

/// The polynomial has no repeated root. A factor's coefficients, scaled to its last one, are whole.
fn split(mut rest: Univariate) -> Vec<Univariate> {
    let (lead, bits, mut factors) = (rest.leading().clone(), 2 * rest.bits() + 8, Vec::new());
    let roots = roots_between(&rest, [&Point::MinusInf, &Point::Inf], usize::MAX, &mut Budget::default());
    let roots: Vec<Number> = roots.unwrap_or_default().iter().map(|root| near(&narrowed(root, bits))).collect();
    let singles = roots.iter().map(|root| vec![-root]);
    let pairs = (0..roots.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
    for monic in singles.chain(pairs.map(|(a, b)| vec![&roots[a] * &roots[b], -&(&roots[a] + &roots[b])])) {
        let guess = monic.iter().map(|it| nearest(it, &lead)).chain([lead.clone()]).collect();
        let guess = Univariate::new(guess).primitive();
        let (shared, left, _) = rest.gcd(&guess);
        if shared == guess {
            factors.push(guess);
            rest = left;
        }
    }
    factors.extend((rest.degree() > 0).then_some(rest));
    factors
}

/// A formula with the same value at this root, which is a polynomial if that needs at most a square root.
pub fn reduced_at(formula: &Quotient, root: &Root) -> Number {
    let modulus: Vec<Number> = root.polynomial.coefficients().iter().map(|it| it.clone().into()).collect();
    let remainder = |terms: &[BigInt]| {
        let mut rest: Vec<Number> = terms.iter().map(|it| it.clone().into()).collect();
        while let Some(shift) = rest.len().checked_sub(modulus.len()) {
            let times = rest[rest.len() - 1].checked_div(&modulus[modulus.len() - 1]).unwrap_or_default();
            rest[shift..].iter_mut().zip(&modulus).for_each(|(term, it)| *term = &*term - &(&times * it));
            rest.pop();
        }
        rest.iter().rev().fold(Number::ZERO, |sum, term| &(&sum * &Number::parameter()) + term)
    };
    let (mut numer, mut denom) = (formula.numer.clone(), formula.denom.clone());
    if let [_, b, a] = root.polynomial.coefficients()
        && let Some(linear) = remainder(denom.coefficients()).as_formula()
        && let [u, v] = linear.numer.coefficients()
    {
        // The denominator at the other root, which is −b/a less this one.
        let conjugate = Univariate::new(vec![u * a - v * b, -(v * a)]);
        (numer, denom) = (&numer * &conjugate, &denom * &conjugate);
    }
    let [numer, denom] = [numer, denom].map(|part| remainder(part.coefficients()));
    numer.checked_div(&denom).unwrap_or_else(|| formula.clone().into())
}

/// The simplest form of a number that is needed only at one point.
pub fn simplest_at(number: &Number, point: Option<&Point>) -> Number {
    let simpler = match (point, number.as_formula()) {
        (Some(Point::Rational(rational)), _) => value_at(number, rational),
        (Some(point @ Point::Root(root)), Some(formula)) => {
            let (locus, reduced) = (Locus::at(point.clone()), reduced_at(formula, root));
            let same = || Ok([Number::ZERO, Number::ONE, reduced].into_iter().find(|simpler| simpler == number));
            locus.run("", same).ok().flatten()
        }
        _ => None,
    };
    simpler.unwrap_or_else(|| number.clone())
}

/// Two fractions about a formula's value at a point that is no pole of it, less than 2^-bits apart.
pub fn enclosed(formula: &Quotient, point: &Point, bits: u64) -> [Number; 2] {
    let mut places = bits + 32;
    loop {
        let point = narrowed(point, places);
        let (at, reach) = (near(&point), &near(&point).abs().ceil() + &Number::ONE);
        // Each part's value near the point, and the most that its slope could change that.
        let [(numer, up), (denom, down)] = [&formula.numer, &formula.denom].map(|part| {
            let sizes = Univariate::new(part.derivative().coefficients().iter().map(BigInt::abs).collect());
            let value = value_at(&part.clone().into(), &at).unwrap_or_default();
            (value, dyadic(sizes.cleared_at(&reach.parts().0, &BigInt::one()) + 1, places))
        });
        let least = &denom.abs() - &down;
        if let Some(middle) = numer.checked_div(&denom).filter(|_| least.is_positive()) {
            let error = (&up + &(&middle.abs() * &down)).checked_div(&least).unwrap_or_default();
            if exponent(&error) < -(bits as i64) - 4 {
                let units = nearest(&middle, &(BigInt::one() << (bits + 2)));
                return [&units - 1, &units + 1].map(|end| dyadic(end, bits + 2));
            }
        }
        places *= 2;
    }
}
