//! The answers that give each player a strategy: pure equilibria, security levels and a leader's commitment.

use num_rational::BigRational;

use crate::answer::conclusion::{Conclusion, list, lists};
use crate::answer::fields::{Answer, Equilibrium};
use crate::answer::kind::Kind;
use crate::kernel::argument::{AllPure, BayesianCommitment, BestCommitment, Maximin};
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;
use crate::kernel::verified::Checked;
use crate::request::question::Concept;

/// Every Nash equilibrium of a table in pure strategies.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct PureEquilibria<N = BigRational> {
    /// The kind of game.
    pub kind: Kind,
    /// For each equilibrium, the position from 0 of each player's strategy.
    pub choices: Vec<Vec<usize>>,
    /// The same equilibria, with probabilities of 0 and 1, and their payoffs.
    pub equilibria: Vec<Equilibrium<N>>,
    /// The names of the strategies, if the game gives any.
    pub labels: Option<Vec<Vec<String>>>,
}

/// What each player of a table can secure, whatever the others do.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct SecurityLevels<N = BigRational> {
    /// The kind of game.
    pub kind: Kind,
    /// The expected payoff that each player can secure.
    pub payoffs: Vec<N>,
    /// For each player, probabilities that secure it.
    pub strategies: Vec<Vec<N>>,
    /// The names of the strategies, if the game gives any.
    pub labels: Option<Vec<Vec<String>>>,
}

/// A leader's best announcement and the follower's response, who breaks ties in the leader's favour.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Commitment<N = BigRational> {
    /// The kind of game.
    pub kind: Kind,
    /// 0 for the row player, 1 for the column player.
    pub leader: usize,
    /// The row player's probabilities, and then the column player's. A follower with types has them type by type.
    pub strategies: Vec<Vec<N>>,
    /// The row player's expected payoff, and then the column player's.
    pub payoffs: Vec<N>,
    /// The same if the leader can announce only a pure strategy.
    pub pure_commitment: Equilibrium<N>,
    /// The names of the strategies, if the game gives any.
    pub labels: Option<Vec<Vec<String>>>,
}

fn pure_strategy<N>(count: usize, choice: usize, number: fn(&Number) -> N) -> Vec<N> {
    (0..count).map(|strategy| number(&u32::from(strategy == choice).into())).collect()
}

fn play_in<N>(table: &Table, cell: usize, number: fn(&Number) -> N) -> Equilibrium<N> {
    let choices = Table::choices_in(&table.shape, cell);
    let strategies = table.shape.iter().zip(choices).map(|(&count, choice)| pure_strategy(count, choice, number));
    let payoffs = (0..table.shape.len()).map(|player| number(&table.payoff(player, cell)));
    Equilibrium::new(strategies.collect(), payoffs.collect())
}

impl Conclusion for Checked<AllPure> {
    type Result<N: Clone> = PureEquilibria<N>;

    fn conclude<N: Clone>(&self, number: fn(&Number) -> N) -> PureEquilibria<N> {
        let (table, cells) = (self.game(), &self.claim().cells);
        PureEquilibria {
            kind: Kind::of(table),
            choices: cells.iter().map(|&cell| Table::choices_in(&table.shape, cell)).collect(),
            equilibria: cells.iter().map(|&cell| play_in(table, cell, number)).collect(),
            labels: table.answer_labels(),
        }
    }
}

impl Conclusion for Checked<Maximin> {
    type Result<N: Clone> = SecurityLevels<N>;

    fn conclude<N: Clone>(&self, number: fn(&Number) -> N) -> SecurityLevels<N> {
        SecurityLevels {
            kind: Kind::of(self.game()),
            payoffs: list(&self.claim().payoffs, number),
            strategies: lists(&self.claim().strategies, number),
            labels: self.game().answer_labels(),
        }
    }
}

impl Conclusion for Checked<BestCommitment> {
    type Result<N: Clone> = Commitment<N>;

    fn conclude<N: Clone>(&self, number: fn(&Number) -> N) -> Commitment<N> {
        let (table, claim, facts) = (self.game(), self.claim(), self.facts());
        let leader = table.view(claim.leader);
        let mut strategies = vec![list(&claim.mix, number), pure_strategy(leader.profiles, claim.response, number)];
        strategies.swap(0, claim.leader);
        Commitment {
            kind: Kind::of(table),
            leader: claim.leader,
            strategies,
            payoffs: list(&claim.payoffs, number),
            pure_commitment: play_in(
                table,
                leader.cell(facts.best_pure, facts.pure_responses[facts.best_pure]),
                number,
            ),
            labels: table.answer_labels(),
        }
    }
}

impl Conclusion for Checked<BayesianCommitment> {
    type Result<N: Clone> = Commitment<N>;

    fn conclude<N: Clone>(&self, number: fn(&Number) -> N) -> Commitment<N> {
        let (tree, claim, (own, replies, payoffs)) = (self.game(), self.claim(), &self.facts().best_pure);
        let profile = |mix: Vec<N>, replies: &[usize]| {
            let by_type = tree.sets_of(1 - claim.leader).zip(replies);
            let replies = by_type.flat_map(|((_, set), &reply)| pure_strategy(set.actions.len(), reply, number));
            let mut strategies = vec![mix, replies.collect()];
            strategies.swap(0, claim.leader);
            strategies
        };
        let pure = profile(pure_strategy(claim.mix.len(), *own, number), replies);
        Commitment {
            kind: Kind::Tree,
            leader: claim.leader,
            strategies: profile(list(&claim.mix, number), &claim.replies),
            payoffs: list(&claim.payoffs, number),
            pure_commitment: Equilibrium::new(pure, list(payoffs, number)),
            labels: Some(tree.labels()),
        }
    }
}

impl<N> From<PureEquilibria<N>> for Answer<N> {
    fn from(found: PureEquilibria<N>) -> Self {
        Self {
            equilibria: Some(found.equilibria),
            complete: Some(true),
            ..Self::under(Concept::Pure, found.kind, found.labels)
        }
    }
}

impl<N: Clone> From<SecurityLevels<N>> for Answer<N> {
    fn from(found: SecurityLevels<N>) -> Self {
        Self {
            strategies: Some(found.strategies),
            ..Self::under(Concept::Maximin, found.kind, found.labels).with_payoffs(found.payoffs)
        }
    }
}

impl<N: Clone> From<Commitment<N>> for Answer<N> {
    fn from(found: Commitment<N>) -> Self {
        Self {
            leader: Some(found.leader),
            strategies: Some(found.strategies),
            pure_commitment: Some(found.pure_commitment),
            ..Self::under(Concept::Commitment, found.kind, found.labels).with_payoffs(found.payoffs)
        }
    }
}
