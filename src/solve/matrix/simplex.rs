//! The parametric self-dual simplex method, on a part of the table.
//!
//! The program is: maximise the sum of `y >= 0`, with `A y <= 1`. Its dual gives the row player's
//! weights. Any basis is optimal for some other right side and costs. The method moves those in a
//! straight line to the true ones, and pivots whenever a value is about to turn negative. They are
//! chosen at random near the guess, so the way is short, and meets no ties even in a degenerate game.

use num_traits::{Signed, Zero};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::arithmetic::Arithmetic;
use super::guess::{Guess, Mixture, typical};
use crate::kernel::error::Result;
use crate::search::Watch;

const ROWS: usize = 0;
const COLUMNS: usize = 1;
/// How far the start is moved from the guess at random, as a share of a typical value.
const NOISE: f64 = 0.001;

/// The variables of the tableau's rows (the primal ones), or of its columns (the dual ones).
struct Side<R> {
    /// The player and the strategy of each. On the player's own side it is a slack, on the other a weight.
    labels: Vec<(usize, usize)>,
    values: Vec<R>,
    /// At a distance `d` from the true program, a variable is `value + d * drift`.
    drifts: Vec<R>,
}

pub struct Simplex<'a, A: Arithmetic> {
    arithmetic: &'a A,
    tableau: A::Tableau,
    sides: [Side<A::Real>; 2],
    tolerance: A::Real,
}

impl<'a, A: Arithmetic> Simplex<'a, A> {
    /// The basis in which none of these rows and columns is played.
    pub fn new(arithmetic: &'a A, pools: &[Vec<usize>; 2]) -> Self {
        let side = |player: usize, value: f64| Side {
            labels: pools[player].iter().map(|&strategy| (player, strategy)).collect(),
            values: vec![arithmetic.real(value); pools[player].len()],
            drifts: Vec::new(),
        };
        let tableau = arithmetic.tableau(&pools[ROWS], &pools[COLUMNS]);
        Self { arithmetic, tableau, sides: [side(ROWS, 1.0), side(COLUMNS, -1.0)], tolerance: arithmetic.tolerance() }
    }

    /// Brings the supports of the guess into the basis, as far as they are independent.
    pub fn enter(&mut self, guess: &Guess, watch: &Watch) -> Result<()> {
        let [mut rows, columns] = [ROWS, COLUMNS].map(|player| {
            let place = |&strategy: &usize| self.sides[player].labels.binary_search(&(player, strategy)).ok();
            guess.players[player].support.iter().filter_map(place).collect::<Vec<_>>()
        });
        let smallest = self.arithmetic.mul(&self.tolerance, &self.arithmetic.real(64.0));
        for (done, &column) in (0..).zip(&columns) {
            watch.go_on(A::STAGE, done, None)?;
            let entries = A::column(&self.tableau, column);
            let sizes = rows.iter().map(|&row| entries[row].abs()).enumerate().filter(|(_, size)| *size > smallest);
            if let Some((position, _)) = sizes.reduce(|best, next| if next.1 > best.1 { next } else { best }) {
                let row = rows.remove(position);
                self.pivot([row, column], [entries, self.line(COLUMNS, row)]);
            }
        }
        Ok(())
    }

    /// Makes the basis optimal at distance 1, with values near those of the guess.
    pub fn aim(&mut self, guess: &Guess, seed: u64) {
        let mut random = SplitMix64::seed_from_u64(seed);
        for (own, side) in self.sides.iter_mut().enumerate() {
            let guessed = |&(player, strategy): &(usize, usize)| {
                let Mixture { chances, slacks, .. } = &guess.players[player];
                if player == own { slacks[strategy].abs() } else { chances[strategy] }.min(1e30)
            };
            let units = [ROWS, COLUMNS].map(|player| {
                typical(side.labels.iter().filter(|label| label.0 == player).map(guessed)).clamp(1e-6, 1.0)
            });
            let drift = |(label, value): (&(usize, usize), &A::Real)| {
                let jitter = 1.0 + random.next_u64() as f64 / u64::MAX as f64;
                self.arithmetic.real(guessed(label) + NOISE * units[label.0] * jitter) - value.clone()
            };
            side.drifts = side.labels.iter().zip(&side.values).map(drift).collect();
        }
    }

    /// Pivots until the basis is optimal, and says whether it is: rounding may block the way.
    pub fn run(&mut self, watch: &Watch) -> Result<bool> {
        let variables: usize = self.sides.iter().map(|side| side.labels.len()).sum();
        let mut distance = self.arithmetic.real(1.0);
        let mut last_advance = 0;
        for done in 0..self.arithmetic.patience() * variables {
            watch.go_on(A::STAGE, done as u64, None)?;
            let Some((side, place, reached)) = self.first_to_turn_negative(&distance) else { return Ok(true) };
            if reached < distance {
                (distance, last_advance) = (reached, done);
            } else if done > last_advance + variables {
                // Without rounding, each pivot would come closer. These are going round in a circle.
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

    /// The strategies of a player that are in the basis, with their weights.
    pub fn weights(&self, player: usize) -> Vec<(usize, A::Real)> {
        let Side { labels, values, .. } = &self.sides[1 - player];
        let own = labels.iter().zip(values).filter(|(label, _)| label.0 == player);
        own.map(|(label, value)| (label.1, value.clone())).collect()
    }

    /// How fast the variables of `side` fall as the one at `place` on the other side is exchanged.
    fn line(&self, side: usize, place: usize) -> Vec<A::Real> {
        match side {
            ROWS => A::column(&self.tableau, place),
            _ => A::row(&self.tableau, place).into_iter().map(|entry| -entry).collect(),
        }
    }

    /// Its side, its place, and the distance at which it is zero, which is at most `distance`.
    fn first_to_turn_negative(&self, distance: &A::Real) -> Option<(usize, usize, A::Real)> {
        let below = -self.tolerance.clone();
        let mut first: Option<(usize, usize, A::Real)> = None;
        for (side, Side { values, drifts, .. }) in self.sides.iter().enumerate() {
            for (place, (value, drift)) in values.iter().zip(drifts).enumerate().filter(|(_, pair)| *pair.0 < below) {
                let zero_at = drift.is_positive().then(|| self.arithmetic.div(&value.abs(), drift));
                let zero_at = zero_at.filter(|zero_at| zero_at < distance).unwrap_or_else(|| distance.clone());
                if first.as_ref().is_none_or(|first| zero_at > first.2) {
                    first = Some((side, place, zero_at));
                }
            }
        }
        first
    }

    /// The variable of `side` that falls to zero first. Of those that nearly do, the fastest is the safest pivot.
    fn ratio_test(&self, side: usize, line: &[A::Real], distance: &A::Real) -> Option<usize> {
        let Side { values, drifts, .. } = &self.sides[side];
        let now = |place: usize| values[place].clone() + self.arithmetic.mul(distance, &drifts[place]);
        let leeway = self.arithmetic.mul(&self.tolerance, &self.arithmetic.real(1.0 / 16.0));
        let ratio = |place: usize| {
            let now = Some(now(place)).filter(Signed::is_positive).unwrap_or_else(Zero::zero);
            (place, self.arithmetic.div(&(now + leeway.clone()), &line[place]))
        };
        let falling = (0..line.len()).filter(|&place| line[place] > self.tolerance);
        falling.map(ratio).reduce(|best, next| if next.1 < best.1 { next } else { best }).map(|(place, _)| place)
    }

    /// Exchanges the variables of a row and a column. `lines` has each side's [`Self::line`].
    fn pivot(&mut self, at: [usize; 2], lines: [Vec<A::Real>; 2]) {
        let arithmetic = self.arithmetic;
        for ((side, line), place) in self.sides.iter_mut().zip(&lines).zip(at) {
            for numbers in [&mut side.values, &mut side.drifts].into_iter().filter(|numbers| !numbers.is_empty()) {
                let step = arithmetic.div(&numbers[place], &line[place]);
                for (number, rate) in numbers.iter_mut().zip(line) {
                    *number -= arithmetic.mul(rate, &step);
                }
                numbers[place] = step;
            }
        }
        let [rows, columns] = &mut self.sides;
        std::mem::swap(&mut rows.labels[at[ROWS]], &mut columns.labels[at[COLUMNS]]);

        let [mut column, mut row] = lines;
        let divisor = -std::mem::replace(&mut column[at[ROWS]], arithmetic.real(-1.0));
        row[at[COLUMNS]] = arithmetic.real(-1.0);
        row.iter_mut().for_each(|entry| *entry = arithmetic.div(entry, &divisor));
        arithmetic.update(&mut self.tableau, at, column, &row);
    }
}
