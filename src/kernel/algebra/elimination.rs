//! Gaussian elimination modulo a number, one sparse equation after another, in the order in which they are given.
//!
//! Equation `i` is `x[i] = Σ a[i][j] x[j]`, plus a constant that plays no part here. Putting in the earlier equations
//! leaves `pivot × x[i]` as a sum over later unknowns. The pivots' product is the determinant of `I − a`.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem::replace;

use super::Modulus;
use crate::kernel::budget::Budget;
use crate::kernel::error::Result;

/// No residue is this large.
const ABSENT: u64 = u64::MAX;
/// What it costs to queue a term and to keep it, in word operations.
const COST_OF_TERM: u64 = 80;

/// An unknown's position, and its coefficient.
pub type Term = (u32, u64);

pub struct Elimination {
    modulus: Modulus,
    /// The terms of the equations so far, each of which is over later unknowns.
    terms: Vec<Term>,
    /// Where each equation begins in `terms`, and then where the last one ends.
    starts: Vec<usize>,
    /// The coefficients of the equation in hand, by unknown.
    row: Vec<u64>,
    /// Its earlier unknowns, which are still to be replaced.
    earlier: BinaryHeap<Reverse<u32>>,
}

impl Elimination {
    pub fn new(modulus: Modulus) -> Self {
        Self { modulus, terms: Vec::new(), starts: vec![0], row: Vec::new(), earlier: BinaryHeap::new() }
    }

    /// Begins a system of so many unknowns.
    pub fn begin(&mut self, unknowns: usize) {
        self.terms.clear();
        self.starts.truncate(1);
        self.earlier.clear();
        self.row.clear();
        self.row.resize(unknowns, ABSENT);
    }

    /// Takes the next equation, and gives its pivot. [`divide`](Self::divide) must follow before another is taken.
    ///
    /// `replaced` is told each earlier unknown, with its coefficient when it was replaced.
    pub fn take(
        &mut self,
        terms: impl Iterator<Item = Term>,
        budget: &mut Budget,
        mut replaced: impl FnMut(Term),
    ) -> Result<u64> {
        let (own, start) = (self.starts.len() - 1, self.terms.len());
        self.row[own] = 0;
        terms.for_each(|term| self.add(own, 1, term));
        while let Some(Reverse(unknown)) = self.earlier.pop() {
            let factor = replace(&mut self.row[unknown as usize], ABSENT);
            let places = self.starts[unknown as usize]..self.starts[unknown as usize + 1];
            budget.spend(COST_OF_TERM + self.modulus.cost() * places.len() as u64)?;
            replaced((unknown, factor));
            places.for_each(|place| self.add(own, factor, self.terms[place]));
        }
        budget.spend(COST_OF_TERM * (self.terms.len() - start) as u64)?;
        budget.hold(2 * self.terms.len() as u64)?;
        for (unknown, coefficient) in &mut self.terms[start..] {
            *coefficient = replace(&mut self.row[*unknown as usize], ABSENT);
        }
        self.starts.push(self.terms.len());
        Ok(self.modulus.sub(1, replace(&mut self.row[own], ABSENT)))
    }

    #[inline]
    fn add(&mut self, own: usize, factor: u64, (unknown, coefficient): Term) {
        let sum = &mut self.row[unknown as usize];
        if *sum == ABSENT {
            *sum = 0;
            if (unknown as usize) < own { self.earlier.push(Reverse(unknown)) } else { self.terms.push((unknown, 0)) }
        }
        *sum = self.modulus.mul_add(factor, coefficient, *sum);
    }

    /// Divides the latest equation by its pivot, and gives the pivot's inverse. `None` if there is none.
    pub fn divide(&mut self, pivot: u64) -> Option<u64> {
        let (inverse, start) = (self.modulus.inverse(pivot)?, self.starts[self.starts.len() - 2]);
        for (_, coefficient) in &mut self.terms[start..] {
            *coefficient = self.modulus.mul(*coefficient, inverse);
        }
        Some(inverse)
    }

    /// An equation that has been taken, over the later unknowns.
    pub fn equation(&self, unknown: usize) -> &[Term] {
        &self.terms[self.starts[unknown]..self.starts[unknown + 1]]
    }
}
