//! Complementary pivoting, from a penalty so high that first actions are best down to none.
//!
//! Every constant is raised by a tiny random amount. That breaks all ties, and lets some weight into
//! every information set, so that the weights and the penalty fix all the other variables. Plans are
//! bounded, and a high penalty has only one solution: the path cannot leave on a second ray.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::fields::Ordered;
use super::system::System;
use crate::exact::sparse::Entry;
use crate::kernel::error::Result;
use crate::kernel::number::Number;
use crate::solve::search::Watch;

/// After so many pivots the factors have grown, and doubles have drifted.
const PIVOTS_PER_FACTORING: usize = 50;
/// A path is given up after so many pivots for each equation, as rounding may have closed it into a loop.
const PIVOTS_PER_EQUATION: usize = 200;

/// The basis at the end of the path, or `None` if the path is lost. It is feasible if `nudge` is small enough.
pub fn follow<F: Ordered>(
    system: &System<F>,
    nudge: &F::Value,
    seed: u64,
    watch: &Watch,
) -> Result<Option<Vec<usize>>> {
    let field = system.field;
    let constants = perturbed(system, nudge, seed);
    let (mut basis, mut entering) = (system.first_basis(), system.penalty());
    let (mut direction, mut unused) = (Vec::new(), Vec::new());
    for pivots in (0..PIVOTS_PER_EQUATION * basis.len()).step_by(PIVOTS_PER_FACTORING) {
        let Some((mut lu, mut values)) = system.factor(&basis, &constants) else { break };
        for pivots in pivots..pivots + PIVOTS_PER_FACTORING {
            watch.go_on("pivots of Lemke's method", pivots as u64, None)?;
            lu.solve(&system.columns[entering], &mut direction);
            let bounded = direction.iter().filter(|(position, _)| system.is_bounded(basis[*position as usize]));
            let Some(((position, pivot), step)) = (match pivots {
                0 => last_to_rise(field, bounded, &values),
                _ => first_to_fall(field, bounded, &values),
            }) else {
                return Ok((pivots == 0).then_some(basis));
            };
            for (position, rate) in &direction {
                field.subtract_product(&mut values[*position as usize], &step, rate);
            }
            lu.solve_transposed(&[(*position, field.one())], &mut unused);
            lu.replace(*position as usize, pivot);
            values[*position as usize] = step;
            let leaving = std::mem::replace(&mut basis[*position as usize], entering);
            if leaving == system.penalty() {
                return Ok(Some(basis));
            }
            entering = system.complement(leaving);
        }
    }
    Ok(None)
}

/// The constants, each raised by between one and two nudges.
fn perturbed<F: Ordered>(system: &System<F>, nudge: &F::Value, seed: u64) -> Vec<F::Value> {
    const STEPS: u64 = 1 << 40;
    let (field, mut random) = (system.field, Xoshiro256PlusPlus::seed_from_u64(seed));
    let step = field.negate(&field.divide(nudge, &field.of(&STEPS.into())));
    let mut constants = system.constants();
    for constant in &mut constants {
        field.subtract_product(constant, &step, &field.of(&Number::from(STEPS + random.next_u64() % STEPS)));
    }
    constants
}

/// The basic variable that leaves with its rate of fall, and how far the entering one rises.
type Step<'a, T> = Option<(&'a Entry<T>, T)>;

/// The most negative regret, if there is one. The penalty raises all regrets at the same rate.
fn last_to_rise<'a, F: Ordered>(
    field: &F,
    rates: impl Iterator<Item = &'a Entry<F::Value>>,
    values: &[F::Value],
) -> Step<'a, F::Value> {
    let negative = rates.map(|rate| (rate, &values[rate.0 as usize])).filter(|(_, value)| **value < Default::default());
    negative
        .reduce(|low, next| if next.1 < low.1 { next } else { low })
        .map(|(rate, value)| (rate, field.negate(value)))
}

fn first_to_fall<'a, F: Ordered>(
    field: &F,
    rates: impl Iterator<Item = &'a Entry<F::Value>>,
    values: &[F::Value],
) -> Step<'a, F::Value> {
    let falling = rates.filter(|(_, rate)| field.is_positive(rate));
    let steps = falling.map(|rate| (rate, field.divide(&values[rate.0 as usize], &rate.1)));
    steps.reduce(|low, next| if next.1 < low.1 { next } else { low })
}
