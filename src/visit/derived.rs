//! The game of one player whose value is the chance of stopping at certain nodes.

use super::ties::Ties;
use crate::game::states::Builder;
use crate::kernel::error::{Error, Result};
use crate::kernel::game::states::{Header, NodeForm, NodeId, States};
use crate::kernel::number::Number;
use crate::kernel::verified::Verified;
use crate::report::states::solution::Solution;

/// Solves a derived game, and has the checker verify that.
pub type Prove<'a> = &'a dyn Fn(States) -> Result<Verified>;

/// The checked chance of coming to a node at which `stop` is true, before one at which it is false. Play keeps to the
/// profile, but may take any of the `ties`.
pub fn greatest_chance(
    solution: &Solution<'_>,
    ties: Option<&Ties<'_>>,
    stop: impl Fn(NodeId) -> Option<bool>,
    prove: Prove<'_>,
) -> Result<Number> {
    let (graph, mut derived) = (solution.graph, Builder::default());
    graph.nodes().try_for_each(|_| derived.state("").map(drop))?;
    let (label, mut is_seen, mut pending) = (derived.label(""), vec![false; graph.len()], vec![0]);
    while let Some(node) = pending.pop() {
        if std::mem::replace(&mut is_seen[node as usize], true) {
            continue;
        }
        let (form, next) = if let Some(counts) = stop(node).or(graph.next(node).is_empty().then_some(false)) {
            (NodeForm::End(vec![u32::from(counts).into()]), Vec::new())
        } else if let Some(moves) = ties.and_then(|ties| ties.moves(node)) {
            (NodeForm::Choose { player: 0, labels: vec![label; moves.len()] }, moves)
        } else {
            let (chances, next) = solution.steps(node, None).into_iter().flatten().unzip();
            (NodeForm::Chance(chances), next)
        };
        let form = derived.form(form);
        derived.define(node, form, &next)?;
        pending.extend(next);
    }
    let game = derived.finish(0, Header { players: vec![String::new()], ..Header::default() })?;
    let answer = prove(game).map_err(|error| error.at("the chance of the state"))?.exact_answer();
    let value = answer.value.filter(|_| answer.exact != Some(false));
    value.ok_or_else(|| Error::NoAnswer("the chance of the state was not found exactly".into()))
}
