//! One equilibrium of any two-player tree, by Lemke's method on the sequence form.
//!
//! Doubles look for the basis, and one exact solve confirms it. If they fail, the path is followed with ever more
//! places.

mod path;
mod perturbed;
mod system;

pub use perturbed::trembles;

use super::common::Solution;
use crate::kernel::error::{Error, Result};
use crate::kernel::game::tree::{Sequences, Tree};
use crate::kernel::number::Number;
use crate::numeric::{DOUBLES, Real, with_growing_precision};
use crate::request::search::Watch;
use path::{PERTURBATIONS, Path};
use system::System;

/// Binary places of the first try after doubles. Each further one has twice as many.
const FIRST_PLACES: u64 = 256;

pub fn exact(tree: &Tree, sequences: &Sequences, watch: &Watch) -> Result<Solution<Number>> {
    let system = System::of(tree, sequences)?;
    for perturbation in PERTURBATIONS {
        if let Some(solution) = attempt(&system, &DOUBLES, perturbation, watch)? {
            return Ok(solution);
        }
    }
    with_growing_precision(FIRST_PLACES, |fixed| attempt(&system, fixed, PERTURBATIONS[0], watch))
}

fn attempt(system: &System, real: &impl Real, perturbation: f64, watch: &Watch) -> Result<Option<Solution<Number>>> {
    match Path::new(system, real, system.constants()).follow(perturbation, watch)? {
        Some(basis) => system.equilibrium_at(&basis, watch),
        None => Ok(None),
    }
}

pub fn fast(tree: &Tree, sequences: &Sequences) -> Result<Solution<f64>> {
    let system = System::of(tree, sequences)?;
    let path = Path::new(&system, &DOUBLES, system.constants());
    for perturbation in PERTURBATIONS {
        if let Some(values) =
            path.follow(perturbation, &Watch::default())?.and_then(|basis| path.feasible_values(&basis))
        {
            return Ok(system.rough_equilibrium(&values));
        }
    }
    Err(Error::NoAnswer("Lemke's method lost its way in doubles: solve this tree exactly".into()))
}
