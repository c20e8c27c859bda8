//! How far each variable of a face is from zero, seen from the face's analytic centre (Sonnevend, 1986).
//!
//! This only chooses splits, so single precision and a rough centre will do.
//!
//! Distance is in units of the ellipsoid that fits the face there. On random games, that makes the tree of cases
//! several times smaller than a choice by the values at a vertex does.

use multiversion::multiversion;

use crate::kernel::proof::all_equilibria::Sign;
use crate::numeric::dictionary::{Dictionary, FloatTableau};

const LANES: usize = 8;
/// Newton steps from a cold start, and from the parent face's centre.
const FIRST_STEPS: usize = 8;
const LATER_STEPS: usize = 2;
/// The centre maximises `Σ log(variable) − PULL · Σ variable`. The pull keeps it where regrets are small.
const PULL: f32 = 8.0;
/// The most that a variable shrinks in one step.
const SHRINK: f32 = 0.3;
/// A step's cost grows with the square of the dimension.
const MAX_DIMENSION: usize = 64;

#[derive(Clone, Copy, Default)]
pub struct Bearing {
    /// The variable's value at the centre, or 0 if there is none yet.
    centre: f32,
    /// That value, over how much it varies in the Dikin ellipsoid at the centre.
    pub distance: f32,
}

/// Takes each variable's value at the present vertex, times `scale`, for its distance.
pub fn from_vertex(dictionary: &impl Dictionary, scale: f64, bearings: &mut [Bearing]) {
    bearings.fill(Bearing::default());
    for (row, &label) in dictionary.basic().iter().enumerate() {
        bearings[label].distance = (scale * dictionary.estimate(row, 0)) as f32;
    }
}

/// Moves the centre into the face, which has just been narrowed.
pub fn from_centre(dictionary: &FloatTableau, marks: &[Sign], bearings: &mut [Bearing]) {
    let free = || dictionary.columns().filter(|&(_, label)| marks[label] != Sign::Zero);
    let (rows, dimension) = (dictionary.basic().len(), free().count());
    if dimension > MAX_DIMENSION {
        // A small scale leaves the choice to the other side, if that has a centre.
        return from_vertex(dictionary, 1.0, bearings);
    }
    let labels = || dictionary.basic().iter().copied().chain(free().map(|(_, label)| label));
    let width = (rows + dimension).next_multiple_of(LANES);
    let mut numbers = vec![0.0; (2 * (dimension + 1) + 5) * width];
    let (centre, rest) = numbers.split_at_mut(width);
    let (distances, rest) = rest.split_at_mut(width);
    let (given, scratch) = rest.split_at_mut((dimension + 1) * width);

    let columns = [0].into_iter().chain(free().map(|(column, _)| column));
    for (index, (line, column)) in given.chunks_exact_mut(width).zip(columns).enumerate() {
        line.iter_mut().zip(dictionary.column(column)).for_each(|(short, &long)| *short = long as f32);
        if index > 0 {
            line[rows + index - 1] = 1.0;
        }
    }
    let is_new = bearings[dictionary.basic()[0]].centre == 0.0;
    centre.fill(1.0 / PULL);
    if !is_new {
        centre.iter_mut().zip(labels()).for_each(|(value, label)| *value = bearings[label].centre);
    }
    for _ in 0..if is_new { FIRST_STEPS } else { LATER_STEPS } {
        newton_step(given, centre, distances, scratch);
    }
    for (index, label) in labels().enumerate() {
        bearings[label] = Bearing { centre: centre[index], distance: distances[index] };
    }
}

/// `given` holds a vertex and then the directions that span the face. The centre need not lie in the face yet.
///
/// In units of the centre's own values, the step is a projection onto those directions, by Gram and Schmidt.
#[multiversion(targets("x86_64+avx2"))]
fn newton_step(given: &[f32], centre: &mut [f32], distances: &mut [f32], scratch: &mut [f32]) {
    let width = centre.len();
    let (wanted, rest) = scratch.split_at_mut(width);
    let (variances, rest) = rest.split_at_mut(width);
    let (units, lines) = rest.split_at_mut(width);
    units.iter_mut().zip(&*centre).for_each(|(unit, value)| *unit = 1.0 / value);
    for (line, given) in lines.chunks_exact_mut(width).zip(given.chunks_exact(width)) {
        lanes(line, given, units, |_, entry, unit| entry * unit);
    }
    let (growth, mut directions) = lines.split_at_mut(width);
    lanes(wanted, centre, growth, |_, value, growth| 2.0 - PULL * value - growth);
    variances.fill(1e-9);
    while let Some((own, later)) = std::mem::take(&mut directions).split_at_mut_checked(width) {
        let inverse = 1.0 / dot(own, own);
        let along = dot(own, wanted) * inverse;
        lanes(growth, own, own, |growth, entry, _| growth + entry * along);
        lanes(variances, own, own, |variance, entry, _| variance + entry * entry * inverse);
        for other in later.chunks_exact_mut(width) {
            let overlap = dot(own, other) * inverse;
            lanes(other, own, own, |other, entry, _| other - entry * overlap);
        }
        directions = later;
    }
    lanes(distances, growth, variances, |_, growth, variance| growth.max(0.0) / variance.max(1e-9).sqrt());
    lanes(centre, growth, growth, |value, growth, _| (value * growth.max(SHRINK)).clamp(1e-6, 1e3));
}

/// Updates each entry from the two beside it, in blocks that fill a vector register.
#[inline(always)]
fn lanes(entries: &mut [f32], left: &[f32], right: &[f32], update: impl Fn(f32, f32, f32) -> f32) {
    let beside = left.as_chunks::<LANES>().0.iter().zip(right.as_chunks::<LANES>().0);
    for (block, (left, right)) in entries.as_chunks_mut::<LANES>().0.iter_mut().zip(beside) {
        let (old, left, right) = (*block, *left, *right);
        for lane in 0..LANES {
            block[lane] = update(old[lane], left[lane], right[lane]);
        }
    }
}

#[inline(always)]
fn dot(left: &[f32], right: &[f32]) -> f32 {
    let mut sums = [0.0; LANES];
    for (left, right) in left.as_chunks::<LANES>().0.iter().zip(right.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            sums[lane] += left[lane] * right[lane];
        }
    }
    let [a, b, c, d, e, f, g, h] = sums;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}
