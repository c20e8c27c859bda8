//! Intervals of the parameter's line, and the walk that runs code everywhere in one.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::locus::Locus;
use super::point::Point;
use super::roots::roots_between;
use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::limits::at_most;
use crate::kernel::number::Number;

/// Stretches in one walk.
pub const MAX_STRETCHES: usize = 5_000;

/// An interval that is not empty, and may be one point.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Span {
    pub from: Point,
    pub to: Point,
    /// Whether each end belongs to it.
    pub closed: [bool; 2],
}

impl fmt::Display for Span {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (open, close) = (if self.closed[0] { '[' } else { '(' }, if self.closed[1] { ']' } else { ')' });
        write!(out, "{open}{}, {}{close}", self.from, self.to)
    }
}

impl Span {
    pub fn point(point: Point) -> Self {
        Self { from: point.clone(), to: point, closed: [true; 2] }
    }

    pub fn validate(&self, budget: &mut Budget) -> Result<()> {
        for (end, closed) in [&self.from, &self.to].into_iter().zip(self.closed) {
            end.validate(budget)?;
            require!(end.is_finite() || !closed, invalid!("an infinite end cannot be closed"));
        }
        let order = self.from.compare(&self.to, budget)?;
        let has_point = order.is_lt() || (order.is_eq() && self.closed == [true; 2]);
        require!(has_point, invalid!("the interval from {} to {} is empty", self.from, self.to));
        Ok(())
    }

    /// Where it begins.
    pub fn start(&self) -> Locus {
        Locus { point: self.from.clone(), is_above: !self.closed[0] }
    }

    pub fn is_point(&self, budget: &mut Budget) -> Result<bool> {
        Ok(self.from.compare(&self.to, budget)?.is_eq())
    }

    pub fn holds(&self, point: &Point, budget: &mut Budget) -> Result<bool> {
        let orders = [self.from.compare(point, budget)?, point.compare(&self.to, budget)?];
        Ok(orders.iter().zip(self.closed).all(|(order, closed)| order.is_lt() || (order.is_eq() && closed)))
    }

    pub fn is_same(&self, other: &Self, budget: &mut Budget) -> Result<bool> {
        let ends = [self.from.compare(&other.from, budget)?, self.to.compare(&other.to, budget)?];
        Ok(self.closed == other.closed && ends.iter().all(|order| order.is_eq()))
    }

    /// What is left of it after a span that begins it.
    pub fn after(&self, first: &Self, budget: &mut Budget) -> Result<Option<Self>> {
        let is_left = first.to.compare(&self.to, budget)?.is_lt() || (self.closed[1] && !first.closed[1]);
        Ok(is_left.then(|| Self {
            from: first.to.clone(),
            to: self.to.clone(),
            closed: [!first.closed[1], self.closed[1]],
        }))
    }

    /// A fraction strictly between its ends, which differ.
    pub fn inner(&self, budget: &mut Budget) -> Result<Number> {
        let mut ends = [self.from.clone(), self.to.clone()];
        loop {
            let bounds = [1, 0].map(|inner| match &ends[1 - inner] {
                Point::Rational(number) => Some(number),
                Point::Root(root) => Some([&root.low, &root.high][inner]),
                _ => None,
            });
            match bounds {
                [None, None] => return Ok(Number::ZERO),
                [None, Some(high)] => return Ok(high - &Number::ONE),
                [Some(low), None] => return Ok(low + &Number::ONE),
                [Some(low), Some(high)] if low < high => return Ok(low.halfway_to(high)),
                _ => budget.spend(1 << 20)?,
            }
            for end in &mut ends {
                if let Point::Root(root) = end {
                    *end = root.narrowed(8, budget)?;
                }
            }
        }
    }

    /// Runs the code at the start, and finds how far each of its comparisons keeps its outcome. On that whole stretch,
    /// the same code on plain numbers would take the same steps.
    ///
    /// `budget` pays for the signs and the roots. An error says where it arose.
    pub fn first_stretch<T>(
        &self,
        name: &str,
        budget: &mut Budget,
        code: impl FnOnce() -> Result<T>,
    ) -> Result<(Self, T)> {
        let (outcome, trace) = self.start().traced(name, std::mem::take(budget), code);
        *budget = trace.budget;
        let outcome = trace.fault.map_or(outcome, Err).map_err(|cause| cause.at(self.start().describe(name)))?;
        let from = trace.locus.point;
        if self.closed[0] && (trace.vanishes || self.is_point(budget)?) {
            return Ok((Self::point(from), outcome));
        }
        let mut to = self.to.clone();
        for polynomial in trace.signs.keys() {
            to = match roots_between(polynomial, [&from, &to], 1, budget)?.pop() {
                // The shorter the stretch is seen to be, the fewer of the other polynomials need a second look.
                Some(Point::Root(root)) => root.narrowed(8, budget)?,
                nearer => nearer.unwrap_or(to),
            };
        }
        Ok((Self { from, to, closed: [self.closed[0], false] }, outcome))
    }

    /// Cuts it into such stretches, and gives what the code gave on each.
    pub fn walk<T>(
        &self,
        name: &str,
        budget: &mut Budget,
        mut code: impl FnMut() -> Result<T>,
    ) -> Result<Vec<(Self, T)>> {
        let (mut stretches, mut rest) = (Vec::new(), Some(self.clone()));
        while let Some(span) = rest {
            at_most(stretches.len() + 1, MAX_STRETCHES, "stretches of the range to look at in turn")?;
            let (stretch, outcome) = span.first_stretch(name, budget, &mut code)?;
            rest = span.after(&stretch, budget)?;
            stretches.push((stretch, outcome));
        }
        Ok(stretches)
    }
}
