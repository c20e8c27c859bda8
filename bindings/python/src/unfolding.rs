//! A game whose rules are a Python function.

use std::sync::OnceLock;

use equiproof::rules::{self, Endless, Next, Rules, Setup, Stepper};
use equiproof::{Error, Result};
use pyo3::prelude::*;

use crate::errors::{Failure, Fallible, invalid};
use crate::games::Game;
use crate::keywords::{Keywords, text};
use crate::numbers::count;
use crate::spelling::spell;
use crate::states::{State, afresh};
use crate::words::next_of;

const ENDLESS: [(&str, Endless); 3] = [("inf", Endless::Inf), ("+inf", Endless::Inf), ("-inf", Endless::MinusInf)];

struct Function {
    setup: Setup,
    start: Next<State>,
    also: Vec<State>,
    step: Option<Py<PyAny>>,
    /// The first exception, which the library's error cannot carry.
    raised: OnceLock<PyErr>,
}

impl Function {
    fn call(&self, py: Python<'_>, state: &State) -> Fallible<Next<State>> {
        // A built-in function, such as a dict's `get`, runs no handler of signals by itself.
        py.check_signals()?;
        let step = self.step.as_ref().ok_or_else(|| invalid("play reaches a state, but the rules have no `step`"))?;
        let next = step.bind(py).call1((state.object.bind(py),))?;
        if next.is_none() { Err(invalid("`step` returned None: is a `return` missing?")) } else { next_of(&next) }
    }

    fn keep(&self, failure: Failure) -> Error {
        match failure {
            Failure::Library(error) => error,
            Failure::Python(exception) => {
                self.raised.get_or_init(|| exception);
                // This stands for the exception, while the library adds the state and the path to it.
                Error::Invalid("`step` raised an exception".into())
            }
        }
    }
}

impl Rules for Function {
    type State = State;

    fn setup(&self) -> Setup {
        self.setup.clone()
    }

    fn start(&self) -> Result<Next<State>> {
        Ok(self.start.clone())
    }

    fn step(&self, state: &State) -> Result<Next<State>> {
        Python::attach(|py| self.call(py, state)).map_err(|failure| self.keep(failure))
    }

    fn also(&self) -> Vec<State> {
        self.also.clone()
    }

    fn name(&self, state: &State) -> String {
        Python::attach(|py| spell(state.object.bind(py))).unwrap_or_else(|_| format!("{state:?}"))
    }

    fn session(&self, serve: &mut dyn FnMut(Stepper<'_, State>) -> bool) {
        Python::attach(|py| while serve(&mut |state| self.call(py, state).map_err(|failure| self.keep(failure))) {});
    }
}

fn setup(keywords: &Keywords<'_>) -> Fallible<Setup> {
    let setup = match keywords.list("names", text)? {
        Some(names) => Setup::named(names),
        None => Setup::new(keywords.get("players", count)?.unwrap_or(0).try_into().unwrap_or(usize::MAX)),
    };
    Ok(setup
        .minimize(keywords.flag("minimize")?)
        .endless(keywords.choice("endless", &ENDLESS)?.unwrap_or(Endless::Paid))
        .title(keywords.text("title")?.unwrap_or_default()))
}

/// Calls `step` on this thread, so that debuggers, context variables and Ctrl-C work as in any other call.
#[pyfunction]
pub fn unfold(start: &Bound<'_, PyAny>, step: Option<Py<PyAny>>, keywords: Keywords<'_>) -> Fallible<Game> {
    let also = keywords.list("also", State::of)?.unwrap_or_default();
    let function = Function { setup: setup(&keywords)?, start: next_of(start)?, also, step, raised: OnceLock::new() };
    let options = keywords.unfolding()?.search(keywords.search()?).one_thread(true);
    let error = match afresh(|| rules::unfold(&function, &options)) {
        Ok(game) => return Ok(game.into()),
        Err(error) => error,
    };
    let Some(exception) = function.raised.into_inner() else { return Err(error.into()) };
    if let details @ [_, ..] = error.message().details() {
        // Python 3.10 has no notes.
        drop(exception.value(start.py()).call_method1("add_note", (details.join("\n"),)));
    }
    Err(exception.into())
}
