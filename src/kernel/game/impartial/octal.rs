//! Octal games, on heaps of any size.

use serde::{Deserialize, Serialize};

use super::code::Code;
use super::heading::Heading;
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::game::rules::{Difference, Rules, differ};
use crate::kernel::number::Number;

/// Heaps of tokens. A move takes tokens from one heap and may split the rest, as an octal code allows, and who cannot
/// move loses.
///
/// ```
/// use equiproof::{BigInt, Octal, solve};
///
/// let kayles = Octal::new("0.77", [BigInt::from(10).pow(18)])?;
/// let answer = solve(kayles)?.answer();
/// assert_eq!((answer.grundy, answer.period), (Some(1), Some(12)));
/// # Ok::<(), equiproof::Error>(())
/// ```
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Octal {
    #[serde(default)]
    pub(crate) heading: Heading,
    pub(crate) code: Code,
    pub(crate) heaps: Vec<Number>,
    /// Further heaps whose Grundy numbers are wanted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) also: Vec<Number>,
    /// A larger heap gets one winning move, not the list.
    pub(crate) limit: u64,
}

impl Octal {
    pub(crate) fn is_within_limit(&self, heap: &Number) -> bool {
        *heap <= Number::from(self.limit)
    }
}

impl Rules for Octal {
    fn validate(&self) -> Result<()> {
        for heap in self.heaps.iter().chain(&self.also) {
            let is_count = !heap.is_negative() && heap.is_whole();
            require!(is_count, invalid!("a heap holds a whole number of tokens, from 0 up, and not {heap}"));
        }
        Ok(())
    }

    /// The limits may differ where that changes no answer.
    fn difference(&self, users: &Self) -> Option<Difference> {
        let in_lists = |what: &str, own: &[Number], other: &[Number]| {
            differ(format_args!("the number of {what}s"), own.len(), other.len()).or_else(|| {
                (1..).zip(own.iter().zip(other)).find_map(|(n, (a, b))| differ(format_args!("{what} {n}"), a, b))
            })
        };
        let limit_matters = self.heaps.iter().any(|heap| self.is_within_limit(heap) != users.is_within_limit(heap));
        self.heading
            .difference(&users.heading)
            .or_else(|| differ("the code", &self.code, &users.code))
            .or_else(|| in_lists("heap", &self.heaps, &users.heaps))
            .or_else(|| in_lists("further heap", &self.also, &users.also))
            .or_else(|| differ("the state limit", self.limit, users.limit).filter(|_| limit_matters))
    }
}
