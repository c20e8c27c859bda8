//! Payoff tables as people save and type them.
//!
//! Each source gives a [`Grid`] of cells, and one grammar reads it:
//!
//! ```text
//! table    = notes, and then a matrix, or matrices, or a list
//! matrix   = [a label for each column], and rows of: [a label], a cell for each column        (block.rs)
//! matrices = a caption and a matrix for each choice of the third and later players            (matrices.rs)
//! list     = [headings], and rows of: a strategy for each player, a payoff for each player    (profiles.rs)
//! cell     = a number or a formula, or one for each player                                    (cell.rs)
//! ```
//!
//! A grid that fits the grammar, and shows a sign of meaning another game, is refused with a [`Doubt`].

mod beside;
mod block;
pub mod cell;
mod doubt;
mod entries;
pub mod formula;
mod frame;
mod grid;
mod hints;
mod letters;
mod marks;
mod matrices;
pub mod names;
mod profiles;
mod strays;
mod thousands;
mod two_tables;

pub use doubt::{Choice, Doubt};
pub use grid::{Grid, Origin};
pub use hints::{Cells, Hidden, Hints, Labels, Layout};
pub use matrices::has_three_players;

use super::imported::Imported;
use crate::kernel::error::Result;
use block::Block;

pub fn read(mut grid: Grid, hints: Hints) -> Result<Imported> {
    grid.finish()?;
    let imported = match profiles::read(&grid, hints)? {
        Some(imported) => imported,
        None if has_three_players(&grid) => matrices::read(&grid, hints)?,
        None => {
            let mut block = Block::find(&grid, hints)?;
            strays::ask_about_formulas(&block)?;
            block.fill(marks::notation(&block)?)?;
            letters::ask(&block)?;
            marks::ask(&grid, hints, block.cells(), block.payoffs.len() > 1)?;
            two_tables::ask(&block)?;
            strays::ask(&block)?;
            two_tables::game(block)?
        }
    };
    Ok(Imported { notes: grid.notes.into_iter().map(Into::into).chain(imported.notes).collect(), ..imported })
}
