//! `equiproof explain`

use std::path::PathBuf;

use equiproof::{Output, Result};

use crate::answering::StyleFlags;
use crate::reading::TextFlags;
use crate::{check, console};

#[derive(clap::Args)]
pub struct Args {
    /// A stored proof; `-` is standard input
    proof: PathBuf,
    #[command(flatten)]
    text: TextFlags,
    /// The form of the derivation
    #[arg(long, default_value = "text", ignore_case = true, help_heading = "Output")]
    format: Format,
    #[command(flatten)]
    style: StyleFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// For a terminal
    Text,
    /// As GitHub renders it
    #[value(alias = "md")]
    Markdown,
    /// A whole document
    #[value(alias = "tex")]
    Latex,
    /// One page with its picture, which loads nothing else
    Html,
    /// The picture alone
    Svg,
    /// The rules and the denied claim, for which an SMT solver such as z3 prints only `unsat`
    #[value(alias = "smt2")]
    Smtlib,
}

pub fn run(args: Args) -> Result<u8> {
    let output = match args.format {
        Format::Text => Output::Text,
        Format::Markdown => Output::Markdown,
        Format::Latex => Output::Latex,
        Format::Html => Output::Html,
        Format::Svg => Output::Svg,
        Format::Smtlib => Output::Smtlib,
    };
    console::print(check::verify(&args.proof, None, &args.text)?.explain(output, &args.style.style())?)?;
    Ok(console::ANSWERED)
}
