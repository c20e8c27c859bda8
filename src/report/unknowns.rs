//! Letters for the probabilities that equations are solved for, and polynomials in them.

use super::page::{GAP, Page};
use crate::formula::sum_of_terms;
use crate::kernel::algebra::Polynomial;
use crate::kernel::number::Number;

pub const LETTERS: [char; 8] = ['p', 'q', 'r', 's', 'u', 'v', 'w', 'z'];
const MOST_TERMS: usize = 12;

/// So many unknowns.
#[derive(Clone, Copy)]
pub struct Unknowns(pub usize);

impl Unknowns {
    pub fn name(self, index: usize) -> String {
        if self.0 <= LETTERS.len() { LETTERS[index].into() } else { format!("p{}", index + 1) }
    }

    /// The terms of highest degree come first.
    pub fn write(self, polynomial: &Polynomial, page: &Page) -> String {
        let mut terms: Vec<(&[usize], &Number)> = polynomial.terms().collect();
        terms.sort_by_key(|(factors, _)| std::cmp::Reverse(factors.len()));
        // "1 − p" reads better than "−p + 1".
        if terms.last().is_some_and(|(factors, constant)| factors.is_empty() && constant.is_positive())
            && terms[0].1.is_negative()
        {
            terms.rotate_right(1);
        }
        let shown = if page.shows_all(terms.len(), MOST_TERMS) { terms.len() } else { MOST_TERMS / 2 };
        let dot = if self.0 <= LETTERS.len() { "" } else { "·" };
        let sum = sum_of_terms(terms[..shown].iter().map(|&(factors, coefficient)| {
            (coefficient.clone(), Vec::from_iter(factors.iter().map(|&it| self.name(it))).join(dot))
        }));
        if shown < terms.len() { format!("{sum} + {GAP} ({} terms)", terms.len()) } else { sum }
    }
}
