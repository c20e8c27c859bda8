//! The proved answer to one input.

use std::sync::Arc;

use super::form::decimals_in;
use super::proving::Proof;
use super::single::Single;
use super::verdict::Verdict;
use super::written::Written;
use crate::import::decode;
use crate::kernel::error::Result;
use crate::kernel::verified::Verified;

/// The proved answer to one input of a [`Problem`](super::Problem).
#[derive(Debug)]
pub struct Solution(pub(super) Shape);

#[derive(Debug)]
pub(super) enum Shape {
    Single(Box<Single>),
    /// With one proof at least, and with which of its words are stored as decimals.
    Written(Box<Written>, Vec<Arc<Proof>>, Vec<bool>),
}

impl Solution {
    /// Takes from the `.ans` file which numbers are rounded.
    pub(super) fn stored_as(mut self, file: &[u8]) -> Self {
        match &mut self.0 {
            Shape::Single(single) => single.stored_decimals = decimals_in(file, single.len()),
            Shape::Written(written, _, stored) => *stored = decimals_in(file, written.len()),
        }
        self
    }

    /// The whole answer, with its proof. Of several test cases, it is the first one's.
    pub fn verified(&self) -> &Verified {
        self.all_verified()[0]
    }

    /// The answer and the proof of each game of the input, in order. Test cases that share a game have one.
    pub fn all_verified(&self) -> Vec<&Verified> {
        match &self.0 {
            Shape::Single(single) => vec![&single.verified],
            Shape::Written(_, proofs, _) => proofs.iter().map(|proof| &proof.verified).collect(),
        }
    }

    /// What the `.ans` file holds. Each test case starts a line.
    ///
    /// # Errors
    /// If the answer is to be a fraction, and that has more digits than can be read back.
    pub fn text(&self) -> Result<String> {
        match &self.0 {
            Shape::Single(single) => single.text(),
            Shape::Written(written, ..) => written.text(),
        }
    }

    /// Whether a file holds [`text`](Self::text), but perhaps for white space.
    pub(super) fn is_written_in(&self, file: &[u8]) -> bool {
        let is_text =
            |stored: &str| self.text().is_ok_and(|text| stored.split_whitespace().eq(text.split_whitespace()));
        decode(file, None).is_ok_and(|stored| is_text(&stored))
    }

    /// Compares an output, which may be any bytes at all, with the exact answer.
    pub fn grade(&self, output: &[u8]) -> Verdict {
        decode(output, None).map_or_else(|_| Verdict::not_text(), |text| self.grade_text(&text))
    }

    pub(super) fn grade_text(&self, text: &str) -> Verdict {
        match &self.0 {
            Shape::Single(single) => single.grade_text(text),
            Shape::Written(written, _, stored) => written.grade(text, stored),
        }
    }
}
