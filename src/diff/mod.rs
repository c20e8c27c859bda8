//! What differs between two verified proofs: in the game, in the value, and in the play.

mod answer;
mod changes;
mod game;
mod pairing;
mod pieces;
mod ranges;
mod states;

use serde::Serialize;

pub use changes::Changes;

use crate::kernel::error::Result;
use crate::kernel::message::say;
use crate::kernel::verified::Verified;
use crate::report::{Style, json_line, printable};
use crate::request::hints::FULL;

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
    let none = || Changes::new(*style);
    let mut diff = Diff { game: none(), value: none(), play: none() };
    game::compare(&old.game(), &new.game(), &mut diff.game);
    answer::compare(old, new, &mut diff.value, &mut diff.play)?;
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
                let hint = say![", which ", FULL, " shows"].aside().worded(changes.style.wording);
                text += &format!("  … and {} more{hint}\n", changes.count - changes.shown.len());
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
