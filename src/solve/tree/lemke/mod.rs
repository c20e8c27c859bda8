//! One equilibrium of any two-player tree, by Lemke's method on the sequence form.
//!
//! Doubles look for the basis, and one exact solve confirms it. If they fail, the path is followed with ever more places.

mod path;
mod system;

use super::induction::Solution;
use crate::kernel::error::{Error, Result};
use crate::kernel::game::tree::{Sequences, Tree};
use crate::kernel::limits::MAX_BITS;
use crate::kernel::proof::tree::Claim;
use crate::numeric::sparse::Doubles;
use crate::search::Watch;
use crate::solve::sequence_form::real::Fixed;
use path::Path;
use system::System;

/// The sizes of the perturbation that doubles try in turn, as shares of the precision.
const NUDGES: [f64; 2] = [0.44, 0.54];
/// Binary places of the first try after doubles. Each further one has twice as many.
const FIRST_PLACES: u64 = 256;

pub fn exact(tree: &Tree, sequences: &Sequences, watch: &Watch) -> Result<Claim> {
    let system = System::of(tree, sequences)?;
    let by_doubles = NUDGES.iter().map(|&nudge| Path::new(&system, &Doubles).follow(nudge, watch));
    let precisions = (0..).map(|doublings| FIRST_PLACES << doublings).take_while(|&places| places <= MAX_BITS);
    let by_more_places = precisions.map(|places| Path::new(&system, &Fixed { places }).follow(NUDGES[0], watch));
    for (attempt, basis) in by_doubles.chain(by_more_places).enumerate() {
        let Some(basis) = basis? else { continue };
        if let Some((payoffs, strategies)) = system.equilibrium_at(&basis, attempt, watch)? {
            return Ok(Claim { payoffs, strategies, subgame_perfect: false });
        }
    }
    Err(Error::NoAnswer("Lemke's method gave up: its path through this tree is too long".into()))
}

pub fn fast(tree: &Tree, sequences: &Sequences) -> Result<Solution<f64>> {
    let system = System::of(tree, sequences)?;
    let path = Path::new(&system, &Doubles);
    for nudge in NUDGES {
        if let Some(values) = path.follow(nudge, &Watch::default())?.and_then(|basis| path.feasible_values(&basis)) {
            return Ok(system.rough_equilibrium(&values));
        }
    }
    Err(Error::NoAnswer("Lemke's method lost its way in doubles: solve this tree exactly".into()))
}
