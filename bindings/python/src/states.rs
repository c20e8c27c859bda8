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

/// A state, a label, or what a player knows. `step` gets the object, so a named tuple keeps its names.
#[derive(Clone)]
pub struct State {
    /// How it is shown.
    pub value: Value,
    pub object: Arc<Py<PyAny>>,
    compared: Compared,
}

#[derive(Clone, PartialEq)]
enum Compared {
    /// A state of built-in types, whose value says all.
    ByValue,
    /// A state with parts of these classes, by their addresses. `step` can tell `Win(4)` from `Lose(4)`, though Python
    /// calls them equal. To keep equal states apart never changes a game, and to merge these would.
    WithClasses(Box<[usize]>),
    /// By Python's `==` alone. This is its hash.
    AsInPython(isize),
}

impl State {
    pub fn of(object: &Bound<'_, PyAny>) -> Fallible<Self> {
        let mut packer = Packer::new("a state", false);
        let value = packer.pack(object, 0)?;
        let compared =
            if packer.classes.is_empty() { Compared::ByValue } else { Compared::WithClasses(packer.classes.into()) };
        Ok(Self { value, object: Arc::new(object.clone().unbind()), compared })
    }

    /// A label or a `knows`, which `what` says.
    pub fn key(object: &Bound<'_, PyAny>, what: &str) -> Fallible<Self> {
        let value = Packer::new(what, false).pack(object, 0)?;
        Ok(Self { value, object: Arc::new(object.clone().unbind()), compared: Compared::AsInPython(object.hash()?) })
    }
}

impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        let in_python = || Python::attach(|py| self.object.bind(py).eq(&*other.object).unwrap_or(false));
        self.compared == other.compared
            && match self.compared {
                Compared::ByValue => self.value == other.value,
                Compared::WithClasses(_) => self.value == other.value && in_python(),
                Compared::AsInPython(_) => in_python(),
            }
    }
}

impl Eq for State {}

impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        match self.compared {
            Compared::AsInPython(hash) => hash.hash(hasher),
            _ => self.value.hash(hasher),
        }
    }
}

impl fmt::Debug for State {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(out)
    }
}

/// A dict of the parameters of a rules file. These may also be lists and floats.
pub fn parameters(dict: &Bound<'_, PyAny>) -> Fallible<Vec<(String, Value)>> {
    let parameter = |(name, object)| {
        let name = text(&name)?;
        let value = Packer::new(&name, true).pack(&object, 0)?;
        Ok((name, value))
    };
    dict.cast::<PyDict>().map_err(PyErr::from)?.iter().map(parameter).collect()
}

struct Packer<'a> {
    what: &'a str,
    is_parameter: bool,
    room: usize,
    /// The class of each part that its value does not tell.
    classes: Vec<usize>,
}

impl<'a> Packer<'a> {
    fn new(what: &'a str, is_parameter: bool) -> Self {
        Self { what, is_parameter, room: if is_parameter { 1_000_000 } else { MOST_PARTS }, classes: Vec::new() }
    }

    fn pack(&mut self, object: &Bound<'_, PyAny>, depth: usize) -> Fallible<Value> {
        static ENUM: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        if self.room == 0 || depth > MOST_DEPTH {
            let message = format!("{} has too many parts, or is nested too deeply: does it grow for ever?", self.what);
            return Err(Error::Limit(message.into()).into());
        }
        self.room -= 1;
        if let Some(small) = object.cast_exact::<PyInt>().ok().and_then(|integer| integer.extract::<i64>().ok()) {
            Ok(small.into())
        } else if let Ok(string) = object.cast_exact::<PyString>() {
            // A lone surrogate is shown as any other is.
            string.to_str().map(Value::from).or_else(|_| Ok(text(self.noted(object))?.into()))
        } else if object.is_instance_of::<PyTuple>() || self.is_parameter && object.is_instance_of::<PyList>() {
            let is_named = !self.is_parameter && !object.is_exact_instance_of::<PyTuple>();
            let mut items = Vec::from_iter(is_named.then(|| class_of(self.noted(object))).transpose()?);
            for item in object.try_iter()? {
                items.push(self.pack(&item?, depth + 1)?);
            }
            Ok(Value::tuple(items))
        } else if let Ok(truth) = object.cast::<PyBool>() {
            Ok(truth.is_true().into())
        } else if object.is_none() {
            Ok(Value::none())
        } else if object.is_instance_of::<PyFrozenSet>() && !self.is_parameter {
            self.pack_set(object, depth)
        } else if object.is_instance(ENUM.import(object.py(), "enum", "Enum")?)? {
            // A set of flags may have no name, but has a value.
            let name = Some(object.getattr("name")?).filter(|name| !name.is_none());
            let member = name.map_or_else(|| object.getattr("value"), Ok)?;
            Ok(format!("{}.{}", self.noted(object).get_type().name()?, member.str()?).into())
        } else if object.is_instance_of::<PyString>() {
            Ok(text(self.noted_unless_numpy(object)?)?.into())
        } else if let Ok(truth) = object.extract::<bool>() {
            Ok(truth.into())
        } else {
            if object.is_instance_of::<PyInt>() && !object.is_exact_instance_of::<PyInt>() {
                self.noted(object);
            }
            match Given::of(object)? {
                Some(Given::Float(_)) if !self.is_parameter => Err(self.unfit(object, "write a Fraction")),
                Some(number) => Ok(number.exact()?.try_into()?),
                None => Err(self.unfit(object, instead_of(object))),
            }
        }
    }

    /// Equal sets may list their members in different orders.
    fn pack_set(&mut self, set: &Bound<'_, PyAny>, depth: usize) -> Fallible<Value> {
        let class = class_of(self.noted(set))?;
        let (first, members) = (self.classes.len(), set.try_iter()?);
        let mut members = members.map(|member| self.pack(&member?, depth + 1)).collect::<Fallible<Vec<_>>>()?;
        members.sort_by_cached_key(Value::to_string);
        self.classes[first..].sort_unstable();
        Ok(Value::tuple(std::iter::once(class).chain(members)))
    }

    fn noted<'b, 'py>(&mut self, object: &'b Bound<'py, PyAny>) -> &'b Bound<'py, PyAny> {
        self.classes.push(object.get_type_ptr().addr());
        object
    }

    /// An array's strings are only strings.
    fn noted_unless_numpy<'b, 'py>(&mut self, object: &'b Bound<'py, PyAny>) -> PyResult<&'b Bound<'py, PyAny>> {
        Ok(if object.get_type().module()? == "numpy" { object } else { self.noted(object) })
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
        "use integers, strings, booleans, None, Fractions, enums, and tuples or frozensets of these"
    }
}
