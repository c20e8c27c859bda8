//! Checks that many arguments share: the length of a list, and that weights are probabilities.

use std::fmt::Display;

use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, require};
use crate::kernel::number::Number;

#[derive(Debug, thiserror::Error)]
enum ListFault {
    #[error("{list} has {found} entries, not {expected}")]
    Length { list: String, found: usize, expected: usize },
    #[error("entry {position} of {list} is {weight}, a negative probability")]
    Negative { list: String, position: usize, weight: Number },
    #[error("{list} sums to {sum}, not 1")]
    Sum { list: String, sum: Number },
}

codes!(ListFault { Length: "distribution.length", Negative: "distribution.negative", Sum: "distribution.sum" });

/// Rejects a list of another length. `list` names it, as in "the attack".
pub fn check_length<T>(entries: &[T], expected: usize, list: impl Display) -> Result<()> {
    check_count(entries.len(), expected, list)
}

/// As [`check_length`], for a list that is no slice.
pub fn check_count(found: usize, expected: usize, list: impl Display) -> Result<()> {
    require!(found == expected, ListFault::Length { list: list.to_string(), found, expected });
    Ok(())
}

/// Rejects anything but `expected` non-negative weights that sum to 1.
pub fn check_distribution(weights: &[Number], expected: usize, list: impl Display, budget: &mut Budget) -> Result<()> {
    check_length(weights, expected, &list)?;
    for (position, weight) in (1..).zip(weights) {
        require!(
            !weight.is_negative(),
            ListFault::Negative { list: list.to_string(), position, weight: weight.clone() }
        );
    }
    let sum = budget.sum(weights)?;
    require!(sum == Number::ONE, ListFault::Sum { list: list.to_string(), sum });
    Ok(())
}
