//! How a contest system calls its output checker, and is told the verdict.

use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::{Outcome, Problem, Solution, Tolerance, Verdict, read_named};
use crate::files::{read_text, write_atomically};
use crate::kernel::error::{Error, Result, invalid};

/// A convention for output checkers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Protocol {
    /// That of Codeforces and Polygon. The arguments are `INPUT OUTPUT ANSWER [REPORT]`.
    Testlib,
    /// That of Kattis, the ICPC, DOMjudge and BAPCtools. The arguments are `INPUT ANSWER FEEDBACK_FOLDER`
    /// and then any such as `float_tolerance 1e-6`, and the output comes on standard input.
    Kattis,
}

impl Protocol {
    /// Does a checker's work: judges the files that the arguments name, and writes the verdict to the
    /// report or to `judgemessage.txt`. Bad arguments are the jury's fault.
    pub fn judge(self, problem: &Problem, arguments: &[impl AsRef<OsStr>], stdin: impl Read) -> Verdict {
        let arguments: Vec<&Path> = arguments.iter().map(Path::new).collect();
        let (verdict, report) = match (self, &arguments[..]) {
            (Self::Testlib, [input, output, answer, report @ ..]) if report.len() <= 1 => {
                (testlib(problem, input, output, answer), report.first().map(|path| path.to_path_buf()))
            }
            (Self::Kattis, [input, answer, feedback, options @ ..]) => {
                (kattis(problem, input, answer, options, stdin), Some(feedback.join("judgemessage.txt")))
            }
            (Self::Testlib, _) => (Err(invalid!("the arguments must be INPUT OUTPUT ANSWER [REPORT]")), None),
            (Self::Kattis, _) => (Err(invalid!("the arguments must start with INPUT ANSWER FEEDBACK_FOLDER")), None),
        };
        let verdict = verdict.unwrap_or_else(Verdict::jury_fault);
        match report.map(|path| write_atomically(&path, format!("{verdict}\n").as_bytes())) {
            Some(Err(error)) if verdict.outcome != Outcome::JuryFault => Verdict::jury_fault(error),
            _ => verdict,
        }
    }

    /// The code with which a checker exits.
    pub fn exit_code(self, outcome: Outcome) -> u8 {
        match (self, outcome) {
            (Self::Testlib, Outcome::Accepted) => 0,
            (Self::Testlib, Outcome::WrongAnswer) => 1,
            (Self::Testlib, Outcome::WrongFormat) => 2,
            (Self::Kattis, Outcome::Accepted) => 42,
            (Self::Kattis, Outcome::WrongAnswer | Outcome::WrongFormat) => 43,
            (_, Outcome::JuryFault) => 3,
        }
    }
}

fn testlib(problem: &Problem, input: &Path, output: &Path, answer: &Path) -> Result<Verdict> {
    let solution = problem.solve_with_jury(&read_named(input)?, &read_named(answer)?)?;
    match File::open(output) {
        Ok(file) => grade(&solution, file),
        // It is the contestant's program that makes this file.
        Err(cause) if cause.kind() == std::io::ErrorKind::NotFound => {
            Ok(Verdict::new(Outcome::WrongFormat, "there is no output file"))
        }
        Err(cause) => Err(Error::Io(format!("the output: cannot be read: {cause}"))),
    }
}

fn kattis(problem: &Problem, input: &Path, answer: &Path, options: &[&Path], output: impl Read) -> Result<Verdict> {
    let options: Vec<_> = options.iter().map(|option| option.to_string_lossy()).collect();
    let problem = Tolerance::from_kattis(&options)?.into_iter().fold(problem.clone(), Problem::with_tolerance);
    grade(&problem.solve_with_jury(&read_named(input)?, &read_named(answer)?)?, output)
}

fn grade(solution: &Solution, output: impl Read) -> Result<Verdict> {
    match read_text(output, None) {
        Ok(text) => Ok(solution.grade_text(&text)),
        Err(error @ Error::Io(_)) => Err(error.at("the output")),
        Err(Error::Limit(_)) => Ok(Verdict::new(Outcome::WrongFormat, "it is past the limit on the size of a file")),
        Err(_) => Ok(Verdict::not_text()),
    }
}
