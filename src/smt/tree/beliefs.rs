//! Denies that the beliefs of a sequential equilibrium follow from the trembles, or that the play is best under them.

use super::writer::{Writer, named, times};
use crate::kernel::game::tree::Move;
use crate::kernel::number::Number;
use crate::kernel::proof::tree::sequential::Tremble;
use crate::smt::script::{real, sum};

/// The order of a chance move of probability 0, which no sum of the players' orders reaches.
const NEVER: u64 = 1 << 50;

impl Writer<'_> {
    pub(super) fn deny_sequential(&mut self, trembles: &[Vec<Tremble>]) {
        self.script.part(
            "Trembles: a move has a probability of about factor_S_A times ε to the power order_S_A, and so node N is \
             reached with about reach_N times ε to the power power_N. A chance move of probability 0 has a huge order.",
        );
        let mut faults = Vec::new();
        for (index, set) in self.tree.sets.iter().enumerate() {
            for step @ Move { action, .. } in self.moves(index) {
                let (factor, order) = match set.mover() {
                    Some(player) => {
                        let Tremble(factor, order) =
                            &trembles[player][self.solved.facts.sequences.entries(index)][action];
                        (factor, u64::from(*order))
                    }
                    None if set.chances[action].is_zero() => (&Number::ONE, NEVER),
                    None => (&set.chances[action], 0),
                };
                self.script.define(named("factor", step), "Real", real(factor));
                self.script.define(named("order", step), "Int", order);
                let [factor, order, played] = ["factor", "order", "move"].map(|prefix| named(prefix, step));
                faults.push(format!(
                    "(<= {factor} 0.0) (< {order} 0) (distinct {played} (ite (= {order} 0) {factor} 0.0))"
                ));
            }
        }
        self.deny_any(
            "Some tremble is not positive, or does not tend to its move's probability.",
            faults.iter().map(|it| format!("(or {it})")).collect(),
        );
        for (node, _) in self.inner_nodes() {
            let (reach, power) = self.view.family().from(node).map_or(("1.0".into(), "0".into()), |(parent, step)| {
                let (factor, order, parent) = (named("factor", step), named("order", step), parent + 1);
                (format!("(* reach_{parent} {factor})"), format!("(+ power_{parent} {order})"))
            });
            self.script.define(format_args!("reach_{}", node + 1), "Real", reach);
            self.script.define(format_args!("power_{}", node + 1), "Int", power);
        }
        let mut standings = Vec::from_iter(self.view.standings.into_iter().flatten());
        standings.sort_unstable_by_key(|(set, _)| **set);
        for (&set, standing) in standings {
            self.deny_beliefs(set, &standing.beliefs);
            if !standing.is_ruled_out() {
                self.deny_best_action(set);
            }
        }
    }

    fn deny_beliefs(&mut self, set: usize, beliefs: &[Number]) {
        self.script.part(&format!("The beliefs of {} {}.", self.view.mover(set), self.view.at(set)));
        let nodes: Vec<usize> = self.view.family().members(set).iter().map(|node| node + 1).collect();
        let mut lowest = format!("power_{}", nodes[0]);
        for (node, belief) in nodes.iter().zip(beliefs) {
            self.script.define(format_args!("belief_{node}"), "Real", real(belief));
            let lower = format!("(ite (< power_{node} {lowest}) power_{node} {lowest})");
            lowest = format!("lowest_{node}");
            self.script.define(&lowest, "Int", lower);
        }
        let share = |node: &usize| format!("(ite (= power_{node} {lowest}) reach_{node} 0.0)");
        self.script.define(format_args!("shares_{}", set + 1), "Real", sum(nodes.iter().map(share)));
        let differs = |node: &usize| format!("(distinct (* belief_{node} shares_{}) {})", set + 1, share(node));
        self.deny_any("Some belief is not the limit of Bayes' rule.", nodes.iter().map(differs).collect());
    }

    fn deny_best_action(&mut self, set: usize) {
        let Some(player) = self.tree.sets[set].mover() else { return };
        let nodes = self.view.family().members(set);
        let mut terms = vec![Vec::new(); self.tree.sets[set].actions.len()];
        for &node in nodes {
            for (step, child) in self.branches(node, set) {
                terms[step.action].push(format!("(* belief_{} {})", node + 1, self.value(child, player)));
            }
        }
        self.moves(set)
            .zip(terms)
            .for_each(|(step, terms)| self.script.define(named("worth", step), "Real", sum(terms)));
        let kept = sum(self.moves(set).map(|step| times(step, named("worth", step))));
        self.script.define(format_args!("kept_{}", set + 1), "Real", kept);
        let faults = self.moves(set).map(|step| format!("(> {} kept_{})", named("worth", step), set + 1)).collect();
        self.deny_any("Under those beliefs, some action is better than the claimed play.", faults);
    }
}
