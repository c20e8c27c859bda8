//! Where formulas are compared, and the record of what was asked there.
//!
//! The operators of `Number` have no room for a context, so the locus belongs to the thread while code runs at it.
//! At no locus, formulas are ordered as they are for a very large parameter, and equal only if they are the same.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::collections::BTreeMap;

use num_bigint::BigInt;

use super::point::Point;
use super::univariate::Univariate;
use crate::kernel::budget::Budget;
use crate::kernel::error::{Error, Result, invalid};

/// A point, or all places that are above it and near enough.
#[derive(Debug, Clone)]
pub struct Locus {
    pub point: Point,
    pub is_above: bool,
}

/// What a run has asked.
pub(super) struct Trace {
    pub locus: Locus,
    name: String,
    pub signs: BTreeMap<Univariate, Ordering>,
    /// Whether one of those polynomials is zero at the point itself.
    pub vanishes: bool,
    is_hashed: bool,
    pub budget: Budget,
    /// Why the run's answers are not to be trusted.
    pub fault: Option<Error>,
}

thread_local! {
    static TRACE: RefCell<Option<Trace>> = const { RefCell::new(None) };
}

/// Puts back the trace of the run around this one, also after a panic.
struct Outer(Option<Trace>);

impl Drop for Outer {
    fn drop(&mut self) {
        TRACE.set(self.0.take());
    }
}

impl Locus {
    pub fn at(point: Point) -> Self {
        Self { point, is_above: false }
    }

    /// Where this thread's code is running, if at any locus.
    pub fn present() -> Option<Self> {
        TRACE.with_borrow(|trace| trace.as_ref().map(|trace| trace.locus.clone()))
    }

    /// Runs code that compares formulas. `name` is the parameter's, for messages.
    ///
    /// It fails if a formula has a pole here, or was taken for a plain number, or if the signs cost too much.
    pub fn run<T>(&self, name: &str, code: impl FnOnce() -> Result<T>) -> Result<T> {
        let (outcome, trace) = self.traced(name, Budget::for_formulas(), code);
        trace.fault.map_or(outcome, Err)
    }

    /// The same within a check, whose budget pays for the signs.
    pub fn paid_from<T>(&self, budget: &mut Budget, code: impl FnOnce() -> Result<T>) -> Result<T> {
        let (outcome, trace) = self.traced("x", std::mem::take(budget), code);
        *budget = trace.budget;
        trace.fault.map_or(outcome, Err)
    }

    pub(super) fn traced<T>(&self, name: &str, budget: Budget, code: impl FnOnce() -> T) -> (T, Trace) {
        let start = |budget, fault| Trace {
            locus: self.clone(),
            name: name.into(),
            signs: BTreeMap::new(),
            vanishes: false,
            is_hashed: false,
            budget,
            fault,
        };
        let _outer = Outer(TRACE.replace(Some(start(budget, None))));
        let outcome = code();
        (outcome, TRACE.take().unwrap_or_else(|| start(Budget::default(), Some(misuse()))))
    }

    /// Such as "just above q = 1/2".
    pub fn describe(&self, name: &str) -> String {
        match &self.point {
            Point::MinusInf => format!("as {name} goes to -inf"),
            point if self.is_above => format!("just above {name} = {point}"),
            point => format!("at {name} = {point}"),
        }
    }
}

/// Runs code to which the place does not matter. Formulas may be read, have this name, and are equal only if they are
/// the same.
pub fn allowing_formulas<T>(name: &str, code: impl FnOnce() -> T) -> T {
    Locus { point: Point::MinusInf, is_above: true }.traced(name, Budget::default(), code).0
}

pub fn are_formulas_allowed() -> bool {
    TRACE.with_borrow(Option::is_some)
}

pub(super) fn name() -> String {
    TRACE.with_borrow(|trace| trace.as_ref().map_or("x", |trace| &trace.name).into())
}

impl Trace {
    /// Just above a root, the sign is that of the first derivative which is not zero.
    fn decide(&mut self, polynomial: &Univariate) -> Result<Ordering> {
        let (mut sign, mut derivative) = (self.locus.point.sign_of(polynomial, &mut self.budget)?, polynomial.clone());
        self.vanishes |= sign.is_eq();
        while sign.is_eq() && self.locus.is_above {
            derivative = derivative.derivative();
            sign = self.locus.point.sign_of(&derivative, &mut self.budget)?;
        }
        Ok(sign)
    }

    fn sign(&mut self, polynomial: &Univariate) -> Option<Ordering> {
        if let Some(&sign) = self.signs.get(polynomial) {
            return Some(sign);
        }
        let sign = self.decide(polynomial).map_err(|cause| self.fault.get_or_insert(cause).clone()).ok()?;
        self.signs.insert(polynomial.clone(), sign);
        Some(sign)
    }
}

pub(super) fn sign_here(polynomial: &Univariate) -> Ordering {
    let asked = || TRACE.with_borrow_mut(|trace| trace.as_mut()?.sign(polynomial));
    (polynomial.degree() > 0).then(asked).flatten().unwrap_or_else(|| polynomial.leading().cmp(&BigInt::ZERO))
}

fn note(change: impl FnOnce(&mut Trace)) {
    TRACE.with_borrow_mut(|trace| trace.as_mut().map(change));
}

/// Pays for work from the budget of the present run.
pub(super) fn pay(work: impl FnOnce(&mut Budget) -> Result<()>) -> Result<()> {
    TRACE.with_borrow_mut(|trace| trace.as_mut().map_or(Ok(()), |trace| work(&mut trace.budget)))
}

pub(super) fn note_denominator(denom: &Univariate) {
    if sign_here(denom).is_eq() {
        note(|trace| _ = trace.fault.get_or_insert_with(|| invalid!("a formula divides by zero")));
    }
}

/// Spoils the run if the code hashes a formula, which would tell it from other numbers without a comparison.
pub fn without_hashing<T>(code: impl FnOnce() -> T) -> T {
    note(|trace| trace.is_hashed = false);
    let outcome = code();
    if TRACE.with_borrow(|trace| trace.as_ref().is_some_and(|trace| trace.is_hashed)) {
        note_misuse();
    }
    outcome
}

pub fn note_hash() {
    note(|trace| trace.is_hashed = true);
}

fn misuse() -> Error {
    Error::Unsupported("this step needs a plain number, and has a formula".into())
}

pub fn note_misuse() {
    note(|trace| _ = trace.fault.get_or_insert_with(misuse));
}
