//! Bounds on the numbers of an answer that is irrational, or only enclosed.

use num_rational::BigRational;
use serde::Serialize;

/// A proved `[low, high]` for each number of an answer that is not exact.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Enclosures<N = BigRational> {
    /// For each probability, in the shape of the answer's `strategies`. Empty if the answer has none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub strategies: Vec<Vec<[N; 2]>>,
    /// For each player's payoff.
    pub payoffs: Vec<[N; 2]>,
}

impl<N> Enclosures<N> {
    pub(crate) fn map<M>(self, convert: impl Fn(N) -> M + Copy) -> Enclosures<M> {
        let list = |list: Vec<[N; 2]>| list.into_iter().map(|ends| ends.map(convert)).collect();
        Enclosures { strategies: self.strategies.into_iter().map(list).collect(), payoffs: list(self.payoffs) }
    }
}
