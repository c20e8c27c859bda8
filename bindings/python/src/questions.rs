//! What is asked about a game.

use std::sync::Arc;

use equiproof::audit::{Audit, Auditor, InformationState};
use equiproof::{FastError, Output, Question, Result, Style, solve_fast};
use pyo3::prelude::*;

use crate::errors::{Fallible, keyword};
use crate::games::Game;
use crate::keywords::Keywords;
use crate::numbers::to_fraction;
use crate::proofs::{OUTPUTS, Verified};
use crate::worker::work;

fn question(game: &Game, keywords: &Keywords<'_>) -> Fallible<Question> {
    Ok(keywords.request()?.question(game.0.game())?)
}

#[pyfunction]
pub fn ask(py: Python<'_>, game: &Game, keywords: Keywords<'_>) -> Fallible<Verified> {
    let (question, search, reading) = (question(game, &keywords)?, keywords.search()?, Arc::clone(&game.0));
    let (style, state, aim) = (keywords.style()?, keywords.text("chance_of")?, keywords.request()?.optimum);
    work(py, move |stop| {
        let (game, search) = (reading.game(), search.stop_on(stop));
        let state = state.map(|state| game.find_state(&state)).transpose()?;
        Verified::new(equiproof::ask(game.clone(), &question, &search)?, style, state.as_deref(), aim, &search)
    })
}

/// The unproved answer in doubles, as JSON and in words.
#[pyfunction]
pub fn estimate(py: Python<'_>, game: &Game, keywords: Keywords<'_>) -> Fallible<(String, String)> {
    keywords.request()?.validate()?;
    let (style, reading) = (keywords.style()?, Arc::clone(&game.0));
    work(py, move |_| {
        solve_fast(reading.game()).and_then(|answer| Ok((answer.to_json(&style)?, answer.summary(&style))))
    })
}

type KeysAndIds = (Vec<String>, Vec<u64>);

/// The audit as JSON and in words. `states` is empty unless the game is OpenSpiel's.
#[pyfunction]
pub fn judge_claims(
    py: Python<'_>,
    game: &Game,
    claims: String,
    states: Vec<Vec<KeysAndIds>>,
    keywords: Keywords<'_>,
) -> Fallible<(String, String)> {
    audited(py, game, claims, states, &keywords, |_, audit, style| {
        Ok((audit.to_json_in(keyword)?, audit.summary(style)))
    })
}

/// The audit's worked solution.
#[pyfunction]
pub fn explain_claims(
    py: Python<'_>,
    game: &Game,
    claims: String,
    states: Vec<Vec<KeysAndIds>>,
    keywords: Keywords<'_>,
) -> Fallible<String> {
    let output = keywords.choice("format", &OUTPUTS)?.unwrap_or(Output::Text);
    audited(py, game, claims, states, &keywords, move |auditor, audit, style| auditor.explain(audit, output, style))
}

fn audited<T: Send + 'static>(
    py: Python<'_>,
    game: &Game,
    claims: String,
    states: Vec<Vec<KeysAndIds>>,
    keywords: &Keywords<'_>,
    tell: impl FnOnce(&Auditor, &Audit, &Style) -> Result<T> + Send + 'static,
) -> Fallible<T> {
    let (tolerance, over_plans) = (keywords.number("tolerance")?.unwrap_or_default(), keywords.flag("strategic_form")?);
    let (style, reading) = (keywords.style()?, Arc::clone(&game.0));
    work(py, move |_| {
        let game = reading.game().to_audit(over_plans)?;
        let mut auditor = Auditor::new(&game)?.tolerance(tolerance)?;
        // OpenSpiel has no names for a tree's plans.
        let has_plans = over_plans && !matches!(reading.game(), equiproof::Game::Table(_));
        if !states.is_empty() && !has_plans {
            let own = |own: Vec<_>| own.into_iter().map(|(keys, ids)| InformationState { keys, ids }).collect();
            auditor = auditor.information_states(states.into_iter().map(own).collect())?;
        }
        tell(&auditor, &auditor.read(&claims)?, &style)
    })
}

/// Seconds for doubles, for the search and for the check; and the error of doubles.
type Times<'py> = (Option<f64>, f64, f64, Option<Bound<'py, PyAny>>);

#[pyfunction]
pub fn time<'py>(py: Python<'py>, game: &Game, keywords: Keywords<'py>) -> Fallible<Times<'py>> {
    let (question, search, reading) = (question(game, &keywords)?, keywords.search()?, Arc::clone(&game.0));
    let timed =
        work(py, move |stop| equiproof::bench(|| Ok(reading.game().clone()), &question, &search.stop_on(stop)))?;
    let error = match timed.fast_error {
        Some(FastError::Distance(error) | FastError::DistanceAtMost(error) | FastError::Regret(error)) => {
            Some(to_fraction(py, error)?)
        }
        _ => None,
    };
    Ok((timed.fast.ok().map(|time| time.as_secs_f64()), timed.solve.as_secs_f64(), timed.check.as_secs_f64(), error))
}
