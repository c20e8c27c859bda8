//! What a `class` statement calls.

use super::{Entries, function};
use crate::kernel::error::{invalid, require};
use crate::rules::evaluate::value::{Tag, Value};

pub const ENTRIES: Entries =
    &[("<class>(base, name, fields, defaults, methods)", |m, &[base, name, fields, defaults, methods, ..]| {
        let is_named_tuple = Some(base) == function("typing.NamedTuple");
        require!(is_named_tuple, invalid!("a class can only be a `NamedTuple`, not {}", m.describe(base)));
        for (name, method) in m.entries(methods) {
            let is_taken =
                ["_replace", "_asdict", "_make", "_fields", "_field_defaults", "_source"].contains(&m.heap.str(name));
            let is_method = matches!(method.tag(), Tag::FUNCTION | Tag::CACHED | Tag::PROPERTY);
            require!(is_method && !is_taken, invalid!("a named tuple cannot have this method `{}`", m.heap.str(name)));
        }
        let fields = m.collect(fields)?;
        let methods = if m.truth(methods)? { methods } else { Value::NONE };
        m.class(name, &fields, defaults, methods)
    })];
