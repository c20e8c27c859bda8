//! Solves the part of the table that seems to matter, and widens it until no other strategy does better.

use num_traits::Signed;
use rayon::prelude::*;

use super::arithmetic::Arithmetic;
use super::guess::{Guess, Mixture};
use super::payoffs::Payoffs;
use super::simplex::Simplex;
use crate::kernel::error::Result;
use crate::search::Watch;

/// The best guess that this precision allows.
pub fn improve<A: Arithmetic>(mut guess: Guess, arithmetic: &A, watch: &Watch) -> Result<Guess> {
    let mut pools = guess.sorted_supports();
    let Payoffs { counts, safest, .. } = *arithmetic.payoffs();
    for ((pool, player), safest) in pools.iter_mut().zip(&guess.players).zip(safest) {
        // With these two, the pools' own game has a value from 1 to 2, so its program has an optimum.
        if let Err(place) = pool.binary_search(&safest) {
            pool.insert(place, safest);
        }
        widen(pool, &player.slacks, pool.len() / 8 + 8);
    }
    let below = -arithmetic.tolerance();
    for round in 0.. {
        let mut simplex = Simplex::new(arithmetic, &pools);
        simplex.enter(&guess, watch)?;
        simplex.aim(&guess, round + arithmetic.patience() as u64);
        let mut finished = !simplex.run(watch)?;
        let weights = [0, 1].map(|player| simplex.weights(player));
        let slacks = slacks(arithmetic, &weights, counts);
        let mixtures = [0, 1].map(|player| mixture(arithmetic, &weights[player], &slacks[player]));
        let [Some(rows), Some(columns)] = mixtures else { break };
        guess = Guess { players: [rows, columns] };

        let gainers = [0, 1].map(|player| {
            let gains = |&strategy: &usize| slacks[player][strategy] < below;
            (0..counts[player]).filter(gains).filter(|gainer| pools[player].binary_search(gainer).is_err()).count()
        });
        finished |= gainers == [0, 0];
        if finished {
            break;
        }
        // Growth by an eighth at least keeps the rounds few.
        for (player, pool) in pools.iter_mut().enumerate() {
            let more = gainers[player].min(weights[player].len() + 8).max(pool.len() / 8);
            widen(pool, &slacks[player], more);
        }
    }
    Ok(guess)
}

/// Adds to a sorted pool the strategies with the least slack.
fn widen<R: PartialOrd>(pool: &mut Vec<usize>, slacks: &[R], more: usize) {
    let mut others: Vec<usize> = (0..slacks.len()).filter(|strategy| pool.binary_search(strategy).is_err()).collect();
    others.sort_by(|&a, &b| slacks[a].partial_cmp(&slacks[b]).unwrap_or(std::cmp::Ordering::Equal));
    pool.extend(others.into_iter().take(more));
    pool.sort_unstable();
}

/// The slack of every row and every column of the table.
fn slacks<A: Arithmetic>(
    arithmetic: &A,
    weights: &[Vec<(usize, A::Real)>; 2],
    counts: [usize; 2],
) -> [Vec<A::Real>; 2] {
    let part = |row: usize, column: usize, weight: &A::Real| arithmetic.mul(&arithmetic.payoff(row, column), weight);
    let of_row = |row| {
        weights[1].iter().fold(arithmetic.real(1.0), |slack, (column, weight)| slack - part(row, *column, weight))
    };
    let share = A::PRODUCTS_PER_THREAD.div_ceil(weights[0].len().max(1));
    let mut of_columns = vec![arithmetic.real(-1.0); counts[1]];
    of_columns.par_chunks_mut(share).enumerate().for_each(|(chunk, slacks)| {
        for (row, weight) in &weights[0] {
            for (column, slack) in (chunk * share..).zip(&mut *slacks) {
                *slack += part(*row, column, weight);
            }
        }
    });
    [(0..counts[0]).into_par_iter().with_min_len(share).map(of_row).collect(), of_columns]
}

/// One player's result in doubles, unless rounding has left nothing of it.
fn mixture<A: Arithmetic>(arithmetic: &A, weights: &[(usize, A::Real)], slacks: &[A::Real]) -> Option<Mixture> {
    let mut chances = vec![0.0; slacks.len()];
    for (strategy, weight) in weights.iter().filter(|(_, weight)| weight.is_positive()) {
        chances[*strategy] = arithmetic.double(weight);
    }
    let total: f64 = chances.iter().sum();
    chances.iter_mut().for_each(|chance| *chance /= total);
    let slacks: Vec<f64> = slacks.iter().map(|slack| arithmetic.double(slack) / total).collect();
    let mut support: Vec<usize> = weights.iter().map(|&(strategy, _)| strategy).collect();
    support.sort_by(|&a, &b| chances[b].total_cmp(&chances[a]));
    (total.is_normal() && !slacks.iter().any(|slack| slack.is_nan())).then_some(Mixture { support, chances, slacks })
}

#[cfg(test)]
mod tests {
    use super::super::arithmetic::{Doubles, FixedPoint};
    use super::super::claim_on;
    use super::super::payoffs::Shape;
    use super::*;
    use crate::kernel::game::table::Table;

    #[test]
    fn any_start_leads_to_the_solution() {
        let (mut random, watch) = (fastrand::Rng::with_seed(1), Watch::default());
        for _ in 0..300 {
            // Each row stands twelve times, so that a pool can consist of bad rows alone.
            let (kinds, width) = (random.usize(2..6), random.usize(2..8));
            let rows: Vec<Vec<i32>> = (0..kinds).map(|_| (0..width).map(|_| random.i32(-4..4)).collect()).collect();
            let cells = rows.iter().flat_map(|row| row.repeat(12)).map(Into::into).collect();
            let table = Table::from_payoffs(vec![12 * kinds, width], vec![cells]).unwrap();
            let Shape::Mixed(payoffs) = &Payoffs::of(&table) else { continue };
            let cell = payoffs.counts.map(|count| random.usize(..count));
            let start = || Guess::pure(cell, &table.shape);
            let in_doubles = improve(start(), &Doubles { payoffs, tolerance: 1e-10 }, &watch);
            for guess in [in_doubles, improve(start(), &FixedPoint::new(payoffs, 256), &watch)] {
                assert!(claim_on(&table, &guess.unwrap().sorted_supports(), &watch).unwrap().is_some(), "{rows:?}");
            }
        }
    }
}
