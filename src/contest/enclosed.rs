//! Decimals and verdicts from a proved interval, where the exact value is irrational or costs too much.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::Pow;

use super::form::half_unit;
use super::tolerance::Tolerance;
use super::verdict::{Outcome, Verdict};
use crate::kernel::error::{Error, Result, quote, require};
use crate::kernel::game::Game;
use crate::kernel::message::say;
use crate::kernel::number::Number;
use crate::kernel::verified::Verified;
use crate::report::decimal::{round, scientific};
use crate::report::enclosed::decimal_or_range;
use crate::request::hints::{AS, WITHIN};
use crate::request::question::Question;
use crate::request::search::Search;
use crate::solve::{ask, solve, solve_with};

/// A graph of at most so many nodes is solved exactly in about the time that it takes to unfold.
const SMALL: usize = 5_000;
/// The usual tolerance needs so many places, however few are written.
const LEAST_PLACES: usize = 10;
/// Places beyond those that are needed, in one try after another. The first settles the rounding 99 times in 100.
const GUARDS: [usize; 3] = [2, 8, 30];

/// A proof that settles the value to so many places: exact, or an interval whose ends round alike.
pub fn solve_to(game: Game, places: usize, search: &Search) -> Result<Verified> {
    let Game::States(states) = &game else { return solve_with(game, search) };
    let settles = |verified: &Verified| {
        verified.exact_answer().interval.is_none_or(|[low, high]| round(&low, places) == round(&high, places))
    };
    let is_small = states.graph.len() <= SMALL;
    let mut exact_failure = None;
    if is_small {
        match solve_with(game.clone(), search) {
            Err(cause @ (Error::Limit(_) | Error::Unsupported(_) | Error::NoAnswer(_))) => exact_failure = Some(cause),
            Ok(verified) if !settles(&verified) => {}
            outcome => return outcome,
        }
    }
    for guard in GUARDS {
        let Ok(verified) = within(&game, places.max(LEAST_PLACES) + guard, search) else { break };
        if settles(&verified) {
            return Ok(verified);
        }
    }
    exact_failure.map_or_else(|| solve_exactly(game, search), Err)
}

/// As [`solve`], but an interval will not do.
pub fn solve_exactly(game: Game, search: &Search) -> Result<Verified> {
    require_exact(solve_with(game, search)?)
}

pub fn require_exact(verified: Verified) -> Result<Verified> {
    require!(
        verified.exact_answer().interval.is_none(),
        Error::Unsupported(say![
            "the value may be irrational, and is not known exactly. ",
            WITHIN,
            " proves an interval"
        ])
    );
    Ok(verified)
}

/// Where the solver advises an interval, says how a contest gets one.
pub fn advise_decimals(error: Error) -> Error {
    let advises_interval = error.message().hints().any(|hint| hint.name == WITHIN.name);
    match advises_interval {
        true => error.and(say![". For a contest's answers, ", AS.of("decimal"), " does that"]),
        false => error,
    }
}

fn within(game: &Game, places: usize, search: &Search) -> Result<Verified> {
    let width = BigRational::new(1.into(), Pow::pow(BigInt::from(10), places));
    ask(game.clone(), &Question::Within(width), search)
}

/// The verdict that the true value gives. An output at the very edge of the tolerance needs a sharper proof.
pub fn grade(game: &Game, bounds: &[Number; 2], token: &str, given: &Number, tolerance: &Tolerance) -> Verdict {
    let sharper = |verified: Result<Verified>| {
        let answer = verified.ok()?.exact_answer();
        let bounds = answer.interval.or_else(|| answer.value.map(|value| [value.clone(), value]))?;
        judge(&bounds, token, given, tolerance)
    };
    let places = token.len().clamp(LEAST_PLACES, 1_000) + GUARDS[2];
    let verdict = judge(bounds, token, given, tolerance).or_else(|| sharper(within(game, places, &Search::default())));
    verdict.or_else(|| sharper(solve(game.clone()))).unwrap_or_else(|| too_near(token))
}

pub fn too_near(token: &str) -> Verdict {
    Verdict::new(Outcome::JuryFault, format!("{} is too near the edge of the tolerance to be judged", quote(token)))
}

pub fn no_fraction() -> Error {
    Error::Unsupported("only an interval is proved, which gives no fraction".into())
}

/// Whether an interval is narrow enough to write so many places, and to judge by the usual tolerance.
pub fn settles(low: &Number, high: &Number, places: usize) -> bool {
    round(low, places) == round(high, places) && high - low <= half_unit(places.max(LEAST_PLACES))
}

/// The narrowest interval that is tried for so many places.
pub fn sharply(game: &Game, places: usize, search: &Search) -> Result<Verified> {
    within(game, places.max(LEAST_PLACES) + GUARDS[2], search)
}

/// The verdict, if it is the same for every value between the bounds.
pub fn judge(
    bounds @ [low, high]: &[Number; 2],
    token: &str,
    given: &Number,
    tolerance: &Tolerance,
) -> Option<Verdict> {
    let distances = |from: &Number| {
        let [to_low, to_high] = [low, high].map(|end| (from - end).abs());
        let nearest = if low <= from && from <= high { Number::ZERO } else { to_low.clone().min(to_high.clone()) };
        (nearest, to_low.max(to_high))
    };
    let ((least, most), (smallest, largest)) = (distances(given), distances(&Number::ZERO));
    if tolerance.allows(&most, &smallest) {
        return Some(Verdict::new(Outcome::Accepted, format!("off by at most about {}", scientific(&most, 2))));
    }
    let (expected, found, error) = (decimal_or_range("about ", bounds, 20), quote(token), scientific(&least, 2));
    let reason = format!("expected {expected}, found {found}, off by about {error}");
    (!tolerance.allows(&least, &largest)).then(|| Verdict::new(Outcome::WrongAnswer, reason))
}
