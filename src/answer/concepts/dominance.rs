//! The answer to a question about iterated dominance.

use num_rational::BigRational;

use crate::answer::conclusion::Conclusion;
use crate::answer::fields::{Answer, MixEntry, Removal};
use crate::answer::kind::Kind;
use crate::kernel::argument::IteratedDominance;
use crate::kernel::number::Number;
use crate::kernel::proof::dominance;
use crate::kernel::verified::Checked;
use crate::request::question::Concept;

/// What the iterated removal of dominated strategies leaves. Players and strategies count from 0.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Survivors<N = BigRational> {
    /// The kind of game.
    pub kind: Kind,
    /// Whether weakly dominated strategies were removed. Then another order of removal can leave others.
    pub weak: bool,
    /// Each player's strategies that are left.
    pub survivors: Vec<Vec<usize>>,
    /// What each round removed: all that was dominated at its start.
    pub rounds: Vec<Vec<Removal<N>>>,
    /// The names of the strategies, if the game gives any.
    pub labels: Option<Vec<Vec<String>>>,
}

impl Conclusion for Checked<IteratedDominance> {
    type Result<N: Clone> = Survivors<N>;

    fn conclude<N: Clone>(&self, number: fn(&Number) -> N) -> Survivors<N> {
        let entry = |(strategy, weight): &(usize, Number)| MixEntry::new(*strategy, number(weight));
        let removal =
            |gone: &dominance::Removal| Removal::new(gone.player, gone.strategy, gone.by.iter().map(entry).collect());
        Survivors {
            kind: Kind::of(self.game()),
            weak: self.claim().weak,
            survivors: self.facts().survivors.clone(),
            rounds: self.claim().rounds.iter().map(|round| round.iter().map(removal).collect()).collect(),
            labels: self.game().answer_labels(),
        }
    }
}

impl<N> From<Survivors<N>> for Answer<N> {
    fn from(found: Survivors<N>) -> Self {
        let concept = if found.weak { Concept::WeakDominance } else { Concept::Dominance };
        Self {
            survivors: Some(found.survivors),
            rounds: Some(found.rounds),
            ..Self::under(concept, found.kind, found.labels)
        }
    }
}
