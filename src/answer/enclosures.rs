//! Bounds on the numbers of an answer that is irrational, or only enclosed.

use num_rational::BigRational;
use serde::Serialize;

use crate::kernel::number::Number;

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
        Enclosures { strategies: map_bounds(self.strategies, convert), payoffs: list(self.payoffs) }
    }
}

/// Bounds on a profile in another type of number.
pub(super) fn map_bounds<N, M>(profile: Vec<Vec<[N; 2]>>, convert: impl Fn(N) -> M + Copy) -> Vec<Vec<[M; 2]>> {
    profile.into_iter().map(|own| own.into_iter().map(|ends| ends.map(convert)).collect()).collect()
}

pub(crate) fn middle([low, high]: &[Number; 2]) -> Number {
    (low + high).checked_div(&2.into()).unwrap_or(Number::ZERO)
}
