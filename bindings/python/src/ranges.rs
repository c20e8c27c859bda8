//! `uniform` and `choose_between`. An empty range is not reported here, as play may never reach it.

use equiproof::rules;
use num_traits::ToPrimitive;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::errors::{Fallible, describe, invalid};
use crate::numbers::{number, small};
use crate::scope::Scope;
use crate::states::State;
use crate::words::{MOST_ITEMS, Next, mover};

fn range(player: Option<usize>, ends: [&Bound<'_, PyAny>; 2], key: Option<&Bound<'_, PyAny>>) -> Fallible<Next> {
    let py = ends[0].py();
    let [low, high] = ends.map(|end| {
        let whole = small(end).or_else(|| number(end).ok().filter(|it| it.is_integer())?.numer().to_i64());
        whole.ok_or_else(|| invalid(format!("an end of a range is an integer of 64 bits, not {}", describe(end))))
    });
    let (low, high) = (low?, high?);
    let wrong = |key| invalid(format!("the `key` of a range is a tuple or None, not {}", describe(key)));
    let key = key.map(|key| key.cast::<PyTuple>().map_err(|_| wrong(key))).transpose()?;
    let mut scope = Scope::default();
    let pack = |number: i64| -> Fallible<State> {
        let number = number.into_bound_py_any(py)?;
        let Some(key) = key else { return State::of(&number) };
        State::among(PyTuple::new(py, key.iter().chain([number]).collect::<Vec<_>>())?.as_any(), &mut scope)
    };
    // The library refuses a longer range before it asks for a state.
    let states = (low..=high).take(MOST_ITEMS).map(pack).collect::<Fallible<Vec<_>>>()?;
    let state = |number: i64| states[(number - low) as usize].clone();
    let next = match player {
        Some(player) => rules::choose_between(player, low, high, state),
        None => rules::uniform(low, high, state),
    };
    Ok(Next(if low > high { next } else { next.checked()? }, scope))
}

/// Chance picks a whole `k` from `low` to `high`, both included. Play goes to the state `k`, or `key + (k,)`.
///
/// It has an edge for each `k`. For long ranges, `read` the rules as a file: there they share their parts.
#[pyfunction]
#[pyo3(signature = (low, high, key = None))]
pub fn uniform(low: &Bound<'_, PyAny>, high: &Bound<'_, PyAny>, key: Option<&Bound<'_, PyAny>>) -> Fallible<Next> {
    range(None, [low, high], key)
}

/// As `uniform`, but a player picks. A move's label is its `k`, and of equally good moves the least is played.
#[pyfunction]
#[pyo3(signature = (player, low, high, key = None))]
pub fn choose_between(
    player: &Bound<'_, PyAny>,
    low: &Bound<'_, PyAny>,
    high: &Bound<'_, PyAny>,
    key: Option<&Bound<'_, PyAny>>,
) -> Fallible<Next> {
    range(Some(mover(player)?), [low, high], key)
}
