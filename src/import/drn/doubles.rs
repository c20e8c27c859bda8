//! The numbers of a model in doubles, each of which is what its writer left of the number that was meant.

use std::collections::HashMap;

use super::numbered::on;
use crate::import::chances::decimal::{Decimal, Written};
use crate::import::chances::rounding::{FEWEST_DIGITS, Rounding, first_change, unit};
use crate::import::chances::{Chances, probabilities, rounded_sum, values};
use crate::kernel::budget::Budget;
use crate::kernel::error::{Error, Result, invalid, quote};
use crate::kernel::message::say;
use crate::kernel::number::Number;
use crate::request::hints::ROUND_CHANCE;

/// The significant digits that Storm writes by default. It drops final zeros.
const STORM_DIGITS: i64 = 10;
const IF_EXACT: &str = "If the file's decimals are exact, say so in it with `@value_type: rational`";

/// Whether a number is in doubt depends on all the others, so questions wait for [`Doubles::finish`].
pub struct Doubles<'a> {
    may_round: bool,
    /// The most digits that any number of the file needs. It was written with at least so many.
    longest: i64,
    by_spelling: HashMap<Vec<&'a str>, Vec<Number>>,
    rewards: HashMap<&'a str, Number>,
    budget: Budget,
    /// About the first number that was mended.
    question: Option<Error>,
    /// The file as one with Storm's digits, or with more if it has them.
    fine: Supposition,
    /// The file as one with no more digits than it has.
    coarse: Supposition,
}

/// That the file was rounded in a certain way.
#[derive(Default)]
struct Supposition {
    is_likely: bool,
    /// About the first number that is then not settled.
    doubt: Option<Error>,
}

impl<'a> Doubles<'a> {
    /// `words` are all the file's numbers.
    pub fn new(words: impl Iterator<Item = &'a str>, by_storm: bool, may_round: bool) -> Self {
        let decimals = words.filter(|word| !is_whole(word)).filter_map(Decimal::of);
        let longest = decimals.map(Decimal::needed_digits).max().unwrap_or(0);
        // Other programs write the 15 to 17 digits that a double has. Any other length is a person's choice.
        let is_likely = by_storm || matches!(longest, 0..=STORM_DIGITS | 15..=17);
        let (by_spelling, rewards, budget, coarse) = Default::default();
        let fine = Supposition { is_likely, doubt: None };
        Self { may_round, longest, by_spelling, rewards, budget, question: None, fine, coarse }
    }

    /// Decimals that miss 1 by more than any program's rounding are left to `by_hand`.
    pub fn chances(&mut self, line: usize, words: &[&'a str], by_hand: &mut Chances<'a>) -> Result<Vec<Number>> {
        if let Some(known) = self.by_spelling.get(words) {
            return Ok(known.clone());
        }
        let written = probabilities(words)?;
        let sum = self.budget.sum(written.iter().map(|chance| &chance.value))?;
        let is_far = (&sum - &Number::ONE).abs() >= unit(FEWEST_DIGITS - 1);
        if is_far || written.iter().all(|chance| is_whole(chance.word) || chance.decimal.is_none()) {
            return by_hand.read(words);
        }
        let chances = self.settle(line, &written, Some(sum))?;
        self.by_spelling.insert(words.to_vec(), chances.clone());
        Ok(chances)
    }

    pub fn reward(&mut self, line: usize, word: &'a str) -> Result<Number> {
        if is_whole(word) {
            return word.parse();
        }
        if !self.rewards.contains_key(word) {
            let reward = self.settle(line, &[Written::read(word)?], None)?.remove(0);
            self.rewards.insert(word, reward);
        }
        Ok(self.rewards[word].clone())
    }

    /// The numbers that were meant: a distribution if its `sum` is given, and else one reward.
    fn settle(&mut self, line: usize, written: &[Written<'_>], sum: Option<Number>) -> Result<Vec<Number>> {
        let mut sources = |rounding: Rounding| match sum {
            Some(_) => rounding.distribution(written, &mut self.budget),
            None => Ok(rounding.source(&written[0]).map(|source| vec![source])),
        };
        let change = |sources: &Option<Vec<Number>>| first_change(written, sources.as_ref()?);
        let fine = sources(Rounding::to_digits(self.longest.max(STORM_DIGITS)))?;
        let (mut coarse, mut looks_coarse) = (fine.clone(), false);
        if self.longest < STORM_DIGITS && change(&fine).is_none() {
            let rounding = Rounding::to_digits(self.longest);
            coarse = sources(rounding)?;
            looks_coarse = change(&coarse).is_some();
            // In a longer list, luck has too many tries.
            if coarse.is_none() && written.len() <= 2 {
                looks_coarse = change(&sources(rounding.credulous())?).is_some() || is_cut_off(&written[0]);
            }
        }
        self.fine.is_likely |= change(&fine).is_some();
        self.coarse.is_likely |= looks_coarse;

        let wrong_sum = sum.filter(|sum| *sum != Number::ONE);
        if let Some((word, source)) = change(&coarse) {
            let looks = || {
                invalid!("{} looks rounded: ", quote(word))
                    .and(say![ROUND_CHANCE, format!(" takes it for {source}. {IF_EXACT}")])
            };
            self.question.get_or_insert_with(|| on(line, wrong_sum.as_ref().map_or_else(looks, rounded_sum)));
        }
        let Some(settled) = coarse else {
            if let Some(sum) = wrong_sum {
                return Err(unsettled(invalid!("the probabilities sum to {sum}, not 1: they look rounded")));
            }
            let longest = written.iter().max_by_key(|number| number.needed_digits()).map_or("", |number| number.word);
            let doubted = if fine.is_none() { &mut self.fine } else { &mut self.coarse };
            let doubt =
                || on(line, unsettled(invalid!("{} looks rounded", quote(longest))).and(format!(". {IF_EXACT}")));
            doubted.doubt.get_or_insert_with(doubt);
            return Ok(values(written));
        };
        Ok(settled)
    }

    /// Whether any number was mended.
    pub fn finish(self) -> Result<bool> {
        let doubt = [self.fine, self.coarse].into_iter().filter(|it| it.is_likely).find_map(|it| it.doubt);
        match (doubt, self.question) {
            (Some(doubt), _) => Err(doubt),
            (None, Some(question)) if !self.may_round => Err(question),
            (None, question) => Ok(question.is_some()),
        }
    }
}

/// An integer that is written out is exact, unless it fills all of Storm's digits, which leaves none for a fraction.
fn is_whole(word: &str) -> bool {
    let digits = word.trim_start_matches('-');
    digits.len() != STORM_DIGITS as usize && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether it is as 1.23457e+06, which C writes for 1234567 if it has 6 digits, and never if it has 10.
fn is_cut_off(number: &Written<'_>) -> bool {
    number.word.contains("e+0") && number.needed_digits() >= FEWEST_DIGITS - 2
}

fn unsettled(cause: Error) -> Error {
    cause.and(say![
        ", and the digits are too few for ",
        ROUND_CHANCE,
        " to tell from what. Export the model exactly, with `storm --exact` or stormpy's `build_model[Rational]`",
    ])
}
