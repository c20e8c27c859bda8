//! Python's values as states and labels, and when two of them are one.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::mem::take;

use equiproof::rules::{Value, View};
use num_traits::ToPrimitive;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyFrozenSet, PyString, PyTuple};
use smallvec::SmallVec;

use crate::errors::Fallible;
use crate::formulas::Formula;
use crate::numbers::small;
use crate::parts::{Class, Reader};
use crate::scope::Scope;
use crate::spelling::spell;

// A byte below NONE is that integer.
const NONE: u8 = 248;
const INTEGER: u8 = 249;
const NUMBER: u8 = 250;
const TEXT: u8 = 251;
const TUPLE: u8 = 252;
const SET: u8 = 253;
const CLASS: u8 = 254;
const FORMULA: u8 = 255;

type Bytes = SmallVec<[u8; 24]>;
/// Where a named tuple begins among the packed bytes, and the address of its class.
type Named = (usize, usize);
/// The class that a plain tuple stands for, by the packed state and the place in it.
type StandsFor = HashMap<Bytes, BTreeMap<usize, usize>>;

thread_local!(static STANDS_FOR: RefCell<StandsFor> = RefCell::default());

/// A state, a label, or what a player knows. `step` gets the object, so a named tuple keeps its names.
pub struct State {
    pub object: Py<PyAny>,
    /// The packed value, which is the same for `True` and `1`, and for a tuple with and without names. After it come
    /// the words of each [`Named`].
    bytes: Bytes,
    packed: u32,
    /// Whether Python's `==` must agree too.
    asks_python: bool,
}

impl State {
    #[inline]
    pub fn of(object: &Bound<'_, PyAny>) -> Fallible<Self> {
        Self::packed_by(Packer::new("a state"), object)
    }

    /// A state of rules, which may hold formulas.
    #[inline]
    pub fn among(object: &Bound<'_, PyAny>, scope: &mut Scope) -> Fallible<Self> {
        Self::packed_by(Packer { scope: Some(scope), ..Packer::new("a state") }, object)
    }

    #[inline]
    fn packed_by(mut packer: Packer<'_>, object: &Bound<'_, PyAny>) -> Fallible<Self> {
        packer.pack_whole(object)?;
        let packed = packer.bytes.len() as u32;
        for &(at, class) in &packer.named {
            packer.bytes.extend_from_slice(&(at as u32).to_le_bytes());
            packer.bytes.extend_from_slice(&class.to_le_bytes());
        }
        Ok(Self { object: object.clone().unbind(), bytes: packer.bytes, packed, asks_python: packer.asks_python })
    }

    /// A label or a `knows`, which is compared by Python's `==` alone.
    pub fn key(object: &Bound<'_, PyAny>) -> PyResult<Self> {
        let bytes = Bytes::from_slice(&object.hash()?.to_le_bytes());
        Ok(Self { object: object.clone().unbind(), packed: bytes.len() as u32, bytes, asks_python: true })
    }

    #[inline]
    fn packed(&self) -> &[u8] {
        &self.bytes[..self.packed as usize]
    }

    fn named(&self) -> impl Iterator<Item = Named> {
        let word = |bytes: &[u8]| bytes.iter().rev().fold(0, |word, &byte| word << 8 | usize::from(byte));
        let each = self.bytes[self.packed as usize..].chunks(4 + size_of::<usize>());
        each.map(move |named| (word(&named[..4]), word(&named[4..])))
    }

    /// `step` can tell `Win(4)` from `Lose(4)`, so they are two states, and `(4,)` cannot be one with both. It stands
    /// for the first that was met.
    #[cold]
    fn has_classes_of(&self, other: &Self) -> bool {
        STANDS_FOR.with_borrow_mut(|all| {
            let first = all.entry(self.packed().into()).or_default();
            for (at, class) in self.named().chain(other.named()) {
                first.entry(at).or_insert(class);
            }
            let others = |state| Self::named(state).filter(|(at, class)| first[at] != *class);
            others(self).eq(others(other))
        })
    }
}

/// Runs an unfolding, so that the states met in it bear on no other.
pub fn afresh<T>(unfold: impl FnOnce() -> T) -> T {
    let outer = STANDS_FOR.take();
    let outcome = unfold();
    STANDS_FOR.set(outer);
    outcome
}

impl Clone for State {
    fn clone(&self) -> Self {
        let object = Python::attach(|py| self.object.clone_ref(py));
        Self { object, bytes: Bytes::from_slice(&self.bytes), ..*self }
    }
}

impl PartialEq for State {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.packed == other.packed
            && (self.bytes == other.bytes || self.packed() == other.packed() && self.has_classes_of(other))
            && (!self.asks_python || Python::attach(|py| self.object.bind(py).eq(&other.object).unwrap_or(false)))
    }
}

impl Eq for State {}

impl Hash for State {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write(self.packed());
    }
}

impl fmt::Debug for State {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.object.fmt(out)
    }
}

/// A label as it is shown, and whether it surely prints like no unequal label that is clear too.
pub fn label(object: &Bound<'_, PyAny>) -> Fallible<(Value, bool)> {
    if let Some(small) = small(object) {
        return Ok((small.into(), true));
    }
    if let Some(text) = exact_text(object) {
        let is_word = text.starts_with(char::is_alphabetic) && !matches!(text, "None" | "True" | "False");
        return Ok((text.into(), is_word));
    }
    let mut packer = Packer::new("a label");
    packer.pack_whole(object)?;
    Ok(if object.is_instance_of::<PyTuple>() || packer.has_set {
        (spell(object)?.into(), packer.is_plain())
    } else {
        (packer.reader.atom(object)?.0, packer.is_plain() && !object.is_instance_of::<PyString>())
    })
}

/// What a player knows, as it is shown.
pub fn knowledge(object: &Bound<'_, PyAny>) -> Fallible<Value> {
    let mut packer = Packer::new("`knows`");
    packer.pack_whole(object)?;
    if packer.is_plain() || !object.is_instance_of::<PyTuple>() && !packer.has_set {
        return Reader::new("`knows`").value(object, 0);
    }
    Ok(spell(object)?.into())
}

#[inline]
fn exact_text<'a>(object: &'a Bound<'_, PyAny>) -> Option<&'a str> {
    object.cast_exact::<PyString>().ok()?.to_str().ok()
}

struct Packer<'a> {
    reader: Reader<'a>,
    bytes: Bytes,
    named: SmallVec<[Named; 2]>,
    asks_python: bool,
    has_set: bool,
    /// `None` where no formula may stand.
    scope: Option<&'a mut Scope>,
}

impl<'a> Packer<'a> {
    #[inline]
    fn new(what: &'a str) -> Self {
        let (bytes, named) = (Bytes::new(), SmallVec::new());
        Self { reader: Reader::new(what), bytes, named, asks_python: false, has_set: false, scope: None }
    }

    fn is_plain(&self) -> bool {
        self.named.is_empty() && !self.asks_python && !self.has_set
    }

    #[inline]
    fn pack_whole(&mut self, object: &Bound<'_, PyAny>) -> Fallible<()> {
        self.reader.count(1, 0)?;
        self.pack(object, 0)
    }

    #[inline(always)]
    fn pack(&mut self, object: &Bound<'_, PyAny>, depth: usize) -> Fallible<()> {
        match small(object) {
            Some(small) => self.integer(small),
            None => self.pack_other(object, depth)?,
        }
        Ok(())
    }

    fn pack_other(&mut self, object: &Bound<'_, PyAny>, depth: usize) -> Fallible<()> {
        if let Ok(tuple) = object.cast_exact::<PyTuple>() {
            self.pack_items(tuple, depth)?;
        } else if let Some(text) = exact_text(object) {
            self.text(TEXT, text);
        } else if let Ok(truth) = object.cast_exact::<PyBool>() {
            self.integer(truth.is_true().into());
        } else if object.is_none() {
            self.bytes.push(NONE);
        } else if let Ok(tuple) = object.cast::<PyTuple>() {
            if Class::of(tuple)?.is_only_named {
                self.named.push((self.bytes.len(), object.get_type_ptr().addr()));
            } else {
                self.class(object);
            }
            self.pack_items(tuple, depth)?;
        } else if object.is_instance_of::<PyFrozenSet>() {
            self.pack_set(object, depth)?;
        } else {
            self.pack_atom(object)?;
        }
        Ok(())
    }

    #[inline]
    fn pack_items(&mut self, tuple: &Bound<'_, PyTuple>, depth: usize) -> Fallible<()> {
        let mut items = tuple.iter_borrowed();
        self.reader.count(items.len(), depth + 1)?;
        self.word(TUPLE, items.len() as u64);
        items.try_for_each(|item| self.pack(&item, depth + 1))
    }

    /// Equal sets may list their members in different orders.
    fn pack_set(&mut self, set: &Bound<'_, PyAny>, depth: usize) -> Fallible<()> {
        if !set.is_exact_instance_of::<PyFrozenSet>() {
            self.class(set);
        }
        let before = (take(&mut self.bytes), take(&mut self.named));
        let mut members = Vec::new();
        for member in set.try_iter()? {
            self.reader.count(1, depth + 1)?;
            self.pack(&member?, depth + 1)?;
            members.push((take(&mut self.bytes), take(&mut self.named)));
        }
        members.sort_unstable();
        (self.bytes, self.named) = before;
        self.has_set = true;
        self.word(SET, members.len() as u64);
        for (bytes, named) in &members {
            self.named.extend(named.iter().map(|(at, class)| (self.bytes.len() + at, *class)));
            self.bytes.extend_from_slice(bytes);
        }
        Ok(())
    }

    fn pack_atom(&mut self, object: &Bound<'_, PyAny>) -> Fallible<()> {
        if let (Some(scope), Some(formula)) = (&mut self.scope, Formula::within(object)) {
            let formula = scope.admit(formula.get())?;
            if formula.constant().is_none() {
                scope.is_in_a_state = true;
                self.text(FORMULA, &formula.python());
                return Ok(());
            }
        }
        let (value, has_more) = self.reader.atom(object)?;
        if has_more {
            self.class(object);
        }
        match value.view() {
            View::Bool(truth) => self.integer(truth.into()),
            View::Text(text) => self.text(TEXT, text),
            View::Number(number) => match number.numer().to_i64().filter(|_| number.is_integer()) {
                Some(small) => self.integer(small),
                None => self.text(NUMBER, &format!("{:x}/{:x}", number.numer(), number.denom())),
            },
            _ => self.bytes.push(NONE),
        }
        Ok(())
    }

    /// To keep equal states apart never changes a game, and to merge an enum's member with its number could.
    fn class(&mut self, object: &Bound<'_, PyAny>) {
        self.word(CLASS, object.get_type_ptr().addr() as u64);
        self.asks_python = true;
    }

    #[inline]
    fn integer(&mut self, integer: i64) {
        match u8::try_from(integer) {
            Ok(byte @ ..NONE) => self.bytes.push(byte),
            _ => self.word(INTEGER, ((integer << 1) ^ (integer >> 63)) as u64),
        }
    }

    fn text(&mut self, tag: u8, text: &str) {
        self.word(tag, text.len() as u64);
        self.bytes.extend_from_slice(text.as_bytes());
    }

    /// The tag, then seven bits to a byte.
    #[inline]
    fn word(&mut self, tag: u8, mut word: u64) {
        self.bytes.push(tag);
        while word >= 0x80 {
            self.bytes.push(word as u8 | 0x80);
            word >>= 7;
        }
        self.bytes.push(word as u8);
    }
}
