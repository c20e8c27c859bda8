//! equiproof for the page's worker. Requests and replies are JSON text, whose shapes are in page/engine/protocol.ts.

mod failure;
mod fields;
mod grid;
mod host;
mod puzzles;
mod question;
mod solution;
mod source;

use equiproof::{Format, Game, Proof, Reading, ask, check, read_text, write_game};
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use failure::{Failure, Result};
use fields::Fields;
use grid::Grid;
pub use solution::Solution;

/// What the user has entered.
#[derive(Deserialize)]
struct Work {
    kind: String,
    fields: Fields,
    grid: Option<Grid>,
}

impl Work {
    fn parse(json: &str) -> Result<Self> {
        serde_json::from_str(json).map_err(|cause| Failure::invalid(format!("the request is malformed: {cause}")))
    }
}

/// A game that has been read, with the fields that say what is asked about it.
#[wasm_bindgen]
pub struct Problem {
    reading: Reading,
    fields: Fields,
}

#[wasm_bindgen]
impl Problem {
    /// Reads the game of a form or a grid, or else of the file whose content is `bytes`.
    pub fn read(work: &str, bytes: &[u8]) -> Result<Problem> {
        let Work { kind, fields, grid } = Work::parse(work)?;
        let reading = match (kind.as_str(), grid) {
            ("table", Some(grid)) => Game::from(grid.table()?).into(),
            ("hagar", _) => puzzles::hagar(&fields)?.into(),
            ("pirates", _) => puzzles::pirates(&fields)?.into(),
            ("greater-than", _) => puzzles::greater_than(&fields)?.into(),
            _ => source::read(bytes, &fields)?,
        };
        Ok(Self { reading, fields })
    }

    /// What the input was taken for, and its family, which decides the questions to offer.
    pub fn about(&self) -> String {
        let family = match self.reading.game() {
            Game::Table(_) => "table",
            Game::Tree(_) => "tree",
            Game::States(_) => "states",
            _ => "puzzle",
        };
        json!({ "family": family, "description": self.reading.description_in(fields::in_words) }).to_string()
    }

    /// The game as a grid, if it is a table of two players with at most so many cells.
    pub fn grid(&self, most_cells: usize, decimals: bool) -> Option<String> {
        let Game::Table(table) = self.reading.game() else { return None };
        Grid::of(table, most_cells, decimals).map(|grid| json!(grid).to_string())
    }

    /// The game alone, without whatever else its file holds.
    pub fn json(&self) -> Result<String> {
        Ok(write_game(self.reading.game(), Format::Json)?.text)
    }

    /// Answers the question, and has the checker verify the proof.
    pub fn solve(self) -> Result<Solution> {
        let question = question::about(self.reading.game(), &self.fields)?;
        let (search, style) = (question::search(&self.fields)?, question::style(&self.fields)?);
        Ok(Solution::new(ask(self.reading.into_game(), &question, &search)?, style))
    }
}

/// Checks the stored proof whose content is `bytes`. No solver runs.
#[wasm_bindgen(js_name = checkProof)]
pub fn check_proof(work: &str, bytes: &[u8]) -> Result<Solution> {
    let style = question::style(&Work::parse(work)?.fields)?;
    Ok(Solution::new(check(&Proof::from_json(&read_text(bytes, None)?)?)?, style))
}
