//! A cell of the search: for each player, the corners of a simplex and the strategies that are known to be played.

use std::ops::{AddAssign, Mul};

use num_traits::Zero;

use crate::kernel::proof::table_list::Step;

/// An edge that is shorter than this is not cut, as doubles could not tell the halves apart.
const SHORTEST_EDGE: f64 = 1e-12;

#[derive(Clone)]
pub struct Simplex {
    /// Each has a weight for every strategy. The weights sum to a power of two.
    pub corners: Vec<Vec<u128>>,
    /// The corners as probabilities.
    pub points: Vec<Vec<f64>>,
    pub played: Vec<bool>,
}

#[derive(Clone)]
pub struct Cell(pub Vec<Simplex>);

/// A swap from a best response at one of a player's corners to another strategy.
#[derive(Clone, Copy)]
pub struct Deviation {
    pub player: usize,
    pub corner: usize,
    pub from: usize,
    pub to: usize,
    /// Whether `to` is a best response there too, so that the swap may go either way.
    pub is_tie: bool,
}

impl Simplex {
    /// The strategies that may be played or not. A player's only strategy is played.
    pub fn undecided(&self) -> impl Iterator<Item = usize> {
        let is_open = |&own: &usize| !self.played[own] && self.corners.iter().any(|corner| corner[own] > 0);
        (0..if self.corners.len() > 1 { self.played.len() } else { 0 }).filter(is_open)
    }
}

impl Cell {
    pub fn whole(shape: &[usize]) -> Self {
        let simplex = |&count: &usize| {
            let corners: Vec<Vec<u128>> =
                (0..count).map(|own| (0..count).map(|it| u128::from(it == own)).collect()).collect();
            Simplex { points: corners.iter().map(|it| point(it)).collect(), corners, played: vec![false; count] }
        };
        Self(shape.iter().map(simplex).collect())
    }

    pub fn counts(&self) -> Vec<usize> {
        self.0.iter().map(|simplex| simplex.corners.len()).collect()
    }

    /// The step that splits on a strategy, and the cells without and with it. No cut has been made yet.
    pub fn split(&self, player: usize, strategy: usize) -> (Step, [Self; 2]) {
        let [mut without, mut with] = [self.clone(), self.clone()];
        without.0[player].corners.retain(|corner| corner[strategy] == 0);
        without.0[player].points.retain(|point| point[strategy] == 0.0);
        with.0[player].played[strategy] = true;
        (Step::Support(player + 1, strategy + 1), [without, with])
    }

    /// The step that halves the longest edge, and the halves. `None` if the cell is too small.
    pub fn bisect(&self) -> Option<(Step, [Self; 2])> {
        let mut longest = (SHORTEST_EDGE * SHORTEST_EDGE, None);
        for (player, Simplex { points, .. }) in self.0.iter().enumerate() {
            for ends in (0..points.len()).flat_map(|second| (0..second).map(move |first| [first, second])) {
                let length: f64 = points[ends[0]].iter().zip(&points[ends[1]]).map(|(a, b)| (a - b) * (a - b)).sum();
                longest = if length > longest.0 { (length, Some((player, ends))) } else { longest };
            }
        }
        let (player, ends) = longest.1?;
        let [first, second] = ends.map(|end| &self.0[player].corners[end]);
        let totals = [first, second].map(|corner| corner.iter().sum::<u128>());
        let total = Some(totals[0].max(totals[1])).filter(|total| total.leading_zeros() > 2)?;
        let weights = [u32::try_from(total / totals[0]).ok()?, u32::try_from(total / totals[1]).ok()?];
        let mix = |(a, b): (&u128, &u128)| a * u128::from(weights[0]) + b * u128::from(weights[1]);
        let middle: Vec<u128> = first.iter().zip(second).map(mix).collect();
        let half = |end: usize| {
            let mut half = self.clone();
            (half.0[player].points[end], half.0[player].corners[end]) = (point(&middle), middle.clone());
            half
        };
        Some((Step::Cut(player + 1, ends.map(|end| end + 1), weights), ends.map(half)))
    }

    /// The least and the most probability of each entry.
    pub fn bounds(&self) -> Vec<[f64; 2]> {
        let of = |simplex: &Simplex, own: usize| {
            simplex.points.iter().fold([1.0, 0.0], |[low, high]: [f64; 2], it| [low.min(it[own]), high.max(it[own])])
        };
        self.0.iter().flat_map(|simplex| (0..simplex.played.len()).map(move |own| of(simplex, own))).collect()
    }

    /// The flat profile of a distribution over the cell's corners, in which the last player's changes fastest.
    pub fn mean(&self, weights: &[f64]) -> Vec<f64> {
        let (mut profile, mut stride) = (Vec::new(), weights.len());
        for Simplex { points, played, .. } in &self.0 {
            stride /= points.len();
            let mut mix = vec![0.0; played.len()];
            for (weights, point) in weights.chunks(stride).zip(points.iter().cycle()) {
                let weight: f64 = weights.iter().sum();
                mix.iter_mut().zip(point).for_each(|(sum, probability)| *sum += weight * probability);
            }
            profile.extend(mix);
        }
        profile
    }

    /// Swaps that imply all those which a leaf may use.
    pub fn deviations(&self) -> Vec<Deviation> {
        let mut all = Vec::new();
        for (player, Simplex { corners, played, .. }) in self.0.iter().enumerate() {
            for (corner, weights) in corners.iter().enumerate() {
                let is_best = |own: usize| played[own] || weights[own] > 0;
                let from = (0..played.len()).find(|&own| is_best(own)).unwrap_or(0);
                let others = (0..played.len()).filter(|&to| to != from);
                all.extend(others.map(|to| Deviation { player, corner, from, to, is_tie: is_best(to) }));
            }
        }
        all
    }
}

fn point(corner: &[u128]) -> Vec<f64> {
    let total = corner.iter().sum::<u128>() as f64;
    corner.iter().map(|&weight| weight as f64 / total).collect()
}

/// What each swap gains at each corner of a cell, in doubles or in integers. `corners` has each player's own.
pub fn gains<T>(payoffs: &[Vec<T>], corners: &[&[Vec<T>]], deviations: &[Deviation]) -> Vec<Vec<T>>
where
    T: Clone + Zero + AddAssign,
    for<'a> &'a T: Mul<Output = T> + std::ops::Sub<Output = T>,
{
    let counts: Vec<usize> = corners.iter().map(|own| own.len()).collect();
    let mut rows = Vec::with_capacity(deviations.len());
    for own in deviations.chunk_by(|one, other| one.player == other.player) {
        let player = own[0].player;
        let (mut values, mut rest) = (payoffs[player].clone(), payoffs[player].len());
        for (other, corners) in corners.iter().enumerate() {
            rest /= corners[0].len();
            if other != player {
                values = mixed(&values, corners, rest);
            }
        }
        let (strategies, after) = (corners[player][0].len(), counts[player + 1..].iter().product::<usize>());
        for &Deviation { corner, from, to, .. } in own {
            let mut row = vec![T::zero(); counts.iter().product()];
            for (gains, earnings) in row.chunks_mut(counts[player] * after).zip(values.chunks(strategies * after)) {
                let pairs = earnings[to * after..].iter().zip(&earnings[from * after..]);
                gains[corner * after..][..after].iter_mut().zip(pairs).for_each(|(gain, (to, from))| *gain = to - from);
            }
            rows.push(row);
        }
    }
    rows
}

/// Replaces one player's strategies by that player's corners. The later players make `rest` positions.
fn mixed<T>(values: &[T], corners: &[Vec<T>], rest: usize) -> Vec<T>
where
    T: Clone + Zero + AddAssign,
    for<'a> &'a T: Mul<Output = T>,
{
    let strategies = corners[0].len();
    let mut sums = vec![T::zero(); values.len() / strategies * corners.len()];
    for (block, sums) in values.chunks(strategies * rest).zip(sums.chunks_mut(corners.len() * rest)) {
        for (corner, sums) in corners.iter().zip(sums.chunks_mut(rest)) {
            for (weight, values) in corner.iter().zip(block.chunks(rest)).filter(|(weight, _)| !weight.is_zero()) {
                sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += weight * value);
            }
        }
    }
    sums
}
