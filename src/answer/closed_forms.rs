//! Irrational numbers written exactly: by a square root, or as polynomials in one root of a polynomial.

use super::fields::ClosedForms;
use crate::formula::{in_powers, with_square_roots};
use crate::kernel::check::enclosed::{Facts, Location};
use crate::kernel::number::Number;
use crate::kernel::proof::enclosed::{Evidence, Witness};

/// The most 64-bit words in a formula's coefficients. A longer formula is unreadable, and slow to reduce.
const MOST_WORDS: u64 = 256;

impl ClosedForms {
    pub(crate) fn of(evidence: &Evidence, facts: &Facts) -> Option<Self> {
        let (Witness::Root { polynomial, interval, .. }, Location::Root(forms)) = (&evidence.witness, &facts.location)
        else {
            return None;
        };
        let all = || forms.probabilities.iter().chain(&forms.payoffs);
        let is_short = |form: &Vec<Number>| form.iter().map(Number::words).sum::<u64>() <= MOST_WORDS;
        if !all().chain([polynomial]).all(is_short) {
            return None;
        }
        let (mut texts, root) = match &polynomial[..] {
            [c, b, a] => (with_square_roots([c, b, a], forms.rises, all())?, None),
            _ => (all().map(|form| in_powers(form)).collect(), Some(in_powers(polynomial))),
        };
        let payoffs = texts.split_off(forms.probabilities.len());
        let root_between = root.as_ref().map(|_| interval.each_ref().map(Number::to_string));
        Some(Self { polynomial: root, root_between, ..Self::new(facts.layout.by_player(&texts), payoffs) })
    }
}
