//! A contest's problem: its answers, and its judge.

use equiproof::contest::{self, Form, Outcome, Tolerance};
use equiproof::rules::RulesFile;
use equiproof::{Format, Majority, Result};
use pyo3::prelude::*;

use crate::errors::{Fallible, invalid};
use crate::keywords::Keywords;
use crate::numbers::{count, spell, to_fraction};
use crate::parts::parameters;
use crate::worker::work;

/// As on the command line.
const PLACES: usize = 12;

#[pyclass(frozen, module = "equiproof._native")]
pub struct Problem(pub contest::Problem);

fn puzzle(py: Python<'_>, kind: &str, rules: &Keywords<'_>) -> Fallible<contest::Problem> {
    Ok(match kind {
        "hagar" => contest::Problem::hagar(rules.get("battalions", count)?.unwrap_or(1)),
        "pirates" => {
            let majority = match (rules.parsed("majority")?, rules.list("votes", count)?) {
                (Some(_), Some(_)) => return Err(invalid("majority and votes both say what passes: give one")),
                (majority, votes) => majority.or(votes.map(Majority::Votes)).unwrap_or_default(),
            };
            contest::Problem::pirates(majority, rules.flag("merciful")?, rules.parsed("ties")?)
        }
        "greater-than" => contest::Problem::greater_than(
            rules.parsed("goal")?.unwrap_or_default(),
            rules.parsed("ties")?.unwrap_or_default(),
        ),
        "matrix" => contest::Problem::matrix(),
        _ => {
            let source = rules.text("source")?.unwrap_or_default();
            let dialect = rules.choice("input_format", Format::NAMES)?.and_then(Format::dialect);
            let file = work(py, move |_| RulesFile::new(&source, dialect))?;
            contest::Problem::rules(file, rules.get("set", parameters)?.unwrap_or_default(), rules.unfolding()?)
        }
    })
}

fn form(keywords: &Keywords<'_>) -> Fallible<Form> {
    match (keywords.text("form")?.as_deref(), keywords.digits()?, keywords.get("modulus", count)?) {
        (None | Some("fraction"), None, None) => Ok(Form::Fraction),
        (None | Some("decimal"), places, None) => Ok(Form::Decimal(places.unwrap_or(PLACES))),
        (None | Some("mod"), None, modulus) => Ok(Form::Residue(modulus.unwrap_or(equiproof::Request::USUAL_MODULUS))),
        _ => Err(invalid(r#"the form is "fraction", "decimal" with its digits, or "mod" with its modulus"#)),
    }
}

impl Problem {
    fn run<T: Send + 'static>(
        &self,
        py: Python<'_>,
        job: impl FnOnce(contest::Problem) -> Result<T> + Send + 'static,
    ) -> Fallible<T> {
        let problem = self.0.clone();
        work(py, move |_| job(problem))
    }
}

#[pymethods]
impl Problem {
    #[new]
    fn new(py: Python<'_>, kind: &str, rules: Keywords<'_>, keywords: Keywords<'_>) -> Fallible<Self> {
        let problem = puzzle(py, kind, &rules)?.with_form(form(&keywords)?)?;
        let problem = keywords
            .get("infinite", spell)?
            .as_deref()
            .into_iter()
            .try_fold(problem, contest::Problem::with_infinite)?;
        let time_limit = keywords.number("time_limit")?.as_ref().map(equiproof::Request::seconds).transpose()?;
        let problem = problem.with_time_limit(time_limit);
        let tolerance = keywords.number("tolerance")?.map(|error| Tolerance::new(error.clone(), error)).transpose()?;
        Ok(Self(tolerance.into_iter().fold(problem, contest::Problem::with_tolerance)))
    }

    fn answer(&self, py: Python<'_>, input: Vec<u8>) -> Fallible<String> {
        self.run(py, move |problem| problem.solve(&input)?.text())
    }

    /// The outcome, the reason and the exact error.
    fn judge<'py>(
        &self,
        py: Python<'py>,
        input: Vec<u8>,
        output: Vec<u8>,
    ) -> Fallible<(&'static str, String, Option<Bound<'py, PyAny>>)> {
        let verdict = self.run(py, move |problem| problem.grade(&input, &output))?;
        let outcome = match verdict.outcome {
            Outcome::Accepted => "accepted",
            Outcome::WrongAnswer => "wrong-answer",
            Outcome::WrongFormat => "wrong-format",
            _ => return Err(equiproof::Error::NoAnswer(verdict.reason.into()).into()),
        };
        Ok((outcome, verdict.reason, verdict.error.map(|error| to_fraction(py, error)).transpose()?))
    }
}
