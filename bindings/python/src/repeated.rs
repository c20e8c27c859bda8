//! A table that is repeated for ever, with a plan for its players.

use std::fmt;
use std::sync::Arc;

use equiproof::Parametric;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::errors::{Fallible, Raised, invalid};
use crate::games::Game;
use crate::keywords::Keywords;
use crate::numbers::count;
use crate::spelling::spell;
use crate::states::{State, afresh};
use crate::worker::work;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Named(State);

impl fmt::Display for Named {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A report puts its own quotes around a name.
        let word = |state: &Bound<'_, PyAny>| state.cast_exact::<PyString>().ok().map(ToString::to_string);
        let name = |state: &Bound<'_, PyAny>| word(state).filter(|it| !it.is_empty()).map_or_else(|| spell(state), Ok);
        match Python::attach(|py| name(self.0.object.bind(py))) {
            Ok(name) => out.write_str(&name),
            Err(_) => write!(out, "{:?}", self.0),
        }
    }
}

/// For both functions, a cell is each player's position.
#[pyfunction]
pub fn repeated(
    table: &Game,
    start: &Bound<'_, PyAny>,
    play: &Bound<'_, PyAny>,
    after: &Bound<'_, PyAny>,
) -> Fallible<Game> {
    let equiproof::Game::Table(table) = table.0.game() else { return Err(invalid("only a table is repeated")) };
    let (start, raised) = (Named(State::of(start)?), Raised::default());
    let play = |state: &Named| -> Fallible<_> { Ok(play.call1((&state.0.object,))?.extract()?) };
    let after = |state: &Named, cell: &[usize]| State::of(&after.call1((&state.0.object, cell))?).map(Named);
    let keep = |failure| raised.keep(failure);
    let game = afresh(|| {
        Parametric::repeated(
            table.clone(),
            start,
            |it| play(it).map_err(keep),
            |it, cell| after(it, cell).map_err(keep),
        )
    });
    match raised.0.into_inner() {
        Some(exception) => Err(exception.into()),
        None => Ok(equiproof::Game::from(game?).into()),
    }
}

/// The cell to sustain, and the one to punish with.
#[derive(FromPyObject)]
pub enum Plan {
    /// As the command takes them.
    Texts([String; 2]),
    Positions([Vec<usize>; 2]),
}

#[pyfunction]
pub fn sustaining(py: Python<'_>, table: &Game, plan: Plan, keywords: Keywords<'_>) -> Fallible<Game> {
    let (reading, rounds) = (Arc::clone(&table.0), keywords.get("rounds", count)?);
    let repeated = work(py, move |_| match plan {
        Plan::Texts([sustain, punish]) => (*reading).clone().sustaining(&sustain, &punish, rounds),
        Plan::Positions([sustain, punish]) => (*reading).clone().sustaining_at(&sustain, &punish, rounds),
    });
    Ok(Game(Arc::new(repeated?)))
}
