//! The arithmetic behind the package's `Formula`.

use std::cmp::Ordering;

use equiproof::{BigInt, Parameter};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyType;

use crate::errors::{Failure, Fallible, invalid};
use crate::numbers::{Given, number, to_fraction};
use crate::scope::Scope;

/// A parameter as `q=0..1`, and whether each end is left.
type Range = (String, [bool; 2]);

#[pyclass(frozen, module = "equiproof._native")]
pub struct Formula {
    pub formula: equiproof::Formula,
    /// It is empty for a plain number, and for a formula of an answer.
    pub scope: Scope,
}

impl Formula {
    /// The one within an instance of the package's class.
    pub fn within<'py>(object: &Bound<'py, PyAny>) -> Option<Bound<'py, Self>> {
        static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        let class = CLASS.import(object.py(), "equiproof._formula", "Formula").ok()?;
        let native = object.is_exact_instance(class).then(|| object.getattr(intern!(object.py(), "_native")))?;
        native.ok()?.cast_into().ok()
    }

    /// The same, unless it is a constant.
    pub fn varying(object: &Bound<'_, PyAny>) -> Option<equiproof::Formula> {
        Some(Self::within(object)?.get().formula.clone()).filter(|formula| formula.constant().is_none())
    }

    pub fn has_no_range(&self) -> Failure {
        let name = self.formula.parameter();
        invalid(format!(
            "a formula of an answer holds only on its piece, and has no range: give it one by calling it with a \
             parameter, as in f(equiproof.parameter({name:?}, low, high))"
        ))
    }

    fn scope_with(&self, other: &Self) -> Fallible<Scope> {
        let mut scope = self.scope.clone();
        scope.join(&other.scope).map(|()| scope)
    }

    fn dividing_by(mut scope: Scope, divisor: &equiproof::Formula) -> Fallible<Scope> {
        if let Some(parameter) = scope.parameter() {
            scope.keep_ends(parameter.closed_after_dividing_by(divisor)?);
        }
        Ok(scope)
    }
}

#[pymethods]
impl Formula {
    /// From the text that `python` gives.
    #[new]
    fn new(text: &str, name: &str, range: Option<Range>) -> Fallible<Self> {
        let mut scope = Scope::default();
        if let Some((declared, closed)) = range {
            scope = declared.parse::<Parameter>()?.into();
            scope.keep_ends(closed);
        }
        Ok(Self { formula: equiproof::Formula::from_python(text, name)?, scope })
    }

    /// `None` if the type is not that of a number.
    #[staticmethod]
    fn of_number(value: &Bound<'_, PyAny>) -> Fallible<Option<Self>> {
        let Some(given) = Given::of(value)? else { return Ok(None) };
        Ok(Some(Self { formula: given.unrounded()?.try_into()?, scope: Scope::default() }))
    }

    fn name(&self) -> &str {
        self.formula.parameter()
    }

    fn range(&self) -> Option<Range> {
        self.scope.parameter().map(|parameter| (parameter.to_string(), parameter.closed()))
    }

    fn textbook(&self) -> String {
        self.formula.to_string()
    }

    fn python(&self) -> String {
        self.formula.python()
    }

    fn coefficients(&self) -> [Vec<BigInt>; 2] {
        self.formula.coefficients()
    }

    fn constant<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.formula.constant().map(|number| to_fraction(py, number)).transpose()
    }

    /// `None` at a pole.
    fn at<'py>(&self, point: &Bound<'py, PyAny>) -> Fallible<Option<Bound<'py, PyAny>>> {
        let value = self.formula.at(&number(point)?);
        Ok(value.map(|number| to_fraction(point.py(), number)).transpose()?)
    }

    fn plus(&self, other: &Self) -> Fallible<Self> {
        Ok(Self { scope: self.scope_with(other)?, formula: self.formula.plus(&other.formula)? })
    }

    fn minus(&self, other: &Self) -> Fallible<Self> {
        Ok(Self { scope: self.scope_with(other)?, formula: self.formula.minus(&other.formula)? })
    }

    fn times(&self, other: &Self) -> Fallible<Self> {
        Ok(Self { scope: self.scope_with(other)?, formula: self.formula.times(&other.formula)? })
    }

    fn over(&self, other: &Self) -> Fallible<Self> {
        let scope = Self::dividing_by(self.scope_with(other)?, &other.formula)?;
        Ok(Self { scope, formula: self.formula.over(&other.formula)? })
    }

    fn power(&self, exponent: i64) -> Fallible<Self> {
        let scope = self.scope.clone();
        let scope = if exponent < 0 { Self::dividing_by(scope, &self.formula)? } else { scope };
        Ok(Self { scope, formula: self.formula.pow(exponent)? })
    }

    fn is_same(&self, other: &Self) -> bool {
        self.formula == other.formula
    }

    /// `holds` is the outcome where this is less than the other, equal and greater.
    fn compare(&self, holds: [bool; 3], other: &Self) -> Fallible<bool> {
        let test = |order: Ordering| holds[(order as i8 + 1) as usize];
        if let Some(parameter) = self.scope_with(other)?.parameter() {
            return Ok(parameter.decide(&self.formula, test, &other.formula)?);
        }
        let gap = self.minus(other)?;
        Ok(test(gap.formula.constant().ok_or_else(|| gap.has_no_range())?.numer().cmp(&BigInt::ZERO)))
    }
}
