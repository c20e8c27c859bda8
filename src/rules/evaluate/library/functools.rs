//! `functools`.

use super::Entries;
use super::builtins::whole;
use super::lists::none;
use crate::kernel::error::{invalid, require};
use crate::rules::evaluate::machine::{Machine, Outcome};
use crate::rules::evaluate::value::{Tag, Value};

pub const ENTRIES: Entries = &[
    ("functools.cache(function, /)", |m, a| cache(m, a[0], Value::NONE, Value::FALSE)),
    ("functools.lru_cache(maxsize=, typed=)", |m, &[most, typed, ..]| {
        let (most, typed) =
            (most.given().unwrap_or(USUAL_SIZE), m.truth(typed.given().unwrap_or(Value::FALSE))?.into());
        if most.is_callable() {
            return cache(m, most, USUAL_SIZE, typed);
        }
        let most = if most.is_none() { most } else { whole(m, most, "`maxsize`").map(|it| m.heap.int(it.max(0)))? };
        let (decorator, settings) = (super::function("decorator.lru_cache"), m.heap.pair(most, typed));
        Ok(m.bound(decorator.unwrap_or(Value::NONE), settings))
    }),
    // What a call of `lru_cache` returns. No file can name it.
    ("decorator.lru_cache(settings, /, user_function)", |m, a| {
        let [most, typed] = m.heap.fields(a[0]);
        cache(m, a[1], most, typed)
    }),
    ("cached.cache_clear(self, /)", |m, a| m.clear(m.heap.field(a[0], 1)).map(none)),
    ("functools.reduce(function, items, initial=, /)", |m, &[function, items, initial, ..]| {
        let (mut total, mut cursor) = (initial.given(), m.cursor(items)?);
        while let Some(item) = m.next(&mut cursor)? {
            // The function may be `reduce` itself, which would count no depth.
            total = Some(total.map_or(Ok(item), |total| m.nested(|m| m.call(function, &[total, item])))?);
        }
        Ok(total.ok_or_else(|| invalid!("`reduce` is given no items, and no initial value"))?)
    }),
    ("functools.partial(function, /, *values, **names)", |m, a| {
        require!(a[0].is_callable(), invalid!("`partial` takes a function, not {}", m.describe(a[0])));
        Ok(m.heap.record(Tag::PARTIAL, &[a[0], a[1], if m.table_len(a[2]) == 0 { Value::NONE } else { a[2] }]))
    }),
];

const USUAL_SIZE: Value = Value::small(128);

fn cache(m: &mut Machine, function: Value, most: Value, typed: Value) -> Outcome {
    require!(function.is_callable(), invalid!("a cache takes a function, not {}", m.describe(function)));
    Ok(m.cached(function, most, typed.flag()))
}
