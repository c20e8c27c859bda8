//! The sections of a derivation, which each argument fills.

use super::page::Page;
use super::picture::Picture;
use super::style::Style;
use crate::kernel::error::Result;
use crate::kernel::game::table::Table;
use crate::kernel::verified::Verified;

/// Gives a verified proof of iterated strict dominance in a table. A report solves nothing, so its caller passes this.
pub type ProveDominance = fn(&Table) -> Result<Verified>;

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

    /// Why the answer is right.
    fn reasons(&self, page: &mut Page);

    fn picture(&self) -> Picture;

    /// The picture, with the decimals that the reader asked for, if it has room for them.
    fn picture_in(&self, _style: Style) -> Picture {
        self.picture()
    }
}
