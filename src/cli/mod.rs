//! The `equiproof` command.

mod answering;
mod answers;
mod arguments;
mod audit;
mod batch;
mod bench;
mod check;
mod console;
mod contest_rules;
mod convert;
mod derivation;
mod diff;
mod explain;
mod generate;
mod greater_than;
mod guard;
mod hagar;
mod judge;
mod pirates;
mod progress;
mod question;
mod reading;
mod rules;
mod solve;
mod solve_flags;
mod stress;
mod sweep;

use std::ffi::OsString;

use clap::{CommandFactory, Parser, Subcommand};
use equiproof::{Error, Result};

/// Solves games exactly, and proves the answers.
#[derive(Parser)]
#[command(
    name = "equiproof",
    version,
    max_term_width = 110,
    after_help = "Try:  equiproof hagar 1 3 4 8 --steps\n\n\
        Exit codes: 0 answered; 1 a proof, claim or stored answer was rejected; 2 bad usage or input; 3 no answer."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Hagar's raid: its value, and both optimal strategies
    Hagar(hagar::Args),
    /// The pirates' split, or the vote on an offer
    Pirates(pirates::Args),
    /// The Greater Than game: the best calls, a round's scores, or what a fixed fraction earns
    GreaterThan(greater_than::Args),
    /// Solve a game file: a payoff table, a game tree, rules, or games in JSON
    Solve(Box<solve_flags::Args>),
    /// Write a game in another format
    Convert(convert::Args),
    /// Verify stored proofs, without any solver, and say what they prove
    Check(check::Args),
    /// Verify a proof, then write its derivation
    Explain(explain::Args),
    /// Verify two proofs, and say what differs in the game, the value and the play
    Diff(diff::Args),
    /// Time floating point, the exact solver and the checker on a game, and find the error of floating point
    Bench(bench::Args),
    /// Find the exact regret of each profile that another solver printed
    Audit(audit::Args),
    /// Write a proved X.ans beside each X.in, or compare with those that are there
    Answers(answers::Args),
    /// Write seeded contest inputs
    Generate(generate::Args),
    /// Check a contestant's output, by the testlib or the Kattis protocol
    Judge(judge::Args),
    /// Run a program on generated inputs until it fails, then find a smaller input that fails too
    Stress(stress::Args),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, or write one for each command into a folder
    Man { folder: Option<std::path::PathBuf> },
}

/// Runs the command, whose own name is the first argument, and gives the exit code.
pub fn run(arguments: Vec<OsString>) -> u8 {
    let arguments = contest_rules::kind_first(arguments::with_minus_signs(arguments));
    let command = match Cli::try_parse_from(&arguments) {
        Ok(cli) => cli.command,
        Err(error) if error.use_stderr() && arguments.get(1).is_some_and(|name| name == "judge") => {
            return judge::bad_usage(&error);
        }
        Err(error) => error.exit(),
    };
    dispatch(command).unwrap_or_else(|error| console::fail(&error))
}

/// Gives the exit code.
fn dispatch(command: Command) -> Result<u8> {
    match command {
        Command::Hagar(args) => hagar::run(args),
        Command::Pirates(args) => pirates::run(args),
        Command::GreaterThan(args) => greater_than::run(args),
        Command::Solve(args) => solve::run(*args),
        Command::Convert(args) => convert::run(args),
        Command::Check(args) => check::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Diff(args) => diff::run(args),
        Command::Bench(args) => bench::run(args),
        Command::Audit(args) => audit::run(args),
        Command::Answers(args) => answers::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Judge(args) => judge::run(args),
        Command::Stress(args) => stress::run(args),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "equiproof", &mut script);
            console::print(script).map(|()| console::ANSWERED)
        }
        Command::Man { folder } => {
            let mut page = Vec::new();
            match folder {
                Some(folder) => clap_mangen::generate_to(Cli::command(), folder),
                None => clap_mangen::Man::new(Cli::command()).render(&mut page),
            }
            .map_err(|cause| Error::Io(format!("cannot write the manual: {cause}").into()))?;
            console::print(page).map(|()| console::ANSWERED)
        }
    }
}
