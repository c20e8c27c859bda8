//! Games given by rules: the language, unfolding, and the command's flags.

mod command;
mod cpython;
mod dialects;
mod discount;
mod errors;
mod gallery;
mod labelled;
mod language;
mod native;
mod outside;
mod parameter;
mod puzzles;
mod ranges;
mod star_containers;
mod star_text;
mod states;
mod stored;
mod syntax;
mod trees;

use equiproof::rules::{Dialect, RulesFile, Setting, Unfolding};
use equiproof::{Answer, Game, Result, solve};

use crate::common::ROOT;

/// The game of this text, with settings as `--set` takes them, between spaces.
fn unfolded(text: &str, settings: &str) -> Result<Game> {
    unfolded_as(Dialect::Python, text, settings)
}

fn unfolded_as(dialect: Dialect, text: &str, settings: &str) -> Result<Game> {
    let settings = settings.split_whitespace().map(str::parse).collect::<Result<Vec<Setting>>>()?;
    RulesFile::new(text, dialect)?.unfold(&Setting::combinations(&settings)?.concat(), &Unfolding::default())
}

/// The first player's payoff.
#[track_caller]
fn payoff(game: Result<Game>) -> String {
    solve(game.unwrap()).unwrap().answer().payoffs.unwrap()[0].to_string()
}

fn example(name: &str, settings: &str) -> Game {
    unfolded(&std::fs::read_to_string(format!("{ROOT}/examples/rules/{name}.py")).unwrap(), settings).unwrap()
}

fn answer(name: &str, settings: &str) -> Answer {
    solve(example(name, settings)).unwrap().answer()
}

/// A file for one player that starts in state 0, with these lines as the body of `step`. The first is line 3.
fn stepping(body: &str) -> String {
    let body: String = body.lines().map(|line| format!("        {line}\n")).collect();
    format!("def game():\n    def step(state):\n{body}    return rules(1, 0, step)\n")
}
