//! What makes a Grundy number: it is the least number that no move leads to.

use crate::kernel::error::{Result, require};

#[derive(Debug, thiserror::Error)]
enum NumberFault {
    #[error("{place} is given the Grundy number {number}, but one of its moves leads to that number")]
    Reached { place: String, number: u32 },
    #[error("{place} is given the Grundy number {number}, but none of its moves leads to {skipped}")]
    Skipped { place: String, number: u32, skipped: usize },
    #[error("the start has the Grundy number {found}, not the claimed {claimed}")]
    Start { found: u32, claimed: u32 },
}

codes!(NumberFault { Reached: "impartial.reached", Skipped: "impartial.skipped", Start: "impartial.start" });

/// Room for the marks of one position after another.
#[derive(Default)]
pub struct LeastExcluded(Vec<bool>);

impl LeastExcluded {
    /// `moves` gives the number that each move leads to, and has at most `most` items.
    #[inline]
    pub fn check(
        &mut self,
        number: u32,
        (moves, most): (impl Iterator<Item = u32>, usize),
        place: impl Fn() -> String,
    ) -> Result<()> {
        // So many moves leave out one of the numbers up to `most`, so a larger claim fails among those.
        let top = most.min(number as usize);
        self.0.clear();
        // One spare mark takes all larger numbers, which is quicker than a test of each.
        self.0.resize(top + 2, false);
        let is_reached = &mut self.0[..];
        moves.for_each(|next| is_reached[(next as usize).min(top + 1)] = true);
        match is_reached[..=top].iter().position(|&mark| !mark) {
            None => Err(NumberFault::Reached { place: place(), number }.into()),
            Some(least) if least == number as usize => Ok(()),
            Some(skipped) => Err(NumberFault::Skipped { place: place(), number, skipped }.into()),
        }
    }
}

/// The number of a sum is the exclusive or of its parts' numbers (Sprague and Grundy).
#[inline]
pub fn of_sum(parts: impl IntoIterator<Item = u32>) -> u32 {
    parts.into_iter().fold(0, |sum, number| sum ^ number)
}

pub fn check_start(found: u32, claimed: u32) -> Result<()> {
    require!(found == claimed, NumberFault::Start { found, claimed });
    Ok(())
}
