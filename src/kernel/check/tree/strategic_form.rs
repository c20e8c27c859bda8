//! Ties a proof about a table to the tree whose strategic form that is (docs/reference/proofs/strategic-form.md).

use crate::kernel::error::Result;
use crate::kernel::game::tree::Tree;
use crate::kernel::game::{Game, Rules};

#[derive(Debug, thiserror::Error)]
enum StrategicFormFault {
    #[error("the proof's game is not the strategic form of its tree, taken here as the given game: {0}")]
    OtherTable(String),
}

codes!(StrategicFormFault { OtherTable: "tree.strategic-form.other-table" });

/// `game` is valid, and the tree is untrusted.
pub fn check_strategic_form(tree: &Tree, game: &Game) -> Result<()> {
    match game.difference(&tree.strategic_form()?.into()) {
        Some(difference) => Err(StrategicFormFault::OtherTable(difference.to_string()).into()),
        None => Ok(()),
    }
}
