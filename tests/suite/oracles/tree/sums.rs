//! A tree as the oracle of enclosed equilibria takes it.

use equiproof::BigRational;

use super::Tree;
use crate::common::numbers::numbers_in;
use crate::oracles::enclosed::payoffs::{Game, Outcome};

impl Tree {
    pub fn as_sums(&self, with_subgames: bool) -> Game {
        let (mut first, mut decisions, mut entries) = (vec![0; self.sets.len()], Vec::new(), 0);
        for (player, set) in (0..self.players).flat_map(|player| self.sets_of(player).map(move |set| (player, set))) {
            (first[set], entries) = (entries, entries + self.sets[set].1);
            decisions.push((player, first[set]..entries));
        }
        let outcomes = |&root: &usize| {
            let outcome = |node: &super::Node| {
                let way = node.path.strip_prefix(&self.nodes[root].path[..])?;
                let (luck, moves): (Vec<_>, Vec<_>) = way.iter().copied().partition(|&(set, _)| self.sets[set].0 == 0);
                let chance =
                    |&(set, action): &(usize, usize)| numbers_in(&self.game["sets"][set]["chances"]).remove(action);
                let chance: BigRational = luck.iter().map(chance).product();
                let entries = moves.iter().map(|&(set, action)| first[set] + action).collect();
                Some(Outcome::new(entries, node.payoffs.iter().map(|payoff| payoff * &chance)))
            };
            self.nodes.iter().filter_map(outcome).collect()
        };
        let roots = [vec![0], if with_subgames { self.subgames() } else { Vec::new() }].concat();
        Game::new(self.players, decisions, roots.iter().map(outcomes).collect())
    }
}
