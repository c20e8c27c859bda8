//! Bounds from one side, in fixed point. Every step rounds towards the safe side, and a cycle is solved by iterative
//! refinement until each of its nodes has a little slack.

use std::cmp::Ordering;

use hashbrown::HashSet;
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, ToPrimitive};

use super::corrections::Corrections;
use super::doubles::Doubles;
use super::interface::Valuation;
use crate::kernel::budget::{Scaled, ShortDot};
use crate::kernel::error::Result;
use crate::kernel::game::states::{NodeForm, NodeId};
use crate::kernel::number::Number;
use crate::kernel::proof::states::{Entries, Extended, Side, Values, Words};
use crate::numeric::beyond_doubles;
use crate::numeric::integers::in_integers;
use crate::request::search::Watch;
use crate::solve::states::cycle::Cycle;
use crate::solve::states::endless::Survey;
use crate::solve::states::near_mixes::nearly_opposed;
use crate::solve::states::problem::Problem;
use crate::solve::states::stage::{self, Mixes};

/// Values within this many units in the last place count as equal.
const TOLERANCE: i64 = 1 << 14;
/// What a bound gives up at a node with a toll. It covers a few moves in a row that only count as equal.
const TOLL: i64 = 16 * TOLERANCE;
/// What it may lose by mixes that are not quite optimal.
const LOSS_IN_STAGE: i64 = 1 << 8;

/// Values below 2 to this power fit the room that is first made for them.
const WHOLE_BITS: u64 = 15;

pub struct Bounds<'a> {
    problem: Problem<'a>,
    side: Side,
    places: u64,
    /// 1 in units of the last place, if that fits.
    one: Option<i128>,
    values: Integers,
    /// For each form, its probabilities, or its one payoff in units of the last place. Empty while words will do.
    numbers: Vec<Scaled>,
    /// The nodes that take a toll. Empty if none does.
    tolled: HashSet<NodeId>,
    /// Only cycles need them.
    doubles: Option<Doubles<'a>>,
}

/// For each node, a count of units of the last place: in words, until one does not fit.
enum Integers {
    Short(Words),
    Long(Vec<Number>),
}

impl<'a> Bounds<'a> {
    pub fn new(&problem: &Problem<'a>, side: Side, places: u64) -> Self {
        let one = (places < i128::BITS as u64 - 1).then(|| 1 << places);
        let values = Integers::Short(Words::zeros(problem.graph.len(), places + WHOLE_BITS));
        Self { problem, side, places, one, values, numbers: Vec::new(), tolled: HashSet::new(), doubles: None }
    }

    pub fn into_values(self, survey: &Survey) -> Values {
        let (scale, nodes) = ((BigInt::one() << self.places).into(), self.problem.graph.nodes());
        match self.values {
            Integers::Short(words) if !survey.has_infinite() => Values { scale, entries: Entries::Own(words) },
            _ => {
                let of = |node| survey.infinite(node).map_or(Extended::Finite(self.of(node)), Extended::infinite);
                Values::shared(scale, nodes.clone().map(of).collect(), nodes.collect())
            }
        }
    }

    fn of(&self, node: NodeId) -> Number {
        match &self.values {
            Integers::Short(words) => words.get(node as usize).into(),
            Integers::Long(numbers) => numbers[node as usize].clone(),
        }
    }

    fn set(&mut self, node: NodeId, value: Number) {
        match (&mut self.values, value.as_integer()) {
            (Integers::Short(words), Some(word)) => words.set(node as usize, word),
            (Integers::Long(numbers), _) => numbers[node as usize] = value,
            (Integers::Short(_), None) => {
                self.values = Integers::Long(self.problem.graph.nodes().map(|node| self.of(node)).collect());
                self.set(node, value);
            }
        }
    }

    /// Gives a node on a cycle the value that refinement is to improve.
    pub fn start_from(&mut self, node: NodeId, value: f64) {
        if let Some(units) = self.one.and_then(|one| (value * one as f64).to_i128()) {
            self.set(node, units.into());
        }
    }

    /// From now on, just these nodes are worth a little less to this side than their steps.
    pub fn set_tolls(&mut self, nodes: impl IntoIterator<Item = NodeId>) {
        self.tolled = nodes.into_iter().collect();
    }

    /// Gives all these nodes the weakest of their bounds.
    pub fn level(&mut self, nodes: &[NodeId]) {
        let weakest = nodes.iter().map(|&node| self.of(node)).min_by(|one, other| self.side.orient(one.cmp(other)));
        nodes.iter().for_each(|&node| self.set(node, weakest.clone().unwrap_or_default()));
    }

    /// So many units in the direction in which a bound claims more.
    fn toward_claim(&self, units: i64) -> i64 {
        if self.side == Side::Lower { units } else { -units }
    }

    #[inline]
    fn toll(&self, node: NodeId) -> i64 {
        if !self.tolled.is_empty() && self.tolled.contains(&node) { self.toward_claim(TOLL) } else { 0 }
    }

    fn tolled_worth(&mut self, node: NodeId, choice: u32) -> Result<Number> {
        Ok(&self.worth(node, choice)? - &self.toll(node).into())
    }

    /// By how much a step is worth more than the node's bound and `aim`.
    fn miss(&mut self, node: NodeId, choice: u32, aim: i64) -> Result<Number> {
        if let (Some(worth), Integers::Short(words)) = (self.worth_in_words(node, choice), &self.values)
            && let Some(excess) = worth.checked_sub(words.get(node as usize))
            && let Some(miss) = excess.checked_sub((aim + self.toll(node)).into())
        {
            return Ok(miss.into());
        }
        Ok(&(&self.tolled_worth(node, choice)? - &self.of(node)) - &aim.into())
    }

    fn add(&mut self, node: NodeId, change: &Number) {
        match (&mut self.values, change.as_integer()) {
            (Integers::Short(words), Some(change)) if words.get(node as usize).checked_add(change).is_some() => {
                words.set(node as usize, words.get(node as usize) + change);
            }
            _ => self.set(node, &self.of(node) + change),
        }
    }

    /// Weakens a node's bound until its Bellman inequality holds for this move. Returns whether it had to.
    pub fn weaken(&mut self, node: NodeId, choice: u32) -> Result<bool> {
        let order = match (self.worth_in_words(node, choice), &self.values) {
            (Some(worth), Integers::Short(words)) => worth.cmp(&words.get(node as usize)),
            _ => self.worth(node, choice)?.cmp(&self.of(node)),
        };
        let is_too_strong = self.side.orient(order).is_lt();
        if is_too_strong {
            self.worth(node, choice).map(|worth| self.set(node, worth))?;
        }
        Ok(is_too_strong)
    }

    /// As [`Self::worth`], or `None` on overflow.
    #[inline(always)]
    fn worth_in_words(&self, node: NodeId, choice: u32) -> Option<i128> {
        let Integers::Short(words) = &self.values else { return None };
        let (Problem { graph, player, .. }, of) = (self.problem, |target: NodeId| words.get(target as usize));
        let next = graph.next(node);
        let ShortDot { numer, denom } = match graph.form(node) {
            NodeForm::End(payoffs) => ShortDot::ZERO.plus(&payoffs[player], self.one?)?,
            NodeForm::Pay(payoffs) => ShortDot { numer: of(next[0]), denom: 1 }.plus(&payoffs[player], self.one?)?,
            NodeForm::Chance(probabilities) => probabilities
                .iter()
                .zip(next)
                .try_fold(ShortDot::ZERO, |sum, (weight, &it)| sum.plus(weight, of(it)))?,
            NodeForm::Choose { .. } | NodeForm::Together { .. } => return Some(of(next[choice as usize])),
        };
        Some(if denom == 1 { numer } else { divide(self.side, &numer, &denom.into()) })
    }

    fn worth(&mut self, node: NodeId, choice: u32) -> Result<Number> {
        if let Some(worth) = self.worth_in_words(node, choice) {
            return Ok(worth.into());
        }
        let graph = self.problem.graph;
        if self.numbers.is_empty() {
            self.numbers = graph.forms().iter().map(|form| self.numbers_of(form)).collect::<Result<_>>()?;
        }
        let (numbers, next) = (&self.numbers[graph.form_index(node)], graph.next(node));
        let pay = || Number::from(numbers.numers[0].clone());
        Ok(match graph.form(node) {
            NodeForm::End(_) => pay(),
            NodeForm::Pay(_) => &pay() + &self.of(next[0]),
            NodeForm::Chance(_) => self.expectation(numbers, next),
            NodeForm::Choose { .. } | NodeForm::Together { .. } => self.of(next[choice as usize]),
        })
    }

    fn numbers_of(&self, form: &NodeForm) -> Result<Scaled> {
        match form {
            NodeForm::End(payoffs) | NodeForm::Pay(payoffs) => {
                let (numer, denom) = payoffs[self.problem.player].parts();
                Ok(Scaled { numers: vec![divide(self.side, &(&*numer << self.places), &denom)], denom: BigInt::one() })
            }
            NodeForm::Chance(probabilities) => in_integers(probabilities),
            _ => in_integers([]),
        }
    }

    fn expectation(&self, Scaled { numers, denom }: &Scaled, targets: &[NodeId]) -> Number {
        let terms = numers.iter().zip(targets).map(|(weight, &target)| weight * &*self.of(target).parts().0);
        divide(self.side, &terms.sum(), denom).into()
    }
}

/// Rounds towards this side.
pub fn divide<T: Integer>(side: Side, dividend: &T, divisor: &T) -> T {
    if side == Side::Lower { dividend.div_floor(divisor) } else { dividend.div_ceil(divisor) }
}

impl Valuation for Bounds<'_> {
    const IS_ROUNDED: bool = true;
    type Mark = ();

    #[inline]
    fn step(&mut self, node: NodeId, choice: u32) -> Result<()> {
        let worth = self.worth_in_words(node, choice).and_then(|worth| worth.checked_sub(self.toll(node).into()));
        match (worth, &mut self.values) {
            (Some(worth), Integers::Short(words)) => words.set(node as usize, worth),
            _ => self.tolled_worth(node, choice).map(|worth| self.set(node, worth))?,
        }
        Ok(())
    }

    fn average(&mut self, node: NodeId, probabilities: &[Number], targets: &[NodeId]) -> Result<()> {
        self.set(node, self.expectation(&in_integers(probabilities)?, targets));
        Ok(())
    }

    fn set_zero(&mut self, node: NodeId) {
        self.set(node, Number::ZERO);
    }

    fn solve(&mut self, cycle: &Cycle<'_>, watch: &Watch) -> Result<()> {
        let mut corrections = Corrections::new(self.doubles.get_or_insert_with(|| Doubles::new(&self.problem)), cycle);
        // How far from the slack that is aimed for each unknown's inequality may be.
        let mut spare: i64 = 2;
        for _ in 0..12 + self.places / 8 {
            watch.unless_stopped()?;
            self.step_followers(cycle)?;
            let aim = if self.tolled.is_empty() { self.toward_claim(spare) } else { 0 };
            let miss = |&node: &NodeId| self.miss(node, cycle.moves[node as usize], aim);
            let misses: Vec<Number> = cycle.unknowns.iter().map(miss).collect::<Result<_>>()?;
            let worst = misses.iter().map(Number::abs).max().unwrap_or_default();
            if worst <= spare.into() {
                self.doubles.iter_mut().for_each(|doubles| doubles.note(cycle, &corrections.rough));
                return Ok(());
            }
            for (&node, change) in cycle.unknowns.iter().zip(corrections.of(&misses, &worst, watch)?) {
                self.add(node, &change);
            }
            if worst <= (8 * spare).into() && spare < TOLERANCE {
                // Only the rounding of the followers is left.
                spare *= 2;
            }
        }
        Err(beyond_doubles())
    }

    fn mixes(&mut self, shape: [usize; 2], cells: &[NodeId], minimize: bool, _: &Watch) -> Result<Mixes> {
        Ok(nearly_opposed(shape, self.in_proportion(cells)?, minimize, &LOSS_IN_STAGE.into()))
    }

    /// The mixes need not be optimal, so the bound is what this side's secures against the worst reply.
    fn play(&mut self, node: NodeId, cells: &[NodeId], mixes: &Mixes) -> Result<()> {
        let (shape, player) = (mixes.each_ref().map(Vec::len), self.problem.player_of(self.side));
        let (moves, chances): (Vec<_>, Vec<_>) = mixes[player].iter().enumerate().filter(|it| !it.1.is_zero()).unzip();
        let chances = in_integers(chances)?;
        let against = |reply| {
            let targets: Vec<_> = moves.iter().map(|&own| cells[stage::cell(shape, player, own, reply)]).collect();
            self.expectation(&chances, &targets)
        };
        let worst = (0..shape[1 - player]).map(against).min_by(|one, other| self.side.orient(one.cmp(other)));
        self.set(node, worst.unwrap_or_default());
        Ok(())
    }

    #[inline]
    fn compare(&mut self, left: NodeId, right: NodeId) -> Ordering {
        if let Integers::Short(words) = &self.values {
            let (left, right) = (words.get(left as usize), words.get(right as usize));
            return if left.abs_diff(right) > TOLERANCE as u128 { left.cmp(&right) } else { Ordering::Equal };
        }
        let difference = &self.of(left) - &self.of(right);
        if difference.abs() > TOLERANCE.into() { difference.cmp(&Number::ZERO) } else { Ordering::Equal }
    }

    fn sign(&self, node: NodeId) -> Ordering {
        if self.of(node).abs() > TOLERANCE.into() { self.of(node).cmp(&Number::ZERO) } else { Ordering::Equal }
    }

    #[inline]
    fn cover(&mut self, node: NodeId, chooser: Option<Side>, is_open: impl Fn(NodeId) -> bool) -> Result<bool> {
        let rivals = if chooser == Some(self.side.other()) { self.problem.graph.next(node) } else { &[] };
        let mut open = (0..).zip(rivals).filter(|(_, target)| is_open(**target));
        open.try_fold(false, |has_weakened, (edge, _)| Ok(self.weaken(node, edge)? | has_weakened))
    }

    fn in_proportion(&mut self, nodes: &[NodeId]) -> Result<Vec<Number>> {
        Ok(nodes.iter().map(|&node| self.of(node)).collect())
    }
}
