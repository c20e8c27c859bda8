//! The double oracle method (McMahan, Gordon and Blum, "Planning in the presence of cost functions controlled by an
//! adversary", 2003): solves a restricted game, and adds strategies to it until no other does better.

use num_traits::Signed;
use rayon::prelude::*;

use super::guess::{Guess, Mixture};
use super::payoffs::Payoffs;
use crate::kernel::error::Result;
use crate::numeric::Real;
use crate::numeric::dense::Dense;
use crate::numeric::lp::parametric::Simplex;
use crate::request::search::Watch;

/// Makes the guess as good as this precision allows. `payoff` gives the scaled payoffs in it.
pub fn improve<A: Dense>(
    guess: &mut Guess,
    payoffs: &Payoffs<'_>,
    real: &A,
    payoff: impl Fn(usize, usize) -> A::Value + Sync,
    tolerance: A::Value,
    watch: &Watch,
) -> Result<()> {
    let mut restricted = guess.sorted_supports();
    let (counts, safest) = (payoffs.game.counts, payoffs.safest);
    for ((kept, player), safest) in restricted.iter_mut().zip(&guess.players).zip(safest) {
        // With these two, the restricted game has a value from 1 to 2, so its program has an optimum.
        if let Err(place) = kept.binary_search(&safest) {
            kept.insert(place, safest);
        }
        widen(kept, &player.slacks, kept.len() / 8 + 8);
    }
    let below = -tolerance.clone();
    // Pivots for each strategy. A search that needs more has failed numerically.
    let fuel = (real.places() / 8).max(30);
    for round in 0.. {
        let players = guess.players.each_ref();
        let mut simplex = Simplex::new(real, &restricted, &payoff, tolerance.clone());
        simplex.enter(players.map(|it| &it.support[..]), watch)?;
        simplex.aim(players.map(|it| &it.probabilities[..]), players.map(|it| &it.slacks[..]), round + fuel);
        let mut finished = !simplex.run(fuel, watch)?;
        let weights = [0, 1].map(|player| simplex.weights(player));
        let slacks = slacks(real, &payoff, &weights, counts);
        let mixtures = [0, 1].map(|player| mixture(real, &weights[player], &slacks[player]));
        let [Some(rows), Some(columns)] = mixtures else { break };
        *guess = Guess { players: [rows, columns] };

        let gainers = [0, 1].map(|player| {
            let gains = |&strategy: &usize| slacks[player][strategy] < below;
            (0..counts[player]).filter(gains).filter(|gainer| restricted[player].binary_search(gainer).is_err()).count()
        });
        finished |= gainers == [0, 0];
        if finished {
            break;
        }
        // Growth by an eighth at least keeps the rounds few.
        for (player, kept) in restricted.iter_mut().enumerate() {
            let more = gainers[player].min(weights[player].len() + 8).max(kept.len() / 8);
            widen(kept, &slacks[player], more);
        }
    }
    Ok(())
}

/// Adds to a sorted list the strategies with the least slack.
fn widen<R: PartialOrd>(kept: &mut Vec<usize>, slacks: &[R], more: usize) {
    let mut others: Vec<usize> = (0..slacks.len()).filter(|strategy| kept.binary_search(strategy).is_err()).collect();
    others.sort_by(|&a, &b| slacks[a].partial_cmp(&slacks[b]).unwrap_or(std::cmp::Ordering::Equal));
    kept.extend(others.into_iter().take(more));
    kept.sort_unstable();
}

/// The slack of every row and every column of the table.
fn slacks<A: Dense>(
    real: &A,
    payoff: &(impl Fn(usize, usize) -> A::Value + Sync),
    weights: &[Vec<(usize, A::Value)>; 2],
    counts: [usize; 2],
) -> [Vec<A::Value>; 2] {
    let part = |row: usize, column: usize, weight: &A::Value| real.multiply(&payoff(row, column), weight);
    let of_row =
        |row| weights[1].iter().fold(real.of_f64(1.0), |slack, (column, weight)| slack - part(row, *column, weight));
    let share = A::PRODUCTS_PER_THREAD.div_ceil(weights[0].len().max(1));
    let mut of_columns = vec![real.of_f64(-1.0); counts[1]];
    of_columns.par_chunks_mut(share).enumerate().for_each(|(chunk, slacks)| {
        for (row, weight) in &weights[0] {
            for (column, slack) in (chunk * share..).zip(&mut *slacks) {
                *slack = std::mem::take(slack) + part(*row, column, weight);
            }
        }
    });
    [(0..counts[0]).into_par_iter().with_min_len(share).map(of_row).collect(), of_columns]
}

/// One player's result in doubles, unless it has underflowed or is NaN.
fn mixture<A: Real>(real: &A, weights: &[(usize, A::Value)], slacks: &[A::Value]) -> Option<Mixture> {
    let mut probabilities = vec![0.0; slacks.len()];
    for (strategy, weight) in weights.iter().filter(|(_, weight)| weight.is_positive()) {
        probabilities[*strategy] = real.to_f64(weight);
    }
    let total: f64 = probabilities.iter().sum();
    probabilities.iter_mut().for_each(|probability| *probability /= total);
    let slacks: Vec<f64> = slacks.iter().map(|slack| real.to_f64(slack) / total).collect();
    let mut support: Vec<usize> = weights.iter().map(|&(strategy, _)| strategy).collect();
    support.sort_by(|&a, &b| probabilities[b].total_cmp(&probabilities[a]));
    (total.is_normal() && !slacks.iter().any(|slack| slack.is_nan())).then_some(Mixture {
        support,
        probabilities,
        slacks,
    })
}

#[cfg(test)]
mod tests {
    use super::super::certify::on_supports;
    use super::super::payoffs::Cells;
    use super::*;
    use crate::numeric::{DOUBLES, Fixed};

    #[test]
    fn any_start_leads_to_the_solution() {
        let (mut random, watch) = (fastrand::Rng::with_seed(1), Watch::default());
        for _ in 0..300 {
            // Each row stands twelve times, so that a restricted game can consist of bad rows alone.
            let (kinds, width) = (random.usize(2..6), random.usize(2..8));
            let rows: Vec<Vec<i32>> = (0..kinds).map(|_| (0..width).map(|_| random.i32(-4..4)).collect()).collect();
            let cells: Vec<_> = rows.iter().flat_map(|row| row.repeat(12)).map(Into::into).collect();
            let game = Cells { cells: &cells, counts: [12 * kinds, width] };
            let Some(payoffs) = &Payoffs::new(game, game.safest()) else { continue };
            let (cell, fixed) = (game.counts.map(|count| random.usize(..count)), Fixed { places: 256 });
            let mut guesses = [(); 2].map(|()| Guess::pure(cell, &game.counts));
            improve(&mut guesses[0], payoffs, &DOUBLES, |row, column| payoffs.double(row, column), 1e-10, &watch)
                .unwrap();
            improve(&mut guesses[1], payoffs, &fixed, payoffs.in_fixed_point(fixed), fixed.unit(0.5), &watch).unwrap();
            for guess in guesses {
                assert!(on_supports(game, &guess.sorted_supports(), &watch).unwrap().is_some(), "{rows:?}");
            }
        }
    }
}
