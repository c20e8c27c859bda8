//! A profile of a tree, with what has been proved about it.

use super::named::NamedTree;
use crate::kernel::argument::{SequentialEquilibrium, TreeEquilibrium};
use crate::kernel::check::tree::Facts;
use crate::kernel::number::Number;
use crate::kernel::proof::tree::sequential::Tremble;
use crate::kernel::verified::Checked;

pub struct Solved<'a> {
    pub view: NamedTree<'a>,
    pub facts: &'a Facts,
    pub payoffs: &'a [Number],
    pub profile: &'a [Vec<Number>],
    pub subgame_perfect: bool,
    /// Those of a sequential equilibrium.
    pub trembles: Option<&'a [Vec<Tremble>]>,
}

impl Checked<TreeEquilibrium> {
    pub(crate) fn solved(&self) -> Solved<'_> {
        let (facts, claim) = (self.facts(), self.claim());
        let (view, profile) = (NamedTree::playing(self.game(), &facts.sequences, &claim.strategies), &claim.strategies);
        Solved { view, facts, payoffs: &claim.payoffs, profile, subgame_perfect: claim.subgame_perfect, trembles: None }
    }
}

impl Checked<SequentialEquilibrium> {
    pub(crate) fn solved(&self) -> Solved<'_> {
        let (facts, claim) = (&self.facts().tree, self.claim());
        let mut view = NamedTree::playing(self.game(), &facts.sequences, &claim.strategies);
        view.standings = Some(&self.facts().standings);
        let trembles = Some(&self.evidence().trembles[..]);
        Solved { view, facts, payoffs: &claim.payoffs, profile: &claim.strategies, subgame_perfect: true, trembles }
    }
}
