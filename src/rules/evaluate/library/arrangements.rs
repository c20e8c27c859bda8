//! The products, permutations and combinations of `itertools`.

use super::builtins::size;
use super::lists::tuple;
use super::{Entries, MAX_PARAMETERS};
use crate::rules::evaluate::machine::{Machine, Outcome};
use crate::rules::evaluate::value::{Tag, Value};

pub const ENTRIES: Entries = &[
    ("itertools.product(*lists, repeat=)", product),
    ("itertools.permutations(iterable, r=)", permutations),
    ("itertools.combinations(iterable, r)", |m, a| combinations(m, a, false)),
    ("itertools.combinations_with_replacement(iterable, r)", |m, a| combinations(m, a, true)),
];

/// Tuples of the words at the first `length` places. `advance` moves the places on, and says whether it could.
fn arrangements(
    m: &mut Machine,
    first: Option<Vec<usize>>,
    length: usize,
    mut advance: impl FnMut(&mut [usize]) -> bool + Send + Sync + 'static,
) -> Outcome {
    let mut current = first;
    m.heap.outside += current.as_ref().map_or(0, |places| 8 * (places.len() + length));
    m.lazy(move |m| {
        let Some(places) = &mut current else { return Ok(None) };
        m.room(length)?;
        let start = m.heap.words.len();
        places[..length].iter().for_each(|&at| m.heap.words.push(m.heap.words[at]));
        if !advance(places) {
            current = None;
        }
        Ok(Some(Value::new(Tag::TUPLE, start, length)))
    })
}

pub fn product(m: &mut Machine, &[lists, repeat, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    let length = size(m, repeat.given().unwrap_or(Value::ONE), "`repeat`")?.saturating_mul(lists.len());
    m.room(length)?;
    let pools = lists.span().take(length).map(|at| tuple(m, m.heap.words[at])).collect::<Outcome<Vec<_>>>()?;
    let starts = || pools.iter().cycle().take(length).map(|pool| pool.start()).collect();
    arrangements(m, pools.iter().all(|pool| pool.len() > 0).then(starts), length, move |places| {
        places.iter_mut().rev().zip(pools.iter().rev().cycle()).any(|(place, pool)| {
            *place = if *place + 1 < pool.span().end { *place + 1 } else { pool.start() };
            *place != pool.start()
        })
    })
}

pub fn permutations(m: &mut Machine, &[items, length, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    let pool = tuple(m, items)?;
    let length = size(m, length.unless_none().unwrap_or(Value::count(pool.len())), "`r`")?;
    m.room(pool.len())?;
    // For each position, the one that it last swapped with. What lies behind it is in order when its turn comes.
    let mut swapped: Vec<_> = (0..length.min(pool.len())).collect();
    arrangements(m, (length <= pool.len()).then(|| pool.span().collect()), length, move |places| {
        swapped.iter_mut().enumerate().rev().any(|(at, other)| {
            *other = if *other + 1 < places.len() { *other + 1 } else { at };
            if *other == at {
                places[at..].rotate_left(1)
            } else {
                places.swap(at, *other)
            }
            *other != at
        })
    })
}

pub fn combinations(m: &mut Machine, &[items, length, ..]: &[Value; MAX_PARAMETERS], repeats: bool) -> Outcome {
    let (length, pool, gap) = (size(m, length, "`r`")?, tuple(m, items)?.span(), usize::from(!repeats));
    let exists = length == 0 || (length - 1) * gap < pool.len();
    let first = exists.then(|| (0..length).map(|at| pool.start + at * gap).collect());
    arrangements(m, first, length, move |places| {
        let Some(at) = (0..length).rfind(|&at| places[at] + (length - 1 - at) * gap + 1 < pool.end) else {
            return false;
        };
        let next = places[at] + 1;
        places[at..].iter_mut().enumerate().for_each(|(offset, place)| *place = next + offset * gap);
        true
    })
}
