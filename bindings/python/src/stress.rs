//! Generated inputs, and the stress test of a program.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use equiproof::contest::{Fault, Generator, Outcome, Program, Stress, write_cases};
use num_traits::ToPrimitive;
use pyo3::prelude::*;

use crate::errors::{Fallible, invalid};
use crate::keywords::Keywords;
use crate::numbers::{count, number};
use crate::problems::Problem;
use crate::worker::work;

/// The outcome, the verdict, the input, the answer, the output, standard error, all of that as text, and the files.
type Failure = (&'static str, String, String, String, Vec<u8>, Vec<u8>, String, Vec<PathBuf>);

fn bounds(keywords: &Keywords<'_>, name: &str) -> Fallible<Option<RangeInclusive<i64>>> {
    keywords.get(name, |pair| {
        let [low, high] = pair.extract().map_err(|_| invalid("it is two integers within 64 bits, as in (1, 30)"))?;
        Ok(low..=high)
    })
}

fn seconds(value: &Bound<'_, PyAny>) -> Fallible<Duration> {
    let time = number(value)?.to_f64().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or_else(|| invalid("it is a number of seconds above 0"))
}

/// Each case's name and text.
#[pyfunction]
pub fn generate(
    py: Python<'_>,
    problem: &Problem,
    folder: Option<PathBuf>,
    keywords: Keywords<'_>,
) -> Fallible<Vec<(String, String)>> {
    let counted = |name| keywords.get(name, count).map(Option::unwrap_or_default);
    let cases = |name| counted(name).map(|count| count.try_into().unwrap_or(usize::MAX));
    let generator = Generator::new(problem.0.clone()).seed(counted("seed")?).edges(keywords.flag("edges")?);
    let generator = generator.random(cases("random")?).worst(cases("worst")?, counted("tries")?);
    let generator = bounds(&keywords, "sizes")?.into_iter().fold(generator, Generator::sizes);
    let generator = bounds(&keywords, "values")?.into_iter().fold(generator, Generator::values);
    let (cases, force) = (work(py, move |_| generator.generate(|_| {}))?, keywords.flag("force")?);
    py.detach(|| folder.map(|folder| write_cases(&cases, &folder, force)).transpose())?;
    Ok(cases.into_iter().map(|case| (case.name, case.text)).collect())
}

/// The inputs that passed, how many of them were different, and the failure.
#[pyfunction]
pub fn stress(
    py: Python<'_>,
    problem: &Problem,
    program: Vec<OsString>,
    keep: Option<PathBuf>,
    keywords: Keywords<'_>,
) -> Fallible<(u64, u64, Option<Failure>)> {
    let (name, arguments) = program.split_first().ok_or_else(|| invalid("the program is an empty list"))?;
    let program =
        keywords.get("time_limit", seconds)?.into_iter().fold(Program::new(name, arguments), Program::time_limit);
    let stress = keywords.get("seed", count)?.into_iter().fold(Stress::new(problem.0.clone()), Stress::seed);
    let stress = keywords.get("tries", count)?.into_iter().fold(stress, Stress::tries);
    let stress = bounds(&keywords, "sizes")?.into_iter().fold(stress, Stress::sizes);
    let stress = bounds(&keywords, "values")?.into_iter().fold(stress, Stress::values);
    let report = work(py, move |stop| stress.run(&program.stop_on(stop), |_| {}))?;
    let Some(failure) = report.failure else { return Ok((report.passed, report.different, None)) };
    let files = keep.map(|folder| failure.keep(&folder)).transpose()?.map(Vec::from).unwrap_or_default();
    let (outcome, verdict, text) = (word_for(&failure.fault), failure.fault.to_string(), failure.to_string());
    let failure = (outcome, verdict, failure.input, failure.answer, failure.output, failure.errors, text, files);
    Ok((report.passed, report.different, Some(failure)))
}

fn word_for(fault: &Fault) -> &'static str {
    match fault {
        Fault::Rejected(verdict) if verdict.outcome == Outcome::WrongFormat => "wrong-format",
        Fault::Rejected(_) => "wrong-answer",
        Fault::TimeLimit(_) => "time-limit",
        Fault::OutputLimit(_) => "output-limit",
        _ => "run-time-error",
    }
}
