//! One equilibrium of any two-player tree, by Lemke's method on the sequence form.
//!
//! Doubles look for the basis, and one exact solve confirms it. If they fail, the same path is followed exactly.

mod fields;
mod path;
mod system;

use num_bigint::BigInt;

use super::induction::Solution;
use crate::exact::sparse::Doubles;
use crate::kernel::check::tree::Claim;
use crate::kernel::error::{Error, Result};
use crate::kernel::game::tree::{Sequences, Tree};
use crate::kernel::number::Number;
use crate::solve::search::Watch;
use fields::Fractions;
use system::{SequenceGame, System};

/// The sizes of the perturbation that doubles try in turn, next to payoffs of size 1.
const NUDGES: [f64; 3] = [1e-7, 1e-9, 1e-10];
/// The same for exact arithmetic, as powers of 1/2. The last is below the ratio of any two numbers of a game.
const EXACT_NUDGES: [u32; 8] = [1 << 6, 1 << 8, 1 << 10, 1 << 12, 1 << 14, 1 << 16, 1 << 18, 1 << 20];

pub fn exact(tree: &Tree, sequences: &Sequences, watch: &Watch) -> Result<Claim> {
    let game = SequenceGame::of(tree, sequences)?;
    let (rough, exact) = (System::new(&game, &Doubles), System::new(&game, &Fractions));
    let by_doubles = (0..).zip(&NUDGES).map(|(seed, nudge)| path::follow(&rough, nudge, seed, watch));
    let by_fractions = (0..).zip(EXACT_NUDGES).map(|(seed, power)| {
        let nudge = Number::fraction(1, BigInt::from(1) << power).unwrap_or(Number::ZERO);
        path::follow(&exact, &nudge, seed, watch)
    });
    for basis in by_doubles.chain(by_fractions) {
        if let Some((payoffs, strategies)) = basis?.and_then(|basis| exact.equilibrium_at(&basis)) {
            return Ok(Claim { payoffs, strategies, subgame_perfect: false });
        }
    }
    Err(Error::NoAnswer("Lemke's method gave up: its path through this tree is too long".into()))
}

pub fn fast(tree: &Tree, sequences: &Sequences) -> Result<Solution<f64>> {
    let game = SequenceGame::of(tree, sequences)?;
    let system = System::new(&game, &Doubles);
    for (seed, nudge) in (0..).zip(&NUDGES) {
        let basis = path::follow(&system, nudge, seed, &Watch::default())?;
        if let Some(solution) = basis.and_then(|basis| system.equilibrium_at(&basis)) {
            return Ok(solution);
        }
    }
    Err(Error::NoAnswer("Lemke's method lost its way in doubles: solve this tree exactly".into()))
}
