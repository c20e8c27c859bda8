//! What solvers and reports ask of a tree, and no check does.

use std::borrow::Cow;

use crate::kernel::game::tree::{InfoSet, Stage, Tree};

impl Tree {
    /// "Information set: action" for each entry of each player's strategy.
    pub(crate) fn labels(&self) -> Vec<Vec<String>> {
        let of_set = |(index, set): (usize, &InfoSet)| {
            let name = self.set_name(index);
            (0..set.actions.len()).map(|action| [&name, ": ", &set.action_name(action)].concat()).collect::<Vec<_>>()
        };
        (0..self.players.len()).map(|player| self.sets_of(player).flat_map(of_set).collect()).collect()
    }

    /// An information set at which a player cannot tell two nodes apart. None means perfect information.
    pub(crate) fn hidden_set(&self) -> Option<usize> {
        let mut seen = vec![false; self.sets.len()];
        let mut sets = self.nodes.iter().filter_map(|node| node.set());
        sets.find(|&set| self.sets[set].mover().is_some() && std::mem::replace(&mut seen[set], true))
    }
}

impl Stage<'_> {
    /// Whether this is the whole tree, in which all players move.
    pub fn is_whole(&self) -> bool {
        matches!(self.tree, Cow::Borrowed(_))
    }
}
