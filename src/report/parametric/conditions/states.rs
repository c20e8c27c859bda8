//! The conditions of a solution of a game on states.

use super::condition::Condition;
use crate::kernel::game::states::{NodeForm, NodeId};
use crate::kernel::number::Number;
use crate::report::mixes::total;
use crate::report::states::answer::state_before;
use crate::report::states::solution::{Argument, Solution};

pub fn solved(solution: &Solution) -> Vec<Condition> {
    let (graph, mut all) = (solution.graph, Vec::new());
    for node in graph.nodes() {
        let chosen = solution.profile.moves[node as usize] as usize;
        match graph.form(node) {
            NodeForm::Chance(chances) => {
                let noun = format!("the chance of a branch {}", place(solution, node));
                all.extend(chances.iter().map(|chance| Condition::chance(&noun, chance)));
            }
            NodeForm::Choose { player, labels } => {
                let played = format!("\"{}\"", graph.label(labels[chosen]));
                all.extend(other_moves(solution, node, *player as usize, labels, &played));
            }
            NodeForm::Together { rows, columns } => {
                for (player, labels) in [rows, columns].into_iter().enumerate() {
                    let (who, place) = (solution.whom(player), place(solution, node));
                    all.extend(labels.iter().zip(&solution.profile.mixes[chosen][player]).map(|(&label, chance)| {
                        Condition::chance(
                            &format!("the chance that {who} plays \"{}\" {place}", graph.label(label)),
                            chance,
                        )
                    }));
                    all.extend(other_moves(solution, node, player, labels, "the play shown"));
                }
            }
            _ => {}
        }
    }
    all
}

fn place(solution: &Solution, node: NodeId) -> String {
    match solution.graph.name(state_before(solution, node)) {
        "" if node == 0 => "at the start".into(),
        "" => "after the start".into(),
        name => format!("in {name}"),
    }
}

/// That no move is better than the play. A move that is worth an infinite amount gives no inequality.
fn other_moves(solution: &Solution, node: NodeId, player: usize, labels: &[u32], played: &str) -> Vec<Condition> {
    // Of a value, only the first player's payoffs are kept, and the second wants them low.
    let payee = if matches!(solution.argument, Argument::Value { .. }) { 0 } else { player };
    let worth = |node| solution.bounds(node, payee)[0].finite().cloned();
    let (who, place, minimize) = (solution.whom(player), place(solution, node), solution.game.header.minimize);
    let condition = |(step, &label): (Vec<(Number, NodeId)>, &u32)| {
        let terms = step.iter().map(|(chance, next)| Some(chance * &worth(*next)?));
        let (other, own) = (total(terms.collect::<Option<Vec<_>>>()?), worth(node)?);
        let verb = match (payee == player, minimize) {
            (true, false) => "earns no more".into(),
            (true, true) => "pays no less".into(),
            (false, false) => format!("concedes no less to {}", solution.whom(0)),
            (false, true) => format!("makes {} pay no more", solution.whom(0)),
        };
        let meaning = format!("{place}, {who} {verb} by \"{}\" than by {played}", solution.graph.label(label));
        Some(if (payee == player) == minimize {
            Condition::at_least(meaning, other, own)
        } else {
            Condition::at_most(meaning, other, own)
        })
    };
    solution.steps(node, Some(player)).into_iter().zip(labels).filter_map(condition).collect()
}
