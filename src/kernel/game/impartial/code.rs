//! The code of an octal game, which gives its moves.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::limits::at_most;

const MAX_CODE_DIGITS: usize = 10_000;

/// A digit for each number of tokens that a move takes from a heap, counted from 0. The first is 0 or 4, so every
/// part that a move leaves is smaller than its heap.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code(Vec<u8>);

impl Code {
    /// A digit is a sum of these, each of which lets its move leave so many heaps.
    pub const LEAVES_NONE: u8 = 1;
    pub const LEAVES_ONE: u8 = 2;
    pub const LEAVES_TWO: u8 = 4;

    pub fn new(text: &str) -> Result<Self> {
        let malformed =
            || invalid!("{} is no octal code: write \"0.\" or \"4.\" and digits to 7, as in \"0.77\"", quote(text));
        let (first, rest) = text.split_once('.').ok_or_else(malformed)?;
        require!(matches!(first, "" | "0" | "4") && rest.bytes().all(|it| matches!(it, b'0'..=b'7')), malformed());
        require!(text != ".", malformed());
        at_most(rest.len(), MAX_CODE_DIGITS, "digits in an octal code")?;
        let first = if first == "4" { Self::LEAVES_TWO } else { 0 };
        Ok(Self([first].into_iter().chain(rest.trim_end_matches('0').bytes().map(|digit| digit - b'0')).collect()))
    }

    pub fn digits(&self) -> &[u8] {
        &self.0
    }

    /// The most tokens that a move takes.
    pub fn longest(&self) -> usize {
        self.0.len() - 1
    }

    /// Each move as the tokens taken, the smaller part and the larger part, with 0 for a part that is not left.
    #[inline]
    pub fn moves(&self, heap: usize) -> impl Iterator<Item = [usize; 3]> {
        (0..=heap).zip(&self.0).flat_map(move |(taken, digit)| {
            let rest = heap - taken;
            let may_stay_whole = digit & if rest == 0 { Self::LEAVES_NONE } else { Self::LEAVES_ONE } != 0;
            let most = if digit & Self::LEAVES_TWO != 0 { rest / 2 } else { 0 };
            (usize::from(!may_stay_whole)..most + 1).map(move |smaller| [taken, smaller, rest - smaller])
        })
    }

    /// A bound on the steps that it takes to list a heap's moves.
    pub fn work(&self, heap: usize) -> u64 {
        let splitting = self.0.iter().filter(|&digit| digit & Self::LEAVES_TWO != 0).count();
        (splitting as u64).saturating_mul(heap as u64 / 2).saturating_add(self.0.len() as u64)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}.{}", self.0[0], if self.longest() == 0 { "0" } else { "" })?;
        self.0[1..].iter().try_for_each(|digit| write!(out, "{digit}"))
    }
}

impl TryFrom<String> for Code {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        Self::new(&text)
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}
