//! Bounds from one side, in fixed point. Every step rounds towards the safe side, and a cycle is solved by iterative
//! refinement until each of its nodes has a little slack.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{FromPrimitive, One, ToPrimitive};

use super::doubles::Doubles;
use super::interface::Valuation;
use crate::kernel::budget::Scaled;
use crate::kernel::error::Result;
use crate::kernel::game::states::{Graph, NodeForm, NodeId};
use crate::kernel::number::Number;
use crate::kernel::proof::states::{Extended, Side, Values};
use crate::numeric::beyond_doubles;
use crate::numeric::integers::in_integers;
use crate::request::search::Watch;
use crate::solve::states::cycle::Cycle;
use crate::solve::states::problem::Problem;

/// Values within this many units in the last place count as equal.
const TOLERANCE: i64 = 1 << 14;

pub struct Bounds<'a> {
    graph: &'a Graph,
    side: Side,
    places: u64,
    /// For each form, its probabilities, or its one payoff in units of the last place.
    numbers: Vec<Scaled>,
    doubles: Doubles<'a>,
    /// Integers, which count units of the last place.
    values: Vec<Number>,
}

impl<'a> Bounds<'a> {
    pub fn new(problem: &Problem<'a>, side: Side, places: u64) -> Result<Self> {
        let numbers = problem.graph.forms().iter().map(|form| match form {
            NodeForm::End(payoffs) | NodeForm::Pay(payoffs) => {
                let (numer, denom) = payoffs[problem.player].parts();
                Ok(Scaled { numers: vec![divide(side, &(&*numer << places), &denom)], denom: BigInt::one() })
            }
            NodeForm::Chance(probabilities) => in_integers(probabilities),
            _ => in_integers([]),
        });
        let (numbers, values) = (numbers.collect::<Result<_>>()?, vec![Number::ZERO; problem.graph.len()]);
        Ok(Self { graph: problem.graph, side, places, numbers, doubles: Doubles::new(problem), values })
    }

    pub fn into_values(self, infinite: impl Fn(NodeId) -> Option<Side>) -> Values {
        let extended = |(node, value)| infinite(node).map_or(Extended::Finite(value), Extended::infinite);
        let numbers = (0..).zip(self.values).map(extended).collect();
        Values { scale: (BigInt::one() << self.places).into(), numbers, nodes: self.graph.nodes().collect() }
    }

    pub fn of(&self, node: NodeId) -> &Number {
        &self.values[node as usize]
    }

    /// Weakens a node's bound until its Bellman inequality holds for this move. Returns whether it had to.
    pub fn weaken(&mut self, node: NodeId, choice: u32) -> bool {
        let worth = self.worth(node, choice);
        let is_too_strong = self.side.orient(worth.cmp(self.of(node))).is_lt();
        if is_too_strong {
            self.values[node as usize] = worth;
        }
        is_too_strong
    }

    #[inline]
    fn worth(&self, node: NodeId, choice: u32) -> Number {
        let (numbers, next) = (&self.numbers[self.graph.form_index(node)], self.graph.next(node));
        let pay = || numbers.numers[0].to_i64().map_or_else(|| numbers.numers[0].clone().into(), Number::from);
        match self.graph.form(node) {
            NodeForm::End(_) => pay(),
            NodeForm::Pay(_) => &pay() + self.of(next[0]),
            NodeForm::Chance(_) => self.expectation(numbers, next),
            NodeForm::Choose { .. } | NodeForm::Together { .. } => self.of(next[choice as usize]).clone(),
        }
    }

    fn expectation(&self, Scaled { numers, denom }: &Scaled, targets: &[NodeId]) -> Number {
        let terms = numers.iter().zip(targets.iter().map(|&target| self.of(target)));
        let in_words =
            |(weight, value): (&BigInt, &Number)| Some(i128::from(weight.to_i64()?) * i128::from(value.as_small()?.0));
        // The weights sum to the denominator, so the total fits.
        match denom.to_i64().and_then(|denom| Some((terms.clone().map(in_words).sum::<Option<i128>>()?, denom))) {
            Some((total, denom)) => divide(self.side, &total, &denom.into()).into(),
            None => divide(self.side, &terms.map(|(weight, value)| weight * &*value.parts().0).sum(), denom).into(),
        }
    }
}

fn divide<T: Integer>(side: Side, dividend: &T, divisor: &T) -> T {
    if side == Side::Lower { dividend.div_floor(divisor) } else { dividend.div_ceil(divisor) }
}

impl Valuation for Bounds<'_> {
    const IS_ROUNDED: bool = true;
    type Mark = ();

    #[inline]
    fn step(&mut self, node: NodeId, choice: u32) -> Result<()> {
        self.values[node as usize] = self.worth(node, choice);
        Ok(())
    }

    fn average(&mut self, node: NodeId, probabilities: &[Number], targets: &[NodeId]) -> Result<()> {
        self.values[node as usize] = self.expectation(&in_integers(probabilities)?, targets);
        Ok(())
    }

    fn set_zero(&mut self, node: NodeId) {
        self.values[node as usize] = Number::ZERO;
    }

    fn solve(&mut self, cycle: &Cycle<'_>, _: &Watch) -> Result<()> {
        let mut system = self.doubles.system(cycle);
        // The slack to aim for in each unknown's inequality.
        let mut spare: i64 = if self.side == Side::Lower { 2 } else { -2 };
        for _ in 0..12 + self.places / 8 {
            self.step_followers(cycle)?;
            let miss =
                |&node: &NodeId| &(&self.worth(node, cycle.moves[node as usize]) - self.of(node)) - &spare.into();
            let misses: Vec<Number> = cycle.unknowns.iter().map(miss).collect();
            let worst = misses.iter().map(Number::abs).max().unwrap_or_default();
            if worst <= spare.abs().into() {
                return Ok(());
            }
            let shift = worst.parts().0.bits().saturating_sub(60);
            let right = misses.iter().map(|miss| (&*miss.parts().0 >> shift).to_f64().unwrap_or_default());
            for (&node, change) in cycle.unknowns.iter().zip(system.solve(&right.collect::<Vec<_>>())?) {
                let change = BigInt::from_f64(change.round()).unwrap_or_default() << shift;
                self.values[node as usize] = self.of(node) + &change.into();
            }
            if worst <= (8 * spare.abs()).into() && spare.abs() < TOLERANCE {
                // Only the rounding of the followers is left.
                spare *= 2;
            }
        }
        Err(beyond_doubles())
    }

    fn compare(&mut self, left: NodeId, right: NodeId) -> Ordering {
        let difference = self.of(left) - self.of(right);
        if difference.abs() > TOLERANCE.into() { difference.cmp(&Number::ZERO) } else { Ordering::Equal }
    }

    fn sign(&self, node: NodeId) -> Ordering {
        if self.of(node).abs() > TOLERANCE.into() { self.of(node).cmp(&Number::ZERO) } else { Ordering::Equal }
    }

    fn cover(&mut self, node: NodeId, chooser: Option<Side>, is_open: impl Fn(NodeId) -> bool) -> bool {
        let rivals = if chooser == Some(self.side.other()) { self.graph.next(node) } else { &[] };
        let open = (0..).zip(rivals).filter(|(_, target)| is_open(**target));
        open.fold(false, |has_weakened, (edge, _)| self.weaken(node, edge) | has_weakened)
    }

    fn in_proportion(&mut self, nodes: &[NodeId]) -> Result<Vec<Number>> {
        Ok(nodes.iter().map(|&node| self.of(node).clone()).collect())
    }
}
