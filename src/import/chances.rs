//! The probabilities of a chance node, and the simple fractions that rounded decimals stand for.

use std::collections::HashMap;

use num_bigint::BigInt;
use num_traits::Pow;

use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::number::Number;
use crate::numeric::rational::simplest_between;

/// A decimal of this many significant digits was written by a program, not chosen by a person.
const MACHINE_DIGITS: i64 = 12;

pub struct Chances<'a> {
    may_round: bool,
    any_rounded: bool,
    by_spelling: HashMap<Vec<&'a str>, Vec<Number>>,
    budget: Budget,
}

impl<'a> Chances<'a> {
    pub fn new(may_round: bool) -> Self {
        Self { may_round, any_rounded: false, by_spelling: HashMap::new(), budget: Budget::default() }
    }

    pub fn any_rounded(&self) -> bool {
        self.any_rounded
    }

    /// The distribution that these words spell.
    pub fn read(&mut self, words: &[&'a str]) -> Result<Vec<Number>> {
        if let Some(known) = self.by_spelling.get(words) {
            return Ok(known.clone());
        }
        let written = words.iter().map(|word| word.parse()).collect::<Result<Vec<Number>>>()?;
        if let Some(chance) = written.iter().position(Number::is_negative) {
            return Err(invalid!("the probability {} is negative", words[chance]));
        }
        let chances = self.settle(words, written)?;
        self.by_spelling.insert(words.to_vec(), chances.clone());
        Ok(chances)
    }

    fn settle(&mut self, words: &[&str], written: Vec<Number>) -> Result<Vec<Number>> {
        let sum = self.budget.sum(&written)?;
        let precisions: Vec<_> = words.iter().map(|word| Precision::of(word)).collect();
        if sum == Number::ONE {
            // 0.3333333333333333 and 0.6666666666666667 sum to 1 only by luck.
            let by_machine = precisions.iter().flatten().any(|precision| precision.needed_digits >= MACHINE_DIGITS);
            let simple = if self.may_round && by_machine { self.unround(&written, &precisions)? } else { None };
            let is_simple = |chance: &Number| chance.as_small().is_some_and(|(_, denom)| denom <= 10_000);
            let Some(simple) = simple.filter(|simple| simple.iter().all(is_simple)) else { return Ok(written) };
            self.any_rounded |= simple != written;
            return Ok(simple);
        }
        let fault = format!("the probabilities sum to {sum}, not 1");
        let Some(simple) = self.unround(&written, &precisions)? else {
            require!(precisions.iter().any(Option::is_some), invalid!("{fault}"));
            return Err(invalid!("{fault}, and --round-chance finds no simple fractions for them that do"));
        };
        require!(
            self.may_round,
            invalid!("{fault}: if they are rounded, --round-chance takes the simple fractions that they come from")
        );
        self.any_rounded = true;
        Ok(simple)
    }

    /// The simplest fractions that round to the decimals, if they sum to 1.
    ///
    /// A writer may drop final zeros, so all decimals are taken to be as precise as the longest:
    /// in places after the point, or else in significant digits.
    fn unround(&mut self, written: &[Number], precisions: &[Option<Precision>]) -> Result<Option<Vec<Number>>> {
        let most = |measure: fn(&Precision) -> i64| precisions.iter().flatten().map(measure).max().unwrap_or(0);
        let (places, digits) = (most(|precision| precision.places), most(|precision| precision.digits));
        for by_digits in [false, true] {
            let mut simple = Vec::with_capacity(written.len());
            for (chance, precision) in written.iter().zip(precisions) {
                simple.push(match precision {
                    Some(own) if by_digits => self.simplest_near(chance, own.places + digits - own.digits)?,
                    Some(_) => self.simplest_near(chance, places)?,
                    None => chance.clone(),
                });
            }
            if self.budget.sum(&simple)? == Number::ONE {
                return Ok(Some(simple));
            }
        }
        Ok(None)
    }

    /// The fraction of least denominator that, once made a double, may round to `decimal` at so many places.
    fn simplest_near(&mut self, decimal: &Number, places: i64) -> Result<Number> {
        let places = places.max(0).unsigned_abs();
        // Euclid's steps below are few, as the interval is at least as wide as a double's error.
        self.budget.spend_on(decimal.words() + places / 19, 16 * (decimal.words() + places / 19))?;
        let half_unit = self.budget.reduce(1.into(), &(Pow::pow(BigInt::from(10), places) * 2))?;
        let slack = &half_unit + &(decimal * &self.budget.reduce(1.into(), &(1_i64 << 52).into())?);
        Ok(simplest_between((decimal - &slack).max(Number::ZERO), decimal + &slack))
    }
}

/// How finely a decimal is written.
#[derive(Debug, Clone, Copy)]
struct Precision {
    places: i64,
    digits: i64,
    /// The significant digits without final zeros.
    needed_digits: i64,
}

impl Precision {
    /// `None` for a fraction or an integer, which is exact. The word is a number.
    fn of(word: &str) -> Option<Self> {
        let (mantissa, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
        let after_point = mantissa.split_once('.').map_or(0, |(_, after)| after.len());
        let places = after_point as i64 - exponent.replace('−', "-").parse::<i64>().ok()?;
        let significant = mantissa.trim_start_matches(|letter| !matches!(letter, '1'..='9'));
        let count = |digits: &str| digits.bytes().filter(u8::is_ascii_digit).count() as i64;
        let (digits, needed_digits) = (count(significant), count(significant.trim_end_matches(['0', '.'])));
        (places > 0).then_some(Self { places, digits, needed_digits })
    }
}
