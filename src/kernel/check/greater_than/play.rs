//! What a strategy earns. A total is a sum over the secrets that are left, so it is a whole number.

use num_bigint::BigInt;

use crate::kernel::game::greater_than::Goal;
use crate::kernel::number::Number;

/// One player's prospects in each position from 0 to N.
#[derive(Debug)]
pub struct Play {
    goal: Goal,
    /// The position in which whoever makes each call moves next, or N if the turn never comes back.
    pub returns: Vec<u32>,
    /// The mover's total in each position.
    pub totals: Vec<i64>,
}

impl Play {
    /// Works back from the end, for a player who makes these legal calls.
    pub fn new(goal: Goal, calls: &[u32], returns: Vec<u32>) -> Self {
        let mut play = Self { goal, totals: vec![0; returns.len()], returns };
        for (last, &call) in calls.iter().enumerate().rev() {
            play.totals[last] = play.total(last as u32, call);
        }
        play
    }

    /// The total of making this call after `last`, and keeping to the strategy from then on.
    #[inline]
    pub fn total(&self, last: u32, call: u32) -> i64 {
        let back = self.returns[call as usize];
        // So many secrets bust this call, and so many bust another player before the turn comes back.
        let (step, others_bust) = (i64::from(call - last), i64::from(back - call));
        let this_lap = match self.goal {
            Goal::Points => step * others_bust - step * (step - 1) / 2,
            Goal::Survive => others_bust,
        };
        this_lap + self.totals[back as usize]
    }

    pub fn expectation(&self, last: u32, call: u32) -> Number {
        self.average(self.total(last, call), last)
    }

    /// Divides a total by the count of secrets above `last`, which is below N.
    pub fn average(&self, total: i64, last: u32) -> Number {
        let secrets = self.totals.len() - 1 - last as usize;
        Number::from(total).checked_div(&secrets.into()).unwrap_or(Number::ZERO)
    }
}

/// Where `players − 1` of these legal calls lead from each position, found by repeated squaring.
pub fn returns(calls: &[u32], players: u64) -> Vec<u32> {
    let (n, others) = (calls.len() as u32, players - 1);
    let mut reached = [calls, &[n]].concat();
    for bit in (0..others.ilog2()).rev() {
        // Each entry points ahead, to one that this pass has not changed yet.
        for position in 0..calls.len() {
            reached[position] = reached[reached[position] as usize];
        }
        if (others >> bit) % 2 == 1 {
            for position in &mut reached {
                *position = calls.get(*position as usize).copied().unwrap_or(n);
            }
        }
    }
    reached
}

/// The strategy that steps `max(1, ⌊fraction·left + 1/2⌋)`, for a fraction from 0 to 1.
pub fn folk_calls(n: u32, fraction: &Number) -> Vec<u32> {
    let (numer, denom) = fraction.parts();
    let (gain, whole): (BigInt, BigInt) = (&*numer * 2, &*denom * 2);
    // At all times fraction·left + 1/2 = step + rest/whole, with rest below whole.
    let (mut step, mut rest) = (0, denom.into_owned());
    let mut calls = vec![0; n as usize];
    for last in (0..n).rev() {
        rest += &gain;
        if rest >= whole {
            rest -= &whole;
            step += 1;
        }
        calls[last as usize] = last + step.max(1);
    }
    calls
}
