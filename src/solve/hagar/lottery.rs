//! A lottery over sets of castles with given probabilities for each, by systematic sampling (Madow, 1949).

use num_bigint::BigInt;
use num_traits::Zero;

use crate::kernel::budget::Scaled;
use crate::kernel::error::Result;
use crate::kernel::number::Number;
use crate::kernel::proof::hagar::Posting;
use crate::numeric::integers::in_long_integers;
use crate::request::search::Watch;

/// Fractions that are reduced between two polls for a stop.
const BATCH: usize = 256;

/// Lays the guard's probabilities end to end, and guards the castles at t, t + 1, t + 2, … for a random t in [0, 1).
///
/// All times are numerators over one denominator, so only the lengths of the postings are ever reduced.
pub fn lottery(guard: &[Number], watch: &Watch) -> Result<Vec<Posting>> {
    let Scaled { numers, denom } = in_long_integers(guard)?;

    let (mut first, mut handovers) = (Vec::new(), Vec::new());
    let (mut start, mut previous) = (BigInt::zero(), 0);
    for (castle, length) in (1..).zip(numers).filter(|(_, length)| !length.is_zero()) {
        let mut end = length + &start;
        if start.is_zero() || end > denom {
            first.push(castle);
        }
        if end >= denom {
            end -= &denom;
        }
        if !start.is_zero() {
            handovers.push((leading_word(&start, &denom), start, previous, castle));
        }
        (start, previous) = (end, castle);
    }
    handovers.sort_unstable();

    let posting = |leave, enter| Posting { chance: Number::ZERO, leave, enter };
    let (mut postings, mut times) = (vec![posting(Vec::new(), first)], vec![&BigInt::ZERO]);
    for at_once in handovers.chunk_by(|a, b| a.1 == b.1) {
        let (leave, enter) = at_once.iter().map(|&(_, _, from, to)| (from, to)).unzip();
        postings.push(posting(leave, enter));
        times.push(&at_once[0].1);
    }
    times.push(&denom);
    for (done, batch) in (0..).step_by(BATCH).zip(postings.chunks_mut(BATCH)) {
        watch.go_on("postings of the guard", done as u64, Some(times.len() as u64 - 1))?;
        let lengths = times[done..].windows(2).take(batch.len()).map(|ends| ends[1] - ends[0]).collect();
        let chances = Number::fractions(lengths, &denom).expect("a common denominator is positive");
        batch.iter_mut().zip(chances).for_each(|(posting, chance)| posting.chance = chance);
    }
    Ok(postings)
}

/// A sort key that spares nearly all comparisons of long numbers.
fn leading_word(time: &BigInt, denom: &BigInt) -> u64 {
    (time >> denom.bits().saturating_sub(64)).iter_u64_digits().next().unwrap_or(0)
}
