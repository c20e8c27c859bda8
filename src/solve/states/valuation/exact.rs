//! Exact values. A cycle's equations are solved by lifting.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_traits::{One, Zero};

use super::interface::Valuation;
use super::ledger::{Ledger, Mark, Slot};
use super::repeats::Repeats;
use crate::kernel::budget::Scaled;
use crate::kernel::error::{Error, Result};
use crate::kernel::game::states::{Graph, NodeForm, NodeId};
use crate::kernel::number::Number;
use crate::kernel::proof::states::{Extended, Side, Values};
use crate::numeric::integers::in_integers;
use crate::numeric::linear::solve_chain;
use crate::request::search::Watch;
use crate::solve::states::cycle::Cycle;
use crate::solve::states::problem::Problem;
use crate::solve::states::stage::{self, Mixes};

pub struct Exact<'a> {
    graph: &'a Graph,
    player: usize,
    ledger: Ledger,
    slots: Vec<Slot>,
    repeats: Repeats,
    /// For each form of chance that has met a long number, its probabilities as integers.
    weights: Vec<Option<Box<Scaled>>>,
    /// The nodes with simultaneous moves that have no value yet.
    stages_left: u64,
}

impl<'a> Exact<'a> {
    /// `valuations` is how many of these share the limit on memory.
    pub fn new(&Problem { graph, player, .. }: &Problem<'a>, valuations: usize) -> Self {
        let makes_a_number = |&node: &NodeId| !matches!(graph.form(node), NodeForm::End(_) | NodeForm::Choose { .. });
        let ledger = Ledger::new((graph.nodes().filter(makes_a_number).count() * valuations) as u64);
        let (slots, weights) = (vec![Ledger::ZERO; graph.len()], vec![None; graph.forms().len()]);
        let has_stages = graph.forms().iter().any(|form| matches!(form, NodeForm::Together { .. }));
        let stages = graph.nodes().take_while(|_| has_stages).filter(|&node| stage::shape(graph, node).is_some());
        let stages_left = stages.count() as u64;
        Self { graph, player, ledger, slots, repeats: Repeats::new(graph.len()), weights, stages_left }
    }

    pub fn into_values(self, infinite: impl Fn(NodeId) -> Option<Side>) -> Values {
        let (scale, mut finite) = self.ledger.finish();
        // The numbers that are used are listed in the order of the nodes.
        let mut positions = vec![u32::MAX; finite.len() + 2];
        let (mut nodes, mut numbers) = (self.slots, Vec::with_capacity(finite.len()));
        for (node, slot) in (0..).zip(&mut nodes) {
            let old = infinite(node).map_or(*slot as usize, |side| finite.len() + side as usize);
            if positions[old] == u32::MAX {
                positions[old] = numbers.len() as u32;
                let take = || Extended::Finite(std::mem::take(&mut finite[old]));
                numbers.push(infinite(node).map_or_else(take, Extended::infinite));
            }
            *slot = positions[old];
        }
        Values::shared(scale, numbers, nodes)
    }

    fn worth(&mut self, node: NodeId, choice: u32) -> Result<Slot> {
        let next = self.graph.next(node);
        match self.graph.form(node) {
            NodeForm::End(payoffs) => Ok(self.ledger.plain(payoffs[self.player].clone())),
            NodeForm::Pay(payoffs) => self.once(node, |it| it.paid(&payoffs[it.player], it.slots[next[0] as usize])),
            NodeForm::Chance(chances) => {
                self.once(node, |it| it.expectation(chances, next, Some(it.graph.form_index(node))))
            }
            NodeForm::Choose { .. } | NodeForm::Together { .. } => Ok(self.slots[next[choice as usize] as usize]),
        }
    }

    /// What `worth` gives, or gave at a node of this form before the same values.
    #[inline]
    fn once(&mut self, node: NodeId, worth: impl FnOnce(&mut Self) -> Result<Slot>) -> Result<Slot> {
        let slots = self.graph.next(node).iter().map(|&target| self.slots[target as usize]);
        let Some(key) = Repeats::key(self.graph.form_index(node), slots) else { return worth(self) };
        self.repeats.find(&key).map_or_else(|| worth(self).inspect(|&slot| self.repeats.keep(key, slot)), Ok)
    }

    fn paid(&mut self, pay: &Number, after: Slot) -> Result<Slot> {
        if pay.is_zero() {
            return Ok(after);
        }
        if let Some(sum) = self.ledger.as_short(after).map(|after| after + pay).filter(|sum| sum.words() == 1) {
            return Ok(self.ledger.plain(sum));
        }
        let pay = self.ledger.plain(pay.clone());
        let total = self.ledger.whole(&[pay, after])?.into_iter().sum();
        self.ledger.fraction(total, &BigInt::one())
    }

    fn expectation(&mut self, probabilities: &[Number], targets: &[NodeId], form: Option<usize>) -> Result<Slot> {
        let slots = targets.iter().map(|&target| self.slots[target as usize]);
        let first = self.slots[targets[0] as usize];
        if slots.clone().all(|slot| slot == first) {
            return Ok(first);
        }
        let add_short = |sum: Number, (probability, slot): (&Number, Slot)| {
            Some(&sum + &(probability * self.ledger.as_short(slot)?)).filter(|sum| sum.words() == 1)
        };
        if let Some(sum) = probabilities.iter().zip(slots.clone()).try_fold(Number::ZERO, add_short) {
            return Ok(self.ledger.plain(sum));
        }
        let mut unshared = None;
        let Scaled { numers, denom } = match form.map_or(&mut unshared, |form| &mut self.weights[form]) {
            Some(known) => &**known,
            unknown => unknown.insert(Box::new(in_integers(probabilities)?)),
        };
        slots.clone().try_for_each(|slot| self.ledger.admit(slot))?;
        let mut total = BigInt::zero();
        numers.iter().zip(slots).for_each(|(weight, slot)| self.ledger.add_multiple(&mut total, weight, slot));
        self.ledger.fraction(total, denom)
    }
}

impl Valuation for Exact<'_> {
    const IS_ROUNDED: bool = false;
    type Mark = (Mark, usize);

    fn step(&mut self, node: NodeId, choice: u32) -> Result<()> {
        self.slots[node as usize] = self.worth(node, choice)?;
        Ok(())
    }

    fn average(&mut self, node: NodeId, probabilities: &[Number], targets: &[NodeId]) -> Result<()> {
        self.slots[node as usize] = self.expectation(probabilities, targets, None)?;
        Ok(())
    }

    fn set_zero(&mut self, node: NodeId) {
        self.slots[node as usize] = Ledger::ZERO;
    }

    fn solve(&mut self, cycle: &Cycle<'_>, watch: &Watch) -> Result<()> {
        // What each unknown would be worth if all were 0 is its equation's right side.
        let mark = self.mark();
        cycle.unknowns.iter().for_each(|&node| self.set_zero(node));
        self.step_followers(cycle)?;
        let right = cycle.unknowns.iter().map(|&node| self.worth(node, cycle.moves[node as usize]));
        let right = right.collect::<Result<Vec<_>>>()?;
        let right = self.ledger.whole(&right)?;
        let grown = self.ledger.scale().clone();
        self.rewind(mark);

        let equations = cycle.equations::<Number>(&Number::ONE, |node| self.graph.form(node).probabilities());
        let Scaled { numers, denom } = match &right[..] {
            [only] => {
                let (numer, denom) = equations[0][0].1.parts();
                Scaled { numers: vec![only * &*denom], denom: numer.into_owned() }
            }
            _ => solve_chain(&equations, &right.into_iter().map(Number::from).collect::<Vec<_>>(), watch)?
                .ok_or_else(|| Error::NoAnswer("the equations of a cycle could not be solved".into()))?,
        };
        let denom = denom * (grown / self.ledger.scale());
        for (&node, slot) in cycle.unknowns.iter().zip(self.ledger.fractions(numers, &denom)?) {
            self.slots[node as usize] = slot;
        }
        self.step_followers(cycle)
    }

    fn compare(&mut self, left: NodeId, right: NodeId) -> Ordering {
        self.ledger.compare(self.slots[left as usize], self.slots[right as usize])
    }

    fn sign(&self, node: NodeId) -> Ordering {
        self.ledger.sign(self.slots[node as usize])
    }

    fn in_proportion(&mut self, nodes: &[NodeId]) -> Result<Vec<Number>> {
        let slots: Vec<_> = nodes.iter().map(|&node| self.slots[node as usize]).collect();
        match slots.iter().map(|&slot| self.ledger.as_short(slot).cloned()).collect() {
            Some(short) => Ok(short),
            None => Ok(self.ledger.whole(&slots)?.into_iter().map(Number::from).collect()),
        }
    }

    fn mixes(&mut self, shape: [usize; 2], cells: &[NodeId], minimize: bool, watch: &Watch) -> Result<Mixes> {
        let cells = self.in_proportion(cells)?;
        self.stages_left = self.stages_left.saturating_sub(1);
        stage::refuse_runaway(shape, &cells, minimize, self.stages_left)?;
        stage::opposed(shape, cells, minimize, watch)
    }

    fn mark(&self) -> Self::Mark {
        (self.ledger.mark(), self.repeats.mark())
    }

    fn rewind(&mut self, (numbers, steps): Self::Mark) {
        self.ledger.rewind(numbers);
        self.repeats.rewind(steps);
    }
}
