//! Polynomials in one unknown, modulo one of them. Two with the same remainder agree at each of its roots.
//!
//! A polynomial is the list of its coefficients, with the constant term first.

use super::Polynomial;
use crate::kernel::budget::Budget;
use crate::kernel::error::Result;
use crate::kernel::number::Number;

/// What a product and a sum of two coefficients cost, however short they are.
const COST_OF_STEP: u64 = 100;

#[derive(Debug)]
pub struct Residues {
    /// The remainder of `t^d`, where `d` is the degree of the modulus and the length of this list.
    top: Vec<Number>,
}

impl Residues {
    /// `None` unless the modulus has two coefficients or more, and the last is not zero.
    pub fn modulo(modulus: &[Number], budget: &mut Budget) -> Result<Option<Self>> {
        let Some((leading, lower)) = modulus.split_last() else { return Ok(None) };
        let Some(factor) = (-leading).reciprocal().filter(|_| !lower.is_empty()) else { return Ok(None) };
        let top = lower.iter().map(|coefficient| budget.mul(coefficient, &factor));
        Ok(Some(Self { top: top.collect::<Result<_>>()? }))
    }

    /// The remainder of the product, with as many coefficients as the degree of the modulus.
    pub fn multiply(&self, left: &[Number], right: &[Number], budget: &mut Budget) -> Result<Vec<Number>> {
        let degree = self.top.len();
        let length = (left.len() + right.len()).max(degree);
        budget.spend(COST_OF_STEP * length as u64)?;
        let mut product = vec![Number::ZERO; length];
        for (power, factor) in left.iter().enumerate() {
            add_multiple(&mut product[power..], factor, right, budget)?;
        }
        for power in (degree..length).rev() {
            let factor = product[power].clone();
            add_multiple(&mut product[power - degree..], &factor, &self.top, budget)?;
        }
        product.truncate(degree);
        Ok(product)
    }

    /// The remainder of `polynomial`, with `unknowns[k]` in the place of unknown `k`.
    pub fn substitute(
        &self,
        polynomial: &Polynomial,
        unknowns: &[Vec<Number>],
        budget: &mut Budget,
    ) -> Result<Vec<Number>> {
        budget.spend(COST_OF_STEP * self.top.len() as u64)?;
        let mut sum = vec![Number::ZERO; self.top.len()];
        for (factors, coefficient) in polynomial.terms() {
            let mut product = vec![Number::ONE];
            for &unknown in factors {
                product = self.multiply(&product, &unknowns[unknown], budget)?;
            }
            add_multiple(&mut sum, coefficient, &product, budget)?;
        }
        Ok(sum)
    }
}

/// `sum` is at least as long as `terms`.
fn add_multiple(sum: &mut [Number], factor: &Number, terms: &[Number], budget: &mut Budget) -> Result<()> {
    if factor.is_zero() {
        return Ok(());
    }
    for (total, term) in sum.iter_mut().zip(terms) {
        budget.spend(COST_OF_STEP)?;
        let product = budget.mul(factor, term)?;
        *total = budget.add(total, &product)?;
    }
    Ok(())
}
