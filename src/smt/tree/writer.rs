//! States a tree's rules and a claim, and denies the claim's probabilities and payoffs.

use std::collections::BTreeSet;

use crate::kernel::game::tree::{Move, Tree};
use crate::report::tree::named::NamedTree;
use crate::report::tree::solved::Solved;
use crate::smt::script::{Script, all, any, real, sum};

pub struct Writer<'a> {
    pub solved: &'a Solved<'a>,
    pub view: &'a NamedTree<'a>,
    pub tree: &'a Tree,
    pub script: Script,
}

impl Writer<'_> {
    pub fn state_game(&mut self) {
        self.script.part("The game. outcome_K_P is what outcome K pays player P; a play earns all those on its path.");
        for (outcome, payoffs) in (1..).zip(&self.tree.outcomes) {
            for (player, payoff) in (1..).zip(payoffs) {
                self.script.define(format_args!("outcome_{outcome}_{player}"), "Real", real(payoff));
            }
        }
        self.script.comment("move_S_A is the probability of action A at information set S.");
        if self.tree.chance_rounded {
            self.script.comment("The chances are the simple fractions that the file's decimals round from.");
        }
        self.state_moves(true);
    }

    pub fn state_claim(&mut self) {
        self.script.part("The claim: each player's expected payoff, and the probabilities of the players' moves.");
        for (player, payoff) in self.solved.payoffs.iter().enumerate() {
            self.script.comment(&format!("Player {} is {}.", player + 1, self.view.player(player)));
            self.script.define(format_args!("payoff_{}", player + 1), "Real", real(payoff));
        }
        self.state_moves(false);
    }

    fn state_moves(&mut self, of_chance: bool) {
        for (index, set) in self.tree.sets.iter().enumerate().filter(|(_, set)| set.mover().is_none() == of_chance) {
            let actions: Vec<String> = (0..set.actions.len()).map(|action| set.action_name(action)).collect();
            let (mover, name) = (self.view.mover(index), self.view.at(index));
            self.script.comment(&format!("{mover} {name}: {}", actions.join(", ")));
            for (action, chance) in self.view.mix(index).iter().enumerate() {
                self.script.define(named("move", Move { set: index, action }), "Real", real(chance));
            }
        }
    }

    pub fn state_tree(&mut self) {
        self.script.part(
            "The tree, from its last node back to the root, which is node 1. value_N_P is what player P collects \
             from node N on, if all keep to the claim.",
        );
        for (node, set) in self.inner_nodes().rev() {
            self.script.comment(&format!("After {}, {} moves.", self.view.history(node), self.view.mover(set)));
            for player in 0..self.tree.players.len() {
                let onward = self.branches(node, set).map(|(step, child)| times(step, self.value(child, player)));
                let term = sum(self.outcome(node, player).into_iter().chain(onward));
                self.script.define(self.value(node, player), "Real", term);
            }
        }
    }

    pub fn deny_distributions(&mut self) {
        let is_distribution =
            |set| format!("(and {} (= {} 1.0))", self.none_negative("move", set), self.total("move", set));
        let faults = (0..self.tree.sets.len()).map(|set| format!("(not {})", is_distribution(set))).collect();
        self.deny_any("The probabilities at some information set are not a distribution.", faults);
    }

    pub fn deny_payoffs(&mut self) {
        let differs = |player: usize| format!("(distinct {} payoff_{})", self.value(0, player), player + 1);
        let faults = (0..self.tree.players.len()).map(differs).collect();
        self.deny_any("Some player does not get the claimed payoff.", faults);
    }

    pub fn deny_constant_sum(&mut self) {
        if self.solved.facts.constant_sum.is_none() {
            return;
        }
        self.script.case("The first payoff is the game's value, as the two payoffs have one sum on every play.");
        let (mut paid, mut plays) = (vec!["0.0".to_owned()], BTreeSet::new());
        for (node, visit) in self.tree.walk().enumerate() {
            paid.truncate(visit.depth + 1);
            let mut so_far = paid[visit.depth].clone();
            if let (Some(first), Some(second)) = (self.outcome(node, 0), self.outcome(node, 1)) {
                so_far = format!("(+ {so_far} {first} {second})");
                if visit.node.set().is_some() {
                    self.script.define(format_args!("paid_{}", node + 1), "Real", so_far);
                    so_far = format!("paid_{}", node + 1);
                }
            }
            match visit.node.set() {
                Some(_) => paid.push(so_far),
                None => drop(plays.insert(format!("(distinct {so_far} (+ payoff_1 payoff_2))"))),
            }
        }
        self.script.deny("Some play has another sum.", any(plays));
    }

    pub fn deny_any(&mut self, comment: &str, faults: Vec<String>) {
        if !faults.is_empty() {
            self.script.deny(comment, any(faults));
        }
    }
}

impl<'a> Writer<'a> {
    /// Each node that is no leaf, with its information set.
    pub fn inner_nodes(&self) -> impl DoubleEndedIterator<Item = (usize, usize)> + use<'a> {
        self.tree.nodes.iter().enumerate().filter_map(|(index, node)| Some((index, node.set()?)))
    }

    pub fn moves(&self, set: usize) -> impl Iterator<Item = Move> + use<> {
        (0..self.tree.sets[set].actions.len()).map(move |action| Move { set, action })
    }

    pub fn branches(&self, node: usize, set: usize) -> impl Iterator<Item = (Move, usize)> {
        self.moves(set).zip(self.view.family().children(node))
    }

    pub fn outcome(&self, node: usize, player: usize) -> Option<String> {
        self.tree.nodes[node].outcome().map(|outcome| format!("outcome_{}_{}", outcome + 1, player + 1))
    }

    pub fn value(&self, node: usize, player: usize) -> String {
        match self.tree.nodes[node].set() {
            Some(_) => format!("value_{}_{}", node + 1, player + 1),
            None => sum(self.outcome(node, player)),
        }
    }

    pub fn none_negative(&self, prefix: &str, set: usize) -> String {
        all(self.moves(set).map(|step| format!("(<= 0.0 {})", named(prefix, step))))
    }

    pub fn total(&self, prefix: &str, set: usize) -> String {
        sum(self.moves(set).map(|step| named(prefix, step)))
    }
}

pub fn named(prefix: &str, Move { set, action }: Move) -> String {
    format!("{prefix}_{}_{}", set + 1, action + 1)
}

pub fn times(step: Move, term: String) -> String {
    format!("(* {} {term})", named("move", step))
}
