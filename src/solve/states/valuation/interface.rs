//! What strategy iteration asks of an arithmetic.

use std::cmp::Ordering;

use crate::kernel::error::Result;
use crate::kernel::game::states::NodeId;
use crate::kernel::number::Number;
use crate::kernel::proof::states::Side;
use crate::request::search::Watch;
use crate::solve::states::cycle::Cycle;
use crate::solve::states::stage::{self, Mixes};

/// Values in floating point, which are cheap enough to start with value iteration.
/// As a trait, they keep this file from importing the one that implements it.
pub trait Floats {
    fn of(&self, node: NodeId) -> f64;
    /// The node's probabilities, or its one payoff.
    fn numbers(&self, node: NodeId) -> &[f64];
}

/// Only nodes of finite value are ever passed.
pub trait Valuation {
    /// Whether the arithmetic rounds, which can keep strategy iteration from ending.
    const IS_ROUNDED: bool;
    type Mark: Copy + Default;

    /// A Bellman update: sets a node's value from its successors'. `choice` is its move, if it has one.
    fn step(&mut self, node: NodeId, choice: u32) -> Result<()>;
    /// Gives a node the expectation of others.
    fn average(&mut self, node: NodeId, probabilities: &[Number], targets: &[NodeId]) -> Result<()>;
    fn set_zero(&mut self, node: NodeId);
    fn solve(&mut self, cycle: &Cycle<'_>, watch: &Watch) -> Result<()>;

    /// Values within rounding error of each other are equal.
    fn compare(&mut self, left: NodeId, right: NodeId) -> Ordering;
    fn sign(&self, node: NodeId) -> Ordering;
    /// The values of these nodes, times some positive number.
    fn in_proportion(&mut self, nodes: &[NodeId]) -> Result<Vec<Number>>;

    /// Mixes that are optimal as far as this arithmetic can tell, if the cells are the first player's payoffs or costs.
    fn mixes(&mut self, shape: [usize; 2], cells: &[NodeId], minimize: bool, watch: &Watch) -> Result<Mixes> {
        stage::opposed(shape, self.in_proportion(cells)?, minimize, watch)
    }

    /// Gives a node with these cells the value of the mixes.
    fn play(&mut self, node: NodeId, cells: &[NodeId], [rows, columns]: &Mixes) -> Result<()> {
        let chances = rows.iter().flat_map(|row| columns.iter().map(move |column| row * column));
        let played = chances.zip(cells.iter().copied()).filter(|(chance, _)| !chance.is_zero());
        let (probabilities, targets): (Vec<_>, Vec<_>) = played.unzip();
        self.average(node, &probabilities, &targets)
    }

    /// Makes a bound at a choice hold for every open move, if the other side chooses. Returns whether that changed it.
    fn cover(&mut self, _node: NodeId, _chooser: Option<Side>, _is_open: impl Fn(NodeId) -> bool) -> Result<bool> {
        Ok(false)
    }

    fn as_doubles(&self) -> Option<&dyn Floats> {
        None
    }

    fn mark(&self) -> Self::Mark {
        Self::Mark::default()
    }

    /// Frees the memory of the values that were set since the mark.
    fn rewind(&mut self, _mark: Self::Mark) {}

    fn step_followers(&mut self, cycle: &Cycle<'_>) -> Result<()> {
        cycle.followers.iter().try_for_each(|&node| self.step(node, cycle.moves[node as usize]))
    }
}
