//! The built-in functions that belong to no one type, and ranges.

use super::{Entries, MAX_PARAMETERS, star, type_of};
use crate::kernel::error::{invalid, require};
use crate::kernel::limits::at_most;
use crate::rules::evaluate::machine::{MAX_ITEMS, Machine, Outcome};
use crate::rules::evaluate::operator::Binary;
use crate::rules::evaluate::show::harmless;
use crate::rules::evaluate::value::{Tag, Value};

pub const ENTRIES: Entries = &[
    ("len(items, /)", |m, a| m.length(a[0]).map(Value::count)),
    ("range(start, stop=, step=, /)", |m, a| {
        let (start, stop) = a[1].given().map_or((Value::ZERO, a[0]), |stop| (a[0], stop));
        let bounds = [start, stop, a[2].given().unwrap_or(Value::ONE)];
        let range = m.range(bounds)?;
        if star::is_listed(m, bounds, range) { super::lists::list(m, range) } else { Ok(range) }
    }),
    ("range.start", |m, a| Ok(m.heap.field(a[0], 0))),
    ("range.stop", |m, a| Ok(m.heap.field(a[0], 1))),
    ("range.step", |m, a| Ok(m.heap.field(a[0], 2))),
    ("range.count(self, item, /)", |m, a| Ok(Value::count(m.contains(a[0], a[1])?.into()))),
    ("range.index(self, item, /)", |m, &[range, item, ..]| {
        require!(m.contains(range, item)?, super::lists::absent(m, range, item));
        let [start, _, step] = m.heap.fields(range);
        let offset = m.binary(Binary::Subtract, item, start)?;
        m.binary(Binary::FloorDivide, offset, step)
    }),
    ("sum(items, /, start=)", |m, a| {
        require!(!a[1].is(Tag::TEXT), invalid!("`sum` does not take strings: write \"\".join(items)"));
        sum(m, a[0], a[1])
    }),
    ("any(items, /)", |m, a| has(m, a[0], true).map(Value::from)),
    ("all(items, /)", |m, a| has(m, a[0], false).map(|found| (!found).into())),
    ("isinstance(value, types, /)", |m, a| is_instance(m, a[0], a[1]).map(Value::from)),
    ("type(value, /)", |m, a| {
        let nameless = || invalid!("the type of {} has no name in rules", m.describe(a[0])).into();
        m.class_of(a[0]).or_else(|| type_of(a[0])).ok_or_else(nameless)
    }),
    ("callable(value, /)", |_, a| {
        require!(!a[0].is(Tag::ANNOTATION), invalid!("`callable` does not take an annotation"));
        Ok(a[0].is_callable().into())
    }),
    ("property(fget)", |m, a| Ok(m.heap.record(Tag::PROPERTY, &a[..1]))),
    ("print(*values, sep=, end=, flush=)", print),
];

/// An integer that fits 64 bits, past which CPython refuses a count or a position.
pub fn whole(m: &Machine, value: Value, what: &str) -> Outcome<i64> {
    let fitting = value.as_int().or_else(|| i64::try_from(&*m.heap.as_integer(value)?).ok());
    let bits = if value.is_integer() { " of 64 bits" } else { "" };
    Ok(fitting.ok_or_else(|| invalid!("{what} must be an integer{bits}, not {}", m.describe(value)))?)
}

/// The same, and not negative.
pub fn natural(m: &Machine, value: Value, what: &str) -> Outcome<u64> {
    let integer = whole(m, value, what)?;
    Ok(u64::try_from(integer).map_err(|_| invalid!("{what} must not be negative, but is {integer}"))?)
}

/// A number of items for which there is room.
pub fn size(m: &mut Machine, value: Value, what: &str) -> Outcome<usize> {
    let size = usize::try_from(natural(m, value, what)?).unwrap_or(usize::MAX);
    m.room(size).map(|()| size)
}

pub fn sum(m: &mut Machine, items: Value, start: Value) -> Outcome {
    let (mut total, mut cursor) = (start.given().unwrap_or(Value::ZERO), m.cursor(items)?);
    while let Some(item) = m.next(&mut cursor)? {
        total = m.binary(Binary::Add, total, item)?;
    }
    Ok(total)
}

/// Whether some item has this truth.
fn has(m: &mut Machine, items: Value, truth: bool) -> Outcome<bool> {
    let mut cursor = m.cursor(items)?;
    while let Some(item) = m.next(&mut cursor)? {
        if m.truth(item)? == truth {
            return Ok(true);
        }
    }
    Ok(false)
}

fn is_instance(m: &mut Machine, value: Value, types: Value) -> Outcome<bool> {
    m.doubt(value);
    if value.is(Tag::FORMULA) {
        // It may be whole at some points, and a fraction at others.
        let half = m.binary(Binary::Divide, Value::ONE, Value::small(2))?;
        let (if_whole, if_not) = (is_instance(m, Value::ONE, types)?, is_instance(m, half, types)?);
        require!(if_whole == if_not, invalid!("whether {} is whole depends on the parameter", m.describe(value)));
        return Ok(if_whole);
    }
    if types.is_tuple() {
        let mut cursor = m.cursor(types)?;
        while let Some(one) = m.next(&mut cursor)? {
            if m.nested(|m| is_instance(m, value, one))? {
                return Ok(true);
            }
        }
        return Ok(false);
    }
    if types.is(Tag::CLASS) {
        return Ok(m.class_of(value) == Some(types));
    }
    let unfit = || invalid!("`isinstance` takes a type or a tuple of types, not {}", m.describe(types));
    require!(m.is_builtin_type(types), unfit());
    Ok(match super::builtin(types.start()).path {
        "int" => value.is_integer(),
        "tuple" => value.is_tuple(),
        "dict" => value.is_dict(),
        _ => type_of(value) == Some(types),
    })
}

fn print(m: &mut Machine, &[values, sep, end, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    let mut text = |given: Value, default: &str| -> Outcome<String> {
        let Some(given) = given.unless_none() else { return Ok(default.into()) };
        require!(given.is(Tag::TEXT), invalid!("`sep` and `end` are strings, not {}", m.describe(given)));
        m.burn(given.len())?;
        Ok(m.heap.str(given).split('\n').map(harmless).collect::<Vec<_>>().join("\n"))
    };
    let (sep, end, mut line) = (text(sep, " ")?, text(end, "\n")?, String::new());
    if m.silent {
        return Ok(Value::NONE);
    }
    for at in 0..values.len() {
        let shown = harmless(&m.loosely(m.heap.field(values, at)));
        line.extend([if at == 0 { "" } else { &sep }, &shown]);
        at_most(line.len(), MAX_ITEMS, "bytes to print")?;
        m.burn(sep.len() + shown.len())?;
    }
    m.watch.print(&(line + &end));
    Ok(Value::NONE)
}
