//! A bound on one player's payoff from each node, while at most one player is free to leave the profile
//! (docs/reference/proofs/states-value.md).
//!
//! That a bound survives one step is not enough: on a cycle, a false one can support itself. The ranks rule that out,
//! after Chatterjee, Quatmann, Schäffeler, Weininger, Winkler and Zilken, "Fixed point certificates for reachability
//! and expected rewards in MDPs" (2025).

use std::cell::LazyCell;
use std::cmp::Ordering;

use super::step::{Step, each_step};
use crate::kernel::budget::Budget;
use crate::kernel::check::distribution::check_length;
use crate::kernel::error::{Result, require};
use crate::kernel::game::states::{Endless, Graph, NodeId};
use crate::kernel::number::Number;
use crate::kernel::proof::states::{Extended, Profile, Ranks, Side, Values};

/// The profile and the values have been checked against the graph.
pub struct Bound<'a> {
    pub graph: &'a Graph,
    pub profile: &'a Profile,
    /// Whose payoff is bounded.
    pub player: usize,
    pub side: Side,
    pub free: Option<usize>,
    /// What endless play is worth, or `None` if play must be shown to end.
    pub endless: Option<Endless>,
    pub values: &'a Values,
    pub ranks: &'a Ranks,
}

#[derive(Debug, thiserror::Error)]
enum BoundFault {
    #[error("{bound} does not survive a step, which is worth {worth}")]
    Step { bound: String, worth: Extended },
    #[error("{0} is not shown: a step may lead to a higher level, and cannot lead to a lower one")]
    Level(String),
    #[error("{0} is not shown: its level is not below those of all finite bounds")]
    Infinite(String),
    #[error("{0} needs play to end, but the levels leave open that it goes on for ever")]
    Endless(String),
    #[error("{0} is not shown: the levels leave open that the pay there counts against it for ever")]
    Loss(String),
    #[error("{0} is not shown: the ranks leave open that play circles for ever, and earns nothing")]
    Circle(String),
}

codes!(BoundFault {
    Step: "states.bound.step",
    Level: "states.bound.level",
    Infinite: "states.bound.infinite",
    Endless: "states.bound.endless",
    Loss: "states.bound.loss",
    Circle: "states.bound.circle"
});

impl Bound<'_> {
    pub fn check(&self, budget: &mut Budget) -> Result<()> {
        for (list, name) in [(&self.ranks.levels, "the list of levels"), (&self.ranks.ranks, "the list of ranks")] {
            if !list.is_empty() {
                check_length(list, self.graph.len(), name)?;
            }
        }
        budget.spend(self.graph.edge_count() as u64)?;
        let finite = self.graph.nodes().filter(|&node| self.values.favours(node).is_none());
        let lowest_finite = LazyCell::new(|| finite.map(|node| self.level(node)).min());
        for node in self.graph.nodes() {
            match self.values.favours(node) {
                // A lower bound of -inf, or an upper one of inf, is trivially true.
                Some(side) if side != self.side => continue,
                Some(_) => require!(
                    lowest_finite.is_none_or(|lowest| self.level(node) < lowest),
                    BoundFault::Infinite(self.name(node))
                ),
                None => {}
            }
            let level = self.level(node);
            each_step(
                (self.graph, self.profile),
                node,
                self.free,
                budget,
                #[inline(always)]
                |step, budget| self.check_step(step, level, budget),
            )?;
        }
        Ok(())
    }

    #[inline(always)]
    fn check_step(&self, step: Step<'_>, level: u32, budget: &mut Budget) -> Result<()> {
        if self.side.orient(step.compare(self.values, self.player, self.side, budget)?).is_lt() {
            let worth = step.worth(self.values, self.player, self.side, budget)?;
            return Err(BoundFault::Step { bound: self.name(step.node), worth }.into());
        }
        let mut levels = step.next.iter().map(|&next| self.level(next).cmp(&level));
        if !step.next.is_empty() && !levels.clone().any(Ordering::is_lt) {
            require!(levels.all(Ordering::is_eq), BoundFault::Level(self.name(step.node)));
            self.check_repeatable(step)?;
        }
        Ok(())
    }

    /// Sees that a step which keeps its level, and so may be taken for ever, does the bound no harm.
    #[inline(always)]
    fn check_repeatable(&self, step: Step<'_>) -> Result<()> {
        let node = step.node;
        let harmful = if self.side == Side::Lower { Endless::MinusInf } else { Endless::Inf };
        require!(self.endless.is_some_and(|endless| endless != harmful), BoundFault::Endless(self.name(node)));
        let pay = step.pay(self.player).map_or(Ordering::Equal, |pay| self.side.orient(sign(pay)));
        require!(pay.is_ge(), BoundFault::Loss(self.name(node)));
        let promises_more = self.side.orient(self.values.sign(node)).is_gt();
        if self.endless == Some(Endless::Paid) && pay.is_eq() && promises_more {
            let descends = step.next.iter().any(|&next| self.rank(next) < self.rank(node));
            require!(descends, BoundFault::Circle(self.name(node)));
        }
        Ok(())
    }

    #[inline]
    fn level(&self, node: NodeId) -> u32 {
        self.ranks.levels.get(node as usize).copied().unwrap_or(0)
    }

    #[inline]
    fn rank(&self, node: NodeId) -> u32 {
        self.ranks.ranks.get(node as usize).copied().unwrap_or(0)
    }

    #[cold]
    fn name(&self, node: NodeId) -> String {
        let side = if self.side == Side::Lower { "lower" } else { "upper" };
        format!(
            "the {side} bound {} for player {} at {}",
            self.values.of(node),
            self.player + 1,
            self.graph.place(node)
        )
    }
}

fn sign(pay: &Number) -> Ordering {
    if pay.is_negative() { Ordering::Less } else { Ordering::Greater }
}
