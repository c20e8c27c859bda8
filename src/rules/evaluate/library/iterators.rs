//! The built-in functions that make and use iterators.

use super::Entries;
use crate::kernel::error::{invalid, require};
use crate::rules::evaluate::cursor::Cursor;
use crate::rules::evaluate::list::VERSION;
use crate::rules::evaluate::machine::{Machine, Outcome};
use crate::rules::evaluate::operator::Binary;
use crate::rules::evaluate::value::{Tag, Value};

pub const ENTRIES: Entries = &[
    ("iter(items, sentinel=, /)", |m, a| if a[1] == Value::UNSET { iter(m, a[0]) } else { until(m, a[0], a[1]) }),
    ("next(iterator, default=, /)", |m, &[iterator, default, ..]| {
        let unfit = || invalid!("`next` takes an iterator, not {}: write next(iter(items))", m.describe(iterator));
        require!(iterator.is(Tag::ITERATOR), unfit());
        let item = m.pull(iterator)?.or(default.given());
        Ok(item.ok_or_else(|| invalid!("`next` has found no more items, and is given no default"))?)
    }),
    ("zip(*lists, strict=)", |m, a| {
        m.truth(a[1].given().unwrap_or(Value::FALSE)).and_then(|strict| zip(m, a[0], strict))
    }),
    ("map(function, items, /, *more)", |m, a| map(m, a[0], a[1], a[2])),
    ("filter(function, items, /)", |m, a| filter(m, a[0], a[1], true)),
    ("enumerate(iterable, start=)", |m, a| enumerate(m, a[0], a[1])),
    ("reversed(items, /)", |m, a| reversed(m, a[0])),
];

/// The next item of a cursor, or else the end of the iterator that is asking.
macro_rules! next_or_end {
    ($machine:expr, $cursor:expr) => {
        match $machine.next($cursor)? {
            Some(item) => item,
            None => return Ok(None),
        }
    };
}
pub(super) use next_or_end;

pub fn iter(m: &mut Machine, items: Value) -> Outcome {
    if items.is(Tag::ITERATOR) {
        return Ok(items);
    }
    let mut cursor = m.cursor(items)?;
    m.lazy(move |m| m.advance(&mut cursor))
}

fn until(m: &mut Machine, function: Value, sentinel: Value) -> Outcome {
    require!(
        function.is_callable(),
        invalid!("with a sentinel, `iter` takes a function, not {}", m.describe(function))
    );
    let mut is_done = false;
    m.lazy(move |m| {
        if is_done {
            return Ok(None);
        }
        let item = m.call(function, &[])?;
        is_done = m.equal(sentinel, item)?;
        Ok((!is_done).then_some(item))
    })
}

/// A cursor on each item of a tuple, for an iterator to keep.
pub fn cursors(m: &mut Machine, lists: Value) -> Outcome<Vec<Cursor>> {
    m.heap.outside += size_of::<Cursor>() * lists.len();
    lists.span().map(|at| m.cursor(m.heap.words[at])).collect()
}

/// Pushes an item of each cursor. If one has ended, it pushes nothing, and says which.
fn push_row(m: &mut Machine, cursors: &mut [Cursor]) -> Outcome<Option<usize>> {
    for (at, cursor) in cursors.iter_mut().enumerate() {
        let Some(item) = m.next(cursor)? else {
            m.stack.truncate(m.stack.len() - at);
            return Ok(Some(at));
        };
        m.stack.push(item);
    }
    Ok(None)
}

pub fn zip(m: &mut Machine, lists: Value, is_strict: bool) -> Outcome {
    if lists.len() == 2 && !is_strict {
        let [left, right] = m.heap.fields(lists);
        let (mut left, mut right) = (m.cursor(left)?, m.cursor(right)?);
        return m.lazy(move |m| {
            let (first, second) = (next_or_end!(m, &mut left), next_or_end!(m, &mut right));
            Ok(Some(m.heap.pair(first, second)))
        });
    }
    let mut cursors = cursors(m, lists)?;
    m.lazy(move |m| {
        let mark = m.stack.len();
        let Some(ended) = push_row(m, &mut cursors)? else {
            return if cursors.is_empty() { Ok(None) } else { m.pop_tuple(mark).map(Some) };
        };
        if is_strict {
            for cursor in &mut cursors[1..] {
                require!(
                    ended == 0 && m.next(cursor)?.is_none(),
                    invalid!("the lists of a strict `zip` differ in length")
                );
            }
        }
        Ok(None)
    })
}

pub fn map(m: &mut Machine, function: Value, items: Value, more: Value) -> Outcome {
    let (mut first, mut others, mut row) = (m.cursor(items)?, cursors(m, more)?, Vec::new());
    m.lazy(move |m| {
        let item = next_or_end!(m, &mut first);
        if others.is_empty() {
            return m.call(function, &[item]).map(Some);
        }
        row.clear();
        row.push(item);
        for cursor in &mut others {
            row.push(next_or_end!(m, cursor));
        }
        m.call(function, &row).map(Some)
    })
}

/// What a key or a test makes of an item, which is the item itself if there is none.
#[inline]
pub fn keyed(m: &mut Machine, key: Value, item: Value) -> Outcome {
    key.unless_none().map_or(Ok(item), |key| m.call(key, &[item]))
}

/// The items of which the test has this truth.
pub fn filter(m: &mut Machine, test: Value, items: Value, truth: bool) -> Outcome {
    let mut cursor = m.cursor(items)?;
    m.lazy(move |m| {
        while let Some(item) = m.next(&mut cursor)? {
            if keyed(m, test, item).and_then(|verdict| m.truth(verdict))? == truth {
                return Ok(Some(item));
            }
        }
        Ok(None)
    })
}

pub fn enumerate(m: &mut Machine, items: Value, start: Value) -> Outcome {
    let start = start.given().unwrap_or(Value::ZERO);
    require!(start.is_integer(), invalid!("the start of `enumerate` must be an integer, not {}", m.describe(start)));
    // Adding turns a boolean into an integer.
    let (mut count, mut cursor) = (m.binary(Binary::Add, start, Value::ZERO)?, m.cursor(items)?);
    m.lazy(move |m| {
        let item = next_or_end!(m, &mut cursor);
        let pair = m.heap.pair(count, item);
        count = m.binary(Binary::Add, count, Value::ONE)?;
        Ok(Some(pair))
    })
}

fn reversed(m: &mut Machine, items: Value) -> Outcome {
    if items.is(Tag::TEXT) || items.is(Tag::RANGE) {
        let backwards = m.slice(items, [Value::NONE, Value::NONE, Value::small(-1)])?;
        return iter(m, backwards);
    }
    let of = m.viewed(items);
    let unfit = || invalid!("`reversed` does not take {}: write reversed(list(items))", m.describe(items));
    require!(of.is_dict() || m.heap.extent(of).is_some(), unfit());
    let extent = move |m: &Machine| if of.is_tuple() { of } else { m.heap.field(of, 0) };
    let version = move |m: &Machine| (of.is_dict() || of.is(Tag::DEQUE)).then(|| m.heap.field(of, VERSION));
    let (mut left, known, width) = (Some(extent(m).len()), version(m), if of.is_dict() { 2 } else { 1 });
    m.lazy(move |m| {
        let changed = || invalid!("the {} has changed during a loop over it: loop over a copy", of.tag().name());
        require!(left.is_none() || version(m) == known, changed());
        loop {
            left = left.and_then(|left| left.checked_sub(width)).filter(|&at| at < extent(m).len());
            let Some(at) = left.map(|at| extent(m).start() + at) else { return Ok(None) };
            match (m.heap.words[at].given(), items.tag()) {
                (None, _) => m.burn(1)?,
                (Some(_), Tag::VALUES) => return Ok(Some(m.heap.words[at + 1])),
                (Some(key), Tag::ITEMS) => return Ok(Some(m.heap.pair(key, m.heap.words[at + 1]))),
                (item, _) => return Ok(item),
            }
        }
    })
}
