//! The kinds of game, as answers name them.

use serde::Serialize;

use crate::kernel::game::table::Table;

/// The kind of game that an answer is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// Hagar's raid.
    Hagar,
    /// The pirates' split.
    Pirates,
    /// The Greater Than game.
    GreaterThan,
    /// A two-player table that is zero-sum or constant-sum.
    Matrix,
    /// Any other two-player table.
    Bimatrix,
    /// A game tree.
    Tree,
    /// A table that does not have two players.
    Table,
    /// A game on a graph of states.
    States,
    /// A sum of impartial games, which may be an octal game.
    Impartial,
    /// A table that is repeated for ever.
    Repeated,
}

impl Kind {
    /// The kind of a table of any number of players.
    pub(crate) fn of(table: &Table) -> Self {
        if table.shape.len() == 2 { Self::of_table(table.is_constant_sum()) } else { Self::Table }
    }

    /// The kind of a table of two players.
    pub(crate) fn of_table(constant_sum: bool) -> Self {
        if constant_sum { Self::Matrix } else { Self::Bimatrix }
    }
}
