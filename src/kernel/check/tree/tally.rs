//! A running sum that is reduced only once.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Zero;

use crate::kernel::budget::Budget;
use crate::kernel::error::Result;
use crate::kernel::number::{Number, gcd, words};

/// The weights of a tree's nodes mostly divide one long denominator. A term then costs a short division, and no gcd.
#[derive(Debug, Clone)]
pub struct Tally {
    /// The terms that fit machine words, as long as their sum does.
    small: Number,
    /// The numerator and the denominator of the rest.
    big: Option<Box<(BigInt, BigInt)>>,
}

impl Tally {
    pub const ZERO: Self = Self { small: Number::ZERO, big: None };

    pub fn add(&mut self, mut term: Number, budget: &mut Budget) -> Result<()> {
        if term.as_small().is_some() {
            self.small = &self.small + &term;
            if self.small.as_small().is_some() {
                return Ok(());
            }
            term = std::mem::replace(&mut self.small, Number::ZERO);
        }
        let (term_numer, term_denom) = term.parts();
        let (numer, denom) =
            &mut **self.big.get_or_insert_with(|| Box::new((0.into(), term_denom.clone().into_owned())));
        let longest = term.words().max(words(numer)).max(words(denom));
        budget.spend_on(longest, words(denom).abs_diff(words(&term_denom)).max(2))?;
        let (mut factor, rest) = denom.div_rem(&term_denom);
        if !rest.is_zero() {
            budget.spend_on(longest, term.words())?;
            let shared = gcd(&term_denom, &rest);
            let lacking = &*term_denom / &shared;
            factor = &*denom / shared;
            *numer *= &lacking;
            *denom *= lacking;
        }
        *numer += &*term_numer * factor;
        Ok(())
    }

    pub fn total(self, budget: &mut Budget) -> Result<Number> {
        let Some((numer, denom)) = self.big.map(|parts| *parts) else { return Ok(self.small) };
        let big = budget.reduce(numer, &denom)?;
        budget.add(&big, &self.small)
    }
}
