//! The steps of many states, flattened by one thread for another to add to the graph.

use std::sync::Arc;

use hashbrown::HashMap;

use super::known::Known;
use super::next::{Link, Next, Step};
use super::shape::{Shape, spell};
use crate::kernel::error::Error;
use crate::kernel::game::states::NodeId;

/// A step that is used twice within a state becomes one node if it is larger than this.
const SHARED_SIZE: u32 = 32;

/// An instruction for a machine with a stack of nodes.
#[derive(Debug, Clone, Copy)]
pub enum Op {
    /// Push this node.
    Known(NodeId),
    /// Push the node of the next state in `fresh`.
    Fresh,
    /// Pop the edges of this shape, and push a new node with them.
    Step(u32),
    /// Remember the top node.
    Keep,
    /// Push a node that was remembered in this state.
    Again(u32),
    /// Pop the edges of this shape, and give them to the state. The next state follows.
    Define(u32),
    /// Pop a node, to which the state leads straight. The next state follows.
    Alias,
}

/// Why flattening ended early.
pub enum Halt {
    Failed(Error),
    /// A move has `knows`, so the game is a tree.
    Hidden,
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

pub struct Flat<S> {
    pub ops: Vec<Op>,
    /// The states that were not yet known, with their hashes.
    pub fresh: Vec<(u32, S)>,
    /// Each distinct shape that is not yet a form of the graph, with its number of edges.
    pub new_shapes: Vec<(Shape, usize)>,
    /// The forms of the earlier shapes.
    pub forms: Vec<(u32, usize)>,
    shapes: HashMap<Shape, u32>,
    kept: HashMap<usize, u32>,
    players: usize,
}

impl<S: Clone + Eq + std::hash::Hash> Flat<S> {
    pub fn new(players: usize) -> Self {
        let (shapes, kept) = (HashMap::new(), HashMap::new());
        Self { ops: Vec::new(), fresh: Vec::new(), new_shapes: Vec::new(), forms: Vec::new(), shapes, kept, players }
    }

    /// Adds what happens in one state. After a halt, nothing of it is left.
    pub fn state(&mut self, next: &Next<S>, known: &Known<S>) -> Result<(), Halt> {
        let (ops, fresh) = (self.ops.len(), self.fresh.len());
        self.kept.clear();
        let last = match &next.0 {
            Link::Step(step) => self.below(step, known).map(Op::Define),
            _ => self.push(next, known).map(|()| Op::Alias),
        };
        last.map(|op| self.ops.push(op)).inspect_err(|_| {
            self.ops.truncate(ops);
            self.fresh.truncate(fresh);
        })
    }

    /// Adds instructions that leave the node of `next` on the stack.
    pub fn push(&mut self, next: &Next<S>, known: &Known<S>) -> Result<(), Halt> {
        let op = match &next.0 {
            Link::Misused(error) => return Err((**error).clone().into()),
            Link::State(state) => {
                let hash = known.hash(state);
                known.node(hash, state).map(Op::Known).unwrap_or_else(|| {
                    self.fresh.push((hash, state.clone()));
                    Op::Fresh
                })
            }
            Link::Step(step) if step.size <= SHARED_SIZE => Op::Step(self.below(step, known)?),
            Link::Step(step) => match self.kept.get(&Arc::as_ptr(step).addr()) {
                Some(&kept) => Op::Again(kept),
                None => {
                    let shape = self.below(step, known)?;
                    self.ops.push(Op::Step(shape));
                    self.kept.insert(Arc::as_ptr(step).addr(), self.kept.len() as u32);
                    Op::Keep
                }
            },
        };
        self.ops.push(op);
        Ok(())
    }

    /// Pushes the step's edges, and returns the number of its shape.
    fn below(&mut self, step: &Step<S>, known: &Known<S>) -> Result<u32, Halt> {
        step.next.iter().try_for_each(|next| self.push(next, known))?;
        if let Some(&shape) = self.shapes.get(&step.shape) {
            return Ok(shape);
        }
        step.shape.fits(self.players).map_err(|error| step.blame(error))?;
        match &step.shape {
            Shape::Choose { knows: Some(_), .. } => return Err(Halt::Hidden),
            Shape::Choose { labels, .. } => drop(spell(labels).map_err(|error| step.blame(error))?),
            _ => {}
        }
        let shape = self.shapes.len() as u32;
        self.shapes.insert(step.shape.clone(), shape);
        self.new_shapes.push((step.shape.clone(), step.next.len()));
        Ok(shape)
    }
}
