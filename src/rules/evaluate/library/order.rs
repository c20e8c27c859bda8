//! Sorting, the least and the greatest, `bisect` and `heapq`.

use super::builtins::{natural, whole};
use super::iterators::keyed;
use super::lists::{extent, fresh, insert, none, pop};
use super::{Entries, MAX_PARAMETERS};
use crate::kernel::error::{invalid, require};
use crate::rules::evaluate::list::{EXTENT, SPARE};
use crate::rules::evaluate::machine::{Machine, Outcome};
use crate::rules::evaluate::value::{Tag, Value};

pub const ENTRIES: Entries = &[
    ("min(*items, key=, default=)", |m, a| extreme(m, a, false)),
    ("max(*items, key=, default=)", |m, a| extreme(m, a, true)),
    ("sorted(items, /, *, key=, reverse=)", |m, a| sorted(m, a[0], a[1], a[2])),
    ("list.sort(self, /, *, key=, reverse=)", |m, &[list, key, reverse, ..]| {
        m.may_change(list)?;
        // As in CPython, the key finds the list empty.
        let [extent, spare] = m.heap.fields(list);
        m.heap.set_field(list, EXTENT, Value::EMPTY);
        m.heap.set_field(list, SPARE, Value::ZERO);
        sort(m, extent, key, reverse)?;
        require!(m.heap.field(list, EXTENT) == Value::EMPTY, invalid!("the list has changed while it was sorted"));
        m.heap.set_field(list, EXTENT, extent);
        m.heap.set_field(list, SPARE, spare);
        Ok(Value::NONE)
    }),
    ("bisect.bisect(a, x, lo=, hi=, *, key=)", |m, a| bisect(m, a, a[1], true).map(|at| m.heap.int(at))),
    ("bisect.bisect_left(a, x, lo=, hi=, *, key=)", |m, a| bisect(m, a, a[1], false).map(|at| m.heap.int(at))),
    ("bisect.bisect_right(a, x, lo=, hi=, *, key=)", |m, a| bisect(m, a, a[1], true).map(|at| m.heap.int(at))),
    ("bisect.insort(a, x, lo=, hi=, *, key=)", |m, a| insort(m, a, true)),
    ("bisect.insort_left(a, x, lo=, hi=, *, key=)", |m, a| insort(m, a, false)),
    ("bisect.insort_right(a, x, lo=, hi=, *, key=)", |m, a| insort(m, a, true)),
    ("heapq.heapify(heap, /)", |m, a| {
        let heap = open_heap(m, a[0])?;
        (0..heap.len() / 2).rev().try_for_each(|at| sink(m, heap, at)).map(none)
    }),
    ("heapq.heappush(heap, item, /)", |m, a| {
        let last = open_heap(m, a[0])?.len();
        m.append(a[0], a[1])?;
        rise(m, extent(m, a[0]), 0, last).map(none)
    }),
    ("heapq.heappop(heap, /)", |m, a| {
        let is_last = open_heap(m, a[0])?.len() == 1;
        let last = pop(m, a[0], Value::small(-1))?;
        if is_last { Ok(last) } else { replace_top(m, a[0], last) }
    }),
    ("heapq.heapreplace(heap, item, /)", |m, a| replace_top(m, a[0], a[1])),
    ("heapq.heappushpop(heap, item, /)", |m, a| {
        let heap = open_heap(m, a[0])?;
        if heap.len() > 0 && m.less(m.heap.field(heap, 0), a[1])? { replace_top(m, a[0], a[1]) } else { Ok(a[1]) }
    }),
    ("heapq.nsmallest(n, iterable, key=)", |m, a| foremost(m, a[0], a[1], false, |m, item| keyed(m, a[2], item))),
    ("heapq.nlargest(n, iterable, key=)", |m, a| foremost(m, a[0], a[1], true, |m, item| keyed(m, a[2], item))),
];

/// A key, and its item.
type Ranked = (Value, Value);

/// A tie between two keys shows only if they are not the items themselves.
#[inline]
fn precedes(m: &mut Machine, a: Ranked, b: Ranked) -> Outcome<bool> {
    if a.0 == a.1 && b.0 == b.1 { m.is_lesser(a.0, b.0) } else { m.less(a.0, b.0) }
}

fn extreme(m: &mut Machine, &[given, key, default, ..]: &[Value; MAX_PARAMETERS], is_max: bool) -> Outcome {
    let name = if is_max { "max" } else { "min" };
    require!(given.len() > 0, invalid!("`{name}` is not given its argument `items`"));
    let fits = given.len() == 1 || default == Value::UNSET || m.program.star.applies();
    require!(fits, invalid!("`{name}` takes a default only with one list of items"));
    let mut cursor = m.cursor(if given.len() == 1 { m.heap.field(given, 0) } else { given })?;
    let Some(mut best) = m.next(&mut cursor)? else {
        return Ok(default.given().ok_or_else(|| invalid!("`{name}` is given no items, and no default"))?);
    };
    let mut record = keyed(m, key, best)?;
    while let Some(item) = m.next(&mut cursor)? {
        let rank = keyed(m, key, item)?;
        let (old, new) = ((record, best), (rank, item));
        if if is_max { precedes(m, old, new)? } else { precedes(m, new, old)? } {
            (best, record) = (item, rank);
        }
    }
    Ok(best)
}

fn sorted(m: &mut Machine, items: Value, key: Value, reverse: Value) -> Outcome {
    let items = fresh(m, items)?;
    sort(m, items, key, reverse).map(|()| m.list_of(items))
}

fn burn_for_sort(m: &mut Machine, count: usize) -> Outcome<()> {
    m.burn(count * (count | 1).ilog2() as usize)
}

/// Sorts words that no key can reach.
fn sort(m: &mut Machine, items: Value, key: Value, reverse: Value) -> Outcome<()> {
    let reverse = reverse.given().unwrap_or(Value::FALSE);
    let flag = reverse.as_int().and_then(|flag| i32::try_from(flag).ok());
    let falls = flag.ok_or_else(|| invalid!("`reverse` is True or False, not {}", m.describe(reverse)))? != 0;
    if key.unless_none().is_none() && m.heap.words[items.span()].iter().all(|item| item.is_int()) {
        burn_for_sort(m, items.len())?;
        m.heap.words[items.span()].sort_unstable_by_key(|item| if falls { !item.int() } else { item.int() });
        return Ok(());
    }
    m.room(items.len())?;
    let mut pairs = Vec::with_capacity(items.len());
    for at in items.span() {
        let item = m.heap.words[at];
        pairs.push((keyed(m, key, item)?, item));
    }
    sort_pairs(m, &mut pairs, falls)?;
    m.heap.words[items.span()].iter_mut().zip(pairs).for_each(|(word, (_, item))| *word = item);
    Ok(())
}

fn sort_pairs(m: &mut Machine, pairs: &mut [Ranked], falls: bool) -> Outcome<()> {
    burn_for_sort(m, pairs.len())?;
    if pairs.iter().all(|(key, _)| key.is_int()) {
        pairs.sort_by_key(|(key, _)| if falls { !key.int() } else { key.int() });
        return Ok(());
    }
    if falls {
        pairs.reverse();
    }
    merge_sort(m, pairs, &mut Vec::new())?;
    // Sets are only partly ordered. All stable sorts agree just if the keys form a chain.
    for pair in pairs.windows(2).filter(|pair| pair[0].0.tag().0 > Tag::TEXT.0) {
        let (a, b) = (pair[0].0, pair[1].0);
        let partial = |m: &Machine| invalid!("{} and {} cannot be sorted: give a key", m.describe(a), m.describe(b));
        require!(m.at_most(a, b)?, partial(m));
    }
    if falls {
        pairs.reverse();
    }
    Ok(())
}

/// The standard sort may panic where a comparison fails.
fn merge_sort(m: &mut Machine, pairs: &mut [Ranked], left: &mut Vec<Ranked>) -> Outcome<()> {
    let middle = pairs.len() / 2;
    if middle == 0 {
        return Ok(());
    }
    merge_sort(m, &mut pairs[..middle], left)?;
    merge_sort(m, &mut pairs[middle..], left)?;
    left.clear();
    left.extend_from_slice(&pairs[..middle]);
    let mut right = middle;
    for (taken, &pair) in left.iter().enumerate() {
        while right < pairs.len() && precedes(m, pairs[right], pair)? {
            pairs[taken + right - middle] = pairs[right];
            right += 1;
        }
        pairs[taken + right - middle] = pair;
    }
    Ok(())
}

/// A list of so many of the least or the greatest items.
pub fn foremost(
    m: &mut Machine,
    count: Value,
    items: Value,
    falls: bool,
    key: impl Fn(&mut Machine, Value) -> Outcome,
) -> Outcome {
    let count = usize::try_from(m.saturated(count, "the number of items")?.max(0)).unwrap_or(usize::MAX);
    // Keys are taken as in CPython, which copies a short container, and otherwise reads in two rounds.
    let is_short = count != 1 && m.container_len(items).is_some_and(|length| length <= count);
    let items = if is_short { fresh(m, items)? } else { items };
    let (mut cursor, mark) = (m.cursor(items)?, m.stack.len());
    for most in [count, usize::MAX] {
        for _ in 0..most {
            let Some(item) = m.next(&mut cursor)? else { break };
            let rank = key(m, item)?;
            m.stack.extend([rank, item]);
        }
        if m.stack.len() == mark {
            break;
        }
    }
    let mut pairs: Vec<_> = m.stack[mark..].chunks_exact(2).map(|pair| (pair[0], pair[1])).collect();
    m.stack.truncate(mark);
    sort_pairs(m, &mut pairs, falls)?;
    m.stack.extend(pairs.iter().take(count).map(|&(_, item)| item));
    m.pop_tuple(mark).map(|items| m.list_of(items))
}

fn bisect(m: &mut Machine, given: &[Value; MAX_PARAMETERS], rank: Value, is_right: bool) -> Outcome<i64> {
    let &[items, _, low, high, key, ..] = given;
    let is_sequence = m.heap.extent(items).is_some() || items.is(Tag::TEXT) || items.is(Tag::RANGE);
    require!(is_sequence, invalid!("`bisect` takes a sorted list, not {}", m.describe(items)));
    let mut low = low.given().map_or(Ok(0), |low| natural(m, low, "`lo`"))? as i64;
    // CPython takes -1 for None.
    let mut high = match high.unless_none().map_or(Ok(-1), |high| whole(m, high, "`hi`"))? {
        -1 => m.length(items)? as i64,
        high => high,
    };
    while low < high {
        let middle = low.midpoint(high);
        let index = m.heap.int(middle);
        let item = m.item(items, index)?;
        let other = keyed(m, key, item)?;
        let is_before = if is_right { m.less(rank, other)? } else { !m.less(other, rank)? };
        (low, high) = if is_before { (low, middle) } else { (middle + 1, high) };
        m.burn(4)?;
    }
    Ok(low)
}

fn insort(m: &mut Machine, given: &[Value; MAX_PARAMETERS], is_right: bool) -> Outcome {
    let &[list, item, _, _, key, ..] = given;
    require!(list.is(Tag::LIST) || list.is(Tag::DEQUE), invalid!("`insort` takes a list, not {}", m.describe(list)));
    m.may_change(list)?;
    let rank = keyed(m, key, item)?;
    let at = bisect(m, given, rank, is_right)?;
    insert(m, list, at, item)
}

/// Where the items of a heap lie, which is about to change.
fn open_heap(m: &Machine, list: Value) -> Outcome {
    require!(list.is(Tag::LIST), invalid!("a heap is a list, not {}", m.describe(list)));
    m.may_change(list).map(|()| extent(m, list))
}

fn replace_top(m: &mut Machine, list: Value, item: Value) -> Outcome {
    let heap = open_heap(m, list)?;
    require!(heap.len() > 0, invalid!("an empty list has nothing to pop"));
    let top = std::mem::replace(&mut m.heap.words[heap.start()], item);
    sink(m, heap, 0).map(|()| top)
}

/// Moves an item up while it is less than its parent, but not past `top`.
fn rise(m: &mut Machine, heap: Value, top: usize, mut at: usize) -> Outcome<()> {
    while at > top && m.less(m.heap.field(heap, at), m.heap.field(heap, (at - 1) / 2))? {
        m.heap.words[heap.span()].swap(at, (at - 1) / 2);
        at = (at - 1) / 2;
    }
    m.burn(4)
}

/// As in CPython, the item goes all the way down by the lesser children, and then rises to its place.
fn sink(m: &mut Machine, heap: Value, top: usize) -> Outcome<()> {
    let mut at = top;
    while at < heap.len() / 2 {
        let left = 2 * at + 1;
        let is_right = left + 1 < heap.len() && !m.less(m.heap.field(heap, left), m.heap.field(heap, left + 1))?;
        let child = left + usize::from(is_right);
        m.heap.words[heap.span()].swap(at, child);
        at = child;
        m.burn(2)?;
    }
    rise(m, heap, top, at)
}
