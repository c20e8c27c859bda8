//! The part of the parameter's line that a picture shows, and the values of formulas along it.

use crate::answer::{End, Interval, Pieces};
use crate::formula::value_at;
use crate::kernel::budget::Budget;
use crate::kernel::number::Number;
use crate::numeric::float::to_f64;

/// Steps across the whole window.
const STEPS: u32 = 128;

/// A place is a share of the window, from 0 to 1. It is worked out exactly, so any size of number fits.
pub struct Window {
    pub low: Number,
    pub high: Number,
}

impl Window {
    /// All of a finite range. Towards an infinite end, it goes a way past the last breakpoint and the optimum.
    pub fn of(pieces: &Pieces) -> Self {
        let ends = Vec::from_iter(pieces.pieces.iter().flat_map(|piece| [&piece.interval.from, &piece.interval.to]));
        let marked = || ends.iter().copied().chain(pieces.optimum.as_ref().map(|it| &it.at)).filter_map(near);
        let (low, high) = (marked().min().cloned().unwrap_or_default(), marked().max().cloned().unwrap_or_default());
        let is_finite = [ends.first(), ends.last()].map(|end| end.is_some_and(|end| end.bounds().is_some()));
        let margin = match &high - &low {
            width if width.is_zero() => low.abs().max(2.into()),
            width if is_finite == [false; 2] => &width + &width,
            width => Number::ZERO.halfway_to(&width),
        };
        let is_point = low == high && is_finite == [true; 2];
        Self {
            low: if is_finite[0] && !is_point { low } else { &low - &margin },
            high: if is_finite[1] && !is_point { high } else { &high + &margin },
        }
    }

    /// `None` if the end is infinite.
    pub fn place(&self, end: &End) -> Option<f64> {
        near(end).map(|number| self.share(number))
    }

    fn share(&self, number: &Number) -> f64 {
        to_f64(&(number - &self.low).checked_div(&(&self.high - &self.low)).unwrap_or_default())
    }

    pub fn places(&self, interval: &Interval) -> [f64; 2] {
        [self.place(&interval.from).unwrap_or(0.0), self.place(&interval.to).unwrap_or(1.0)]
    }

    /// The interval's ends and the steps between them, each with its place.
    pub fn samples(&self, interval: &Interval) -> Vec<(f64, Number)> {
        let (from, to) = (near(&interval.from).unwrap_or(&self.low), near(&interval.to).unwrap_or(&self.high));
        let ([first, last], width) = (self.places(interval), &self.high - &self.low);
        let step = |step: u32| {
            let place = f64::from(step) / f64::from(STEPS);
            (first < place && place < last)
                .then(|| (place, &self.low + &(&width * &Number::from_words((step.into(), STEPS.into())))))
        };
        [(first, from.clone())].into_iter().chain((1..STEPS).filter_map(step)).chain([(last, to.clone())]).collect()
    }
}

fn near(end: &End) -> Option<&Number> {
    end.bounds().map(|[low, _]| low)
}

/// `None` at a pole, and beyond the doubles.
pub fn height(number: &Number, parameter: &Number) -> Option<f64> {
    value_at(number, parameter).map(|value| to_f64(&value)).filter(|value| value.abs() < 1e300)
}

pub fn has_pole(number: &Number, end: &End) -> bool {
    let (Some(formula), Some(point)) = (number.as_formula(), end.point()) else { return false };
    point.clone().sign_of(&formula.denom, &mut Budget::for_formulas()).is_ok_and(|sign| sign.is_eq())
}
