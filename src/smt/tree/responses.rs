//! Denies that the strategies are best responses, in the whole game and in each subgame.
//!
//! A deviation is given by the probability of each sequence of the player's own moves. Her payoff is linear
//! in those, so the solver faces a linear program, and not a search through her pure strategies.

use std::collections::{BTreeMap, HashMap};

use super::writer::{Writer, named, times};
use crate::kernel::game::tree::Subgames;
use crate::smt::script::sum;

impl Writer<'_> {
    pub(super) fn deny_best_response(&mut self, player: usize) {
        let nodes: Vec<(usize, usize)> = self.inner_nodes().collect();
        self.deny_gain(player, &nodes, "plan");
    }

    pub(super) fn deny_subgame_perfection(&mut self) {
        let subgames = Subgames::of(self.tree, &self.solved.facts.sequences);
        let mut faults = Vec::new();
        for root in subgames.roots().filter(|&root| root > 0) {
            let set = subgames.set_at(root);
            if !subgames.is_one_move(root) {
                let inner = subgames.nodes_of(root).filter(|&node| node == root || !subgames.is_root(node));
                let nodes: Vec<(usize, usize)> =
                    inner.filter_map(|it| Some((it, self.tree.nodes[it].set()?))).collect();
                (0..self.tree.players.len()).for_each(|player| self.deny_gain(player, &nodes, "part"));
            } else if let Some(player) = self.tree.sets[set].mover() {
                faults.extend(self.branches(root, set).map(|(_, child)| {
                    let instead = sum(self.outcome(root, player).into_iter().chain([self.value(child, player)]));
                    format!("(> {instead} {})", self.value(root, player))
                }));
            }
        }
        self.deny_any(
            "In some subgame that starts with a move that all see, its player gains by another action. If nobody gains \
             in any subgame while keeping to the claim in those inside it, then by induction nobody gains at all.",
            faults,
        );
    }

    /// `nodes` are those of a subgame at which the player may deviate, with their sets. Below them she keeps to the
    /// claim.
    fn deny_gain(&mut self, player: usize, nodes: &[(usize, usize)], plan: &str) {
        // For each node, the probability that she makes her own moves on the way to it. Then the same by her sets.
        let (mut own, mut before) = (HashMap::<usize, String>::new(), BTreeMap::<usize, Vec<String>>::new());
        for &(node, set) in nodes {
            let here = own.entry(node).or_insert_with(|| "1.0".into()).clone();
            let is_hers = self.tree.sets[set].mover() == Some(player);
            for (step, child) in self.branches(node, set) {
                own.insert(child, if is_hers { named(plan, step) } else { here.clone() });
            }
            if is_hers {
                before.entry(set).or_default().push(here);
            }
        }
        let Some(&(root, _)) = nodes.first().filter(|_| !before.is_empty()) else { return };
        let (name, subgame) = (self.view.player(player), self.view.subgame(root));
        self.script.part(&format!(
            "Let {name} play any strategy in {subgame}. {plan}_S_A is the probability that this player makes all own \
             moves there up to and including action A at information set S."
        ));
        for &set in before.keys() {
            self.moves(set).for_each(|step| self.script.declare(named(plan, step), "Real"));
        }
        self.deny_any(
            "The player forgets: the nodes of one information set follow different own moves.",
            before
                .values()
                .filter(|nodes| nodes.len() > 1)
                .map(|nodes| format!("(not (= {}))", nodes.join(" ")))
                .collect(),
        );

        self.script.case("At each information set, the player shares out the probability of the own moves before it.");
        for (&set, before) in &before {
            let (signs, total) = (self.none_negative(plan, set), self.total(plan, set));
            self.script.rule(format_args!("(and {signs} (= {total} {}))", before[0]));
        }
        self.script
            .comment("gain_N is what the player then collects from node N on, each outcome weighted by the plan.");
        for &(node, set) in nodes.iter().rev() {
            let onward = self.branches(node, set).map(|(step, child)| {
                let gain = match nodes.binary_search_by_key(&child, |it| it.0) {
                    Ok(_) => format!("gain_{}", child + 1),
                    Err(_) => format!("(* {} {})", own[&child], self.value(child, player)),
                };
                if self.tree.sets[set].mover() == Some(player) { gain } else { times(step, gain) }
            });
            let paid = self.outcome(node, player).map(|payoff| format!("(* {} {payoff})", own[&node]));
            let term = sum(paid.into_iter().chain(onward));
            self.script.define(format_args!("gain_{}", node + 1), "Real", term);
        }
        let comment = format!("Some strategy earns {name} more than the claimed one.");
        self.script.deny(&comment, format_args!("(> gain_{} {})", root + 1, self.value(root, player)));
    }
}
