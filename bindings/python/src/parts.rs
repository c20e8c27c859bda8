//! What states, labels and parameters are made of.

use std::cell::RefCell;
use std::rc::Rc;

use equiproof::Error;
use equiproof::rules::Value;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBool, PyDict, PyFrozenSet, PyInt, PyList, PySet, PyString, PyTuple, PyType};

use crate::errors::{Failure, Fallible, describe, invalid};
use crate::keywords::text;
use crate::numbers::{Given, small};

/// A state that outgrows these is most likely a history that never ends.
const MOST_PARTS: usize = 4_096;
const MOST_DEPTH: usize = 100;
const RECENT_CLASSES: usize = 32;

/// A subclass of `tuple`.
pub struct Class {
    class: Py<PyType>,
    pub name: String,
    /// Those of a named tuple, or of a subclass of one.
    pub fields: Option<Vec<String>>,
    /// Whether it only gives names to the items of a tuple.
    pub is_only_named: bool,
}

impl Class {
    pub fn of(tuple: &Bound<'_, PyTuple>) -> PyResult<Rc<Self>> {
        thread_local!(static RECENT: RefCell<Vec<Rc<Class>>> = const { RefCell::new(Vec::new()) });
        let is_its = |known: &&Rc<Self>| known.class.as_ptr().addr() == tuple.get_type_ptr().addr();
        if let Some(known) = RECENT.with_borrow(|recent| recent.iter().find(is_its).cloned()) {
            return Ok(known);
        }
        let (class, plain) = (tuple.get_type(), tuple.py().get_type::<PyTuple>());
        let fields: Option<Vec<String>> = class.getattr("_fields").and_then(|fields| fields.extract()).ok();
        let is_only_named = fields.is_some()
            && class.getattr("__base__")?.is(&plain)
            && class.getattr("__eq__")?.is(plain.getattr("__eq__")?);
        let new = Rc::new(Self { name: class.name()?.to_string(), class: class.unbind(), fields, is_only_named });
        // To drop a class can run Python's code, so that waits until the list is free.
        let _oldest = RECENT.with_borrow_mut(|recent| {
            recent.push(Rc::clone(&new));
            (recent.len() > RECENT_CLASSES).then(|| recent.remove(0))
        });
        Ok(new)
    }
}

/// Reads the parts of one value, within limits on their number.
pub struct Reader<'a> {
    /// "a state", or whatever else the value serves as.
    what: &'a str,
    is_parameter: bool,
    room: usize,
}

impl<'a> Reader<'a> {
    pub fn new(what: &'a str) -> Self {
        Self { what, is_parameter: false, room: MOST_PARTS }
    }

    /// Makes room for so many parts at this depth.
    #[inline]
    pub fn count(&mut self, parts: usize, depth: usize) -> Fallible<()> {
        if parts > self.room || parts > 0 && depth > MOST_DEPTH {
            return Err(self.too_large());
        }
        self.room -= parts;
        Ok(())
    }

    /// Every tuple becomes a plain one.
    pub fn value(&mut self, object: &Bound<'_, PyAny>, depth: usize) -> Fallible<Value> {
        self.count(1, depth)?;
        if object.is_instance_of::<PyTuple>() || self.is_parameter && object.is_instance_of::<PyList>() {
            let items = object.try_iter()?.map(|item| self.value(&item?, depth + 1));
            return Ok(Value::tuple(items.collect::<Fallible<Vec<_>>>()?));
        }
        Ok(self.atom(object)?.0)
    }

    /// A part that has no parts, and whether its value leaves out something that can tell it from another.
    pub fn atom(&self, object: &Bound<'_, PyAny>) -> Fallible<(Value, bool)> {
        static ENUM: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        let py = object.py();
        Ok(if let Some(small) = small(object) {
            (small.into(), false)
        } else if let Ok(string) = object.cast_exact::<PyString>() {
            // A lone surrogate is shown as any other is.
            string.to_str().map_or_else(|_| ((*string.to_string_lossy()).into(), true), |text| (text.into(), false))
        } else if let Ok(truth) = object.cast::<PyBool>() {
            (truth.is_true().into(), false)
        } else if object.is_none() {
            (Value::none(), false)
        } else if object.get_type().is_subclass(ENUM.import(py, "enum", "Enum")?)? {
            // A set of flags may have no name, but has a value.
            let name = Some(object.getattr(intern!(py, "_name_"))?).filter(|name| !name.is_none());
            let member = name.map_or_else(|| object.getattr("value"), Ok)?;
            (format!("{}.{}", object.get_type().name()?, member.str()?).into(), true)
        } else if object.is_instance_of::<PyString>() {
            // An array's strings are only strings.
            (text(object)?.into(), object.get_type().module()? != "numpy")
        } else if let Ok(truth) = object.extract::<bool>() {
            (truth.into(), false)
        } else {
            let is_subclass = object.is_instance_of::<PyInt>() && !object.is_exact_instance_of::<PyInt>();
            match Given::of(object)? {
                Some(Given::Float(_)) if !self.is_parameter => return Err(self.unfit(object, "write a Fraction")),
                Some(number) => (number.exact()?.try_into()?, is_subclass),
                None => return Err(self.unfit(object, instead_of(object))),
            }
        })
    }

    #[cold]
    fn too_large(&self) -> Failure {
        let message = format!("{} has too many parts, or is nested too deeply: does it grow for ever?", self.what);
        Error::Limit(message.into()).into()
    }

    fn unfit(&self, object: &Bound<'_, PyAny>, instead: &str) -> Failure {
        invalid(format!("{} cannot be or hold {}: {instead}", self.what, describe(object)))
    }
}

/// A dict of the parameters of a rules file. These may also be lists and floats.
pub fn parameters(dict: &Bound<'_, PyAny>) -> Fallible<Vec<(String, Value)>> {
    let parameter = |(name, object)| {
        let name = text(&name)?;
        let value = Reader { what: &name, is_parameter: true, room: 1_000_000 }.value(&object, 0)?;
        Ok((name, value))
    };
    dict.cast::<PyDict>().map_err(PyErr::from)?.iter().map(parameter).collect()
}

fn instead_of(object: &Bound<'_, PyAny>) -> &'static str {
    if object.is_instance_of::<PyList>() {
        "write a tuple, as (a, b) or tuple(items)"
    } else if object.is_instance_of::<PySet>() || object.is_instance_of::<PyFrozenSet>() {
        "write tuple(sorted(items))"
    } else if object.is_instance_of::<PyDict>() {
        "write tuple(sorted(items.items())), or give moves to `choose`"
    } else if crate::formulas::Formula::within(object).is_some() {
        "it is no one number"
    } else if object.is_instance_of::<crate::words::Next>() {
        "it stands alone, and only `chance` takes pairs of a weight and what follows"
    } else {
        "use integers, strings, booleans, None, Fractions, enums, and tuples or frozensets of these"
    }
}
