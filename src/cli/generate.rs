//! `equiproof generate`

use std::ops::RangeInclusive;
use std::path::PathBuf;

use equiproof::contest::{Generator, write_cases};
use equiproof::{Result, printable, read_number};
use num_traits::ToPrimitive;

use super::console;
use super::contest_rules::ProblemKind;
use super::progress::Meter;

#[derive(clap::Args)]
#[command(mut_args = |flag| flag.global(true))]
pub struct Args {
    #[command(subcommand)]
    kind: ProblemKind<Target>,
    /// The same seed and flags give the same inputs
    #[arg(long, value_name = "S", default_value = "0", value_parser = equiproof::read_count)]
    seed: u64,
    /// Bounds on the castles [1..30], the pirates [1..100], N [1..1000], the rows and the columns [1..10], or the size
    /// that a rules file's `generate` is given [1..10]
    #[arg(long, value_name = "LOW..HIGH", value_parser = bounds, allow_hyphen_values = true)]
    sizes: Option<RangeInclusive<i64>>,
    /// Bounds on the gold [0..40], the coins [0..100], the players [2..10], or the payoffs [-100..100]
    #[arg(long, value_name = "LOW..HIGH", value_parser = bounds, allow_hyphen_values = true)]
    values: Option<RangeInclusive<i64>>,
    /// Leave out the edge cases
    #[arg(long)]
    no_edges: bool,
    /// How many random inputs to write
    #[arg(long, value_name = "COUNT", default_value = "10", value_parser = equiproof::read_count)]
    random: u64,
    /// Search for the inputs on which floating point errs most, and write so many of them
    #[arg(long, value_name = "COUNT", value_parser = equiproof::read_count)]
    worst: Option<u64>,
    /// How many inputs that search solves
    #[arg(long, value_name = "COUNT", default_value = "2000", value_parser = equiproof::read_count, requires = "worst")]
    tries: u64,
    /// Replace a file that holds another input
    #[arg(long, visible_alias = "overwrite")]
    force: bool,
}

#[derive(clap::Args)]
struct Target {
    /// Where the .in files go; it is made if need be
    folder: PathBuf,
}

/// `LOW..HIGH`, with both ends included, or one number.
pub fn bounds(text: &str) -> Result<RangeInclusive<i64>, &'static str> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let whole = |text: &str| read_number(text).ok().filter(|number| number.is_integer())?.numer().to_i64();
    let ends = whole(low).zip(whole(high.strip_prefix('=').unwrap_or(high)));
    ends.map(|(low, high)| low..=high).ok_or("it must be two whole numbers within 64 bits, as in 1..30, or just one")
}

pub fn run(args: Args) -> Result<u8> {
    let (problem, Target { folder }) = args.kind.into_parts()?;
    let [random, worst] = [args.random, args.worst.unwrap_or(0)].map(|count| count.try_into().unwrap_or(usize::MAX));
    let generator = Generator::new(problem).seed(args.seed).edges(!args.no_edges).random(random);
    let generator = args.sizes.into_iter().fold(generator.worst(worst, args.tries), Generator::sizes);
    let generator = args.values.into_iter().fold(generator, Generator::values);
    let meter = Meter::start();
    let cases = generator.generate(move |at| meter.show(at.stage, at.done, at.total))?;
    let paths = write_cases(&cases, &folder, args.force)?;
    let lines = cases.iter().zip(&paths).map(|(case, path)| {
        let error = case.float_error.as_ref().and_then(ToPrimitive::to_f64);
        let remark = error.map(|error| format!(": floating point is off by {error:.2e}")).unwrap_or_default();
        format!("{}{remark}\n", printable(&path.to_string_lossy()))
    });
    console::print(lines.collect::<String>())?;
    let drawn = cases.iter().filter(|case| case.name.ends_with("-random")).count();
    if drawn < random {
        console::tell(&format!("Only {drawn} of {random} random inputs: the bounds leave too few different ones."));
    }
    let found = cases.iter().filter(|case| case.float_error.is_some()).count();
    if found < worst {
        console::tell(&format!("Only {found} of {worst} worst inputs: the search met no more on which doubles err."));
    }
    Ok(console::ANSWERED)
}
