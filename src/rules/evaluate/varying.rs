//! What the machines of one unfolding know of its parameter.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::formula::Domain;
use crate::kernel::error::Result;
use crate::kernel::limits::at_most;
use crate::kernel::number::Number;
use crate::kernel::parameter::Quotient;

/// Findings that are kept.
const REMEMBERED: usize = 10_000;
const MAX_BYTES_IN_STATES: u64 = 500_000_000;

pub struct Varying {
    pub domain: Domain,
    memory: Mutex<Memory>,
}

#[derive(Default)]
struct Memory {
    /// The range can only lose an end, so a finding stays true.
    findings: HashMap<(Quotient, Signs), bool>,
    /// The formulas in states, which are packed as their places here.
    in_states: Vec<Number>,
    places: HashMap<Quotient, usize>,
    bytes: u64,
}

/// A comparison, by whether it holds where the left side is less, equal and greater.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Signs([bool; 3]);

impl Signs {
    pub const EQUAL: Self = Self([false, true, false]);
    pub const LESS: Self = Self([true, false, false]);
    pub const AT_MOST: Self = Self([true, true, false]);

    pub fn has(self, sign: Ordering) -> bool {
        self.0[(sign as i8 + 1) as usize]
    }
}

/// Roughly the memory that a formula takes.
pub fn bytes(formula: &Quotient) -> u64 {
    200 + (formula.degree() as u64 + 1) * 64 + 16 * formula.words()
}

impl Varying {
    pub fn new(domain: Domain) -> Self {
        Self { domain, memory: Mutex::default() }
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether a number compares so with zero, if that needs no search of roots.
    pub fn recall(&self, number: &Number, signs: Signs) -> Option<bool> {
        match number.as_formula() {
            Some(formula) => self.memory().findings.get(&(formula.clone(), signs)).copied(),
            None => Some(signs.has(number.sign())),
        }
    }

    fn remember(&self, formula: &Number, signs: Signs, found: bool) {
        let findings = &mut self.memory().findings;
        if findings.len() == REMEMBERED {
            findings.clear();
        }
        findings.insert((formula.quotient().into_owned(), signs), found);
    }

    /// Whether a formula compares so with zero, which must not change within the range.
    pub fn decide(&self, formula: &Number, signs: Signs) -> Result<bool> {
        self.domain.decide(|| signs.has(formula.sign())).inspect(|&found| self.remember(formula, signs, found))
    }

    pub fn require_weight(&self, weight: &Number) -> Result<()> {
        self.domain.require(|| format!("the weight {weight} is negative"), || !weight.is_negative())?;
        self.remember(weight, Signs::LESS, false);
        Ok(())
    }

    /// Formulas that differ make two states even at a point where they are equal. There both have the same future.
    pub fn place_of(&self, formula: &Number) -> Result<usize> {
        let (quotient, mut memory) = (formula.quotient(), self.memory());
        if let Some(&known) = memory.places.get(&*quotient) {
            return Ok(known);
        }
        let place = memory.in_states.len();
        memory.bytes += 2 * bytes(&quotient);
        at_most(memory.bytes, MAX_BYTES_IN_STATES, "bytes in the formulas of states")?;
        memory.places.insert(quotient.into_owned(), place);
        memory.in_states.push(formula.clone());
        Ok(place)
    }

    pub fn at_place(&self, place: usize) -> Number {
        self.memory().in_states[place].clone()
    }

    pub fn is_in_a_state(&self) -> bool {
        !self.memory().in_states.is_empty()
    }
}
