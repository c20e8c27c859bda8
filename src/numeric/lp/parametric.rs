//! The parametric self-dual simplex method (Dantzig, "Linear Programming and Extensions", 1963) on a dense tableau,
//! for the program: maximise the sum of `y ≥ 0`, with `A y ≤ 1`.
//!
//! Any basis is optimal for some other right side and costs. The method moves those in a straight line to the true
//! ones, and pivots whenever a value is about to turn negative. They are chosen at random near a guess, so the way is
//! short, and meets no ties even in a degenerate program.

use num_traits::{Signed, Zero};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::kernel::error::Result;
use crate::numeric::dense::{Dense, Tableau};
use crate::request::search::Watch;

const ROWS: usize = 0;
const COLUMNS: usize = 1;
/// How far the start is moved from the guess at random, as a share of a typical value.
const NOISE: f64 = 0.001;

/// The variables of the tableau's rows (the primal ones), or of its columns (the dual ones).
struct Side<R> {
    /// Whether each belongs to a row or a column of `A`, and to which. It is a slack on its own side, else a weight.
    labels: Vec<(usize, usize)>,
    values: Vec<R>,
    /// At a distance `d` from the true program, a variable is `value + d * drift`.
    drifts: Vec<R>,
}

pub struct Simplex<'a, A: Dense> {
    real: &'a A,
    tableau: A::Tableau,
    sides: [Side<A::Value>; 2],
    tolerance: A::Value,
}

impl<'a, A: Dense> Simplex<'a, A> {
    /// The program on these rows and columns of `A`, each in ascending order, at the basis of all slacks.
    pub fn new(
        real: &'a A,
        lines: &[Vec<usize>; 2],
        entry: impl Fn(usize, usize) -> A::Value + Sync,
        tolerance: A::Value,
    ) -> Self {
        let side = |side: usize, value: f64| Side {
            labels: lines[side].iter().map(|&line| (side, line)).collect(),
            values: vec![real.of_f64(value); lines[side].len()],
            drifts: Vec::new(),
        };
        let entry = |row: usize, column: usize| entry(lines[ROWS][row], lines[COLUMNS][column]);
        let tableau = real.tableau(lines.each_ref().map(Vec::len), entry);
        Self { real, tableau, sides: [side(ROWS, 1.0), side(COLUMNS, -1.0)], tolerance }
    }

    /// Brings the weights of these rows and columns into the first basis, as far as they are independent.
    pub fn enter(&mut self, supports: [&[usize]; 2], watch: &Watch) -> Result<()> {
        let [mut rows, columns] = [ROWS, COLUMNS].map(|side| {
            let place = |&line: &usize| self.sides[side].labels.binary_search(&(side, line)).ok();
            supports[side].iter().filter_map(place).collect::<Vec<_>>()
        });
        let smallest = self.real.multiply(&self.tolerance, &self.real.of_f64(64.0));
        for (done, &column) in (0..).zip(&columns) {
            watch.go_on(A::STAGE, done, None)?;
            let entries = self.tableau.column(column);
            let sizes = rows.iter().map(|&row| entries[row].abs()).enumerate().filter(|(_, size)| *size > smallest);
            if let Some((position, _)) = sizes.reduce(|best, next| if next.1 > best.1 { next } else { best }) {
                let row = rows.remove(position);
                self.pivot([row, column], [entries, self.line(COLUMNS, row)]);
            }
        }
        Ok(())
    }

    /// Makes the basis optimal at distance 1, with values near these, which are by row and by column.
    pub fn aim(&mut self, weights: [&[f64]; 2], slacks: [&[f64]; 2], seed: u64) {
        let mut random = SplitMix64::seed_from_u64(seed);
        for (own, side) in self.sides.iter_mut().enumerate() {
            let guessed = |&(of, line): &(usize, usize)| {
                if of == own { slacks[of][line].abs() } else { weights[of][line] }.min(1e30)
            };
            let units = [ROWS, COLUMNS]
                .map(|of| typical(side.labels.iter().filter(|label| label.0 == of).map(guessed)).clamp(1e-6, 1.0));
            let drift = |(label, value): (&(usize, usize), &A::Value)| {
                let jitter = 1.0 + random.next_u64() as f64 / u64::MAX as f64;
                self.real.of_f64(guessed(label) + NOISE * units[label.0] * jitter) - value.clone()
            };
            side.drifts = side.labels.iter().zip(&side.values).map(drift).collect();
        }
    }

    /// Pivots until the basis is optimal, and says whether it is: rounding may block the way.
    /// `fuel` is the most pivots for each row and column.
    pub fn run(&mut self, fuel: u64, watch: &Watch) -> Result<bool> {
        let variables: usize = self.sides.iter().map(|side| side.labels.len()).sum();
        let mut distance = self.real.of_f64(1.0);
        let mut last_advance = 0;
        for done in 0..fuel as usize * variables {
            watch.go_on(A::STAGE, done as u64, None)?;
            let Some((side, place, reached)) = self.first_to_turn_negative(&distance) else { return Ok(true) };
            if reached < distance {
                (distance, last_advance) = (reached, done);
            } else if done > last_advance + variables {
                // Without rounding, each pivot would reduce the distance, so this is cycling.
                break;
            }
            let line = self.line(1 - side, place);
            let Some(partner) = self.ratio_test(1 - side, &line, &distance) else { break };
            let crossing = self.line(side, partner);
            if side == ROWS {
                self.pivot([place, partner], [crossing, line]);
            } else {
                self.pivot([partner, place], [line, crossing]);
            }
        }
        Ok(false)
    }

    /// The rows, or the columns, whose weights are basic, with those weights.
    pub fn weights(&self, side: usize) -> Vec<(usize, A::Value)> {
        let Side { labels, values, .. } = &self.sides[1 - side];
        let own = labels.iter().zip(values).filter(|(label, _)| label.0 == side);
        own.map(|(label, value)| (label.1, value.clone())).collect()
    }

    /// How fast the variables of `side` fall as the one at `place` on the other side is exchanged.
    fn line(&self, side: usize, place: usize) -> Vec<A::Value> {
        match side {
            ROWS => self.tableau.column(place),
            _ => self.tableau.row(place).into_iter().map(|entry| -entry).collect(),
        }
    }

    /// Its side, its place, and the distance at which it is zero, which is at most `distance`.
    fn first_to_turn_negative(&self, distance: &A::Value) -> Option<(usize, usize, A::Value)> {
        let below = -self.tolerance.clone();
        let mut first: Option<(usize, usize, A::Value)> = None;
        for (side, Side { values, drifts, .. }) in self.sides.iter().enumerate() {
            for (place, (value, drift)) in values.iter().zip(drifts).enumerate().filter(|(_, pair)| *pair.0 < below) {
                let zero_at = drift.is_positive().then(|| self.real.divide(&value.abs(), drift));
                let zero_at = zero_at.filter(|zero_at| zero_at < distance).unwrap_or_else(|| distance.clone());
                if first.as_ref().is_none_or(|first| zero_at > first.2) {
                    first = Some((side, place, zero_at));
                }
            }
        }
        first
    }

    /// The variable of `side` that falls to zero first. Of those that nearly do, the fastest is the safest pivot.
    fn ratio_test(&self, side: usize, line: &[A::Value], distance: &A::Value) -> Option<usize> {
        let Side { values, drifts, .. } = &self.sides[side];
        let now = |place: usize| values[place].clone() + self.real.multiply(distance, &drifts[place]);
        let leeway = self.real.multiply(&self.tolerance, &self.real.of_f64(1.0 / 16.0));
        let ratio = |place: usize| {
            let now = Some(now(place)).filter(Signed::is_positive).unwrap_or_else(Zero::zero);
            (place, self.real.divide(&(now + leeway.clone()), &line[place]))
        };
        let falling = (0..line.len()).filter(|&place| line[place] > self.tolerance);
        falling.map(ratio).reduce(|best, next| if next.1 < best.1 { next } else { best }).map(|(place, _)| place)
    }

    /// Exchanges the variables of a row and a column. `lines` has each side's [`Self::line`].
    fn pivot(&mut self, at: [usize; 2], lines: [Vec<A::Value>; 2]) {
        let real = self.real;
        for ((side, line), place) in self.sides.iter_mut().zip(&lines).zip(at) {
            for numbers in [&mut side.values, &mut side.drifts].into_iter().filter(|numbers| !numbers.is_empty()) {
                let step = real.divide(&numbers[place], &line[place]);
                for (number, rate) in numbers.iter_mut().zip(line) {
                    real.subtract_product(number, rate, &step);
                }
                numbers[place] = step;
            }
        }
        let [rows, columns] = &mut self.sides;
        std::mem::swap(&mut rows.labels[at[ROWS]], &mut columns.labels[at[COLUMNS]]);

        let [mut column, mut row] = lines;
        let divisor = -std::mem::replace(&mut column[at[ROWS]], real.of_f64(-1.0));
        row[at[COLUMNS]] = real.of_f64(-1.0);
        row.iter_mut().for_each(|entry| *entry = real.divide(entry, &divisor));
        self.tableau.update(at, column, &row);
    }
}

/// The mean of the positive numbers, or 1 if there are none.
pub fn typical(numbers: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) =
        numbers.filter(|&number| number > 0.0).fold((0.0, 0.0), |(sum, count), n| (sum + n, count + 1.0));
    if count > 0.0 { sum / count } else { 1.0 }
}
