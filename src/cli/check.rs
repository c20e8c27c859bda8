//! `equiproof check`

use std::path::{Path, PathBuf};

use equiproof::{Error, Game, Result, Verified, check, printable};

use super::answering::ShowFlags;
use super::reading::{GameFlags, TextFlags, name_of, tell_notes};
use super::{console, guard};

#[derive(clap::Args)]
pub struct Args {
    /// Stored proofs; `-` is standard input
    #[arg(required = true, value_name = "PROOF")]
    proofs: Vec<PathBuf>,
    /// Also verify that each proof is about the game in this file
    #[arg(long, value_name = "FILE")]
    game: Option<PathBuf>,
    #[command(flatten)]
    input: GameFlags,
    #[command(flatten)]
    show: ShowFlags,
}

pub fn run(args: Args) -> Result<u8> {
    guard::reading(args.proofs.iter().chain(&args.game))?;
    if args.game.is_none() {
        args.input.pick_nothing("without --game")?;
        if args.input.ask_for_range() {
            let cause = "--for and --sustain say how to read a game, so they do not apply without --game";
            return Err(Error::Invalid(cause.into()));
        }
    }
    let read = |path: &PathBuf| args.input.reading(path).map(|reading| (reading, name_of(path)));
    let given = args.game.as_ref().map(read).transpose()?;
    let (mut unshown, game) = (given.as_ref(), given.as_ref().map(|(reading, _)| reading.game()));
    let mut code = console::ANSWERED;
    for (index, path) in args.proofs.iter().enumerate() {
        let name = name_of(path);
        let text = match verify(path, game, &args.input.text) {
            Ok(verified) if args.show.json => args.show.json_of(&verified)?,
            Ok(verified) => {
                let opening = unshown.take().map(|(reading, source)| reading.line(source) + "\n");
                let gap = opening.unwrap_or_else(|| if index == 0 { "" } else { "\n" }.into());
                let tied = if game.is_some() { ", the game that you gave" } else { "" };
                let told = args.show.text_of(&verified)?;
                format!("{gap}{}: verified. {}{tied}.\n\n{told}", printable(&name), verified.title())
            }
            Err(error) => {
                code = code.max(console::fail(&error));
                if args.show.json { console::error_line(&error, "file", printable(&name)) } else { String::new() }
            }
        };
        console::print(text)?;
    }
    unshown.into_iter().for_each(|(reading, source)| tell_notes(reading, source));
    Ok(code)
}

pub fn verify(path: &Path, game: Option<&Game>, text: &TextFlags) -> Result<Verified> {
    let proof = text.proof(path)?;
    let verified = match game {
        Some(game) => proof.check_about(game),
        None => check(&proof),
    };
    verified.map_err(|error| error.at(name_of(path)))
}
