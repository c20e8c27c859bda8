//! The exact plan of a basis, and whether it is feasible.

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

use super::program::{Program, Supports, ZeroSum};
use crate::kernel::error::Result;
use crate::kernel::number::Number;
use crate::numeric::sparse::{self, Entry, Lists};
use crate::search::Watch;

pub struct Vertex {
    /// A positive multiple of her plan.
    pub plan: Vec<BigInt>,
    /// What the plan guarantees her.
    pub value: Number,
}

/// `None` if the supports are no basis, or if her plan or a regret of her rival's is negative.
/// When both players have a vertex, the two are an equilibrium.
pub fn vertex(
    game: &ZeroSum,
    player: usize,
    supports: &Supports,
    attempt: usize,
    watch: &Watch,
) -> Result<Option<Vertex>> {
    let program = Program::new(game, player, [1.into(), (-1).into()], Number::clone);
    let Program { first_regret, root_worth, .. } = program;

    // A basic regret stands in one equation alone, so both can be left out of the system.
    let mut is_unknown = program.basis(supports);
    is_unknown[first_regret..root_worth].fill(false);
    let is_tight = |equation: usize| supports[1 - player].get(equation).is_none_or(|&played| played);
    let mut unknowns = vec![None; program.variables];
    let slots = unknowns.iter_mut().zip(is_unknown).filter(|(_, is_unknown)| *is_unknown);
    slots.zip(0..).for_each(|((slot, _), unknown)| *slot = Some(unknown));
    let tight = program.equations.iter().enumerate().filter(|(equation, _)| is_tight(*equation));
    let system: Lists<BigInt> = tight.map(|(_, equation)| in_integers(equation, &unknowns)).collect();
    let mut right = vec![BigInt::zero(); system.len() - 1];
    right.push(BigInt::one());
    let Some(solution) = sparse::solve(&system, right, attempt, watch)? else { return Ok(None) };

    unknowns.iter_mut().for_each(|slot| *slot = slot.filter(|&unknown| !solution.numers[unknown as usize].is_zero()));
    let value_of =
        |variable: usize| unknowns[variable].map_or_else(BigInt::zero, |at| solution.numers[at as usize].clone());
    let has_negative_regret = |equation: &[Entry<Number>]| {
        let terms =
            in_integers(equation, &unknowns).map(|(unknown, factor)| factor * &solution.numers[unknown as usize]);
        terms.sum::<BigInt>().is_positive()
    };
    let plan: Vec<BigInt> = (0..first_regret).map(value_of).collect();
    let mut slack = program.equations.iter().enumerate().filter(|(equation, _)| !is_tight(*equation));
    if plan.iter().any(BigInt::is_negative) || slack.any(|(_, equation)| has_negative_regret(equation)) {
        return Ok(None);
    }
    Ok(Number::fraction(-value_of(root_worth), solution.denom.clone()).map(|value| Vertex { plan, value }))
}

/// The terms of an equation in the unknowns, times their common denominator.
fn in_integers(equation: &[Entry<Number>], unknowns: &[Option<u32>]) -> impl Iterator<Item = Entry<BigInt>> {
    let terms = || equation.iter().filter_map(|(variable, factor)| Some((unknowns[*variable as usize]?, factor)));
    let mut common = Number::ONE;
    for (_, factor) in terms() {
        // The denominator that is left in this product is what the common one still lacks.
        let product = factor * &common;
        let lacking =
            product.as_small().map_or_else(|| product.parts().1.into_owned().into(), |(_, denom)| denom.into());
        common = &common * &lacking;
    }
    terms().map(move |(unknown, factor)| (unknown, (factor * &common).parts().0.into_owned()))
}
