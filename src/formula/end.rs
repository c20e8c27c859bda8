//! The ends of pieces, and optima: numbers that may be irrational or infinite.

use std::cmp::Ordering;
use std::fmt;

use num_bigint::BigInt;
use num_rational::BigRational;
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::algebraic::{narrowed, simplified};
use super::radicals::with_square_roots;
use super::textbook::ordered;
use crate::kernel::budget::Budget;
use crate::kernel::number::Number;
use crate::kernel::parameter::{Point, Root, Span};
use crate::kernel::proof::parametric::{self, Aim, Extreme};

/// An end's bounds are less than 2^-BITS apart, which is below 10^-20.
pub const BITS: u64 = 70;
/// Characters in the longest polynomial that a text spells out.
const LONGEST_POLYNOMIAL: usize = 60;

/// A point of a parameter's range, or the value of an optimum: a fraction, an irrational number, or an infinity.
#[derive(Debug, Clone)]
pub struct End {
    text: String,
    pub(crate) value: Extreme,
}

/// A part of a parameter's range. It is one point if its ends are equal.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Interval {
    /// The lower end.
    pub from: End,
    /// The upper end.
    pub to: End,
    /// Whether each belongs to it.
    pub closed: [bool; 2],
}

/// Where a function of the parameter is greatest, or least.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Optimum {
    /// Which of the two.
    pub aim: Aim,
    /// The least such place. If the places begin just above a point, this is one of them.
    pub at: End,
    /// The function's value there.
    pub value: End,
    /// False if the value is only approached, as the parameter tends to `at`.
    pub attained: bool,
}

impl End {
    /// `name` is the unknown in its polynomial.
    pub(crate) fn of(point: &Point, name: &str) -> Self {
        let point = narrowed(&simplified(point), BITS);
        let text = match &point {
            Point::MinusInf => "−∞".into(),
            Point::Inf => "∞".into(),
            Point::Rational(number) => number.to_string().replace('-', "−"),
            Point::Root(root) => radical(root, &[Number::ZERO, Number::ONE]).unwrap_or_else(|| described(root, name)),
        };
        Self { text, value: Extreme::Exactly(point) }
    }

    /// Such as `12/7`, `(√5 − 1)/2` or `0.4030317167… (a root of 2p³ − 2p² − 2p + 1)`.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The same without the polynomial.
    pub fn brief(&self) -> &str {
        self.text.split_once(" (a root").map_or(&self.text, |(decimal, _)| decimal)
    }

    /// Fractions on both sides, less than 10^-20 apart, and equal if it is rational. `None` if it is infinite.
    pub fn between(&self) -> Option<[BigRational; 2]> {
        Some(self.bounds()?.map(Number::to_rational))
    }

    /// The coefficients, from the constant term up, of a polynomial whose only root between the bounds it is. `None`
    /// unless it is irrational, and one is known.
    pub fn polynomial(&self) -> Option<&[BigInt]> {
        if let Some(Point::Root(root)) = self.point() { Some(root.polynomial.coefficients()) } else { None }
    }

    pub(crate) fn point(&self) -> Option<&Point> {
        if let Extreme::Exactly(point) = &self.value { Some(point) } else { None }
    }

    pub(crate) fn bounds(&self) -> Option<[&Number; 2]> {
        match &self.value {
            Extreme::Exactly(Point::Rational(number)) => Some([number; 2]),
            Extreme::Exactly(Point::Root(Root { low, high, .. })) | Extreme::Between([low, high]) => Some([low, high]),
            Extreme::Exactly(_) => None,
        }
    }
}

/// `form[0] + form[1]` times the root, if that is quadratic and short.
pub fn radical(root: &Root, form: &[Number]) -> Option<String> {
    let terms: Vec<Number> = root.polynomial.coefficients().iter().map(|it| it.clone().into()).collect();
    let [c, b, a] = &terms[..] else { return None };
    let rises = root.polynomial.sign_at(&root.low).is_lt();
    with_square_roots([c, b, a], rises, [form.to_vec()].iter())?.pop().filter(|text| text.len() <= LONGEST_POLYNOMIAL)
}

fn described(root: &Root, name: &str) -> String {
    let polynomial = Some(ordered(root.polynomial.primitive().coefficients(), name, false));
    let polynomial = polynomial.filter(|text| text.chars().count() <= LONGEST_POLYNOMIAL);
    let polynomial = polynomial.unwrap_or_else(|| format!("a polynomial of degree {}", root.polynomial.degree()));
    format!("{} (a root of {polynomial})", first_digits([&root.low, &root.high]))
}

/// Ten decimals or so, cut off where the bounds still agree.
fn first_digits([low, high]: [&Number; 2]) -> String {
    let cut = |end: &Number, places| (&end.abs() * &BigInt::from(10).pow(places).into()).floor().to_string();
    let significant = (10..20).find(|&places| cut(low, places).len() >= 7).unwrap_or(19);
    let agree = |&places: &u32| cut(low, places) == cut(high, places) && low.is_negative() == high.is_negative();
    let Some(places) = (1..=significant).rev().find(agree) else {
        return format!("between {low} and {high}");
    };
    let digits = format!("{:0>width$}", cut(low, places), width = places as usize + 1);
    let (units, decimals) = digits.split_at(digits.len() - places as usize);
    format!("{}{units}.{decimals}…", if low.is_negative() { "−" } else { "" })
}

impl PartialEq for End {
    fn eq(&self, other: &Self) -> bool {
        match self.point().zip(other.point()) {
            Some((ours, theirs)) => ours.compare(theirs, &mut Budget::unlimited()).is_ok_and(Ordering::is_eq),
            None => self.bounds() == other.bounds(),
        }
    }
}

impl fmt::Display for End {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.text)
    }
}

impl Serialize for End {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let infinite = || [(); 2].map(|()| self.point().map(Point::to_string).unwrap_or_default());
        let mut fields = serializer.serialize_struct("End", 3)?;
        fields.serialize_field("text", &self.text)?;
        fields.serialize_field("between", &self.bounds().map_or_else(infinite, |ends| ends.map(Number::to_string)))?;
        if let Some(terms) = self.polynomial() {
            fields.serialize_field("polynomial", &Vec::from_iter(terms.iter().map(BigInt::to_string)))?;
        }
        fields.end()
    }
}

impl Interval {
    /// Whether it is one point.
    pub fn is_point(&self) -> bool {
        self.from == self.to
    }

    pub(crate) fn of(span: &Span, name: &str) -> Self {
        Self { from: End::of(&span.from, name), to: End::of(&span.to, name), closed: span.closed }
    }

    /// From its start to the end of a later one.
    pub(crate) fn through(&self, last: &Self) -> Self {
        Self { from: self.from.clone(), to: last.to.clone(), closed: [self.closed[0], last.closed[1]] }
    }

    /// Only the value of an optimum can be an end that is no point.
    pub(crate) fn span(&self) -> Span {
        let [from, to] = [&self.from, &self.to].map(|end| end.point().cloned().unwrap_or(Point::Inf));
        Span { from, to, closed: self.closed }
    }

    /// Such as `12/7 < g ≤ 12`, `g = 2` or `12 < g`, for a parameter of this name.
    pub fn condition(&self, name: &str) -> String {
        let [below, above] = self.closed.map(|closed| if closed { '≤' } else { '<' });
        match [&self.from, &self.to].map(|end| end.bounds().map(|_| end.brief())) {
            [Some(point), _] if self.is_point() => format!("{name} = {point}"),
            [Some(from), Some(to)] => format!("{from} {below} {name} {above} {to}"),
            [Some(from), None] => format!("{from} {below} {name}"),
            [None, Some(to)] => format!("{name} {above} {to}"),
            [None, None] => format!("every {name}"),
        }
    }
}

impl Optimum {
    pub(crate) fn of(claim: &parametric::Optimum, name: &str) -> Self {
        let value = match &claim.value {
            Extreme::Exactly(point) => End::of(point, if name == "v" { "w" } else { "v" }),
            Extreme::Between(ends) => End { text: first_digits(ends.each_ref()), value: claim.value.clone() },
        };
        Self { aim: claim.aim, at: End::of(&claim.at, name), value, attained: claim.attained }
    }
}
