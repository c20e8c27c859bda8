//! A probability distribution over the cells of a table.

use num_rational::BigRational;
use serde::{Serialize, Serializer};

use super::declare::Field;

/// A probability for each cell of a table. Its JSON is nested by player, the first outermost.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Distribution<N = BigRational> {
    /// How many strategies each player has.
    pub shape: Vec<usize>,
    /// By cell, with the last player's strategy changing fastest.
    pub probabilities: Vec<N>,
}

impl<N> Field<N> for Distribution<N> {
    type With<M> = Distribution<M>;

    fn map<M>(self, convert: impl Fn(N) -> M + Copy) -> Distribution<M> {
        Distribution { shape: self.shape, probabilities: self.probabilities.into_iter().map(convert).collect() }
    }
}

/// A shape, and the probabilities of its cells.
struct Nested<'a, N>(&'a [usize], &'a [N]);

impl<N: Serialize> Serialize for Nested<'_, N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            [] | [_] => self.1.serialize(serializer),
            [_, inner @ ..] => {
                let size = inner.iter().product::<usize>().max(1);
                serializer.collect_seq(self.1.chunks(size).map(|part| Nested(inner, part)))
            }
        }
    }
}

impl<N: Serialize> Serialize for Distribution<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Nested(&self.shape, &self.probabilities).serialize(serializer)
    }
}
