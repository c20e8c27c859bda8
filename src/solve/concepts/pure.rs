//! Pure equilibria: the cells in which every player gets the best payoff against the others' choices.

use super::payoffs::best_payoffs;
use crate::kernel::argument::AllPure;
use crate::kernel::game::table::Table;
use crate::kernel::proof::pure::Claim;
use crate::kernel::proof::{Document, NoEvidence, Proof};

pub fn prove(table: Table) -> Proof {
    let claim = Claim { cells: equilibria(&table) };
    Document::<AllPure>::new(table, claim, NoEvidence {}).into()
}

pub fn equilibria(table: &Table) -> Vec<usize> {
    let mut cells: Vec<usize> = (0..table.payoffs[0].len()).collect();
    for view in table.views() {
        let best = best_payoffs(&view);
        cells.retain(|&cell| *table.payoff(view.player, cell) == best[view.split(cell).1]);
    }
    cells
}
