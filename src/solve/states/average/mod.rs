//! The long-run average of a game on states.

mod arithmetic;
mod doubles;
mod evaluation;
mod exact;
mod interval;
mod iteration;
mod shape;

use super::problem::Problem;
use super::walks::{Predecessors, Walks};
use crate::answer::{Answer, Kind};
use crate::kernel::argument::StatesAverage;
use crate::kernel::error::{Error, Result};
use crate::kernel::game::states::{NodeId, States};
use crate::kernel::number::Number;
use crate::kernel::proof::states::Profile;
use crate::kernel::proof::states::average::{Claim, Evidence, Means, Sum};
use crate::kernel::proof::states::value::Worth;
use crate::kernel::proof::{Document, Proof};
use crate::numeric::components::{Components, Tarjan};
use crate::numeric::float::to_f64;
use crate::request::memory;
use crate::request::search::Watch;
use doubles::Doubles;
use exact::Exact;
use interval::Enclosure;
use iteration::Iteration;

/// A game whose average has a value.
pub struct Average<'a> {
    game: &'a States,
    problem: Problem<'a>,
    components: Components,
    predecessors: Predecessors,
    inner_nodes: Vec<NodeId>,
    sum: Option<Sum>,
    watch: &'a Watch,
}

impl<'a> Average<'a> {
    pub fn new(game: &'a States, watch: &'a Watch) -> Result<Self> {
        shape::refuse_unsolved(game)?;
        memory::require(&game.graph, [400, 48])?;
        let (graph, predecessors) = (&game.graph, Predecessors::default());
        let (inner_nodes, sum) = (shape::inner_nodes(graph)?, shape::constant_sum(game, &predecessors)?);
        let components = Tarjan::new(graph.len()).components(graph.nodes(), |node| graph.next(node));
        Ok(Self { game, problem: Problem::value(game), components, predecessors, inner_nodes, sum, watch })
    }

    pub fn prove(&self) -> Result<Proof> {
        let has_choice = self.components.cycles().flatten().any(|&node| self.problem.chooser(node).is_some());
        let (moves, means) = self.exact(if has_choice { self.estimate()?.0.moves } else { self.first_moves() })?;
        Ok(self.proof(Worth::Exactly(means.gains.of(0)), moves, means, None))
    }

    /// Bounds on the gain of every node, which are exact if doubles cannot bring them so near.
    pub fn prove_within(&self, width: &Number) -> Result<Proof> {
        let (rough, is_settled) = self.estimate()?;
        let enclosure = || {
            let orders = [self.components.nodes(), &self.inner_nodes];
            let mut walks = Walks::new(&self.game.graph, &self.predecessors);
            Enclosure::new(self.problem, &rough.moves, orders, width, self.watch)?.find(&rough.values, &mut walks)
        };
        let (moves, lower, upper) = match is_settled.then(enclosure) {
            Some(Ok(Some([lower, upper]))) => (rough.moves, lower, Some(upper)),
            _ => self.exact(rough.moves).map(|(moves, means)| (moves, means, None))?,
        };
        let ends = [&lower, upper.as_ref().unwrap_or(&lower)].map(at_start);
        Ok(self.proof(Worth::Between(ends), moves, lower, upper))
    }

    pub fn fast(&self) -> Result<Answer<f64>> {
        let value = match self.estimate()? {
            (rough, true) => rough.values.gains[0],
            (rough, false) => to_f64(&at_start(&self.exact(rough.moves)?.1)),
        };
        let (header, sum) = (&self.game.header, self.sum.as_ref().map_or(0.0, |sum| to_f64(&sum.mean)));
        Ok(Answer {
            value: Some(value),
            payoffs: Some([value, sum - value][..header.players.len()].into()),
            chance_rounded: header.chance_rounded.then_some(true),
            ..Answer::about(Kind::States)
        })
    }

    fn first_moves(&self) -> Vec<u32> {
        vec![0; self.game.graph.len()]
    }

    /// How far doubles get, and whether they find their moves optimal.
    fn estimate(&self) -> Result<(Iteration<'_, Doubles<'_>>, bool)> {
        let doubles = Doubles::new(&self.game.graph);
        let mut rough = Iteration::new(self.problem, doubles, self.first_moves(), &self.predecessors, self.watch);
        let is_settled = match rough.run(&self.components) {
            Ok(()) => !rough.has_given_up,
            // The numbers are beyond doubles, unless the search was stopped.
            Err(Error::NoAnswer(_)) => self.watch.unless_stopped().map(|()| false)?,
            Err(other) => return Err(other),
        };
        Ok((rough, is_settled))
    }

    fn exact(&self, moves: Vec<u32>) -> Result<(Vec<u32>, Means)> {
        let mut exact =
            Iteration::new(self.problem, Exact::new(&self.game.graph), moves, &self.predecessors, self.watch);
        exact.run(&self.components)?;
        exact.prefer_first_moves();
        let Iteration { moves, values, .. } = exact;
        Ok((moves, values.arithmetic.into_means(values.gains, values.biases)))
    }

    fn proof(&self, value: Worth, moves: Vec<u32>, lower: Means, upper: Option<Means>) -> Proof {
        let claim = Claim { value, profile: Profile { moves, mixes: Vec::new() } };
        let ranks = shape::ranks(&self.game.graph, &self.inner_nodes);
        let evidence = Evidence { lower, upper, ranks, sum: self.sum.clone() };
        Document::<StatesAverage>::new(self.game.clone(), claim, evidence).into()
    }
}

fn at_start(means: &Means) -> Number {
    means.gains.of(0).finite().cloned().unwrap_or_default()
}
