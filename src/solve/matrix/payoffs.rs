//! The row player's payoffs, normalised so that the game's value is between 1 and 2.

use num_bigint::BigInt;
use rayon::prelude::*;

use super::guess::Supports;
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;
use crate::numeric::float::to_f64;
use crate::numeric::{Fixed, Real};

/// Doubles are clamped to this, so that a few products of them do not overflow.
const LARGEST: f64 = 1e30;
/// Exact subtractions, below which threads cost more than they save.
const CELLS_PER_THREAD: usize = 2_000;

/// The row player's payoffs, row by row.
#[derive(Clone, Copy)]
pub struct Cells<'a> {
    pub cells: &'a [Number],
    /// The numbers of rows and of columns.
    pub counts: [usize; 2],
}

/// For each player, the first pure strategy with the best worst case, and the row player's payoff in that case.
pub type Safest<'a> = [(usize, &'a Number); 2];

impl<'a> Cells<'a> {
    pub fn of(table: &'a Table) -> Self {
        Self { cells: &table.payoffs[0], counts: [table.shape[0], table.shape[1]] }
    }

    #[inline]
    pub fn at(self, row: usize, column: usize) -> &'a Number {
        &self.cells[row * self.counts[1] + column]
    }

    pub fn safest(self) -> Safest<'a> {
        safest(self.counts[1], self.cells)
    }

    /// The mean, over these rows, of the length of their longest payoff in these columns.
    pub fn typical_bits(self, [rows, columns]: &Supports) -> u64 {
        let longest = |&row: &usize| columns.iter().map(|&column| self.at(row, column).words()).max();
        64 * rows.iter().filter_map(longest).sum::<u64>() / rows.len() as u64
    }
}

/// The payoff `a` stands as `1 + (a - floor) / gap`.
pub struct Payoffs<'a> {
    pub game: Cells<'a>,
    /// A row that guarantees `floor`, and a column that concedes at most `floor + gap`.
    pub safest: [usize; 2],
    floor: &'a Number,
    gap: Number,
    scaling: Scaling,
}

/// How `(a - floor) / gap` is found in doubles.
enum Scaling {
    Rounded {
        floor: f64,
        scale: f64,
    },
    /// Where subtracting doubles would lose too much, each cell is worked out once, exactly.
    Stored(Vec<f64>),
}

impl<'a> Payoffs<'a> {
    /// `None` if the safest strategies are optimal.
    pub fn new(game: Cells<'a>, [(row, floor), (column, ceiling)]: Safest<'a>) -> Option<Self> {
        let gap = Some(ceiling - floor).filter(Number::is_positive)?;
        Some(Self { game, safest: [row, column], floor, scaling: Scaling::of(game.cells, floor, &gap), gap })
    }

    pub fn in_fixed_point(&self, fixed: Fixed) -> impl Fn(usize, usize) -> BigInt + Sync {
        // The payoff `a` is scaled to `(a * factor + offset) / divisor`.
        let shift = &self.gap - self.floor;
        let ((gap, gap_denom), (shift, shift_denom)) = (self.gap.parts(), shift.parts());
        let (factor, offset, divisor) = (&*shift_denom * &*gap_denom, &*shift * &*gap_denom, &*shift_denom * &*gap);
        move |row, column| {
            let (numer, denom) = self.game.at(row, column).parts();
            fixed.divide(&(&*numer * &factor + &*denom * &offset), &(&*denom * &divisor))
        }
    }

    #[inline(always)]
    pub fn double(&self, row: usize, column: usize) -> f64 {
        let above_floor = match &self.scaling {
            Scaling::Rounded { floor, scale } => (to_f64(self.game.at(row, column)) - floor) * scale,
            Scaling::Stored(cells) => cells[row * self.game.counts[1] + column],
        };
        1.0 + above_floor.clamp(-LARGEST, LARGEST)
    }
}

impl Scaling {
    fn of(cells: &[Number], floor: &Number, gap: &Number) -> Self {
        let (rough_floor, rough_gap) = (to_f64(floor), to_f64(gap));
        let in_range = (1e-200..1e200).contains(&rough_gap);
        // Looking long numbers up is quicker than rounding them again and again.
        let long = cells.iter().step_by(cells.len().isqrt() + 1).any(|cell| cell.as_small().is_none());
        let near = in_range && rough_floor.abs() < 16.0 * rough_gap;
        if near && !long {
            return Self::Rounded { floor: rough_floor, scale: rough_gap.recip() };
        }
        let above_floor = |cell: &Number| match (near, in_range) {
            (true, _) => (to_f64(cell) - rough_floor) / rough_gap,
            (false, true) => to_f64(&(cell - floor)) / rough_gap,
            (false, false) => (cell - floor).checked_div(gap).map_or(0.0, |ratio| to_f64(&ratio)),
        };
        Self::Stored(cells.par_iter().with_min_len(CELLS_PER_THREAD).map(above_floor).collect())
    }
}

/// The first row whose least cell is greatest, and the first column whose greatest is least, each with that cell.
#[inline]
pub fn safest<T: PartialOrd>(width: usize, cells: &[T]) -> [(usize, &T); 2] {
    let (height, at) = (cells.len() / width, |row: usize, column: usize| &cells[row * width + column]);
    [
        safest_of([height, width], at, |a, b| a > b),
        safest_of([width, height], |column, row| at(row, column), |a, b| a < b),
    ]
}

#[inline]
fn safest_of<'a, T>(
    [own, others]: [usize; 2],
    payoff: impl Fn(usize, usize) -> &'a T,
    better: impl Fn(&T, &T) -> bool,
) -> (usize, &'a T) {
    let worst_of = |strategy| {
        let payoffs = (0..others).map(|other| payoff(strategy, other));
        payoffs.fold(payoff(strategy, 0), |worst, next| if better(worst, next) { next } else { worst })
    };
    let mut best = (0, worst_of(0));
    for strategy in 1..own {
        if (0..others).all(|other| better(payoff(strategy, other), best.1)) {
            best = (strategy, worst_of(strategy));
        }
    }
    best
}
