//! Writes the numbers of one piece.

use super::decimals::{end_bounds, formula_bounds};
use crate::answer::{End, Interval};
use crate::formula::radical;
use crate::kernel::budget::Budget;
use crate::kernel::number::Number;
use crate::kernel::parameter::{Point, Quotient, Span};
use crate::report::page::{GAP, Page};
use crate::report::text::{Text, math, text};

const MOST_IN_MIX: usize = 8;
/// Places that are enough for [`Page::between`] to choose from, if the reader asks for none.
pub const PLACES: usize = 20;

pub struct Pen<'a> {
    pub page: &'a Page,
    /// What the parameter stands for, in a piece that is one point.
    point: Option<&'a Point>,
    /// A value inside any other piece.
    near: Option<Number>,
}

impl<'a> Pen<'a> {
    pub fn new(page: &'a Page) -> Self {
        Self { page, point: None, near: None }
    }

    pub fn on(page: &'a Page, interval: &'a Interval) -> Self {
        match interval.is_point() {
            true => Self { point: interval.from.point(), ..Self::new(page) },
            false => Self::within(page, &interval.span()),
        }
    }

    /// The span is more than one point.
    pub fn within(page: &'a Page, span: &Span) -> Self {
        Self { near: span.inner(&mut Budget::for_formulas()).ok(), ..Self::new(page) }
    }

    /// As [`Page::exact`].
    pub fn exact(&self, number: &Number) -> String {
        match number.as_formula() {
            Some(formula) => self.page.formula_or_size(formula, self.near.as_ref()),
            None => self.page.exact(number),
        }
    }

    /// With the decimals that the reader asked for, where it is no formula.
    pub fn number(&self, number: &Number) -> String {
        let Some(formula) = number.as_formula() else { return self.page.as_asked(number) };
        let Some(point) = self.point else { return self.exact(number) };
        let decimal = formula_bounds(formula, point, self.page.digits().unwrap_or(PLACES));
        let decimal = decimal.map(|bounds| self.page.between(&bounds));
        match (with_root(formula, point), decimal) {
            (Some(root), _) if self.page.digits().is_none() => root,
            (root, Some(decimal)) => match root.or_else(|| self.page.readable_formula(formula, None)) {
                Some(exact) => format!("{exact} {}", decimal.replace('≈', "≈ ")),
                None => decimal,
            },
            (_, None) => self.page.exact(number),
        }
    }

    /// As [`Pen::number`], as mathematics unless it is only described.
    pub fn set(&self, number: &Number) -> Text {
        self.if_readable(number).map_or_else(|| self.number(number).into(), math)
    }

    /// `None` for a formula too long to read.
    pub fn if_readable(&self, number: &Number) -> Option<String> {
        match number.as_formula().filter(|_| self.point.is_none()) {
            Some(formula) => self.page.readable_formula(formula, self.near.as_ref()),
            None => Some(self.number(number)),
        }
    }

    /// The one choice that is played, or a line for each with its chance. If a chance is too long, only their names.
    pub fn mix<'n>(&self, chances: impl IntoIterator<Item = &'n Number>, name: impl Fn(usize) -> String) -> Vec<Text> {
        let played: Vec<(usize, &Number)> = chances.into_iter().enumerate().filter(|it| !it.1.is_zero()).collect();
        if let [(only, _)] = played[..] {
            return vec![name(only).into()];
        }
        let picked = self.page.pick(played.len(), MOST_IN_MIX);
        let line = |at: &Option<usize>| match at.map(|at| played[at]) {
            Some((choice, chance)) => Some(text![name(choice), ": ", math(self.if_readable(chance)?)]),
            None => Some(GAP.into()),
        };
        picked.iter().map(line).collect::<Option<_>>().unwrap_or_else(|| {
            let names = picked.iter().map(|at| at.map_or_else(|| GAP.into(), |at| name(played[at].0)));
            vec![format!("a mix of {}", names.collect::<Vec<String>>().join(", ")).into()]
        })
    }

    /// Such as `≈ 0.618034`. `None` unless the end is irrational.
    pub fn decimal(&self, end: &End) -> Option<String> {
        let bounds = end_bounds(end, self.page.digits().unwrap_or(PLACES)).filter(|[low, high]| low != high)?;
        Some(self.about(&bounds))
    }

    pub fn about(&self, bounds: &[Number; 2]) -> String {
        format!("≈ {}", self.page.between(bounds).trim_start_matches('≈'))
    }
}

fn with_root(formula: &Quotient, point: &Point) -> Option<String> {
    let (Point::Root(root), terms @ [_, _], [denom]) =
        (point, formula.numer.coefficients(), formula.denom.coefficients())
    else {
        return None;
    };
    radical(root, &terms.iter().map(|it| Number::fraction(it.clone(), denom.clone())).collect::<Option<Vec<_>>>()?)
}
