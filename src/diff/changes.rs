//! The list of changes in one section of a diff.

use serde::Serialize;

use crate::report::Style;

/// Changes of one sort that are spelled out, unless the style is full.
const MOST_SHOWN: usize = 10;

/// Changes of one sort.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Changes {
    /// How many were found.
    pub count: usize,
    /// The first few in words, or all of them in a full style.
    pub shown: Vec<String>,
    #[serde(skip)]
    pub(super) style: Style,
}

impl Changes {
    pub(super) fn new(style: Style) -> Self {
        Self { count: 0, shown: Vec::new(), style }
    }

    /// Counts a change, and words it only if it is to be shown.
    pub(super) fn note(&mut self, words: impl FnOnce(&Style) -> String) {
        self.count += 1;
        if self.style.full || self.shown.len() < MOST_SHOWN {
            self.shown.push(words(&self.style));
        }
    }

    pub(super) fn compare<T: PartialEq + std::fmt::Display>(&mut self, what: impl FnOnce() -> String, old: T, new: T) {
        if old != new {
            self.note(|_| format!("{}: {old} -> {new}", what()));
        }
    }
}
