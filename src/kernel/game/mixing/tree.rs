//! What the actions of a tree earn: their counterfactual values (Zinkevich, Johanson, Bowling and Piccione 2007).

use super::{Earnings, Layout, Mixing};
use crate::kernel::algebra::Polynomial;
use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, quote};
use crate::kernel::game::tree::{Move, Sequences, Subgames, Tree, Visit};
use crate::kernel::number::Number;

/// How a node is reached.
#[derive(Debug, Clone, Copy)]
pub struct Link {
    pub parent: usize,
    pub via: Move,
    /// The move's entry in a profile and its player, unless it is chance's.
    pub choice: Option<(usize, usize)>,
    /// Whether reach probabilities below are conditional on this node.
    pub restarts: bool,
}

/// A link for each node but the first. With `subgame_perfect`, each subgame restarts the count.
pub fn links(tree: &Tree, layout: &Layout, subgame_perfect: bool) -> Result<Vec<Link>> {
    let mut starts = vec![0; tree.sets.len()];
    layout.decisions.iter().for_each(|decision| starts[decision.set] = decision.entries.start);
    let (mut links, mut path) = (Vec::new(), Vec::new());
    for (node, Visit { depth, via, .. }) in tree.walk().enumerate() {
        path.truncate(depth);
        if let (Some(via), Some(&parent)) = (via, path.last()) {
            let choice = tree.sets[via.set].mover().map(|player| (starts[via.set] + via.action, player));
            links.push(Link { parent, via, choice, restarts: false });
        }
        path.push(node);
    }
    if subgame_perfect {
        for root in Subgames::of(tree, &Sequences::of(tree)?).roots().filter(|&root| root > 0) {
            links[root - 1].restarts = true;
        }
    }
    Ok(links)
}

impl Mixing for Tree {
    fn layout(&self, _: bool) -> Result<Layout> {
        Sequences::of(self)?;
        let sets = |player| self.sets_of(player).map(|(index, set)| (index, set.actions.len()));
        Ok(Layout::new((0..self.players.len()).map(sets)))
    }

    fn earnings(
        &self,
        layout: &Layout,
        profile: &[Polynomial],
        subgame_perfect: bool,
        budget: &mut Budget,
    ) -> Result<Earnings> {
        let (links, one) = (links(self, layout, subgame_perfect)?, Polynomial::from(Number::ONE));
        let chance = |Move { set, action }| self.sets[set].chances.get(action).cloned().unwrap_or(Number::ZERO);
        let chances: Vec<Polynomial> = links.iter().map(|link| chance(link.via).into()).collect();
        let probability = |link: usize| links[link].choice.map_or(&chances[link], |(entry, _)| &profile[entry]);
        let mut earnings = Earnings { actions: vec![Polynomial::default(); profile.len()], payoffs: Vec::new() };
        for player in 0..self.players.len() {
            let own_entry = |link: &Link| link.choice.filter(|&(_, mover)| mover == player).map(|(entry, _)| entry);
            // For each node but the leaves, the probability that chance and the other players lead to it.
            let mut weights = vec![one.clone()];
            for (index, link) in links.iter().enumerate() {
                let mut weight = Polynomial::default();
                if self.nodes[index + 1].set().is_some() {
                    let factor = if link.restarts || own_entry(link).is_some() { &one } else { probability(index) };
                    weight.add_product(if link.restarts { &one } else { &weights[link.parent] }, factor, budget)?;
                }
                weights.push(weight);
            }
            // These grow into what the player expects from each node on. Children come after their parent.
            let mut values: Vec<Polynomial> =
                self.nodes.iter().map(|&node| self.payoff(node, player).clone().into()).collect();
            for (index, link) in links.iter().enumerate().rev() {
                let value = values.pop().unwrap_or_default();
                values[link.parent].add_product(probability(index), &value, budget)?;
                if let Some(entry) = own_entry(link) {
                    earnings.actions[entry].add_product(&weights[link.parent], &value, budget)?;
                }
            }
            earnings.payoffs.push(values.pop().unwrap_or_default());
        }
        Ok(earnings)
    }

    fn name_entry(&self, layout: &Layout, entry: usize) -> String {
        let decision = &layout.decisions[layout.owners[entry]];
        let action = self.sets[decision.set].action_name(entry - decision.entries.start);
        format!("{} at {}", quote(&action), self.describe(decision.set))
    }

    fn allow(&self, budget: &mut Budget) {
        self.allow_work(budget);
    }
}
