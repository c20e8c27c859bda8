//! The one-lap estimate rises at one end of an interval, and falls at the other.
//!
//! Its slope is `1 − 3p + (1 − p)^(P−1)·((P + 1)p − 1)`. By Descartes' rule of signs that has just
//! one root in (0, 1], where it turns from positive to negative. So the interval holds the global maximum.

use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, require};
use crate::kernel::game::greater_than::OneLap;
use crate::kernel::limits::{MAX_BITS, at_most};
use crate::kernel::number::{Number, words};
use crate::kernel::proof::greater_than::one_lap::{Claim, Evidence};
use num_bigint::BigInt;
use num_traits::{One, Pow, Signed};

#[derive(Debug)]
pub struct Facts {
    pub least_slope_at_low: Number,
    pub most_slope_at_high: Number,
}

#[derive(Debug, thiserror::Error)]
enum IntervalFault {
    #[error("the interval from {low} to {high} does not have 0 < low ≤ high ≤ 1")]
    Range { low: Number, high: Number },
    #[error("the interval is {width} wide, which is more than 10^-{digits}")]
    Width { width: Number, digits: usize },
    #[error("the estimate is not shown to rise at {low}: its slope may be as low as {slope}")]
    Rising { low: Number, slope: Number },
    #[error("the estimate is not shown to fall at {high}: its slope may be as high as {slope}")]
    Falling { high: Number, slope: Number },
}

codes!(IntervalFault {
    Range: "greater-than.one-lap.range",
    Width: "greater-than.one-lap.width",
    Rising: "greater-than.one-lap.rising",
    Falling: "greater-than.one-lap.falling"
});

pub fn check(game: &OneLap, claim: &Claim, evidence: &Evidence, budget: &mut Budget) -> Result<Facts> {
    let (low, high) = (claim.low.clone(), claim.high.clone());
    at_most(evidence.precision, MAX_BITS, "binary places")?;
    require!(low.is_positive() && low <= high && high <= Number::ONE, IntervalFault::Range { low, high });
    let (width, digits) = (budget.sub(&high, &low)?, game.digits);
    let units = budget.mul(&width, &Pow::pow(BigInt::from(10), digits).into())?;
    require!(units <= Number::ONE, IntervalFault::Width { width, digits });

    let [rising, _] = slope_bounds(&low, game.players, evidence.precision, budget)?;
    require!(!rising.is_negative(), IntervalFault::Rising { low, slope: rising });
    let [_, falling] = slope_bounds(&high, game.players, evidence.precision, budget)?;
    require!(!falling.is_positive(), IntervalFault::Falling { high, slope: falling });
    Ok(Facts { least_slope_at_low: rising, most_slope_at_high: falling })
}

/// A lower and an upper bound on the slope at `p`, which lies from 0 to 1.
fn slope_bounds(p: &Number, players: u64, precision: u64, budget: &mut Budget) -> Result<[Number; 2]> {
    let (numer, denom) = p.parts();
    let unit = BigInt::one() << precision;
    budget.spend_on(p.words(), words(&unit))?;
    // Powers of 1 − p count in units of 2^-precision. One chain of products rounds down, and the other up.
    let base = ((&*denom - &*numer) << precision) / &*denom;
    let below = power(&base, players - 1, precision, &BigInt::ZERO, budget)?;
    let above = power(&(base + 1), players - 1, precision, &(&unit - 1), budget)?;

    // Both the slope and this factor are multiplied by the denominator of p.
    let factor = &*numer * (players + 1) - &*denom;
    let (least, most) = if factor.is_negative() { (above, below) } else { (below, above) };
    let scale = &*denom * &unit;
    let mut slope = |power: BigInt| budget.reduce((&*denom - &*numer * 3) * &unit + power * &factor, &scale);
    Ok([slope(least)?, slope(most)?])
}

/// A positive power in fixed point. `carry` is added to each product before it is rounded down.
fn power(base: &BigInt, exponent: u64, precision: u64, carry: &BigInt, budget: &mut Budget) -> Result<BigInt> {
    let mut times = |left: &BigInt, right: &BigInt| {
        budget.spend_on(words(left), words(right)).map(|()| (left * right + carry) >> precision)
    };
    let mut result = base.clone();
    for bit in (0..exponent.ilog2()).rev() {
        result = times(&result, &result)?;
        if (exponent >> bit) % 2 == 1 {
            result = times(&result, base)?;
        }
    }
    Ok(result)
}
