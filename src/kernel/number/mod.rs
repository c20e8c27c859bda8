//! Exact rational numbers.

mod arithmetic;
mod gcd;
#[cfg(test)]
mod tests;
mod text;

use std::borrow::Cow;
use std::num::NonZeroI64;
use std::sync::Arc;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive, Zero};

pub use gcd::{gcd, gcd_words, leading_steps};

/// A fraction in lowest terms with a positive denominator.
///
/// It differs from `BigRational` in that small values need no allocation, clones are cheap, and
/// comparison does not recurse. Each value has one representation, so `Eq` and `Hash` are derived.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Number(Repr);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Repr {
    /// Used whenever both parts are at most `i64::MAX` in size.
    Small(i64, NonZeroI64),
    Big(Arc<(BigInt, BigInt)>),
}

const UNIT: NonZeroI64 = NonZeroI64::new(1).unwrap();

impl Number {
    pub const ZERO: Self = Self(Repr::Small(0, UNIT));
    pub const ONE: Self = Self(Repr::Small(1, UNIT));

    /// `numer / denom`, or `None` if `denom` is zero.
    pub fn fraction(numer: impl Into<BigInt>, denom: impl Into<BigInt>) -> Option<Self> {
        let (numer, denom) = (numer.into(), denom.into());
        if denom.is_zero() {
            return None;
        }
        let common = gcd(&numer, &denom) * denom.signum();
        Some(Self::from_lowest(numer / &common, denom / &common))
    }

    /// A numerator over a positive denominator.
    #[inline]
    pub(crate) fn from_words((numer, denom): (i64, i64)) -> Self {
        let common = gcd_words(numer.unsigned_abs(), denom.unsigned_abs()).cast_signed();
        Self::from_lowest_words((numer / common).into(), (denom / common).into())
    }

    /// Each of `numers` over `denom`, or `None` unless that is positive.
    ///
    /// A factor common to a numerator and `denom` divides the product of the numerators, so one long gcd is enough.
    pub fn fractions(numers: Vec<BigInt>, denom: &BigInt) -> Option<Vec<Self>> {
        if !denom.is_positive() {
            return None;
        }
        let product =
            numers.iter().filter(|numer| !numer.is_zero()).fold(BigInt::from(1), |all, numer| all * numer % denom);
        let shared = gcd(&product, denom);
        let reduce = |numer: BigInt| {
            if numer.is_zero() {
                return Self::ZERO;
            }
            match gcd(&numer, &shared) {
                common if common.is_one() => Self::from_lowest(numer, denom.clone()),
                common => Self::from_lowest(numer / &common, denom / &common),
            }
        };
        Some(numers.into_iter().map(reduce).collect())
    }

    fn from_lowest(numer: BigInt, denom: BigInt) -> Self {
        Self::small(numer.to_i64(), denom.to_i64()).unwrap_or_else(|| Self(Repr::Big(Arc::new((numer, denom)))))
    }

    #[inline]
    fn from_lowest_words(numer: i128, denom: i128) -> Self {
        Self::small(numer.try_into().ok(), denom.try_into().ok())
            .unwrap_or_else(|| Self::from_lowest(numer.into(), denom.into()))
    }

    #[inline]
    fn small(numer: Option<i64>, denom: Option<i64>) -> Option<Self> {
        Some(Self(Repr::Small(numer.filter(|&n| n != i64::MIN)?, NonZeroI64::new(denom?)?)))
    }

    /// Numerator and denominator, if both fit a machine word.
    #[inline]
    pub fn as_small(&self) -> Option<(i64, i64)> {
        match self.0 {
            Repr::Small(numer, denom) => Some((numer, denom.get())),
            Repr::Big(_) => None,
        }
    }

    /// The number, if it is an integer that fits two machine words.
    #[inline]
    pub fn as_integer(&self) -> Option<i128> {
        match &self.0 {
            Repr::Small(numer, denom) => (*denom == UNIT).then_some((*numer).into()),
            Repr::Big(parts) => parts.0.to_i128().filter(|_| parts.1.is_one()),
        }
    }

    /// Numerator and denominator.
    pub fn parts(&self) -> (Cow<'_, BigInt>, Cow<'_, BigInt>) {
        match &self.0 {
            Repr::Small(numer, denom) => (Cow::Owned((*numer).into()), Cow::Owned(denom.get().into())),
            Repr::Big(parts) => (Cow::Borrowed(&parts.0), Cow::Borrowed(&parts.1)),
        }
    }

    /// The 64-bit words in the longer of its two parts.
    #[inline]
    pub fn words(&self) -> u64 {
        match &self.0 {
            Repr::Small(..) => 1,
            Repr::Big(parts) => words(&parts.0).max(words(&parts.1)),
        }
    }

    #[inline]
    pub fn is_zero(&self) -> bool {
        matches!(self.0, Repr::Small(0, _))
    }

    #[inline]
    pub fn is_negative(&self) -> bool {
        match &self.0 {
            Repr::Small(numer, _) => numer.is_negative(),
            Repr::Big(parts) => parts.0.is_negative(),
        }
    }

    #[inline]
    pub fn is_positive(&self) -> bool {
        !self.is_zero() && !self.is_negative()
    }

    pub fn to_rational(&self) -> BigRational {
        let (numer, denom) = self.parts();
        BigRational::new_raw(numer.into_owned(), denom.into_owned())
    }

    /// `None` for the zero denominator that `BigRational::new_raw` allows.
    pub fn from_rational(value: BigRational) -> Option<Self> {
        let (numer, denom) = value.into_raw();
        Self::fraction(numer, denom)
    }
}

/// The 64-bit words in an integer, at least one.
pub fn words(integer: &BigInt) -> u64 {
    integer.bits().div_ceil(64).max(1)
}

impl From<BigInt> for Number {
    fn from(integer: BigInt) -> Self {
        Self::from_lowest(integer, 1.into())
    }
}

macro_rules! from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Number {
            #[inline]
            fn from(integer: $integer) -> Self {
                Self::from_lowest_words(integer as i128, 1)
            }
        }
    )*};
}
from_integers!(i32, i64, i128, u32, u64, usize);

impl Default for Number {
    fn default() -> Self {
        Self::ZERO
    }
}
