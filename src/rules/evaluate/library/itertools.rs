//! `itertools`, but for its arrangements. Each asks for items just when CPython's does, after its end too.

use super::builtins::{natural, size, whole};
use super::iterators::{cursors, filter, iter, keyed, next_or_end};
use super::lists::extent;
use super::{Entries, MAX_PARAMETERS};
use crate::kernel::error::{invalid, require};
use crate::rules::evaluate::machine::{Machine, Outcome};
use crate::rules::evaluate::operator::Binary;
use crate::rules::evaluate::value::{Tag, Value};

pub const ENTRIES: Entries = &[
    ("itertools.accumulate(iterable, func=, *, initial=)", |m, &[items, function, initial, ..]| {
        let (mut cursor, mut initial, mut total) = (m.cursor(items)?, initial.unless_none(), None);
        m.lazy(move |m| {
            total = Some(match (initial.take(), total) {
                (Some(initial), _) => initial,
                (None, None) => next_or_end!(m, &mut cursor),
                (None, Some(total)) => match (next_or_end!(m, &mut cursor), function.unless_none()) {
                    (item, Some(function)) => m.call(function, &[total, item])?,
                    (item, None) => m.binary(Binary::Add, total, item)?,
                },
            });
            Ok(total)
        })
    }),
    ("itertools.chain(*lists)", chain),
    ("chain.from_iterable(lists, /)", chain),
    ("itertools.compress(data, selectors)", |m, a| {
        let (mut items, mut selectors) = (m.cursor(a[0])?, m.cursor(a[1])?);
        m.lazy(move |m| {
            loop {
                let (item, selector) = (next_or_end!(m, &mut items), next_or_end!(m, &mut selectors));
                if m.truth(selector)? {
                    return Ok(Some(item));
                }
            }
        })
    }),
    ("itertools.count(start=, step=)", count),
    ("itertools.cycle(items, /)", |m, a| {
        let (mut cursor, saved) = (m.cursor(a[0])?, m.list(&[])?);
        let mut is_first_round = true;
        m.lazy(move |m| match m.next(&mut cursor)? {
            Some(item) if is_first_round => m.append(saved, item).map(|()| Some(item)),
            Some(item) => Ok(Some(item)),
            None => {
                (cursor, is_first_round) = (m.cursor(saved)?, false);
                m.next(&mut cursor)
            }
        })
    }),
    ("itertools.dropwhile(test, items, /)", |m, &[test, items, ..]| {
        let (mut cursor, mut drops) = (m.cursor(items)?, true);
        m.lazy(move |m| {
            loop {
                let item = next_or_end!(m, &mut cursor);
                drops = drops && m.call(test, &[item]).and_then(|verdict| m.truth(verdict))?;
                if !drops {
                    return Ok(Some(item));
                }
            }
        })
    }),
    ("itertools.filterfalse(test, items, /)", |m, a| filter(m, a[0], a[1], false)),
    ("itertools.groupby(iterable, key=)", group_by),
    ("itertools.islice(items, start, stop=, step=, /)", slice),
    ("itertools.pairwise(items, /)", |m, a| {
        let (mut cursor, mut old, mut is_done) = (m.cursor(a[0])?, None, false);
        m.lazy(move |m| {
            if std::mem::replace(&mut is_done, true) {
                return Ok(None);
            }
            let first = if let Some(old) = old { old } else { next_or_end!(m, &mut cursor) };
            let second = next_or_end!(m, &mut cursor);
            (old, is_done) = (Some(second), false);
            Ok(Some(m.heap.pair(first, second)))
        })
    }),
    ("itertools.repeat(object, times=)", |m, &[item, times, ..]| {
        let mut left = times.given().map(|times| whole(m, times, "`times`")).transpose()?.map(|times| 0..times);
        m.lazy(move |_| Ok(left.as_mut().is_none_or(|left| left.next().is_some()).then_some(item)))
    }),
    ("itertools.starmap(function, rows, /)", |m, &[function, rows, ..]| {
        let mut cursor = m.cursor(rows)?;
        m.lazy(move |m| {
            let row = next_or_end!(m, &mut cursor);
            m.collect(row).and_then(|row| m.call(function, &row)).map(Some)
        })
    }),
    ("itertools.takewhile(test, items, /)", |m, &[test, items, ..]| {
        let (mut cursor, mut takes) = (m.cursor(items)?, true);
        m.lazy(move |m| {
            let item = if takes { next_or_end!(m, &mut cursor) } else { return Ok(None) };
            takes = m.call(test, &[item]).and_then(|verdict| m.truth(verdict))?;
            Ok(takes.then_some(item))
        })
    }),
    ("itertools.tee(items, n=, /)", tee),
    ("itertools.zip_longest(*lists, fillvalue=)", zip_longest),
];

fn chain(m: &mut Machine, &[lists, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    let (mut lists, mut items) = (m.cursor(lists)?, m.cursor(Value::EMPTY)?);
    m.lazy(move |m| {
        loop {
            if let Some(item) = m.next(&mut items)? {
                return Ok(Some(item));
            }
            let Some(list) = m.next(&mut lists)? else {
                (lists, items) = (m.cursor(Value::EMPTY)?, m.cursor(Value::EMPTY)?);
                return Ok(None);
            };
            items = m.cursor(list)?;
        }
    })
}

fn count(m: &mut Machine, &[start, step, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    let (start, step) = (start.given().unwrap_or(Value::ZERO), step.given().unwrap_or(Value::ONE));
    if let Some(unfit) = [start, step].into_iter().find(|it| !it.is_number()) {
        return Err(invalid!("`count` takes integers and fractions, not {}", m.describe(unfit)).into());
    }
    // CPython starts from a boolean as it is, unless the step is 1.
    let mut next = if step.as_int() == Some(1) { m.binary(Binary::Add, start, Value::ZERO)? } else { start };
    m.lazy(move |m| m.binary(Binary::Add, next, step).map(|after| Some(std::mem::replace(&mut next, after))))
}

/// The record that `groupby` shares with its groups: an item that was read ahead, its key, and the current group.
const AHEAD: usize = 0;
const KEY: usize = 1;
const GROUP: usize = 2;

fn group_by(m: &mut Machine, &[items, key, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    let (source, shared) = (iter(m, items)?, m.heap.record(Tag::TUPLE, &[Value::UNSET, Value::UNSET, Value::ZERO]));
    let peek = move |m: &mut Machine| -> Outcome<Option<Value>> {
        if m.heap.field(shared, AHEAD) == Value::UNSET {
            let Some(item) = m.burn(4).and_then(|()| m.pull(source))? else { return Ok(None) };
            let rank = keyed(m, key, item)?;
            m.heap.set_field(shared, AHEAD, item);
            m.heap.set_field(shared, KEY, rank);
        }
        Ok(Some(m.heap.field(shared, KEY)))
    };
    let take = move |m: &mut Machine| std::mem::replace(&mut m.heap.words[shared.start() + AHEAD], Value::UNSET);
    let mut last = None;
    m.lazy(move |m| {
        m.bump(shared, GROUP, 1);
        let own = loop {
            let Some(rank) = peek(m)? else { return Ok(None) };
            if !last.map_or(Ok(false), |last| m.equal(last, rank))? {
                break rank;
            }
            take(m);
        };
        last = Some(own);
        let number = m.heap.field(shared, GROUP);
        let group = m.lazy(move |m| {
            let rank = if m.heap.field(shared, GROUP) == number { peek(m)? } else { None };
            Ok(rank.map_or(Ok(false), |rank| m.equal(own, rank))?.then(|| take(m)))
        })?;
        Ok(Some(m.heap.pair(own, group)))
    })
}

fn slice(m: &mut Machine, &[items, start, stop, step, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    let (start, stop) = if stop == Value::UNSET { (Value::NONE, start) } else { (start, stop) };
    let bound =
        |bound: Value, default| bound.unless_none().map_or(Ok(default), |it| natural(m, it, "a bound of `islice`"));
    let (mut next, stop, step) = (bound(start, 0)?, bound(stop, u64::MAX)?, bound(step, 1)?);
    require!(step > 0, invalid!("the step of `islice` must not be 0"));
    let (mut cursor, mut taken, mut is_done) = (m.cursor(items)?, 0, false);
    m.lazy(move |m| {
        if std::mem::replace(&mut is_done, true) {
            return Ok(None);
        }
        for _ in taken..next {
            next_or_end!(m, &mut cursor);
        }
        let item = if next < stop { next_or_end!(m, &mut cursor) } else { return Ok(None) };
        (taken, next, is_done) = (next + 1, next.saturating_add(step).min(stop), false);
        Ok(Some(item))
    })
}

fn tee(m: &mut Machine, &[items, count, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    // CPython would give that very iterator back as the first copy. The flag marks those of `tee`.
    let is_copy = items.is(Tag::ITERATOR) && items.flag();
    require!(!is_copy, invalid!("`tee` does not take what `tee` has made: ask for more copies at once"));
    let count = size(m, count.given().unwrap_or(Value::small(2)), "the number of copies")?;
    let (source, saved, mark) = (iter(m, items)?, m.list(&[])?, m.stack.len());
    for _ in 0..count {
        let mut at = 0;
        let copy = m.lazy(move |m| {
            if at == extent(m, saved).len() {
                let Some(item) = m.burn(4).and_then(|()| m.pull(source))? else { return Ok(None) };
                m.append(saved, item)?;
            }
            at += 1;
            Ok(Some(m.heap.field(extent(m, saved), at - 1)))
        })?;
        m.stack.push(copy.flagged(true));
    }
    m.pop_tuple(mark)
}

fn zip_longest(m: &mut Machine, &[lists, filler, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    let mut cursors: Vec<_> = cursors(m, lists)?.into_iter().map(Some).collect();
    let (mut active, filler) = (cursors.len(), filler.given().unwrap_or(Value::NONE));
    m.lazy(move |m| {
        let mark = m.stack.len();
        for slot in &mut cursors {
            let item = slot.as_mut().map_or(Ok(None), |cursor| m.next(cursor))?;
            active -= usize::from(item.is_none() && slot.take().is_some());
            m.stack.push(item.unwrap_or(filler));
        }
        m.pop_tuple(mark).map(|row| (active > 0).then_some(row))
    })
}
