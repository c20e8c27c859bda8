//! equiproof for the page's worker. Requests and replies are JSON text, whose shapes are in page/engine/protocol.ts.

mod failure;
mod fields;
mod grid;
mod host;
mod plan;
mod puzzles;
mod question;
mod range;
mod solution;
mod source;

use equiproof::{Format, Proof, Reading, ask, check, read_text, write_game};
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
    /// The table repeated for ever, if that is asked about. Its plan may be at fault though the table is not.
    repeated: Option<Result<Reading>>,
    fields: Fields,
}

#[wasm_bindgen]
impl Problem {
    /// Reads the game of a form or a grid, or else of the file whose content is `bytes`.
    pub fn read(work: &str, bytes: &[u8]) -> Result<Problem> {
        let Work { kind, fields, grid } = Work::parse(work)?;
        let reading = match (kind.as_str(), grid) {
            ("table", Some(grid)) => range::if_used(&fields, |parameter| grid.read(parameter))?,
            ("hagar", _) => range::if_used(&fields, |parameter| puzzles::hagar(&fields, parameter))?,
            ("pirates", _) => puzzles::pirates(&fields)?.into(),
            ("greater-than", _) => puzzles::greater_than(&fields)?.into(),
            _ => source::read(bytes, &fields)?,
        };
        let is_repeated = question::family(reading.game()) == "table" && fields.text("question") == Some("repeated");
        let repeated = is_repeated.then(|| plan::repeated(&reading, &fields));
        Ok(Self { reading, repeated, fields })
    }

    /// What the input was taken for, and what decides the questions to offer.
    pub fn about(&self) -> String {
        let game = self.reading.game();
        let described = self.repeated.iter().flatten().next().unwrap_or(&self.reading);
        let about = json!({
            "family": question::family(game),
            "menu": question::menu(game),
            "hasLetter": question::has_parameter(game),
            "players": question::players(game),
            "strategies": plan::strategies(game),
            "description": described.description_in(fields::in_words),
        });
        about.to_string()
    }

    /// The game as a grid, if it is a table of two players with at most so many cells.
    pub fn grid(&self, most_cells: usize, decimals: bool) -> Option<String> {
        Grid::of(self.reading.game(), most_cells, decimals).map(|grid| json!(grid).to_string())
    }

    /// The game alone, without whatever else its file holds.
    pub fn json(&self) -> Result<String> {
        Ok(write_game(self.reading.game(), Format::Json)?.text)
    }

    /// Answers the question, and has the checker verify the proof.
    pub fn solve(self) -> Result<Solution> {
        let game = self.repeated.unwrap_or(Ok(self.reading))?.into_game();
        let question = question::about(&game, &self.fields)?;
        let (search, style) = (question::search(&self.fields)?, question::style(&self.fields)?);
        let verified = ask(game, &question, &search)?;
        let style = question::with_values(style, &verified, &self.fields);
        Ok(Solution::new(verified, style))
    }
}

/// Checks the stored proof whose content is `bytes`. No solver runs.
#[wasm_bindgen(js_name = checkProof)]
pub fn check_proof(work: &str, bytes: &[u8]) -> Result<Solution> {
    let fields = Work::parse(work)?.fields;
    let style = question::style(&fields)?;
    let verified = check(&Proof::from_json(&read_text(bytes, None)?)?)?;
    let style = question::with_values(style, &verified, &fields);
    Ok(Solution::new(verified, style))
}
