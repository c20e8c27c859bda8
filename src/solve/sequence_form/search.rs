//! From a game in sequence form to an equilibrium: the search in doubles, and the repair of what it gets wrong.

use num_rational::BigRational;

use super::crash::crash;
use super::program::{Supports, ZeroSum};
use super::real::{Fixed, Real};
use super::simplex::{Outcome, Simplex};
use super::vertex::vertex;
use crate::float::to_f64;
use crate::kernel::error::{Error, Result, require};
use crate::kernel::limits::MAX_BITS;
use crate::kernel::number::Number;
use crate::numeric::sparse::Doubles;
use crate::search::Watch;

/// Binary places of the first repair. Each further one has twice as many.
const FIRST_PLACES: u64 = 192;
/// The size of the perturbation in each turn of a search, as a share of the precision.
const PERTURBATIONS: [f64; 6] = [0.4, 0.45, 0.5, 0.55, 0.6, 0.65];
/// Sequences from which it pays to give each player's exact solve a thread.
const SEQUENCES_FOR_THREADS: usize = 2_000;

pub struct Solution<T> {
    /// The first player's payoff. It is exact if the probabilities are.
    pub value: Number,
    pub strategies: [Vec<T>; 2],
}

/// The numbers in which strategies are wanted, which decide how far a search is taken.
pub trait Probability: Clone {
    fn solve(game: &ZeroSum, watch: &Watch) -> Result<Solution<Self>>;
    fn of(number: &Number) -> Self;
    fn divided(&self, parts: u32) -> Self;
}

impl Probability for Number {
    fn solve(game: &ZeroSum, watch: &Watch) -> Result<Solution<Self>> {
        let mut supports = search(&Doubles, game, None, watch)?.supports();
        let precisions = (0..).map(|repairs| FIRST_PLACES << repairs).take_while(|&places| places <= 16 * MAX_BITS);
        for (attempt, places) in precisions.enumerate() {
            if let Some(solution) = confirm(game, &supports, attempt, watch)? {
                return Ok(solution);
            }
            supports = search(&Fixed { places }, game, Some(&supports), watch)?.supports();
        }
        Err(Error::Limit(format!("the exact solution has numbers of more than {MAX_BITS} bits, which is the limit")))
    }

    fn of(number: &Number) -> Self {
        number.clone()
    }

    fn divided(&self, parts: u32) -> Self {
        self.checked_div(&parts.into()).unwrap_or(Self::ZERO)
    }
}

impl Probability for f64 {
    fn solve(game: &ZeroSum, watch: &Watch) -> Result<Solution<Self>> {
        let give_up = |why| Error::NoAnswer(format!("{why}: solve it exactly"));
        let simplex = search(&Doubles, game, None, watch)?;
        require!(simplex.outcome != Outcome::Lost, give_up("rounding defeats the search in doubles on this tree"));
        let plans = simplex.plans();
        let earnings = game.payoffs[0].iter().zip(&plans[0]).flat_map(|(row, weight)| {
            row.iter().map(|(other, payoff)| *weight * plans[1][*other as usize] * to_f64(payoff))
        });
        let value = BigRational::from_float(earnings.sum::<f64>()).and_then(Number::from_rational);
        Ok(Solution {
            value: value.ok_or_else(|| give_up("this tree has numbers beyond the range of doubles"))?,
            strategies: [0, 1].map(|player| game.choices[player].rough_behaviour(&plans[player])),
        })
    }

    fn of(number: &Number) -> Self {
        to_f64(number)
    }

    fn divided(&self, parts: u32) -> Self {
        self / f64::from(parts)
    }
}

/// The equilibrium with these supports, if there is one.
fn confirm(game: &ZeroSum, supports: &Supports, attempt: usize, watch: &Watch) -> Result<Option<Solution<Number>>> {
    let vertex = |player| vertex(game, player, supports, attempt, watch);
    let (first, second) = if game.sequences() < SEQUENCES_FOR_THREADS {
        (vertex(0), vertex(1))
    } else {
        rayon::join(|| vertex(0), || vertex(1))
    };
    Ok(first?.zip(second?).map(|(first, second)| Solution {
        value: first.value,
        strategies: [game.choices[0].behaviour(&first.plan), game.choices[1].behaviour(&second.plan)],
    }))
}

/// Looks for an optimal basis, from `start` if that is a basis at this precision.
///
/// What a perturbation leaves wrong in one player's program, the dual method mends in the other's.
fn search<'a, R: Real>(real: &'a R, game: &ZeroSum, start: Option<&Supports>, watch: &Watch) -> Result<Simplex<'a, R>> {
    let mut player = 0;
    let resumed = start.map(|supports| Simplex::new(real, game, player, supports)).filter(Simplex::is_regular);
    let mut simplex = resumed.unwrap_or_else(|| Simplex::new(real, game, player, &crash(game, player)));
    simplex.run(PERTURBATIONS[0], watch)?;
    for perturbation in &PERTURBATIONS[1..] {
        if simplex.outcome != Outcome::Feasible {
            break;
        }
        player = 1 - player;
        simplex = Simplex::new(real, game, player, &simplex.supports());
        simplex.run(*perturbation, watch)?;
    }
    Ok(simplex)
}
