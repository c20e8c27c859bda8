//! Numbers with the two infinities, and the two sides from which they bound a payoff.

use std::cmp::Ordering;
use std::fmt;

use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::kernel::number::Number;

/// The side from which a payoff is bounded.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Lower,
    Upper,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Lower, Self::Upper];

    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::Lower { Self::Upper } else { Self::Lower }
    }

    /// Turns an order of payoffs so that `Greater` favours this bound: more favours a lower one, and less an upper.
    #[inline]
    pub fn orient(self, order: Ordering) -> Ordering {
        if self == Self::Lower { order } else { order.reverse() }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Extended {
    MinusInf,
    Finite(Number),
    Inf,
}

impl Extended {
    /// The strongest bound from this side.
    pub fn infinite(side: Side) -> Self {
        if side == Side::Lower { Self::Inf } else { Self::MinusInf }
    }

    /// If this is infinite, the side whose strongest bound it is.
    #[inline]
    pub fn favours(&self) -> Option<Side> {
        match self {
            Self::MinusInf => Some(Side::Upper),
            Self::Finite(_) => None,
            Self::Inf => Some(Side::Lower),
        }
    }

    #[inline]
    pub fn finite(&self) -> Option<&Number> {
        if let Self::Finite(number) = self { Some(number) } else { None }
    }

    /// How this compares with zero.
    pub fn sign(&self) -> Ordering {
        match self {
            Self::Finite(number) if number.is_zero() => Ordering::Equal,
            Self::Finite(number) if number.is_negative() => Ordering::Less,
            Self::MinusInf => Ordering::Less,
            _ => Ordering::Greater,
        }
    }

    /// Changes a finite number, and leaves an infinity as it is.
    #[must_use]
    pub fn map(&self, change: impl FnOnce(&Number) -> Number) -> Self {
        self.finite().map_or_else(|| self.clone(), |number| Self::Finite(change(number)))
    }
}

impl fmt::Display for Extended {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MinusInf => out.write_str("-inf"),
            Self::Finite(number) => number.fmt(out),
            Self::Inf => out.write_str("inf"),
        }
    }
}

impl Serialize for Extended {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Finite(number) => number.serialize(serializer),
            infinite => serializer.collect_str(infinite),
        }
    }
}

impl<'de> Deserialize<'de> for Extended {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match String::deserialize(deserializer)?.as_str() {
            "inf" => Ok(Self::Inf),
            "-inf" => Ok(Self::MinusInf),
            text => Number::deserialize(text.into_deserializer()).map(Self::Finite),
        }
    }
}
