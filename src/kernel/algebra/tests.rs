//! Polynomials against their values in num-rational. Solvers and checks both rely on them.

use fastrand::Rng;
use num_rational::BigRational;
use num_traits::Zero;

use super::{Polynomial, Precision, Residues};
use crate::kernel::budget::Budget;
use crate::kernel::number::Number;

const UNKNOWNS: usize = 3;

pub fn fraction(random: &mut Rng) -> Number {
    Number::fraction(random.i8(-6..7), random.u8(1..5)).unwrap()
}

pub fn value_at(polynomial: &Polynomial, point: &[BigRational]) -> BigRational {
    let term = |(factors, coefficient): (&[usize], &Number)| {
        factors.iter().fold(coefficient.to_rational(), |product, &unknown| product * &point[unknown])
    };
    polynomial.terms().map(term).sum()
}

fn fractions(count: usize, random: &mut Rng) -> Vec<Number> {
    (0..count).map(|_| fraction(random)).collect()
}

fn rationals(numbers: &[Number]) -> Vec<BigRational> {
    numbers.iter().map(Number::to_rational).collect()
}

/// The constant term comes first.
fn value_in_one(coefficients: &[Number], at: &BigRational) -> BigRational {
    (0..).zip(coefficients).map(|(power, coefficient)| coefficient.to_rational() * at.pow(power)).sum()
}

/// A random expression of degree at most `2^depth`, expanded, and its value at the point worked out unexpanded.
fn expression(depth: u32, point: &[BigRational], random: &mut Rng) -> (Polynomial, BigRational) {
    if depth == 0 {
        let (unknown, constant) = (random.usize(..=UNKNOWNS), fraction(random));
        return match point.get(unknown) {
            Some(value) => (Polynomial::unknown(unknown), value.clone()),
            None => (constant.clone().into(), constant.to_rational()),
        };
    }
    let [(mut sum, a), (left, b), (right, c), (less, d)] = [0; 4].map(|_| expression(depth - 1, point, random));
    sum.add_product(&left, &right, &mut Budget::default()).unwrap();
    sum.subtract(&less, &mut Budget::default()).unwrap();
    (sum, a + b * c - d)
}

/// A seeded polynomial of degree at most 4, a point, and the value there.
fn samples() -> impl Iterator<Item = (Polynomial, Vec<BigRational>, BigRational, Rng)> {
    (0..100).map(|seed| {
        let mut random = Rng::with_seed(seed);
        let point = rationals(&fractions(UNKNOWNS, &mut random));
        let (polynomial, value) = expression(2, &point, &mut random);
        (polynomial, point, value, random)
    })
}

#[test]
fn expanding_keeps_the_value_and_gives_one_normal_form() {
    for (polynomial, point, value, mut random) in samples() {
        assert_eq!(value_at(&polynomial, &point), value);
        let (other, mut commutator) = (expression(1, &point, &mut random).0, Polynomial::default());
        let (mut reversed, budget) = (Polynomial::default(), &mut Budget::default());
        commutator.add_product(&polynomial, &other, budget).unwrap();
        reversed.add_product(&other, &polynomial, budget).unwrap();
        commutator.subtract(&reversed, budget).unwrap();
        assert!(commutator.is_zero(), "{commutator:?}");
    }
}

/// The five-point stencil is exact up to degree 4.
#[test]
fn the_gradient_is_the_finite_difference() {
    let whole = |integer: i32| BigRational::from_integer(integer.into());
    for (polynomial, point, ..) in samples() {
        let gradient = polynomial.gradient(UNKNOWNS, &mut Budget::default()).unwrap();
        assert_eq!(gradient.len(), UNKNOWNS);
        for (unknown, derivative) in gradient.iter().enumerate() {
            let term = |(step, weight)| {
                let mut moved = point.clone();
                moved[unknown] += whole(step);
                value_at(&polynomial, &moved) * whole(weight) / whole(12)
            };
            let slope: BigRational = [(-2, 1), (-1, -8), (1, 8), (2, -1)].into_iter().map(term).sum();
            assert_eq!(value_at(derivative, &point), slope);
        }
    }
}

#[test]
fn bounds_hold_every_value_in_the_box_and_close_in_on_a_point() {
    let budget = &mut Budget::default();
    for (polynomial, _, _, mut random) in samples() {
        for (places, width) in [(3, Number::ONE), (60, Number::ZERO)] {
            let (precision, lows) = (Precision::new(places).unwrap(), fractions(UNKNOWNS, &mut random));
            let side = |low: &Number| precision.outside(&[low.clone(), low + &width], budget).unwrap();
            let (sides, coefficients): (Vec<_>, _) = (lows.iter().map(side).collect(), fractions(4, &mut random));
            let horner = precision.evaluate(&coefficients, &sides[0], budget).unwrap();
            let horner = [horner.low, horner.high].map(|units| BigRational::new(units, precision.one()));
            let range = polynomial.bounds(&sides, precision, budget).unwrap().map(|end| end.to_rational());
            for _ in 0..8 {
                let inside = |low: &Number| low + &(&width * &Number::fraction(random.u8(..=2), 2).unwrap());
                let point = rationals(&lows.iter().map(inside).collect::<Vec<_>>());
                let values = [value_at(&polynomial, &point), value_in_one(&coefficients, &point[0])];
                for ([low, high], value) in [&range, &horner].into_iter().zip(&values) {
                    assert!(low <= value && value <= high, "{value} is not from {low} to {high}");
                    assert!(!width.is_zero() || high - low < BigRational::new(1.into(), 1_000_000_000.into()));
                }
            }
        }
    }
}

/// A remainder has one coefficient for each root of the modulus, so its values at distinct roots determine it.
#[test]
fn a_remainder_agrees_with_the_polynomial_at_each_root_of_the_modulus() {
    let budget = &mut Budget::default();
    for (polynomial, _, _, mut random) in samples() {
        let mut roots = fractions(random.usize(1..5), &mut random);
        roots.sort();
        roots.dedup();
        let times_root = |product: Vec<Number>, root: &Number| {
            let (raised, kept) = ([&[Number::ZERO], &product[..]].concat(), [&product[..], &[Number::ZERO]].concat());
            raised.iter().zip(&kept).map(|(raised, kept)| raised - &(kept * root)).collect()
        };
        let modulus = roots.iter().fold(vec![Number::fraction(-3, 2).unwrap()], times_root);
        let forms: Vec<_> = (0..UNKNOWNS).map(|_| fractions(random.usize(..6), &mut random)).collect();
        let residues = Residues::modulo(&modulus, budget).unwrap().unwrap();
        let remainder = residues.substitute(&polynomial, &forms, budget).unwrap();
        assert_eq!(remainder.len(), roots.len());
        for root in rationals(&roots) {
            assert!(value_in_one(&modulus, &root).is_zero());
            let point: Vec<_> = forms.iter().map(|form| value_in_one(form, &root)).collect();
            assert_eq!(value_in_one(&remainder, &root), value_at(&polynomial, &point));
        }
    }
}
