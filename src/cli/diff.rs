//! `equiproof diff`

use std::path::PathBuf;

use equiproof::{Result, diff};

use super::answering::StyleFlags;
use super::reading::TextFlags;
use super::{check, console, guard};

#[derive(clap::Args)]
#[command(after_help = "Exits 0 if the game and the answer are the same, and 1 if they differ or a proof is rejected.")]
pub struct Args {
    /// The earlier proof; `-` is standard input
    old: PathBuf,
    /// The later proof
    new: PathBuf,
    #[command(flatten)]
    text: TextFlags,
    /// Print one JSON object, and nothing else
    #[arg(long, help_heading = "Output")]
    json: bool,
    #[command(flatten)]
    style: StyleFlags,
}

pub fn run(args: Args) -> Result<u8> {
    guard::reading([&args.old, &args.new])?;
    let old = check::verify(&args.old, None, &args.text)?;
    let new = check::verify(&args.new, None, &args.text)?;
    let changes = diff(&old, &new, &args.style.style())?;
    console::print(if args.json { changes.to_json()? } else { changes.summary() })?;
    Ok(if changes.is_empty() { console::ANSWERED } else { console::REJECTED })
}
