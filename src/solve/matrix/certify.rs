//! From supports to exact optimal strategies, if they have them.

use num_traits::Signed;

use super::guess::Supports;
use super::payoffs::Cells;
use crate::kernel::budget::Scaled;
use crate::kernel::error::Result;
use crate::kernel::number::Number;
use crate::numeric::float::to_f64;
use crate::numeric::integers::dot;
use crate::numeric::linear::equalising_mix;
use crate::request::search::Watch;

/// Smaller supports are not worth a second thread.
const SUPPORT_FOR_THREADS: usize = 16;
/// An upper bound on the error from underflow.
const UNDERFLOW: f64 = 1e-300;

pub struct Minimax {
    pub value: Number,
    pub strategies: [Vec<Number>; 2],
}

/// The strategies that make each player indifferent on the support, if they are optimal.
pub fn on_supports(game: Cells<'_>, supports: &Supports, watch: &Watch) -> Result<Option<Minimax>> {
    let solve = |player: usize| equalise(game, player, supports, watch);
    let (rows, columns) = if supports[0].len() < SUPPORT_FOR_THREADS {
        (solve(0), solve(1))
    } else {
        rayon::join(|| solve(0), || solve(1))
    };
    Ok(rows?.zip(columns?).map(|((rows, value), (columns, _))| Minimax { value, strategies: [rows, columns] }))
}

/// The one mixture of the player's support against which the other's support earns alike, and what that earns.
/// `None` if there is no such mixture, or if the other player has a better response.
fn equalise(
    game: Cells<'_>,
    player: usize,
    supports: &Supports,
    watch: &Watch,
) -> Result<Option<(Vec<Number>, Number)>> {
    let (own, others, minus_one) = (&supports[player], &supports[1 - player], Number::from(-1));
    let payoffs =
        |other: usize| own.iter().map(move |&own| if player == 0 { game.at(own, other) } else { game.at(other, own) });
    let factors = |other: usize| payoffs(other).chain([&minus_one]);
    let Some(Scaled { numers, denom }) = equalising_mix(own.len(), |index| payoffs(others[index]).cloned(), watch)?
    else {
        return Ok(None);
    };
    let Some(mut unknowns) = Number::fractions(numers.clone(), &denom) else { return Ok(None) };

    // A floating-point filter: the exact sum is taken unless the sign in doubles is beyond its error bound.
    let doubles: Vec<f64> = unknowns.iter().map(to_f64).collect();
    for other in (0..game.counts[1 - player]).filter(|other| others.binary_search(other).is_err()) {
        let (mut excess, mut size) = (0.0, UNDERFLOW);
        for (factor, unknown) in factors(other).map(to_f64).zip(&doubles) {
            excess += factor * unknown;
            size += factor.abs() * (unknown.abs() + UNDERFLOW);
        }
        if (if player == 0 { excess } else { -excess }) > size * f64::EPSILON * (doubles.len() + 8) as f64 {
            continue;
        }
        let excess = dot(factors(other).zip(&numers))?.0;
        if if player == 0 { excess.is_negative() } else { excess.is_positive() } {
            return Ok(None);
        }
    }
    let value = unknowns.swap_remove(own.len());
    let mut strategy = vec![Number::ZERO; game.counts[player]];
    own.iter().zip(unknowns).for_each(|(&own, probability)| strategy[own] = probability);
    Ok(Some((strategy, value)))
}
