//! `Counter`, `defaultdict`, `deque` and named tuples.

use super::builtins::{natural, sum, whole};
use super::iterators::next_or_end;
use super::lists::{self, extent, none};
use super::order::foremost;
use super::{Entries, MAX_PARAMETERS, tables};
use crate::kernel::error::{invalid, require};
use crate::kernel::limits::at_most;
use crate::rules::evaluate::list::{EXTENT, MAXLEN, VERSION};
use crate::rules::evaluate::machine::{MAX_ITEMS, Machine, Outcome};
use crate::rules::evaluate::named::{DEFAULTS, FIELDS};
use crate::rules::evaluate::operator::Binary;
use crate::rules::evaluate::table::FACTORY;
use crate::rules::evaluate::value::{Tag, Value};

pub const ENTRIES: Entries = &[
    ("collections.Counter(items=, /, **names)", |m, a| {
        let counter = m.table(Tag::COUNTER);
        tally(m, Binary::Add, counter, [a[0], a[1]]).map(|()| counter)
    }),
    ("Counter.copy(self, /)", |m, a| m.copy_table(a[0], Tag::COUNTER)),
    ("Counter.elements(self, /)", elements),
    ("Counter.fromkeys(keys, value=, /)", |_, _| {
        Err(invalid!("a Counter has no `fromkeys`: write Counter(items)").into())
    }),
    ("Counter.most_common(self, /, n=)", |m, a| {
        let (count, items) = (Value::count(m.table_len(a[0])), m.heap.record(Tag::ITEMS, &a[..1]));
        foremost(m, a[1].unless_none().unwrap_or(count), items, true, |m, pair| Ok(m.heap.field(pair, 1)))
    }),
    ("Counter.subtract(self, items=, /, **names)", |m, a| tally(m, Binary::Subtract, a[0], [a[1], a[2]]).map(none)),
    ("Counter.total(self, /)", |m, a| {
        let counts = m.heap.record(Tag::VALUES, &a[..1]);
        sum(m, counts, Value::ZERO)
    }),
    ("Counter.update(self, items=, /, **names)", |m, a| tally(m, Binary::Add, a[0], [a[1], a[2]]).map(none)),
    ("collections.defaultdict(factory=, pairs=, /, **names)", |m, &[factory, pairs, names, ..]| {
        let factory = factory.unless_none().unwrap_or(Value::NONE);
        let unfit = || invalid!("`defaultdict` takes a function, such as int or list, not {}", m.describe(factory));
        require!(factory.is_none() || factory.is_callable(), unfit());
        let dict = tables::dict(m, Tag::DEFAULTDICT, pairs, names)?;
        m.heap.set_field(dict, FACTORY, factory);
        Ok(dict)
    }),
    ("defaultdict.copy(self, /)", |m, a| m.copy_table(a[0], Tag::DEFAULTDICT)),
    ("defaultdict.default_factory", |m, a| Ok(m.heap.field(a[0], FACTORY))),
    ("defaultdict.fromkeys(keys, value=, /)", |m, a| tables::from_keys(m, Tag::DEFAULTDICT, a[0], a[1])),
    ("collections.deque(iterable=, maxlen=)", |m, a| {
        let most = a[1].unless_none().map(|most| natural(m, most, "`maxlen`")).transpose()?;
        let most = most.map_or(Value::NONE, |most| m.heap.int(most as i64));
        require!(!most.is(Tag::BIG), invalid!("`maxlen` is too large: write None"));
        let deque = m.empty_deque(most);
        m.extend(deque, a[0].given().unwrap_or(Value::EMPTY), false).map(|()| deque)
    }),
    ("deque.append(self, item, /)", |m, a| m.add_at_end(a[0], a[1], false).map(none)),
    ("deque.appendleft(self, item, /)", |m, a| m.add_at_end(a[0], a[1], true).map(none)),
    ("deque.clear(self, /)", lists::clear),
    ("deque.copy(self, /)", |m, a| m.like(a[0], a[0])),
    ("deque.count(self, item, /)", lists::count),
    ("deque.extend(self, items, /)", |m, a| m.extend(a[0], a[1], false).map(none)),
    ("deque.extendleft(self, items, /)", |m, a| m.extend(a[0], a[1], true).map(none)),
    ("deque.index(self, item, start=, stop=, /)", lists::index),
    ("deque.insert(self, index, item, /)", |m, a| lists::insert(m, a[0], whole(m, a[1], "an index")?, a[2])),
    ("deque.maxlen", |m, a| Ok(m.heap.field(a[0], MAXLEN))),
    ("deque.pop(self, /)", |m, a| lists::pop(m, a[0], Value::small(-1))),
    ("deque.popleft(self, /)", |m, a| lists::pop(m, a[0], Value::ZERO)),
    ("deque.remove(self, item, /)", lists::remove),
    ("deque.reverse(self, /)", lists::reverse),
    ("deque.rotate(self, steps=, /)", rotate),
    ("collections.namedtuple(typename, field_names, *, defaults=)", |m, &[name, fields, defaults, ..]| {
        let fields = if fields.is(Tag::TEXT) { split_fields(m, fields)? } else { m.collect(fields)? };
        let defaults = lists::tuple(m, defaults.unless_none().unwrap_or(Value::EMPTY))?;
        m.class(name, &fields, defaults, Value::NONE)
    }),
    ("typing.NamedTuple(typename, fields, /)", typed_class),
    ("namedtuple._asdict(self, /)", |m, a| by_field(m, a[0], a[0])),
    ("namedtuple._field_defaults", field_defaults),
    ("namedtuple._fields", |m, a| Ok(m.heap.field(class(m, a[0]), FIELDS))),
    ("namedtuple._make(self, /, iterable)", make),
    ("namedtuple._replace(self, /, **changes)", |m, a| {
        m.replace(a[0], m.entries(a[1]).collect::<Vec<_>>().into_iter())
    }),
    ("class._field_defaults", field_defaults),
    ("class._fields", |m, a| Ok(m.heap.field(a[0], FIELDS))),
    ("class._make(self, /, iterable)", make),
];

/// Adds or subtracts the counts of each dict, and 1 for each item of anything else.
fn tally(m: &mut Machine, operator: Binary, counter: Value, sources: [Value; 2]) -> Outcome<()> {
    m.may_change(counter)?;
    for source in sources.into_iter().filter_map(Value::unless_none) {
        if source.is_dict() && operator == Binary::Add && m.table_len(counter) == 0 {
            m.update(counter, source)?;
            continue;
        }
        m.each(source, |m, key| {
            let (own, other) =
                (m.item(counter, key)?, if source.is_dict() { m.item(source, key)? } else { Value::ONE });
            let count =
                if operator == Binary::Add { m.binary(operator, other, own) } else { m.binary(operator, own, other) };
            m.insert(counter, key, count?)
        })?;
    }
    Ok(())
}

fn elements(m: &mut Machine, &[counter, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    let (mut keys, mut key, mut left) = (m.cursor(counter)?, Value::NONE, 0);
    m.lazy(move |m| {
        while left <= 0 {
            key = next_or_end!(m, &mut keys);
            left = m.item(counter, key).and_then(|count| whole(m, count, "a count"))?;
        }
        left -= 1;
        Ok(Some(key))
    })
}

fn rotate(m: &mut Machine, &[deque, steps, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    m.may_change(deque)?;
    let (steps, length) = (whole(m, steps.given().unwrap_or(Value::ONE), "a rotation")?, extent(m, deque).len());
    if length > 1 {
        // The shorter part moves to the other end.
        let cut = length - steps.rem_euclid(length as i64) as usize;
        let (from, to) = if cut > length / 2 { (cut..length, 0) } else { (0..cut, length - cut) };
        let moved = m.heap.words[extent(m, deque).span()][from.clone()].to_vec();
        m.splice(deque, from, &[])?;
        m.splice(deque, to..to, &moved)?;
        m.bump(deque, VERSION, 1);
    }
    Ok(Value::NONE)
}

fn split_fields(m: &mut Machine, text: Value) -> Outcome<Vec<Value>> {
    m.room(text.len())?;
    let (mut fields, mut start) = (Vec::new(), 0);
    for word in m.heap.bytes(text).split(|byte| *byte == b',' || byte.is_ascii_whitespace()) {
        fields.extend((!word.is_empty()).then(|| m.heap.substring(text, start..start + word.len())));
        start += word.len() + 1;
    }
    Ok(fields)
}

fn typed_class(m: &mut Machine, &[name, pairs, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    let (mut fields, is_word) = (Vec::new(), |text: &str| text.starts_with(char::is_alphabetic));
    m.each(pairs, |m, pair| {
        let [field, kind] = m.spread(pair, 2, None).map(|pair| m.heap.fields(pair))?;
        let is_type = kind.is_callable() || kind.is_none() || kind.is(Tag::ANNOTATION);
        let fits = is_type || m.heap.as_str(kind).is_some_and(is_word);
        require!(fits, invalid!("`NamedTuple` takes pairs of a name and a type, not {}", m.describe(pair)));
        fields.push(field);
        Ok(at_most(fields.len(), MAX_ITEMS, "fields")?)
    })?;
    m.class(name, &fields, Value::EMPTY, Value::NONE)
}

/// The class of a named tuple, and a class itself.
fn class(m: &Machine, of: Value) -> Value {
    m.class_of(of).unwrap_or(of)
}

/// A dict that gives these values to the last fields.
fn by_field(m: &mut Machine, of: Value, values: Value) -> Outcome {
    let (fields, dict) = (m.heap.field(class(m, of), FIELDS), m.table(Tag::DICT));
    for (field, value) in fields.span().skip(fields.len() - values.len()).zip(values.span()) {
        m.put(dict, m.heap.words[field], m.heap.words[value])?;
    }
    Ok(dict)
}

fn field_defaults(m: &mut Machine, &[of, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    let dict = by_field(m, of, m.heap.field(class(m, of), DEFAULTS))?;
    // CPython gives the same dict each time, so a change to this one would be lost.
    m.heap.set_field(dict, EXTENT, m.heap.field(dict, EXTENT).flagged(true));
    Ok(dict)
}

fn make(m: &mut Machine, &[of, items, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    let (class, items) = (class(m, of), m.collect(items)?);
    let (fields, count) = (m.heap.field(class, FIELDS).len(), items.len());
    require!(count == fields, invalid!("`{}` has {fields} fields, but is given {count}", m.class_name(class)));
    Ok(m.named(class, &items))
}
