//! A search for the inputs on which the f64 path errs most, by several climbs from random starts.

use std::collections::{BTreeSet, HashSet};
use std::sync::atomic::{AtomicU64, Ordering};

use num_rational::BigRational;
use rayon::prelude::*;

use super::space::{Dice, Draft, Space};
use crate::contest::problem::Problem;
use crate::contest::single::asked_of;
use crate::kernel::error::Result;
use crate::kernel::number::Number;
use crate::request::search::Progress;
use crate::solve::{solve, solve_fast};

/// Fixed, so that the result does not depend on the number of threads.
const LEAST_CLIMBS: usize = 8;

/// At most `count` inputs that are not `known`, with their errors, the largest first.
pub fn worst(
    space: &Space,
    mut dice: Dice,
    count: usize,
    tries: u64,
    known: &HashSet<Draft>,
    progress: impl Fn(Progress) + Sync,
) -> Result<Vec<(Number, Draft)>> {
    let climbs = count.max(LEAST_CLIMBS) as u64;
    let starts: Vec<_> =
        (0..climbs).map(|nth| (dice.fork(), tries / climbs + u64::from(nth < tries % climbs))).collect();
    let done = AtomicU64::new(0);
    let climb = |(mut dice, steps): (Dice, u64)| {
        let mut best: Option<(Number, Draft)> = None;
        for step in 0..steps {
            // Rounding errors are mostly noise, so half the effort goes into finding a good start.
            let draft = match &best {
                Some((_, draft)) if step >= steps / 2 => space.neighbour(draft, &mut dice),
                _ => space.draw(&mut dice),
            };
            if !known.contains(&draft) {
                let error = float_error(&space.problem, &draft)?;
                if error.is_positive() && best.as_ref().is_none_or(|(most, _)| error >= *most) {
                    best = Some((error, draft));
                }
            }
            progress(Progress {
                stage: "tries",
                done: done.fetch_add(1, Ordering::Relaxed) + 1,
                total: Some(tries),
                advice: None,
            });
        }
        Ok(best)
    };
    let peaks: Vec<_> = starts.into_par_iter().map(climb).collect::<Result<_>>()?;
    Ok(peaks.into_iter().flatten().collect::<BTreeSet<_>>().into_iter().rev().take(count).collect())
}

fn float_error(problem: &Problem, draft: &Draft) -> Result<Number> {
    let game = problem.read(draft.text().as_bytes())?;
    let Ok(fast) = solve_fast(&game) else { return Ok(Number::ONE) };
    let error = |(exact, fast): (Option<Number>, Option<f64>)| match (exact, fast) {
        (Some(exact), Some(fast)) => {
            let fast = Number::from_rational(BigRational::from_float(fast)?)?;
            (&fast - &exact).abs().checked_div(&exact.abs().max(Number::ONE))
        }
        (None, None) => Some(Number::ZERO),
        _ => None,
    };
    let pairs = asked_of(solve(game)?.exact_answer()).into_iter().zip(asked_of(fast));
    Ok(pairs.map(|pair| error(pair).unwrap_or(Number::ONE)).max().unwrap_or(Number::ZERO))
}
