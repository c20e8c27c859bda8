//! Lemke and Howson's paths (1964), each of which leads from no play at all to an equilibrium.

use num_bigint::BigInt;

use super::side::Side;
use crate::kernel::error::Result;
use crate::numeric::dictionary::{Dictionary, FloatTableau};
use crate::numeric::integers::in_long_integers;
use crate::numeric::tableau::Tableau;
use crate::request::search::Watch;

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
    lengths: Luby,
    pivots: u64,
    most_pivots: u64,
    work_of_pivot: u64,
}

/// The restart sequence 1, 1, 2, 1, 1, 2, 4, … of Luby, Sinclair and Zuckerman (1993), by Knuth's pairs.
#[derive(Default)]
pub struct Luby {
    runs_done: u64,
    doublings: u32,
}

impl Luby {
    pub fn next_length(&mut self) -> u64 {
        let length = 1 << self.doublings;
        match self.doublings == (self.runs_done + 1).trailing_zeros() {
            true => (self.runs_done, self.doublings) = (self.runs_done + 1, 0),
            false => self.doublings += 1,
        }
        length
    }
}

impl Paths<FloatTableau> {
    pub fn rough(sides: &[Side; 2]) -> Self {
        let start = sides.each_ref().map(|side| {
            FloatTableau::new(side.replies.clone().collect(), side.own.clone().collect(), |row, column| match column {
                0 => 1.0 + nudge(side.replies.start + row),
                _ => -1.0 - side.rough(side.replies.start + row, side.own.start + column - 1),
            })
        });
        // A longer path is likely to be a cycle of rounding errors.
        Self::new(start, 1 << (sides[0].own.len().min(sides[1].own.len()) + 10).min(24), 1)
    }
}

/// A tiny perturbation, different for each label, that breaks ties.
fn nudge(label: usize) -> f64 {
    1e-9 * (2.0 + (label as f64 + 2.0).sqrt().sin())
}

/// The chances at the end of a path, without the perturbation.
pub fn rough_chances(side: &Side, end: &FloatTableau) -> Vec<f64> {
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
                side.own.clone().map(|own| in_long_integers(&side.above_least(own))).collect::<Result<_>>()?;
            let row =
                |row: usize| [BigInt::from(1)].into_iter().chain(columns.iter().map(move |it| -1 - &it.numers[row]));
            let rows = side.replies.clone().enumerate().map(|(index, reply)| (reply, row(index).collect()));
            Ok(Tableau::new(side.own.clone().collect(), rows))
        };
        Ok(Self::new(
            [start(&sides[0])?, start(&sides[1])?],
            u64::MAX,
            100 + 25 * sides[0].own.len().min(sides[1].own.len()) as u64,
        ))
    }
}

impl<D: Dictionary> Paths<D> {
    fn new(start: [D; 2], longest: u64, work_of_entry: u64) -> Self {
        let [columns, rows] = start.each_ref().map(|side| side.basic().len());
        let (followed, work_of_pivot) = (vec![Some(0); rows + columns], 800 + work_of_entry * (rows * columns) as u64);
        Self {
            start,
            followed,
            longest,
            attempts: 0,
            lengths: Luby::default(),
            pivots: 0,
            most_pivots: u64::MAX,
            work_of_pivot,
        }
    }

    /// Limits the total of pivots. An attempt that has begun is finished.
    pub fn within(self, most_pivots: u64) -> Self {
        Self { most_pivots, ..self }
    }

    /// Adds fuel, counted in updates of a double. An attempt that has begun is finished.
    pub fn allow(&mut self, work: u64) {
        self.most_pivots = self.pivots + work.div_ceil(self.work_of_pivot);
    }

    /// Whether every path has been followed to its end, or given up.
    pub fn are_done(&self) -> bool {
        self.followed.iter().all(Option::is_none)
    }

    /// Both sides at the end of another path, or `None` if there is no other within what is allowed.
    pub fn next_end(&mut self, watch: &Watch) -> Result<Option<[D; 2]>> {
        while self.pivots < self.most_pivots && !self.are_done() {
            let (label, length) = (self.attempts % self.followed.len(), self.lengths.next_length() * FIRST_ATTEMPT);
            self.attempts += 1;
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
            watch.go_on("pivots of Lemke and Howson's method", self.pivots, None)?;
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
