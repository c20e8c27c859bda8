//! A tree's rules in SMT-LIB, and the denial of each equilibrium that is claimed.

mod beliefs;
mod responses;

use std::collections::BTreeSet;

use super::View;
use super::equilibrium::Solved;
use crate::kernel::error::Result;
use crate::kernel::game::tree::{Move, Tree};
use crate::report::Script;
use crate::report::script::{all, any, real, sum};

const MAX_NODES_TIMES_PLAYERS: usize = 5_000;

struct Writer<'a> {
    solved: &'a Solved<'a>,
    view: &'a View<'a>,
    tree: &'a Tree,
    script: Script,
}

/// There is at least one equilibrium, and all are of one tree.
pub fn write(title: &str, equilibria: &[Solved]) -> Result<Script> {
    let (first, is_list) = (&equilibria[0], equilibria.len() > 1);
    let tree = first.view.tree;
    let size = (tree.nodes.len() * tree.players.len()).saturating_mul(equilibria.len());
    let things = if is_list { "nodes times players times equilibria" } else { "nodes times players" };
    Script::limit(size, MAX_NODES_TIMES_PLAYERS, things)?;
    let mut writer = Writer { solved: first, view: &first.view, tree, script: Script::new(title, "ALL") };
    writer
        .script
        .comment("It does not deny that a list is whole, or that a subgame is one: that rests on the checker.");
    writer.state_game();
    for (number, solved) in (1..).zip(equilibria) {
        (writer.solved, writer.view) = (solved, &solved.view);
        if is_list {
            writer.script.part(&format!("Equilibrium {number}."));
            writer.script.line("(push 1)");
        }
        writer.deny_equilibrium();
        if is_list {
            writer.script.line("(pop 1)");
        }
    }
    Ok(writer.script)
}

impl Writer<'_> {
    fn deny_equilibrium(&mut self) {
        self.state_claim();
        self.state_tree();
        self.deny_distributions();
        self.deny_payoffs();
        self.deny_constant_sum();
        (0..self.tree.players.len()).for_each(|player| self.deny_best_response(player));
        if self.solved.subgame_perfect {
            self.deny_subgame_perfection();
        }
        if let Some(trembles) = self.solved.trembles {
            self.deny_sequential(trembles);
        }
    }

    fn state_game(&mut self) {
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

    fn state_claim(&mut self) {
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

    fn state_tree(&mut self) {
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

    fn deny_distributions(&mut self) {
        let is_distribution =
            |set| format!("(and {} (= {} 1.0))", self.none_negative("move", set), self.total("move", set));
        let faults = (0..self.tree.sets.len()).map(|set| format!("(not {})", is_distribution(set))).collect();
        self.deny_any("The probabilities at some information set are not a distribution.", faults);
    }

    fn deny_payoffs(&mut self) {
        let differs = |player: usize| format!("(distinct {} payoff_{})", self.value(0, player), player + 1);
        let faults = (0..self.tree.players.len()).map(differs).collect();
        self.deny_any("Some player does not get the claimed payoff.", faults);
    }

    fn deny_constant_sum(&mut self) {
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

    fn deny_any(&mut self, comment: &str, faults: Vec<String>) {
        if !faults.is_empty() {
            self.script.deny(comment, any(faults));
        }
    }
}

impl<'a> Writer<'a> {
    /// Each node that is no leaf, with its information set.
    fn inner_nodes(&self) -> impl DoubleEndedIterator<Item = (usize, usize)> + use<'a> {
        self.tree.nodes.iter().enumerate().filter_map(|(index, node)| Some((index, node.set()?)))
    }

    fn moves(&self, set: usize) -> impl Iterator<Item = Move> + use<> {
        (0..self.tree.sets[set].actions.len()).map(move |action| Move { set, action })
    }

    fn branches(&self, node: usize, set: usize) -> impl Iterator<Item = (Move, usize)> {
        self.moves(set).zip(self.view.family().children(node))
    }

    fn outcome(&self, node: usize, player: usize) -> Option<String> {
        self.tree.nodes[node].outcome().map(|outcome| format!("outcome_{}_{}", outcome + 1, player + 1))
    }

    fn value(&self, node: usize, player: usize) -> String {
        match self.tree.nodes[node].set() {
            Some(_) => format!("value_{}_{}", node + 1, player + 1),
            None => sum(self.outcome(node, player)),
        }
    }

    fn none_negative(&self, prefix: &str, set: usize) -> String {
        all(self.moves(set).map(|step| format!("(<= 0.0 {})", named(prefix, step))))
    }

    fn total(&self, prefix: &str, set: usize) -> String {
        sum(self.moves(set).map(|step| named(prefix, step)))
    }
}

fn named(prefix: &str, Move { set, action }: Move) -> String {
    format!("{prefix}_{}_{}", set + 1, action + 1)
}

fn times(step: Move, term: String) -> String {
    format!("(* {} {term})", named("move", step))
}
