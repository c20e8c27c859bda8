//! The answer to a question about correlated equilibria.

use num_rational::BigRational;

use crate::answer::conclusion::{Conclusion, list};
use crate::answer::distribution::Distribution;
use crate::answer::fields::Answer;
use crate::answer::kind::Kind;
use crate::kernel::argument::BestCorrelated;
use crate::kernel::number::Number;
use crate::kernel::verified::Checked;
use crate::request::question::Concept;

/// The correlated equilibrium, or the coarse one, with the largest weighted sum of payoffs.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct CorrelatedEquilibrium<N = BigRational> {
    /// The kind of game.
    pub kind: Kind,
    /// Whether it is the best of the coarse correlated equilibria.
    pub coarse: bool,
    /// The weight of each player's payoff in the sum.
    pub weights: Vec<N>,
    /// The probability of each cell.
    pub distribution: Distribution<N>,
    /// Each player's expected payoff.
    pub payoffs: Vec<N>,
    /// In a small game of two players, points whose convex hull is the set of all such equilibria's payoffs.
    pub corners: Option<Vec<[N; 2]>>,
    /// The names of the strategies, if the game gives any.
    pub labels: Option<Vec<Vec<String>>>,
}

impl Conclusion for Checked<BestCorrelated> {
    type Result<N: Clone> = CorrelatedEquilibrium<N>;

    fn conclude<N: Clone>(&self, number: fn(&Number) -> N) -> CorrelatedEquilibrium<N> {
        let (table, claim) = (self.game(), self.claim());
        let corners = self.evidence().region.as_ref().map(|region| {
            region.corners.iter().map(|corner| [0, 1].map(|player| number(&corner.payoffs[player]))).collect()
        });
        CorrelatedEquilibrium {
            kind: Kind::of(table),
            coarse: claim.coarse,
            weights: list(&claim.weights, number),
            distribution: Distribution { shape: table.shape.clone(), probabilities: list(&claim.distribution, number) },
            payoffs: list(&claim.payoffs, number),
            corners,
            labels: table.answer_labels(),
        }
    }
}

impl<N: Clone> From<CorrelatedEquilibrium<N>> for Answer<N> {
    fn from(found: CorrelatedEquilibrium<N>) -> Self {
        let concept = if found.coarse { Concept::CoarseCorrelated } else { Concept::Correlated };
        Self {
            weights: Some(found.weights),
            distribution: Some(found.distribution),
            ..Self::under(concept, found.kind, found.labels).with_payoffs(found.payoffs)
        }
    }
}
