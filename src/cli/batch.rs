//! `equiproof solve` on JSON Lines: a game a line in, an answer a line out.

use std::fs;
use std::path::Path;

use equiproof::{Error, Format, Result, ask, read_game, solve_fast};
use rayon::prelude::*;

use crate::console;
use crate::solve::Args;

/// Lines solved side by side before their answers are printed.
const LINES_AT_ONCE: usize = 64;

/// By the extension; or else, as on standard input, by a whole object on the first line and more lines after it.
pub fn is_batch(path: &Path, text: &str) -> bool {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let opens_with_object = lines.next().is_some_and(|line| line.starts_with('{') && line.ends_with('}'));
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("jsonl") || it.eq_ignore_ascii_case("ndjson"))
        || (Format::of_path(path).is_none() && opens_with_object && lines.next().is_some())
}

/// With `--proof FOLDER`, the proof for line 7 is stored as `FOLDER/7.json`.
pub fn run(text: &str, args: &Args) -> Result<u8> {
    let lines: Vec<(usize, &str)> = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).collect();
    if lines.is_empty() {
        return Err(Error::Invalid("the batch is empty: it needs a game on each line".into()));
    }
    if args.ne || args.output.proof.as_deref() == Some(Path::new("-")) {
        return Err(Error::Invalid("a batch prints its answers as JSON, so --ne and `--proof -` do not apply".into()));
    }
    if let Some(folder) = &args.output.proof {
        fs::create_dir_all(folder).map_err(|cause| {
            Error::Io(format!("cannot make {}, the folder for a batch's proofs: {cause}", folder.display()))
        })?;
    }
    let mut code = console::ANSWERED;
    for lines in lines.chunks(LINES_AT_ONCE) {
        let answers: Vec<_> = lines.par_iter().map(|&(number, line)| (number, answer(number, line, args))).collect();
        let printed = answers.into_iter().map(|(number, answer)| {
            answer.unwrap_or_else(|error| {
                code = code.max(console::fail(&error.clone().at(format_args!("line {number}"))));
                console::error_line(&error, "line", number)
            })
        });
        console::print(printed.collect::<String>())?;
    }
    Ok(code)
}

fn answer(number: usize, line: &str, args: &Args) -> Result<String> {
    let game = read_game(line, &args.input.options(&args.file).format(Format::Json))?;
    if args.output.fast {
        return solve_fast(&game)?.to_json(&args.output.show.style.style());
    }
    let question = args.question.about(&game)?;
    let verified = ask(game, &question, &args.search())?;
    if let Some(folder) = &args.output.proof {
        verified.proof().save(folder.join(format!("{number}.json")))?;
    }
    args.output.show.json_of(&verified)
}
