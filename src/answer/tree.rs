//! Sequential equilibria, and lists of equilibria of trees.

use num_rational::BigRational;

use super::conclusion::{Conclusion, list, lists};
use super::equilibrium::EquilibriumList;
use super::fields::{Answer, Equilibrium};
use super::kind::Kind;
use crate::kernel::argument::{self, SubgamePerfectEquilibria, TreeEquilibria};
use crate::kernel::check::tree::Facts;
use crate::kernel::game::tree::Tree;
use crate::kernel::number::Number;
use crate::kernel::proof::tree::list::Claim;
use crate::kernel::verified::Checked;

/// A sequential equilibrium of a tree: strategies, and the beliefs under which they are best at every information set.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct SequentialEquilibrium<N = BigRational> {
    /// The first player's payoff, in a constant-sum game.
    pub value: Option<N>,
    /// Each player's expected payoff.
    pub payoffs: Vec<N>,
    /// Each player's probabilities, by information set and then by action.
    pub strategies: Vec<Vec<N>>,
    /// Each player's beliefs, by information set and then by node in the order of [`Tree::nodes`].
    pub beliefs: Vec<Vec<N>>,
    /// The name of what each entry of `strategies` is the probability of.
    pub labels: Vec<Vec<String>>,
    /// Whether the game's probabilities are simple fractions taken for a file's rounded decimals.
    pub chance_rounded: bool,
}

impl Conclusion for Checked<argument::SequentialEquilibrium> {
    type Result<N: Clone> = SequentialEquilibrium<N>;

    fn conclude<N: Clone>(&self, number: fn(&Number) -> N) -> SequentialEquilibrium<N> {
        let (tree, claim) = (self.game(), self.claim());
        SequentialEquilibrium {
            value: self.facts().tree.constant_sum.as_ref().map(|_| number(&claim.payoffs[0])),
            payoffs: list(&claim.payoffs, number),
            strategies: lists(&claim.strategies, number),
            beliefs: lists(&claim.beliefs, number),
            labels: tree.labels(),
            chance_rounded: tree.chance_rounded,
        }
    }
}

impl<N> From<SequentialEquilibrium<N>> for Answer<N> {
    fn from(found: SequentialEquilibrium<N>) -> Self {
        Self {
            value: found.value,
            payoffs: Some(found.payoffs),
            strategies: Some(found.strategies),
            beliefs: Some(found.beliefs),
            labels: Some(found.labels),
            subgame_perfect: Some(true),
            chance_rounded: found.chance_rounded.then_some(true),
            ..Self::about(Kind::Tree)
        }
    }
}

impl Conclusion for Checked<TreeEquilibria> {
    type Result<N: Clone> = EquilibriumList<N>;

    fn conclude<N: Clone>(&self, number: fn(&Number) -> N) -> EquilibriumList<N> {
        let facts = self.facts();
        let found = listed(self.game(), &facts.tree, self.claim(), |entry| facts.gains[entry].is_none(), number);
        EquilibriumList { complete: facts.complete, ..found }
    }
}

impl Conclusion for Checked<SubgamePerfectEquilibria> {
    type Result<N: Clone> = EquilibriumList<N>;

    fn conclude<N: Clone>(&self, number: fn(&Number) -> N) -> EquilibriumList<N> {
        let found = listed(self.game(), &self.facts().tree, self.claim(), |_| true, number);
        EquilibriumList { complete: self.facts().is_complete(), ..found }
    }
}

fn listed<N>(
    tree: &Tree,
    facts: &Facts,
    claim: &Claim,
    is_subgame_perfect: impl Fn(usize) -> bool,
    number: fn(&Number) -> N,
) -> EquilibriumList<N> {
    let entries = claim.equilibria.iter().enumerate().map(|(index, entry)| Equilibrium {
        subgame_perfect: Some(is_subgame_perfect(index)),
        ..Equilibrium::new(lists(&entry.strategies, number), list(&entry.payoffs, number))
    });
    EquilibriumList {
        kind: Kind::Tree,
        value: facts.constant_sum.as_ref().map(|_| number(&claim.equilibria[0].payoffs[0])),
        equilibria: entries.collect(),
        complete: false,
        unresolved: None,
        labels: Some(tree.labels()),
        chance_rounded: tree.chance_rounded,
    }
}
