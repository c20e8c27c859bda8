//! A parameter's range while a game is read, which loses an end at which the game turns out not to be valid.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::end::End;
use super::parameter::Parameter;
use crate::kernel::budget::Budget;
use crate::kernel::error::{Error, Result, invalid, require};
use crate::kernel::game::parametric::{Family, Parametric};
use crate::kernel::game::{Game, Rules};
use crate::kernel::message::{Topic, say};
use crate::kernel::number::Number;
use crate::kernel::parameter::{Locus, Point, Span};
use crate::request::hints::FOR;

#[derive(Debug)]
pub struct Domain {
    parameter: Parameter,
    closed: [AtomicBool; 2],
}

impl Domain {
    pub fn new(parameter: &Parameter) -> Self {
        Self { closed: parameter.range.closed.map(AtomicBool::new), parameter: parameter.clone() }
    }

    pub fn name(&self) -> &str {
        &self.parameter.name
    }

    pub(super) fn range(&self) -> Span {
        Span { closed: self.closed.each_ref().map(|closed| closed.load(Relaxed)), ..self.parameter.range.clone() }
    }

    /// Runs code, on this thread, as if the parameter were just inside the range. What it compares there may come out
    /// otherwise elsewhere, so only [`Self::decide`] and [`Self::require`] may shape the game.
    pub fn inside<T>(&self, code: impl FnOnce() -> Result<T>) -> Result<T> {
        Locus { point: self.parameter.range.from.clone(), is_above: !self.parameter.is_point() }.run(self.name(), code)
    }

    /// The outcome of a comparison, which must be the same throughout the range.
    pub fn decide<T: PartialEq>(&self, compare: impl Fn() -> T) -> Result<T> {
        let mut stretches = self.range().walk(self.name(), &mut Budget::for_formulas(), || Ok(compare()))?;
        match stretches.iter().find(|(_, outcome)| *outcome != stretches[0].1) {
            None => Ok(stretches.swap_remove(0).1),
            Some((span, _)) => Err(invalid!(
                "this comparison changes at {}, so the game is not one formula on the whole range: ask about each side apart",
                self.place(&span.from)
            )),
        }
    }

    /// Sees that something holds throughout the range, and leaves out an end at which alone it fails. `otherwise` says
    /// what is wrong, as in "it divides by zero".
    pub fn require(&self, otherwise: impl Fn() -> String, holds: impl Fn() -> bool) -> Result<()> {
        self.require_ok(|| if holds() { Ok(()) } else { Err(invalid!("{}", otherwise())) })
    }

    fn require_ok(&self, check: impl Fn() -> Result<()>) -> Result<()> {
        let Span { from, to, closed } = self.range();
        let inner = Span { from: from.clone(), to: to.clone(), closed: [self.parameter.is_point(); 2] };
        let (mut budget, mut rest) = (Budget::for_formulas(), Some(inner));
        while let Some(span) = rest {
            let Ok((stretch, ())) = span.first_stretch(self.name(), &mut budget, &check) else {
                let cause = span.start().run(self.name(), &check).err();
                let place = match span.from {
                    Point::MinusInf => format!("for {} far below 0", self.name()),
                    _ => format!("{} {}", if span.closed[0] { "at" } else { "just above" }, self.place(&span.from)),
                };
                return Err(cause
                    .unwrap_or_else(|| Error::Limit("the formulas are too long".into()))
                    .and(format!(" {place}")));
            };
            rest = span.after(&stretch, &mut budget)?;
        }
        for (end, point) in [from, to].into_iter().enumerate().filter(|&(end, _)| closed[end]) {
            if Locus::at(point).run(self.name(), &check).is_err() {
                self.closed[end].store(false, Relaxed);
            }
        }
        Ok(())
    }

    fn place(&self, point: &Point) -> String {
        format!("{} = {}", self.name(), End::of(point, self.name()))
    }

    /// The quotient, if the divisor is nowhere zero.
    pub fn divide(&self, dividend: &Number, divisor: &Number) -> Result<Number> {
        let by_zero = || invalid!("it divides by zero");
        if divisor.is_formula() {
            self.require(|| by_zero().to_string(), || !divisor.is_zero())?;
        }
        let quotient = dividend.checked_div(divisor).ok_or_else(by_zero)?;
        quotient.check_size().map(|()| quotient)
    }

    /// The game on all of the range on which it is valid.
    pub fn finish(&self, game: Game) -> Result<Game> {
        let family = match game {
            Game::Hagar(game) => Family::Hagar(game),
            Game::Table(table) => Family::Table(table),
            Game::Tree(tree) => Family::Tree(tree),
            Game::States(game) => Family::States(game),
            Game::Repeated(game) => Family::Repeated(game),
            other => return Err(Error::Unsupported(say![FOR, format!(" does not go with {}", other.name())])),
        };
        let mut is_used = false;
        family.map(|number| {
            is_used |= number.is_formula();
            number.check_size().map(|()| number.clone())
        })?;
        let unused = || say![FOR, format!(": no number of the game depends on {}", self.name())];
        require!(is_used, Error::Invalid(unused().about(Topic::UnusedParameter)));
        self.require_ok(|| family.validate_here())?;
        let game = Parametric { parameter: self.name().into(), range: self.range().into(), family };
        game.validate().map(|()| game.into())
    }
}
