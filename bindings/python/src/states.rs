//! Python's values as states, labels and parameters.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use equiproof::Error;
use equiproof::rules::Value;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBool, PyDict, PyFrozenSet, PyInt, PyList, PySet, PyString, PyTuple, PyType};

use crate::errors::{Failure, Fallible, describe, invalid};
use crate::keywords::text;
use crate::numbers::Given;

/// A state that outgrows these is most likely a history that never ends.
const MOST_PARTS: usize = 4_096;
const MOST_DEPTH: usize = 100;

/// States are compared by value, as in a rules file. `step` gets the object, so a named tuple keeps its names.
#[derive(Clone)]
pub struct State {
    value: Value,
    pub object: Arc<Py<PyAny>>,
}

impl State {
    pub fn of(object: &Bound<'_, PyAny>) -> Fallible<Self> {
        Ok(Self { value: value_of(object, "a state")?, object: Arc::new(object.clone().unbind()) })
    }
}

impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl Eq for State {}

impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.value.hash(hasher);
    }
}

impl fmt::Debug for State {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(out)
    }
}

/// `what` is "a state", or whatever else the value serves as.
pub fn value_of(object: &Bound<'_, PyAny>, what: &str) -> Fallible<Value> {
    Packer { what, is_parameter: false, room: MOST_PARTS }.pack(object, 0)
}

/// A dict of the parameters of a rules file. These may also be lists and floats.
pub fn parameters(dict: &Bound<'_, PyAny>) -> Fallible<Vec<(String, Value)>> {
    let parameter = |(name, object)| {
        let name = text(&name)?;
        let value = Packer { what: &name, is_parameter: true, room: 1_000_000 }.pack(&object, 0)?;
        Ok((name, value))
    };
    dict.cast::<PyDict>().map_err(PyErr::from)?.iter().map(parameter).collect()
}

struct Packer<'a> {
    what: &'a str,
    is_parameter: bool,
    room: usize,
}

impl Packer<'_> {
    fn pack(&mut self, object: &Bound<'_, PyAny>, depth: usize) -> Fallible<Value> {
        static ENUM: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        if self.room == 0 || depth > MOST_DEPTH {
            let message = format!("{} has too many parts, or is nested too deeply: does it grow for ever?", self.what);
            return Err(Error::Limit(message).into());
        }
        self.room -= 1;
        if let Some(small) = object.cast_exact::<PyInt>().ok().and_then(|integer| integer.extract::<i64>().ok()) {
            Ok(small.into())
        } else if object.is_exact_instance_of::<PyString>() {
            Ok(text(object)?.into())
        } else if object.is_instance_of::<PyTuple>() || self.is_parameter && object.is_instance_of::<PyList>() {
            // Named tuples of two classes are two states, though Python calls them equal.
            let is_named = !self.is_parameter && !object.is_exact_instance_of::<PyTuple>();
            let mut items = Vec::from_iter(is_named.then(|| class_of(object)).transpose()?);
            for item in object.try_iter()? {
                items.push(self.pack(&item?, depth + 1)?);
            }
            Ok(Value::tuple(items))
        } else if let Ok(truth) = object.cast::<PyBool>() {
            Ok(truth.is_true().into())
        } else if object.is_none() {
            Ok(Value::none())
        } else if object.is_instance(ENUM.import(object.py(), "enum", "Enum")?)? {
            // A set of flags may have no name, but has a value.
            let name = Some(object.getattr("name")?).filter(|name| !name.is_none());
            let member = name.map_or_else(|| object.getattr("value"), Ok)?;
            Ok(format!("{}.{}", object.get_type().name()?, member.str()?).into())
        } else if object.is_instance_of::<PyString>() {
            Ok(text(object)?.into())
        } else {
            match Given::of(object)? {
                Some(Given::Float(_)) if !self.is_parameter => Err(self.unfit(object, "write a Fraction")),
                Some(number) => Ok(number.exact()?.try_into()?),
                None => Err(self.unfit(object, instead_of(object))),
            }
        }
    }

    fn unfit(&self, object: &Bound<'_, PyAny>, instead: &str) -> Failure {
        invalid(format!("{} cannot be or hold {}: {instead}", self.what, describe(object)))
    }
}

fn class_of(object: &Bound<'_, PyAny>) -> PyResult<Value> {
    Ok(format!("<{}>", object.get_type().name()?).into())
}

fn instead_of(object: &Bound<'_, PyAny>) -> &'static str {
    if object.is_instance_of::<PyList>() {
        "write a tuple, as (a, b) or tuple(items)"
    } else if object.is_instance_of::<PySet>() || object.is_instance_of::<PyFrozenSet>() {
        "write tuple(sorted(items))"
    } else if object.is_instance_of::<PyDict>() {
        "write tuple(sorted(items.items())), or give moves to `choose`"
    } else if object.is_instance_of::<crate::words::Next>() {
        "it stands alone, and only `chance` takes pairs of a weight and what follows"
    } else {
        "use integers, strings, booleans, None, Fractions, enums, and tuples of these"
    }
}
