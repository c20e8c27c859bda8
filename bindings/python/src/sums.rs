//! Sums of impartial games whose moves are a Python function, or an octal code.

use std::collections::{HashMap, HashSet};

use equiproof::{BigInt, Impartial, Octal};
use pyo3::prelude::*;
use pyo3::types::PyString;
use serde_json::json;

use crate::errors::{Failure, Fallible, invalid};
use crate::games::Game;
use crate::keywords::Keywords;
use crate::numbers::count;
use crate::spelling::spell;
use crate::states::{State, afresh};

const STATE_LIMIT: u64 = 16_000_000;

type Objects<'py> = Vec<Bound<'py, PyAny>>;

/// The positions so far, numbered and laid out as a rules file's are, so that either proves the other.
#[derive(Default)]
struct Search<'py> {
    numbers: HashMap<State, usize>,
    positions: Objects<'py>,
    label_numbers: HashMap<String, usize>,
    labels: Vec<String>,
    move_ends: Vec<usize>,
    moves: Vec<usize>,
    part_ends: Vec<usize>,
    parts: Vec<usize>,
}

impl<'py> Search<'py> {
    fn number(&mut self, position: &Bound<'py, PyAny>) -> Fallible<usize> {
        Ok(*self.numbers.entry(State::of(position)?).or_insert_with(|| {
            self.positions.push(position.clone());
            self.positions.len() - 1
        }))
    }

    fn add(&mut self, moves: Vec<(Bound<'py, PyAny>, Objects<'py>)>) -> Fallible<()> {
        let mut used = HashSet::new();
        for (label, parts) in moves {
            State::of(&label)?;
            let text = if label.is_exact_instance_of::<PyString>() { label.extract()? } else { spell(&label)? };
            let label = *self.label_numbers.entry(text).or_insert_with_key(|text| {
                self.labels.push(text.clone());
                self.labels.len() - 1
            });
            if !used.insert(label) {
                return Err(invalid(format!("two moves have the label {:?}", self.labels[label])));
            }
            for part in parts {
                let part = self.number(&part)?;
                self.parts.push(part);
            }
            self.moves.push(label);
            self.part_ends.push(self.parts.len());
        }
        self.move_ends.push(self.moves.len());
        Ok(())
    }
}

fn malformed(cause: serde_json::Error) -> Failure {
    invalid(cause.to_string())
}

/// `moves` gives a list of pairs: a label, and the list of positions that its move leaves.
#[pyfunction]
pub fn impartial<'py>(
    start: Objects<'py>,
    also: Objects<'py>,
    moves: &Bound<'py, PyAny>,
    keywords: Keywords<'py>,
) -> Fallible<Game> {
    let (limit, title) = (keywords.get("state_limit", count)?.unwrap_or(STATE_LIMIT), keywords.text("title")?);
    let mut search = Search::default();
    let start = afresh(|| {
        let mut roots = start.iter().chain(&also).map(|root| search.number(root)).collect::<Fallible<Vec<_>>>()?;
        while let Some(position) = search.positions.get(search.move_ends.len()).cloned() {
            if search.positions.len() as u64 > limit {
                return Err(invalid(format!("there are more positions than the limit of {limit}: raise state_limit")));
            }
            search.add(moves.call1((position,))?.extract()?)?;
        }
        roots.truncate(start.len());
        Ok(roots)
    })?;
    let Search { positions, labels, move_ends, moves, part_ends, parts, .. } = search;
    let names = positions.iter().map(spell).collect::<Fallible<Vec<_>>>()?;
    let positions = json!({
        "names": names, "move_ends": move_ends, "labels": labels, "moves": moves, "part_ends": part_ends, "parts": parts,
    });
    let mut game = json!({"heading": {"title": title.unwrap_or_default()}, "start": start});
    game["positions"] = positions;
    Ok(equiproof::Game::from(serde_json::from_value::<Impartial>(game).map_err(malformed)?).into())
}

#[pyfunction]
pub fn octal(code: &str, heaps: Vec<BigInt>, also: Vec<BigInt>, keywords: Keywords<'_>) -> Fallible<Game> {
    let limit = keywords.get("state_limit", count)?.unwrap_or(STATE_LIMIT);
    let mut game = json!(Octal::new(code, heaps)?.with_state_limit(limit));
    game["also"] = json!(Octal::new(code, also)?)["heaps"].take();
    game["heading"]["title"] = keywords.text("title")?.unwrap_or_default().into();
    Ok(equiproof::Game::from(serde_json::from_value::<Octal>(game).map_err(malformed)?).into())
}
