//! The probabilities of a chance node in a format whose decimals are exact, and the fractions that they may stand for.

pub mod decimal;
pub mod rounding;

use std::collections::HashMap;

use super::imported::Imported;
use crate::kernel::budget::Budget;
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::message::{Message, say};
use crate::kernel::number::Number;
use crate::numeric::rational::simplest_between;
use crate::request::hints::ROUND_CHANCE;
use decimal::{Decimal, Written};
use rounding::{FEWEST_DIGITS, Rounding, first_change, unit};

pub struct Chances<'a> {
    may_round: bool,
    any_rounded: bool,
    /// About the first decimal that looks rounded, but was not to be mended.
    note: Option<Message>,
    by_spelling: HashMap<Vec<&'a str>, Vec<Number>>,
    budget: Budget,
}

impl<'a> Chances<'a> {
    pub fn new(may_round: bool) -> Self {
        Self { may_round, any_rounded: false, note: None, by_spelling: HashMap::new(), budget: Budget::default() }
    }

    pub fn any_rounded(&self) -> bool {
        self.any_rounded
    }

    /// The game, with what its user should know of how the numbers were taken.
    pub fn noted(self, game: Imported) -> Imported {
        self.note.into_iter().fold(game, Imported::noting)
    }

    /// The distribution that these words spell.
    pub fn read(&mut self, words: &[&'a str]) -> Result<Vec<Number>> {
        if let Some(known) = self.by_spelling.get(words) {
            return Ok(known.clone());
        }
        let chances = self.settle(&probabilities(words)?)?;
        self.by_spelling.insert(words.to_vec(), chances.clone());
        Ok(chances)
    }

    /// The reward of a Markov model that this word spells.
    pub fn reward(&mut self, word: &'a str) -> Result<Number> {
        let written = [Written::read(word)?];
        let may_be_rounded = word.contains(['.', 'e', 'E']) && written[0].needed_digits() >= FEWEST_DIGITS;
        let source = may_be_rounded.then(|| rounding_of(&written).source(&written[0])).flatten();
        Ok(self.on_request("reward", &written, source.map(|source| vec![source])).remove(0))
    }

    fn settle(&mut self, written: &[Written<'_>]) -> Result<Vec<Number>> {
        let sum = self.budget.sum(written.iter().map(|chance| &chance.value))?;
        if sum == Number::ONE {
            // 0.3333333333333333 and 0.6666666666666667 sum to 1 only by luck.
            let by_machine = written.iter().any(|chance| chance.needed_digits() >= FEWEST_DIGITS);
            let sources = if by_machine { rounding_of(written).distribution(written, &mut self.budget)? } else { None };
            return Ok(self.on_request("chance", written, sources));
        }
        let sources = rounding_of(written).distribution(written, &mut self.budget)?;
        let Some(simple) = sources.map_or_else(|| self.simplest(written), |sources| Ok(Some(sources)))? else {
            let fault = format!("the probabilities sum to {sum}, not 1");
            require!(written.iter().any(|chance| with_places(chance).is_some()), invalid!("{fault}"));
            return Err(
                invalid!("{fault}, and ").and(say![ROUND_CHANCE, " finds no simple fractions for them that do"])
            );
        };
        require!(self.may_round, rounded_sum(&sum));
        self.any_rounded = true;
        Ok(simple)
    }

    /// Numbers that are valid as they stand give way to their sources only on request.
    fn on_request(&mut self, what: &str, written: &[Written<'_>], sources: Option<Vec<Number>>) -> Vec<Number> {
        match sources.and_then(|sources| Some((first_change(written, &sources)?, sources))) {
            Some((_, sources)) if self.may_round => {
                self.any_rounded = true;
                return sources;
            }
            Some(((word, source), _)) if self.note.is_none() => {
                let word = quote(word).replace('"', "");
                self.note = Some(say![
                    format!("the {what} {word} is taken as written, and with "),
                    ROUND_CHANCE,
                    format!(" for {source}")
                ]);
            }
            _ => {}
        }
        values(written)
    }

    /// The simplest fractions that round to the decimals, if they sum to 1. This serves for a few digits too.
    ///
    /// A writer may drop final zeros, so all decimals are taken to be as precise as the longest:
    /// in places after the point, or else in significant digits.
    fn simplest(&mut self, written: &[Written<'_>]) -> Result<Option<Vec<Number>>> {
        let decimals = || written.iter().filter_map(with_places);
        let places = decimals().map(|decimal| decimal.places).max().unwrap_or(0);
        let digits = decimals().map(Decimal::digits).max().unwrap_or(0);
        for by_digits in [false, true] {
            let mut simple = Vec::with_capacity(written.len());
            for chance in written {
                simple.push(match with_places(chance) {
                    Some(own) if by_digits => self.simplest_near(&chance.value, own.places_at(digits))?,
                    Some(_) => self.simplest_near(&chance.value, places)?,
                    None => chance.value.clone(),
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
        // Euclid's steps below are few, as the interval is at least as wide as a double's error.
        let words = decimal.words() + places.unsigned_abs() / 19;
        self.budget.spend_on(words, 16 * words)?;
        let half_unit = self.budget.mul(&5_u32.into(), &unit(places + 1))?;
        let slack = &half_unit + &(decimal * &self.budget.reduce(1.into(), &(1_i64 << 52).into())?);
        Ok(simplest_between((decimal - &slack).max(Number::ZERO), decimal + &slack))
    }
}

/// Numbers of which none is negative.
pub fn probabilities<'a>(words: &[&'a str]) -> Result<Vec<Written<'a>>> {
    let written = words.iter().map(|word| Written::read(word)).collect::<Result<Vec<_>>>()?;
    let negative = written.iter().find(|chance| chance.value.is_negative()).map(|chance| chance.word);
    negative.map_or(Ok(written), |word| Err(invalid!("the probability {word} is negative")))
}

pub fn values(written: &[Written<'_>]) -> Vec<Number> {
    written.iter().map(|number| number.value.clone()).collect()
}

/// The question about probabilities that would sum to 1 if they were mended.
pub fn rounded_sum(sum: &Number) -> Error {
    invalid!("the probabilities sum to {sum}, not 1: if they are rounded, ")
        .and(say![ROUND_CHANCE, " takes the simple fractions that they come from"])
}

/// A writer may drop final zeros, so all decimals are taken to be as precise as the longest.
fn rounding_of(written: &[Written<'_>]) -> Rounding {
    Rounding::to_digits(written.iter().filter_map(|number| number.decimal).map(Decimal::digits).max().unwrap_or(0))
}

fn with_places<'a>(chance: &Written<'a>) -> Option<Decimal<'a>> {
    chance.decimal.filter(|decimal| decimal.places > 0)
}
