//! Lemke and Howson's paths, each of which leads from no play at all to an equilibrium.

use num_bigint::BigInt;

use super::dictionary::{Dictionary, Rough};
use super::side::{Side, made_whole};
use crate::kernel::error::Result;
use crate::numeric::tableau::Tableau;
use crate::search::Watch;

/// Pivots in the shortest attempt.
const FIRST_ATTEMPT: u64 = 16;

/// The paths of all labels. A few are short, so each is tried briefly before any is followed far.
pub struct Paths<D> {
    /// For each side, `regret = 1 − Σ payoff · weight`, with positive payoffs.
    start: [D; 2],
    /// How far the path of each label has been followed; `None` once it is done with.
    followed: Vec<Option<u64>>,
    longest: u64,
    attempts: usize,
    /// Knuth's pair, whose second number runs through Luby's sequence 1, 1, 2, 1, 1, 2, 4, …
    doubling: (u64, u64),
    pivots: u64,
    most_pivots: u64,
}

impl Paths<Rough> {
    pub fn rough(sides: &[Side; 2]) -> Self {
        let start = sides.each_ref().map(|side| {
            Rough::new(side.replies.clone().collect(), side.own.clone().collect(), |row, column| match column {
                0 => 1.0 + nudge(side.replies.start + row),
                _ => -1.0 - side.rough(side.replies.start + row, side.own.start + column - 1),
            })
        });
        // A longer path is likely to be a cycle of rounding errors.
        Self::new(start, 1 << (sides[0].own.len().min(sides[1].own.len()) + 10).min(24))
    }
}

/// A tiny amount, different for each label, that breaks ties.
fn nudge(label: usize) -> f64 {
    1e-9 * (2.0 + (label as f64 + 2.0).sqrt().sin())
}

/// The chances at the end of a path, without the nudges.
pub fn rough_chances(side: &Side, end: &Rough) -> Vec<f64> {
    let weight = |row: usize| {
        let tight = end.columns().filter(|(_, label)| side.replies.contains(label));
        let weight = tight.fold(end.estimate(row, 0), |sum, (column, it)| sum + end.estimate(row, column) * nudge(it));
        if weight > 1e-14 { weight } else { 0.0 }
    };
    side.chances(side.own.clone().map(|own| end.row_of(own).map_or(0.0, weight)))
}

impl Paths<Tableau> {
    pub fn exact(sides: &[Side; 2]) -> Result<Self> {
        let start = |side: &Side| -> Result<Tableau> {
            let columns: Vec<_> =
                side.own.clone().map(|own| made_whole(&side.above_least(own))).collect::<Result<_>>()?;
            let row = |row: usize| [BigInt::from(1)].into_iter().chain(columns.iter().map(move |it| -1 - &it[row]));
            let rows = side.replies.clone().enumerate().map(|(index, reply)| (reply, row(index).collect()));
            Ok(Tableau::new(side.own.clone().collect(), rows))
        };
        Ok(Self::new([start(&sides[0])?, start(&sides[1])?], u64::MAX))
    }
}

impl<D: Dictionary> Paths<D> {
    fn new(start: [D; 2], longest: u64) -> Self {
        let followed = vec![Some(0); start[0].basic().len() + start[1].basic().len()];
        Self { start, followed, longest, attempts: 0, doubling: (1, 1), pivots: 0, most_pivots: u64::MAX }
    }

    /// Starts no attempt after so many pivots in all.
    pub fn within(self, most_pivots: u64) -> Self {
        Self { most_pivots, ..self }
    }

    /// Both sides at the end of another path, or `None` if there is no other.
    pub fn next_end(&mut self, watch: &Watch) -> Result<Option<[D; 2]>> {
        while self.pivots < self.most_pivots && self.followed.iter().any(Option::is_some) {
            let (label, (run, length)) = (self.attempts % self.followed.len(), self.doubling);
            self.attempts += 1;
            self.doubling = if length == 1 << run.trailing_zeros() { (run + 1, 1) } else { (run, 2 * length) };
            let length = length * FIRST_ATTEMPT;
            if self.followed[label].is_some_and(|followed| followed < length)
                && let Some(end) = self.follow(label, length, watch)?
            {
                return Ok(Some(end));
            }
        }
        Ok(None)
    }

    /// Lets `missing` be positive on both sides, and pivots until it is zero on one again.
    fn follow(&mut self, missing: usize, length: u64, watch: &Watch) -> Result<Option<[D; 2]>> {
        self.followed[missing] = None;
        let mut sides = self.start.clone();
        let (mut side, mut entering) = (usize::from(sides[0].column_of(missing).is_none()), missing);
        for _ in 0..length {
            self.pivots += 1;
            watch.go_on("pivots", self.pivots, None)?;
            let Some(column) = sides[side].column_of(entering) else { return Ok(None) };
            let Some(row) = sides[side].leaving_row(column) else { return Ok(None) };
            entering = sides[side].pivot(row, column);
            if entering == missing {
                return Ok(Some(sides));
            }
            side = 1 - side;
        }
        self.followed[missing] = Some(length).filter(|&length| length < self.longest);
        Ok(None)
    }
}
