//! The parameter that some formulas share. A formula in Python brings its range along, so no call has to name it.

use std::sync::Arc;

use equiproof::Parameter;
use pyo3::prelude::*;

use crate::errors::{Fallible, invalid};
use crate::formulas::Formula;
use crate::numbers::number;

#[derive(Clone, Default)]
pub struct Scope {
    /// The parameter as it was declared.
    declared: Option<Arc<Parameter>>,
    /// The ends at which a formula has divided by zero.
    open: [bool; 2],
    pub is_in_a_state: bool,
}

impl From<Parameter> for Scope {
    fn from(parameter: Parameter) -> Self {
        Self { declared: Some(parameter.into()), ..Self::default() }
    }
}

impl Scope {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.declared.is_none()
    }

    pub fn parameter(&self) -> Option<Parameter> {
        self.declared.as_deref().cloned().zip(self.closed()).map(|(declared, closed)| declared.keeping_ends(closed))
    }

    pub fn closed(&self) -> Option<[bool; 2]> {
        self.declared.as_ref().map(|declared| [0, 1].map(|end| declared.closed()[end] && !self.open[end]))
    }

    pub fn keep_ends(&mut self, closed: [bool; 2]) {
        self.open = [0, 1].map(|end| self.open[end] || !closed[end]);
    }

    #[inline]
    pub fn join(&mut self, other: &Self) -> Fallible<()> {
        let Some(theirs) = &other.declared else { return Ok(()) };
        let ours = self.declared.get_or_insert_with(|| Arc::clone(theirs));
        if !Arc::ptr_eq(ours, theirs) && ours.to_string() != theirs.to_string() {
            return Err(invalid(format!("the parameters {ours} and {theirs} do not mix: a game has one")));
        }
        self.keep_ends(other.open.map(|open| !open));
        self.is_in_a_state |= other.is_in_a_state;
        Ok(())
    }

    /// Takes a formula into a game.
    pub fn admit(&mut self, formula: &Formula) -> Fallible<equiproof::Formula> {
        if formula.scope.is_empty() && formula.formula.constant().is_none() {
            return Err(formula.has_no_range());
        }
        self.join(&formula.scope).map(|()| formula.formula.clone())
    }

    /// The same for a formula or a number.
    pub fn formula(&mut self, object: &Bound<'_, PyAny>) -> Fallible<equiproof::Formula> {
        match Formula::within(object) {
            Some(formula) => self.admit(formula.get()),
            None => Ok(number(object)?.try_into()?),
        }
    }
}
