//! Computing with formulas, and comparing them on a range.

use std::cmp::Ordering;
use std::ops::Neg;
use std::sync::Arc;

use num_bigint::BigInt;
use num_rational::BigRational;

use super::domain::Domain;
use super::function::Formula;
use super::parameter::Parameter;
use crate::kernel::error::{Error, Result, invalid, require};
use crate::kernel::game::exact;
use crate::kernel::limits::at_most;
use crate::kernel::number::Number;
use crate::kernel::parameter::{MAX_DEGREE, Quotient, allowing_formulas};

/// A power of a number or a formula, unless that is past the limits.
pub fn power(base: &Number, exponent: u128) -> Result<Number> {
    let degree = base.as_formula().map_or(0, Quotient::degree) as u128;
    at_most(degree.saturating_mul(exponent), MAX_DEGREE as u128, "powers of the parameter in a formula")?;
    (0..u128::BITS - exponent.leading_zeros()).rev().try_fold(Number::ONE, |power, bit| {
        let square = &power * &power;
        let power = if exponent >> bit & 1 == 1 { &square * base } else { square };
        power.check_size().map(|()| power)
    })
}

/// The parameter of a set of numbers, if any depends on one.
#[derive(Debug, Clone, Default)]
pub struct Letter(Option<Arc<str>>);

impl Letter {
    #[inline]
    pub fn is_none(&self) -> bool {
        self.0.is_none()
    }

    /// Takes in the parameter of more numbers, which must be the same.
    #[inline]
    pub fn join(&mut self, other: Self) -> Result<()> {
        let Some(other) = other.0 else { return Ok(()) };
        let own = self.0.get_or_insert_with(|| Arc::clone(&other));
        require!(*own == other, invalid!("formulas in {own} and in {other} do not mix: a game has one parameter"));
        Ok(())
    }

    /// Runs code whose messages may show a formula.
    #[inline]
    pub fn naming<T>(&self, code: impl FnOnce() -> T) -> T {
        match &self.0 {
            Some(name) => allowing_formulas(name, code),
            None => code(),
        }
    }

    /// Refuses numbers that depend on any parameter but the game's, which has this name.
    #[inline]
    pub fn fits(&self, name: Option<&str>) -> Result<()> {
        let Some(own) = self.0.as_deref().filter(|&own| Some(own) != name) else { return Ok(()) };
        Err(match name {
            Some(name) => invalid!("there is a formula in {own}, but the game's parameter is {name}"),
            None => invalid!("there is a formula in {own}, but the game is given no parameter"),
        })
    }
}

/// Each of these fails if the formulas are in two parameters, or the result is past the limits on a formula.
///
/// ```
/// let q = "q=0..1".parse::<equiproof::Parameter>()?.formula();
/// assert_eq!(q.pow(2)?.minus(1)?.over(q.plus(1)?)?, q.minus(1)?);
/// # Ok::<(), equiproof::Error>(())
/// ```
#[expect(clippy::missing_errors_doc, reason = "they are the same for all")]
impl Formula {
    /// The sum.
    pub fn plus(&self, other: impl Into<Self>) -> Result<Self> {
        self.with(other.into(), |a, b| Ok(a + b))
    }

    /// The difference.
    pub fn minus(&self, other: impl Into<Self>) -> Result<Self> {
        self.with(other.into(), |a, b| Ok(a - b))
    }

    /// The product.
    pub fn times(&self, other: impl Into<Self>) -> Result<Self> {
        self.with(other.into(), |a, b| Ok(a * b))
    }

    /// The quotient, in lowest terms. It also fails if the divisor is the number 0.
    pub fn over(&self, divisor: impl Into<Self>) -> Result<Self> {
        self.with(divisor.into(), |a, b| a.checked_div(b).ok_or_else(|| invalid!("division by zero")))
    }

    /// A whole power.
    pub fn pow(&self, exponent: i64) -> Result<Self> {
        let base = if exponent < 0 { Self::from(1).over(self)? } else { self.clone() };
        base.with(0.into(), |base, _| power(base, exponent.unsigned_abs().into()))
    }

    pub(crate) fn letter(&self) -> Letter {
        Letter(self.number.is_formula().then(|| Arc::clone(&self.name)))
    }

    fn with(&self, other: Self, operate: impl FnOnce(&Number, &Number) -> Result<Number>) -> Result<Self> {
        self.letter().join(other.letter())?;
        let name = if other.number.is_formula() || self.name.is_empty() { &other.name } else { &self.name };
        // Rules call this while they unfold, at a locus that must not matter.
        let number = allowing_formulas(name, || operate(&self.number, &other.number))?;
        number.check_size().map(|()| Self::new(name, number))
    }
}

impl Neg for &Formula {
    type Output = Formula;

    fn neg(self) -> Formula {
        Formula::new(&self.name, -&self.number)
    }
}

impl From<&Self> for Formula {
    fn from(formula: &Self) -> Self {
        formula.clone()
    }
}

macro_rules! constants {
    ($($source:ty),*) => {$(
        impl From<$source> for Formula {
            fn from(integer: $source) -> Self {
                Self::new(&"".into(), integer.into())
            }
        }
    )*};
}
constants!(i32, i64, u32, u64, usize, BigInt);

impl TryFrom<BigRational> for Formula {
    type Error = Error;

    fn try_from(number: BigRational) -> Result<Self> {
        Ok(Self::new(&"".into(), exact(number)?))
    }
}

impl Parameter {
    /// Whether the order of `left` and `right` passes a test, such as [`Ordering::is_le`], throughout the range or
    /// nowhere in it.
    ///
    /// # Errors
    /// If that changes within the range, a formula has a pole there, or it is in another parameter.
    pub fn decide(
        &self,
        left: impl Into<Formula>,
        test: impl Fn(Ordering) -> bool,
        right: impl Into<Formula>,
    ) -> Result<bool> {
        let sides = [left.into(), right.into()];
        sides.iter().try_for_each(|side| side.letter().fits(Some(self.name())))?;
        Domain::new(self).decide(|| test(sides[0].number.cmp(&sides[1].number)))
    }

    /// Whether each end of the range is left to a game that divides by this formula, even where that cancels.
    ///
    /// # Errors
    /// If it is zero inside the range, or is in another parameter.
    pub fn closed_after_dividing_by(&self, divisor: &Formula) -> Result<[bool; 2]> {
        divisor.letter().fits(Some(self.name()))?;
        let domain = Domain::new(self);
        allowing_formulas(self.name(), || domain.divide(&Number::ONE, &divisor.number))?;
        Ok(domain.range().closed)
    }
}
