//! One equilibrium of a subgame that cannot be cut further: the choice of a method.
//!
//! One move takes the first of its best actions, and two players with a constant sum get the linear program on the
//! sequence form. Any other two take best responses in turn, and Lemke's method if those circle (Koller, Megiddo and
//! von Stengel, 1996).

use super::best_response::Responses;
use super::common::{Solution, budget_for};
use super::{lemke, subgames};
use crate::kernel::error::{Error, Result, require};
use crate::kernel::game::tree::Stage;
use crate::kernel::message::say;
use crate::kernel::number::Number;
use crate::kernel::proof::table;
use crate::numeric::rational::from_f64;
use crate::request::hints::CONCEPT;
use crate::request::search::Watch;
use crate::solve::{players, sequence_form};

/// Lemke's method is quick up to here. A whole tree of this size goes to it first, so that stored answers stay.
const FEW_NODES: usize = 1_000;
/// Up to this size, unreached sets get best responses. That costs as much as a check, and only helps a reader.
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
        return among_several(stage, precision, watch);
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

/// An equilibrium in fractions of a subgame in which three or more players move, and which cannot be cut further.
fn among_several(stage: &Stage, precision: Precision, watch: &Watch) -> Result<Solution<Number>> {
    if precision == Precision::Doubles {
        let profile = players::fast_tree(&stage.tree)?;
        let profile = profile.iter().map(|strategy| exactly(strategy)).collect::<Result<_>>()?;
        return Ok((subgames::payoffs(stage, &profile), profile));
    }
    let (table::Claim { payoffs, strategies }, is_rational) = players::solve_stage(&stage.tree, watch)?;
    require!(
        is_rational,
        Error::NoAnswer(say![
            "the equilibrium that was found is irrational, and this question is answered only in fractions (",
            CONCEPT.of("subgame-perfect"),
            " encloses one)"
        ])
    );
    Ok((payoffs, strategies))
}

fn exactly(doubles: &[f64]) -> Result<Vec<Number>> {
    let numbers = doubles.iter().copied().map(from_f64).collect::<Option<_>>();
    numbers.ok_or_else(|| Error::NoAnswer("this tree has numbers beyond the range of doubles: solve it exactly".into()))
}
