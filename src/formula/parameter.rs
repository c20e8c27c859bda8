//! A parameter: its name and its range.

use std::fmt;
use std::str::FromStr;

use num_rational::BigRational;

use super::function::Formula;
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::game::exact;
use crate::kernel::game::parametric::validate_name;
use crate::kernel::number::Number;
use crate::kernel::parameter::{Point, Span};

/// A letter that a game's numbers may depend on, and the real values that it takes.
///
/// ```
/// use equiproof::{Parameter, ReadOptions, answer::Pieces, read_game, solve};
///
/// let q: Parameter = "q=0..1".parse()?;
/// let game = read_game("q, 0\n0, 1-q", &ReadOptions::default().parameter(q))?;
/// let answer: Pieces = solve(game)?.result().unwrap();
/// assert_eq!(answer.pieces[0].answer.value.as_ref().unwrap().to_string(), "q − q²");
/// # Ok::<(), equiproof::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Parameter {
    pub(crate) name: String,
    pub(crate) range: Span,
}

impl Parameter {
    /// It takes every value from `low` to `high`, both included. `None` is no bound.
    ///
    /// # Errors
    /// If the name is not a short word, or `low` is above `high`.
    pub fn new(name: &str, low: Option<BigRational>, high: Option<BigRational>) -> Result<Self> {
        let [low, high] = [low, high].map(|end| end.map(exact).transpose());
        Self::between(name, low?.map_or(Point::MinusInf, Point::Rational), high?.map_or(Point::Inf, Point::Rational))
    }

    fn between(name: &str, from: Point, to: Point) -> Result<Self> {
        validate_name(name)?;
        let is_rising = match (&from, &to) {
            (Point::Rational(low), Point::Rational(high)) => low <= high,
            ends => !matches!(ends, (Point::Inf, _) | (_, Point::MinusInf)),
        };
        require!(is_rising, invalid!("the range of {name} is empty, since it goes from {from} to {to}"));
        Ok(Self { name: name.into(), range: Span { closed: [from.is_finite(), to.is_finite()], from, to } })
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether its lower end and its upper end belong to its range.
    pub fn closed(&self) -> [bool; 2] {
        self.range.closed
    }

    /// The same without each end for which `keeps` is false. A range that is one point stays as it is.
    #[must_use]
    pub fn keeping_ends(mut self, keeps: [bool; 2]) -> Self {
        if !self.is_point() {
            self.range.closed = [0, 1].map(|end| self.range.closed[end] && keeps[end]);
        }
        self
    }

    pub(super) fn is_point(&self) -> bool {
        matches!((&self.range.from, &self.range.to), (Point::Rational(low), Point::Rational(high)) if low == high)
    }

    /// The formula that is just this parameter.
    pub fn formula(&self) -> Formula {
        Formula::new(&self.name.as_str().into(), Number::parameter())
    }
}

/// Reads `NAME=LOW..HIGH`. An end is a number, `-inf` or `inf`.
impl FromStr for Parameter {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let parts = text.split_once('=').and_then(|(name, range)| Some((name, range.split_once("..")?)));
        let (name, (low, high)) = parts.filter(|_| !text.contains("...")).ok_or_else(|| {
            invalid!("{} is no parameter with a range: write NAME=LOW..HIGH, such as q=0..1 or c=0..inf", quote(text))
        })?;
        let end = |text: &str| match text.trim().to_lowercase().replace('−', "-").replace("infinity", "inf").as_str()
        {
            "inf" | "+inf" | "∞" | "+∞" => Ok(Point::Inf),
            "-inf" | "-∞" => Ok(Point::MinusInf),
            "" => Err(invalid!("an end of the range is missing: write inf or -inf for no bound")),
            _ => text.trim().parse().map(Point::Rational),
        };
        Self::between(name.trim(), end(low)?, end(high)?)
    }
}

/// As it is read.
impl fmt::Display for Parameter {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}={}..{}", self.name, self.range.from, self.range.to)
    }
}
