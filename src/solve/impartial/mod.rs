//! Sums of impartial games, by their Grundy numbers.

pub mod grundy;
pub mod octal;
mod period;

use crate::answer::{Answer, Kind};
use crate::kernel::error::Result;
use crate::kernel::game::impartial::{Impartial, Octal};
use crate::request::search::Watch;

pub fn fast(game: &Impartial) -> Result<Answer<f64>> {
    grundy::solve(game, &Watch::default()).map(|(claim, _)| unchecked(claim.grundy))
}

pub fn fast_octal(game: &Octal) -> Result<Answer<f64>> {
    octal::solve(game, &Watch::default()).map(|(claim, _)| unchecked(claim.grundy))
}

/// The numbers are small integers, so all that the fast path saves is the check.
fn unchecked(grundy: u32) -> Answer<f64> {
    Answer { value: Some(f64::from(grundy.min(1))), grundy: Some(grundy.into()), ..Answer::about(Kind::Impartial) }
}
