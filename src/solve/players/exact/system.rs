//! The indifference equations near a candidate, and their solution by Newton's method in growing precision.

use num_bigint::BigInt;

use super::equation::Equation;
use super::setting::Setting;
use crate::kernel::error::Result;
use crate::kernel::game::mixing::Conditions;
use crate::kernel::number::Number;
use crate::numeric::integers::ample_budget;
use crate::numeric::{Fixed, Real, gauss};
use crate::request::search::Watch;
use crate::solve::players::refine::Candidate;

/// The bits that the first run of Newton's method reaches.
const FIRST_BITS: u64 = 96;
/// Near a singular solution, each step gains only a bit.
const MOST_SINGULAR_BITS: u64 = 4_096;

pub struct System {
    pub fixed: Vec<Option<Number>>,
    pub conditions: Conditions,
    /// For each entry.
    pub gains: Vec<Equation>,
    /// The bits of the longest coefficient of a gain or a payoff.
    pub size: u64,
}

impl System {
    pub fn new(setting: &Setting, fixed: Vec<Option<Number>>) -> Result<Self> {
        let conditions = setting.conditions(&fixed)?;
        let scaled = |polynomial| Equation::of(polynomial, &mut ample_budget());
        let gains = conditions.gains.iter().map(scaled).collect::<Result<Vec<_>>>()?;
        let payoffs = conditions.payoffs.iter().map(scaled).collect::<Result<Vec<_>>>()?;
        let size = gains.iter().chain(&payoffs).map(Equation::size).max().unwrap_or(0);
        Ok(Self { fixed, conditions, gains, size })
    }

    /// The places within which a gain or a probability counts as zero.
    pub fn tie_places(&self) -> u64 {
        96 + 2 * self.size
    }

    /// The values of the unknowns in a profile.
    pub fn unknowns_in(&self, profile: &[f64]) -> Vec<f64> {
        self.conditions.unknowns.iter().map(|&entry| profile[entry]).collect()
    }

    /// As many pairs of a tie's entry and an unknown as the Jacobian's rank.
    ///
    /// Played actions come first. Pivots up to `tolerance` count as zero.
    pub fn pivots(&self, candidate: &Candidate, tolerance: f64) -> Vec<(usize, usize)> {
        let point = self.unknowns_in(&candidate.profile);
        let row = |entry: usize| {
            let size = self.gains[entry].rough_gradient(&point, f64::abs).into_iter().fold(f64::MIN_POSITIVE, f64::max);
            (entry, self.gains[entry].rough_gradient(&point, |it| it).into_iter().map(|slope| slope / size).collect())
        };
        let rows = (0..self.gains.len()).filter(|&entry| candidate.ties[entry]).map(row).collect();
        gauss::rank_pivots(rows, |entry| candidate.profile[entry] > 0.0, tolerance)
    }
}

/// An approximate solution of as many of a system's equations as it has unknowns.
pub struct Newton<'a> {
    pub system: &'a System,
    /// The entries whose gains are the equations.
    pub equations: Vec<usize>,
    /// Whether convergence is quadratic, as it is where the Jacobian is not singular.
    pub is_regular: bool,
    point: Vec<BigInt>,
    places: u64,
    /// How many of the places are right.
    accurate: u64,
    pub watch: &'a Watch,
}

impl<'a> Newton<'a> {
    pub fn new(system: &'a System, equations: Vec<usize>, profile: &[f64], watch: &'a Watch) -> Self {
        let real = Fixed { places: 64 };
        let point = system.unknowns_in(profile).into_iter().map(|value| real.of_f64(value)).collect();
        Self { system, equations, is_regular: false, point, places: real.places, accurate: 0, watch }
    }

    /// The solution to so many places, or `None` if the steps do not converge.
    pub fn solution(&mut self, places: u64) -> Result<Option<Vec<BigInt>>> {
        while self.accurate < places {
            let target = places.min(2 * self.accurate).max(FIRST_BITS);
            if !self.converge(target)? {
                return Ok(None);
            }
            self.accurate = target;
        }
        Ok(Some(self.point.iter().map(|value| value >> (self.places - places)).collect()))
    }

    pub fn jacobian(&self, real: &Fixed, point: &[BigInt]) -> Vec<Vec<BigInt>> {
        self.equations.iter().map(|&entry| self.system.gains[entry].gradient(real, point)).collect()
    }

    fn converge(&mut self, target: u64) -> Result<bool> {
        if !self.is_regular && target > MOST_SINGULAR_BITS {
            return Ok(false);
        }
        // The residual near a double root is the square of the error.
        let places = self.places.max(if self.is_regular { target } else { 2 * target } + 96 + self.system.size);
        self.point.iter_mut().for_each(|value| *value <<= places - self.places);
        self.places = places;
        let (real, mut sizes) = (Fixed { places }, Vec::new());
        loop {
            self.watch.go_on("binary places by Newton's method", self.accurate, None)?;
            let mut rows = self.jacobian(&real, &self.point);
            for (row, &entry) in rows.iter_mut().zip(&self.equations) {
                row.push(self.system.gains[entry].value(&real, &self.point));
            }
            let Some(steps) = gauss::solve(&real, rows) else { return Ok(false) };
            self.point.iter_mut().zip(&steps.rows).for_each(|(value, step)| *value -= &step[0]);
            let size = steps.rows.iter().map(|step| step[0].bits()).max().unwrap_or(0);
            // In the regular case the error that is left is about the square of the step.
            let is_done = size + if self.is_regular { target / 2 + 32 } else { target + 4 } <= places;
            if is_done {
                self.is_regular |= self.accurate == 0 && sizes.last().is_none_or(|&last| last >= size + 16);
                return Ok(true);
            }
            sizes.push(size);
            if size > places + 2 || (sizes.len() > 8 && size >= sizes[sizes.len() - 4]) {
                return Ok(false);
            }
        }
    }
}
