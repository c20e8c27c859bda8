//! What a proof of the value of a game on states holds (docs/reference/proofs/states-value.md).

use serde::{Deserialize, Serialize};

use super::{Extended, Profile, Ranks, Side, Values};
use crate::kernel::number::Number;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    pub value: Worth,
    pub profile: Profile,
}

/// The first player's payoff, or cost, under best play.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Worth {
    Exactly(Extended),
    Between([Number; 2]),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evidence {
    pub lower: Values,
    /// `None` if the lower bounds are upper bounds too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub upper: Option<Values>,
    /// For the lower and for the upper bounds.
    pub ranks: [Ranks; 2],
}

impl Worth {
    pub fn bound(&self, side: Side) -> Extended {
        match self {
            Self::Exactly(value) => value.clone(),
            Self::Between(ends) => Extended::Finite(ends[side as usize].clone()),
        }
    }
}

impl Evidence {
    pub fn bounds(&self, side: Side) -> &Values {
        self.upper.as_ref().filter(|_| side == Side::Upper).unwrap_or(&self.lower)
    }
}
