//! What happens at one step of play, apart from where play goes next.

use std::collections::HashSet;

use num_bigint::BigInt;
use num_rational::BigRational;

use super::value::Value;
use crate::formula::{Formula, Letter};
use crate::kernel::error::{Result, invalid, quote, require};
use crate::kernel::game::exact;
use crate::kernel::number::Number;

/// An exact number, made from an integer or a `BigRational`; or a [`Formula`] in the
/// [unfolding's parameter](super::Unfolding::parameter).
#[derive(Debug, Clone)]
pub struct Amount(pub(super) Result<Number>, pub(super) Letter);

/// A number for each player, made from an array or a vector of them.
///
/// One number alone serves for one player, and for two means that the second loses what the first gains.
#[derive(Debug, Clone)]
pub struct Payoffs(pub(super) Result<Earned>, pub(super) Letter);

macro_rules! amounts {
    ($($source:ty),* => $number:expr) => {$(
        impl From<$source> for Amount {
            fn from(source: $source) -> Self {
                Self($number(source), Letter::default())
            }
        }

        impl From<$source> for Payoffs {
            fn from(source: $source) -> Self {
                Amount::from(source).into()
            }
        }
    )*};
}
amounts!(i32, i64, u32, u64, usize, BigInt => |integer| Result::<Number>::Ok(Number::from(integer)));
amounts!(BigRational => exact);

impl Amount {
    /// A formula here is in the parameter of a rules file, which has no other.
    pub(super) fn of(number: Number) -> Self {
        Self(Ok(number), Letter::default())
    }

    /// `numer / denom`, which is quicker to make than a `BigRational`. A zero `denom` is a misuse.
    pub fn ratio(numer: i64, denom: i64) -> Self {
        let ratio = Number::from(numer).checked_div(&denom.into());
        Self(ratio.ok_or_else(|| invalid!("a number has a zero denominator")), Letter::default())
    }

    /// The number, whose parameter is added to `letter`.
    #[inline]
    pub(super) fn among(self, letter: &mut Letter) -> Result<Number> {
        letter.join(self.1).and(self.0)
    }
}

impl From<Formula> for Amount {
    fn from(formula: Formula) -> Self {
        let letter = formula.letter();
        Self(Ok(formula.number), letter)
    }
}

impl From<Formula> for Payoffs {
    fn from(formula: Formula) -> Self {
        Amount::from(formula).into()
    }
}

impl From<Amount> for Payoffs {
    fn from(amount: Amount) -> Self {
        Self(amount.0.map(Earned::First), amount.1)
    }
}

impl<T: Into<Amount>> From<Vec<T>> for Payoffs {
    fn from(list: Vec<T>) -> Self {
        let mut letter = Letter::default();
        let each = list.into_iter().map(|amount| amount.into().among(&mut letter)).collect::<Result<_>>();
        Self(each.map(Earned::Each), letter)
    }
}

impl<T: Into<Amount>, const PLAYERS: usize> From<[T; PLAYERS]> for Payoffs {
    fn from(list: [T; PLAYERS]) -> Self {
        Vec::from(list).into()
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Earned {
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
pub enum Shape {
    End(Earned),
    Pay(Earned),
    /// Positive weights, with a label for each or for none.
    Chance {
        weights: Vec<Number>,
        labels: Vec<Value>,
    },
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

/// As much of a step as depends on the number of players.
#[derive(Clone, Copy)]
pub enum Outline {
    /// One number, or a list of so many.
    Earns(Option<usize>),
    Moves(usize),
    Together,
    Chance,
}

pub(super) const NO_MOVE: &str = "there is no move to choose: where play stops, use `end`";
pub(super) const KNOWS_NONE: &str = "`knows = None` could mean two things: write `knows = ()` for a mover who has seen \
    nothing, and leave `knows` out for one who sees all";

impl Shape {
    pub fn outline(&self) -> Outline {
        match self {
            Self::End(Earned::First(_)) | Self::Pay(Earned::First(_)) => Outline::Earns(None),
            Self::End(Earned::Each(payoffs)) | Self::Pay(Earned::Each(payoffs)) => Outline::Earns(Some(payoffs.len())),
            Self::Choose { player, .. } => Outline::Moves(*player),
            Self::Together { .. } => Outline::Together,
            Self::Chance { .. } => Outline::Chance,
        }
    }
}

impl Outline {
    /// Refuses a step that makes no sense with so many players.
    #[inline]
    pub fn fits(self, players: usize) -> Result<()> {
        let players_are = || if players == 1 { "is 1 player".into() } else { format!("are {players} players") };
        match self {
            Self::Earns(None) => {
                require!(players <= 2, invalid!("there {}, so the payoffs are a list of {players}", players_are()));
            }
            Self::Earns(Some(count)) => {
                require!(count == players, invalid!("the list of payoffs has {count}, but there {}", players_are()));
            }
            Self::Moves(player) => require!(
                player < players,
                invalid!("there is no player {player}: there {}, counted from 0", players_are())
            ),
            Self::Together => require!(players >= 2, invalid!("`together` needs two players")),
            Self::Chance => {}
        }
        Ok(())
    }
}

/// Refuses weights that are no lottery. The sign of a formula is left to whoever knows its range.
pub(super) fn check_weights(weights: &[Number]) -> Result<()> {
    if let Some(weight) = weights.iter().find(|weight| !weight.is_formula() && weight.is_negative()) {
        return Err(invalid!("the weight {weight} is negative"));
    }
    if !weights.iter().all(Number::is_whole) {
        let total = sum(weights);
        let unfit = || match weights.iter().any(Number::is_formula) {
            true => invalid!("weights with a formula must sum to 1, but these sum to {total}: divide each by that"),
            false => invalid!("weights with a fraction must sum to 1, but these sum to {total}"),
        };
        require!(total == Number::ONE, unfit());
    }
    require!(!weights.iter().all(Number::is_zero), invalid!("`chance` needs a case with a positive weight"));
    Ok(())
}

/// The number of columns of a `together` with rows of these lengths.
pub(super) fn width(mut lengths: impl Iterator<Item = usize>) -> Result<usize> {
    let width = lengths.next().unwrap_or(0);
    require!(width > 0, invalid!("`together` needs a row and a column at least"));
    match (2..).zip(lengths).find(|&(_, length)| length != width) {
        Some((row, length)) => {
            Err(invalid!("the rows differ in length: row 1 has {width}, and row {row} has {length}"))
        }
        None => Ok(width),
    }
}

/// Refuses labels that are not as many as the rows and the columns.
pub(super) fn check_label_counts(sizes: [usize; 2], counts: [usize; 2]) -> Result<()> {
    for ((needed, count), lines) in sizes.into_iter().zip(counts).zip(["rows", "columns"]) {
        require!(count == needed, invalid!("the {lines} number {needed}, but their labels {count}"));
    }
    Ok(())
}

fn sum(numbers: &[Number]) -> Number {
    let whole =
        |number: &Number| number.as_small().filter(|(_, denom)| *denom == 1).map(|(numer, _)| i128::from(numer));
    let of_words = numbers.iter().map(whole).sum::<Option<i128>>();
    of_words.map_or_else(|| numbers.iter().fold(Number::ZERO, |sum, number| &sum + number), Number::from)
}

/// Positive weights, each over their sum.
pub(super) fn probabilities(mut weights: Vec<Number>) -> Vec<Number> {
    let total = sum(&weights);
    for weight in weights.iter_mut().filter(|_| total != Number::ONE) {
        *weight = match (weight.as_small(), total.as_small()) {
            (Some((weight, 1)), Some((total, 1))) => Number::from_words((weight, total)),
            _ => weight.checked_div(&total).unwrap_or_default(),
        };
    }
    weights
}

/// The labels as an answer prints them, where they must differ.
pub(super) fn spell(labels: &[Value], of: &str) -> Result<Vec<String>> {
    let texts: Vec<String> = labels.iter().map(Value::plain).collect();
    let mut seen = HashSet::new();
    match texts.iter().find(|&text| !seen.insert(text)) {
        Some(twice) => Err(invalid!("two {of} have the label {}", quote(twice))),
        None => Ok(texts),
    }
}
