//! What happens at one step of play, apart from where play goes next.

use std::collections::HashSet;

use num_bigint::BigInt;
use num_rational::BigRational;

use super::value::Value;
use crate::kernel::error::{Result, invalid, quote, require};
use crate::kernel::game::exact;
use crate::kernel::number::Number;

/// An exact number, made from an integer or a `BigRational`.
#[derive(Debug, Clone)]
pub struct Amount(pub(super) Result<Number>);

/// A number for each player, made from an array or a vector of them.
///
/// One number alone serves for one player, and for two means that the second loses what the first gains.
#[derive(Debug, Clone)]
pub struct Payoffs(pub(super) Result<Earned>);

macro_rules! amounts {
    ($($source:ty),* => $number:expr) => {$(
        impl From<$source> for Amount {
            fn from(source: $source) -> Self {
                Self($number(source))
            }
        }

        impl From<$source> for Payoffs {
            fn from(source: $source) -> Self {
                Self($number(source).map(Earned::First))
            }
        }
    )*};
}
amounts!(i32, i64, u32, u64, usize, BigInt => |integer| Result::<Number>::Ok(Number::from(integer)));
amounts!(BigRational => exact);

impl Amount {
    /// `numer / denom`, which is quicker to make than a `BigRational`. A zero `denom` is a misuse.
    pub fn ratio(numer: i64, denom: i64) -> Self {
        Self(Number::from(numer).checked_div(&denom.into()).ok_or_else(|| invalid!("a number has a zero denominator")))
    }
}

impl From<Amount> for Payoffs {
    fn from(amount: Amount) -> Self {
        Self(amount.0.map(Earned::First))
    }
}

impl<T: Into<Amount>> From<Vec<T>> for Payoffs {
    fn from(list: Vec<T>) -> Self {
        Self(list.into_iter().map(|amount| amount.into().0).collect::<Result<_>>().map(Earned::Each))
    }
}

impl<T: Into<Amount>, const PLAYERS: usize> From<[T; PLAYERS]> for Payoffs {
    fn from(list: [T; PLAYERS]) -> Self {
        Vec::from(list).into()
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) enum Earned {
    First(Number),
    Each(Vec<Number>),
}

impl Earned {
    pub fn of_each(&self, players: usize) -> Vec<Number> {
        match self {
            Self::First(gain) => [gain.clone(), -gain].into_iter().take(players).collect(),
            Self::Each(payoffs) => payoffs.clone(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) enum Shape {
    End(Earned),
    Pay(Earned),
    /// Positive weights.
    Chance(Vec<Number>),
    Choose {
        player: usize,
        labels: Vec<Value>,
        knows: Option<Value>,
    },
    Together {
        rows: Vec<Value>,
        columns: Vec<Value>,
    },
}

impl Shape {
    /// Refuses a step that makes no sense with so many players.
    #[inline]
    pub fn fits(&self, players: usize) -> Result<()> {
        let players_are = || if players == 1 { "is 1 player".into() } else { format!("are {players} players") };
        match self {
            Self::End(Earned::First(_)) | Self::Pay(Earned::First(_)) => {
                require!(players <= 2, invalid!("there {}, so the payoffs are a list of {players}", players_are()));
            }
            Self::End(Earned::Each(payoffs)) | Self::Pay(Earned::Each(payoffs)) => {
                let count = payoffs.len();
                require!(count == players, invalid!("the list of payoffs has {count}, but there {}", players_are()));
            }
            Self::Choose { player, .. } => require!(
                *player < players,
                invalid!("there is no player {player}: there {}, counted from 0", players_are())
            ),
            Self::Together { .. } => require!(players >= 2, invalid!("`together` needs two players")),
            Self::Chance(_) => {}
        }
        Ok(())
    }
}

pub(super) fn sum(numbers: &[Number]) -> Number {
    numbers.iter().fold(Number::ZERO, |sum, number| &sum + number)
}

pub(super) fn probabilities(weights: &[Number]) -> Vec<Number> {
    let total = sum(weights);
    weights.iter().filter_map(|weight| weight.checked_div(&total)).collect()
}

/// The labels as an answer prints them, where they must differ.
pub(super) fn spell(labels: &[Value]) -> Result<Vec<String>> {
    let texts: Vec<String> = labels.iter().map(Value::plain).collect();
    let mut seen = HashSet::new();
    match texts.iter().find(|&text| !seen.insert(text)) {
        Some(twice) => Err(invalid!("two moves have the label {}", quote(twice))),
        None => Ok(texts),
    }
}
