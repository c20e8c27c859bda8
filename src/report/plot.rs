//! Axes in a picture.

use std::ops::Range;

use super::decimal::brief;
use super::picture::{Anchor, Ink, NUMBER_ROOM, Picture, Point, Stroke, WIDTH};
use crate::kernel::number::Number;

/// Maps data to a rectangle of a picture, with y growing upwards.
pub struct Plot {
    pub top_left: Point,
    pub bottom_right: Point,
    pub xs: Range<f64>,
    pub ys: Range<f64>,
}

impl Plot {
    /// Fills the picture, but for the margins that the axes need. Add a legend afterwards.
    pub fn new(picture: &Picture, xs: Range<f64>, ys: Range<f64>) -> Self {
        Self { top_left: (56.0, 30.0), bottom_right: (WIDTH - 22.0, picture.height - 44.0), xs, ys }
    }

    pub fn at(&self, x: f64, y: f64) -> Point {
        let share = |value: f64, range: &Range<f64>| match range.end > range.start {
            true => (value - range.start) / (range.end - range.start),
            false => 0.0,
        };
        let ((left, top), (right, bottom)) = (self.top_left, self.bottom_right);
        (left + share(x, &self.xs) * (right - left), bottom - share(y, &self.ys) * (bottom - top))
    }

    /// Draws the horizontal axis with these marks, which [`marks`] can choose.
    pub fn x_axis(&self, picture: &mut Picture, name: &str, marks: Vec<(f64, String)>) {
        let ((left, _), (right, bottom)) = (self.top_left, self.bottom_right);
        picture.line([(left, bottom), (right, bottom)], Ink::Faint, Stroke::Thin);
        for (x, text) in marks {
            let (x, _) = self.at(x, 0.0);
            picture.line([(x, bottom), (x, bottom + 4.0)], Ink::Faint, Stroke::Thin);
            picture.label((x, bottom + 14.0), Anchor::Middle, Ink::Text, text);
        }
        picture.label(((left + right) / 2.0, bottom + 32.0), Anchor::Middle, Ink::Faint, name);
    }

    pub fn y_axis(&self, picture: &mut Picture, name: &str, marks: Vec<(f64, String)>) {
        let ((left, top), (_, bottom)) = (self.top_left, self.bottom_right);
        picture.line([(left, top), (left, bottom)], Ink::Faint, Stroke::Thin);
        for (y, text) in marks {
            let (_, y) = self.at(0.0, y);
            picture.line([(left - 4.0, y), (left, y)], Ink::Faint, Stroke::Thin);
            picture.label((left - 7.0, y), Anchor::End, Ink::Text, text);
        }
        if !name.is_empty() {
            picture.label(((left - 44.0).max(4.0), top - 17.0), Anchor::Start, Ink::Faint, name);
        }
    }
}

/// About five round values in the range, at least `least_step` apart.
pub fn marks(range: &Range<f64>, least_step: f64) -> Vec<(f64, String)> {
    let wanted = ((range.end - range.start) / 6.0).max(least_step);
    if !wanted.is_normal() {
        return Vec::new();
    }
    let exponent = wanted.log10().floor() as i32;
    let unit = 10_f64.powi(exponent);
    let step = [1.0, 2.0, 5.0].map(|lead| lead * unit).into_iter().find(|&step| step >= wanted).unwrap_or(10.0 * unit);
    let text = |value: f64| match exponent {
        _ if value == 0.0 => "0".into(),
        -4..=4 => format!("{value:.*}", (-step.log10().floor()).max(0.0) as usize),
        _ => format!("{value:.1e}"),
    };
    let (first, last) = ((range.start / step).ceil() as i64, (range.end / step + 1e-9).floor() as i64);
    (first..=last).take(12).map(|index| index as f64 * step).map(|value| (value, text(value))).collect()
}

/// A range that holds the amounts, with a margin.
pub fn around(amounts: &[f64]) -> Range<f64> {
    let (low, high) = amounts.iter().fold((f64::MAX, f64::MIN), |(low, high), &next| (low.min(next), high.max(next)));
    let margin = if high > low { (high - low) * 0.08 } else { 1.0 };
    low - margin..high + margin
}

/// The label of a point: `(3/11, ≈4.45)`.
pub fn brief_pair(x: &Number, y: &Number) -> String {
    format!("({}, {})", brief(x, NUMBER_ROOM), brief(y, NUMBER_ROOM))
}
