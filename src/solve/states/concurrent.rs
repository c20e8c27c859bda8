//! Simultaneous moves on a cycle.
//!
//! The mixes are those of the game in which play stops with an ever smaller chance. Fixing one side's mixes leaves a
//! game of turns, whose bounds hold for the true game.
//!
//! A side that would rather end play gets nearly optimal mixes in this way, even if it has no optimal one. The chances
//! that are needed can be doubly exponentially small in the number of states, so the search may give up.

use std::collections::BTreeMap;

use num_bigint::BigInt;

use super::problem::Problem;
use super::refusals::not_opposed_for_ever;
use super::shapley::{self, Shapley};
use super::stage::{self, Mixes, cell};
use super::walks::Predecessors;
use super::zero_sum::{Guarantee, Solution, Solver};
use crate::kernel::error::{Error, Result, require};
use crate::kernel::game::states::{Endless, Graph, NodeForm, NodeId, StateNames};
use crate::kernel::message::say;
use crate::kernel::number::Number;
use crate::kernel::proof::states::{Entries, Side};
use crate::numeric::components::{Components, Tarjan};
use crate::numeric::rational::{exponent, one_in, simplest_between, sum};
use crate::numeric::{DOUBLES, Fixed, Real};
use crate::request::hints::WITHIN;
use crate::request::memory;
use crate::request::search::Watch;

/// Play stops with a chance of 2 to minus this power in doubles, where that only keeps the equations regular.
const STOPPING_IN_DOUBLES: u64 = 80;
/// The binary places to which doubles can meet an equation.
const PLACES_OF_RESIDUAL: u64 = 48;
/// Bits beyond the width: for a first bound, and for one on play that may last long.
const GUARDS: [u64; 2] = [16, 64];
/// How often the exponent of the chance of stopping is doubled.
const MOST_DOUBLINGS: u64 = 5;
/// How often Newton's method may fail on the way to one chance of stopping.
const MOST_FAILURES: usize = 24;
/// A probability is taken for a fraction with at most this denominator, if it is near one.
const SIMPLE: i64 = 10_000;
/// A game with more nodes is not solved exactly if an interval is asked for.
const SMALL: usize = 1_000;

/// One side's mix at each node with simultaneous moves.
type Strategy = BTreeMap<NodeId, Vec<Number>>;

pub struct Concurrent<'a> {
    pub problem: Problem<'a>,
    pub must_end: bool,
    pub components: &'a Components,
    pub watch: &'a Watch,
}

struct Attempt {
    strategy: Strategy,
    guarantee: Guarantee,
}

/// How far the chance of stopping has been lowered in one game, with the values and the mixes there.
struct Trail<'a> {
    problem: Problem<'a>,
    stopping: u64,
    fixed: Fixed,
    values: Vec<BigInt>,
    strategies: [Strategy; 2],
}

/// Each side's attempt that secures most at the start.
struct Best<'a> {
    attempts: [Option<Attempt>; 2],
    width: &'a Number,
    /// Why some mixes have left a game that is not solved.
    refusal: Option<Error>,
}

impl Best<'_> {
    fn offer(&mut self, side: Side, new: Attempt) {
        let old = &mut self.attempts[side as usize];
        if old
            .as_ref()
            .is_none_or(|old| side.orient(new.guarantee.values.of(0).cmp(&old.guarantee.values.of(0))).is_ge())
        {
            *old = Some(new);
        }
    }

    /// `None` if it is infinite.
    fn gap(&self) -> Option<Number> {
        let [low, high] = self.attempts.each_ref().map(|it| Some(it.as_ref()?.guarantee.values.of(0)));
        let (low, high) = (low?, high?);
        if low == high { Some(Number::ZERO) } else { Some(high.finite()? - low.finite()?) }
    }

    fn is_close(&self) -> bool {
        self.gap().is_some_and(|gap| gap <= *self.width)
    }
}

impl Concurrent<'_> {
    /// What the lower and the upper side secure, at most `width` apart, which has so many binary `places`.
    pub fn enclose(&self, width: &Number, places: u64, prefers_exact: bool) -> Result<[Guarantee; 2]> {
        let mut best = Best { attempts: [None, None], width, refusal: None };
        self.search(&mut best, places)?;
        let (true, [Some(lower), Some(upper)]) = (best.is_close(), best.attempts) else {
            let cause = "the mixes that would bring the bounds on the value so close were not found. Try a wider ";
            return Err(best.refusal.unwrap_or_else(|| Error::NoAnswer(say![cause, WITHIN])));
        };
        let both = [lower, upper];
        let exact = (prefers_exact || self.problem.graph.len() <= SMALL).then(|| self.simplified(&both)).flatten();
        Ok(exact.unwrap_or(both).map(|it| it.guarantee))
    }

    fn search(&self, best: &mut Best<'_>, places: u64) -> Result<()> {
        memory::require(self.problem.graph, [250, 80])?;
        // The places of the width, in values that are shares of the largest payoff.
        let needed = places + exponent(&shapley::scale(&self.problem)).max(0).unsigned_abs();
        // A side that must force an end finds its mixes where endless play is the worst for it.
        let endless = if self.must_end { &[Endless::MinusInf, Endless::Inf][..] } else { &[self.problem.endless] };
        let mut trails = Vec::new();
        for problem in endless.iter().map(|&endless| Problem { endless, ..self.problem }) {
            let mut rough = Shapley::new(DOUBLES, (problem, self.components, self.watch), Vec::new());
            rough.solve(STOPPING_IN_DOUBLES, (needed + 24).min(PLACES_OF_RESIDUAL))?;
            for guard in GUARDS.into_iter().filter(|_| needed < PLACES_OF_RESIDUAL) {
                let strategies = self.strategies(&rough, (needed + guard).clamp(40, 60));
                if self.try_both(best, strategies.map(Some), (places + guard).max(40))? {
                    return Ok(());
                }
            }
            let (fixed, strategies) = (Fixed { places: 64 }, self.strategies(&rough, 60));
            let values = rough.values.iter().map(|&value| fixed.of_f64(value)).collect();
            trails.push(Trail { problem, stopping: 0, fixed, values, strategies });
        }
        if self.try_even_mixes(best, places)? {
            return Ok(());
        }
        let mut power = 2;
        for stopping in (0..=MOST_DOUBLINGS).map(|doublings| (needed + 24) << doublings) {
            let gap = best.gap();
            for trail in &mut trails {
                if self.try_finer(best, trail, [stopping, power], [places, needed])? {
                    return Ok(());
                }
            }
            // If the gap has not halved, a mix may need a higher power of the chance of stopping.
            power += u64::from(best.gap().zip(gap).is_some_and(|(now, before)| &now + &now > before));
        }
        Ok(())
    }

    /// Goes on to the chance `2^-stopping`, with mixes that are exact to that to the `power`.
    fn try_finer(
        &self,
        best: &mut Best<'_>,
        trail: &mut Trail<'_>,
        [stopping, power]: [u64; 2],
        [places, needed]: [u64; 2],
    ) -> Result<bool> {
        let fixed = Fixed { places: 2 * power * stopping + 64 };
        let values = trail.values.iter().map(|value| trail.fixed.in_units(value, fixed.places));
        let mut fine = Shapley::new(fixed, (trail.problem, self.components, self.watch), values.collect());
        follow(&mut fine, trail.stopping, stopping, |bits| power * bits + needed)?;
        // Most games need no long fractions.
        let short = self.strategies(&fine, needed + GUARDS[0]).map(|it| Some(it).filter(|_| trail.stopping == 0));
        if self.try_both(best, short, places + 2 * GUARDS[0])? {
            return Ok(true);
        }
        let (strategies, places) = (self.strategies(&fine, power * stopping), places + power * stopping + GUARDS[0]);
        let limit = |side: Side| limit(&fine, side, &strategies[side as usize], &trail.strategies[side as usize]);
        let limits = Side::BOTH.map(limit);
        let is_close =
            self.try_both(best, strategies.clone().map(Some), places)? || self.try_both(best, limits, places)?;
        (trail.stopping, trail.fixed, trail.values, trail.strategies) = (stopping, fixed, fine.values, strategies);
        Ok(is_close)
    }

    fn strategies<R: Real>(&self, estimate: &Shapley<'_, R>, places: u64) -> [Strategy; 2] {
        let graph = self.problem.graph;
        let at_once = graph.nodes().filter(|&node| stage::shape(graph, node).is_some());
        Side::BOTH.map(|side| at_once.clone().map(|node| (node, estimate.mix(node, side, places))).collect())
    }

    /// Returns whether the bounds are close enough now.
    fn try_both(&self, best: &mut Best<'_>, [lower, upper]: [Option<Strategy>; 2], places: u64) -> Result<bool> {
        let attempt = |side, strategy: Option<_>| Some((side, self.attempt(side, strategy?, Some(places))));
        let both = memory::join(|| attempt(Side::Lower, lower), || attempt(Side::Upper, upper));
        for (side, outcome) in [both.0, both.1].into_iter().flatten() {
            match outcome {
                Ok(attempt) => best.offer(side, attempt),
                Err(refusal @ Error::Unsupported(_)) => best.refusal = Some(refusal),
                Err(Error::NoAnswer(_)) => self.watch.unless_stopped()?,
                Err(error) => return Err(error),
            }
        }
        Ok(best.is_close())
    }

    /// These play every move, so they show a game that cannot be solved, and why.
    fn try_even_mixes(&self, best: &mut Best<'_>, places: u64) -> Result<bool> {
        let (graph, mut are_finite) = (self.problem.graph, true);
        for side in Side::BOTH {
            let count = |node| Some((node, stage::shape(graph, node)?[self.problem.player_of(side)]));
            let even = graph.nodes().filter_map(count).map(|(node, count)| (node, vec![one_in(count); count]));
            let attempt = self.attempt(side, even.collect(), Some((places + GUARDS[0]).clamp(40, 60)))?;
            are_finite &= attempt.guarantee.values.are_finite();
            best.offer(side, attempt);
        }
        let refusal = "simultaneous moves on a cycle are solved only where all values are finite";
        require!(are_finite || best.is_close(), Error::Unsupported(refusal.into()));
        Ok(best.is_close())
    }

    /// The exact value, if the mixes round to simple fractions whose two bounds are equal.
    fn simplified(&self, found: &[Attempt; 2]) -> Option<[Attempt; 2]> {
        let slack = one_in(10 * SIMPLE * SIMPLE);
        let simple = |probability: &Number| {
            let near = simplest_between((probability - &slack).max(Number::ZERO), probability + &slack);
            near.as_small().is_some_and(|(_, denom)| denom <= SIMPLE).then_some(near)
        };
        let simple_mix = |(&node, mix): (&NodeId, &Vec<Number>)| {
            let mix: Vec<_> = mix.iter().map(simple).collect::<Option<_>>()?;
            (sum(&mix) == Number::ONE).then_some((node, mix))
        };
        let strategy = |side: Side| found[side as usize].strategy.iter().map(simple_mix).collect::<Option<Strategy>>();
        let (lower, upper) = (strategy(Side::Lower)?, strategy(Side::Upper)?);
        let both = [self.attempt(Side::Lower, lower, None).ok()?, self.attempt(Side::Upper, upper, None).ok()?];
        (both[0].guarantee.values.of(0) == both[1].guarantee.values.of(0)).then_some(both)
    }

    /// What these mixes secure, to so many binary places or else exactly.
    fn attempt(&self, side: Side, strategy: Strategy, places: Option<u64>) -> Result<Attempt> {
        let (nodes, graph) = (self.problem.graph.len(), self.with_mixes_fixed(side, &strategy)?);
        let components = Tarjan::new(graph.len()).components(graph.nodes(), |node| graph.next(node));
        let (problem, predecessors) = (Problem { graph: &graph, ..self.problem }, Predecessors::default());
        let solver = Solver::new(problem, self.must_end, &components, &predecessors, self.watch)?;
        let guess = solver.guess();
        let mut guarantee = match places.map(|places| solver.bound(side, places, &guess)) {
            None | Some(Err(Error::NoAnswer(_))) => {
                let Solution { profile, values, ranks: [lower, upper] } =
                    solver.exact(guess)?.ok_or_else(not_opposed_for_ever)?;
                Guarantee { profile, values, ranks: if side == Side::Lower { lower } else { upper } }
            }
            Some(outcome) => outcome?,
        };
        let Guarantee { profile, values, ranks } = &mut guarantee;
        [&mut profile.moves, &mut ranks.levels, &mut ranks.ranks].into_iter().for_each(|it| it.truncate(nodes));
        match &mut values.entries {
            Entries::Shared { nodes: positions, .. } => positions.truncate(nodes),
            Entries::Own(words) => words.truncate(nodes),
        }
        for (&node, mix) in &strategy {
            let mut mixes = Mixes::default();
            mixes[self.problem.player_of(side)].clone_from(mix);
            profile.moves[node as usize] = profile.mixes.len() as u32;
            profile.mixes.push(mixes);
        }
        Ok(Attempt { strategy, guarantee })
    }

    /// The game in which the other side chooses first, and chance then plays the mix. The new nodes come last.
    fn with_mixes_fixed(&self, side: Side, strategy: &Strategy) -> Result<Graph> {
        let (graph, player) = (self.problem.graph, self.problem.player_of(side));
        let unlabelled =
            |player: usize, count: usize| NodeForm::Choose { player: player as u32, labels: vec![0; count] };
        let mut forms: Vec<_> = (graph.forms().iter())
            .map(|form| match form {
                NodeForm::Choose { player, labels } => unlabelled(*player as usize, labels.len()),
                NodeForm::Together { rows, columns } => unlabelled(1 - player, [columns, rows][player].len()),
                other => other.clone(),
            })
            .collect();
        let (mut nodes, mut next, mut names) = (Vec::new(), Vec::new(), StateNames::default());
        let (mut new_nodes, mut new_next) = (Vec::new(), Vec::new());
        for node in graph.nodes() {
            nodes.push(graph.form_index(node) as u32);
            names.push(&graph.name(node))?;
            let Some(shape) = stage::shape(graph, node) else {
                next.extend(graph.next(node));
                continue;
            };
            let played = || strategy[&node].iter().enumerate().filter(|(_, probability)| !probability.is_zero());
            forms.push(NodeForm::Chance(played().map(|(_, probability)| probability.clone()).collect()));
            for reply in 0..shape[1 - player] {
                next.push((graph.len() + new_nodes.len()) as NodeId);
                new_nodes.push(forms.len() as u32 - 1);
                new_next.extend(played().map(|(own, _)| graph.next(node)[cell(shape, player, own, reply)]));
            }
        }
        new_nodes.iter().try_for_each(|_| names.push(""))?;
        Graph::new(
            vec![String::new()],
            forms,
            Vec::new(),
            [nodes, new_nodes].concat(),
            [next, new_next].concat(),
            names,
        )
    }
}

/// Lowers the chance of stopping from `2^-from` to `2^-to`, in steps that are halved where Newton's method fails.
/// `places` gives the precision that each needs.
fn follow(estimate: &mut Shapley<'_, Fixed>, mut from: u64, to: u64, places: impl Fn(u64) -> u64) -> Result<()> {
    let (mut step, mut failures) = (to - from, 0);
    while from < to {
        let (next, before) = ((from + step).min(to), estimate.values.clone());
        let is_stuck = step == 1 || failures == MOST_FAILURES;
        if estimate.solve(next, places(next))? || is_stuck {
            (from, step) = (next, 2 * step);
        } else {
            (estimate.values, step, failures) = (before, (next - from).div_ceil(2), failures + 1);
        }
    }
    Ok(())
}

/// The strategy without the chances that vanish with that of stopping, where its side would gladly play for ever.
///
/// There they are risks that only impatience justifies (Thuijsman and Vrieze, "Note on recursive games", 1992).
fn limit(estimate: &Shapley<'_, Fixed>, side: Side, strategy: &Strategy, earlier: &Strategy) -> Option<Strategy> {
    let (mut limit, small) = (strategy.clone(), one_in(64));
    for (node, mix) in limit.iter_mut().filter(|(node, _)| estimate.plays_safe(**node, side)) {
        let vanishes = |now: &Number, before: &Number| *now < small && (before.is_zero() || now + now < *before);
        let largest = (0..mix.len()).max_by_key(|&at| &mix[at])?;
        for at in (0..mix.len()).filter(|&at| at != largest) {
            if vanishes(&mix[at], &earlier[node][at]) {
                let dropped = std::mem::take(&mut mix[at]);
                mix[largest] = &mix[largest] + &dropped;
            }
        }
    }
    (limit != *strategy).then_some(limit)
}
