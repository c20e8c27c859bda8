//! `equiproof judge`

use std::ffi::OsString;
use std::io;

use equiproof::Result;
use equiproof::contest::{Outcome, Protocol};

use super::contest_rules::{FileFlags, ProblemKind};
use super::{console, guard};

#[derive(clap::Args)]
#[command(mut_args = |flag| flag.global(true))]
pub struct Args {
    #[command(subcommand)]
    kind: ProblemKind<Call>,
    /// How the contest system calls its checker
    #[arg(long, default_value = "testlib", ignore_case = true)]
    protocol: Convention,
    /// Write testlib's REPORT as XML; its own spelling, -appes, works too
    #[arg(long)]
    appes: bool,
    /// Allowed for testlib's sake; it changes nothing
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    testset: Option<OsString>,
    /// Allowed for testlib's sake; it changes nothing
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    group: Option<OsString>,
    #[command(flatten)]
    files: FileFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Convention {
    #[value(help = "INPUT OUTPUT ANSWER [REPORT]. Exit 0 accepted, 1 wrong, 2 malformed, 3 the jury's fault")]
    Testlib,
    #[value(help = "INPUT ANSWER FEEDBACK_FOLDER [float_tolerance T] < OUTPUT. Exit 42 accepted, 43 wrong")]
    Kattis,
    #[value(help = "INPUT ANSWER OUTPUT. Prints the score, 1.0 or 0.0")]
    Cms,
}

#[derive(clap::Args)]
struct Call {
    /// The protocol's own arguments, starting with the input file
    #[arg(required = true, value_name = "ARGUMENT")]
    arguments: Vec<OsString>,
}

pub fn run(args: Args) -> Result<u8> {
    let protocol = match args.protocol {
        Convention::Testlib => Protocol::Testlib,
        Convention::Kattis => Protocol::Kattis,
        Convention::Cms => Protocol::Cms,
    };
    let (problem, Call { mut arguments }) = match args.kind.into_parts() {
        Ok(parts) => parts,
        Err(error) => return Ok(fail(&error.to_string())),
    };
    if args.appes {
        if protocol != Protocol::Testlib || arguments.len() != 4 {
            return Ok(fail("-appes comes after testlib's INPUT OUTPUT ANSWER REPORT"));
        }
        arguments.push("-appes".into());
    }
    // Only CMS has a use for standard output.
    if protocol == Protocol::Cms
        && let Err(error) = guard::reading(&arguments)
    {
        return Ok(fail(&error.to_string()));
    }
    let verdict = match args.files.apply(problem) {
        Ok(problem) => protocol.judge(&problem, &arguments, io::stdin().lock()),
        Err(error) => return Ok(fail(&error.to_string())),
    };
    if let Some(Err(error)) = protocol.score(verdict.outcome).map(|score| console::print(format!("{score}\n"))) {
        return Ok(fail(&error.to_string()));
    }
    console::tell(&protocol.message(&verdict));
    Ok(protocol.exit_code(verdict.outcome))
}

/// clap's own exit code, 2, would blame the contestant.
pub fn bad_usage(error: &clap::Error) -> u8 {
    let message = error.to_string();
    fail(&message.strip_prefix("error: ").map_or_else(|| format!("there is nothing to judge\n\n{message}"), Into::into))
}

/// All protocols take testlib's code for the jury's fault.
fn fail(message: &str) -> u8 {
    format!("{} {message}", Outcome::JuryFault).lines().for_each(console::tell);
    Protocol::Testlib.exit_code(Outcome::JuryFault)
}
