//! The ways to write an answer.

use num_bigint::BigInt;

use crate::import::decode;
use crate::kernel::algebra::Modulus;
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::limits::{MAX_BITS, at_most};
use crate::kernel::number::Number;
use crate::report::decimal::{brief, round};

const MAX_PLACES: usize = 10_000;
/// Characters of a number in a message.
pub const LONGEST_NUMBER: usize = 44;
pub const DIGITS_PER_WORD: usize = 20;

/// How the numbers of an answer are written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// In lowest terms: `48/17`, `-3`.
    Fraction,
    /// Correctly rounded to this many places, half to even.
    Decimal(usize),
    /// `p/q` as `p·q⁻¹` modulo this number, from 0 up.
    Residue(u64),
}

impl Form {
    pub(super) fn validate(self) -> Result<()> {
        match self {
            Self::Decimal(places) => at_most(places, MAX_PLACES, "decimal places"),
            Self::Residue(modulus) => Modulus::new(modulus).map(drop),
            Self::Fraction => Ok(()),
        }
    }

    /// The number that an output is compared with, where the game's answer is `number`.
    pub(super) fn target(self, number: Number) -> Result<Number> {
        if let Self::Residue(modulus) = self { residue(&number, modulus) } else { Ok(number) }
    }

    /// [`target`](Self::target) for whole coins, which cannot fail.
    pub(super) fn whole_target(self, coins: u64) -> u64 {
        if let Self::Residue(modulus) = self { coins % modulus } else { coins }
    }

    pub(super) fn write(self, target: &Number) -> Result<String> {
        if let Self::Decimal(places) = self {
            return Ok(round(target, places));
        }
        let (numer, denom) = target.parts();
        // A longer fraction could not be read back.
        at_most(numer.bits().max(denom.bits()), MAX_BITS, "bits in the answer to write it as a fraction")?;
        Ok(target.to_string())
    }

    /// About how many digits it takes to write `target`.
    pub(super) fn digits(self, target: &Number) -> usize {
        2 * DIGITS_PER_WORD * target.words() as usize + if let Self::Decimal(places) = self { places } else { 0 }
    }
}

fn residue(number: &Number, modulus: u64) -> Result<Number> {
    Modulus::new(modulus)?.residue(number).map(Number::from).ok_or_else(|| {
        let answer = brief(number, LONGEST_NUMBER);
        let cause = format!("the answer {answer} has no residue modulo {modulus}: its denominator has no inverse");
        Error::Unsupported(cause.into())
    })
}

/// Whether each of the first words of a stored answer is a decimal, and so may have been rounded.
pub fn decimals_in(stored: &[u8], words: usize) -> Vec<bool> {
    let is_decimal = |word: &str| word.contains(['.', 'e', 'E']) && !word.contains('/');
    decode(stored, None).map(|text| text.split_whitespace().take(words).map(is_decimal).collect()).unwrap_or_default()
}

/// The most that rounding to so many places changes a number.
pub fn half_unit(places: usize) -> Number {
    Number::fraction(1, BigInt::from(10).pow(places as u32) * 2).unwrap_or(Number::ZERO)
}

/// Whether `token`, which spells `number`, is in lowest terms. It fails if it is not plain digits, or those over more.
pub fn in_lowest_terms(token: &str, number: &Number) -> Result<bool> {
    let is_plain = |digits: &str| digits.bytes().all(|it| it.is_ascii_digit()) && !digits.starts_with('0');
    let (numer, denom) = token.split_once('/').unwrap_or((token, "1"));
    require!(
        (numer == "0" || is_plain(numer.strip_prefix('-').unwrap_or(numer))) && is_plain(denom),
        invalid!("{} is not a whole number or a fraction such as -3/4", quote(token))
    );
    Ok(denom == number.parts().1.to_string())
}
