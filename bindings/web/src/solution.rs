//! A verified answer, in each form that the page shows or saves.

use equiproof::{Format, Game, Output, Style, Verified, write_game};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::{Failure, Result};
use crate::question;

const OUTPUTS: &[(&str, Output)] = &[
    ("html", Output::Html),
    ("latex", Output::Latex),
    ("markdown", Output::Markdown),
    ("text", Output::Text),
    ("svg", Output::Svg),
    ("smtlib", Output::Smtlib),
];

/// An answer whose proof the checker has accepted.
#[wasm_bindgen]
pub struct Solution {
    verified: Verified,
    style: Style,
    losses: Vec<String>,
}

impl Solution {
    pub(crate) fn new(verified: Verified, style: Style) -> Self {
        Self { verified, style, losses: Vec::new() }
    }
}

#[wasm_bindgen]
impl Solution {
    /// What the proof is about.
    pub fn title(&self) -> String {
        self.verified.title()
    }

    /// The worked solution as HTML with its long lists shortened and without every state's value, whatever the style says.
    pub fn shortened(&self) -> Result<String> {
        Ok(self.verified.explain(Output::Html, &self.style.full(false).values(false))?)
    }

    /// The `proof`, `answer` or `policy`; or the `solution`, `exercise` or `game` in a format.
    pub fn write(&mut self, what: &str, format: &str) -> Result<String> {
        self.losses.clear();
        Ok(match what {
            "proof" => self.verified.proof().to_json()?,
            "answer" => self.verified.to_json(&self.style, false)?,
            "policy" => self.verified.policy_table(b',')?,
            "game" => {
                let written = write_game(&self.verified.game(), find(Format::NAMES, format)?)?;
                self.losses = written.losses;
                written.text
            }
            _ => self.verified.explain(find(OUTPUTS, format)?, &self.style.exercise(what == "exercise"))?,
        })
    }

    /// What `write` refuses of this answer, each as its `what`, and then any `format`.
    pub fn lacks(&self) -> Vec<String> {
        let (verified, game) = (&self.verified, self.verified.game());
        let game = if let Game::States(states) = &game { states.to_tree().ok().map(Game::from) } else { Some(game) };
        let players = game.as_ref().map_or(0, |game| question::players(game).len());
        let has_table = match &game {
            Some(Game::Tree(tree)) => tree.strategic_form().is_ok(),
            _ => players > 0,
        };
        let has_policy = match game.as_ref().is_some_and(question::has_parameter) {
            true => verified.policy_table(b',').is_ok(),
            false => verified.policy().is_ok(),
        };
        let all = [
            ("policy", has_policy),
            ("solution smtlib", verified.explain(Output::Smtlib, &self.style).is_ok()),
            // A large table takes long to write, so its formats are not tried.
            ("game json", players > 0 || game.is_some_and(|game| write_game(&game, Format::Json).is_ok())),
            ("game nfg", has_table),
            ("game efg", players > 0),
            ("game csv", has_table && players == 2),
            ("game lrs", has_table && players == 2),
        ];
        all.into_iter().filter(|&(_, works)| !works).map(|(name, _)| name.into()).collect()
    }

    /// A sentence for each thing that the format last written could not hold.
    pub fn losses(&self) -> String {
        self.losses.join(" ")
    }
}

fn find<T: Copy>(choices: &[(&str, T)], name: &str) -> Result<T> {
    let found = choices.iter().find(|(known, _)| *known == name);
    found.map(|&(_, value)| value).ok_or_else(|| Failure::invalid(format!("there is no format {name:?}")))
}
