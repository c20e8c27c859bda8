//! The methods of the `random` that a file's `generate` is given.

use std::collections::HashMap;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, Zero};

use super::builtins::{natural, whole};
use super::{Entries, MAX_PARAMETERS};
use crate::kernel::error::{invalid, require};
use crate::rules::evaluate::draws::Draws;
use crate::rules::evaluate::machine::{LAP, Machine, Outcome};
use crate::rules::evaluate::value::{Tag, Value};

pub const ENTRIES: Entries = &[
    ("Random.randint(self, a, b)", randint),
    ("Random.randrange(self, start, stop=, step=)", randrange),
    ("Random.choice(self, seq)", choice),
    ("Random.sample(self, population, k, *, counts=)", sample),
    ("Random.shuffle(self, x)", shuffle),
];

fn draws<'m>(m: &'m mut Machine) -> Outcome<&'m mut Draws> {
    m.burn(LAP)?;
    Ok(m.draws.as_deref_mut().ok_or_else(|| invalid!("only `generate` can draw from `random`"))?)
}

fn integer(m: &Machine, value: Value, what: &str) -> Outcome<BigInt> {
    let integer = m.heap.as_integer(value);
    Ok(integer.ok_or_else(|| invalid!("{what} must be an integer, not {}", m.describe(value)))?.into_owned())
}

/// One of `start`, `start + step` and so on, up to so many steps.
fn stepped(m: &mut Machine, start: BigInt, step: &BigInt, steps: &BigInt) -> Outcome {
    let taken = BigInt::from(draws(m)?.up_to_big(steps.magnitude()));
    m.integer(start + taken * step)
}

fn randint(m: &mut Machine, &[_, a, b, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    let (low, high) = (integer(m, a, "a bound of `randint`")?, integer(m, b, "a bound of `randint`")?);
    require!(low <= high, invalid!("randint({}, {}) has an empty range", m.brief(a), m.brief(b)));
    let steps = high - &low;
    stepped(m, low, &1.into(), &steps)
}

fn randrange(m: &mut Machine, &[_, start, stop, step, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    let step = step.given().unwrap_or(Value::ONE);
    require!(stop.unless_none().is_some() || step == Value::ONE, invalid!("`randrange` takes a step only with a stop"));
    let bounds = stop.unless_none().map_or([Value::ZERO, start, step], |stop| [start, stop, step]);
    let [start, stop, step] = bounds.map(|bound| integer(m, bound, "an argument of `randrange`"));
    let (start, stop, step) = (start?, stop?, step?);
    require!(!step.is_zero(), invalid!("the step of `randrange` must not be 0"));
    let count = Integer::div_ceil(&(stop - &start), &step);
    let shown = || bounds[..if bounds[2] == Value::ONE { 2 } else { 3 }].iter().map(|&bound| m.brief(bound));
    require!(count.is_positive(), invalid!("randrange({}) has an empty range", Vec::from_iter(shown()).join(", ")));
    stepped(m, start, &step, &(count - 1))
}

/// As far as CPython's `len` goes.
fn length(m: &mut Machine, items: Value) -> Outcome<u64> {
    if !items.is(Tag::RANGE) {
        return m.length(items).map(|length| length as u64);
    }
    let too_long = |_| invalid!("the range is too long for `len`: draw from it with `randrange`");
    Ok(i64::try_from(m.range_len(items)).map_err(too_long)? as u64)
}

fn item_at(m: &mut Machine, items: Value, at: u64) -> Outcome {
    let at = m.heap.int(at as i64);
    m.item(items, at)
}

fn choice(m: &mut Machine, &[_, items, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    let last = length(m, items)?.checked_sub(1).ok_or_else(|| invalid!("`choice` is given an empty sequence"))?;
    let at = draws(m)?.up_to(last);
    item_at(m, items, at)
}

/// The running sums of the counts of so many items.
fn running_sums(m: &mut Machine, counts: Value, items: u64) -> Outcome<Vec<u64>> {
    let (counts, mut sums, mut sum) = (m.collect(counts)?, Vec::new(), 0);
    require!(counts.len() as u64 == items, invalid!("`sample` has {} counts for {items} items", counts.len()));
    for count in counts {
        sum += natural(m, count, "a count of `sample`")?;
        require!(i64::try_from(sum).is_ok(), invalid!("the counts of `sample` must sum to less than 2^63"));
        sums.push(sum);
    }
    Ok(sums)
}

fn sample(m: &mut Machine, &[_, items, wanted, counts, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    require!(
        m.heap.extent(items).is_some() || items.is(Tag::TEXT) || items.is(Tag::RANGE),
        invalid!("`sample` takes a sequence, not {}: write sorted(items)", m.describe(items))
    );
    let items = if items.is(Tag::TEXT) { m.tuple_of(items)? } else { items };
    let length = length(m, items)?;
    let sums = counts.unless_none().map(|counts| running_sums(m, counts, length)).transpose()?;
    let total = sums.as_ref().and_then(|sums| sums.last().copied()).unwrap_or(length);
    let wanted = whole(m, wanted, "the size of a sample")?;
    require!((0..=total as i64).contains(&wanted), invalid!("`sample` cannot take {wanted} of {total} items"));
    m.room(usize::try_from(wanted).unwrap_or(usize::MAX))?;
    // The start of a shuffle that stores only what it has moved, as a range may be vast.
    let (mut moved, mut taken) = (HashMap::new(), Vec::new());
    for next in 0..wanted as u64 {
        let other = next + draws(m)?.up_to(total - 1 - next);
        let displaced = moved.remove(&next).unwrap_or(next);
        let at = if other == next { displaced } else { moved.insert(other, displaced).unwrap_or(other) };
        let at = sums.as_ref().map_or(at, |sums| sums.partition_point(|&sum| sum <= at) as u64);
        taken.push(item_at(m, items, at)?);
    }
    m.list(&taken)
}

fn shuffle(m: &mut Machine, &[_, items, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    let last = m.length(items)?.saturating_sub(1);
    for next in 0..last {
        let other = next + draws(m)?.up_to((last - next) as u64) as usize;
        let (next, other) = (Value::count(next), Value::count(other));
        let (first, second) = (m.item(items, next)?, m.item(items, other)?);
        m.set_item(items, next, second)?;
        m.set_item(items, other, first)?;
    }
    Ok(Value::NONE)
}
