//! One input: its proved answer, and the verdict on the program.

use super::failure::{Failure, Fault, excerpt};
use super::program::{Program, Ran};
use crate::contest::generate::source::Input;
use crate::contest::problem::Problem;
use crate::contest::solution::Solution;
use crate::contest::verdict::Outcome;
use crate::kernel::error::{Error, Result};

pub fn solve(problem: &Problem, input: &Input) -> Result<Solution> {
    problem.solve(input.text.as_bytes()).map_err(|error| with_input(error, input))
}

/// `None` if the program passes.
pub fn run(program: &Program, input: &Input, solution: &Solution) -> Result<Option<Failure>> {
    let Ran { output, errors, fault } = program.run(input.text.as_bytes())?;
    let fault = match fault.unwrap_or_else(|| Fault::Rejected(solution.grade(&output))) {
        Fault::Rejected(verdict) if verdict.outcome == Outcome::Accepted => return Ok(None),
        Fault::Rejected(verdict) if verdict.outcome == Outcome::JuryFault => {
            return Err(with_input(Error::NoAnswer(verdict.reason.into()), input));
        }
        fault => fault,
    };
    let answer = solution.text().map_err(|error| with_input(error, input))?;
    Ok(Some(Failure { input: input.text.clone(), answer, output, errors, fault }))
}

/// No file holds the input, so the error shows it.
fn with_input(error: Error, input: &Input) -> Error {
    let lines = ["the input:".into()].into_iter().chain(excerpt(input.text.as_bytes()));
    let error = error.at(format_args!("a generated input of size {}", input.size()));
    error.with(|message| message.details_mut().extend(lines))
}
