//! `equiproof bench`

use std::io::Read;
use std::path::PathBuf;
use std::sync::Once;

use equiproof::rules::Setting;
use equiproof::{Error, Measurement, Reading, Request, Result, Search, bench};

use super::reading::{GameFlags, name_of, open, tell_notes};
use super::rules::Within;
use super::{console, guard};

/// A byte past what any reader takes, so that the reader gives the error.
const MOST_BYTES: u64 = (1 << 29) + 1;

#[derive(clap::Args)]
pub struct Args {
    /// Any game file that `solve` reads, but a batch; `-` is standard input
    file: PathBuf,
    #[command(flatten)]
    input: GameFlags,
    #[command(flatten)]
    within: Within,
    /// Print the list that github-action-benchmark reads: name, unit and value
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<u8> {
    let question = Request { within: args.within.within.clone(), ..Request::default() }.with_leader(None)?;
    guard::reading([&args.file])?;
    let (source, mut bytes) = (name_of(&args.file), Vec::new());
    let unreadable = |cause| Error::Io(format!("{source}: cannot be read: {cause}").into());
    open(&args.file)?.take(MOST_BYTES).read_to_end(&mut bytes).map_err(unreadable)?;
    let mut figures = Vec::new();
    // A name without its folder stays the same wherever the file is checked out.
    let file = args.file.file_name().map_or(source.clone(), |name| name.to_string_lossy().into());
    for parameters in Setting::combinations(&args.input.rules.settings)? {
        let name = format!("{file} {}", Setting::spell(&parameters, " ")).trim_end().to_owned();
        let settings = parameters.into_iter().map(|(name, value)| Setting::new(name, value));
        let options = args.input.options(&args.file).settings(settings);
        let once = Once::new();
        let tell = |reading: &Reading| once.call_once(|| tell_notes(reading, &name));
        let read = || {
            Reading::of_bytes(&bytes, &options)
                .and_then(|it| args.input.plan.apply(it))
                .inspect(tell)
                .map(Reading::into_game)
        };
        let timed = bench(read, &question, &Search::default()).map_err(|error| error.at(&name))?;
        if !args.json {
            console::print(timed.summary(&name))?;
        } else if let Err(cause) = &timed.fast {
            console::tell(&format!("{name}: doubles gave no answer: {cause}"));
        }
        figures.extend(timed.measurements(&name));
    }
    if args.json {
        console::print(Measurement::list_to_json(&figures)?)?;
    }
    Ok(console::ANSWERED)
}
