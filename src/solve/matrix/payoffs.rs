//! The row player's payoffs, shifted and scaled so that the game's value is between 1 and 2.

use crate::kernel::game::table::Table;
use crate::kernel::number::Number;
use crate::solve::float::to_f64;

/// Doubles are cut off here, so that a few products of them do not overflow.
const LARGEST: f64 = 1e30;

pub enum Shape<'a> {
    /// Pure strategies are optimal: this row and this column.
    Saddle([usize; 2]),
    Mixed(Payoffs<'a>),
}

/// The payoff `a` stands as `1 + (a - floor) / gap`.
pub struct Payoffs<'a> {
    cells: &'a [Number],
    /// The numbers of rows and of columns.
    pub counts: [usize; 2],
    /// The most that a pure strategy guarantees.
    pub floor: Number,
    /// From there up to the least to which a pure strategy holds the row player. It is positive.
    pub gap: Number,
    /// `floor` and `1 / gap`, unless the subtraction would lose too much in doubles.
    rounded: Option<(f64, f64)>,
}

impl<'a> Payoffs<'a> {
    pub fn of(table: &'a Table) -> Shape<'a> {
        let (cells, counts) = (&table.payoffs[0][..], [table.shape[0], table.shape[1]]);
        let at = |row: usize, column: usize| &cells[row * counts[1] + column];
        let (row, floor) = safest(counts, at, |a, b| a > b);
        let (column, ceiling) = safest([counts[1], counts[0]], |column, row| at(row, column), |a, b| a < b);
        if floor == ceiling {
            return Shape::Saddle([row, column]);
        }
        let gap = ceiling - floor;
        let (rough_floor, rough_gap) = (to_f64(floor), to_f64(&gap));
        let fits = (1e-200..1e200).contains(&rough_gap) && rough_floor.abs() < 16.0 * rough_gap;
        let rounded = fits.then(|| (rough_floor, rough_gap.recip()));
        Shape::Mixed(Self { cells, counts, floor: floor.clone(), gap, rounded })
    }

    /// The payoff as the table has it.
    pub fn exact(&self, row: usize, column: usize) -> &Number {
        &self.cells[row * self.counts[1] + column]
    }

    #[inline]
    pub fn double(&self, row: usize, column: usize) -> f64 {
        let payoff = self.exact(row, column);
        let above_floor = match self.rounded {
            Some((floor, scale)) => (to_f64(payoff) - floor) * scale,
            None => (payoff - &self.floor).checked_div(&self.gap).map_or(0.0, |ratio| to_f64(&ratio)),
        };
        1.0 + above_floor.clamp(-LARGEST, LARGEST)
    }
}

/// The first strategy whose worst payoff is best, and that payoff.
fn safest<'a>(
    [own, others]: [usize; 2],
    payoff: impl Fn(usize, usize) -> &'a Number,
    better: impl Fn(&Number, &Number) -> bool,
) -> (usize, &'a Number) {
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
