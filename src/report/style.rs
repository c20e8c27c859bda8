//! The reader's choices.

use crate::kernel::limits::MAX_DIGITS;
use crate::kernel::message::{Hint, Wording};

/// How much a summary or a derivation shows.
#[derive(Debug, Clone, Copy)]
pub struct Style {
    pub(crate) digits: Option<usize>,
    pub(crate) full: bool,
    pub(crate) exercise: bool,
    pub(crate) values: bool,
    pub(crate) wording: Wording,
}

impl Default for Style {
    fn default() -> Self {
        Self { digits: None, full: false, exercise: false, values: false, wording: Hint::AS_FLAG }
    }
}

impl Style {
    /// Names options so, and not as the command's flags.
    #[must_use]
    pub fn wording(self, wording: Wording) -> Self {
        Self { wording, ..self }
    }

    /// Rounds decimals to this many places, a tie going to the even digit. At most 100,000 are shown.
    #[must_use]
    pub fn digits(self, digits: impl Into<Option<usize>>) -> Self {
        Self { digits: digits.into().map(|digits| digits.min(MAX_DIGITS)), ..self }
    }

    /// Whether to show long lists and long fractions whole, and a derivation's appendix of cases.
    #[must_use]
    pub fn full(self, full: bool) -> Self {
        Self { full, ..self }
    }

    /// Whether the answer lists [every state's value](crate::Verified::values).
    #[must_use]
    pub fn values(self, values: bool) -> Self {
        Self { values, ..self }
    }

    /// Whether a derivation gives only the game and the question, as a problem to hand out.
    #[must_use]
    pub fn exercise(self, exercise: bool) -> Self {
        Self { exercise, ..self }
    }

    /// The reader of a handout has no options to give, and can solve an exercise only if its game is shown whole.
    pub(crate) fn for_handout(self) -> Self {
        self.wording(|_| None).full(self.full || self.exercise)
    }
}
