//! How a contest system calls its output checker, and is told the verdict.

use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::problem::Problem;
use super::reading::read_named;
use super::solution::Solution;
use super::tolerance::Tolerance;
use super::verdict::{Outcome, Verdict};
use crate::files::{FileGuard, read_text, write_atomically};
use crate::kernel::error::{Error, Result, invalid};

/// A convention for output checkers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Protocol {
    /// That of Codeforces and Polygon. The arguments are `INPUT OUTPUT ANSWER [REPORT [-appes]]`, where `-appes` makes
    /// the report XML. `--testset NAME` and `--group NAME` are allowed, and change nothing.
    Testlib,
    /// That of Kattis, the ICPC, DOMjudge and BAPCtools. The arguments are `INPUT ANSWER FEEDBACK_FOLDER`
    /// and then any such as `float_tolerance 1e-6`, and the output comes on standard input.
    Kattis,
    /// That of the IOI's Contest Management System. The arguments are `INPUT ANSWER OUTPUT`, and the verdict is a
    /// [`score`](Self::score) on standard output.
    Cms,
}

impl Protocol {
    /// Does a checker's work: judges the files that the arguments name, and writes the verdict to the
    /// report or to `judgemessage.txt`. Bad arguments are the jury's fault.
    pub fn judge(self, problem: &Problem, arguments: &[impl AsRef<OsStr>], stdin: impl Read) -> Verdict {
        let mut arguments: Vec<&Path> = arguments.iter().map(Path::new).collect();
        let is_xml = self == Self::Testlib && take_testlib_options(&mut arguments);
        let report = match self.report_file(problem, &arguments) {
            Ok(report) => report,
            Err(error) => return Verdict::jury_fault(error),
        };
        let verdict = match (self, &arguments[..]) {
            (Self::Testlib, [input, output, answer] | [input, output, answer, _])
            | (Self::Cms, [input, answer, output]) => judge_files(problem, input, output, answer),
            (Self::Kattis, [input, answer, _, options @ ..]) => kattis(problem, input, answer, options, stdin),
            (Self::Testlib, _) => Err(invalid!("the arguments must be INPUT OUTPUT ANSWER [REPORT [-appes]]")),
            (Self::Kattis, _) => Err(invalid!("the arguments must start with INPUT ANSWER FEEDBACK_FOLDER")),
            (Self::Cms, _) => Err(invalid!("the arguments must be INPUT ANSWER OUTPUT")),
        };
        let verdict = verdict.unwrap_or_else(Verdict::jury_fault);
        let text = if is_xml { xml_report(&verdict) } else { format!("{verdict}\n") };
        match report.map(|path| write_atomically(&path, text.as_bytes())) {
            Some(Err(error)) if verdict.outcome != Outcome::JuryFault => Verdict::jury_fault(error),
            _ => verdict,
        }
    }

    /// Where the verdict is written, if anywhere. Fails if that is one of the files to be judged.
    fn report_file(self, problem: &Problem, arguments: &[&Path]) -> Result<Option<PathBuf>> {
        let guard = problem.guard.clone();
        let (guard, inputs, report) = match (self, arguments) {
            (Self::Testlib, [_, _, _, report]) => (guard, &arguments[..3], report.to_path_buf()),
            (Self::Kattis, [_, _, feedback, ..]) => {
                (guard.and_reading_standard_input(), &arguments[..2], feedback.join("judgemessage.txt"))
            }
            _ => return Ok(None),
        };
        inputs.iter().fold(guard, FileGuard::and_reading).claim(&report).map(|()| Some(report))
    }

    /// The line that a checker prints on standard output, if it prints one.
    pub fn score(self, outcome: Outcome) -> Option<&'static str> {
        match (self, outcome) {
            (Self::Cms, Outcome::Accepted) => Some("1.0"),
            (Self::Cms, Outcome::WrongAnswer | Outcome::WrongFormat) => Some("0.0"),
            _ => None,
        }
    }

    /// The line that a checker prints on standard error. CMS shows it to the contestant, so there it gives no reason.
    pub fn message(self, verdict: &Verdict) -> String {
        match (self, verdict.outcome) {
            (Self::Cms, Outcome::Accepted) => "translate:success".into(),
            (Self::Cms, Outcome::WrongAnswer | Outcome::WrongFormat) => "translate:wrong".into(),
            _ => verdict.to_string(),
        }
    }

    /// The code with which a checker exits.
    pub fn exit_code(self, outcome: Outcome) -> u8 {
        match (self, outcome) {
            (_, Outcome::JuryFault) => 3,
            (Self::Testlib, Outcome::Accepted) | (Self::Cms, _) => 0,
            (Self::Testlib, Outcome::WrongAnswer) => 1,
            (Self::Testlib, Outcome::WrongFormat) => 2,
            (Self::Kattis, Outcome::Accepted) => 42,
            (Self::Kattis, Outcome::WrongAnswer | Outcome::WrongFormat) => 43,
        }
    }
}

/// Leaves only the files, and tells whether the report is to be XML.
fn take_testlib_options(arguments: &mut Vec<&Path>) -> bool {
    let is_option = |pair: &[&Path]| ["--testset", "--group"].iter().any(|name| pair[0].as_os_str() == *name);
    while let Some(at) = arguments.windows(2).position(is_option) {
        arguments.drain(at..at + 2);
    }
    arguments.len() == 5 && arguments.pop_if(|last| last.as_os_str().eq_ignore_ascii_case("-appes")).is_some()
}

/// It declares testlib's encoding, and holds only ASCII, which reads the same in any.
fn xml_report(verdict: &Verdict) -> String {
    let outcome = match verdict.outcome {
        Outcome::Accepted => "accepted",
        Outcome::WrongAnswer => "wrong-answer",
        Outcome::WrongFormat => "presentation-error",
        Outcome::JuryFault => "fail",
    };
    let ascii = |letter: char| match letter {
        ' '..='~' => letter.to_string(),
        '\0'..' ' | '\u{fffe}' | '\u{ffff}' => "?".into(),
        _ => format!("&#{};", u32::from(letter)),
    };
    let reason: String = html_escape::encode_text(&verdict.reason).chars().map(ascii).collect();
    format!("<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"{outcome}\">{reason}</result>\n")
}

fn judge_files(problem: &Problem, input: &Path, output: &Path, answer: &Path) -> Result<Verdict> {
    let solution = problem.solve_with_jury(&read_named(input)?, &read_named(answer)?)?;
    match File::open(output) {
        Ok(file) => grade(&solution, file),
        // It is the contestant's program that makes this file.
        Err(cause) if cause.kind() == std::io::ErrorKind::NotFound => {
            Ok(Verdict::new(Outcome::WrongFormat, "there is no output file"))
        }
        Err(cause) => Err(Error::Io(format!("the output: cannot be read: {cause}").into())),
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
