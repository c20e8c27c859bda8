//! What differs between two verified proofs: in the game, in the value, and in the play.

mod answer;
mod game;
mod pairing;
mod states;

use serde::Serialize;

use crate::kernel::error::Result;
use crate::kernel::verified::Verified;
use crate::report::{Style, json_line, printable};

/// Changes of one sort that are spelled out, unless the style is full.
const MOST_SHOWN: usize = 10;

/// The changes from one proof to another, from [`diff`].
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Diff {
    /// In the rules, the numbers and the names of the game.
    pub game: Changes,
    /// In the value, the payoffs and all else of the answer but the play.
    pub value: Changes,
    /// In the strategies, or the best moves.
    pub play: Changes,
}

/// Changes of one sort.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Changes {
    /// How many were found.
    pub count: usize,
    /// The first few in words, or all of them in a full style.
    pub shown: Vec<String>,
    #[serde(skip)]
    style: Style,
}

/// Compares two proofs of any kind. Evidence is not compared: two proofs of one answer about one game are the same.
///
/// ```
/// use equiproof::{Hagar, Style, diff, solve};
///
/// let (old, new) = (solve("1 3 4 8".parse::<Hagar>()?)?, solve("1 3 4 9".parse::<Hagar>()?)?);
/// let changes = diff(&old, &new, &Style::default())?;
/// assert_eq!(changes.game.shown, ["the gold of castle 4: 8 -> 9"]);
/// assert!(!changes.is_empty() && diff(&old, &old, &Style::default())?.is_empty());
/// # Ok::<(), equiproof::Error>(())
/// ```
///
/// # Errors
/// If a number of an answer is past the limit on digits.
pub fn diff(old: &Verified, new: &Verified, style: &Style) -> Result<Diff> {
    let none = || Changes { count: 0, shown: Vec::new(), style: *style };
    let mut diff = Diff { game: none(), value: none(), play: none() };
    game::compare(&old.game(), &new.game(), &mut diff.game);
    answer::compare(old, new, &mut diff)?;
    states::compare_play(old, new, &mut diff.play)?;
    Ok(diff)
}

impl Diff {
    /// Whether the game and the answer are the same.
    pub fn is_empty(&self) -> bool {
        self.game.count + self.value.count + self.play.count == 0
    }

    /// The changes in plain text.
    pub fn summary(&self) -> String {
        if self.is_empty() {
            return "Both proofs are verified. The game and the answer are the same.\n".into();
        }
        let mut text = String::from("Both proofs are verified.\n");
        for (sort, changes) in [("game", &self.game), ("value", &self.value), ("play", &self.play)] {
            text += &format!("The {sort} {}\n", if changes.count == 0 { "is the same." } else { "differs:" });
            text.extend(changes.shown.iter().map(|change| format!("  {}\n", printable(change))));
            if changes.count > changes.shown.len() {
                text += &format!("  … and {} more, which --full shows\n", changes.count - changes.shown.len());
            }
        }
        text
    }

    /// One line of JSON, with `same`, and with `count` and `shown` under each of `game`, `value` and `play`.
    ///
    /// # Errors
    /// Never today; it mirrors [`Verified::to_json`].
    pub fn to_json(&self) -> Result<String> {
        #[derive(Serialize)]
        struct Fields<'a> {
            verified: bool,
            same: bool,
            #[serde(flatten)]
            diff: &'a Diff,
        }
        json_line(&Fields { verified: true, same: self.is_empty(), diff: self })
    }
}

impl Changes {
    /// Counts a change, and words it only if it is to be shown.
    fn note(&mut self, words: impl FnOnce(&Style) -> String) {
        self.count += 1;
        if self.style.full || self.shown.len() < MOST_SHOWN {
            self.shown.push(words(&self.style));
        }
    }

    fn compare<T: PartialEq + std::fmt::Display>(&mut self, what: impl FnOnce() -> String, old: T, new: T) {
        if old != new {
            self.note(|_| format!("{}: {old} -> {new}", what()));
        }
    }
}
