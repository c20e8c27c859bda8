//! From printed probabilities to a profile: rounding is undone, and anything worse is refused.

use num_bigint::BigInt;
use num_traits::Pow;

use super::claims::Written;
use super::space::{Mix, StrategySpace, TableOrTree};
use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::number::Number;
use crate::numeric::float::to_f64;
use crate::numeric::rational::one_in;
use crate::report::decimal::round;
use crate::report::{Page, Style};
use crate::request::hints::TOLERANCE;

/// Decimal places beyond these are floating-point noise, however many a solver prints.
const TRUSTED_PLACES: usize = 12;
/// The significant digits that C and C++ print by default. Fewer are taken to mean dropped trailing zeros.
const FEWEST_SIGNIFICANT: usize = 6;
/// A sum further from 1 than `1 / WORST_DRIFT` is refused, whatever the rounding or the tolerance.
const WORST_DRIFT: u32 = 20;

/// Each mix is a distribution, or else all zeros at an information set that its player's own moves cut off.
pub struct Profile {
    pub strategies: Vec<Vec<Number>>,
    pub adjustments: Vec<String>,
    /// The most places in any of its decimals, if it has one.
    pub places: Option<usize>,
}

impl Profile {
    /// `chances` has as many entries as the game's strategies together.
    pub fn normalise(space: &StrategySpace, chances: &[Written], tolerance: &Number) -> Result<Self> {
        let places = most_places(chances);
        let mut normaliser = Normaliser { space, tolerance, budget: Budget::default(), adjustments: Vec::new() };
        normaliser.budget.allow_for(chances.iter().map(|chance| &chance.value));
        let (mut strategies, mut rest) = (Vec::new(), chances);
        for (player, mixes) in space.mixes.iter().enumerate() {
            let (mut own, mut reached) = (Vec::new(), vec![true]);
            for mix in mixes {
                let written = &rest[mix.entries.clone()];
                let arrives = reached[mix.parent];
                match !arrives && written.iter().all(|chance| chance.value.is_zero()) {
                    true => own.resize(mix.entries.end, Number::ZERO),
                    false => own.extend(normaliser.distribution(player, mix, written)?),
                }
                reached.extend(own[mix.entries.clone()].iter().map(|chance| arrives && chance.is_positive()));
            }
            rest = &rest[own.len()..];
            strategies.push(own);
        }
        Ok(Self { strategies, adjustments: normaliser.adjustments, places })
    }
}

fn most_places(chances: &[Written]) -> Option<usize> {
    chances.iter().filter_map(|chance| chance.places).max().map(|places| places.min(TRUSTED_PLACES))
}

/// The decimal places of the largest probability. With a fixed count of significant digits, small ones show more.
fn places_of_largest(chances: &[Written]) -> Option<usize> {
    let zeros = |chance: &Written| (-to_f64(&chance.value).abs().log10()).floor().max(0.0) as usize;
    let significant = chances.iter().filter_map(|chance| Some(chance.places?.saturating_sub(zeros(chance)))).max()?;
    let fewest_zeros = chances.iter().map(zeros).min()?;
    most_places(chances).min(Some(significant.max(FEWEST_SIGNIFICANT).saturating_add(fewest_zeros)))
}

/// The most that rounding to so many places changes a number.
pub fn half_unit(places: usize) -> Number {
    one_in(Pow::pow(BigInt::from(10), places) * 2)
}

struct Normaliser<'a> {
    space: &'a StrategySpace<'a>,
    tolerance: &'a Number,
    budget: Budget,
    adjustments: Vec<String>,
}

impl Normaliser<'_> {
    fn distribution(&mut self, player: usize, mix: &Mix, written: &[Written]) -> Result<Vec<Number>> {
        let mut chances: Vec<Number> = written.iter().map(|chance| chance.value.clone()).collect();
        let these = || self.space.describe(player, mix);
        let (places, worst) = (most_places(written), one_in(WORST_DRIFT));
        let excused = |places: Option<usize>| places.map_or(Number::ZERO, half_unit).max(self.tolerance.clone());

        if let Some(least) = chances.iter().filter(|chance| chance.is_negative()).min() {
            // Rounding makes nothing negative, but a solver's doubles do.
            let slack = excused(places.map(|_| TRUSTED_PLACES)).min(worst.clone());
            require!(least.abs() <= slack, invalid!("one of {} is negative: {}", these(), shown(least, places)));
            self.adjustments.push(format!(
                "{} go down to {}: those below 0 were set to 0",
                these(),
                shown(least, places)
            ));
            chances.iter_mut().filter(|chance| chance.is_negative()).for_each(|chance| *chance = Number::ZERO);
        }

        let sum = self.budget.sum(&chances)?;
        if sum == Number::ONE {
            return Ok(chances);
        }
        let factor = sum.reciprocal().ok_or_else(|| match self.space.game {
            TableOrTree::Table(_) => invalid!("{} are all zero", these()),
            TableOrTree::Tree(..) => {
                invalid!("{} are all zero, though that player's own moves do not cut it off", these())
            }
        })?;
        let (drift, sum) = ((&sum - &Number::ONE).abs(), shown(&sum, places));
        require!(drift <= worst, invalid!("{} sum to {sum}, not 1", these()));
        require!(
            drift <= &excused(places_of_largest(written)) * &chances.len().into(),
            invalid!("{} sum to {sum}, which is further from 1 than rounding or ", these())
                .and(TOLERANCE)
                .and(" allows")
        );
        self.adjustments.push(format!("{} sum to {sum}: each was divided by that", these()));
        chances.iter().map(|chance| self.budget.mul(chance, &factor)).collect()
    }
}

/// As a decimal where the solver printed decimals, and so that a sum next to 1 does not read as 1.
fn shown(number: &Number, places: Option<usize>) -> String {
    let page = Page::new(String::new(), Style::default());
    let decimal = round(number, 30);
    match places.is_some() && decimal.parse().is_ok_and(|parsed: Number| parsed == *number) {
        true => decimal.trim_end_matches('0').trim_end_matches('.').into(),
        false => page.exact(number),
    }
}
