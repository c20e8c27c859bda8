//! A subgame as a tree of its own, in which each subgame inside it is a leaf that pays that subgame's payoffs.

use std::borrow::Cow;
use std::collections::HashMap;

use super::{InfoSet, Node, Sequences, Subgames, Tree};
use crate::kernel::budget::Budget;
use crate::kernel::error::Result;
use crate::kernel::number::Number;

#[derive(Debug)]
pub struct Stage<'a> {
    /// Its players are the `movers`, and beside a lone one a second who neither moves nor is paid.
    pub tree: Cow<'a, Tree>,
    pub sequences: Cow<'a, Sequences>,
    /// The whole tree's players who move here.
    pub movers: Vec<usize>,
    /// The whole tree's index of each information set.
    pub sets: Vec<usize>,
    /// The outcomes with a payoff for each of the whole tree's players. Empty if all of them move here.
    outcomes: Vec<Vec<Number>>,
    players: usize,
}

impl<'a> Subgames<'a> {
    /// `values` gives what the nested subgames pay, by subgame and then by player.
    pub fn stage(&self, root: usize, values: &mut impl Iterator<Item = Number>) -> Result<Stage<'a>> {
        let (whole, players) = (self.tree, self.tree.players.len());
        if root == 0 && self.roots().nth(1).is_none() {
            return Stage::whole(whole, self.sequences);
        }
        let node = |position: usize| match whole.nodes[position] {
            _ if position != root && self.is_root(position) => (None, Some(values.take(players).collect())),
            node => (node.set(), node.outcome().map(|outcome| whole.outcomes[outcome].clone())),
        };
        Stage::of_nodes(whole, self.nodes_of(root).map(node))
    }
}

impl<'a> Stage<'a> {
    /// The tree as one stage, whatever subgames it has.
    pub fn whole(tree: &'a Tree, sequences: &'a Sequences) -> Result<Self> {
        let players = tree.players.len();
        if players < 2 || (0..players).any(|player| sequences.length(player) == 0) {
            let node = |node: &Node| (node.set(), node.outcome().map(|outcome| tree.outcomes[outcome].clone()));
            return Self::of_nodes(tree, tree.nodes.iter().map(node));
        }
        let (movers, sets) = ((0..players).collect(), (0..tree.sets.len()).collect());
        let (tree, sequences) = (Cow::Borrowed(tree), Cow::Borrowed(sequences));
        Ok(Self { tree, sequences, movers, sets, outcomes: Vec::new(), players })
    }

    /// Takes each node as its set in the whole tree and its payoffs. Labels are left out.
    fn of_nodes(whole: &Tree, given: impl Iterator<Item = (Option<usize>, Option<Vec<Number>>)>) -> Result<Self> {
        let (mut numbers, mut sets, mut outcomes, mut nodes) = (HashMap::new(), Vec::new(), Vec::new(), Vec::new());
        for (set, payoffs) in given {
            let number = set.map_or(0, |set| {
                *numbers.entry(set).or_insert_with(|| {
                    sets.push(set);
                    sets.len() as u32
                })
            });
            nodes.push(Node(number, if payoffs.is_some() { outcomes.len() as u32 + 1 } else { 0 }));
            outcomes.extend(payoffs);
        }
        let mut movers: Vec<usize> = sets.iter().filter_map(|&set| whole.sets[set].mover()).collect();
        movers.sort_unstable();
        movers.dedup();
        let (players, seats) = (whole.players.len(), movers.len().max(2));
        let unlabelled = |set: &InfoSet| InfoSet {
            player: set.mover().map_or(0, |player| movers.partition_point(|&mover| mover <= player)),
            label: String::new(),
            actions: vec![String::new(); set.actions.len()],
            chances: set.chances.clone(),
        };
        let of_movers = |payoffs: &Vec<Number>| {
            (0..seats).map(|seat| movers.get(seat).map_or(Number::ZERO, |&mover| payoffs[mover].clone())).collect()
        };
        let tree = Tree {
            title: String::new(),
            players: vec![String::new(); seats],
            sets: sets.iter().map(|&set| unlabelled(&whole.sets[set])).collect(),
            outcomes: outcomes.iter().map(of_movers).collect(),
            nodes,
            chance_rounded: false,
        };
        if movers.len() == players {
            outcomes.clear();
        }
        let sequences = Cow::Owned(Sequences::of(&tree)?);
        Ok(Self { tree: Cow::Owned(tree), sequences, movers, sets, outcomes, players })
    }

    /// The part of the whole tree's profile that is played here.
    pub fn part_of<T: Clone>(&self, whole: &Sequences, profile: &[Vec<T>]) -> Vec<Vec<T>> {
        let mut part = vec![Vec::new(); self.tree.players.len()];
        for (own, &set) in self.tree.sets.iter().zip(&self.sets) {
            if let Some(seat) = own.mover() {
                part[seat].extend_from_slice(&profile[self.movers[seat]][whole.entries(set)]);
            }
        }
        part
    }

    /// What each of the whole tree's players expects from a profile of the stage, given what the movers do.
    pub fn payoffs(&self, profile: &[Vec<Number>], of_movers: &[Number], budget: &mut Budget) -> Result<Vec<Number>> {
        let mut payoffs = vec![Number::ZERO; self.players];
        if !self.outcomes.is_empty() {
            let mut weights = Vec::<Number>::new();
            for visit in self.tree.walk() {
                weights.truncate(visit.depth);
                let weight = match weights.last().zip(visit.via) {
                    None => Number::ONE,
                    Some((above, step)) => {
                        budget.mul(above, &self.sequences.mix(&self.tree, profile, step.set)[step.action])?
                    }
                };
                let paid = visit.node.outcome().map_or(&[][..], |outcome| &self.outcomes[outcome]);
                for (total, payoff) in payoffs.iter_mut().zip(paid) {
                    *total = budget.add_in_passing(total.clone(), &weight, payoff)?;
                }
                weights.push(weight);
            }
        }
        self.movers.iter().zip(of_movers).for_each(|(&mover, payoff)| payoffs[mover] = payoff.clone());
        Ok(payoffs)
    }
}
