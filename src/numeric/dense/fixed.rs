//! A tableau in fixed point. Each row is one block of memory, which a pivot updates without allocating.

use num_bigint::BigInt;
use num_traits::Signed;
use rayon::prelude::*;

use super::{Dense, Tableau};
use crate::numeric::Fixed;

/// Guard bits above any product, so that the sum of all updates to an entry cannot overflow.
const HEADROOM: u64 = 40;

impl Dense for Fixed {
    type Tableau = Vec<FixedLine>;

    const PRODUCTS_PER_THREAD: usize = 2_000;

    /// The places must be a whole number of words.
    fn tableau(&self, [height, width]: [usize; 2], entry: impl Fn(usize, usize) -> BigInt + Sync) -> Self::Tableau {
        let line = |row| {
            let entries: Vec<Factor> = (0..width).map(|column| Factor::from(&entry(row, column))).collect();
            FixedLine::new(&entries, self.places as usize / 64)
        };
        (0..height).into_par_iter().with_min_len(Self::PRODUCTS_PER_THREAD.div_ceil(width)).map(line).collect()
    }
}

impl Tableau<BigInt> for Vec<FixedLine> {
    fn row(&self, row: usize) -> Vec<BigInt> {
        self[row].entries()
    }

    fn column(&self, column: usize) -> Vec<BigInt> {
        self.iter().map(|line| line.entry(column)).collect()
    }

    fn update(&mut self, at: [usize; 2], column: Vec<BigInt>, row: &[BigInt]) {
        self[at[0]].words.fill(0);
        let row: Vec<Factor> = row.iter().map(Factor::from).collect();
        let lines = self.par_iter_mut().zip(column).with_min_len(Fixed::PRODUCTS_PER_THREAD.div_ceil(row.len()));
        lines.for_each(|(line, factor)| {
            line.words[at[1] * line.length..][..line.length].fill(0);
            line.subtract(&Factor::from(&factor), &row);
        });
    }
}

/// A number that many entries are multiplied by.
struct Factor {
    negative: bool,
    bits: u64,
    /// Its magnitude, lowest word first.
    words: Vec<u64>,
}

impl From<&BigInt> for Factor {
    fn from(number: &BigInt) -> Self {
        Self { negative: number.is_negative(), bits: number.bits(), words: number.magnitude().to_u64_digits() }
    }
}

pub struct FixedLine {
    /// Words after the point, and words in all, in each entry.
    point: usize,
    length: usize,
    /// The entries in two's complement, lowest word first.
    words: Vec<u64>,
}

impl FixedLine {
    fn new(entries: &[Factor], point: usize) -> Self {
        let mut line = Self { point, length: 1, words: vec![0; entries.len()] };
        line.subtract(&Factor::from(&(BigInt::from(-1) << (64 * point))), entries);
        line
    }

    fn entries(&self) -> Vec<BigInt> {
        (0..self.words.len() / self.length).map(|place| self.entry(place)).collect()
    }

    fn entry(&self, place: usize) -> BigInt {
        let words = &self.words[place * self.length..][..self.length];
        BigInt::from_signed_bytes_le(words.iter().map(|word| word.to_le_bytes()).collect::<Vec<_>>().as_flattened())
    }

    /// Subtracts `factor` times each of `others` from its entry.
    fn subtract(&mut self, factor: &Factor, others: &[Factor]) {
        let longest = others.iter().map(|other| other.bits).max().unwrap_or(0);
        self.lengthen(((factor.bits + longest + HEADROOM).div_ceil(64) as usize).saturating_sub(self.point));
        for (entry, other) in self.words.chunks_exact_mut(self.length).zip(others) {
            subtract_product(entry, factor, other, self.point);
        }
    }

    fn lengthen(&mut self, length: usize) {
        if length > self.length {
            let mut words = Vec::with_capacity(self.words.len() / self.length * length);
            for entry in self.words.chunks_exact(self.length) {
                let sign = (entry[self.length - 1].cast_signed() >> 63).cast_unsigned();
                words.extend(entry.iter().copied().chain(std::iter::repeat(sign)).take(length));
            }
            (self.words, self.length) = (words, length);
        }
    }
}

/// Truncated schoolbook multiplication: it skips the lowest words, at the cost of a few units in the last place.
#[inline]
fn subtract_product(entry: &mut [u64], left: &Factor, right: &Factor, point: usize) {
    let add_place = |below: u128, place: usize| {
        let first = (place + 1).saturating_sub(right.words.len()).min(left.words.len());
        let rights = &right.words[..right.words.len().min(place + 1)];
        let (mut sum, mut overflows) = (below, 0_u64);
        for (&left, &right) in left.words[first..].iter().zip(rights.iter().rev()) {
            let (next, overflowed) = sum.overflowing_add(u128::from(left) * u128::from(right));
            (sum, overflows) = (next, overflows.wrapping_add(overflowed.into()));
        }
        (sum as u64, sum >> 64 | u128::from(overflows) << 64)
    };
    // To subtract is to add the complement, and 1.
    let subtracts = left.negative == right.negative;
    let (complement, mut carry) = (if subtracts { u64::MAX } else { 0 }, u128::from(subtracts));
    let mut below = add_place(0, point - 1).1;
    for (place, word) in (point..).zip(entry) {
        let product;
        (product, below) = add_place(below, place);
        carry += u128::from(*word) + u128::from(product ^ complement);
        (*word, carry) = (carry as u64, carry >> 64);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_big_integers() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut number = || {
            let bytes: Vec<u8> = (0..random.usize(0..70)).map(|_| [0, 255, random.u8(..)][random.usize(..3)]).collect();
            BigInt::from_signed_bytes_le(&bytes)
        };
        let factors = |numbers: &[BigInt]| numbers.iter().map(Factor::from).collect::<Vec<_>>();
        for _ in 0..500 {
            let mut expected = [(); 3].map(|()| number());
            let mut line = FixedLine::new(&factors(&expected), 4);
            assert_eq!(line.entries(), expected);
            for _ in 0..4 {
                let (factor, others) = (number(), [(); 3].map(|()| number()));
                line.subtract(&Factor::from(&factor), &factors(&others));
                for (place, expected) in expected.iter_mut().enumerate() {
                    *expected -= (&factor * &others[place]) >> 256;
                    assert!((line.entry(place) - &*expected).abs() < 32.into());
                }
            }
        }
    }
}
