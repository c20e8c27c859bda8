//! Gaussian elimination with partial pivoting, for small dense systems of approximate numbers.

use num_traits::{Signed, Zero};

use super::Real;

/// The solution of a square system.
pub struct Solved<V> {
    /// For each unknown, its value under each right side.
    pub rows: Vec<Vec<V>>,
    pub determinant_is_negative: bool,
}

/// Each row has the coefficients of an equation, and then its right sides. `None` if a pivot is zero.
pub fn solve<R: Real>(real: &R, mut rows: Vec<Vec<R::Value>>) -> Option<Solved<R::Value>> {
    let (size, mut determinant_is_negative) = (rows.len(), false);
    for column in 0..size {
        let larger =
            |best: usize, row: usize| if rows[row][column].abs() > rows[best][column].abs() { row } else { best };
        let best = (column + 1..size).fold(column, larger);
        rows.swap(column, best);
        let (pivot, below) = rows[column..].split_first_mut()?;
        if pivot[column].is_zero() {
            return None;
        }
        determinant_is_negative ^= (best != column) != pivot[column].is_negative();
        let inverse = real.invert(&pivot[column]);
        pivot[column + 1..].iter_mut().for_each(|entry| *entry = real.multiply(entry, &inverse));
        below.iter_mut().for_each(|row| subtract(real, row, pivot, column, column + 1));
    }
    for column in (0..size).rev() {
        let (pivot, above) = rows[..=column].split_last_mut()?;
        above.iter_mut().for_each(|row| subtract(real, row, pivot, column, size));
    }
    Some(Solved { rows: rows.into_iter().map(|mut row| row.split_off(size)).collect(), determinant_is_negative })
}

/// The inverse of a square matrix.
pub fn invert<R: Real>(real: &R, mut rows: Vec<Vec<R::Value>>) -> Option<Vec<Vec<R::Value>>> {
    let size = rows.len();
    for (index, row) in rows.iter_mut().enumerate() {
        row.resize(2 * size, Zero::zero());
        row[size + index] = real.one();
    }
    solve(real, rows).map(|solved| solved.rows)
}

/// Takes `row[column]` times the pivot row from the entries of `row` from `first` on.
fn subtract<R: Real>(real: &R, row: &mut [R::Value], pivot: &[R::Value], column: usize, first: usize) {
    let (head, tail) = row.split_at_mut(first);
    if !head[column].is_zero() {
        tail.iter_mut().zip(&pivot[first..]).for_each(|(entry, by)| real.subtract_product(entry, &head[column], by));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numeric::Doubles;

    #[test]
    fn the_solution_comes_with_the_sign_of_the_determinant() {
        let solved = solve(&Doubles, vec![vec![1.0, 2.0, 5.0], vec![4.0, 4.0, 12.0]]).unwrap();
        assert_eq!((solved.rows, solved.determinant_is_negative), (vec![vec![1.0], vec![2.0]], true));
        assert!(solve(&Doubles, vec![vec![1.0, 2.0, 5.0], vec![2.0, 4.0, 1.0]]).is_none());
    }
}
