//! A polynomial scaled so that its largest coefficient is about 1, in doubles and in fixed point.

use num_bigint::BigInt;

use crate::kernel::algebra::Polynomial;
use crate::kernel::budget::{Budget, Scaled};
use crate::kernel::error::Result;
use crate::kernel::number::Number;
use crate::numeric::rational::dyadic;
use crate::numeric::{Field, Fixed, Real};

pub struct Equation {
    /// The unknowns of each term, and its coefficient in units of `2^-bits`.
    terms: Vec<(Vec<usize>, BigInt)>,
    pub bits: u64,
    /// The common denominator of the polynomial's own coefficients.
    denom: BigInt,
}

impl Equation {
    pub fn of(polynomial: &Polynomial, budget: &mut Budget) -> Result<Self> {
        let Scaled { numers, denom } = budget.scale(polynomial.terms().map(|(_, coefficient)| coefficient))?;
        let bits = numers.iter().map(BigInt::bits).max().unwrap_or(0);
        Ok(Self { terms: polynomial.terms().map(|(factors, _)| factors.to_vec()).zip(numers).collect(), bits, denom })
    }

    /// The bits of the polynomial's longest numerator or denominator.
    pub fn size(&self) -> u64 {
        self.bits.max(self.denom.bits())
    }

    /// What `units / 2^places` times this equation is, as a multiple of the polynomial.
    pub fn multiple(&self, units: BigInt, places: u64) -> Number {
        dyadic(units * &self.denom, places + self.bits)
    }

    pub fn value(&self, real: &Fixed, point: &[BigInt]) -> BigInt {
        let term = |(factors, coefficient): &(Vec<usize>, BigInt)| {
            let start = (coefficient << real.places) >> self.bits;
            factors.iter().fold(start, |product, &unknown| real.multiply(&product, &point[unknown]))
        };
        self.terms.iter().map(term).sum()
    }

    pub fn gradient(&self, real: &Fixed, point: &[BigInt]) -> Vec<BigInt> {
        let mut gradient = vec![BigInt::default(); point.len()];
        for (factors, coefficient) in &self.terms {
            let mut before = (coefficient << real.places) >> self.bits;
            for (place, &unknown) in factors.iter().enumerate() {
                let after = factors[place + 1..].iter();
                gradient[unknown] +=
                    after.fold(before.clone(), |product, &other| real.multiply(&product, &point[other]));
                before = real.multiply(&before, &point[unknown]);
            }
        }
        gradient
    }

    /// The gradient in doubles, with each coefficient passed through `coefficient` first.
    pub fn rough_gradient(&self, point: &[f64], coefficient: fn(f64) -> f64) -> Vec<f64> {
        let mut gradient = vec![0.0; point.len()];
        for (factors, exact) in &self.terms {
            let rough = coefficient(Fixed { places: self.bits }.to_f64(exact));
            for &unknown in factors {
                let others = factors.iter().filter(|&&other| other != unknown);
                gradient[unknown] += others.fold(rough, |product, &other| product * point[other]);
            }
        }
        gradient
    }
}
