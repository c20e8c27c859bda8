//! The value of a matrix game, for solvers that meet one as a part of their work.

use super::find_claim;
use crate::kernel::error::Result;
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;
use crate::kernel::proof::table::Claim;
use crate::search::Watch;

pub struct Minimax {
    pub value: Number,
    pub strategies: [Vec<Number>; 2],
}

/// Solves the game with these cells, row by row, in which the row player maximises.
pub fn minimax(shape: [usize; 2], cells: &[Number], watch: &Watch) -> Result<Minimax> {
    let Claim { mut strategies, mut payoffs } =
        find_claim(&Table::from_payoffs(shape.into(), vec![cells.into()])?, watch)?;
    Ok(Minimax {
        value: payoffs.swap_remove(0),
        strategies: [0, 1].map(|player| std::mem::take(&mut strategies[player])),
    })
}
