//! Formulas drawn piece by piece, with their open and closed ends.

use std::ops::Range;

use super::window::{Window, has_pole, height};
use crate::answer::Interval;
use crate::kernel::number::Number;
use crate::report::picture::{Ink, Picture, Point, Stroke};
use crate::report::plot::{Plot, around};

/// This share of a piece beside a pole does not count for the scale, which it would squash.
const NEAR_POLE: f64 = 0.15;
/// With more ends than this, only those at a jump are marked.
const MOST_DOTS: usize = 40;
const RADIUS: f64 = 3.6;

pub struct Curve {
    ink: Ink,
    points: Vec<Point>,
    /// The heights that the scale must hold.
    heights: Vec<f64>,
    /// Each finite end, and whether it belongs to the curve.
    ends: Vec<(Point, bool)>,
}

impl Curve {
    pub fn of(number: &Number, interval: &Interval, window: &Window, ink: Ink) -> Self {
        let (places, bounds) = (window.places(interval), [&interval.from, &interval.to]);
        let poles = bounds.map(|end| has_pole(number, end));
        let is_near = |x: f64, share: f64| {
            (0..2).any(|end| poles[end] && (x - places[end]).abs() <= share * (places[1] - places[0]))
        };
        let samples = window.samples(interval).into_iter().filter(|(x, _)| !is_near(*x, 0.0));
        let points: Vec<Point> = samples.filter_map(|(x, at)| Some((x, height(number, &at)?))).collect();
        let end = |end: usize| {
            let point =
                [points.first(), points.last()][end].filter(|it| bounds[end].bounds().is_some() && it.0 == places[end]);
            point.map(|point| (*point, interval.closed[end]))
        };
        let heights = points.iter().filter(|it| !is_near(it.0, NEAR_POLE)).map(|it| it.1).collect();
        Self { ink, heights, ends: (0..2).filter_map(end).collect(), points }
    }

    /// All heights between two, at one place.
    pub fn upright(place: f64, heights: [f64; 2], ink: Ink) -> Self {
        Self { ink, points: heights.map(|y| (place, y)).into(), heights: heights.into(), ends: Vec::new() }
    }
}

pub fn scale(curves: &[Curve], also: &[f64]) -> Range<f64> {
    let heights: Vec<f64> = curves.iter().flat_map(|curve| &curve.heights).chain(also).copied().collect();
    if heights.is_empty() { 0.0..1.0 } else { around(&heights) }
}

pub fn draw(curves: &[Curve], plot: &Plot, picture: &mut Picture) {
    // The first player's lines are thick and the others' are drawn over them, so that both show where they agree.
    for is_first in [true, false] {
        for curve in curves.iter().filter(|curve| (curve.ink == Ink::First) == is_first) {
            for run in clipped(&curve.points, &plot.ys) {
                let stroke = if is_first { Stroke::Thick } else { Stroke::Dashed };
                picture.line(Vec::from_iter(run.into_iter().map(|(x, y)| plot.at(x, y))), curve.ink, stroke);
            }
        }
    }
    let ends = curves.iter().flat_map(|curve| curve.ends.iter().map(|&(point, closed)| (point, closed, curve.ink)));
    let ends: Vec<_> =
        ends.filter(|it| plot.ys.contains(&it.0.1)).map(|((x, y), closed, ink)| (plot.at(x, y), closed, ink)).collect();
    let meeting =
        |(x, y): Point, ink| ends.iter().filter(|it| it.2 == ink && (it.0.0 - x).hypot(it.0.1 - y) < 0.5).count();
    // A closed end covers an open one where the curve goes on.
    for is_closed in [false, true] {
        for &(point, _, ink) in
            ends.iter().filter(|it| it.1 == is_closed && (ends.len() <= MOST_DOTS || meeting(it.0, it.2) == 1))
        {
            picture.dot(point, RADIUS, ink);
            if !is_closed {
                picture.dot(point, RADIUS - 1.4, Ink::Paper);
            }
        }
    }
}

/// The runs of a line that lie within the heights, without the points inside a level stretch.
fn clipped(points: &[Point], heights: &Range<f64>) -> Vec<Vec<Point>> {
    let mut runs: Vec<Vec<Point>> = Vec::new();
    for pair in points.windows(2) {
        let (from, to) = (pair[0], pair[1]);
        if from.1.max(to.1) < heights.start || from.1.min(to.1) > heights.end {
            continue;
        }
        let [start, end] = [from, to].map(|(x, y)| match y.clamp(heights.start, heights.end) {
            edge if edge == y => (x, y),
            edge => (from.0 + (to.0 - from.0) * (edge - from.1) / (to.1 - from.1), edge),
        });
        match runs.last_mut().filter(|run| run.last() == Some(&start)) {
            Some(run) => {
                if matches!(run[..], [.., a, b] if a.1 == end.1 && b.1 == end.1) {
                    run.pop();
                }
                run.push(end);
            }
            None => runs.push(vec![start, end]),
        }
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_cut_where_it_leaves_the_plot() {
        let line = [(0.0, 0.0), (1.0, 0.0), (2.0, 0.0), (3.0, 4.0), (4.0, 9.0), (5.0, -5.0)];
        let runs = [vec![(0.0, 0.0), (2.0, 0.0), (2.5, 2.0)], vec![(4.5, 2.0), (5.0, -5.0)]];
        assert_eq!(clipped(&line, &(-5.0..2.0)), runs);
    }
}
