//! What a function takes, and how the arguments of a call meet it.

use super::heap::Heap;
use super::value::Value;
use crate::kernel::error::{Result, invalid, quote, require};

/// How a parameter gets its value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Passing {
    /// Before a `/`.
    ByPosition,
    Either,
    /// `*rest`
    Rest,
    /// After a `*`.
    ByName,
    /// `**names`
    Names,
}

#[derive(Debug, Clone)]
pub struct Parameter {
    pub name: String,
    pub passing: Passing,
    pub is_optional: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Signature {
    pub name: String,
    pub parameters: Vec<Parameter>,
    /// How many parameters come before any `*`.
    pub positional: usize,
    /// The fewest arguments by position that are enough alone, unless there is a `*rest` or a `**names`.
    pub enough: usize,
}

/// The arguments of a call. The last ones have these names.
#[derive(Debug, Clone, Copy)]
pub struct Arguments<'a> {
    pub values: &'a [Value],
    pub names: &'a [Value],
}

impl<'a> Arguments<'a> {
    pub fn by_position(values: &'a [Value]) -> Self {
        Self { values, names: &[] }
    }

    pub fn positional(&self) -> &'a [Value] {
        &self.values[..self.values.len() - self.names.len()]
    }

    pub fn named(&self) -> impl Iterator<Item = (Value, Value)> + use<'a> {
        self.names.iter().copied().zip(self.values[self.positional().len()..].iter().copied())
    }
}

/// The arguments that no parameter of their own takes.
#[derive(Default)]
pub struct Surplus<'a> {
    /// The position of `*rest`, and its items.
    pub rest: Option<(usize, &'a [Value])>,
    /// The position of `**names`, and its keys and values in turn.
    pub names: Option<(usize, Vec<Value>)>,
}

impl Signature {
    pub fn new(name: &str, parameters: Vec<Parameter>) -> Self {
        let is_positional = |it: &&Parameter| matches!(it.passing, Passing::ByPosition | Passing::Either);
        let positional = parameters.iter().take_while(is_positional).count();
        let gathers = parameters.iter().any(|it| matches!(it.passing, Passing::Rest | Passing::Names));
        let required = parameters.iter().rposition(|it| !it.is_optional).map_or(0, |last| last + 1);
        Self { name: name.into(), parameters, positional, enough: if gathers { usize::MAX } else { required } }
    }

    /// Reads a list of parameters such as `a, b=, /, *rest, key=`, where `=` marks those that are optional.
    pub fn parse(name: &str, list: &str) -> Self {
        let mut passing = if list.contains('/') { Passing::ByPosition } else { Passing::Either };
        let mut parameters = Vec::new();
        for word in list.split(", ").filter(|word| !word.is_empty()) {
            let (this, next) = match word.as_bytes() {
                b"/" => (passing, Passing::Either),
                [b'*', b'*', ..] => (Passing::Names, passing),
                [b'*', ..] => (Passing::Rest, Passing::ByName),
                _ => (passing, passing),
            };
            if let name @ [_, ..] = word.trim_matches(['*', '/', '=']).as_bytes() {
                let name = String::from_utf8_lossy(name).into();
                parameters.push(Parameter { name, passing: this, is_optional: word.contains(['=', '*']) });
            }
            passing = next;
        }
        Self::new(name, parameters)
    }

    /// Whether so many arguments by position simply fill the first parameters.
    #[inline]
    pub fn takes(&self, count: usize) -> bool {
        self.enough <= count && count <= self.positional
    }

    /// Gives each parameter its argument in `slots`, or leaves it unset if it is optional.
    pub fn bind<'a>(&self, given: Arguments<'a>, slots: &mut [Value], heap: &Heap) -> Result<Surplus<'a>> {
        let (name, slots) = (&self.name, &mut slots[..self.parameters.len()]);
        let (first, rest) = given.positional().split_at(given.positional().len().min(self.positional));
        slots[..first.len()].copy_from_slice(first);
        slots[first.len()..].fill(Value::UNSET);
        let find = |passing| self.parameters.iter().position(|it| it.passing == passing);
        let mut surplus = Surplus {
            rest: find(Passing::Rest).map(|at| (at, rest)),
            names: find(Passing::Names).map(|at| (at, Vec::new())),
        };
        if surplus.rest.is_none() && !rest.is_empty() {
            let (most, count) = (self.positional, given.positional().len());
            let plural = if most == 1 { "" } else { "s" };
            return Err(invalid!("`{name}` takes {most} argument{plural} by position at most, but is given {count}"));
        }
        for (key, value) in given.named() {
            let text = heap.str(key);
            let is_it = |it: &Parameter| it.name == text && matches!(it.passing, Passing::Either | Passing::ByName);
            match (self.parameters.iter().position(is_it), &mut surplus.names) {
                (Some(at), _) => {
                    require!(slots[at] == Value::UNSET, invalid!("`{name}` is given its argument `{text}` twice"));
                    slots[at] = value;
                }
                (None, Some((_, names))) => names.extend([key, value]),
                (None, None) => return Err(invalid!("`{name}` takes no argument by the name {}", quote(text))),
            }
        }
        match self.parameters.iter().zip(slots).find(|(it, slot)| !it.is_optional && **slot == Value::UNSET) {
            Some((missing, _)) => Err(invalid!("`{name}` is not given its argument `{}`", missing.name)),
            None => Ok(surplus),
        }
    }
}
