//! The best correlated equilibrium, as a linear program over the cells (Aumann, "Correlated equilibrium as an
//! expression of Bayesian rationality", 1987; for the coarse kind, Moulin and Vial, 1978).
//!
//! A table of 100 × 100 has two million coefficients, so the whole program is never written down. Symmetry and forcing
//! shrink it, the dual simplex method picks cells in doubles, and the program on those is solved exactly. Each forcing
//! constraint, the last first, then gets a multiplier that covers the cells that it ruled out. A pivot costs the square
//! of the number of basic cells, so the time depends on how many cells the equilibrium plays.

mod constraint;
mod forcing;
mod orbits;
mod prices;
mod program;
mod region;
mod rough;

use num_rational::BigRational;

use super::payoffs::expected;
use super::pure;
use crate::kernel::argument::BestCorrelated;
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::game::exact;
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;
use crate::kernel::proof::correlated::{Claim, Corner, Evidence, Multipliers};
use crate::kernel::proof::{Document, Proof};
use crate::numeric::rational::sum;
use crate::request::search::Watch;

pub fn prove(table: Table, coarse: bool, weights: Option<&[BigRational]>, watch: &Watch) -> Result<Proof> {
    let players = table.shape.len();
    let weights = match weights {
        Some(weights) => weights.iter().cloned().map(exact).collect::<Result<_>>()?,
        None => vec![Number::ONE; players],
    };
    require!(
        weights.len() == players,
        invalid!("there must be a weight for each player: the table has {players}, and the list has {}", weights.len())
    );
    let best_for = |weights: &[Number]| maximise(&table, coarse, weights, watch);
    let (Corner { distribution, payoffs }, multipliers) = best_for(&weights)?;
    let region = region::is_worth_drawing(&table).then(|| region::find(&table, best_for, watch)).transpose()?;
    let claim = Claim { coarse, weights, distribution, payoffs };
    Ok(Document::<BestCorrelated>::new(table, claim, Evidence { multipliers, region }).into())
}

/// An equilibrium with the largest weighted sum, and the multipliers that show it.
fn maximise(table: &Table, coarse: bool, weights: &[Number], watch: &Watch) -> Result<(Corner, Vec<Multipliers>)> {
    let cells = table.payoffs[0].len();
    let weighted = |cell| sum(weights.iter().enumerate().map(|(player, weight)| weight * &table.payoff(player, cell)));
    let objective: Vec<Number> = (0..cells).map(weighted).collect();
    let most = objective.iter().max();
    let (distribution, multipliers) =
        match pure::equilibria(table).into_iter().find(|&cell| objective.get(cell) == most) {
            Some(best) => ((0..cells).map(|cell| u32::from(cell == best).into()).collect(), Vec::new()),
            None => program::solve(table, coarse, &objective, watch)?,
        };
    let payoffs = (0..weights.len()).map(|player| expected(&distribution, |cell| table.payoff(player, cell))).collect();
    Ok((Corner { distribution, payoffs }, multipliers))
}
