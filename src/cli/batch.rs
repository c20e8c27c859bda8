//! `equiproof solve` on JSON Lines: a game a line in, an answer a line out, each as soon as it is there.

use std::io::{BufRead, BufReader, Cursor, Read};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{fs, iter, thread};

use equiproof::{Error, FileGuard, Format, Game, GameLine, GameLines, Reading, Result, Verified, solve_fast};
use rayon::prelude::*;

use super::answering::AnswerFlags;
use super::console;
use super::reading::{GameFlags, PlanFlags, name_of, open};

/// The most lines that are solved side by side before their answers are printed.
const LINES_AT_ONCE: usize = 64;
/// A writer that holds the pipe open this long after one whole game is waiting for the answer.
const PAUSE: Duration = Duration::from_millis(500);

pub enum Input {
    Game(Box<Reading>),
    Batch(Lines),
}

/// The lines that have been looked at already, and those that another thread is reading.
pub struct Lines {
    seen: Vec<GameLine>,
    coming: Receiver<Result<GameLine>>,
    plan: PlanFlags,
}

/// A batch is known by its extension; or else by a whole object on the first line, after which the input goes on.
///
/// `--proof` names a file for one game and a folder for a batch, so with it a pause decides nothing.
pub fn sort(flags: &GameFlags, path: &Path, output: &AnswerFlags) -> Result<Input> {
    let (mut source, options) = (BufReader::new(open(path)?), flags.options(path));
    let placed = |error: Error| error.at(name_of(path));
    let by_name =
        path.extension().is_some_and(|it| it.eq_ignore_ascii_case("jsonl") || it.eq_ignore_ascii_case("ndjson"));
    let (head, opens_object) = first_sign(&mut source);
    let source = Cursor::new(head).chain(source);
    if !by_name && (!opens_object || Format::of_path(path).is_some_and(|format| format != Format::Contest)) {
        return Ok(Input::Game(flags.parse(source, path)?.into()));
    }
    let (sender, coming) = mpsc::sync_channel(LINES_AT_ONCE);
    let mut lines = GameLines::new(source, &options).map_err(placed)?;
    thread::spawn(move || lines.try_for_each(|line| sender.send(line)));

    let mut seen = Vec::from_iter(coming.recv().ok().transpose().map_err(placed)?);
    let is_whole = seen.first().is_some_and(|line| line.text().is_ok_and(|text| text.ends_with('}')));
    if by_name {
        return Ok(Input::Batch(Lines { seen, coming, plan: flags.plan.clone() }));
    }
    if is_whole {
        let may_wait = output.proof.is_none() && !path.is_file();
        let second = if may_wait { coming.recv_timeout(PAUSE) } else { coming.recv().map_err(Into::into) };
        if !matches!(second, Err(RecvTimeoutError::Disconnected)) {
            seen.extend(second.ok().transpose().map_err(placed)?);
            return Ok(Input::Batch(Lines { seen, coming, plan: flags.plan.clone() }));
        }
    }
    let reading = Reading::of_lines(seen.into_iter().map(Ok).chain(coming), &options);
    Ok(Input::Game(reading.and_then(|reading| flags.plan.apply(reading)).map_err(placed)?.into()))
}

/// Takes the blanks and byte order marks at the start, and tells whether a `{` follows them.
fn first_sign(source: &mut impl BufRead) -> (Vec<u8>, bool) {
    let mut head = Vec::new();
    while let Ok(&[byte, ..]) = source.fill_buf() {
        if head.len() > 1 << 16 || !b" \t\r\n\0\xEF\xBB\xBF\xFE\xFF".contains(&byte) {
            return (head, byte == b'{');
        }
        head.push(byte);
        source.consume(1);
    }
    (head, false)
}

pub fn only_json(flag: &str) -> Error {
    Error::Invalid(format!("a batch prints its answers as JSON, so {flag} does not apply").into())
}

/// With `--proof FOLDER`, the proof for line 7 is stored as `FOLDER/7.json`.
pub fn run(
    lines: Lines,
    output: &AnswerFlags,
    mut files: FileGuard,
    solve: impl Fn(Game) -> Result<Verified> + Sync,
) -> Result<u8> {
    let Lines { seen, coming, plan } = lines;
    if seen.is_empty() {
        return Err(Error::Invalid("the batch is empty: it needs a game on each line".into()));
    }
    if let Some(folder) = &output.proof {
        if folder == Path::new("-") {
            return Err(only_json("`--proof -`"));
        }
        files.claim_numbered(folder.join(""), ".json")?;
        fs::create_dir_all(folder).map_err(|cause| {
            Error::Io(format!("cannot make {}, the folder for a batch's proofs: {cause}", folder.display()).into())
        })?;
    }
    let arrived = |first| iter::once(first).chain(coming.try_iter().take(LINES_AT_ONCE - 1)).collect::<Vec<_>>();
    let mut code = console::ANSWERED;
    for group in iter::once(seen.into_iter().map(Ok).collect()).chain(coming.iter().map(arrived)) {
        let answers: Vec<Result<_>> = group
            .into_par_iter()
            .map(|line| line.map(|line| (line.number(), answer(&line, &plan, output, &solve))))
            .collect();
        for answer in answers {
            let (number, answer) = answer?;
            console::print(answer.unwrap_or_else(|error| {
                code = code.max(console::fail(&error.clone().at(format_args!("line {number}"))));
                console::error_line(&error, "line", number)
            }))?;
        }
    }
    Ok(code)
}

fn answer(
    line: &GameLine,
    plan: &PlanFlags,
    output: &AnswerFlags,
    solve: impl Fn(Game) -> Result<Verified>,
) -> Result<String> {
    let game = plan.apply(line.game()?.into())?.into_game();
    if output.fast {
        return solve_fast(&game)?.to_json(&output.show.style.style());
    }
    let verified = solve(game)?;
    if let Some(folder) = &output.proof {
        verified.proof().save(folder.join(format!("{}.json", line.number())))?;
    }
    output.show.json_of(&verified)
}
