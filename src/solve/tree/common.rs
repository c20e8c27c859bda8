//! What all methods for trees share: the form of a solution, and the conditions on the tree.

use crate::kernel::budget::Budget;
use crate::kernel::error::{Error, Result};
use crate::kernel::game::tree::{Sequences, Tree};
use crate::kernel::message::say;
use crate::request::hints::STRATEGIC_FORM;

/// Each player's payoff, and each one's strategy.
pub type Solution<N> = (Vec<N>, Vec<Vec<N>>);

/// Refuses a tree without perfect recall, and says what to ask instead.
pub fn perfect_recall(tree: &Tree) -> Result<Sequences> {
    Sequences::of(tree).map_err(|cause| {
        Error::Unsupported(say![
            cause.to_string(),
            " (",
            STRATEGIC_FORM,
            " solves its table of plans, for mixtures of whole plans)"
        ])
    })
}

/// The checker has to do the same arithmetic, so what is past its limits is refused at once.
pub fn budget_for(tree: &Tree) -> Budget {
    let mut budget = Budget::default();
    tree.allow_work(&mut budget);
    budget
}
