//! Constant-sum trees, by the simplex method on their sequence form (docs/methods/trees.md).

mod crash;
mod fold;
pub mod matrices;
mod program;
pub(crate) mod real;
mod search;
mod subgames;

use crate::answer::{Answer, Kind};
use crate::float::to_f64;
use crate::kernel::error::Result;
use crate::kernel::game::tree::{Sequences, Tree};
use crate::kernel::number::Number;
use crate::kernel::proof::tree::Claim;
use crate::search::Watch;
use search::Solution;

/// An equilibrium of a constant-sum tree of two players.
pub fn exact(tree: &Tree, sequences: &Sequences, watch: &Watch) -> Result<Claim> {
    let Solution { value, strategies } = subgames::solve(tree, sequences, watch)?;
    Ok(Claim { payoffs: both_payoffs(tree, value).into(), strategies: strategies.into(), subgame_perfect: false })
}

/// The search in doubles alone.
pub fn fast(tree: &Tree, sequences: &Sequences) -> Result<Answer<f64>> {
    let Solution { value, strategies } = subgames::solve(tree, sequences, &Watch::default())?;
    Ok(Answer {
        value: Some(to_f64(&value)),
        payoffs: Some(both_payoffs(tree, value).iter().map(to_f64).collect()),
        strategies: Some(strategies.into()),
        ..Answer::about(Kind::Tree)
    })
}

/// The second player gets the rest of what any play pays. In preorder, the nodes up to the first leaf are one.
fn both_payoffs(tree: &Tree, value: Number) -> [Number; 2] {
    let play = tree.nodes.split_inclusive(|node| node.set().is_none()).take(1).flatten();
    let paid = play.flat_map(|&node| [0, 1].map(|player| tree.payoff(node, player)));
    let rest = paid.fold(-&value, |sum, payoff| &sum + payoff);
    [value, rest]
}
