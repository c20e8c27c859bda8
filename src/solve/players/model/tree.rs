//! A tree in doubles. An action earns what its player expects from it, given that its information set is reached.

use std::iter::successors;

use super::evaluation::{Evaluation, Model, normalised};
use crate::kernel::error::Result;
use crate::kernel::game::mixing::{Layout, Link, Mixing, links};
use crate::kernel::game::tree::Tree;
use crate::kernel::number::Number;
use crate::numeric::float::to_f64;

/// An information set that is reached with less probability than this counts as not reached. Its actions earn 0.
const UNREACHED: f64 = 1e-280;

pub struct TreeModel {
    layout: Layout,
    /// Link `k` leads to node `k + 1`.
    links: Vec<Link>,
    /// For each link of chance, its probability.
    chances: Vec<f64>,
    /// For each player and node: at a leaf, what the whole play pays, less what the first play does.
    payoffs: Vec<Vec<f64>>,
}

impl TreeModel {
    pub fn of(tree: &Tree, subgame_perfect: bool) -> Result<Self> {
        let layout = tree.layout(subgame_perfect)?;
        let links = links(tree, &layout, subgame_perfect)?;
        let chance = |link: &Link| tree.sets[link.via.set].chances.get(link.via.action).map_or(0.0, to_f64);
        let of_player = |player: usize| {
            let mut totals = vec![tree.payoff(tree.nodes[0], player).clone()];
            for (link, &node) in links.iter().zip(&tree.nodes[1..]) {
                totals.push(&totals[link.parent] + tree.payoff(node, player));
            }
            let first = &totals[tree.nodes.iter().position(|node| node.set().is_none()).unwrap_or(0)];
            let nodes = tree.nodes.iter().zip(&totals);
            normalised(nodes.map(|(node, total)| if node.set().is_none() { total - first } else { Number::ZERO }))
        };
        let (chances, payoffs) = (links.iter().map(chance).collect(), (0..tree.players.len()).map(of_player).collect());
        Ok(Self { layout, links, chances, payoffs })
    }

    /// The links from the one that leads to `node` up to the root.
    fn above(&self, node: usize) -> impl Iterator<Item = (usize, &Link)> {
        successors(node.checked_sub(1), |&link| self.links[link].parent.checked_sub(1)).map(|it| (it, &self.links[it]))
    }

    /// Fills in the entries of one player. `odds` has the probability of each link.
    fn evaluate_player(&self, player: usize, odds: &[f64], found: &mut Evaluation) {
        let own_entry = |link: &Link| link.choice.filter(|&(_, mover)| mover == player).map(|(entry, _)| entry);
        let factor = |index: usize| if own_entry(&self.links[index]).is_some() { 1.0 } else { odds[index] };
        let (mut weights, mut values) = (vec![1.0], self.payoffs[player].clone());
        for (index, link) in self.links.iter().enumerate() {
            weights.push(if link.restarts { 1.0 } else { weights[link.parent] * factor(index) });
        }
        let mut reach = vec![0.0; found.earnings.len()];
        for (index, link) in self.links.iter().enumerate().rev() {
            values[link.parent] += odds[index] * values[index + 1];
            if let Some(entry) = own_entry(link) {
                reach[entry] += weights[link.parent];
                found.earnings[entry] += weights[link.parent] * values[index + 1];
            }
        }
        reach.iter_mut().for_each(|it| *it = if it.abs() < UNREACHED { 0.0 } else { it.recip() });
        let per_reach = reach;
        self.layout.players[player].clone().for_each(|entry| found.earnings[entry] *= per_reach[entry]);

        for (index, link) in self.links.iter().enumerate() {
            let Some((entry, _)) = link.choice else { continue };
            // This move changes what the player's earlier moves lead to.
            let mut value = values[index + 1];
            for (at, earlier) in self.above(link.parent) {
                if let Some(own) = own_entry(earlier) {
                    found.slopes[own][entry] += weights[earlier.parent] * per_reach[own] * value;
                }
                value *= odds[at];
            }
            if own_entry(link).is_none() {
                continue;
            }
            // The others' earlier moves change what the player believes here.
            let mut excess = (values[index + 1] - found.earnings[entry]) * per_reach[entry];
            for (at, earlier) in self.above(link.parent).take_while(|(_, earlier)| !earlier.restarts) {
                if let Some((other, _)) = earlier.choice.filter(|&(_, mover)| mover != player) {
                    found.slopes[entry][other] += weights[earlier.parent] * excess;
                }
                excess *= factor(at);
            }
        }
    }
}

impl Model for TreeModel {
    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn evaluate(&self, profile: &[f64]) -> Evaluation {
        let of_link = |(link, &chance): (&Link, &f64)| link.choice.map_or(chance, |(entry, _)| profile[entry]);
        let odds: Vec<f64> = self.links.iter().zip(&self.chances).map(of_link).collect();
        let mut found = Evaluation::zero(profile.len());
        (0..self.payoffs.len()).for_each(|player| self.evaluate_player(player, &odds, &mut found));
        found
    }
}
