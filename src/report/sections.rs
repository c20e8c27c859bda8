//! The sections of a derivation, which each argument fills.

use super::page::Page;
use super::picture::Picture;
use super::style::Style;
use crate::kernel::error::Result;
use crate::kernel::game::table::Table;
use crate::kernel::game::tree::Tree;
use crate::kernel::verified::Verified;

/// Gives a verified proof of iterated strict dominance in a table. A report solves nothing, so its caller passes this.
pub type ProveDominance = fn(&Table) -> Result<Verified>;

/// The same for the players' security levels.
pub type ProveMaximin = fn(&Table) -> Result<Verified>;

/// The same for a subgame-perfect equilibrium of a tree.
pub type ProvePerfect = fn(&Tree) -> Result<Verified>;

/// How one kind of checked proof is told. All text is plain: each renderer escapes it.
pub trait Report {
    fn title(&self) -> String;

    /// The rules and the data, for a reader who has not met the game.
    fn game(&self, page: &mut Page);

    /// What an exercise asks of its reader.
    fn task(&self) -> String {
        "Solve the game, and show that your answer is right.".into()
    }

    /// The answer. It stands alone too, as the command's usual output, and opens with a headline.
    fn result(&self, page: &mut Page);

    /// How a reader could find the answer by hand, in a section of its own, if the game is small.
    fn working(&self, _page: &mut Page, _dominance: ProveDominance) -> Result<()> {
        Ok(())
    }

    /// What else the game allows, in a section of its own after the proof.
    fn outlook(&self, _page: &mut Page, _maximin: ProveMaximin) -> Result<()> {
        Ok(())
    }

    /// Why the answer is right.
    fn reasons(&self, page: &mut Page);

    /// The cases that show a list to be complete. Only a full page has them, in a section of their own.
    fn appendix(&self, _page: &mut Page) {}

    /// The answer as a picture. That of the game alone belongs to [`Report::game`].
    fn picture(&self) -> Picture;

    /// The picture, with the decimals that the reader asked for, if it has room for them.
    fn picture_in(&self, _style: Style) -> Picture {
        self.picture()
    }
}

/// A checked proof that is its own report, or a report that keeps what it has worked out about one.
pub enum Told<'a> {
    Itself(&'a dyn Report),
    Through(Box<dyn Report + 'a>),
}

impl<'a, T: Report> From<&'a T> for Told<'a> {
    fn from(report: &'a T) -> Self {
        Self::Itself(report)
    }
}

impl<'a> std::ops::Deref for Told<'a> {
    type Target = dyn Report + 'a;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Itself(report) => *report,
            Self::Through(report) => &**report,
        }
    }
}
