//! Constant-sum trees, by the simplex method on their sequence form.
//!
//! Symmetric sequences are merged, and doubles search for the supports, which are a basis of both players' programs.
//! Their equations are solved exactly. If that gives no equilibrium, the search resumes in fixed point, with twice the
//! places after each failure. Once its tolerances are below every quantity of the game that is not zero, it decides as
//! exact arithmetic would, so it ends.

mod crash;
pub mod matrices;
mod program;
mod search;
mod symmetry;

use crate::kernel::error::Result;
use crate::kernel::game::tree::{Sequences, Tree};
use crate::kernel::number::Number;
use crate::request::search::Watch;
use program::ZeroSum;
use search::{Probability, Solution};
use symmetry::Symmetry;

/// The payoffs and the strategies of an equilibrium of a constant-sum tree of two players, exactly or in doubles.
pub(crate) fn solve<T: Probability>(
    tree: &Tree,
    sequences: &Sequences,
    watch: &Watch,
) -> Result<(Vec<Number>, Vec<Vec<T>>)> {
    let game = ZeroSum::of(tree, sequences)?;
    let Solution { value, strategies } = match Symmetry::of(&game) {
        None => T::solve(&game, watch)?,
        Some((symmetries, smaller)) => {
            let Solution { value, strategies } = T::solve(&smaller, watch)?;
            Solution { value, strategies: [0, 1].map(|player| symmetries[player].expand(&strategies[player])) }
        }
    };
    Ok((both_payoffs(tree, value).into(), strategies.into()))
}

/// An exact equilibrium that is a vertex of the whole program, as one that is averaged over symmetries is not.
pub(crate) fn solve_at_vertex(
    tree: &Tree,
    sequences: &Sequences,
    watch: &Watch,
) -> Result<(Vec<Number>, Vec<Vec<Number>>)> {
    let Solution { value, strategies } = Number::solve(&ZeroSum::of(tree, sequences)?, watch)?;
    Ok((both_payoffs(tree, value).into(), strategies.into()))
}

/// The second player gets the rest of what any play pays. In preorder, the nodes up to the first leaf are a play.
fn both_payoffs(tree: &Tree, value: Number) -> [Number; 2] {
    let play = tree.nodes.split_inclusive(|node| node.set().is_none()).take(1).flatten();
    let paid = play.flat_map(|&node| [0, 1].map(|player| tree.payoff(node, player)));
    let rest = paid.fold(-&value, |sum, payoff| &sum + payoff);
    [value, rest]
}
