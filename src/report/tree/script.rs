//! A tree's rules in SMT-LIB.
//!
//! A deviation is given by the probability of each sequence of the player's own moves. Her payoff is linear
//! in those, so the solver faces a linear program, and not a search through her pure strategies.

use std::collections::BTreeSet;

use super::game::{follow_paths, history};
use super::outline::Family;
use super::{Solved, mover_name, player_name};
use crate::kernel::error::Result;
use crate::kernel::game::tree::{Move, Tree};
use crate::report::script::{all, any, real, sum};
use crate::report::{Report, Script};

const MAX_NODES_TIMES_PLAYERS: usize = 5_000;

struct Writer<'a> {
    solved: &'a Solved,
    tree: &'a Tree,
    family: Family<'a>,
    script: Script,
}

pub fn write(solved: &Solved) -> Result<Script> {
    let tree = solved.game();
    Script::limit(tree.nodes.len() * tree.players.len(), MAX_NODES_TIMES_PLAYERS, "nodes times players")?;
    let mut writer = Writer { solved, tree, family: Family::of(tree), script: Script::new(&solved.title(), "ALL") };
    writer.state_game();
    writer.state_claim();
    writer.state_tree();
    writer.deny_distributions();
    writer.deny_payoffs();
    writer.deny_constant_sum();
    (0..tree.players.len()).for_each(|player| writer.deny_best_reply(player));
    writer.deny_subgame_perfection();
    Ok(writer.script)
}

impl Writer<'_> {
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
        for (player, payoff) in self.solved.claim().payoffs.iter().enumerate() {
            self.script.comment(&format!("Player {} is {}.", player + 1, player_name(self.tree, player)));
            self.script.define(format_args!("payoff_{}", player + 1), "Real", real(payoff));
        }
        self.state_moves(false);
    }

    fn state_moves(&mut self, of_chance: bool) {
        for (index, set) in self.tree.sets.iter().enumerate().filter(|(_, set)| set.mover().is_none() == of_chance) {
            let actions: Vec<String> = (0..set.actions.len()).map(|action| set.action_name(action)).collect();
            let (mover, name) = (mover_name(self.tree, index), self.tree.set_name(index));
            self.script.comment(&format!("{mover} at {name}: {}", actions.join(", ")));
            for (action, chance) in self.solved.mix(index).iter().enumerate() {
                self.script.define(named("move", Move { set: index, action }), "Real", real(chance));
            }
        }
    }

    fn state_tree(&mut self) {
        self.script.part(
            "The tree, from its last node back to the root, which is node 1. value_N_P is what player P collects \
             from node N on, if all keep to the claim.",
        );
        let mut histories = Vec::new();
        follow_paths(self.tree, |_, path| histories.push(history(self.tree, path)));
        for (node, set) in self.inner_nodes().rev() {
            self.script.comment(&format!("After {}, {} moves.", histories[node], mover_name(self.tree, set)));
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
        if self.solved.facts().constant_sum.is_none() {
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

    fn deny_best_reply(&mut self, player: usize) {
        let (tree, name) = (self.tree, player_name(self.tree, player));
        if tree.sets_of(player).next().is_none() {
            return;
        }
        self.script.part(&format!(
            "Let {name} play any strategy. plan_S_A is the probability that this player makes all own moves up to and \
             including action A at information set S."
        ));
        for (set, _) in tree.sets_of(player) {
            self.moves(set).for_each(|step| self.script.declare(named("plan", step), "Real"));
        }
        // For each node, the probability that she makes her own moves on the way to it.
        let (mut walk, mut own) = (tree.walk(), Vec::new());
        while walk.next().is_some() {
            own.push(walk.last_move(player).map_or_else(|| "1.0".into(), |step| named("plan", step)));
        }
        let mut before = vec![Vec::new(); tree.sets.len()];
        self.inner_nodes().for_each(|(node, set)| before[set].push(own[node].as_str()));
        let shared = tree.sets_of(player).map(|(set, _)| &before[set]).filter(|nodes| nodes.len() > 1);
        self.deny_any(
            "The player forgets: the nodes of one information set follow different own moves.",
            shared.map(|nodes| format!("(not (= {}))", nodes.join(" "))).collect(),
        );

        self.script.case("At each information set, the player shares out the probability of the own moves before it.");
        for (set, _) in tree.sets_of(player) {
            let (signs, total) = (self.none_negative("plan", set), self.total("plan", set));
            self.script.rule(format_args!("(and {signs} (= {total} {}))", before[set][0]));
        }
        self.script
            .comment("gain_N is what the player then collects from node N on, each outcome weighted by the plan.");
        let paid =
            |writer: &Self, node: usize| writer.outcome(node, player).map(|pay| format!("(* {} {pay})", own[node]));
        for (node, set) in self.inner_nodes().rev() {
            let onward = self.branches(node, set).map(|(step, child)| {
                let gain = match tree.nodes[child].set() {
                    Some(_) => format!("gain_{}", child + 1),
                    None => sum(paid(self, child)),
                };
                if tree.sets[set].mover() == Some(player) { gain } else { times(step, gain) }
            });
            let term = sum(paid(self, node).into_iter().chain(onward));
            self.script.define(format_args!("gain_{}", node + 1), "Real", term);
        }
        let comment = format!("Some strategy earns {name} more than the claimed payoff.");
        self.script.deny(&comment, format_args!("(> gain_1 payoff_{})", player + 1));
    }

    fn deny_subgame_perfection(&mut self) {
        if !self.solved.claim().subgame_perfect {
            return;
        }
        let mut faults = Vec::new();
        for (node, set) in self.inner_nodes() {
            let Some(player) = self.tree.sets[set].mover() else { continue };
            faults.extend(self.branches(node, set).map(|(_, child)| {
                let instead = sum(self.outcome(node, player).into_iter().chain([self.value(child, player)]));
                format!("(> {instead} {})", self.value(node, player))
            }));
        }
        self.deny_any(
            "At some node, reached or not, its player gains by another action. If there is none, then by induction \
             from the leaves nobody gains in any subgame.",
            faults,
        );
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
        self.moves(set).zip(self.family.children(node))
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
