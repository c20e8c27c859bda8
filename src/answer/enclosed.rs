//! Equilibria that are known to lie within bounds, alone or in a list. Each number is the middle of its bounds.

use super::conclusion::{Conclusion, middle};
use super::declare::Field;
use super::equilibrium::{EquilibriumList, NashEquilibrium};
use super::fields::{ClosedForms, Enclosures, Equilibrium};
use super::kind::Kind;
use crate::kernel::algebra::Bounds;
use crate::kernel::argument::{TableEnclosed, TableList, TreeEnclosed};
use crate::kernel::check::enclosed::Facts;
use crate::kernel::number::Number;
use crate::kernel::proof::enclosed::{Claim, Evidence};
use crate::kernel::verified::Checked;

fn entry<N>(claim: &Claim, evidence: &Evidence, facts: &Facts, number: fn(&Number) -> N) -> Equilibrium<N> {
    let middles = |list: &Vec<Bounds>| list.iter().map(|bounds| number(&middle(bounds))).collect();
    let bounds = || Enclosures::new(claim.strategies.clone(), claim.payoffs.clone());
    Equilibrium {
        exact: Some(claim.is_exact()),
        enclosures: (!claim.is_exact()).then(|| Field::map(bounds(), |end| number(&end))),
        closed_forms: ClosedForms::of(evidence, facts),
        ..Equilibrium::new(claim.strategies.iter().map(middles).collect(), middles(&claim.payoffs))
    }
}

impl Conclusion for Checked<TableEnclosed> {
    type Result<N: Clone> = NashEquilibrium<N>;

    fn conclude<N: Clone>(&self, number: fn(&Number) -> N) -> NashEquilibrium<N> {
        let found = entry(self.claim(), self.evidence(), self.facts(), number);
        NashEquilibrium::new(found, Kind::of(self.game()), self.game().answer_labels())
    }
}

impl Conclusion for Checked<TreeEnclosed> {
    type Result<N: Clone> = NashEquilibrium<N>;

    fn conclude<N: Clone>(&self, number: fn(&Number) -> N) -> NashEquilibrium<N> {
        let (tree, found) = (self.game(), entry(self.claim(), self.evidence(), self.facts(), number));
        NashEquilibrium {
            subgame_perfect: self.claim().subgame_perfect,
            chance_rounded: tree.chance_rounded,
            ..NashEquilibrium::new(found, Kind::Tree, Some(tree.labels()))
        }
    }
}

impl Conclusion for Checked<TableList> {
    type Result<N: Clone> = EquilibriumList<N>;

    fn conclude<N: Clone>(&self, number: fn(&Number) -> N) -> EquilibriumList<N> {
        let (claim, facts) = (self.claim(), self.facts());
        let entries = claim.equilibria.iter().zip(&self.evidence().equilibria).zip(&facts.equilibria);
        let open = facts.coverage.open.iter().map(|bounds| bounds.clone().map(|end| number(&end)));
        EquilibriumList {
            kind: Kind::of(self.game()),
            value: None,
            equilibria: entries.map(|((claim, evidence), facts)| entry(claim, evidence, facts, number)).collect(),
            complete: claim.complete,
            unresolved: (!claim.complete).then(|| open.collect()),
            labels: self.game().answer_labels(),
            chance_rounded: false,
        }
    }
}
