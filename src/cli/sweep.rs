//! `equiproof solve` with a range in `--set`: a line for each game, as soon as it is there.

use std::fs;
use std::path::{Path, PathBuf};

use equiproof::rules::{RulesFile, Setting, Value};
use equiproof::{Error, FileGuard, Format, Reading, Result, ask, printable, solve_fast};

use super::console;
use super::progress::Meter;
use super::reading::{name_of, noted};
use super::solve_flags::Args;

/// With `--proof FOLDER`, the proof for `goal=7` is stored as `FOLDER/goal=7.json`.
pub fn run(args: &Args, mut files: FileGuard) -> Result<u8> {
    let output = &args.output;
    let unfit = [
        ("--policy", args.policy.is_some()),
        ("--ne", args.ne),
        ("--chance-of", args.chance_of.is_some()),
        ("--input", args.input.rules.input.is_some()),
        ("--reach, --reward or --minimize", args.input.ask_of_model()),
        ("--for or --sustain", args.input.ask_for_range()),
        ("--steps without --json", output.show.steps && !output.show.json),
        ("--format or --exercise", output.derivation.are_given()),
        ("`--proof -`", output.proof.as_deref() == Some(Path::new("-"))),
    ];
    if let Some((flag, _)) = unfit.iter().find(|(_, is_given)| *is_given) {
        return Err(Error::Invalid(
            format!("a range in --set prints a line for each game, so {flag} does not apply").into(),
        ));
    }
    let source = name_of(&args.file);
    let format = args.input.format(&args.file);
    if format.is_some_and(|format| !format.is_for_rules()) {
        let cause = "--set is for the parameters of a rules file (.py or .star)";
        return Err(Error::Invalid(format!("{source}: {cause}").into()));
    }
    let file = RulesFile::new(&args.input.text.read(&args.file)?, format.and_then(Format::dialect));
    let file = file.map_err(|error| error.at(&source))?;
    let games = Setting::combinations(&args.input.rules.settings)?;
    file.accepts(&games[0]).map_err(|error| error.at(&source))?;
    if let Some(folder) = &output.proof {
        games.iter().try_for_each(|parameters| files.claim(proof_path(folder, parameters, args)))?;
        fs::create_dir_all(folder).map_err(|cause| {
            Error::Io(format!("cannot make {}, the folder for a range's proofs: {cause}", folder.display()).into())
        })?;
    }
    let mut code = console::ANSWERED;
    for parameters in games {
        let name = Setting::spell(&parameters, " ");
        let answer = answer(&file, &parameters, args).unwrap_or_else(|error| {
            code = code.max(console::fail(&error.clone().at(format_args!("{source}, {name}"))));
            if output.show.json { console::error_line(&error, "file", printable(&source)) } else { "no answer".into() }
        });
        console::print(match answer.strip_prefix('{') {
            Some(fields) => format!("{{\"parameters\":{},{fields}", as_json(&parameters)),
            None => format!("{}: {answer}\n", printable(&name)),
        })?;
    }
    Ok(code)
}

fn answer(file: &RulesFile, parameters: &[(String, Value)], args: &Args) -> Result<String> {
    let (show, style) = (&args.output.show, args.output.show.style.style());
    let reading = Reading::of_rules(file, parameters, &args.input.rules.unfolding())?;
    let game = noted(reading, &format!("{}, {}", name_of(&args.file), Setting::spell(parameters, " ")));
    if args.output.fast {
        let answer = solve_fast(&game)?;
        return if show.json { answer.to_json(&style) } else { Ok(answer.line(&style)) };
    }
    let question = args.request().question(&game)?;
    let verified = ask(game, &question, &Meter::start().watching(args.input.rules.search.clone()))?;
    if let Some(folder) = &args.output.proof {
        verified.proof().save(proof_path(folder, parameters, args))?;
    }
    if show.json { show.json_of(&verified) } else { Ok(verified.line(&style)) }
}

/// The values that do not vary may be any text, so they stay out of the name.
fn proof_path(folder: &Path, parameters: &[(String, Value)], args: &Args) -> PathBuf {
    let settings = parameters.iter().zip(&args.input.rules.settings);
    let varied: Vec<_> = settings.filter(|(_, it)| it.is_range()).map(|(pair, _)| pair.clone()).collect();
    folder.join(Setting::spell(&varied, ",") + ".json")
}

fn as_json(parameters: &[(String, Value)]) -> serde_json::Value {
    let entry = |(name, value): &(String, Value)| (printable(name).into_owned(), printable(&value.plain()).into());
    serde_json::Value::Object(parameters.iter().map(entry).collect())
}
