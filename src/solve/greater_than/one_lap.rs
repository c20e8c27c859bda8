//! The best fraction of the one-lap estimate, by Newton's method on its slope.
//!
//! With q = 1 − p, the slope is `3q − 2 + q^(P−2)·q·(P − (P + 1)q)`, and the slope's own derivative
//! by q is `3 + P·q^(P−2)·(P − 1 − (P + 1)q)`.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{FromPrimitive, One, Pow, Signed};

use crate::answer::{Answer, Kind};
use crate::kernel::argument::OneLapOptimum;
use crate::kernel::error::Result;
use crate::kernel::game::greater_than::OneLap;
use crate::kernel::number::Number;
use crate::kernel::proof::greater_than::one_lap::{Claim, Evidence};
use crate::kernel::proof::{Document, Proof};
use crate::request::search::Watch;

/// Bits that rounding may spoil, in our powers and in the checker's. The limit on players needs about 45.
const NOISE_BITS: u64 = 64;

/// Encloses the optimum between two neighbouring decimals that round alike to the places asked for.
pub fn prove_one_lap(game: OneLap, watch: &Watch) -> Result<Proof> {
    let mut places = game.digits + 1;
    loop {
        watch.go_on("decimal places", places as u64, None)?;
        // A decimal place takes less than 10/3 bits. The optimum is never a decimal, so this ends.
        let precision = places as u64 * 10 / 3 + 2 * NOISE_BITS;
        let (optimum, noise) = (optimum_in_fixed_point(game.players, precision), BigInt::one() << NOISE_BITS);
        let scale: BigInt = Pow::pow(BigInt::from(10), places);
        let [low, also_low] = [&optimum - &noise, &optimum + &noise].map(|bound| (bound * &scale) >> precision);
        let high = &low + 1;
        let shown: BigInt = Pow::pow(BigInt::from(10), places - game.digits);
        let halfway = |end: &BigInt| end.mod_floor(&shown) * 2 == shown;
        if low == also_low && !halfway(&low) && !halfway(&high) {
            let [low, high] = [low, high].map(|end| Number::fraction(end, scale.clone()).expect("a power of ten"));
            return Ok(Document::<OneLapOptimum>::new(game, Claim { low, high }, Evidence { precision }).into());
        }
        places += 1;
    }
}

/// An interval one unit wide in the place asked for, which shrinks to a point past the reach of doubles.
pub fn fast_one_lap(game: &OneLap) -> Result<Answer<f64>> {
    let optimum = 1.0 - rest_in_doubles(game.players);
    let reach = 0.5 * 0.1_f64.powi(game.digits.max(1) as i32);
    Ok(Answer { interval: Some([optimum - reach, optimum + reach]), ..Answer::about(Kind::GreaterThan) })
}

/// The q of the optimum. It lies between 0.59 and 2/3, where the slope is close to a line.
fn rest_in_doubles(players: u64) -> f64 {
    let count = players as f64;
    (0..8).fold(0.62, |rest: f64, _| {
        let power = rest.powi(players as i32 - 2);
        let slope = 3.0 * rest - 2.0 + power * rest * (count - (count + 1.0) * rest);
        rest - slope / (3.0 + count * power * (count - 1.0 - (count + 1.0) * rest))
    })
}

/// The optimum in units of 2^-precision, to well within the noise.
fn optimum_in_fixed_point(players: u64, precision: u64) -> BigInt {
    let one = BigInt::one() << precision;
    let times = |left: &BigInt, right: &BigInt| (left * right) >> precision;
    let guess = BigInt::from_f64(rest_in_doubles(players) * 2_f64.powi(53)).expect("the guess is finite");
    let mut rest = guess << (precision - 53);
    loop {
        let exponent = players - 2;
        let power = (0..u64::BITS - exponent.leading_zeros()).rev().fold(one.clone(), |power, bit| {
            let square = times(&power, &power);
            if (exponent >> bit) % 2 == 1 { times(&square, &rest) } else { square }
        });
        let factor = &one * players - &rest * (players + 1);
        let slope = &rest * 3 - &one * 2 + times(&times(&power, &rest), &factor);
        let bend = &one * 3 + times(&power, &(factor - &one)) * players;
        let step: BigInt = (slope << precision) / bend;
        rest -= &step;
        if step.abs().bits() < NOISE_BITS {
            return one - rest;
        }
    }
}
