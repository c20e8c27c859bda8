//! The chance that play visits a state.

use num_rational::BigRational;

use super::fields::Answer;
use crate::kernel::number::Number;

/// What [`Verified::chance_of`](crate::Verified::chance_of) has proved.
#[derive(Debug, Clone, PartialEq)]
pub struct Visit {
    pub(crate) state: String,
    pub(crate) chance: Number,
    pub(crate) range: Option<[Number; 2]>,
    pub(crate) gap: Option<Gap>,
}

/// Why there may be best play that the tied moves do not cover.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gap {
    /// Only bounds on the values are proved, so no tie is known.
    Bounds,
    /// Moves that keep an infinite value may lose it when they are repeated.
    Infinite,
    Mixes,
    Equilibria,
}

impl Visit {
    /// The state's name, as the game spells it.
    pub fn state(&self) -> &str {
        &self.state
    }

    /// The chance that the answer's play visits the state at least once.
    pub fn chance(&self) -> BigRational {
        self.chance.to_rational()
    }

    /// The least and the greatest chance over the moves that tie with the best for their mover, if the two differ.
    pub fn range(&self) -> Option<[BigRational; 2]> {
        self.range.as_ref().map(|ends| ends.each_ref().map(Number::to_rational))
    }

    /// Whether all best play was compared. If not, [`Visit::summary`] says why.
    pub fn is_complete(&self) -> bool {
        self.gap.is_none()
    }

    pub(crate) fn added_to(&self, answer: Answer<Number>) -> Answer<Number> {
        Answer {
            chance_of: Some(self.chance.clone()),
            chance_of_range: self.range.clone(),
            chance_of_complete: Some(self.is_complete()),
            ..answer
        }
    }
}
