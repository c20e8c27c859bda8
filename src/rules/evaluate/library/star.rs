//! What a stored .star file needs to keep its value, where Starlark differs from Python.

use super::arrangements::{combinations, permutations, product};
use super::builtins::sum;
use super::iterators::{enumerate, filter, map, zip};
use super::lists::{self, list, none};
use super::{Entries, methods, tables};
use crate::kernel::error::{invalid, quote, require};
use crate::rules::evaluate::machine::{MAX_ITEMS, Machine, Outcome};
use crate::rules::evaluate::program::Attribute;
use crate::rules::evaluate::value::{Tag, Value};

pub const ENTRIES: Entries = &[
    ("star:fail(*values)", |m, a| m.text("fail").and_then(|name| m.raise(name, a[0])).map(none)),
    ("star:type(value, /)", |m, a| {
        require!(!a[0].is(Tag::FORMULA), invalid!("the type of {} has no name in rules", m.describe(a[0])));
        m.text(type_name(a[0]))
    }),
    ("star:hash(text, /)", |m, a| {
        let hash =
            string(m, a[0])?.encode_utf16().fold(0_i32, |hash, unit| hash.wrapping_mul(31).wrapping_add(unit.into()));
        Ok(Value::small(hash))
    }),
    ("star:dir(value, /)", |m, a| {
        let names = attributes(m, a[0])?.filter(|_| !a[0].is_number()).map(|name| m.text(name));
        names.collect::<Outcome<Vec<_>>>().and_then(|names| m.list(&names))
    }),
    ("star:hasattr(value, name, /)", |m, a| has_attribute(m, a[0], a[1]).map(Value::from)),
    ("star:getattr(value, name, default=, /)", |m, &[of, name, default, ..]| {
        if !has_attribute(m, of, name)? {
            let absent = || invalid!("{} has no attribute {}", m.describe(of), quote(m.heap.str(name)));
            return Ok(default.given().ok_or_else(absent)?);
        }
        m.attribute(of, &Attribute { name, builtins: methods(m.heap.str(name), &m.program.star) })
    }),
    ("star:sum(all, start=)", |m, a| sum(m, a[0], a[1])),
    ("star:zip(*lists)", |m, a| zip(m, a[0], false).and_then(|all| list(m, all))),
    ("star:map(function, items, /, *more)", |m, a| map(m, a[0], a[1], a[2]).and_then(|all| list(m, all))),
    ("star:filter(function, items, /)", |m, a| filter(m, a[0], a[1], true).and_then(|all| list(m, all))),
    ("star:enumerate(items, /, start=)", |m, a| enumerate(m, a[0], a[1]).and_then(|all| list(m, all))),
    ("star:reversed(items, /)", |m, a| {
        let all = lists::fresh(m, a[0])?;
        m.heap.words[all.span()].reverse();
        Ok(m.list_of(all))
    }),
    ("star:product(*lists, repeat=)", |m, a| product(m, a).and_then(|all| list(m, all))),
    ("star:permutations(all, r=)", |m, a| permutations(m, a).and_then(|all| list(m, all))),
    ("star:combinations(all, r)", |m, a| combinations(m, a, false).and_then(|all| list(m, all))),
    ("star:combinations_with_replacement(all, r)", |m, a| combinations(m, a, true).and_then(|all| list(m, all))),
    ("star:list.index(self, item, start=, stop=, /)", |m, a| {
        let mut given = *a;
        given[2..4].iter_mut().for_each(|bound| *bound = bound.unless_none().unwrap_or(Value::UNSET));
        lists::index(m, &given)
    }),
    ("star:dict.keys(self, /)", |m, a| list(m, a[0])),
    ("star:dict.values(self, /)", |m, a| listed_view(m, Tag::VALUES, a[0])),
    ("star:dict.items(self, /)", |m, a| listed_view(m, Tag::ITEMS, a[0])),
    ("star:dict.pop(self, key, /, default=)", tables::pop),
    ("star:dict.popitem(self, /)", |m, a| tables::take(m, a[0], false).map(|(key, value)| m.heap.pair(key, value))),
    ("star:set.pop(self, /)", |m, a| tables::take(m, a[0], true).map(|(member, _)| member)),
];

/// Whether the range of these bounds is a list, as those are that do not fit 32 bits.
#[inline]
pub fn is_listed(m: &Machine, bounds: [Value; 3], range: Value) -> bool {
    let narrow = |bound: Value| i32::try_from(bound.int()).ok().filter(|_| bound.is_int());
    let is_narrow = matches!(bounds.map(narrow), [Some(start), Some(stop), Some(step)]
        if step.checked_abs().is_some_and(|step| step == 1 || i32::try_from(start.abs_diff(stop)).is_ok()));
    !is_narrow && m.range_len(range) <= MAX_ITEMS.into() && m.program.star.applies()
}

fn listed_view(m: &mut Machine, tag: Tag, dict: Value) -> Outcome {
    let view = m.heap.record(tag, &[dict]);
    list(m, view)
}

fn type_name(value: Value) -> &'static str {
    match value.tag() {
        Tag::TEXT => "string",
        Tag::RULES => "tuple",
        tag => tag.name(),
    }
}

fn string<'m>(m: &'m mut Machine, value: Value) -> Outcome<&'m str> {
    require!(value.is(Tag::TEXT), invalid!("a string is wanted, not {}", m.describe(value)));
    m.burn(value.len()).map(|()| m.heap.str(value))
}

fn has_attribute(m: &mut Machine, of: Value, name: Value) -> Outcome<bool> {
    let (mut known, name) = (attributes(m, of)?, string(m, name)?);
    Ok(known.any(|known| known == name))
}

/// Those that Starlark has, which are fewer than Python's.
fn attributes(m: &Machine, of: Value) -> Outcome<impl Iterator<Item = &'static str> + use<>> {
    let names = match of.tag() {
        Tag::TEXT => {
            "capitalize codepoints count elems endswith find format index isalnum isalpha isdigit islower isspace \
            istitle isupper join lower lstrip partition removeprefix removesuffix replace rfind rindex rpartition \
            rsplit rstrip split splitlines startswith strip title upper"
        }
        Tag::LIST => "append clear extend index insert pop remove",
        Tag::DICT => "clear get items keys pop popitem setdefault update values",
        Tag::SET => {
            "add clear difference discard intersection issubset issuperset pop remove symmetric_difference union update"
        }
        Tag::RATIO | Tag::FRACTION => "denominator numerator",
        Tag::NAMED
        | Tag::DEQUE
        | Tag::COUNTER
        | Tag::DEFAULTDICT
        | Tag::FROZENSET
        | Tag::CLASS
        | Tag::MODULE
        | Tag::FORMULA => {
            return Err(invalid!("the attributes of {} cannot be found by a string", m.describe(of)).into());
        }
        _ => "",
    };
    Ok(names.split_whitespace())
}
