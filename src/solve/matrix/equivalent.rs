//! Tables with the equilibria of a zero-sum one (Moulin and Vial, "Strategically zero-sum games", 1978).
//!
//! Best responses stay the same if a player's payoffs are scaled, or shifted by an amount that depends only on the
//! other's strategy. So if `A + λ B = r_i + c_j` with `λ > 0`, the game `A - c_j` has the same equilibria.
//! All-pay auctions and other contests with a fixed prize and costs of effort are of this kind.

use super::minimax::minimax;
use crate::kernel::error::Result;
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;
use crate::request::search::Watch;

/// An equilibrium of a table of two players, if the table is strategically zero-sum.
pub fn strategically_zero_sum(table: &Table, watch: &Watch) -> Result<Option<[Vec<Number>; 2]>> {
    let solve = |cells: Vec<Number>| minimax([table.shape[0], table.shape[1]], &cells, watch);
    Ok(equivalent(table).map(solve).transpose()?.map(|solution| solution.strategies))
}

fn equivalent(table: &Table) -> Option<Vec<Number>> {
    let (width, cells) = (table.shape[1], 0..table.shape[0] * table.shape[1]);
    let payoff = |player: usize, cell: usize| table.payoff(player, cell).into_owned();
    // What is left of a payoff when all that depends on the row alone or the column alone is taken off.
    let interaction = |player: usize, cell: usize| {
        let step = |cell: usize| &payoff(player, cell) - &payoff(player, cell - cell % width);
        &step(cell) - &step(cell % width)
    };
    let ratio = cells.clone().find_map(|cell| interaction(0, cell).checked_div(&interaction(1, cell)));
    let weight = ratio.map_or(Some(Number::ONE), |ratio| ratio.is_negative().then(|| -&ratio))?;
    cells.clone().all(|cell| interaction(0, cell) == -&(&weight * &interaction(1, cell))).then_some(())?;
    let shifts: Vec<Number> = (0..width).map(|column| &payoff(0, column) + &(&weight * &payoff(1, column))).collect();
    Some(cells.map(|cell| &payoff(0, cell) - &shifts[cell % width]).collect())
}
