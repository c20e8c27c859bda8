//! `equiproof explain`

use std::path::PathBuf;

use equiproof::Result;

use super::answering::StyleFlags;
use super::derivation::DerivationFlags;
use super::reading::TextFlags;
use super::{check, console, guard};

#[derive(clap::Args)]
pub struct Args {
    /// A stored proof; `-` is standard input
    proof: PathBuf,
    #[command(flatten)]
    text: TextFlags,
    #[command(flatten)]
    derivation: DerivationFlags,
    #[command(flatten)]
    style: StyleFlags,
}

pub fn run(args: Args) -> Result<u8> {
    args.derivation.claim(&mut guard::reading([&args.proof])?)?;
    console::print(args.derivation.write(&check::verify(&args.proof, None, &args.text)?, args.style.style())?)?;
    Ok(console::ANSWERED)
}
