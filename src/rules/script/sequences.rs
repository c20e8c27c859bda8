//! Python's functions of lists, where Starlark lacks them or would not order fractions, or wraps at 32 bits.

use std::cmp::Ordering;
use std::num::NonZeroI32;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Zero;
use starlark::environment::GlobalsBuilder;
use starlark::eval::Evaluator;
use starlark::starlark_module;
use starlark::values::list::AllocList;
use starlark::values::none::NoneType;
use starlark::values::range::Range;
use starlark::values::tuple::{AllocTuple, UnpackTuple};
use starlark::values::{Heap, Value};

use super::context;
use super::convert::describe;
use super::meter::{MAX_ITEMS, room};
use super::numbers::{compare, integer, number_of, sequence, value_of};
use crate::kernel::error::{Error, invalid, require};
use crate::kernel::limits::at_most;
use crate::kernel::number::Number;

type Outcome<'v> = starlark::Result<Value<'v>>;

fn items<'v>(of: Value<'v>, heap: Heap<'v>) -> starlark::Result<Vec<Value<'v>>> {
    let items: Vec<Value> = of.iterate(heap)?.take(MAX_ITEMS + 1).collect();
    require!(items.len() <= MAX_ITEMS, Error::Limit(format!("a list is past the limit of {MAX_ITEMS} items").into()));
    Ok(items)
}

fn key_of<'v>(item: Value<'v>, key: Option<Value<'v>>, eval: &mut Evaluator<'v, '_, '_>) -> Outcome<'v> {
    key.filter(|key| !key.is_none()).map_or(Ok(item), |key| eval.eval_function(key, &[item], &[]))
}

/// The first of the items that no other is `beyond`.
fn extreme<'v>(
    given: (Value<'v>, Option<Value<'v>>, UnpackTuple<Value<'v>>),
    beyond: Ordering,
    [key, default]: [Option<Value<'v>>; 2],
    eval: &mut Evaluator<'v, '_, '_>,
) -> Outcome<'v> {
    let all = match given {
        (a, Some(b), rest) if rest.items.is_empty() && key.is_none() => {
            return Ok(if compare(b, a)? == beyond { b } else { a });
        }
        (a, Some(b), rest) => [a, b].into_iter().chain(rest).collect(),
        (list, None, _) => items(list, eval.heap())?,
    };
    let mut best: Option<(Value, Value)> = None;
    for item in all {
        let rank = key_of(item, key, eval)?;
        if best.map_or(Ok(true), |(_, best)| compare(rank, best).map(|order| order == beyond))? {
            best = Some((item, rank));
        }
    }
    Ok(best.map(|(item, _)| item).or(default).ok_or_else(|| invalid!("an empty list has no least or greatest item"))?)
}

/// A merge sort, since the standard one may panic where a comparison fails.
fn sort<'v>(pairs: &mut Vec<(Value<'v>, Value<'v>)>, later: Ordering) -> starlark::Result<()> {
    if pairs.len() < 2 {
        return Ok(());
    }
    let mut right = pairs.split_off(pairs.len() / 2);
    let mut left = std::mem::take(pairs);
    sort(&mut left, later)?;
    sort(&mut right, later)?;
    let mut right = right.into_iter().peekable();
    for pair in left {
        while right.peek().map_or(Ok(false), |other| compare(pair.0, other.0).map(|order| order == later))? {
            pairs.extend(right.next());
        }
        pairs.push(pair);
    }
    pairs.extend(right);
    Ok(())
}

/// Every tuple with an item from each pool in turn, in order, that `allows` lets grow.
///
/// `allows` gets the positions taken so far, and one more to take.
fn tuples<'v>(pools: &[&[Value<'v>]], allows: impl Fn(&[usize], usize) -> bool, heap: Heap<'v>) -> Outcome<'v> {
    let (mut all, mut taken, mut from) = (Vec::new(), Vec::new(), 0);
    loop {
        let pool = pools.get(taken.len());
        if pool.is_none() {
            all.push(heap.alloc(AllocTuple(taken.iter().zip(pools).map(|(&at, pool): (&usize, _)| pool[at]))));
            at_most(all.len(), MAX_ITEMS, "items in a list")?;
            room(heap, 0)?;
        }
        if let Some(at) = pool.and_then(|pool| (from..pool.len()).find(|&at| allows(&taken, at))) {
            taken.push(at);
            from = 0;
        } else if let Some(last) = taken.pop() {
            from = last + 1;
        } else {
            return Ok(heap.alloc(AllocList(all)));
        }
    }
}

fn length(count: i32) -> starlark::Result<usize> {
    const MAX_LENGTH: usize = 10_000;
    let count = usize::try_from(count).map_err(|_| invalid!("a length must not be negative, but is {count}"))?;
    Ok(at_most(count, MAX_LENGTH, "items in each tuple").map(|()| count)?)
}

/// Starlark's own range, unless its 32 bits would wrap.
#[inline]
fn narrow_range([start, stop, step]: [Value; 3]) -> Option<Range> {
    let (start, stop, step) = (start.unpack_i32()?, stop.unpack_i32()?, NonZeroI32::new(step.unpack_i32()?)?);
    let is_narrow = step.checked_abs()?.get() == 1 || i32::try_from(start.abs_diff(stop)).is_ok();
    is_narrow.then(|| Range::new(start, stop, step))
}

/// Any other range, written out.
fn wide_range<'v>(given: [Value<'v>; 3], heap: Heap<'v>) -> Outcome<'v> {
    let [start, stop, step] = given.map(|value| integer(value, "what `range` takes"));
    let (start, stop, step) = (start?, stop?, step?);
    require!(!step.is_zero(), invalid!("the step of a range must not be 0"));
    let count = Integer::div_ceil(&(stop - &start), &step);
    at_most(count.clone(), BigInt::from(MAX_ITEMS), "items in a range past 32 bits")?;
    let all = (0..usize::try_from(count).unwrap_or(0)).map(|at| value_of((&start + &step * at).into(), heap));
    Ok(heap.alloc(AllocList(all.collect::<Result<Vec<_>, _>>()?)))
}

#[starlark_module]
pub fn sequences(builder: &mut GlobalsBuilder) {
    fn range<'v>(
        #[starlark(require = pos)] a: Value<'v>,
        #[starlark(require = pos)] b: Option<Value<'v>>,
        #[starlark(require = pos)] step: Option<Value<'v>>,
        heap: Heap<'v>,
    ) -> starlark::Result<Value<'v>> {
        let (start, stop) = b.map_or_else(|| (heap.alloc(0), a), |b| (a, b));
        let given = [start, stop, step.unwrap_or_else(|| heap.alloc(1))];
        narrow_range(given).map_or_else(|| wide_range(given, heap), |range| Ok(heap.alloc(range)))
    }

    fn enumerate<'v>(
        #[starlark(require = pos)] all: Value<'v>,
        start: Option<Value<'v>>,
        heap: Heap<'v>,
    ) -> starlark::Result<Value<'v>> {
        let start = Number::from(start.map_or(Ok(BigInt::ZERO), |start| integer(start, "the start of `enumerate`"))?);
        let pair = |(at, item): (usize, Value<'v>)| Ok(heap.alloc((value_of(&start + &at.into(), heap)?, item)));
        let pairs = items(all, heap)?.into_iter().enumerate().map(pair).collect::<starlark::Result<Vec<_>>>()?;
        Ok(heap.alloc(AllocList(pairs)))
    }

    fn sum<'v>(all: Value<'v>, start: Option<Value<'v>>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        let mut total = start.unwrap_or_else(|| heap.alloc(0));
        for item in items(all, heap)? {
            total = match number_of(total).zip(number_of(item)) {
                Some((total, item)) => value_of(&total + &item, heap)?,
                None => room(heap, 0).map(|()| total)?.add(item, heap)?,
            };
        }
        Ok(total)
    }

    fn min<'v>(
        #[starlark(require = pos)] a: Value<'v>,
        #[starlark(require = pos)] b: Option<Value<'v>>,
        #[starlark(args)] rest: UnpackTuple<Value<'v>>,
        key: Option<Value<'v>>,
        default: Option<Value<'v>>,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> starlark::Result<Value<'v>> {
        extreme((a, b, rest), Ordering::Less, [key, default], eval)
    }

    fn max<'v>(
        #[starlark(require = pos)] a: Value<'v>,
        #[starlark(require = pos)] b: Option<Value<'v>>,
        #[starlark(args)] rest: UnpackTuple<Value<'v>>,
        key: Option<Value<'v>>,
        default: Option<Value<'v>>,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> starlark::Result<Value<'v>> {
        extreme((a, b, rest), Ordering::Greater, [key, default], eval)
    }

    fn sorted<'v>(
        #[starlark(require = pos)] all: Value<'v>,
        #[starlark(require = named)] key: Option<Value<'v>>,
        #[starlark(require = named, default = false)] reverse: bool,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> starlark::Result<Value<'v>> {
        let ranked = items(all, eval.heap())?.into_iter().map(|item| Ok((key_of(item, key, eval)?, item)));
        let mut pairs = ranked.collect::<starlark::Result<_>>()?;
        sort(&mut pairs, if reverse { Ordering::Less } else { Ordering::Greater })?;
        Ok(eval.heap().alloc(AllocList(pairs.into_iter().map(|(_, item)| item))))
    }

    fn permutations<'v>(all: Value<'v>, r: Option<i32>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        let pool = items(all, heap)?;
        let count = length(r.unwrap_or(pool.len() as i32))?;
        tuples(&vec![&pool[..]; count], |taken, at| count <= pool.len() && !taken.contains(&at), heap)
    }

    fn combinations<'v>(all: Value<'v>, r: i32, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        let (pool, count) = (items(all, heap)?, length(r)?);
        let rising = |taken: &[usize], at| taken.last() < Some(&at) && at + count - taken.len() <= pool.len();
        tuples(&vec![&pool[..]; count], rising, heap)
    }

    fn combinations_with_replacement<'v>(all: Value<'v>, r: i32, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        tuples(&vec![&items(all, heap)?[..]; length(r)?], |taken, at| taken.last() <= Some(&at), heap)
    }

    fn product<'v>(
        #[starlark(args)] lists: UnpackTuple<Value<'v>>,
        #[starlark(default = 1)] repeat: i32,
        heap: Heap<'v>,
    ) -> starlark::Result<Value<'v>> {
        let pools = lists.into_iter().map(|list| items(list, heap)).collect::<starlark::Result<Vec<_>>>()?;
        let count = length(repeat.saturating_mul(pools.len() as i32))?;
        let none_empty = pools.iter().all(|pool| !pool.is_empty());
        tuples(&pools.iter().map(Vec::as_slice).cycle().take(count).collect::<Vec<_>>(), |_, _| none_empty, heap)
    }

    fn _search<'v>(
        method: &str,
        all: Value<'v>,
        #[starlark(args)] given: UnpackTuple<Value<'v>>,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> starlark::Result<Value<'v>> {
        let (Some(items), &[wanted]) = (sequence(all), &given.items[..]) else {
            return eval.eval_function(all.get_attr_error(method, eval.heap())?, &given.items, &[]);
        };
        let mut count = 0;
        for (at, item) in items.iter().enumerate() {
            count += i32::from(item.equals(wanted)?);
            if count > 0 && method == "index" {
                return Ok(eval.heap().alloc(at as i32));
            }
        }
        require!(method == "count", invalid!("`index` did not find {}", describe(wanted)));
        Ok(eval.heap().alloc(count))
    }

    /// Writes a line to standard error, with controls spelled out.
    fn print<'v>(#[starlark(args)] all: UnpackTuple<Value<'v>>) -> starlark::Result<NoneType> {
        use std::io::Write;
        if context::get().silent {
            return Ok(NoneType);
        }
        let line = all.into_iter().map(Value::to_str).collect::<Vec<_>>().join(" ");
        let plain =
            |letter: char| if "\"'\\".contains(letter) { letter.into() } else { letter.escape_debug().to_string() };
        // A line for debugging that cannot be written is no reason to fail.
        let _ = writeln!(std::io::stderr(), "{}", line.chars().map(plain).collect::<String>());
        Ok(NoneType)
    }
}
