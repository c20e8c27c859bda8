//! One claim as a solver printed it, with its probabilities in the order of the game.

use crate::audit::spaces::Over;
use crate::kernel::error::Result;
use crate::kernel::number::Number;

/// A number, and its places after the point if it is written as a decimal and so may be rounded.
#[derive(Debug, Clone)]
pub struct Written {
    pub value: Number,
    pub places: Option<usize>,
}

pub struct Statement {
    /// All the players' probabilities, one player after another. Their count fits the game.
    pub chances: Vec<Written>,
    /// The players whose payoff the claim states, with that payoff.
    pub payoffs: Vec<(usize, Number)>,
    pub over: Over,
}

impl Statement {
    pub fn of(chances: Vec<Written>, over: Over) -> Self {
        Self { chances, payoffs: Vec::new(), over }
    }
}

impl Written {
    pub const ZERO: Self = Self { value: Number::ZERO, places: None };
    pub const ONE: Self = Self { value: Number::ONE, places: None };

    pub fn read(word: &str) -> Result<Self> {
        let value = word.parse()?;
        let (mantissa, exponent) = word.split_once(['e', 'E']).unwrap_or((word, ""));
        let shift: isize = exponent.replace('−', "-").parse().unwrap_or(0);
        let after_point = mantissa.split_once('.').map_or(0, |(_, after)| after.len());
        Ok(Self { value, places: after_point.checked_add_signed(-shift).filter(|&places| places > 0) })
    }
}

pub fn probabilities(words: &[impl AsRef<str>]) -> Result<Vec<Written>> {
    let read = |(place, word)| Written::read(word).map_err(|cause| cause.at(format_args!("probability {place}")));
    (1..).zip(words.iter().map(AsRef::as_ref)).map(read).collect()
}
