//! Exact rational numbers, and formulas in a parameter that stand for them.

mod arithmetic;
mod gcd;
#[cfg(test)]
mod tests;
mod text;

use std::borrow::Cow;
use std::cell::Cell;
use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::num::NonZeroI64;
use std::sync::Arc;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive, Zero};

pub use gcd::{gcd, gcd_words, leading_steps};

use super::parameter::{Quotient, Univariate, note_hash, note_misuse};

/// A fraction in lowest terms with a positive denominator.
///
/// It differs from `BigRational` in that small values need no allocation, clones are cheap, and
/// comparison does not recurse. Each value has one representation.
///
/// In a game with a [parameter](super::parameter), it may be a formula. Arithmetic and comparisons take one as they
/// take a fraction. Whatever needs its digits spoils the run that it is part of.
#[derive(Clone)]
pub struct Number(Repr);

#[derive(Clone)]
enum Repr {
    /// Used whenever both parts are at most `i64::MAX` in size.
    Small(i64, NonZeroI64),
    Big(Arc<Long>),
}

#[derive(PartialEq, Eq, Hash)]
enum Long {
    Fraction(BigInt, BigInt),
    /// Never a constant.
    Formula(Quotient),
}

thread_local! {
    static HELD: Cell<i64> = const { Cell::new(0) };
}

/// The words of the long numbers that this thread has made, less those that it has dropped.
pub fn words_held() -> i64 {
    HELD.get()
}

impl Drop for Long {
    fn drop(&mut self) {
        HELD.set(HELD.get().wrapping_sub(self.size()));
    }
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
        Self::small(numer.to_i64(), denom.to_i64()).unwrap_or_else(|| Self::long(Long::Fraction(numer, denom)))
    }

    fn long(long: Long) -> Self {
        HELD.set(HELD.get().wrapping_add(long.size()));
        Self(Repr::Big(Arc::new(long)))
    }

    /// The parameter itself.
    pub fn parameter() -> Self {
        Univariate::new(vec![0.into(), 1.into()]).into()
    }

    #[inline]
    fn as_long(&self) -> Option<&Long> {
        if let Repr::Big(long) = &self.0 { Some(long) } else { None }
    }

    #[inline]
    pub fn as_formula(&self) -> Option<&Quotient> {
        if let Some(Long::Formula(formula)) = self.as_long() { Some(formula) } else { None }
    }

    #[inline]
    pub fn is_formula(&self) -> bool {
        self.as_formula().is_some()
    }

    /// Any number as a quotient of polynomials, which must have no pole at the present locus.
    pub fn quotient(&self) -> Cow<'_, Quotient> {
        self.as_formula().map(|formula| Cow::Borrowed(formula.met())).unwrap_or_else(|| {
            let (numer, denom) = self.parts();
            let [numer, denom] = [numer, denom].map(|part| Univariate::constant(part.into_owned()));
            Cow::Owned(Quotient { numer, denom })
        })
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
        match self.0 {
            Repr::Small(numer, denom) => (denom == UNIT).then_some(numer.into()),
            Repr::Big(_) => self.as_long_integer()?.to_i128(),
        }
    }

    /// The number, if it is an integer that does not fit a machine word.
    #[inline]
    pub fn as_long_integer(&self) -> Option<&BigInt> {
        if let Long::Fraction(numer, denom) = self.as_long()? { denom.is_one().then_some(numer) } else { None }
    }

    /// Whether it is an integer, as no formula is.
    #[inline]
    pub fn is_whole(&self) -> bool {
        match &self.0 {
            Repr::Small(_, denom) => *denom == UNIT,
            Repr::Big(long) => matches!(&**long, Long::Fraction(_, denom) if denom.is_one()),
        }
    }

    /// Numerator and denominator.
    pub fn parts(&self) -> (Cow<'_, BigInt>, Cow<'_, BigInt>) {
        match &self.0 {
            Repr::Small(numer, denom) => (Cow::Owned((*numer).into()), Cow::Owned(denom.get().into())),
            Repr::Big(long) => match &**long {
                Long::Fraction(numer, denom) => (Cow::Borrowed(numer), Cow::Borrowed(denom)),
                Long::Formula(_) => {
                    note_misuse();
                    (Cow::Owned(1.into()), Cow::Owned(1.into()))
                }
            },
        }
    }

    /// The 64-bit words in the longer of its two parts.
    #[inline]
    pub fn words(&self) -> u64 {
        match self.as_long() {
            None => 1,
            Some(Long::Fraction(numer, denom)) => words(numer).max(words(denom)),
            Some(Long::Formula(formula)) => formula.words(),
        }
    }

    /// How it compares with zero.
    #[inline]
    pub fn sign(&self) -> Ordering {
        match &self.0 {
            Repr::Small(numer, _) => numer.cmp(&0),
            Repr::Big(long) => long.sign(),
        }
    }

    #[inline]
    pub fn is_zero(&self) -> bool {
        self.sign().is_eq()
    }

    #[inline]
    pub fn is_negative(&self) -> bool {
        self.sign().is_lt()
    }

    #[inline]
    pub fn is_positive(&self) -> bool {
        self.sign().is_gt()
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

impl Long {
    /// The words that it takes in memory. Each integer has four beside its digits, and so has the whole.
    fn size(&self) -> i64 {
        let of_one = |integer: &BigInt| 4 + words(integer);
        let of_all = |polynomial: &Univariate| polynomial.coefficients().iter().map(of_one).sum::<u64>();
        let parts = match self {
            Self::Fraction(numer, denom) => of_one(numer) + of_one(denom),
            Self::Formula(formula) => of_all(&formula.numer) + of_all(&formula.denom),
        };
        (4 + parts).cast_signed()
    }

    fn sign(&self) -> Ordering {
        match self {
            Self::Fraction(numer, _) if numer.is_negative() => Ordering::Less,
            Self::Fraction(..) => Ordering::Greater,
            Self::Formula(formula) => formula.met().sign(),
        }
    }
}

impl Hash for Number {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        if self.is_formula() {
            note_hash();
        }
        match &self.0 {
            Repr::Small(numer, denom) => (numer, denom).hash(state),
            Repr::Big(long) => long.hash(state),
        }
    }
}

impl From<Quotient> for Number {
    fn from(quotient: Quotient) -> Self {
        match quotient.degree() {
            _ if quotient.numer.is_zero() => Self::ZERO,
            0 => Self::from_lowest(quotient.numer.leading().clone(), quotient.denom.leading().clone()),
            _ => Self::long(Long::Formula(quotient)),
        }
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
