//! Dense linear equations of any shape and rank.

use num_bigint::BigInt;
use num_traits::{One, Zero};

use super::packed::{Packed, eliminated};
use crate::kernel::error::Result;
use crate::kernel::number::Number;
use crate::request::search::Watch;

pub struct Solution {
    pub values: Vec<Number>,
    /// Whether the equations leave no unknown free.
    pub is_unique: bool,
}

/// Each equation is its coefficients and then its right side. One that earlier ones settle is passed over, whether it
/// holds or not. An unknown that is left free is `guess` of its position.
pub fn solve(equations: &[Vec<Number>], guess: impl Fn(usize) -> Number, watch: &Watch) -> Result<Solution> {
    let (mut packed, count) = (Packed::of(equations)?, equations.first().map_or(0, |first| first.len() - 1));
    let (mut pending, mut pivots, mut last) = (std::mem::take(&mut packed.rows), Vec::new(), BigInt::one());
    let mut free = Vec::new();
    for column in 0..count {
        watch.unless_stopped()?;
        let is_pivot = |row: &Vec<BigInt>| !row[column].is_zero() && !packed.number(&row[column]).is_zero();
        let Some(pivot) = pending.iter().position(is_pivot).map(|at| pending.remove(at)) else {
            free.push(column);
            continue;
        };
        for row in &mut pending {
            let factor = std::mem::take(&mut row[column]);
            for other in free.iter().copied().chain(column + 1..=count) {
                row[other] = eliminated(&row[other], &pivot[column], [&pivot[other], &factor], &last);
            }
        }
        last = pivot[column].clone();
        pivots.push((column, pivot));
    }

    // Cramer's numerators for one right side, by substitution from the last pivot back.
    let solved_for = |right: usize| {
        let mut numers = vec![BigInt::ZERO; count];
        for (column, row) in pivots.iter().rev() {
            let known: BigInt = (column + 1..count).map(|other| &row[other] * &numers[other]).sum();
            numers[*column] = (&row[right] * &last - known) / &row[*column];
        }
        numers.iter().map(|numer| packed.quotient(numer, &last)).collect::<Vec<_>>()
    };
    let mut values = solved_for(count);
    for (&column, guess) in free.iter().map(|column| (column, guess(*column))).filter(|(_, guess)| !guess.is_zero()) {
        values.iter_mut().zip(solved_for(column)).for_each(|(value, rate)| *value = &*value - &(&rate * &guess));
        values[column] = guess;
    }
    Ok(Solution { values, is_unique: free.is_empty() })
}
