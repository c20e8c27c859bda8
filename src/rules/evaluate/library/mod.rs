//! The built-in functions, modules and methods. None of them reaches anything outside.
//!
//! Each file has a table of entries. An entry's text says what it is:
//!
//! | Text | Is |
//! |---|---|
//! | `len(x, /)` | A built-in function. `key=` is optional, and is unset if it is left out. `*rest` is a tuple. |
//! | `math.gcd(*integers)` | A member of a module |
//! | `list.pop(self, index=, /)` | A method |
//! | `dict.fromkeys(keys, value=, /)` | A function of a type |
//! | `range.start` | A property |
//! | `star:zip(*items)` | What takes the place of `zip` in a .star file |

mod arrangements;
mod bayesian;
mod builtins;
mod class;
mod collections;
mod format;
mod functools;
mod impartial;
pub mod inexact;
mod iterators;
mod itertools;
mod lists;
mod math;
mod numbers;
mod order;
mod random;
mod solved;
mod star;
mod tables;
mod text;
pub mod words;

use std::collections::HashMap;
use std::sync::LazyLock;

use super::machine::{Machine, Outcome};
use super::program::Star;
use super::signature::Signature;
use super::value::{Tag, Value};
use crate::kernel::error::{Result, invalid};

pub const MAX_PARAMETERS: usize = 8;

/// Gets an argument for each of its parameters, in their order.
pub type Native = fn(&mut Machine<'_>, &[Value; MAX_PARAMETERS]) -> Outcome;
pub type Entries = &'static [(&'static str, Native)];

const TABLES: &[Entries] = &[
    arrangements::ENTRIES,
    bayesian::ENTRIES,
    builtins::ENTRIES,
    class::ENTRIES,
    collections::ENTRIES,
    format::ENTRIES,
    functools::ENTRIES,
    impartial::ENTRIES,
    inexact::ENTRIES,
    iterators::ENTRIES,
    itertools::ENTRIES,
    lists::ENTRIES,
    math::ENTRIES,
    numbers::ENTRIES,
    order::ENTRIES,
    solved::ENTRIES,
    random::ENTRIES,
    star::ENTRIES,
    tables::ENTRIES,
    text::ENTRIES,
    text::letters::ENTRIES,
    text::search::ENTRIES,
    text::split::ENTRIES,
    words::ENTRIES,
];

pub const MODULES: [&str; 9] =
    ["fractions", "math", "itertools", "bisect", "functools", "collections", "heapq", "typing", "equiproof"];

/// The members of modules that need no import.
const UNIMPORTED: [(&str, &str); 4] = [
    ("equiproof", "rules end pay chance choose together uniform choose_between impartial octal bayesian"),
    ("fractions", "Fraction"),
    ("math", "floor ceil gcd lcm isqrt factorial comb"),
    ("itertools", "permutations combinations combinations_with_replacement product"),
];

const ANNOTATIONS: &str = "Any Callable Collection Counter DefaultDict Deque Dict Final FrozenSet Generator Hashable \
    Iterable Iterator List Literal Mapping Optional Self Sequence Set Tuple TypeAlias Union";

/// For the tags of each built-in type: its path, and the owners of its methods, the nearest first.
const TYPES: &[(&[Tag], &str, &[&str])] = &[
    (&[Tag::INT, Tag::BIG], "int", &["int", "Fraction"]),
    (&[Tag::BOOL], "bool", &["int", "Fraction"]),
    (&[Tag::RATIO, Tag::FRACTION], "fractions.Fraction", &["Fraction"]),
    (&[Tag::INFINITY], "float", &[]),
    (&[Tag::TEXT], "str", &["str"]),
    (&[Tag::TUPLE], "tuple", &["tuple"]),
    (&[Tag::NAMED], "", &["namedtuple", "tuple"]),
    (&[Tag::CLASS], "", &["class"]),
    (&[Tag::LIST], "list", &["list"]),
    (&[Tag::DEQUE], "collections.deque", &["deque"]),
    (&[Tag::DICT], "dict", &["dict"]),
    (&[Tag::COUNTER], "collections.Counter", &["Counter", "dict"]),
    (&[Tag::DEFAULTDICT], "collections.defaultdict", &["defaultdict", "dict"]),
    (&[Tag::SET], "set", &["set"]),
    (&[Tag::FROZENSET], "frozenset", &["frozenset"]),
    (&[Tag::RANGE], "range", &["range"]),
    (&[Tag::KEYS], "", &["view"]),
    (&[Tag::ITEMS], "", &["view"]),
    (&[Tag::CACHED], "", &["cached"]),
    (&[Tag::SOLVED], "", &["solved"]),
    (&[Tag::RANDOM], "", &["Random"]),
    (&[], "itertools.chain", &["chain"]),
];

pub struct Builtin {
    /// Such as `math.gcd` or `list.pop`.
    pub path: &'static str,
    pub signature: Signature,
    pub run: Native,
    pub is_method: bool,
    pub is_property: bool,
}

struct Library {
    builtins: Vec<Builtin>,
    numbers: HashMap<&'static str, usize>,
}

static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
    let mut library = Library { builtins: Vec::new(), numbers: HashMap::new() };
    for &(text, run) in TABLES.iter().copied().flatten() {
        let (key, list) = text.trim_end_matches(')').split_once('(').unwrap_or((text, "self"));
        let (path, is_property) = (key.trim_start_matches("star:"), !text.ends_with(')'));
        let signature = Signature::parse(path.rsplit('.').next().unwrap_or(path), list);
        let is_method = list.starts_with("self") && !is_property;
        library.numbers.insert(key, library.builtins.len());
        library.builtins.push(Builtin { path, signature, run, is_method, is_property });
    }
    library
});

#[inline]
pub fn builtin(number: usize) -> &'static Builtin {
    &LIBRARY.builtins[number]
}

/// The function at this path, as Python has it.
pub fn function(path: &str) -> Option<Value> {
    LIBRARY.numbers.get(path).map(|&number| Value::new(Tag::BUILTIN, number, 0))
}

fn in_dialect(path: &str, star: &Star) -> Option<Value> {
    function(&format!("star:{path}")).filter(|_| star.applies()).or_else(|| function(path))
}

/// What a name means that the file does not bind.
pub fn global(name: &str, star: &Star) -> Option<Value> {
    let home = UNIMPORTED.iter().find(|(_, names)| names.split(' ').any(|known| known == name));
    in_dialect(name, star).or_else(|| function(&format!("{}.{name}", home?.0)))
}

pub fn module(name: &str) -> Result<Value> {
    let number = MODULES.iter().position(|&known| known == name).ok_or_else(|| match name {
        "random" => invalid!(
            "nothing is drawn at random: list the cases with chance([(weight, next), …]). \
            `generate` is given its `random`, and needs no import"
        ),
        "dataclasses" | "enum" => invalid!("there is no module `{name}`: use named tuples, strings and integers"),
        _ => invalid!("there is no module `{name}`: a rules file can import {}", MODULES.join(", ")),
    })?;
    Ok(Value::new(Tag::MODULE, number, 0))
}

fn method(owners: &[&str], name: &str, star: &Star) -> Option<Value> {
    owners.iter().find_map(|owner| in_dialect(&format!("{owner}.{name}"), star))
}

/// For each tag, the number of its method or property by this name.
pub fn methods(name: &str, star: &Star) -> Vec<Option<u16>> {
    let of = |tag: &Tag| TYPES.iter().find(|(tags, ..)| tags.contains(tag)).and_then(|it| method(it.2, name, star));
    Tag::ALL.iter().map(|tag| of(tag).map(|function| function.start() as u16)).collect()
}

/// The member of a module or of a built-in type.
pub fn member(of: Value, name: &str, star: &Star) -> Result<Option<Value>> {
    if of.is(Tag::BUILTIN) {
        let owners = TYPES.iter().find(|it| it.1 == builtin(of.start()).path).map_or(&[][..], |it| it.2);
        return Ok(method(owners, name, star).filter(|function| !builtin(function.start()).is_property));
    }
    let Some(module) = of.is(Tag::MODULE).then(|| MODULES[of.start()]) else { return Ok(None) };
    let annotation = ANNOTATIONS.split(' ').position(|known| known == name);
    let found = match (module, name) {
        ("math", "inf") => Some(Value::INFINITY),
        ("typing", _) if annotation.is_some() => annotation.map(|at| Value::new(Tag::ANNOTATION, 1 + at, 0)),
        _ => function(&format!("{module}.{name}")),
    };
    let hint = if module == "math" { ": rules have only its exact functions, such as isqrt" } else { " in rules" };
    found.map(Some).ok_or_else(|| invalid!("`{module}` has no `{name}`{hint}"))
}

/// All that `from module import *` binds.
pub fn members(module: Value) -> Vec<&'static str> {
    let module = MODULES[module.start()];
    let functions = LIBRARY.numbers.keys().filter_map(|path| path.strip_prefix(module)?.strip_prefix('.'));
    let others = ANNOTATIONS.split(' ').filter(|_| module == "typing").chain((module == "math").then_some("inf"));
    let mut names: Vec<_> = functions.chain(others).collect();
    names.sort_unstable();
    names
}

/// The built-in type of a value, unless it has none that a file can name.
pub fn type_of(value: Value) -> Option<Value> {
    function(TYPES.iter().find(|(tags, ..)| tags.contains(&value.tag()))?.1)
}

impl Builtin {
    /// Whether a method that was taken from its type suits this first argument.
    pub fn accepts(&self, receiver: Value) -> bool {
        let owner = self.path.split('.').next().unwrap_or_default();
        !self.is_method
            || TYPES.iter().any(|(tags, _, owners)| tags.contains(&receiver.tag()) && owners.contains(&owner))
    }
}

impl Machine<'_> {
    pub fn is_builtin_type(&self, value: Value) -> bool {
        value.is(Tag::BUILTIN) && TYPES.iter().any(|it| !it.0.is_empty() && it.1 == builtin(value.start()).path)
    }

    /// Whether it takes parameters in an annotation, as in `list[int]`.
    pub fn is_generic(&self, value: Value) -> bool {
        let is_plain = |path| matches!(path, "int" | "bool" | "float" | "str" | "range" | "fractions.Fraction");
        self.is_builtin_type(value) && !is_plain(builtin(value.start()).path)
    }
}
