//! Games of one player, or of two who are opposed, with no simultaneous moves on a cycle: component by component,
//! first in doubles, and then exactly or from one side.

use std::borrow::Cow;

use super::endless::Survey;
use super::problem::{Problem, aim};
use super::ranks::Bound;
use super::stage::{self, Play};
use super::strategy_iteration::{Iteration, best_move};
use super::surely::Surely;
use super::valuation::{Bounds, Doubles, Exact, Valuation};
use super::walks::{Predecessors, Walks};
use crate::kernel::error::{Error, Result};
use crate::kernel::game::states::{NodeForm, NodeId};
use crate::kernel::proof::states::{Profile, Ranks, Side, Values};
use crate::numeric::components::Components;
use crate::request::memory;
use crate::request::search::Watch;

/// Up to this precision in bits, the moves that doubles find are good enough for a bound.
pub const PLACES_OF_DOUBLES: u64 = 60;
/// About what a game with cycles takes at each node and at each edge, but for long numbers and factors.
pub const BYTES_ON_CYCLES: [u64; 2] = [180, 40];

pub struct Solver<'a> {
    problem: Problem<'a>,
    /// Whether the players are opposed only in play that ends, so that each must force an end.
    must_end: bool,
    predecessors: &'a Predecessors,
    components: &'a Components,
    /// Without the nodes of infinite value, if there are any.
    finite_components: Option<Components>,
    pub survey: Survey,
    watch: &'a Watch,
}

/// From where a search starts.
pub struct Guess<'a> {
    pub moves: Cow<'a, [u32]>,
    /// Empty if there are none.
    pub values: Vec<f64>,
}

/// What one side secures.
pub struct Guarantee {
    /// Only that side's moves count.
    pub profile: Profile,
    pub values: Values,
    pub ranks: Ranks,
}

pub struct Solution {
    pub profile: Profile,
    pub values: Values,
    pub ranks: [Ranks; 2],
}

impl<'a> Solver<'a> {
    pub fn new(
        problem: Problem<'a>,
        must_end: bool,
        components: &'a Components,
        predecessors: &'a Predecessors,
        watch: &'a Watch,
    ) -> Result<Self> {
        if components.has_cycle() {
            memory::require(problem.graph, BYTES_ON_CYCLES)?;
        }
        let (graph, mut walks) = (problem.graph, Walks::new(problem.graph, predecessors));
        let survey = Survey::of_value(&problem, components, &mut walks, watch)?;
        let finite = graph.nodes().filter(|&node| survey.infinite(node).is_none());
        let finite_components = survey.has_infinite().then(|| walks.tarjan.components(finite, |it| graph.next(it)));
        Ok(Self { problem, must_end, predecessors, components, finite_components, survey, watch })
    }

    /// The values and the moves in doubles. `None` if a side must force an end, and cannot without a loss.
    pub fn estimate(&self) -> Result<Option<(Doubles<'a>, Play)>> {
        let (mut values, mut play) = (Doubles::new(&self.problem), Play::new(self.survey.safe_moves.clone()));
        let mut surely = Surely::default();
        self.induct(&mut values, &mut play, |iteration, nodes| surely.optimize(iteration, nodes))?;
        Ok(self.force_end(&mut values, &mut play.profile.moves).then_some((values, play)))
    }

    /// What doubles find, unless they fail or there is nothing to choose on any cycle.
    pub fn guess(&self) -> Guess<'_> {
        let mut on_cycles = self.components.cycles().flatten();
        let estimate = on_cycles.any(|&node| self.problem.chooser(node).is_some()).then(|| self.estimate());
        match estimate {
            Some(Ok(Some((values, play)))) => Guess { moves: play.profile.moves.into(), values: values.into_values() },
            _ => Guess { moves: Cow::Borrowed(&self.survey.safe_moves), values: Vec::new() },
        }
    }

    /// `None` as for [`Self::estimate`].
    pub fn exact(&self, Guess { moves, values: doubles }: Guess) -> Result<Option<Solution>> {
        drop(doubles);
        let (mut values, mut play) = (Exact::new(&self.problem, 1), Play::new(moves.into_owned()));
        let mut surely = Surely::default();
        self.induct(&mut values, &mut play, |iteration, nodes| {
            surely.optimize(iteration, nodes)?;
            // If play must end, every move that keeps the value is optimal, so a tie can go to the first.
            for &node in nodes.iter().filter(|_| !self.survey.can_be_endless) {
                if let Some(side) = self.problem.chooser(node) {
                    let next = self.problem.graph.next(node);
                    iteration.moves[node as usize] = best_move(next, 0, side, &self.survey, iteration.values);
                }
            }
            Ok(())
        })?;
        if !self.force_end(&mut values, &mut play.profile.moves) {
            return Ok(None);
        }
        let (profile, values) = (play.profile, values.into_values(|node| self.survey.infinite(node)));
        let ranks = |side| self.ranks(side, &profile, &values);
        let (lower, upper) = rayon::join(|| ranks(Side::Lower), || ranks(Side::Upper));
        Ok(Some(Solution { ranks: [lower?, upper?], profile, values }))
    }

    /// Bounds with this many binary places. [`Error::NoAnswer`] if their refinement does not converge.
    pub fn bound(&self, side: Side, places: u64, guess: &Guess) -> Result<Guarantee> {
        let (mut values, mut play) = (Bounds::new(&self.problem, side, places), Play::new(guess.moves.to_vec()));
        self.induct(&mut values, &mut play, |iteration, nodes| {
            let known = nodes.iter().filter_map(|&node| Some((node, *guess.values.get(node as usize)?)));
            known.for_each(|(node, value)| iteration.values.start_from(node, value));
            iteration.bound(nodes, side, places > PLACES_OF_DOUBLES)?.then_some(()).ok_or_else(|| unbounded(side))
        })?;
        let (profile, values) = (play.profile, values.into_values(&self.survey));
        Ok(Guarantee { ranks: self.ranks(side, &profile, &values)?, profile, values })
    }

    /// Goes through the components from the ends of play, and hands each one with a cycle to `on_cycle`.
    fn induct<V: Valuation>(
        &self,
        values: &mut V,
        play: &mut Play,
        mut on_cycle: impl FnMut(&mut Iteration<'a, '_, V>, &[NodeId]) -> Result<()>,
    ) -> Result<()> {
        let Self { problem, ref survey, watch, .. } = *self;
        let (graph, components) = (problem.graph, self.finite_components.as_ref().unwrap_or(self.components));
        let mut walks = Walks::new(graph, self.predecessors);
        let total = components.len() as u64;
        for (done, (nodes, is_cycle)) in (0..).zip(components.iter()) {
            watch.now_and_then("parts of the game", done, total)?;
            let (node, moves) = (nodes[0], &mut play.profile.moves[..]);
            if is_cycle {
                on_cycle(&mut Iteration { problem, survey, walks: &mut walks, values, moves, watch }, nodes)?;
            } else if let Some(shape) = stage::shape(graph, node) {
                watch.unless_stopped()?;
                let mixes = values.mixes(shape, graph.next(node), problem.minimize, watch)?;
                values.play(node, graph.next(node), &mixes)?;
                play.set_mixes(node, mixes);
            } else {
                if let Some(side) = problem.chooser(node) {
                    moves[node as usize] = best_move(graph.next(node), 0, side, survey, values);
                }
                values.step(node, moves[node as usize])?;
                values.cover(node, problem.chooser(node), |target| survey.infinite(target).is_none())?;
            }
        }
        Ok(())
    }

    /// Picks among each side's optimal moves those that end play against any reply, if that is needed.
    fn force_end(&self, values: &mut impl Valuation, moves: &mut [u32]) -> bool {
        if !self.must_end || !self.survey.can_be_endless {
            return true;
        }
        let (graph, mut walks) = (self.problem.graph, Walks::new(self.problem.graph, self.predecessors));
        let going_on: Vec<_> = graph.nodes().filter(|&node| !graph.next(node).is_empty()).collect();
        !self.survey.has_infinite()
            && Side::BOTH.into_iter().all(|side| {
                let is_own = |node| self.problem.chooser(node) == Some(side);
                let resists = |node| !is_own(node) && !matches!(graph.form(node), NodeForm::Chance(_));
                let escapes =
                    walks.escapes(&going_on, resists, |node, to| !is_own(node) || values.compare(to, node).is_eq());
                escapes.free.iter().filter(|it| is_own(it.0)).for_each(|&(node, to)| aim(graph, moves, node, to));
                escapes.trapped.is_empty()
            })
    }

    fn ranks(&self, side: Side, profile: &Profile, values: &Values) -> Result<Ranks> {
        if !self.components.has_cycle() {
            return Ok(Ranks { levels: self.components.places(), ranks: Vec::new() });
        }
        let bound = Bound { problem: self.problem, side, moves: &profile.moves, values, must_end: self.must_end };
        let mut walks = Walks::new(self.problem.graph, self.predecessors);
        bound.ranks(self.components, self.survey.can_be_endless, &mut walks).ok_or_else(|| unbounded(side))
    }
}

fn unbounded(side: Side) -> Error {
    let side = if side == Side::Lower { "lower" } else { "upper" };
    Error::NoAnswer(format!("no {side} bound was found that holds in endless play").into())
}
