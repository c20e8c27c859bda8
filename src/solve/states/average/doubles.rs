//! Gains and biases in floating point, which guide the exact search, and are the answer of the fast path.
//!
//! A closed class takes damped sweeps for the pay and for the time, whose drifts have the gain as their ratio. If those
//! are slow, it takes state reduction of the way back to one node, which must not be a rare one.

use std::cmp::Ordering;

use super::arithmetic::Arithmetic;
use crate::kernel::error::Result;
use crate::kernel::game::states::{Graph, NodeForm, NodeId};
use crate::numeric::float::to_f64;
use crate::numeric::sparse::{OpenChain, solve_closed};
use crate::request::search::Watch;
use crate::solve::states::cycle::Cycle;

/// The difference below which two values are taken for equal, as a share of them and of a typical pay.
const TOLERANCE: f64 = 5e-14;
/// The share within which the errors of an ill-conditioned cycle may still lie.
const DOUBT: f64 = 1e-9;

pub struct Doubles<'a> {
    graph: &'a Graph,
    /// For each form.
    probabilities: Vec<Box<[f64]>>,
    /// For each node.
    pays: Vec<f64>,
    /// A bias is a difference, so its error does not shrink with it. This is the size of the least pay that is not 0.
    least_pay: f64,
}

impl<'a> Doubles<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let pay = |form: &NodeForm| match form {
            NodeForm::End(payoffs) | NodeForm::Pay(payoffs) => to_f64(&payoffs[0]),
            _ => 0.0,
        };
        let of_forms: Vec<_> = graph.forms().iter().map(pay).collect();
        Self::paying(graph, graph.nodes().map(|node| of_forms[graph.form_index(node)]).collect())
    }

    /// With other pay than the game's, at nodes of any form.
    pub fn paying(graph: &'a Graph, pays: Vec<f64>) -> Self {
        let probabilities = graph.forms().iter().map(|form| form.probabilities().iter().map(to_f64).collect());
        let least_pay = pays.iter().map(|pay| pay.abs()).filter(|&pay| pay > 0.0).reduce(f64::min).unwrap_or(0.0);
        Self { graph, probabilities: probabilities.collect(), pays, least_pay }
    }

    #[inline]
    fn are_within(&self, share: f64, left: f64, right: f64) -> bool {
        (left - right).abs() <= share * left.abs().max(right.abs()).max(self.least_pay)
    }
}

impl Arithmetic for Doubles<'_> {
    const IS_ROUNDED: bool = true;
    type Value = f64;
    type Mark = ();

    fn one(&mut self) -> f64 {
        1.0
    }

    #[inline]
    fn pay(&mut self, node: NodeId) -> f64 {
        self.pays[node as usize]
    }

    #[inline]
    fn net(&mut self, first: f64, second: f64, less: f64) -> Result<f64> {
        Ok(first + (second - less))
    }

    #[inline]
    fn expectation(&mut self, node: NodeId, values: &[f64]) -> Result<f64> {
        let cases = self.probabilities[self.graph.form_index(node)].iter().zip(self.graph.next(node));
        Ok(cases.map(|(probability, &next)| probability * values[next as usize]).sum())
    }

    fn solve(
        &mut self,
        cycle: &Cycle<'_>,
        right: &[f64],
        times: Option<&[f64]>,
        (): (),
        watch: &Watch,
    ) -> Result<Vec<f64>> {
        let chain = cycle.chain::<f64>(&1.0, |node| &self.probabilities[self.graph.form_index(node)]);
        match times {
            Some(times) => solve_closed(&chain.equations, right, times, watch),
            None => OpenChain::new(chain).solve(right, watch),
        }
    }

    #[inline]
    fn compare(&mut self, left: f64, right: f64) -> Ordering {
        if self.are_within(TOLERANCE, left, right) { Ordering::Equal } else { left.total_cmp(&right) }
    }

    fn are_near(&self, left: f64, right: f64) -> bool {
        self.are_within(DOUBT, left, right)
    }

    fn mark(&self) {}

    fn rewind(&mut self, (): ()) {}
}
