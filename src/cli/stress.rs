//! `equiproof stress`

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use equiproof::contest::{Program, Report, Stress};
use equiproof::{Result, printable, read_number};
use num_traits::ToPrimitive;

use super::console;
use super::contest_rules::{FileFlags, ProblemKind};
use super::generate::bounds;
use super::progress::Meter;
use super::solve::INTERRUPTED;

/// Time enough to kill the program. A proof that is under way is not waited for.
const GRACE: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
#[command(mut_args = |flag| flag.global(true))]
pub struct Args {
    #[command(subcommand)]
    kind: ProblemKind<Call>,
    /// Bounds on the size that a rules file's `generate` is given [1..10], or as for the command `generate`
    #[arg(long, value_name = "LOW..HIGH", value_parser = bounds, allow_hyphen_values = true)]
    sizes: Option<RangeInclusive<i64>>,
    /// Bounds on the values of a built-in kind, as for the command `generate`
    #[arg(long, value_name = "LOW..HIGH", value_parser = bounds, allow_hyphen_values = true)]
    values: Option<RangeInclusive<i64>>,
    /// How many inputs to try in all [default: 500]
    #[arg(long, value_name = "N", value_parser = equiproof::read_count)]
    tries: Option<u64>,
    /// The same seed and flags give the same inputs
    #[arg(long, value_name = "S", default_value = "0", value_parser = equiproof::read_count)]
    seed: u64,
    /// How long the program may run on one input, by the clock [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_hyphen_values = true)]
    time_limit: Option<Duration>,
    /// Store the failing input and its proved answer in this folder, which is made if need be
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,
    #[command(flatten)]
    files: FileFlags,
}

#[derive(clap::Args)]
struct Call {
    /// The program to test, with its arguments; it reads standard input, and writes standard output
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    program: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = read_number(text).ok().and_then(|seconds| Duration::try_from_secs_f64(seconds.to_f64()?).ok());
    time.filter(|time| !time.is_zero()).ok_or("it must be a number of seconds above 0, such as 2 or 0.5")
}

pub fn run(args: Args) -> Result<u8> {
    let (problem, Call { program }) = args.kind.into_parts()?;
    let stress = Stress::new(args.files.apply(problem)?).seed(args.seed);
    let stress = args.sizes.into_iter().fold(stress, Stress::sizes);
    let stress = args.values.into_iter().fold(stress, Stress::values);
    let stress = args.tries.into_iter().fold(stress, Stress::tries);
    let interrupted = interruption();
    let program = Program::new(&program[0], &program[1..]).stop_on(Arc::clone(&interrupted)).adopt_orphans(true);
    let program = args.time_limit.into_iter().fold(program, Program::time_limit);
    let meter = Meter::start();
    let report = stress.run(&program, move |at| meter.show(at.stage, at.done, at.total));
    if interrupted.load(Ordering::Relaxed) {
        return Ok(INTERRUPTED as u8);
    }
    let Report { passed, different, failure, .. } = report?;
    let Some(failure) = failure else {
        let repeats = if different < passed { format!(" ({different} different)") } else { String::new() };
        console::print(format!("Passed: {passed} of {passed} inputs{repeats}.\n"))?;
        return Ok(console::ANSWERED);
    };
    console::print(format!("Failed on try {}. This is the smallest failing input found.\n\n{failure}", passed + 1))?;
    if let Some(folder) = args.keep {
        let [input, answer] = failure.keep(&folder)?.map(|path| printable(&path.to_string_lossy()).into_owned());
        console::print(format!("Kept as {input} and {answer}.\n"))?;
    }
    Ok(console::REJECTED)
}

/// A flag that Ctrl-C sets, shortly before it ends the process.
fn interruption() -> Arc<AtomicBool> {
    let flag = Arc::new(AtomicBool::new(false));
    let shared = Arc::clone(&flag);
    // Without the handler, the program's group is still killed once this process has ended.
    let _ = ctrlc::set_handler(move || {
        shared.store(true, Ordering::Relaxed);
        std::thread::sleep(GRACE);
        std::process::exit(INTERRUPTED);
    });
    flag
}
