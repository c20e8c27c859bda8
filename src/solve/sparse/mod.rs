//! Constant-sum trees, by the simplex method on their sequence form (docs/methods/trees.md).

mod crash;
mod pricing;
mod program;
pub(crate) mod real;
pub mod sequence_form;
mod simplex;
mod vertex;

use crash::crash;
use program::{Supports, ZeroSum};
use real::{Fixed, Real};
use simplex::{Outcome, Simplex};
use vertex::vertex;

use super::float::to_f64;
use super::search::Watch;
use crate::exact::sparse::Doubles;
use crate::kernel::answer::{Answer, Kind};
use crate::kernel::check::tree::Claim;
use crate::kernel::error::{Error, Result, require};
use crate::kernel::game::tree::{Sequences, Tree};
use crate::kernel::limits::MAX_BITS;

/// Binary places of the first repair. Each further one has twice as many.
const FIRST_PLACES: u64 = 192;
/// The size of the perturbation in each turn of a search, as a share of the precision.
const PERTURBATIONS: [f64; 6] = [0.4, 0.45, 0.5, 0.55, 0.6, 0.65];

/// An equilibrium of a constant-sum tree of two players.
pub fn exact(tree: &Tree, sequences: &Sequences, watch: &Watch) -> Result<Claim> {
    let game = ZeroSum::of(tree, sequences)?;
    let mut supports = search(&Doubles, &game, None, watch)?.supports();
    for repairs in 0.. {
        let vertex = |player| vertex(&game, player, &supports, repairs, watch);
        let (first, second) = rayon::join(|| vertex(0), || vertex(1));
        if let (Some(first), Some(second)) = (first?, second?) {
            let strategies = vec![game.choices[0].behaviour(&first.plan), game.choices[1].behaviour(&second.plan)];
            let rest = &game.total - &first.value;
            return Ok(Claim { payoffs: vec![first.value, rest], strategies, subgame_perfect: false });
        }
        let places = FIRST_PLACES << repairs;
        if places > 16 * MAX_BITS {
            break;
        }
        supports = search(&Fixed { places }, &game, Some(&supports), watch)?.supports();
    }
    Err(Error::Limit(format!("the exact solution has numbers of more than {MAX_BITS} bits, which is the limit")))
}

/// The search in doubles alone.
pub fn fast(tree: &Tree, sequences: &Sequences) -> Result<Answer<f64>> {
    let game = ZeroSum::of(tree, sequences)?;
    let simplex = search(&Doubles, &game, None, &Watch::default())?;
    require!(
        simplex.outcome != Outcome::Lost,
        Error::NoAnswer("rounding defeats the search in doubles on this tree: solve it exactly".into())
    );
    let plans = simplex.plans();
    let earnings = game.payoffs[0].iter().zip(&plans[0]).flat_map(|(row, weight)| {
        row.iter().map(|(other, payoff)| *weight * plans[1][*other as usize] * to_f64(payoff))
    });
    let value = earnings.fold(0.0, |sum, term| sum + term);
    Ok(Answer {
        value: Some(value),
        payoffs: Some(vec![value, to_f64(&game.total) - value]),
        strategies: Some(
            game.choices.iter().zip(&plans).map(|(choices, plan)| choices.rough_behaviour(plan)).collect(),
        ),
        ..Answer::about(Kind::Tree)
    })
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
