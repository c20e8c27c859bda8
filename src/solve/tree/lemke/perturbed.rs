//! Trembles that make an equilibrium sequential (Miltersen and Sørensen, "Computing a quasi-perfect equilibrium of a
//! two-player game", 2010).
//!
//! A sequence of k moves must have a weight of at least ε^k. That changes only the right-hand side of the equations, so
//! at one basis each variable is a polynomial in ε. The path is followed for a small ε, and the basis at its end is
//! tested for all smaller ones by the signs of the leading coefficients.

use super::path::{PERTURBATIONS, Path};
use super::system::System;
use crate::kernel::error::Result;
use crate::kernel::game::tree::{Sequences, Tree};
use crate::kernel::number::Number;
use crate::kernel::proof::tree::sequential::Tremble;
use crate::numeric::rational::dyadic;
use crate::numeric::{Fixed, with_growing_precision};
use crate::request::search::Watch;
use crate::solve::sequence_form::matrices::{Choice, Choices};

/// The first ε is `2^-FIRST_BITS`, divided by the most actions at a set.
const FIRST_BITS: u64 = 10;
/// The path's own perturbation stays this many powers of ε below the least weight of the deepest sequence.
const SPARE_POWERS: u64 = 3;

/// The leading term of each action's probability.
pub fn trembles(tree: &Tree, sequences: &Sequences, watch: &Watch) -> Result<Vec<Vec<Tremble>>> {
    let system = System::of(tree, sequences)?;
    let depths: Vec<usize> = system.choices.iter().flat_map(depths).collect();
    let deepest = depths.iter().copied().max().unwrap_or(0);
    // By power of ε. Each weight's variable is its excess over the least weight, which moves to the right-hand side.
    let mut powers = vec![vec![Number::ZERO; system.constants().len()]; deepest + 1];
    powers[0] = system.constants();
    for (sequence, &depth) in depths.iter().enumerate().filter(|(_, depth)| **depth > 0) {
        for (row, factor) in &system.columns[sequence] {
            powers[depth][*row as usize] = &powers[depth][*row as usize] - factor;
        }
    }

    let widest = tree.sets.iter().map(|set| set.actions.len()).max().unwrap_or(1);
    let places_per_bit = ((deepest as u64 + SPARE_POWERS) as f64 / PERTURBATIONS[0]).ceil() as u64;
    let first = (FIRST_BITS + u64::from(widest.ilog2())) * places_per_bit;
    let weights = with_growing_precision(first, |fixed: &Fixed| {
        let epsilon = dyadic(1.into(), fixed.places / places_per_bit);
        let at_row = |row: usize| powers.iter().rev().fold(Number::ZERO, |sum, power| &(&sum * &epsilon) + &power[row]);
        let constants = (0..powers[0].len()).map(at_row).collect();
        match Path::new(&system, fixed, constants).follow(PERTURBATIONS[0], watch)? {
            Some(basis) => leading_weights(&system, &basis, &powers, &depths, watch),
            None => Ok(None),
        }
    })?;

    let (first, second) = weights.split_at(system.choices[0].sequences());
    let of_player = |(choices, weights): (&Choices, &[Tremble])| {
        let of_set = |Choice { parent, sequences }: &Choice| {
            let Tremble(above, before) = &weights[*parent];
            let ratio = |Tremble(factor, order): &Tremble| {
                Tremble(factor.checked_div(above).unwrap_or(Number::ZERO), order.saturating_sub(*before))
            };
            weights[sequences.clone()].iter().map(ratio).collect::<Vec<_>>()
        };
        choices.0.iter().flat_map(of_set).collect()
    };
    Ok(system.choices.iter().zip([first, second]).map(of_player).collect())
}

/// The moves in each sequence.
fn depths(choices: &Choices) -> Vec<usize> {
    let mut depths = vec![0];
    for Choice { parent, sequences } in &choices.0 {
        depths.resize(sequences.end, depths[*parent] + 1);
    }
    depths
}

/// The leading term of each sequence's weight, if the basis is feasible for all small ε.
fn leading_weights(
    system: &System,
    basis: &[usize],
    powers: &[Vec<Number>],
    depths: &[usize],
    watch: &Watch,
) -> Result<Option<Vec<Tremble>>> {
    // The weights, and then the regrets.
    let mut leading: Vec<Option<Tremble>> = vec![None; 2 * depths.len()];
    for (order, constants) in (0..).zip(powers) {
        let Some((values, denom)) = system.values_at(basis, constants, watch)? else { return Ok(None) };
        for (term, value) in leading.iter_mut().zip(values).filter(|(term, _)| term.is_none()) {
            let factor = Number::fraction(value, denom.clone()).filter(|factor| !factor.is_zero());
            *term = factor.map(|factor| Tremble(factor, order));
        }
        if leading.iter().flatten().any(|Tremble(factor, _)| factor.is_negative()) {
            return Ok(None);
        }
    }
    let weight = |(excess, &depth): (Option<Tremble>, &usize)| match excess {
        Some(excess) if depth == 0 || (excess.1 as usize) < depth => excess,
        Some(Tremble(factor, order)) if order as usize == depth => Tremble(&factor + &Number::ONE, order),
        _ => Tremble(Number::ONE, depth as u32),
    };
    Ok(Some(leading.into_iter().zip(depths).map(weight).collect()))
}
