//! Bounds on every gain in fixed point, from the moves and the values that doubles find.
//!
//! The values are first refined until their equations nearly hold. Each side then rounds them towards safety, and
//! gives up as much of all its gains as the worst state needs.
//!
//! What the equations lack is the pay of a second game on the same chain, whose gains and biases are the errors. If
//! doubles overflow or that refinement stalls, the game is solved exactly.

use num_bigint::BigInt;
use num_traits::{FromPrimitive, One, ToPrimitive, Zero};

use super::doubles::Doubles;
use super::evaluation::{Evaluation, common};
use crate::kernel::budget::Scaled;
use crate::kernel::error::Result;
use crate::kernel::game::states::{NodeForm, NodeId};
use crate::kernel::number::Number;
use crate::kernel::proof::states::average::Means;
use crate::kernel::proof::states::{Extended, Side, Values};
use crate::numeric::beyond_doubles;
use crate::numeric::integers::in_integers;
use crate::numeric::rational::exponent;
use crate::request::search::Watch;
use crate::solve::states::problem::{Problem, played};
use crate::solve::states::valuation::divide;
use crate::solve::states::walks::Walks;

/// Binary places beyond those of the width.
const SPARE_PLACES: i64 = 32;
/// Past so many, a unit is too small for doubles.
const MOST_PLACES: i64 = 900;
const MOST_SWEEPS: usize = 2_000;

/// Gains and biases, in units of the last place.
#[derive(Clone)]
struct Estimate {
    gains: Vec<BigInt>,
    biases: Vec<BigInt>,
}

pub struct Enclosure<'a> {
    problem: Problem<'a>,
    moves: &'a [u32],
    /// All nodes, mostly after those that they lead to; and those that are not states, always so.
    orders: [&'a [NodeId]; 2],
    width: &'a Number,
    places: i32,
    /// For each form, its probabilities, or its one payoff in units of the last place.
    numbers: Vec<Scaled>,
    watch: &'a Watch,
}

impl<'a> Enclosure<'a> {
    pub fn new(
        problem: Problem<'a>,
        moves: &'a [u32],
        orders: [&'a [NodeId]; 2],
        width: &'a Number,
        watch: &'a Watch,
    ) -> Result<Self> {
        let places = (SPARE_PLACES - exponent(width)).clamp(SPARE_PLACES, MOST_PLACES) as i32;
        let one = Number::from(BigInt::one() << places);
        let numbers = problem.graph.forms().iter().map(|form| match form {
            NodeForm::End(payoffs) | NodeForm::Pay(payoffs) => in_integers([&(&payoffs[0] * &one)]),
            _ => in_integers(form.probabilities()),
        });
        Ok(Self { problem, moves, orders, width, places, numbers: numbers.collect::<Result<_>>()?, watch })
    }

    /// The lower and the upper bounds. `None` if refinement stalls before they are near enough at every node.
    pub fn find(&self, rough: &Evaluation<'_, Doubles<'_>>, walks: &mut Walks<'_>) -> Result<Option<[Means; 2]>> {
        let (graph, zeros) = (self.problem.graph, vec![BigInt::zero(); self.problem.graph.len()]);
        let (mut estimate, mut earlier) = (Estimate { gains: zeros.clone(), biases: zeros }, None);
        let one = Number::from(BigInt::one() << self.places);
        estimate.add(rough, 2_f64.powi(self.places))?;
        loop {
            let Some(lower) = self.bound(Side::Lower, estimate.clone())? else { return Ok(None) };
            let Some(upper) = self.bound(Side::Upper, estimate.clone())? else { return Ok(None) };
            let widest = upper.gains.iter().zip(&lower.gains).map(|(high, low)| high - low).max().unwrap_or_default();
            if Number::from(widest.clone()) <= self.width * &one {
                return Ok(Some([lower, upper].map(|bound| bound.into_means(&one))));
            }
            if earlier.replace(widest.clone()).is_some_and(|earlier| widest * 16 > earlier) {
                return Ok(None);
            }
            // The errors are the gains and biases of a game that pays what each equation lacks.
            let lacking = |node| self.excess(Side::Lower, &estimate, node, played(graph, self.moves, node)).to_f64();
            let lacking = graph.nodes().map(lacking).collect::<Option<_>>().ok_or_else(beyond_doubles)?;
            let mut errors = Evaluation::new(graph, Doubles::paying(graph, lacking));
            errors.settle(self.orders[0], self.moves, walks, self.watch)?;
            estimate.add(&errors, 1.0)?;
        }
    }

    /// Weakens the estimate until it holds against every reply. `None` if its gains do not come to rest.
    fn bound(&self, side: Side, mut bound: Estimate) -> Result<Option<Estimate>> {
        let (graph, [all, inner]) = (self.problem.graph, self.orders);
        let mut sweeps = 0..MOST_SWEEPS;
        while all.iter().fold(false, |any, &node| self.weaken_gain(side, &mut bound.gains, node) | any) {
            self.watch.unless_stopped()?;
            if sweeps.next().is_none() {
                return Ok(None);
            }
        }
        for &node in inner {
            let excess = self.worst_excess(side, &bound, node);
            bound.biases[node as usize] += excess;
        }
        self.watch.unless_stopped()?;
        let excesses = graph.nodes().filter(|&node| graph.is_state(node)).map(|it| self.worst_excess(side, &bound, it));
        let given_up = excesses.fold(BigInt::zero(), |worst, excess| weaker(side, worst, excess));
        bound.gains.iter_mut().for_each(|gain| *gain += &given_up);
        Ok(Some(bound))
    }

    /// Returns whether the node's gain was stronger than some step allows.
    fn weaken_gain(&self, side: Side, gains: &mut [BigInt], node: NodeId) -> bool {
        let allowed = self.steps(side, node).map(|next| self.expected(side, gains, node, next));
        let allowed = allowed.reduce(|one, other| weaker(side, one, other)).unwrap_or_default();
        let is_too_strong = side.orient(allowed.cmp(&gains[node as usize])).is_lt();
        if is_too_strong {
            gains[node as usize] = allowed;
        }
        is_too_strong
    }

    /// The least favourable excess of the step that is played, and of any reply that keeps the gain.
    fn worst_excess(&self, side: Side, bound: &Estimate, node: NodeId) -> BigInt {
        let own = played(self.problem.graph, self.moves, node);
        let keeps_gain = |next: &&[NodeId]| *next != own && bound.gains[next[0] as usize] == bound.gains[node as usize];
        let replies = self.steps(side, node).filter(keeps_gain).map(|next| self.excess(side, bound, node, next));
        replies.fold(self.excess(side, bound, node, own), |one, other| weaker(side, one, other))
    }

    /// Where each step from a node may lead, while the other side is free.
    fn steps(&self, side: Side, node: NodeId) -> impl Iterator<Item = &'a [NodeId]> {
        let (graph, is_free) = (self.problem.graph, self.problem.chooser(node) == Some(side.other()));
        let replies = graph.next(node).chunks(1).take_while(move |_| is_free);
        replies.chain((!is_free).then(|| played(graph, self.moves, node)))
    }

    /// A step's worth by the biases, less the node's bias, and less its gain if it is a state.
    fn excess(&self, side: Side, Estimate { gains, biases }: &Estimate, node: NodeId, next: &[NodeId]) -> BigInt {
        let graph = self.problem.graph;
        let mut excess = self.expected(side, biases, node, next) - &biases[node as usize];
        if let NodeForm::End(_) | NodeForm::Pay(_) = graph.form(node) {
            let Scaled { numers, denom } = &self.numbers[graph.form_index(node)];
            excess += divide(side, &numers[0], denom);
        }
        if graph.is_state(node) { excess - &gains[node as usize] } else { excess }
    }

    fn expected(&self, side: Side, values: &[BigInt], node: NodeId, next: &[NodeId]) -> BigInt {
        let after = || next.iter().map(|&target| &values[target as usize]);
        if next.is_empty() || common(after()).is_some() {
            return after().next().cloned().unwrap_or_default();
        }
        let Scaled { numers, denom } = &self.numbers[self.problem.graph.form_index(node)];
        divide(side, &numers.iter().zip(after()).map(|(weight, value)| weight * value).sum(), denom)
    }
}

impl Estimate {
    fn add(&mut self, more: &Evaluation<'_, Doubles<'_>>, factor: f64) -> Result<()> {
        let all = self.gains.iter_mut().zip(&more.gains).chain(self.biases.iter_mut().zip(&more.biases));
        for (value, more) in all {
            *value += BigInt::from_f64(more * factor).ok_or_else(beyond_doubles)?;
        }
        Ok(())
    }

    fn into_means(self, scale: &Number) -> Means {
        let [gains, biases] = [self.gains, self.biases].map(|all| {
            let (mut numbers, mut nodes) = (Vec::new(), Vec::with_capacity(all.len()));
            for number in all.into_iter().map(|units| Extended::Finite(units.into())) {
                numbers.extend((numbers.last() != Some(&number)).then_some(number));
                nodes.push(numbers.len() as u32 - 1);
            }
            Values::shared(scale.clone(), numbers, nodes)
        });
        Means { gains, biases }
    }
}

fn weaker(side: Side, one: BigInt, other: BigInt) -> BigInt {
    if side == Side::Lower { one.min(other) } else { one.max(other) }
}
