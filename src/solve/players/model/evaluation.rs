//! What a model of a table and one of a tree have in common.

use crate::kernel::game::mixing::Layout;
use crate::kernel::number::Number;
use crate::numeric::float::to_f64;

pub trait Model {
    fn layout(&self) -> &Layout;

    /// Each player's payoffs are normalised to about 1.
    fn evaluate(&self, profile: &[f64]) -> Evaluation;
}

pub struct Evaluation {
    /// For each entry. Only differences within a decision mean anything.
    pub earnings: Vec<f64>,
    /// For each entry, the derivative of its earnings by each probability.
    pub slopes: Vec<Vec<f64>>,
}

impl Evaluation {
    pub fn zero(entries: usize) -> Self {
        Self { earnings: vec![0.0; entries], slopes: vec![vec![0.0; entries]; entries] }
    }
}

/// The numbers over their largest magnitude, even if that is beyond the range of doubles.
pub fn normalised(numbers: impl Iterator<Item = Number> + Clone) -> Vec<f64> {
    let rough: Vec<f64> = numbers.clone().map(|number| to_f64(&number)).collect();
    let largest = rough.iter().fold(0.0, |largest: f64, number| largest.max(number.abs()));
    if (1e-200..1e200).contains(&largest) {
        return rough.into_iter().map(|number| number / largest).collect();
    }
    let unit = numbers.clone().map(|number| number.abs()).max().and_then(|largest| largest.reciprocal());
    unit.map_or(rough, |unit| numbers.map(|number| to_f64(&(&number * &unit))).collect())
}

/// The first entry of the range with the largest value.
pub fn largest_in(values: &[f64], entries: &std::ops::Range<usize>) -> usize {
    entries.clone().fold(entries.start, |best, entry| if values[entry] > values[best] { entry } else { best })
}
