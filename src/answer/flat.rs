//! Every answer in one flat form, which is also its JSON.

use num_rational::BigRational;
use serde::Serialize;

use super::enclosures::map_bounds;
use super::{ClosedForms, Deviation, Distribution, Enclosures, Equilibrium, Infinity, Removal};
use crate::question::Concept;

/// The kind of game that an answer is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// Hagar's raid.
    Hagar,
    /// The pirates' split.
    Pirates,
    /// The Greater Than game.
    GreaterThan,
    /// A two-player table that is zero-sum or constant-sum.
    Matrix,
    /// Any other two-player table.
    Bimatrix,
    /// A game tree.
    Tree,
    /// A table that does not have two players.
    Table,
    /// A game on a graph of states.
    States,
}

/// What was found. The fields that do not apply to the game are `None`.
///
/// Numbers are `BigRational` in a proved answer, and `f64` in one from the fast path.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Answer<N = BigRational> {
    /// The kind of game.
    pub kind: Kind,
    /// Whether the checker accepted a proof of the other fields. `labels` and `chance_rounded` are part of its game.
    pub verified: bool,
    /// The first player's payoff, in a puzzle or a constant-sum game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<N>,
    /// Games on states: that the value is infinite. Then `value` and `payoffs` are `None`, and their JSON has `"inf"`
    /// or `"-inf"`.
    #[serde(skip)]
    pub infinite: Option<Infinity>,
    /// Each player's expected payoff; in Greater Than, each seat's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub payoffs: Option<Vec<N>>,
    /// Each player's probabilities. Hagar: attack, then guard. Trees: by information set, then action.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub strategies: Option<Vec<Vec<N>>>,
    /// `false` if the answer is irrational, or only enclosed. Then `value`, `payoffs` and `strategies` are the middles
    /// of `enclosures`, which another author's proof may leave wide. `None` for a kind of answer that is always exact.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exact: Option<bool>,
    /// Proved bounds on the numbers of an answer that is not exact.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub enclosures: Option<Enclosures<N>>,
    /// The exact numbers of an irrational equilibrium, if its proof gives them by a root of a polynomial.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub closed_forms: Option<ClosedForms>,
    /// The name of what each entry of `strategies` is the probability of, if the game gives names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub labels: Option<Vec<Vec<String>>>,
    /// Each pirate's coins, most senior first; `None` for one who goes overboard.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shares: Option<Vec<Option<N>>>,
    /// Whether there is no other best offer, or no other equilibrium.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unique: Option<bool>,
    /// Whether each pirate votes for the given offer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub votes: Option<Vec<bool>>,
    /// Whether the given offer passes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub passes: Option<bool>,
    /// The most that the proposer can keep with any offer that passes, if one does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub could_keep: Option<N>,
    /// Greater Than: the first player's first call.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_call: Option<u64>,
    /// Greater Than: entry `c` is the best call after a call of `c`, and entry 0 the first call.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_calls: Option<Vec<u64>>,
    /// Greater Than: each seat's points in the given round.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scores: Option<Vec<i64>>,
    /// Two numbers that enclose the value of a game on states, or the best fraction of Greater Than's one-lap estimate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub interval: Option<[N; 2]>,
    /// Greater Than: the first player's best reply to the given fraction.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deviation: Option<Deviation<N>>,
    /// The extreme equilibria that were found, when all were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub equilibria: Option<Vec<Equilibrium<N>>>,
    /// Whether `equilibria` is proved to hold every extreme equilibrium.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub complete: Option<bool>,
    /// The solution concept, if it is not the Nash equilibrium.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub concept: Option<Concept>,
    /// Dominance: each player's strategies that are left, as positions from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub survivors: Option<Vec<Vec<usize>>>,
    /// Dominance: what each round removed, and why.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rounds: Option<Vec<Vec<Removal<N>>>>,
    /// Correlated: the weight of each player's payoff in the sum that is largest.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weights: Option<Vec<N>>,
    /// Correlated: the probability of each cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub distribution: Option<Distribution<N>>,
    /// Commitment: who announces, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leader: Option<usize>,
    /// Commitment: the outcome if the leader can announce only a pure strategy.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pure_commitment: Option<Equilibrium<N>>,
    /// Boxes that hold every equilibrium which `equilibria` lacks. Each has bounds on each player's probabilities.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unresolved: Option<Vec<Vec<Vec<[N; 2]>>>>,
    /// Trees: `true` if the strategies are proved to be an equilibrium of every subgame.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subgame_perfect: Option<bool>,
    /// Sequential equilibrium: each player's beliefs, by information set and then by node.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub beliefs: Option<Vec<Vec<N>>>,
    /// `true` if the answer is about a tree's table of plans. Then `kind` is that table's, and `labels` names the plans.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub strategic_form: Option<bool>,
    /// Trees: `true` if the game's chances are simple fractions taken for a file's rounded decimals.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chance_rounded: Option<bool>,
}

impl<N> Answer<N> {
    /// An unverified answer that says nothing yet.
    pub(crate) fn about(kind: Kind) -> Self {
        Self {
            kind,
            verified: false,
            value: None,
            infinite: None,
            payoffs: None,
            strategies: None,
            exact: None,
            enclosures: None,
            closed_forms: None,
            labels: None,
            shares: None,
            unique: None,
            votes: None,
            passes: None,
            could_keep: None,
            first_call: None,
            best_calls: None,
            scores: None,
            interval: None,
            deviation: None,
            equilibria: None,
            complete: None,
            concept: None,
            survivors: None,
            rounds: None,
            weights: None,
            distribution: None,
            leader: None,
            pure_commitment: None,
            unresolved: None,
            subgame_perfect: None,
            beliefs: None,
            strategic_form: None,
            chance_rounded: None,
        }
    }

    pub(crate) fn infinity(&self) -> Option<&'static str> {
        self.infinite.map(|infinity| infinity.words()[0])
    }

    /// Spells an infinite value, and the payoffs that go with it, where the numbers would stand.
    pub(crate) fn with_infinity_as(self, spell: impl Fn(String) -> N) -> Self {
        let Some(words) = self.infinite.map(Infinity::words) else { return self };
        let payoffs = words.iter().map(|&word| spell(word.into())).collect();
        Self { value: Some(spell(words[0].into())), payoffs: Some(payoffs), ..self }
    }

    /// The same answer in another type of number.
    pub(crate) fn map<M>(self, convert: impl Fn(N) -> M + Copy) -> Answer<M> {
        let list = |list: Vec<N>| list.into_iter().map(convert).collect();
        let lists = |lists: Vec<Vec<N>>| lists.into_iter().map(list).collect();
        let equilibrium = |found: Equilibrium<N>| Equilibrium {
            strategies: lists(found.strategies),
            payoffs: list(found.payoffs),
            subgame_perfect: found.subgame_perfect,
            exact: found.exact,
            closed_forms: found.closed_forms,
            enclosures: found.enclosures.map(|bounds| bounds.map(convert)),
        };
        Answer {
            kind: self.kind,
            verified: self.verified,
            value: self.value.map(convert),
            infinite: self.infinite,
            payoffs: self.payoffs.map(list),
            strategies: self.strategies.map(lists),
            exact: self.exact,
            closed_forms: self.closed_forms,
            enclosures: self.enclosures.map(|bounds| bounds.map(convert)),
            labels: self.labels,
            shares: self.shares.map(|shares| shares.into_iter().map(|share| share.map(convert)).collect()),
            unique: self.unique,
            votes: self.votes,
            passes: self.passes,
            could_keep: self.could_keep.map(convert),
            first_call: self.first_call,
            best_calls: self.best_calls,
            scores: self.scores,
            interval: self.interval.map(|ends| ends.map(convert)),
            deviation: self.deviation.map(|reply| Deviation { call: reply.call, value: convert(reply.value) }),
            equilibria: self.equilibria.map(|all| all.into_iter().map(equilibrium).collect()),
            complete: self.complete,
            concept: self.concept,
            survivors: self.survivors,
            rounds: self.rounds.map(|rounds| Removal::map_rounds(rounds, convert)),
            weights: self.weights.map(list),
            distribution: self.distribution.map(|cells| cells.map(convert)),
            leader: self.leader,
            pure_commitment: self.pure_commitment.map(equilibrium),
            unresolved: self.unresolved.map(|all| all.into_iter().map(|it| map_bounds(it, convert)).collect()),
            subgame_perfect: self.subgame_perfect,
            beliefs: self.beliefs.map(lists),
            strategic_form: self.strategic_form,
            chance_rounded: self.chance_rounded,
        }
    }
}
