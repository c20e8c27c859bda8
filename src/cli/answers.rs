//! `equiproof answers`

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use equiproof::contest::{Batch, Entry, Outcome, Problem, Status, Verdict};
use equiproof::{BigRational, Error, Request, Result, printable};
use num_traits::Zero;
use serde_json::json;

use super::contest_rules::{FileFlags, ProblemKind};
use super::progress::Meter;
use super::{console, guard};

#[derive(clap::Args)]
#[command(mut_args = |flag| flag.global(true))]
pub struct Args {
    #[command(subcommand)]
    kind: ProblemKind<Inputs>,
    /// Write no answer: give each stored one's exact error, and exit 1 if any is past the tolerance
    #[arg(long)]
    compare: bool,
    /// Replace a stored answer that differs
    #[arg(long, visible_alias = "overwrite", conflicts_with = "compare")]
    force: bool,
    /// Store the proof for X.in as X.proof.json
    #[arg(long, alias = "proofs")]
    keep_proofs: bool,
    /// Give up on an input after so many seconds
    #[arg(long, value_name = "SECONDS", value_parser = equiproof::read_number)]
    time_limit: Option<BigRational>,
    /// Print one JSON object, and nothing else
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    files: FileFlags,
}

#[derive(clap::Args)]
struct Inputs {
    /// .in files, and folders to search for them; `-` reads one input from standard input, and prints its answer
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

pub fn run(args: Args) -> Result<u8> {
    let (problem, Inputs { paths }) = args.kind.into_parts()?;
    let problem =
        args.files.apply(problem)?.with_time_limit(args.time_limit.as_ref().map(Request::seconds).transpose()?);
    guard::reading(&paths)?;
    if paths.iter().any(|path| path == Path::new("-")) {
        if paths.len() > 1 || args.compare || args.keep_proofs {
            return Err(Error::Invalid("`-` goes with no other path, and without --compare or --keep-proofs".into()));
        }
        return answer_standard_input(&problem, args.json);
    }
    let batch = Batch::new(problem).compare(args.compare).overwrite(args.force);
    let meter = Meter::start();
    let entries = batch.keep_proofs(args.keep_proofs).run(&paths, move |at| meter.show(at.stage, at.done, at.total));
    let (mut code, mut counts) = (console::ANSWERED, BTreeMap::new());
    for entry in &entries {
        let name = entry.input.to_string_lossy();
        code = code.max(match &entry.status {
            Status::Failed(error) => console::fail(&error.clone().at(&name)),
            Status::Differs(_) => console::REJECTED,
            Status::Compared(verdict) if verdict.outcome != Outcome::Accepted => console::REJECTED,
            _ => console::ANSWERED,
        });
        *counts.entry(word_for(&entry.status)).or_insert(0) += 1;
        if let Some(remark) = remark_on(&entry.status).filter(|_| !args.json) {
            console::print(format!("{}: {remark}\n", printable(&name)))?;
        }
    }
    console::print(if args.json {
        format!("{}\n", json!({"counts": counts, "inputs": entries.iter().map(json_of).collect::<Vec<_>>()}))
    } else {
        summary(&counts)
    })?;
    Ok(code)
}

fn answer_standard_input(problem: &Problem, as_json: bool) -> Result<u8> {
    let solved = problem.solve_from(io::stdin().lock()).and_then(|solution| solution.text());
    let text = solved.map_err(|error| error.at("standard input"))?;
    let entry = json!({"input": "-", "status": "written", "answer": text.trim_end()});
    console::print(if as_json { format!("{}\n", json!({"counts": {"written": 1}, "inputs": [entry]})) } else { text })?;
    Ok(console::ANSWERED)
}

fn word_for(status: &Status) -> &'static str {
    match status {
        Status::Written => "written",
        Status::Unchanged => "unchanged",
        Status::Replaced => "replaced",
        Status::Differs(_) => "different",
        Status::Compared(verdict) if verdict.outcome == Outcome::Accepted => "accepted",
        Status::Compared(_) => "rejected",
        _ => "failed",
    }
}

fn remark_on(status: &Status) -> Option<String> {
    let graded = |verdict: &Verdict| match verdict.error.as_ref().filter(|error| !error.is_zero()) {
        Some(error) => format!("{} (exact error {error})", verdict.reason),
        None => verdict.reason.clone(),
    };
    match status {
        Status::Replaced => Some("the stored answer was replaced".into()),
        Status::Differs(verdict) if verdict.outcome == Outcome::Accepted => {
            Some(format!("the stored answer differs, but is acceptable: {}", graded(verdict)))
        }
        Status::Differs(verdict) => Some(format!("the stored answer is wrong: {}", graded(verdict))),
        Status::Compared(verdict) => Some(format!("{}: {}", word_for(status), graded(verdict))),
        _ => None,
    }
}

fn summary(counts: &BTreeMap<&str, usize>) -> String {
    let parts: Vec<_> = counts.iter().map(|(word, count)| format!("{count} {word}")).collect();
    let advice =
        if counts.contains_key("different") { " Those that differ were kept: --force replaces them." } else { "" };
    format!("Answers: {}.{advice}\n", parts.join(", "))
}

fn json_of(entry: &Entry) -> serde_json::Value {
    let mut object = json!({"input": entry.input.to_string_lossy(), "status": word_for(&entry.status)});
    match &entry.status {
        Status::Differs(verdict) | Status::Compared(verdict) => {
            object["reason"] = json!(verdict.reason);
            object["off_by"] = json!(verdict.error.as_ref().map(ToString::to_string));
        }
        Status::Failed(error) => object["error"] = json!(error.to_string()),
        _ => {}
    }
    object
}
