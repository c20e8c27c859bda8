//! Runs a program on generated inputs until it fails.

mod failure;
mod group;
#[cfg(target_os = "linux")]
mod orphans;
mod program;
mod shrink;
mod trial;

use std::ops::RangeInclusive;

pub use failure::{Failure, Fault};
pub use program::Program;

use super::generate::source::Source;
use super::generate::space::Space;
use super::problem::Problem;
use crate::kernel::error::{Result, invalid, require};
use crate::request::search::Progress;

/// Feeds a [`Program`] generated inputs, smallest first, and judges each output against the proved answer.
///
/// The bounds are those of a [`Generator`](super::Generator).
///
/// ```
/// use equiproof::contest::{Problem, Program, Stress};
///
/// # if cfg!(unix) {
/// let always_zero = Program::new("echo", ["0"]);
/// let report = Stress::new(Problem::hagar(1)).run(&always_zero, |_| {})?;
/// assert_eq!(report.failure.unwrap().input, "2\n1 1\n");
/// # }
/// # Ok::<(), equiproof::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Stress {
    space: Space,
    seed: u64,
    tries: u64,
}

/// What a [`Stress`] test has found.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Report {
    /// How many inputs passed, before any failed.
    pub passed: u64,
    /// How many of those were different. Inputs are repeated only where no new one turns up.
    pub different: u64,
    /// The smallest failing input that was found.
    pub failure: Option<Failure>,
}

impl Stress {
    /// 500 inputs, from seed 0.
    pub fn new(problem: Problem) -> Self {
        Self { space: Space::of(problem.silenced()), seed: 0, tries: 500 }
    }

    /// The same seed and options give the same inputs on every machine.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// How many inputs to try. The search for a smaller failure comes on top of those.
    #[must_use]
    pub fn tries(self, tries: u64) -> Self {
        Self { tries, ..self }
    }

    /// Bounds the sizes, also of the smaller inputs that are tried after a failure.
    #[must_use]
    pub fn sizes(self, sizes: RangeInclusive<i64>) -> Self {
        Self { space: self.space.with_sizes(sizes), ..self }
    }

    /// Bounds the values of a built-in kind.
    #[must_use]
    pub fn values(self, values: RangeInclusive<i64>) -> Self {
        Self { space: self.space.with_values(values), ..self }
    }

    /// Tries the inputs until one fails, and then looks for a smaller one that fails too.
    ///
    /// # Errors
    /// If the bounds are bad, an input cannot be made or has no proved answer, or the program cannot be started or is
    /// told to stop.
    pub fn run(&self, program: &Program, progress: impl Fn(Progress)) -> Result<Report> {
        require!(self.tries > 0, invalid!("a stress test needs at least one try"));
        self.space.validate(1)?;
        let mut source = Source::new(&self.space, self.seed);
        let mut report = Report { passed: 0, different: 0, failure: None };
        while report.passed < self.tries {
            progress(Progress { stage: "inputs", done: report.passed, total: Some(self.tries), advice: None });
            let (input, is_new) = source.next(report.passed, self.tries)?;
            let solution = trial::solve(&self.space.problem, &input)?;
            if let Some(failure) = trial::run(program, &input, &solution)? {
                report.failure = Some(shrink::smallest(source, program, input, failure, progress)?);
                break;
            }
            report.passed += 1;
            report.different += u64::from(is_new);
        }
        Ok(report)
    }
}
