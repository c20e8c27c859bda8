//! Game trees. Each is cut into subgames, which are solved from the leaves up.

mod all;
mod best_response;
mod common;
mod induction;
mod lemke;
pub mod lift;
mod plans;
mod sequential;
mod several;
mod stage;
mod subgames;

pub use all::{prove_nash, prove_subgame_perfect};
pub use sequential::prove_sequential;

use crate::answer::{Answer, Kind};
use crate::kernel::argument::TreeEquilibrium;
use crate::kernel::error::{Error, Result};
use crate::kernel::game::table::Table;
use crate::kernel::game::tree::{StrategicForm, Subgames, Tree};
use crate::kernel::number::Number;
use crate::kernel::proof::tree::Claim;
use crate::kernel::proof::{Document, NoEvidence, Proof};
use crate::numeric::float::to_f64;
use crate::request::search::Watch;
use common::{Solution, budget_for, perfect_recall};
use stage::Precision;

/// A subgame-perfect equilibrium.
pub fn prove(tree: Tree, watch: &Watch) -> Result<Proof> {
    if tree.players.len() > 2 {
        return several::prove(tree, watch);
    }
    let (payoffs, strategies) = subgame_perfect(&tree, Precision::Exact, watch)?;
    let claim = Claim { payoffs, strategies, subgame_perfect: true };
    Ok(Document::<TreeEquilibrium>::new(tree, claim, NoEvidence {}).into())
}

/// Has `prove` answer a question about the tree's table of plans, and makes its proof one about the tree.
pub fn prove_in_strategic_form(tree: Tree, prove: impl FnOnce(Table) -> Result<Proof>) -> Result<Proof> {
    let table = StrategicForm::of(&tree)?.table;
    let size = table.shape.iter().map(usize::to_string).collect::<Vec<_>>().join(" × ");
    let proof = prove(table).map_err(|cause| match cause {
        Error::Limit(_) => cause.at(format_args!("the strategic form has {size} plans")),
        other => other,
    })?;
    proof.about(tree).ok_or_else(|| Error::NoAnswer("the proof about the table could not be tied to the tree".into()))
}

pub fn fast(tree: &Tree) -> Result<Answer<f64>> {
    let (payoffs, strategies) = match tree.hidden_set() {
        None => induction::in_doubles(tree),
        Some(_) => {
            let (payoffs, strategies) = subgame_perfect(tree, Precision::Doubles, &Watch::default())?;
            let rounded = |numbers: &Vec<Number>| numbers.iter().map(to_f64).collect::<Vec<_>>();
            (rounded(&payoffs), strategies.iter().map(rounded).collect())
        }
    };
    Ok(Answer {
        value: tree.constant_sum(&mut budget_for(tree))?.map(|_| payoffs[0]),
        payoffs: Some(payoffs),
        strategies: Some(strategies),
        labels: Some(tree.labels()),
        chance_rounded: tree.chance_rounded.then_some(true),
        ..Answer::about(Kind::Tree)
    })
}

fn subgame_perfect(tree: &Tree, precision: Precision, watch: &Watch) -> Result<Solution<Number>> {
    let sequences = perfect_recall(tree)?;
    subgames::solve(&Subgames::of(tree, &sequences), watch, |stage| stage::equilibrium(stage, precision, watch))
}
