//! The parameter of the game that this thread is reading, and the values of formulas in it.
//!
//! Whether a cell is a payoff is asked from the choice of a separator onward, and from within serde, which passes no
//! context. So the parameter belongs to the thread for as long as a reader runs, as the kernel's locus does.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::rc::Rc;

use super::syntax::{Flaw, MAX_DEPTH, Parsed, Step, parse};
use crate::formula::Domain;
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::limits::at_most;
use crate::kernel::number::Number;
use crate::kernel::parameter::Quotient;

/// The kernel takes no formula of a higher degree.
const MAX_POWER: u32 = 1_000;
/// Work on one game's formulas, in words of their parts. A power makes a long formula of a short text.
const MAX_WORK: u64 = 10_000_000;

pub struct Scope {
    pub name: String,
    /// None while a letter is only being tried.
    pub domain: Option<Rc<Domain>>,
    /// The first formula that was taken for a number of the game.
    pub first: RefCell<Option<String>>,
    /// The divisors that are known to have no root in the range.
    divisors: RefCell<HashSet<Quotient>>,
    work: Cell<u64>,
}

thread_local! {
    static SCOPE: RefCell<Option<Rc<Scope>>> = const { RefCell::new(None) };
}

/// Puts back the scope around this one, also after a panic.
struct Outer(Option<Rc<Scope>>);

impl Drop for Outer {
    fn drop(&mut self) {
        SCOPE.set(self.0.take());
    }
}

/// Whether the game that is being read has a parameter.
#[inline]
pub fn is_named() -> bool {
    SCOPE.with_borrow(Option::is_some)
}

#[inline]
pub fn with_scope<T>(code: impl FnOnce(&Scope) -> Option<T>) -> Option<T> {
    SCOPE.with_borrow(|scope| code(scope.as_deref()?))
}

/// The value of the text, if it is a formula in the parameter.
#[inline]
pub fn value(text: &str) -> Option<Result<Number>> {
    with_scope(|scope| parse(text, &scope.name).map(|parsed| scope.value(text, &parsed)))
}

impl Scope {
    pub fn new(name: &str, domain: Option<Rc<Domain>>) -> Rc<Self> {
        let (first, divisors, work) = Default::default();
        Rc::new(Self { name: name.into(), domain, first, divisors, work })
    }

    pub fn around<T>(self: &Rc<Self>, code: impl FnOnce() -> T) -> T {
        let _outer = Outer(SCOPE.replace(Some(Rc::clone(self))));
        code()
    }

    fn value(&self, text: &str, Parsed { steps, flaw }: &Parsed) -> Result<Number> {
        self.first.borrow_mut().get_or_insert_with(|| text.into());
        // A trial only asks where the formulas stand.
        let Some(domain) = &self.domain else { return Ok(Number::parameter()) };
        if let Some(flaw) = flaw {
            return Err(flaw.error(&quote(text), &self.name));
        }
        let mut stack: Vec<Number> = Vec::new();
        for &step in steps {
            let value = self.step(domain, step, &mut stack).map_err(|cause| cause.at(quote(text)))?;
            stack.push(value);
        }
        Ok(stack.pop().unwrap_or_default())
    }

    fn step(&self, domain: &Domain, step: Step, stack: &mut Vec<Number>) -> Result<Number> {
        let mut operand = || stack.pop().unwrap_or_default();
        self.paid(match step {
            Step::Number(digits) => digits.parse()?,
            Step::Parameter => Number::parameter(),
            Step::Negate => -&operand(),
            Step::Power(size) => self.power(&operand(), size)?,
            Step::Invert => self.divide(domain, &Number::ONE, &operand())?,
            Step::Join(sign) => match (sign, operand(), operand()) {
                ('+', right, left) => &left + &right,
                ('-', right, left) => &left - &right,
                ('*', right, left) => &left * &right,
                (_, right, left) => self.divide(domain, &left, &right)?,
            },
        })
    }

    fn paid(&self, number: Number) -> Result<Number> {
        number.check_size()?;
        // Lowest terms cost far more than their length, and a short formula next to nothing.
        let poles = number.as_formula().map_or(0, |formula| formula.denom.degree() as u64);
        self.work.set(self.work.get() + (number.words() * (1 + poles)).saturating_sub(16));
        at_most(self.work.get(), MAX_WORK, "words of work, once the formulas are multiplied out").map(|()| number)
    }

    /// By squaring, so that a result that is too long shows after a few steps.
    fn power(&self, base: &Number, size: u32) -> Result<Number> {
        require!(size <= MAX_POWER, Error::Limit(format!("the exponent is past the limit of {MAX_POWER}").into()));
        (0..u32::BITS - size.leading_zeros()).rev().try_fold(Number::ONE, |power, bit| {
            let square = self.paid(&power * &power)?;
            if size >> bit & 1 == 1 { self.paid(&square * base) } else { Ok(square) }
        })
    }

    fn divide(&self, domain: &Domain, dividend: &Number, divisor: &Number) -> Result<Number> {
        let is_known = divisor.as_formula().is_some_and(|it| !self.divisors.borrow_mut().insert(it.clone()));
        is_known.then(|| dividend.checked_div(divisor)).flatten().map_or_else(|| domain.divide(dividend, divisor), Ok)
    }
}

impl Flaw {
    fn error(self, text: &str, q: &str) -> Error {
        match self {
            Self::FactorAfterDivisor => invalid!(
                "{text} could divide by the factor after its slash or multiply by it: write it as in 1/(2{q}), or as in \
                 (1/2){q}"
            ),
            Self::SumAfterSlash => invalid!("{text} divides by 1: put a divisor in brackets, as in {q}/(1-{q})"),
            Self::MixedNumber => invalid!("{text} could have a mixed number or a product: write one fraction"),
            Self::NameInNumber => {
                invalid!("{text} could have an exponent or the parameter {q}: write it as in 0.2, or as in 2*{q}-1")
            }
            Self::Exponent => invalid!("{text} needs a whole number as its exponent, as in {q}^2"),
            Self::TwoPayoffs => {
                invalid!(
                    "{text} could be two payoffs or one formula: write it as in (1, -{q}), or as in 1-{q} or {q}*{q}"
                )
            }
            Self::TooDeep => Error::Limit(format!("{text} has brackets more than {MAX_DEPTH} deep").into()),
        }
    }
}
