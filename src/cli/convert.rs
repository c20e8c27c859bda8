//! `equiproof convert`

use std::path::PathBuf;

use equiproof::{Format, Result, write_game};

use super::reading::GameFlags;
use super::{console, guard};

#[derive(clap::Args)]
pub struct Args {
    /// Any game file that `solve` reads; `-` is standard input
    file: PathBuf,
    /// The format to write to standard output
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Target,
    #[command(flatten)]
    input: GameFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    /// Gambit's table; a tree becomes its reduced strategic form
    Nfg,
    /// Gambit's tree; a table becomes moves that nobody sees
    Efg,
    /// A table of two players, for a spreadsheet
    Csv,
    /// One line, which keeps every name
    Json,
    /// The input of lrsnash, which has no names
    Lrs,
}

pub fn run(args: Args) -> Result<u8> {
    guard::reading([&args.file])?;
    let format = match args.to {
        Target::Nfg => Format::Nfg,
        Target::Efg => Format::Efg,
        Target::Csv => Format::Csv,
        Target::Json => Format::Json,
        Target::Lrs => Format::Lrs,
    };
    let written = write_game(&args.input.game(&args.file)?, format)?;
    console::print(written.text)?;
    written.losses.iter().for_each(|loss| console::tell(loss));
    Ok(console::ANSWERED)
}
