//! Compares two steps of which one at least is a long range, in time about the logarithm of its length.

use std::collections::HashMap;

use crate::answer::policy::{Fan, Fans};
use crate::kernel::game::states::{Graph, NodeForm, NodeId};

/// The old game's and the new one's.
pub struct Ranges<'a> {
    pub graphs: [&'a Graph; 2],
    pub fans: [Fans<'a>; 2],
    /// Whether a range of one has met a step of the other that has an edge for each number.
    pub has_met_flat: bool,
    /// Whether two blocks of one level lead to the same states.
    alike: HashMap<[NodeId; 2], bool>,
}

impl<'a> Ranges<'a> {
    pub fn new(old: &'a Graph, new: &'a Graph) -> Self {
        Self { graphs: [old, new], fans: [old, new].map(Fans::new), has_met_flat: false, alike: HashMap::new() }
    }

    /// Whether the steps have the same mover and moves, or the same odds.
    pub fn have_one_form(&self, was: &Fan<'_>, is: &Fan<'_>) -> bool {
        let mover = |graph: &Graph, fan: &Fan<'_>| match graph.form(fan.node) {
            NodeForm::Choose { player, .. } => Some(*player),
            _ => None,
        };
        // The first branch of a range settles the others.
        let mut compared = 0..if was.is_range() && is.is_range() { 1 } else { was.len };
        was.len == is.len
            && mover(self.graphs[0], was) == mover(self.graphs[1], is)
            && compared.all(|at| was.label(at) == is.label(at) && was.probability(at) == is.probability(at))
    }

    /// Where the first branch leads that has changed, in two steps of one form.
    pub fn first_changed(&mut self, was: &Fan<'_>, is: &Fan<'_>) -> Option<(NodeId, NodeId)> {
        let mut at = 0;
        while at < was.len {
            let ((before, level), (after, new_level)) = (was.block(at), is.block(at));
            if level == new_level && self.are_alike([before, after], level) {
                at += 1 << level;
            } else if self.are_alike([was.target(at), is.target(at)], 0) {
                at += 1;
            } else {
                return Some((was.target(at), is.target(at)));
            }
        }
        None
    }

    fn are_alike(&mut self, pair @ [before, after]: [NodeId; 2], level: usize) -> bool {
        let [old, new] = self.graphs;
        if level == 0 {
            return old.name(before) == new.name(after);
        }
        if let Some(&known) = self.alike.get(&pair) {
            return known;
        }
        let alike = (0..2).all(|half| self.are_alike([old.next(before)[half], new.next(after)[half]], level - 1));
        self.alike.insert(pair, alike);
        alike
    }
}
