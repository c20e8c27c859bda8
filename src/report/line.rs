//! An answer in one line, for a table of many games.

use super::decimal::round;
use super::enclosed::decimal_or_range;
use super::style::Style;
use crate::answer::Answer;
use crate::kernel::number::Number;
use crate::kernel::verified::Verified;

const DIGITS: usize = 12;
/// Characters of a fraction that is shown, unless the style is full.
const LONGEST: usize = 60;

impl Verified {
    /// The value, or else the payoffs, with no line break. It depends on neither the play nor the proof, so it is fit
    /// to store: `2.823529411765 (48/17)`. A long fraction is left out, and of an interval only proved digits are
    /// given.
    pub fn line(&self, style: &Style) -> String {
        let (answer, digits) = (self.exact_answer(), style.digits.unwrap_or(DIGITS));
        if let Some((residue, modulus)) = answer.residue.zip(answer.modulus) {
            return format!("{residue} (mod {modulus})");
        }
        let bounds = answer
            .enclosures
            .as_ref()
            .map(|all| &all.payoffs[..])
            .or(answer.interval.as_ref().map(std::slice::from_ref));
        let entry = |(player, number): (usize, &Number)| match bounds.and_then(|all| all.get(player)) {
            Some(bounds) => decimal_or_range("about ", bounds, digits),
            None => exact(number, digits, style.full),
        };
        infinity(&answer).unwrap_or_else(|| headline(&answer).enumerate().map(entry).collect::<Vec<_>>().join(", "))
    }
}

impl Answer<f64> {
    /// The value, or else the payoffs, marked as unverified, with no line break.
    pub fn line(&self, style: &Style) -> String {
        let answer = self.in_decimals(style);
        let numbers = infinity(self).unwrap_or_else(|| headline(&answer).cloned().collect::<Vec<_>>().join(", "));
        format!("{numbers} (unverified)")
    }
}

fn infinity<N>(answer: &Answer<N>) -> Option<String> {
    answer.infinity().map(Into::into)
}

fn headline<N>(answer: &Answer<N>) -> impl Iterator<Item = &N> {
    answer.value.iter().chain(answer.payoffs.iter().flatten().filter(|_| answer.value.is_none()))
}

fn exact(number: &Number, digits: usize, full: bool) -> String {
    let fraction = number.to_string();
    match fraction.split_once('/') {
        None => fraction,
        Some(_) if full || fraction.len() <= LONGEST => format!("{} ({fraction})", round(number, digits)),
        Some((numer, denom)) => {
            format!("{} ({} digits over {})", round(number, digits), numer.trim_start_matches('-').len(), denom.len())
        }
    }
}
