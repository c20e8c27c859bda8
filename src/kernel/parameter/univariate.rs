//! Polynomials in one unknown, with whole coefficients.

use std::cmp::Ordering;
use std::ops::{Add, Mul, Neg};

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

use super::kronecker::{pack, unpack};
use crate::kernel::number::{Number, gcd};

/// With fewer terms than this on either side, long multiplication is quicker than packing.
const FEW_TERMS: usize = 5;

/// The constant term comes first, and the last coefficient is not zero.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Univariate(Vec<BigInt>);

impl Univariate {
    pub fn new(mut coefficients: Vec<BigInt>) -> Self {
        while coefficients.last().is_some_and(BigInt::is_zero) {
            coefficients.pop();
        }
        Self(coefficients)
    }

    pub fn constant(integer: impl Into<BigInt>) -> Self {
        Self::new(vec![integer.into()])
    }

    pub fn coefficients(&self) -> &[BigInt] {
        &self.0
    }

    /// That of zero is 0.
    pub fn degree(&self) -> usize {
        self.0.len().saturating_sub(1)
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_one(&self) -> bool {
        matches!(&self.0[..], [only] if only.is_one())
    }

    pub fn leading(&self) -> &BigInt {
        self.0.last().unwrap_or(&BigInt::ZERO)
    }

    /// Bits in its longest coefficient.
    pub fn bits(&self) -> u64 {
        self.0.iter().map(BigInt::bits).max().unwrap_or(0)
    }

    /// Its size once packed, and something for each term: what a budget charges for.
    pub fn words(&self) -> u64 {
        self.0.len() as u64 * (self.bits() / 64 + 2)
    }

    #[must_use]
    pub fn times(&self, factor: &BigInt) -> Self {
        Self::new(self.0.iter().map(|it| it * factor).collect())
    }

    #[must_use]
    pub fn derivative(&self) -> Self {
        Self(self.0.iter().enumerate().skip(1).map(|(power, it)| it * power).collect())
    }

    /// The value at `numer / denom`, times `denom` to the degree. That is positive.
    pub fn cleared_at(&self, numer: &BigInt, denom: &BigInt) -> BigInt {
        let (mut value, mut power) = (self.leading().clone(), BigInt::one());
        // Bisection gives powers of two, for which shifts are quicker.
        let places = denom.trailing_zeros().filter(|zeros| zeros + 1 == denom.bits());
        for (depth, coefficient) in (0..).zip(self.0.iter().rev()).skip(1) {
            value *= numer;
            value += match places {
                Some(places) => coefficient << (depth * places),
                None => {
                    power *= denom;
                    coefficient * &power
                }
            };
        }
        value
    }

    pub fn sign_at(&self, rational: &Number) -> Ordering {
        let (numer, denom) = rational.parts();
        self.cleared_at(&numer, &denom).cmp(&BigInt::ZERO)
    }

    /// The greatest divisor of `start` and all coefficients.
    fn content(&self, start: BigInt) -> BigInt {
        self.0.iter().fold(start, |shared, it| if shared.is_one() { shared } else { gcd(&shared, it) })
    }

    fn over(&self, divisor: &BigInt) -> Self {
        if divisor.is_one() { self.clone() } else { Self(self.0.iter().map(|it| it / divisor).collect()) }
    }

    /// With the same roots, no common factor in its coefficients, and a positive last one.
    #[must_use]
    pub fn primitive(&self) -> Self {
        if self.is_zero() { self.clone() } else { self.over(&(self.content(BigInt::ZERO) * self.leading().signum())) }
    }

    /// With the same roots, each of them simple.
    #[must_use]
    pub fn square_free(&self) -> Self {
        self.gcd(&self.derivative()).1.primitive()
    }

    /// The greatest common divisor, whose last coefficient is positive, and what is left of each. One is not zero.
    ///
    /// Both are packed into integers, whose divisor is unpacked (Char, Geddes and Gonnet, "GCDHEU", 1989). It counts
    /// only once the products confirm it. A stray factor in the integers is bounded, so wider slots outgrow it.
    pub fn gcd(&self, other: &Self) -> (Self, Self, Self) {
        let (short, long) = if self.0.len() <= other.0.len() { (self, other) } else { (other, self) };
        let content = long.content(short.content(BigInt::ZERO)).max(BigInt::one());
        let mut slot = (self.bits().max(other.bits()) + 24).div_ceil(32) as usize;
        while short.0.len() != 1 && long.0.len() > 1 {
            let packed = [self, other].map(|it| pack(&it.0, slot));
            let shared = Self::new(unpack(&gcd(&packed[0], &packed[1]), slot)).primitive();
            if shared.degree() == 0 {
                break;
            }
            let shared = shared.times(&content);
            let divisor = pack(&shared.0, slot);
            let [left, right] = packed.map(|it| Self::new(unpack(&(it / &divisor), slot)));
            if &left * &shared == *self && &right * &shared == *other {
                return (shared, left, right);
            }
            slot *= 2;
        }
        (Self::constant(content.clone()), self.over(&content), other.over(&content))
    }
}

/// Lower degrees come first.
impl Ord for Univariate {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.len().cmp(&other.0.len()).then_with(|| self.0.cmp(&other.0))
    }
}

impl PartialOrd for Univariate {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Add for &Univariate {
    type Output = Univariate;

    fn add(self, other: Self) -> Univariate {
        let term = |power| self.0.get(power).unwrap_or(&BigInt::ZERO) + other.0.get(power).unwrap_or(&BigInt::ZERO);
        Univariate::new((0..self.0.len().max(other.0.len())).map(term).collect())
    }
}

impl Neg for &Univariate {
    type Output = Univariate;

    fn neg(self) -> Univariate {
        Univariate(self.0.iter().map(|it| -it).collect())
    }
}

impl Mul for &Univariate {
    type Output = Univariate;

    fn mul(self, other: Self) -> Univariate {
        let terms = self.0.len().min(other.0.len());
        if terms >= FEW_TERMS {
            let slot = (self.bits() + other.bits() + u64::from(terms.ilog2()) + 2).div_ceil(32) as usize;
            return Univariate::new(unpack(&(pack(&self.0, slot) * pack(&other.0, slot)), slot));
        }
        let mut product = vec![BigInt::ZERO; self.degree() + other.degree() + 1];
        for (i, a) in self.0.iter().enumerate() {
            for (j, b) in other.0.iter().enumerate() {
                product[i + j] += a * b;
            }
        }
        Univariate::new(product)
    }
}
