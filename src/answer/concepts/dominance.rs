//! The answer to a question about iterated dominance.

use num_rational::BigRational;
use serde::Serialize;

use crate::answer::{Answer, Conclusion, Kind};
use crate::kernel::argument::IteratedDominance;
use crate::kernel::number::Number;
use crate::kernel::proof::dominance;
use crate::kernel::verified::Checked;
use crate::question::Concept;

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

/// A strategy that is removed, and why.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Removal<N = BigRational> {
    /// Whose strategy it is, from 0.
    pub player: usize,
    /// Its position, from 0.
    pub strategy: usize,
    /// The mixed strategy that dominates it. A pure one has one entry.
    pub by: Vec<MixEntry<N>>,
}

/// A strategy that a mix plays.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MixEntry<N = BigRational> {
    /// Its position, from 0.
    pub strategy: usize,
    /// Its probability, which is positive.
    pub probability: N,
}

impl<N> Removal<N> {
    pub(crate) fn map_rounds<M>(rounds: Vec<Vec<Self>>, convert: impl Fn(N) -> M) -> Vec<Vec<Removal<M>>> {
        rounds.into_iter().map(|round| round.into_iter().map(|gone| gone.map(&convert)).collect()).collect()
    }

    fn map<M>(self, convert: impl Fn(N) -> M) -> Removal<M> {
        let entry = |MixEntry { strategy, probability }| MixEntry { strategy, probability: convert(probability) };
        Removal { player: self.player, strategy: self.strategy, by: self.by.into_iter().map(entry).collect() }
    }
}

impl Conclusion for Checked<IteratedDominance> {
    type Result<N: Clone> = Survivors<N>;

    fn conclude<N: Clone>(&self, number: fn(&Number) -> N) -> Survivors<N> {
        let entry =
            |(strategy, weight): &(usize, Number)| MixEntry { strategy: *strategy, probability: number(weight) };
        let removal = |gone: &dominance::Removal| Removal {
            player: gone.player,
            strategy: gone.strategy,
            by: gone.by.iter().map(entry).collect(),
        };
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
