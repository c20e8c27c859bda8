//! Nash equilibria of tables and trees.

use num_rational::BigRational;
use serde::Serialize;

use super::{Answer, Conclusion, Kind, list, lists};
use crate::kernel::argument::{AllEquilibria, TableEquilibrium, TreeEquilibrium};
use crate::kernel::number::Number;
use crate::kernel::proof::table;
use crate::kernel::verified::Checked;

/// One Nash equilibrium of a table or a tree.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct NashEquilibrium<N = BigRational> {
    /// The kind of game.
    pub kind: Kind,
    /// The first player's payoff, in a constant-sum game.
    pub value: Option<N>,
    /// Each player's expected payoff.
    pub payoffs: Vec<N>,
    /// Each player's probabilities. In a tree: by information set, then action.
    pub strategies: Vec<Vec<N>>,
    /// The name of what each entry of `strategies` is the probability of, if the game gives names.
    pub labels: Option<Vec<Vec<String>>>,
    /// Trees: whether the strategies are proved to be an equilibrium of every subgame.
    pub subgame_perfect: bool,
    /// Trees: whether the game's probabilities are simple fractions taken for a file's rounded decimals.
    pub chance_rounded: bool,
}

/// A list of equilibria.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct EquilibriumList<N = BigRational> {
    /// The kind of game.
    pub kind: Kind,
    /// The first player's payoff, in a constant-sum game.
    pub value: Option<N>,
    /// The extreme equilibria that were found.
    pub equilibria: Vec<Equilibrium<N>>,
    /// Whether it is proved that there is no other.
    pub complete: bool,
    /// The names of the strategies, if the game gives any.
    pub labels: Option<Vec<Vec<String>>>,
}

/// One entry of a list of equilibria.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Equilibrium<N = BigRational> {
    /// Each player's probabilities.
    pub strategies: Vec<Vec<N>>,
    /// Each player's expected payoff.
    pub payoffs: Vec<N>,
}

impl Kind {
    pub(crate) fn of_table(constant_sum: bool) -> Self {
        if constant_sum { Self::Matrix } else { Self::Bimatrix }
    }
}

impl Conclusion for Checked<TableEquilibrium> {
    type Result<N: Clone> = NashEquilibrium<N>;

    fn conclude<N: Clone>(&self, number: fn(&Number) -> N) -> NashEquilibrium<N> {
        let (claim, constant_sum) = (self.claim(), self.facts().constant_sum);
        NashEquilibrium {
            kind: Kind::of_table(constant_sum),
            value: constant_sum.then(|| number(&claim.payoffs[0])),
            payoffs: list(&claim.payoffs, number),
            strategies: lists(&claim.strategies, number),
            labels: self.game().answer_labels(),
            subgame_perfect: false,
            chance_rounded: false,
        }
    }
}

impl Conclusion for Checked<TreeEquilibrium> {
    type Result<N: Clone> = NashEquilibrium<N>;

    fn conclude<N: Clone>(&self, number: fn(&Number) -> N) -> NashEquilibrium<N> {
        let (tree, claim) = (self.game(), self.claim());
        NashEquilibrium {
            kind: Kind::Tree,
            value: self.facts().constant_sum.as_ref().map(|_| number(&claim.payoffs[0])),
            payoffs: list(&claim.payoffs, number),
            strategies: lists(&claim.strategies, number),
            labels: Some(tree.labels()),
            subgame_perfect: claim.subgame_perfect,
            chance_rounded: tree.chance_rounded,
        }
    }
}

impl Conclusion for Checked<AllEquilibria> {
    type Result<N: Clone> = EquilibriumList<N>;

    fn conclude<N: Clone>(&self, number: fn(&Number) -> N) -> EquilibriumList<N> {
        let (claim, constant_sum) = (self.claim(), self.facts().constant_sum);
        let entry = |listed: &table::Claim| Equilibrium {
            strategies: lists(&listed.strategies, number),
            payoffs: list(&listed.payoffs, number),
        };
        EquilibriumList {
            kind: Kind::of_table(constant_sum),
            value: constant_sum.then(|| number(&claim.equilibria[0].payoffs[0])),
            equilibria: claim.equilibria.iter().map(entry).collect(),
            complete: claim.complete,
            labels: self.game().answer_labels(),
        }
    }
}

impl<N> From<NashEquilibrium<N>> for Answer<N> {
    fn from(found: NashEquilibrium<N>) -> Self {
        Self {
            value: found.value,
            payoffs: Some(found.payoffs),
            strategies: Some(found.strategies),
            labels: found.labels,
            subgame_perfect: found.subgame_perfect.then_some(true),
            chance_rounded: found.chance_rounded.then_some(true),
            ..Self::about(found.kind)
        }
    }
}

impl<N> From<EquilibriumList<N>> for Answer<N> {
    fn from(list: EquilibriumList<N>) -> Self {
        Self {
            value: list.value,
            labels: list.labels,
            unique: if list.equilibria.len() > 1 { Some(false) } else { list.complete.then_some(true) },
            equilibria: Some(list.equilibria),
            complete: Some(list.complete),
            ..Self::about(list.kind)
        }
    }
}
