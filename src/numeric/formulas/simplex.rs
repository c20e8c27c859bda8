//! The simplex method with the least-index rule (Bland, 1977), for small programs in which zero is feasible.

use num_bigint::BigInt;
use num_traits::One;

use super::packed::{Packed, eliminated};
use crate::kernel::error::Result;
use crate::kernel::number::Number;
use crate::numeric::lp::{Optimum, no_optimum};
use crate::request::search::Watch;

/// The greatest `objective · x` over `x ≥ 0`, which must be bounded. Each row is its coefficients, and then a bound on
/// their sum that is not negative.
pub fn maximise(objective: &[Number], mut rows: Vec<Vec<Number>>, watch: &Watch) -> Result<Optimum> {
    let (width, height) = (objective.len(), rows.len());
    rows.push(objective.iter().map(|gain| -gain).chain([Number::ZERO]).collect());
    let mut packed = Packed::of(&rows)?;
    let (mut table, mut last) = (std::mem::take(&mut packed.rows), BigInt::one());
    // The variables are the columns, and then the slacks of the rows.
    let (mut outside, mut basic): (Vec<usize>, Vec<usize>) = ((0..width).collect(), (width..width + height).collect());
    let number = |minor: &BigInt| packed.number(minor);
    while let Some(column) =
        (0..width).filter(|&column| number(&table[height][column]).is_negative()).min_by_key(|&column| outside[column])
    {
        watch.unless_stopped()?;
        let limits = (0..height).map(|row| (row, number(&table[row][column]))).filter(|(_, rate)| rate.is_positive());
        let limits = limits.map(|(row, rate)| (row, rate, number(&table[row][width])));
        let tightest = limits.min_by(|a, b| (&a.2 * &b.1).cmp(&(&b.2 * &a.1)).then(basic[a.0].cmp(&basic[b.0])));
        let row = tightest.ok_or_else(no_optimum)?.0;
        let mut pivot = std::mem::take(&mut table[row]);
        for other in table.iter_mut().filter(|other| !other.is_empty()) {
            let factor = other[column].clone();
            for (entry, in_row) in other.iter_mut().zip(&pivot) {
                *entry = eliminated(entry, &pivot[column], [in_row, &factor], &last);
            }
            other[column] = -factor;
        }
        std::mem::swap(&mut pivot[column], &mut last);
        std::mem::swap(&mut outside[column], &mut basic[row]);
        table[row] = pivot;
    }

    let per_gain = packed.factors[height].reciprocal().unwrap_or_default();
    let (mut primal, mut dual) = (vec![Number::ZERO; width], vec![Number::ZERO; height]);
    for (row, &variable) in basic.iter().enumerate().filter(|&(_, &variable)| variable < width) {
        primal[variable] = packed.quotient(&table[row][width], &last);
    }
    for (column, row) in outside.iter().enumerate().filter_map(|(column, it)| Some((column, it.checked_sub(width)?))) {
        dual[row] = &(&packed.quotient(&table[height][column], &last) * &packed.factors[row]) * &per_gain;
    }
    Ok(Optimum { value: &packed.quotient(&table[height][width], &last) * &per_gain, primal, dual })
}
