//! The equations of a Markov chain that play leaves, in doubles: by sweeps where they converge soon, and else by factors.
//!
//! The factors of a chain that mixes quickly fill in, while those of a slow one seldom do.

use super::closed_chain;
use super::ordering::Order;
use super::pace::{MANY_UNKNOWNS, Pace, SWEEPS_OF_FACTORS};
use super::reduction::{Chain, Reduction};
use crate::kernel::error::{Result, require};
use crate::numeric::{Doubles, beyond_doubles};
use crate::request::memory;
use crate::request::search::Watch;

/// A smaller miss is near the end of the range of doubles, where no sweep can mend it.
const LEAST_MISS: f64 = 1e-280;
/// What the copies of one entry take, in the search for an order and in the fronts.
const BYTES_OF_ENTRY: u64 = 100;

pub struct OpenChain {
    chain: Chain<f64>,
    method: Method,
    /// Where the next sweeps start. Empty for zeros.
    guess: Vec<f64>,
    /// A change of a value that need not be made.
    negligible: f64,
}

enum Method {
    Untried,
    /// Untried too, but a few sweeps are unlikely to be enough.
    Slow,
    Sweeps(Sweeps, f64),
    /// Without a drop tolerance, as a tiny probability still counts.
    Factors(Reduction<Doubles<false>>),
}

#[derive(Clone, Copy)]
enum Sweeps {
    /// These take as long as play stays.
    Plain,
    /// If each way out leads to the last unknown instead, the chain is closed, and with the chances of leaving for its
    /// times, the gain is that unknown's value. These take as long as play needs to forget its start.
    Returning,
}

impl OpenChain {
    pub fn new(chain: Chain<f64>) -> Self {
        Self { chain, method: Method::Untried, guess: Vec::new(), negligible: 0.0 }
    }

    /// For a chain much like one that has needed factors.
    pub fn slow(self, is_slow: bool) -> Self {
        Self { method: if is_slow { Method::Slow } else { self.method }, ..self }
    }

    pub fn has_factors(&self) -> bool {
        matches!(self.method, Method::Factors(_))
    }

    /// With values near which the first solution lies.
    pub fn near(self, guess: Vec<f64>) -> Self {
        Self { guess, ..self }
    }

    /// For solutions whose equations may miss by so much. Without it, even a tiny value has all its digits.
    pub fn missing_by(self, negligible: f64) -> Self {
        Self { negligible, ..self }
    }

    pub fn solve(&mut self, right: &[f64], watch: &Watch) -> Result<Vec<f64>> {
        let known = match &self.method {
            _ if right.len() == 1 => Some(vec![right[0] / self.chain.leaving[0]]),
            Method::Untried | Method::Slow => None,
            &Method::Sweeps(kind, most) => self.sweep(kind, 2.0 * most, right, watch)?,
            Method::Factors(factors) => Some(factors.solve(right)),
        };
        let values = known.map_or_else(|| self.choose_method(right, watch), Ok)?;
        self.guess.clear();
        require!(values.iter().all(|value| value.is_finite()), beyond_doubles());
        Ok(values)
    }

    fn choose_method(&mut self, right: &[f64], watch: &Watch) -> Result<Vec<f64>> {
        memory::require_bytes(BYTES_OF_ENTRY * self.chain.equations.size() as u64)?;
        if !matches!(self.method, Method::Slow)
            && let Some(values) = self.try_sweeps(SWEEPS_OF_FACTORS, right, watch)?
        {
            return Ok(values);
        }
        let order = Order::of(&self.chain.equations);
        if let Some(as_long) = order.in_sweeps(self.chain.equations.size())
            && let Some(values) = self.try_sweeps(as_long, right, watch)?
        {
            return Ok(values);
        }
        let factors = Reduction::new(Doubles, &self.chain, order, watch)?;
        let values = factors.solve(right);
        self.method = Method::Factors(factors);
        Ok(values)
    }

    fn try_sweeps(&mut self, most: f64, right: &[f64], watch: &Watch) -> Result<Option<Vec<f64>>> {
        for kind in [Sweeps::Plain, Sweeps::Returning].into_iter().filter(|_| right.len() >= MANY_UNKNOWNS) {
            if let Some(values) = self.sweep(kind, most, right, watch)? {
                self.method = Method::Sweeps(kind, most);
                return Ok(Some(values));
            }
        }
        Ok(None)
    }

    fn sweep(&mut self, kind: Sweeps, most: f64, right: &[f64], watch: &Watch) -> Result<Option<Vec<f64>>> {
        if let Sweeps::Plain = kind {
            return self.gauss_seidel(right, most, watch);
        }
        let (Chain { equations, leaving }, last) = (&self.chain, right.len() - 1);
        let back = |chance: f64| (chance > 0.0).then_some((last as u32, -chance));
        let returning = equations.iter().zip(leaving).map(|(own, &chance)| own.iter().copied().chain(back(chance)));
        let found = closed_chain::by_sweeps(&returning.collect(), right, leaving, most / 2.0, watch)?;
        let finite = found.filter(|(gain, _)| gain.is_finite());
        Ok(finite.map(|(gain, values)| values.iter().map(|value| value - values[last] + gain).collect()))
    }

    /// If it gives up, the next try goes on from where it has got to.
    fn gauss_seidel(&mut self, right: &[f64], most: f64, watch: &Watch) -> Result<Option<Vec<f64>>> {
        let (values, mut pace) = (&mut self.guess, Pace::new(most));
        values.resize(right.len(), 0.0);
        loop {
            watch.unless_stopped()?;
            // The most by which an equation misses, in units of what it may.
            let mut worst = 0.0;
            for (unknown, (equation, &right)) in self.chain.equations.iter().zip(right).enumerate() {
                let terms = equation[1..].iter().map(|&(other, factor)| factor * values[other as usize]);
                let (sum, size) = terms.fold((right, right.abs()), |(sum, size), it| (sum - it, size + it.abs()));
                let value = sum / equation[0].1;
                let miss = (value - std::mem::replace(&mut values[unknown], value)).abs() * equation[0].1;
                let allowed = 2.0 * f64::EPSILON * size + self.negligible + LEAST_MISS;
                if miss > worst * allowed {
                    worst = miss / allowed;
                }
            }
            if worst <= 1.0 {
                return Ok(Some(std::mem::take(values)));
            }
            if pace.is_too_slow(worst) {
                return Ok(None);
            }
        }
    }
}
