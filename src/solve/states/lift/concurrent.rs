//! Simultaneous moves on a cycle, whose values solve polynomial equations and are seldom rational in the parameter.
//!
//! Where they are, they are fractions at each sample, which narrow bounds reveal. Thiele's continued fraction through
//! a few of those is the formula.
//!
//! If the samples reveal no fractions, the value is taken not to be rational. That is a guess, so the search gives up
//! rather than refuse the game.

use super::values::{Worths, at};
use crate::kernel::error::{Error, Result};
use crate::kernel::game::states::NodeId;
use crate::kernel::message::say;
use crate::kernel::number::Number;
use crate::kernel::parameter::allowing_formulas;
use crate::kernel::proof::parametric::Part;
use crate::kernel::proof::states::value::{Claim, Evidence, Worth};
use crate::kernel::proof::states::{Extended, Side};
use crate::numeric::rational::{dyadic, simplest_between};
use crate::request::hints::{FOR, WITHIN};
use crate::solve::sample::Sample;
use crate::solve::states::stage::{self, Play};
use crate::solve::states::task::Task;

/// Enough for a numerator and a denominator of degree 12.
const MOST_SAMPLES: usize = 27;
/// The bits to which values are enclosed in turn, as multiples of those in the sample.
const PRECISIONS: [u64; 3] = [8, 20, 40];

pub fn solve(task: &Task, sample: &Sample) -> Result<Part> {
    let graph = &task.game.graph;
    let is_mixed = |node: &NodeId| stage::shape(graph, *node).is_some();
    let on_cycles: Vec<NodeId> = task.components().cycles().flatten().copied().filter(is_mixed).collect();
    let ((claim, evidence), first) = values_at(task, &on_cycles, sample)?;
    let mut fractions: Vec<Thiele> =
        first.iter().map(|value| Thiele(vec![(sample.at.clone(), value.clone())])).collect();
    let (mut further, mut agreed) = (sample.next(), if sample.step.is_zero() { 2 } else { 0 });
    for count in 1.. {
        if agreed == 2 {
            break;
        }
        if count > MOST_SAMPLES {
            return Err(not_rational(task, on_cycles[0], sample));
        }
        let values = values_at(task, &on_cycles, &further)?.1;
        let fits = fractions.iter_mut().zip(values).fold(true, |all, (it, value)| it.passes(&further.at, value) && all);
        (further, agreed) = (further.next(), if fits { agreed + 1 } else { 0 });
    }

    sample.run(|| {
        let (mut worths, mut play) = (Worths::like(task, &[evidence.lower]), Play::new(claim.profile.moves.clone()));
        for (&node, fraction) in on_cycles.iter().zip(&fractions) {
            if let Extended::Finite(worth) = &mut worths.all[0][node as usize] {
                *worth = fraction.formula();
            }
        }
        for (nodes, is_cycle) in task.components().iter() {
            let (mixed, rest): (Vec<NodeId>, Vec<NodeId>) = nodes.iter().copied().partition(is_mixed);
            worths.settle_region(&rest, &play.profile)?;
            for node in mixed {
                let rough = &claim.profile.mixes[claim.profile.moves[node as usize] as usize];
                let mixes = worths.mixes(node, None, sample)?;
                play.set_mixes(node, if mixes[0].is_empty() { rough.clone() } else { mixes });
                if !is_cycle {
                    worths.settle(node, &play.profile)?;
                }
            }
        }
        let lower = worths.into_values().remove(0);
        let claim = Claim { value: Worth::Exactly(lower.of(0)), profile: play.profile };
        Ok(Part::StatesValue { claim, evidence: Evidence { lower, upper: None, ranks: evidence.ranks } })
    })
}

/// The bounds at a sample, and the short fraction that each of these nodes has between them. An infinity counts as 0.
fn values_at(task: &Task, nodes: &[NodeId], sample: &Sample) -> Result<((Claim, Evidence), Vec<Number>)> {
    let (plain, length) = (at(task.game, sample)?, |it: &Number| it.parts().0.bits().max(it.parts().1.bits()));
    let (plain, mut failed) = (Task::new(&plain, task.watch)?, nodes[0]);
    for bits in PRECISIONS.map(|times| times * length(&sample.at).max(16)) {
        let proof = plain.enclose(&dyadic(1.into(), bits), false)?;
        let fraction = |&node: &NodeId| match Side::BOTH.map(|side| proof.1.bounds(side).of(node)) {
            [Extended::Finite(low), Extended::Finite(high)] if low == high => Ok(low),
            [Extended::Finite(low), Extended::Finite(high)] => {
                // Any interval holds a fraction whose denominator has half as many bits as its width.
                let (known, simplest) =
                    (length(&(&high - &low).reciprocal().unwrap_or_default().ceil()), simplest_between(low, high));
                if 2 * simplest.parts().1.bits() + 32 < known { Ok(simplest) } else { Err(node) }
            }
            _ => Ok(Number::ZERO),
        };
        match nodes.iter().map(fraction).collect() {
            Ok(values) => return Ok((proof, values)),
            Err(node) => failed = node,
        }
    }
    Err(not_rational(task, failed, sample))
}

fn not_rational(task: &Task, node: NodeId, sample: &Sample) -> Error {
    let (place, name) = (task.game.graph.place(node), &sample.name);
    Error::NoAnswer(say![
        format!(
            "the simultaneous moves at {place} lie on a cycle, so their value is algebraic in {name}. It seems not to be \
             rational in {name}: no formula of degree up to 12 fits it. Without "
        ),
        FOR,
        say![", ", WITHIN, " encloses"],
        format!(" the value for one {name}")
    ])
}

/// Each point, with its inverse difference.
struct Thiele(Vec<(Number, Number)>);

impl Thiele {
    /// Whether it passes through this point already. If not, it is made to.
    fn passes(&mut self, at: &Number, mut value: Number) -> bool {
        for (depth, (point, term)) in self.0.iter().enumerate() {
            let Some(deeper) = (at - point).checked_div(&(&value - term)) else { return depth + 1 == self.0.len() };
            value = deeper;
        }
        self.0.push((at.clone(), value));
        false
    }

    fn formula(&self) -> Number {
        let outward = |tail: Option<Number>, (point, term): &(Number, Number)| {
            let rest = tail.and_then(|tail| (&Number::parameter() - point).checked_div(&tail));
            Some(term + &rest.unwrap_or_default())
        };
        allowing_formulas("", || self.0.iter().rev().fold(None, outward).unwrap_or_default())
    }
}
