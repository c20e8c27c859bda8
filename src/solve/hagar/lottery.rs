//! A lottery over sets of castles with given probabilities for each, by systematic sampling (Madow, 1949).

use crate::kernel::budget::{Budget, Units};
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
    let Units { counts, one } = match guard.iter().any(Number::is_formula) {
        true => Budget::for_formulas().units(guard)?,
        false => in_long_integers(guard)?.into(),
    };

    let (mut first, mut handovers) = (Vec::new(), Vec::new());
    let (mut start, mut previous) = (Number::ZERO, 0);
    for (castle, length) in (1..).zip(counts).filter(|(_, length)| !length.is_zero()) {
        let mut end = &length + &start;
        if start.is_zero() || end > one {
            first.push(castle);
        }
        if end >= one {
            end = &end - &one;
        }
        if !start.is_zero() {
            handovers.push((start, previous, castle));
        }
        (start, previous) = (end, castle);
    }
    handovers.sort_unstable();

    let zero = Number::ZERO;
    let posting = |leave, enter| Posting { chance: Number::ZERO, leave, enter };
    let (mut postings, mut times) = (vec![posting(Vec::new(), first)], vec![&zero]);
    for at_once in handovers.chunk_by(|a, b| a.0 == b.0) {
        let (leave, enter) = at_once.iter().map(|&(_, from, to)| (from, to)).unzip();
        postings.push(posting(leave, enter));
        times.push(&at_once[0].0);
    }
    times.push(&one);
    for (done, batch) in (0..).step_by(BATCH).zip(postings.chunks_mut(BATCH)) {
        watch.go_on("postings of the guard", done as u64, Some(times.len() as u64 - 1))?;
        let lengths = times[done..].windows(2).take(batch.len()).map(|ends| ends[1] - ends[0]);
        let chances = shares(lengths.collect(), &one).expect("a common denominator is positive");
        batch.iter_mut().zip(chances).for_each(|(posting, chance)| posting.chance = chance);
    }
    Ok(postings)
}

fn shares(lengths: Vec<Number>, one: &Number) -> Option<Vec<Number>> {
    match lengths.iter().chain([one]).any(Number::is_formula) {
        true => lengths.iter().map(|length| length.checked_div(one)).collect(),
        false => Number::fractions(lengths.iter().map(|it| it.parts().0.into_owned()).collect(), &one.parts().0),
    }
}
