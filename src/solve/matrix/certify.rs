//! From supports to an exact equilibrium, if they have one.

use num_traits::Signed;

use super::guess::Supports;
use crate::float::to_f64;
use crate::kernel::argument::Argument;
use crate::kernel::argument::TableEquilibrium;
use crate::kernel::budget::{Budget, Scaled};
use crate::kernel::error::{Error, Result};
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;
use crate::kernel::proof::NoEvidence;
use crate::kernel::proof::table::Claim;
use crate::numeric::linear::solve_dense;
use crate::search::Watch;

/// Supports below this size are solved sooner than a second thread starts.
const SUPPORT_FOR_THREADS: usize = 16;

pub fn pure_claim(table: &Table, cell: [usize; 2]) -> Claim {
    let strategy = |player: usize| {
        (0..table.shape[player]).map(|strategy| Number::from(i32::from(strategy == cell[player]))).collect()
    };
    claim(table, [0, 1].map(strategy), payoff(table, 0, cell[0], cell[1]).clone())
}

/// The profile in which each player makes the other's support earn alike, if it is an equilibrium.
pub fn claim_on(table: &Table, supports: &Supports, watch: &Watch) -> Result<Option<Claim>> {
    let solve = |player: usize| equalise(table, player, supports, watch);
    let (rows, columns) = if supports[0].len() < SUPPORT_FOR_THREADS {
        (solve(0), solve(1))
    } else {
        rayon::join(|| solve(0), || solve(1))
    };
    let (Some(rows), Some(columns)) = (rows?, columns?) else { return Ok(None) };
    let plain = rows.plainly_optimal && columns.plainly_optimal;
    let claim = claim(table, [rows.chances, columns.chances], rows.value);
    if plain {
        return Ok(Some(claim));
    }
    match TableEquilibrium::check(table, &claim, &NoEvidence {}, &mut Budget::default()) {
        Ok(_) => Ok(Some(claim)),
        Err(Error::Rejected(_)) => Ok(None),
        Err(other) => Err(other),
    }
}

fn claim(table: &Table, strategies: [Vec<Number>; 2], value: Number) -> Claim {
    let rest = &(&*table.payoff(0, 0) + &*table.payoff(1, 0)) - &value;
    Claim { strategies: strategies.into(), payoffs: vec![value, rest] }
}

/// What the row player gets if `player` picks `own`, and the other picks `other`.
fn payoff(table: &Table, player: usize, own: usize, other: usize) -> &Number {
    let (row, column) = if player == 0 { (own, other) } else { (other, own) };
    &table.payoffs[0][row * table.shape[1] + column]
}

struct Equaliser {
    chances: Vec<Number>,
    value: Number,
    /// Whether doubles suffice to see that the other player has no better reply.
    plainly_optimal: bool,
}

/// The mix of the player's support against which the other's support earns alike, if there is just one.
fn equalise(table: &Table, player: usize, supports: &Supports, watch: &Watch) -> Result<Option<Equaliser>> {
    let (own, others) = (&supports[player], &supports[1 - player]);
    // The unknowns are the chances, then the value.
    let equation = |index: usize| match others.get(index) {
        Some(&other) => {
            let payoffs = own.iter().map(|&own| payoff(table, player, own, other).clone());
            payoffs.chain([Number::from(-1), Number::ZERO]).collect()
        }
        None => own.iter().map(|_| Number::ONE).chain([Number::ZERO, Number::ONE]).collect(),
    };
    let Some(Scaled { numers, denom }) = solve_dense(own.len() + 1, equation, watch)? else { return Ok(None) };
    if numers[..own.len()].iter().any(Signed::is_negative) {
        return Ok(None);
    }
    let Some(mut unknowns) = Number::fractions(numers, &denom) else { return Ok(None) };
    let plainly_optimal = is_plainly_optimal(table, player, supports, &unknowns);
    let value = unknowns.swap_remove(own.len());
    let mut chances = vec![Number::ZERO; table.shape[player]];
    own.iter().zip(unknowns).for_each(|(&strategy, chance)| chances[strategy] = chance);
    Ok(Some(Equaliser { chances, value, plainly_optimal }))
}

/// Whether each reply outside the support does worse than the value by more than rounding can explain.
///
/// This only saves running the checker twice. The checker still has the last word.
fn is_plainly_optimal(table: &Table, player: usize, supports: &Supports, unknowns: &[Number]) -> bool {
    const UNDERFLOW: f64 = 1e-300;
    let doubles: Vec<f64> = unknowns.iter().map(to_f64).collect();
    let value = doubles[doubles.len() - 1];
    let does_worse = |other: usize| {
        let (mut excess, mut size) = (-value, value.abs() + UNDERFLOW);
        for (&own, chance) in supports[player].iter().zip(&doubles) {
            let payoff = to_f64(payoff(table, player, own, other));
            excess += payoff * chance;
            size += payoff.abs() * (chance + UNDERFLOW);
        }
        let loss = if player == 0 { excess } else { -excess };
        loss > size * f64::EPSILON * (doubles.len() + 8) as f64
    };
    (0..table.shape[1 - player]).filter(|other| supports[1 - player].binary_search(other).is_err()).all(does_worse)
}
