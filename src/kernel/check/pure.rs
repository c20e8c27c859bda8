//! All pure equilibria of a table: a cell is listed if and only if nobody gains by leaving it
//! (docs/reference/proofs/pure.md).

use super::weights::{allow_for_table, best_response};
use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, require};
use crate::kernel::game::table::Table;
use crate::kernel::limits::at_most;
use crate::kernel::proof::pure::{Claim, Evidence};

/// The answer spells out a probability for each strategy in each equilibrium.
const MAX_PROBABILITIES: usize = 5_000_000;

#[derive(Debug)]
pub struct Facts {
    /// For each player and each cell, whether the player's strategy there is a best response.
    pub is_best: Vec<Vec<bool>>,
}

#[derive(Debug, thiserror::Error)]
enum PureFault {
    #[error("the position {position} of an equilibrium is out of order, or not below {cells}")]
    Position { position: usize, cells: usize },
    #[error("cell {cell} is listed, but player {player} would gain by leaving it")]
    Deviation { cell: usize, player: usize },
    #[error("cell {cell} is an equilibrium, and is not listed")]
    Missing { cell: usize },
}

codes!(PureFault { Position: "pure.position", Deviation: "pure.deviation", Missing: "pure.missing" });

pub fn check(table: &Table, claim: &Claim, _: &Evidence, budget: &mut Budget) -> Result<Facts> {
    allow_for_table(table, budget);
    let probabilities = claim.cells.len().saturating_mul(table.shape.iter().sum());
    at_most(probabilities, MAX_PROBABILITIES, "probabilities in the list of pure equilibria")?;
    let (cells, mut least) = (table.payoffs[0].len(), 0);
    for &position in &claim.cells {
        require!((least..cells).contains(&position), PureFault::Position { position, cells });
        least = position + 1;
    }

    let mut is_best = vec![vec![false; cells]; table.shape.len()];
    for (view, is_best) in table.views().iter().zip(&mut is_best) {
        for profile in 0..view.profiles {
            let (_, most) = best_response(view, profile, budget)?;
            for own in 0..view.strategies {
                is_best[view.cell(own, profile)] = *view.payoff(own, profile) == most;
            }
        }
    }
    for cell in 0..cells {
        match (claim.cells.binary_search(&cell).is_ok(), is_best.iter().position(|own| !own[cell])) {
            (true, Some(player)) => return Err(PureFault::Deviation { cell: cell + 1, player: player + 1 }.into()),
            (false, None) => return Err(PureFault::Missing { cell: cell + 1 }.into()),
            _ => {}
        }
    }
    Ok(Facts { is_best })
}
