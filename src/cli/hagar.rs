//! `equiproof hagar`

use std::io::{self, IsTerminal};
use std::path::Path;

use equiproof::{Parameter, Reading, Result};

use super::answering::AnswerFlags;
use super::guard;
use super::reading::TextFlags;

#[derive(clap::Args)]
pub struct Args {
    /// Each castle's gold, as in `1 3 4 8` or `{1, 3/2, 0.5}`; `-` reads it from standard input
    #[arg(allow_negative_numbers = true)]
    gold: Vec<String>,
    /// How many battalions the king posts, each at another castle
    #[arg(long, value_name = "K", default_value = "1", value_parser = equiproof::read_count)]
    #[arg(allow_negative_numbers = true)]
    battalions: u64,
    /// Answer for every real value of NAME between the ends, such as g=0..inf. The gold may be formulas in it
    #[arg(long = "for", value_name = "NAME=LOW..HIGH", help_heading = "A parameter")]
    parameter: Option<Parameter>,
    #[command(flatten)]
    text: TextFlags,
    #[command(flatten)]
    output: AnswerFlags,
}

pub fn run(args: Args) -> Result<u8> {
    let piped = args.gold == ["-"] || (args.gold.is_empty() && !io::stdin().is_terminal());
    args.output.claim(&mut guard::reading(piped.then_some("-"))?)?;
    // One argument such as '2 g' must not pass for two castles unasked.
    let separator = if args.parameter.is_some() { "\n" } else { " " };
    let gold = if piped { args.text.read(Path::new("-"))? } else { args.gold.join(separator) };
    let source = if piped { "standard input" } else { "the arguments" };
    args.output.answer_from(source, Reading::of_gold(&gold, args.battalions, args.parameter.as_ref())?.into_game())
}
