//! A rational function of the parameter, which a [`Number`] may be.

use std::cmp::Ordering;
use std::fmt;

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

use super::locus::{name, note_denominator, sign_here};
use super::univariate::Univariate;
use crate::kernel::error::{Result, invalid, quote};
use crate::kernel::limits::at_most;
use crate::kernel::number::Number;

/// The degree of a numerator or a denominator.
pub const MAX_DEGREE: usize = 1_000;
/// Its terms times the bits of its longest coefficient.
const MAX_PACKED_BITS: u64 = 1 << 21;

/// In lowest terms, and the denominator's last coefficient is positive.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Quotient {
    pub numer: Univariate,
    pub denom: Univariate,
}

impl Quotient {
    /// `denom` is not the zero polynomial.
    pub fn new(numer: &Univariate, denom: &Univariate) -> Self {
        let (_, numer, denom) = numer.gcd(denom);
        Self::from_lowest(numer, denom)
    }

    fn from_lowest(numer: Univariate, denom: Univariate) -> Self {
        if denom.leading().is_negative() { Self { numer: -&numer, denom: -&denom } } else { Self { numer, denom } }
    }

    pub fn degree(&self) -> usize {
        self.numer.degree().max(self.denom.degree())
    }

    pub fn words(&self) -> u64 {
        self.numer.words().max(self.denom.words())
    }

    pub fn check_size(&self) -> Result<()> {
        [&self.numer, &self.denom].into_iter().try_for_each(Univariate::check_size)
    }

    /// Only a factor that both denominators share can cancel from the sum.
    pub(in crate::kernel) fn add(&self, other: &Self) -> Self {
        if self.denom == other.denom {
            return Self::new(&(&self.numer + &other.numer), &self.denom);
        }
        let (shared, ours, theirs) = self.denom.gcd(&other.denom);
        let (_, numer, shared) = (&(&self.numer * &theirs) + &(&other.numer * &ours)).gcd(&shared);
        Self::from_lowest(numer, &(&ours * &theirs) * &shared)
    }

    /// Both are in lowest terms, so factors can only cancel crosswise.
    pub(in crate::kernel) fn mul(&self, other: &Self) -> Self {
        if self.denom.is_one() && other.denom.is_one() {
            return Self { numer: &self.numer * &other.numer, denom: self.denom.clone() };
        }
        let ((_, a, d), (_, c, b)) = (self.numer.gcd(&other.denom), other.numer.gcd(&self.denom));
        Self::from_lowest(&a * &c, &b * &d)
    }

    pub(in crate::kernel) fn negated(&self) -> Self {
        Self { numer: -&self.numer, denom: self.denom.clone() }
    }

    /// It is not zero.
    pub(in crate::kernel) fn reciprocal(&self) -> Self {
        Self::from_lowest(self.denom.clone(), self.numer.clone())
    }

    /// How it compares with zero at the present locus.
    pub(in crate::kernel) fn sign(&self) -> Ordering {
        oriented(sign_here(&self.numer), &self.denom)
    }

    /// How it compares with another at the present locus.
    pub(in crate::kernel) fn compare(&self, other: &Self) -> Ordering {
        if self == other {
            return Ordering::Equal;
        }
        if self.denom == other.denom {
            return oriented(sign_here(&(&self.numer + &-&other.numer)), &self.denom);
        }
        let lead = &(&self.numer * &other.denom) + &-&(&other.numer * &self.denom);
        oriented(oriented(sign_here(&lead), &self.denom), &other.denom)
    }

    /// A sum, a product or a comparison asks this first, since a pole could cancel from its result unseen.
    pub(in crate::kernel) fn met(&self) -> &Self {
        note_denominator(&self.denom);
        self
    }

    /// Reads `[1,0,-2]/[3,1]`, which is (1 − 2q²)/(3 + q). A denominator of 1 may be left out.
    pub(in crate::kernel) fn read(text: &str) -> Result<Self> {
        let (numer, denom) = text.split_once('/').unwrap_or((text, "[1]"));
        let (numer, denom) = (Univariate::read(numer)?, Univariate::read(denom)?);
        if denom.is_zero() {
            return Err(invalid!("{} has a zero denominator", quote(text)));
        }
        // A short text can hold polynomials whose common divisor takes seconds.
        super::locus::pay(|budget| {
            budget.allow_words(text.len() as u64 / 8);
            budget.spend_on_fraction(numer.words(), denom.words())
        })?;
        Ok(Self::new(&numer, &denom))
    }

    /// The text that [`Self::read`] takes.
    pub(in crate::kernel) fn stored(&self) -> String {
        if self.denom.is_one() { self.numer.stored() } else { self.numer.stored() + "/" + &self.denom.stored() }
    }

    /// In Python's syntax.
    pub fn python(&self, name: &str) -> String {
        let is_turned = self.denom.coefficients().iter().find(|it| !it.is_zero()).is_some_and(BigInt::is_negative);
        let [numer, denom] =
            [&self.numer, &self.denom].map(|it| if is_turned { (-it).python(name) } else { it.python(name) });
        let bracketed = |text: String, signs| if text.contains(signs) { format!("({text})") } else { text };
        if self.denom.is_one() { numer } else { bracketed(numer, &[' '][..]) + "/" + &bracketed(denom, &[' ', '*']) }
    }
}

fn oriented(sign: Ordering, denom: &Univariate) -> Ordering {
    if sign_here(denom).is_lt() { sign.reverse() } else { sign }
}

impl fmt::Display for Quotient {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.python(&name()))
    }
}

impl Univariate {
    pub fn check_size(&self) -> Result<()> {
        at_most(self.degree(), MAX_DEGREE, "powers of the parameter in a formula")?;
        at_most(self.coefficients().len() as u64 * self.bits(), MAX_PACKED_BITS, "bits in a formula")
    }

    pub(super) fn read(text: &str) -> Result<Self> {
        let malformed = || invalid!("{} is not a list of whole coefficients, such as [1,0,-2]", quote(text));
        let coefficient = |term: &str| {
            let is_whole = term.strip_prefix('-').unwrap_or(term).bytes().all(|byte| byte.is_ascii_digit());
            let number: Number = is_whole.then(|| term.parse()).ok_or_else(malformed)??;
            Ok(number.parts().0.into_owned())
        };
        let list = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).ok_or_else(malformed)?;
        let polynomial = Self::new(list.split(',').map(coefficient).collect::<Result<_>>()?);
        polynomial.check_size().map(|()| polynomial)
    }

    pub(super) fn stored(&self) -> String {
        format!("[{}]", self.coefficients().iter().map(BigInt::to_string).collect::<Vec<_>>().join(","))
    }

    fn python(&self, name: &str) -> String {
        let mut text = String::new();
        for (power, coefficient) in self.coefficients().iter().enumerate().filter(|(_, it)| !it.is_zero()) {
            text += ["", "-", " + ", " - "][usize::from(!text.is_empty()) * 2 + usize::from(coefficient.is_negative())];
            let size = coefficient.magnitude();
            let factor = if size.is_one() { String::new() } else { format!("{size}*") };
            text += &match power {
                0 => size.to_string(),
                1 => format!("{factor}{name}"),
                _ => format!("{factor}{name}**{power}"),
            };
        }
        if text.is_empty() { "0".into() } else { text }
    }
}
