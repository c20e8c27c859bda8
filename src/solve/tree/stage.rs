//! One equilibrium of a subgame that cannot be cut further: the choice of a method.

use num_rational::BigRational;

use super::best_response::Responses;
use super::{Solution, budget_for, lemke, several};
use crate::kernel::error::{Error, Result};
use crate::kernel::game::tree::Stage;
use crate::kernel::number::Number;
use crate::search::Watch;
use crate::solve::sequence_form;

/// Lemke's method is quick up to here. A whole tree of this size goes to it first, so that stored answers stay.
const FEW_NODES: usize = 1_000;
/// Choosing the moves that are never made costs as much as a check, and nobody reads all of a larger answer.
const MOST_NODES_TO_FILL: usize = 5_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Precision {
    Exact,
    /// The numbers of the solution are doubles, and may be wrong.
    Doubles,
}

pub fn equilibrium(stage: &Stage, precision: Precision, watch: &Watch) -> Result<Solution<Number>> {
    let (tree, sequences) = (&*stage.tree, &*stage.sequences);
    if stage.movers.len() > 2 {
        return several::equilibrium(stage, precision, watch);
    }
    let is_constant_sum = stage.movers.len() == 2 && tree.constant_sum(&mut budget_for(tree))?.is_some();
    let is_small_game = stage.is_whole() && tree.nodes.len() <= FEW_NODES;
    if !is_constant_sum
        && !is_small_game
        && let Some(pure) = Responses::of(stage)?.pure_equilibrium(watch)?
    {
        return Ok(pure);
    }
    let (payoffs, mut profile) = match (is_constant_sum, precision) {
        (true, Precision::Exact) => sequence_form::solve(tree, sequences, watch)?,
        (false, Precision::Exact) => lemke::exact(tree, sequences, watch)?,
        (true, Precision::Doubles) => {
            let (payoffs, profile) = sequence_form::solve::<f64>(tree, sequences, watch)?;
            return Ok((payoffs, profile.iter().map(|strategy| exactly(strategy)).collect::<Result<_>>()?));
        }
        (false, Precision::Doubles) => {
            let (payoffs, profile) = lemke::fast(tree, sequences)?;
            return Ok((exactly(&payoffs)?, profile.iter().map(|strategy| exactly(strategy)).collect::<Result<_>>()?));
        }
    };
    if tree.nodes.len() <= MOST_NODES_TO_FILL && (0..tree.sets.len()).any(|set| sequences.parent(set) > 0) {
        Responses::of(stage)?.fill_avoided_sets(&mut profile);
    }
    Ok((payoffs, profile))
}

pub fn exactly(doubles: &[f64]) -> Result<Vec<Number>> {
    let exact = |&double: &f64| match double {
        0.0 => Some(Number::ZERO),
        1.0 => Some(Number::ONE),
        _ => BigRational::from_float(double).and_then(Number::from_rational),
    };
    let numbers = doubles.iter().map(exact).collect::<Option<_>>();
    numbers.ok_or_else(|| Error::NoAnswer("this tree has numbers beyond the range of doubles: solve it exactly".into()))
}
