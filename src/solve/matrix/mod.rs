//! Constant-sum tables: find the supports in floating point, then solve for them exactly.
//!
//! If the exact solution is no equilibrium, the search goes on from there in twice the precision.
//! docs/methods/matrix.md describes the method.

mod arithmetic;
mod certify;
mod fixed_line;
mod guess;
mod minimax;
mod payoffs;
mod pool;
mod simplex;
mod warm_start;

pub use certify::claim_on;
pub use guess::Supports;
pub use minimax::{Minimax, minimax};

use std::iter::successors;

use crate::answer::{Answer, Kind};
use crate::float::to_f64;
use crate::kernel::argument::TableEquilibrium;
use crate::kernel::error::{Error, Result};
use crate::kernel::game::table::Table;
use crate::kernel::limits::MAX_BITS;
use crate::kernel::proof::table::Claim;
use crate::kernel::proof::{Document, NoEvidence, Proof};
use crate::search::Watch;
use arithmetic::{Doubles, FixedPoint};
use guess::Guess;
use payoffs::{Payoffs, Shape};

/// What the search takes for zero in doubles, at first and on a second try.
const TOLERANCES: [f64; 2] = [1e-10, 1e-13];
/// Bits after the point in the first search that goes beyond doubles.
const FIRST_BITS: u64 = 256;

enum Precision {
    /// With this tolerance.
    Doubles(f64),
    Bits(u64),
}

pub fn prove(table: Table, watch: &Watch) -> Result<Proof> {
    let claim = find_claim(&table, watch)?;
    Ok(Document::<TableEquilibrium>::new(table, claim, NoEvidence {}).into())
}

fn find_claim(table: &Table, watch: &Watch) -> Result<Claim> {
    let payoffs = match Payoffs::of(table) {
        Shape::Saddle(cell) => return Ok(certify::pure_claim(table, cell)),
        Shape::Mixed(payoffs) => payoffs,
    };
    let mut guess = warm_start::guess(&payoffs, watch)?;
    let mut tried = None;
    let in_doubles = TOLERANCES.map(Precision::Doubles);
    let doublings = successors(Some(FIRST_BITS), |bits| Some(2 * bits)).take_while(|&bits| bits <= 16 * MAX_BITS);
    for precision in in_doubles.into_iter().chain(doublings.map(Precision::Bits)) {
        let (bits, improved) = match precision {
            Precision::Doubles(tolerance) => {
                (FIRST_BITS, pool::improve(guess, &Doubles { payoffs: &payoffs, tolerance }, watch))
            }
            Precision::Bits(bits) => (bits, pool::improve(guess, &FixedPoint::new(&payoffs, bits), watch)),
        };
        guess = improved?;
        let supports = guess.sorted_supports();
        // With payoffs far longer than the precision, searching on is cheaper than solving for a wrong guess.
        if payoffs.typical_bits(&supports) > 2 * bits || tried.as_ref() == Some(&supports) {
            continue;
        }
        if let Some(claim) = claim_on(table, &supports, watch)? {
            return Ok(claim);
        }
        tried = Some(supports);
    }
    Err(Error::Limit(format!("the table needs numbers of more than {MAX_BITS} bits, which is the limit")))
}

/// The supports that the search in doubles finds.
pub fn float_supports(table: &Table) -> Result<Supports> {
    Ok(float_guess(table)?.sorted_supports())
}

fn float_guess(table: &Table) -> Result<Guess> {
    let watch = Watch::default();
    match Payoffs::of(table) {
        Shape::Saddle(cell) => Ok(Guess::pure(cell, &table.shape)),
        Shape::Mixed(payoffs) => {
            let doubles = Doubles { payoffs: &payoffs, tolerance: TOLERANCES[0] };
            pool::improve(warm_start::guess(&payoffs, &watch)?, &doubles, &watch)
        }
    }
}

/// The search in doubles alone.
pub fn fast(table: &Table) -> Result<Answer<f64>> {
    let [rows, columns] = float_guess(table)?.players;
    let payoff = |player: usize| {
        let in_row = |&row: &usize| {
            let in_cell = |&column: &usize| {
                columns.chances[column] * to_f64(&table.payoff(player, row * table.shape[1] + column))
            };
            rows.chances[row] * columns.support.iter().map(in_cell).sum::<f64>()
        };
        // Adding zero turns a negative zero into zero.
        rows.support.iter().map(in_row).sum::<f64>() + 0.0
    };
    let payoffs = vec![payoff(0), payoff(1)];
    Ok(Answer {
        value: Some(payoffs[0]),
        payoffs: Some(payoffs),
        strategies: Some(vec![rows.chances, columns.chances]),
        labels: table.answer_labels(),
        ..Answer::about(Kind::Matrix)
    })
}
