//! Constant-sum tables: find the supports in floating point, then solve for them exactly.
//!
//! If the exact solution is no equilibrium, the search goes on from there in higher precision.

mod certify;
mod double_oracle;
mod equivalent;
mod guess;
mod minimax;
mod payoffs;
mod regret_matching;
pub mod tableau;

pub use certify::Minimax;
pub use equivalent::strategically_zero_sum;
pub use guess::Supports;
pub use minimax::minimax;

use crate::answer::{Answer, Kind};
use crate::kernel::argument::TableEquilibrium;
use crate::kernel::error::Result;
use crate::kernel::game::table::Table;
use crate::kernel::proof::table::Claim;
use crate::kernel::proof::{Document, NoEvidence, Proof};
use crate::numeric::float::to_f64;
use crate::request::search::Watch;
use payoffs::Cells;

pub fn prove(table: Table, watch: &Watch) -> Result<Proof> {
    let claim = claim(&table, minimax::search(Cells::of(&table), watch)?);
    Ok(Document::<TableEquilibrium>::new(table, claim, NoEvidence {}).into())
}

fn claim(table: &Table, Minimax { value, strategies }: Minimax) -> Claim {
    let rest = &(&*table.payoff(0, 0) + &*table.payoff(1, 0)) - &value;
    Claim { strategies: strategies.into(), payoffs: vec![value, rest] }
}

/// The supports that the search in doubles finds, from the first player's payoffs alone.
pub fn float_supports(table: &Table) -> Result<Supports> {
    Ok(minimax::estimate(Cells::of(table))?.sorted_supports())
}

/// The equilibrium of a constant-sum table with these supports, if they determine one.
pub fn claim_on(table: &Table, supports: &Supports, watch: &Watch) -> Result<Option<Claim>> {
    Ok(certify::on_supports(Cells::of(table), supports, watch)?.map(|solution| claim(table, solution)))
}

/// The search in doubles alone.
pub fn fast(table: &Table) -> Result<Answer<f64>> {
    let [rows, columns] = minimax::estimate(Cells::of(table))?.players;
    let payoff = |player: usize| {
        let in_row = |&row: &usize| {
            let in_cell = |&column: &usize| {
                columns.probabilities[column] * to_f64(&table.payoff(player, row * table.shape[1] + column))
            };
            rows.probabilities[row] * columns.support.iter().map(in_cell).sum::<f64>()
        };
        // Adding zero turns a negative zero into zero.
        rows.support.iter().map(in_row).sum::<f64>() + 0.0
    };
    let payoffs = vec![payoff(0), payoff(1)];
    Ok(Answer {
        value: Some(payoffs[0]),
        payoffs: Some(payoffs),
        strategies: Some(vec![rows.probabilities, columns.probabilities]),
        labels: table.answer_labels(),
        ..Answer::about(Kind::Matrix)
    })
}
