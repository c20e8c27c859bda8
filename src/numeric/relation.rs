//! Integer relations among real numbers, by lattice reduction (Lenstra, Lenstra and Lovász 1982).
//!
//! The digits are fed in a few at a time (van Hoeij and Novocin 2010), so that each reduction can run in doubles.

use num_bigint::BigInt;
use num_traits::{FromPrimitive, ToPrimitive};

use super::float::dot;
use super::gauss::subtract_multiple;

const BITS_PER_ROUND: usize = 16;
/// The bits by which a relation must be shorter than one that random numbers would have.
const MARGIN_BITS: u64 = 40;
/// The last bits of each value, which may be wrong.
const NOISE: u64 = 10;
const LOVASZ: f64 = 0.9;

/// Integers, not all zero, whose products with the values sum to zero. The values count units of `2^-places`.
///
/// It is a guess that the digits support, and no proof. `None` if they support none.
pub fn integer_relation(values: &[BigInt], places: u64) -> Option<Vec<BigInt>> {
    let size = values.len();
    // Each row has its integers, and then the sum that they give.
    let start = |(index, value): (usize, &BigInt)| {
        (0..size).map(|column| BigInt::from(u8::from(column == index))).chain([value.clone()]).collect()
    };
    let mut basis: Vec<Vec<BigInt>> = values.iter().enumerate().map(start).collect();
    let height = |row: &Vec<BigInt>| row[..size].iter().map(BigInt::bits).max().unwrap_or(0);
    for hidden in (0..places).rev().step_by(BITS_PER_ROUND) {
        let dropped = basis.iter().map(height).max()?.saturating_sub(100);
        let rough = |row: &Vec<BigInt>| {
            let sum = shifted(&row[size], dropped + hidden);
            row[..size].iter().map(|entry| shifted(entry, dropped)).chain([sum]).collect()
        };
        let combine = |factors: Vec<f64>| {
            let mut sum = vec![BigInt::default(); size + 1];
            for (factor, row) in factors.into_iter().zip(&basis).filter(|(factor, _)| *factor != 0.0) {
                let factor = i64::from_f64(factor)?;
                sum.iter_mut().zip(row).for_each(|(total, entry)| *total += entry * factor);
            }
            Some(sum)
        };
        basis = reduce(basis.iter().map(rough).collect())?.into_iter().map(combine).collect::<Option<_>>()?;
        if let Some(row) = basis.iter().find(|row| row[size].bits() <= height(row) + NOISE) {
            return (height(row) > 0 && height(row) * size as u64 + MARGIN_BITS <= places)
                .then(|| row[..size].to_vec());
        }
    }
    None
}

/// `integer / 2^bits`.
fn shifted(integer: &BigInt, bits: u64) -> f64 {
    let dropped = integer.bits().saturating_sub(62);
    let leading = if dropped == 0 { integer.to_f64() } else { (integer >> dropped).to_f64() };
    leading.unwrap_or_default() * (dropped as f64 - bits as f64).exp2()
}

/// The integer combinations of the rows that make a reduced basis. `None` if doubles are too coarse to find them.
fn reduce(mut rows: Vec<Vec<f64>>) -> Option<Vec<Vec<f64>>> {
    let size = rows.len();
    let unit = |index| (0..size).map(|column| f64::from(column == index)).collect();
    let mut factors: Vec<Vec<f64>> = (0..size).map(unit).collect();
    let (mut orthogonal, mut norms, mut at) = (rows.clone(), vec![0.0; size], 0);
    for _ in 0..1_000 * size * size {
        if at == size {
            return factors.iter().flatten().all(|factor| factor.abs() < 1e15).then_some(factors);
        }
        let (mut along_last, (done, rest), (earlier, later)) = (0.0, rows.split_at_mut(at), factors.split_at_mut(at));
        for before in (0..at).rev() {
            let along = dot(&rest[0], &orthogonal[before]) / norms[before];
            if along.abs() > 0.51 {
                subtract_multiple(&mut rest[0], along.round(), &done[before]);
                subtract_multiple(&mut later[0], along.round(), &earlier[before]);
            }
        }
        let (others, own) = orthogonal.split_at_mut(at);
        own[0].copy_from_slice(&rows[at]);
        for (other, norm) in others.iter().zip(&norms) {
            along_last = dot(&own[0], other) / norm;
            subtract_multiple(&mut own[0], along_last, other);
        }
        norms[at] = dot(&own[0], &own[0]);
        if at > 0 && norms[at] < (LOVASZ - along_last * along_last) * norms[at - 1] {
            rows.swap(at, at - 1);
            factors.swap(at, at - 1);
            at -= 1;
        } else {
            at += 1;
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use num_traits::Signed;

    use super::*;

    /// The powers from 0 to `degree` of the `degree`-th root of `numer / denom`.
    fn powers_of_root(numer: u64, denom: u64, degree: u32, places: u32) -> Vec<BigInt> {
        let power = |exponent| {
            ((BigInt::from(numer).pow(exponent) << (places * degree)) / BigInt::from(denom).pow(exponent))
                .nth_root(degree)
        };
        (0..=degree).map(power).collect()
    }

    #[test]
    fn the_polynomial_of_a_root_is_found_where_the_digits_suffice() {
        let (numer, denom) = (123_456_789_012_345_677, 987_654_321_098_765_431);
        for degree in [1, 2, 5, 12] {
            let places = 64 * (degree + 2);
            let relation = integer_relation(&powers_of_root(numer, denom, degree, places), places.into()).unwrap();
            let mut expected = vec![BigInt::default(); degree as usize + 1];
            (expected[0], expected[degree as usize]) = (numer.into(), denom.into());
            assert_eq!(relation.iter().map(Signed::abs).collect::<Vec<_>>(), expected);
        }
        assert_eq!(integer_relation(&powers_of_root(numer, denom, 5, 300), 300), None);
        assert_eq!(integer_relation(&powers_of_root(2, 3, 5, 900)[..5], 900), None);
    }
}
