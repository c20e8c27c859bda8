//! Nash equilibria of tables and trees.

use num_rational::BigRational;

use super::conclusion::{Conclusion, list, lists};
use super::fields::{Answer, ClosedForms, Enclosures, Equilibrium};
use super::kind::Kind;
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
    /// Proved bounds on the numbers above if they are not exact, as where the equilibrium is irrational.
    pub enclosures: Option<Enclosures<N>>,
    /// The exact numbers of an irrational equilibrium, if its proof gives them by a root of a polynomial.
    pub closed_forms: Option<ClosedForms>,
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
    /// Boxes that hold every equilibrium which is not listed, if the list is partial and its proof gives such boxes.
    /// Each has bounds on each player's probabilities.
    pub unresolved: Option<Vec<Vec<Vec<[N; 2]>>>>,
    /// The names of the strategies, if the game gives any.
    pub labels: Option<Vec<Vec<String>>>,
    /// Trees: whether the game's probabilities are simple fractions taken for a file's rounded decimals.
    pub chance_rounded: bool,
}

impl<N> NashEquilibrium<N> {
    /// One that claims neither a value nor subgame perfection.
    pub(super) fn new(entry: Equilibrium<N>, kind: Kind, labels: Option<Vec<Vec<String>>>) -> Self {
        let Equilibrium { strategies, payoffs, enclosures, closed_forms, .. } = entry;
        let (value, subgame_perfect, chance_rounded) = (None, false, false);
        Self { kind, value, payoffs, strategies, enclosures, closed_forms, labels, subgame_perfect, chance_rounded }
    }
}

fn entry<N>(claim: &table::Claim, number: fn(&Number) -> N) -> Equilibrium<N> {
    Equilibrium::new(lists(&claim.strategies, number), list(&claim.payoffs, number))
}

impl Conclusion for Checked<TableEquilibrium> {
    type Result<N: Clone> = NashEquilibrium<N>;

    fn conclude<N: Clone>(&self, number: fn(&Number) -> N) -> NashEquilibrium<N> {
        let (claim, constant_sum) = (self.claim(), self.facts().constant_sum);
        let kind = if constant_sum { Kind::Matrix } else { Kind::of(self.game()) };
        let value = constant_sum.then(|| number(&claim.payoffs[0]));
        NashEquilibrium { value, ..NashEquilibrium::new(entry(claim, number), kind, self.game().answer_labels()) }
    }
}

impl Conclusion for Checked<TreeEquilibrium> {
    type Result<N: Clone> = NashEquilibrium<N>;

    fn conclude<N: Clone>(&self, number: fn(&Number) -> N) -> NashEquilibrium<N> {
        let (tree, claim) = (self.game(), self.claim());
        let found = Equilibrium::new(lists(&claim.strategies, number), list(&claim.payoffs, number));
        NashEquilibrium {
            value: self.facts().constant_sum.as_ref().map(|_| number(&claim.payoffs[0])),
            subgame_perfect: claim.subgame_perfect,
            chance_rounded: tree.chance_rounded,
            ..NashEquilibrium::new(found, Kind::Tree, Some(tree.labels()))
        }
    }
}

impl Conclusion for Checked<AllEquilibria> {
    type Result<N: Clone> = EquilibriumList<N>;

    fn conclude<N: Clone>(&self, number: fn(&Number) -> N) -> EquilibriumList<N> {
        let (claim, constant_sum) = (self.claim(), self.facts().constant_sum);
        EquilibriumList {
            kind: Kind::of_table(constant_sum),
            value: constant_sum.then(|| number(&claim.equilibria[0].payoffs[0])),
            equilibria: claim.equilibria.iter().map(|listed| entry(listed, number)).collect(),
            complete: claim.complete,
            chance_rounded: false,
            unresolved: None,
            labels: self.game().answer_labels(),
        }
    }
}

impl<N> From<NashEquilibrium<N>> for Answer<N> {
    fn from(found: NashEquilibrium<N>) -> Self {
        let may_be_irrational = found.kind == Kind::Table || found.payoffs.len() > 2 || found.enclosures.is_some();
        Self {
            exact: may_be_irrational.then_some(found.enclosures.is_none()),
            enclosures: found.enclosures,
            closed_forms: found.closed_forms,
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
            // A tree's one entry can stand for several equilibria, which differ only after moves that are never made.
            unique: match list.equilibria.len() {
                0 | 1 => (list.complete && list.kind != Kind::Tree).then_some(true),
                _ => Some(false),
            },
            chance_rounded: list.chance_rounded.then_some(true),
            equilibria: Some(list.equilibria),
            complete: Some(list.complete),
            unresolved: list.unresolved,
            ..Self::about(list.kind)
        }
    }
}
