//! A game on states whose numbers are formulas in a parameter.
//!
//! Without a cycle, backward induction takes the formulas as they are. With one, the moves and the ranks come from a
//! sample, and the values of that play are worked out in the parameter.

mod concurrent;
mod values;

use super::stage::{self, Play};
use super::task::Task;
use crate::kernel::error::{Error, Result};
use crate::kernel::game::states::{NodeForm, States};
use crate::kernel::proof::parametric::Part;
use crate::kernel::proof::states::value::Worth;
use crate::kernel::proof::states::{Profile, Values, acyclic};
use crate::request::search::Watch;
use crate::solve::sample::Sample;
use values::{Worths, at};

pub fn solve(game: &States, sample: &Sample, watch: &Watch) -> Result<Part> {
    let task = Task::new(game, watch)?;
    if !task.has_cycle {
        return induction(&task, sample);
    }
    if task.is_concurrent()? {
        return concurrent::solve(&task, sample);
    }
    let plain = Task::new(&at(game, sample)?, watch)?.exact_proof()?;
    sample.run(|| match Part::of(&plain) {
        Some(Part::StatesValue { mut claim, mut evidence }) => {
            let worths = evaluate(&task, &mut claim.profile, std::slice::from_ref(&evidence.lower), sample)?;
            evidence.lower = worths.into_values().remove(0);
            claim.value = Worth::Exactly(evidence.lower.of(0));
            Ok(Part::StatesValue { claim, evidence })
        }
        Some(Part::StatesEquilibrium { mut claim, mut evidence }) => {
            let worths = evaluate(&task, &mut claim.profile, &evidence.values, sample)?;
            (claim.payoffs, evidence.values) = (worths.at_start(), worths.into_values());
            Ok(Part::StatesEquilibrium { claim, evidence })
        }
        _ => Err(Error::NoAnswer("the game was not solved exactly at a sample of the range".into())),
    })
}

/// The values of a profile that has these at the sample. Its mixes become formulas too.
fn evaluate<'a>(task: &'a Task, profile: &mut Profile, plain: &[Values], sample: &Sample) -> Result<Worths<'a>> {
    let (mut worths, mut play) = (Worths::like(task, plain), Play::new(profile.moves.clone()));
    for (nodes, is_cycle) in task.components().iter() {
        if is_cycle {
            worths.settle_region(nodes, &play.profile)?;
            continue;
        }
        if stage::shape(&task.game.graph, nodes[0]).is_some() {
            let given = &profile.mixes[profile.moves[nodes[0] as usize] as usize];
            play.set_mixes(nodes[0], worths.mixes(nodes[0], Some(given), sample)?);
        }
        worths.settle(nodes[0], &play.profile)?;
    }
    *profile = play.profile;
    Ok(worths)
}

/// Of equally good moves, a player takes the first.
fn induction(task: &Task, sample: &Sample) -> Result<Part> {
    let (graph, header) = (&task.game.graph, &task.game.header);
    let (mut worths, mut play) = (Worths::zeros(task, header.players.len()), Play::new(vec![0; graph.len()]));
    for &node in task.components().nodes() {
        match *graph.form(node) {
            NodeForm::Choose { player, .. } => {
                let worth = |edge: usize| worths.of(player as usize, graph.next(node)[edge]);
                let is_better =
                    |edge, best| if header.minimize { worth(edge) < worth(best) } else { worth(edge) > worth(best) };
                let best =
                    (1..graph.next(node).len()).fold(0, |best, edge| if is_better(edge, best) { edge } else { best });
                play.profile.moves[node as usize] = best as u32;
            }
            NodeForm::Together { .. } => play.set_mixes(node, worths.mixes(node, None, sample)?),
            _ => {}
        }
        worths.settle(node, &play.profile)?;
    }
    let claim = acyclic::Claim { payoffs: worths.at_start(), profile: play.profile };
    Ok(Part::StatesAcyclic {
        claim,
        evidence: acyclic::Evidence { values: worths.into_values(), ranks: task.heights() },
    })
}
