//! The reader's choices.

use crate::kernel::limits::MAX_DIGITS;

/// How much a summary or a derivation shows.
#[derive(Debug, Clone, Copy, Default)]
pub struct Style {
    pub(crate) digits: Option<usize>,
    pub(crate) full: bool,
    pub(crate) exercise: bool,
}

impl Style {
    /// Rounds decimals to this many places, a tie going to the even digit. At most 100,000 are shown.
    #[must_use]
    pub fn digits(self, digits: impl Into<Option<usize>>) -> Self {
        Self { digits: digits.into().map(|digits| digits.min(MAX_DIGITS)), ..self }
    }

    /// Whether to show long lists and long fractions whole.
    #[must_use]
    pub fn full(self, full: bool) -> Self {
        Self { full, ..self }
    }

    /// Whether a derivation gives only the game and the question, as a problem to hand out.
    #[must_use]
    pub fn exercise(self, exercise: bool) -> Self {
        Self { exercise, ..self }
    }
}
