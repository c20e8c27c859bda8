//! From exact numbers to doubles, and sums of those.

use num_traits::ToPrimitive;

use crate::kernel::game::table::Table;
use crate::kernel::number::Number;

/// A double within about one unit in the last place; zero or infinite outside the range of doubles.
#[inline]
pub fn to_f64(number: &Number) -> f64 {
    match number.as_small() {
        Some((numer, 1)) => numer as f64,
        Some((numer, denom)) => numer as f64 / denom as f64,
        None => number.to_rational().to_f64().unwrap_or(f64::NAN),
    }
}

/// A dot product: many sums at once, in the same order on any processor.
#[inline(always)]
pub fn dot(first: &[f64], second: &[f64]) -> f64 {
    const LANES: usize = 16;
    let ((first, first_rest), (second, second_rest)) = (first.as_chunks::<LANES>(), second.as_chunks::<LANES>());
    let mut sums = [0.0; LANES];
    for (a, b) in first.iter().zip(second) {
        for lane in 0..LANES {
            sums[lane] += a[lane] * b[lane];
        }
    }
    sums.iter().sum::<f64>() + first_rest.iter().zip(second_rest).map(|(a, b)| a * b).sum::<f64>()
}

/// Whether the sums of two players' payoffs differ only as rounding to six digits would make them.
pub fn nearly_constant_sum(table: &Table) -> bool {
    let [mut sums, mut firsts] = [(f64::MAX, f64::MIN); 2];
    let widened = |(low, high): (f64, f64), value: f64| (low.min(value), high.max(value));
    for cell in 0..table.shape[0] * table.shape[1] {
        let [first, second] = [0, 1].map(|player| to_f64(&table.payoff(player, cell)));
        (sums, firsts) = (widened(sums, first + second), widened(firsts, first));
    }
    let is_whole = || table.payoffs.iter().flatten().all(|payoff| matches!(payoff.as_small(), Some((_, 1))));
    let spread = firsts.1 - firsts.0;
    spread.is_normal() && sums.1 - sums.0 <= 3e-6 * spread && !is_whole()
}
