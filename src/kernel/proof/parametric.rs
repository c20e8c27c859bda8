//! What a proof about a game with a parameter holds (docs/reference/proofs/parametric.md).

use serde::{Deserialize, Serialize};

pub use super::NoEvidence as Evidence;
use super::{AnyDocument, Document, Proof};
use crate::kernel::argument::{self, Argument};
use crate::kernel::game::parametric::{Family, with_formulas};
use crate::kernel::number::Number;
use crate::kernel::parameter::{Point, Span};
use crate::kernel::proof::states::{Extended, Side};

pub const MAX_PIECES: usize = 5_000;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    /// In rising order.
    #[serde(deserialize_with = "with_formulas")]
    pub pieces: Vec<Piece>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub optimum: Option<Optimum>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    pub span: Span,
    pub proof: Part,
}

/// Where the value is greatest, or least.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Optimum {
    pub aim: Aim,
    /// The least point at which it is attained, or else approached.
    pub at: Point,
    pub attained: bool,
    pub value: Extreme,
}

/// Which optimum is sought.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aim {
    /// The greatest value.
    Max,
    /// The least value.
    Min,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Extreme {
    Exactly(Point),
    /// Strictly, for a number whose polynomial would be too long.
    Between([Number; 2]),
}

impl Aim {
    pub(crate) fn side(self) -> Side {
        if self == Self::Max { Side::Lower } else { Side::Upper }
    }
}

/// The first player's payoff on each piece, if the claims are about that.
pub fn values(pieces: &[Piece]) -> Option<Vec<(Span, Extended)>> {
    pieces.iter().map(|piece| Some((piece.span.clone(), piece.proof.value()?))).collect()
}

impl Part {
    pub fn value(&self) -> Option<Extended> {
        let first = |payoffs: &[Number]| payoffs.first().cloned().map(Extended::Finite);
        match self {
            Self::Raid { claim, .. } => Some(Extended::Finite(claim.value.clone())),
            Self::TableEquilibrium { claim, .. } => first(&claim.payoffs),
            Self::AllEquilibria { claim, .. } => first(&claim.equilibria.first()?.payoffs),
            Self::TreeEquilibrium { claim, .. } => first(&claim.payoffs),
            Self::StatesAcyclic { claim, .. } => first(&claim.payoffs),
            Self::StatesValue { claim, .. } => Some(claim.value.bound(Side::Lower)),
            _ => None,
        }
    }
}

macro_rules! parts {
    ($($argument:ident ($name:literal, $family:ident),)*) => {
        /// An ordinary proof without its game. Only these arguments are checked on formulas.
        #[derive(Debug, Clone, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub enum Part {$(
            #[serde(rename = $name)]
            $argument {
                claim: <argument::$argument as Argument>::Claim,
                evidence: <argument::$argument as Argument>::Evidence,
            },
        )*}

        impl Part {
            pub fn of(proof: &Proof) -> Option<Self> {
                match &proof.0 {
                    $(AnyDocument::$argument(it) => {
                        Some(Self::$argument { claim: it.claim.clone(), evidence: it.evidence.clone() })
                    })*
                    _ => None,
                }
            }

            /// `None` if the argument is about another kind of game.
            pub fn about(&self, game: Family) -> Option<Proof> {
                match (self.clone(), game) {
                    $((Self::$argument { claim, evidence }, Family::$family(game)) => {
                        Some(Document::<argument::$argument>::new(game, claim, evidence).into())
                    })*
                    _ => None,
                }
            }
        }
    };
}

parts! {
    Raid ("hagar", Hagar),
    TableEquilibrium ("table", Table),
    AllEquilibria ("all-equilibria", Table),
    AllPure ("pure", Table),
    IteratedDominance ("dominance", Table),
    TreeEquilibrium ("tree", Tree),
    StatesAcyclic ("states-acyclic", States),
    StatesValue ("states-value", States),
    StatesEquilibrium ("states-equilibrium", States),
    Sustained ("repeated", Repeated),
}
