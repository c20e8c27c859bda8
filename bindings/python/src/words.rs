//! `end`, `pay`, `chance`, `choose` and `together`. Each reports its misuse at once, so the traceback has its line.

use std::collections::HashSet;

use equiproof::rules::{self, Amount, Payoffs, Value};
use num_traits::Zero;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyFrozenSet, PyInt, PyList, PyMapping, PySet, PyString, PyTuple};
use smallvec::SmallVec;

use crate::errors::{Fallible, describe, invalid};
use crate::formulas::Formula;
use crate::numbers::{Given, count, small, small_fraction};
use crate::scope::Scope;
use crate::states::{State, knowledge, label};

/// Past the library's limit on cases, so that an endless iterator gets its error.
pub const MOST_ITEMS: usize = 1_000_001;

/// What happens next in a game by rules, as `end`, `pay`, `chance`, `choose` and `together` return it.
#[pyclass(frozen, module = "equiproof")]
pub struct Next(pub rules::Next<State>, pub Scope);

#[inline]
pub fn next_of(object: &Bound<'_, PyAny>, scope: &mut Scope) -> Fallible<rules::Next<State>> {
    match object.cast_exact::<Next>() {
        Ok(made) => scope.join(&made.get().1).map(|()| made.get().0.clone()),
        Err(_) => State::among(object, scope).map(rules::to),
    }
}

/// `None` for zero.
#[inline]
fn nonzero(object: &Bound<'_, PyAny>, scope: &mut Scope) -> Fallible<Option<Amount>> {
    match small(object) {
        Some(small) => Ok((small != 0).then(|| small.into())),
        None => other_nonzero(object, scope),
    }
}

fn other_nonzero(object: &Bound<'_, PyAny>, scope: &mut Scope) -> Fallible<Option<Amount>> {
    if let Some((numer, denom)) = small_fraction(object) {
        return Ok((numer != 0).then(|| Amount::ratio(numer, denom)));
    }
    if let Some(formula) = Formula::within(object) {
        let formula = scope.admit(formula.get())?;
        return Ok((formula != 0.into()).then(|| formula.into()));
    }
    Ok(Some(Given::required(object)?.unrounded()?).filter(|number| !number.is_zero()).map(Amount::from))
}

pub fn amount(object: &Bound<'_, PyAny>, scope: &mut Scope) -> Fallible<Amount> {
    Ok(nonzero(object, scope)?.unwrap_or_else(|| 0.into()))
}

/// `None` unless the object has items in an order.
fn items<'py>(object: &Bound<'py, PyAny>) -> PyResult<Option<Vec<Bound<'py, PyAny>>>> {
    static REFUSE_LABELS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    if let Ok(list) = object.cast_exact::<PyList>() {
        return Ok(Some(list.iter().take(MOST_ITEMS).collect()));
    }
    let is_other = object.is_instance_of::<PyInt>()
        || small_fraction(object).is_some()
        || object.is_instance_of::<PyString>()
        || object.is_instance_of::<PySet>()
        || object.is_instance_of::<PyFrozenSet>();
    let Some(iterator) = (if is_other { None } else { object.try_iter().ok() }) else { return Ok(None) };
    if !object.is_instance_of::<PyList>() && !object.is_instance_of::<PyTuple>() {
        if object.cast::<PyMapping>().is_ok() {
            return Ok(None);
        }
        if object.hasattr(pyo3::intern!(object.py(), "shape"))? {
            REFUSE_LABELS.import(object.py(), "equiproof._labels", "refuse_labels")?.call1((object,))?;
        }
    }
    iterator.take(MOST_ITEMS).collect::<PyResult<_>>().map(Some)
}

fn required_items<'py>(object: &Bound<'py, PyAny>, wanted: &str) -> Fallible<Vec<Bound<'py, PyAny>>> {
    items(object)?.ok_or_else(|| invalid(format!("{wanted}, not {}", describe(object))))
}

fn list<'py, T>(
    object: &Bound<'py, PyAny>,
    wanted: &str,
    read: impl FnMut(&Bound<'py, PyAny>) -> Fallible<T>,
) -> Fallible<Vec<T>> {
    required_items(object, wanted)?.iter().map(read).collect()
}

fn payoffs(object: &Bound<'_, PyAny>, scope: &mut Scope) -> Fallible<Payoffs> {
    let payoffs = match items(object)? {
        Some(each) => each.iter().map(|it| amount(it, scope)).collect::<Fallible<Vec<_>>>().map(Payoffs::from),
        None => amount(object, scope).map(Payoffs::from),
    };
    payoffs.map_err(|cause| cause.at("a payoff"))
}

/// Labels that differ and print alike, as `1` and `"1"` do, are told apart by primes.
fn shown(labels: &[Bound<'_, PyAny>]) -> Fallible<Vec<Value>> {
    let (mut values, mut all_clear) = (Vec::with_capacity(labels.len()), true);
    for object in labels {
        let (value, is_clear) = label(object)?;
        values.push(value);
        all_clear &= is_clear;
    }
    if all_clear {
        return Ok(values);
    }
    let mut taken = HashSet::new();
    for (at, value) in values.iter_mut().enumerate() {
        let mut text = value.plain();
        // The library refuses a label that is there twice.
        if taken.insert(text.clone()) || labels[..at].iter().any(|other| other.eq(&labels[at]).unwrap_or(false)) {
            continue;
        }
        while !taken.insert(text.clone()) {
            text.push('\'');
        }
        *value = text.into();
    }
    Ok(values)
}

/// Play stops.
///
/// `payoffs` has a number for each player. One number serves for one player, and for two means that the second loses
/// what the first gains.
#[pyfunction]
pub fn end(payoffs: &Bound<'_, PyAny>) -> Fallible<Next> {
    let mut scope = Scope::default();
    Ok(Next(rules::end(self::payoffs(payoffs, &mut scope)?).checked()?, scope))
}

/// Play earns `payoffs`, which are written as for `end`, and goes on to `next`.
#[pyfunction]
pub fn pay(payoffs: &Bound<'_, PyAny>, next: &Bound<'_, PyAny>) -> Fallible<Next> {
    let mut scope = Scope::default();
    Ok(Next(rules::pay(self::payoffs(payoffs, &mut scope)?, next_of(next, &mut scope)?).checked()?, scope))
}

/// Chance picks one of the pairs `(weight, next)`, which are a list, or the values of a dict that labels them.
///
/// Whole weights are divided by their sum. If any is not whole, they must sum to 1. A case of weight 0 is never visited.
#[pyfunction]
pub fn chance(cases: &Bound<'_, PyAny>) -> Fallible<Next> {
    const PAIRS: &str = "`chance` takes a list of pairs (weight, next)";
    const LABELLED: &str = "a dict for `chance` is {label: (weight, next)}";
    let is_labelled = !cases.is_exact_instance_of::<PyList>() && cases.cast::<PyMapping>().is_ok();
    let (cases, labels, wanted) = if is_labelled {
        let [labels, cases] = keys_and_values(cases)?;
        (cases.into_vec(), shown(&labels)?, LABELLED)
    } else {
        (required_items(cases, PAIRS)?, Vec::new(), PAIRS)
    };
    let (mut labels, mut kept) = (labels.into_iter(), Vec::new());
    let (mut read, mut scope) = (Vec::with_capacity(cases.len()), Scope::default());
    let mut add = |weight: &Bound<'_, PyAny>, next: &Bound<'_, PyAny>| -> Fallible<()> {
        let weight =
            nonzero(weight, &mut scope).map_err(|cause| cause.at("a weight, which comes first in its pair"))?;
        let label = labels.next();
        if let Some(weight) = weight {
            kept.extend(label);
            read.push((weight, next_of(next, &mut scope)?));
        }
        Ok(())
    };
    for case in &cases {
        if let Some(pair) = case.cast_exact::<PyTuple>().ok().filter(|pair| pair.len() == 2) {
            add(&*pair.get_borrowed_item(0)?, &*pair.get_borrowed_item(1)?)?;
        } else if let Some([weight, next]) = items(case)?.as_deref() {
            add(weight, next)?;
        } else {
            return Err(invalid(format!("{wanted}, but one case is {}", describe(case))));
        }
    }
    let next = if is_labelled { rules::labelled_chance(kept.into_iter().zip(read)) } else { rules::chance(read) };
    Ok(Next(next.checked()?, scope))
}

/// A player, counted from 0, picks one of `moves`, a dict `{label: next}`. Of equally good moves, the first is played.
///
/// `knows` is all that she knows. Her moves whose `knows` are equal under `==` are one information set, and the game
/// is then a tree.
#[pyfunction]
#[pyo3(signature = (player, moves, knows = None))]
pub fn choose<'py>(
    player: &Bound<'py, PyAny>,
    moves: &Bound<'py, PyAny>,
    #[pyo3(from_py_with = given)] knows: Option<Bound<'py, PyAny>>,
) -> Fallible<Next> {
    if knows.as_ref().is_some_and(|knows| knows.is_none()) {
        return Err(invalid(
            "`knows=None` could mean two things: write `knows=()` for a mover who has seen nothing, and leave `knows` \
             out for one who sees all",
        ));
    }
    let player = mover(player)?;
    let [labels, follows] = keys_and_values(moves)?;
    let (mut nexts, mut scope) = (Vec::with_capacity(follows.len()), Scope::default());
    let shown = shown(&labels)?;
    for next in &follows {
        nexts.push(next_of(next, &mut scope)?);
    }
    let mut next = rules::choose(player, shown.into_iter().zip(nexts));
    if let Some(knows) = knows {
        let keys = labels.iter().map(State::key).collect::<PyResult<_>>()?;
        next = next.knows(knowledge(&knows)?).compared_by(State::key(&knows)?, keys);
    }
    Ok(Next(next.checked()?, scope))
}

pub fn mover(player: &Bound<'_, PyAny>) -> Fallible<usize> {
    Ok(count(player).map_err(|cause| cause.at("the player"))?.try_into().unwrap_or(usize::MAX))
}

fn keys_and_values<'py>(moves: &Bound<'py, PyAny>) -> Fallible<[SmallVec<[Bound<'py, PyAny>; 8]>; 2]> {
    if let Ok(dict) = moves.cast_exact::<PyDict>() {
        let (mut keys, mut values) = (SmallVec::new(), SmallVec::new());
        for (key, value) in dict {
            keys.push(key);
            values.push(value);
        }
        return Ok([keys, values]);
    }
    let moves = moves
        .cast::<PyMapping>()
        .map_err(|_| invalid(format!("`choose` takes its moves as a dict {{label: next}}, not {}", describe(moves))))?;
    Ok([moves.keys()?, moves.values()?].map(|list| list.iter().collect()))
}

/// Keeps a `None` that was passed apart from an argument that was left out.
fn given<'py>(value: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
    Ok(Some(value.clone()))
}

/// Player 0 picks a row of `table` and player 1 a column, at once. `labels` is two lists, for the rows and the columns.
#[pyfunction]
#[pyo3(signature = (table, labels = None))]
pub fn together(table: &Bound<'_, PyAny>, labels: Option<&Bound<'_, PyAny>>) -> Fallible<Next> {
    const ROWS: &str = "`together` takes a list of rows, each a list of what comes next";
    const LABELS: &str = "`labels` is two lists, for the rows and for the columns";
    let mut scope = Scope::default();
    let mut next = rules::together(list(table, ROWS, |row| list(row, ROWS, |it| next_of(it, &mut scope)))?);
    if let Some(labels) = labels {
        let lists = list(labels, LABELS, |names| shown(&required_items(names, LABELS)?))?;
        let [rows, columns] = <[_; 2]>::try_from(lists).map_err(|_| invalid(LABELS))?;
        next = next.labelled(rows, columns);
    }
    Ok(Next(next.checked()?, scope))
}
