//! A tree's reduced strategic form, from all its pure strategies.

use equiproof::{BigRational, Verified};
use num_traits::{One, Zero};

use super::{Play, Tree, document, verdict};
use crate::common::numbers::numbers_in;

/// The plans of all players together, up to which every extreme equilibrium is found by brute force.
const FEW_PLANS: usize = 9;

impl Tree {
    /// Everyone takes each first action.
    pub(super) fn first_play(&self) -> Play {
        let first = |set: usize| (0..self.sets[set].1).map(|it| BigRational::from_integer(u8::from(it == 0).into()));
        let strategy = |player| self.sets_of(player).flat_map(first).collect();
        self.play(&(0..self.players).map(strategy).collect::<Vec<_>>()).unwrap()
    }

    /// The probability that a set's player makes her own moves from `root` to the set. It is 0 outside that subtree.
    fn own_reach(&self, play: &Play, root: usize, set: usize) -> BigRational {
        let start = &self.nodes[root].path;
        let node = self.nodes.iter().find(|node| node.set == Some(set) && node.path.starts_with(start));
        node.map_or_else(BigRational::zero, |node| {
            let own = node.path[start.len()..].iter().filter(|step| self.sets[step.0].0 == self.sets[set].0);
            own.map(|&(set, action)| &play[set][action]).product()
        })
    }

    /// For each move of the player, the probability that she makes it and all her moves between `root` and it.
    pub(super) fn weights(&self, play: &Play, root: usize, player: usize) -> Vec<BigRational> {
        let of_set = |set: usize| {
            let reach = self.own_reach(play, root, set);
            play[set].iter().map(move |probability| probability * &reach)
        };
        self.sets_of(player).flat_map(of_set).collect()
    }

    /// The play with each of her pure strategies that takes the first action wherever it does not lead itself.
    pub(super) fn plans(&self, play: &Play, player: usize) -> Vec<Play> {
        let is_reduced = |play: &Play| {
            self.sets_of(player).all(|set| play[set][0].is_one() || self.own_reach(play, 0, set).is_one())
        };
        self.deviations(play, player).into_iter().filter(is_reduced).collect()
    }

    pub(super) fn shape(&self) -> Vec<usize> {
        (0..self.players).map(|player| self.plans(&self.first_play(), player).len()).collect()
    }

    pub fn has_few_plans(&self) -> bool {
        self.shape().iter().sum::<usize>() <= FEW_PLANS
    }

    /// Each combination of plans, with the last player's changing fastest.
    pub(super) fn cells(&self) -> Vec<Play> {
        let add = |plays: Vec<Play>, player| plays.iter().flat_map(|play| self.plans(play, player)).collect();
        (0..self.players).fold(vec![self.first_play()], add)
    }
}

/// Whether the table of a proof about a strategic form is its tree's. The tree has perfect recall.
pub fn confirm(verified: &Verified) -> Option<Result<(), String>> {
    let (tree, table) = (Tree::of(verified)?, document(verified)["game"].take());
    let cells = tree.cells();
    let pays = |player: usize| {
        let negated = || numbers_in(&table["payoffs"][0]).iter().map(|payoff| -payoff).collect();
        let payoffs = table["payoffs"].get(player).map_or_else(negated, numbers_in);
        payoffs.into_iter().eq(cells.iter().map(|play| tree.payoff(0, play, player)))
    };
    let facts = [
        ("the shape", table["shape"] == serde_json::json!(tree.shape())),
        ("the payoffs", (0..tree.players).all(pays)),
        ("the mark", verified.answer().strategic_form == Some(true)),
    ];
    Some(verdict(&facts, verified))
}
