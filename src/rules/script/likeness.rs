//! Tells when two cases of an input are one game, from different starts.

use hashbrown::HashMap;

use crate::rules::evaluate::heap::Level;
use crate::rules::evaluate::machine::Machine;
use crate::rules::evaluate::table::FACTORY;
use crate::rules::evaluate::value::{Tag, Value};

/// What holds more than this is taken to be unlike all else.
const MOST_WORDS: usize = 20_000;

/// Words that are equal only for values that no step can tell apart. What lies below `shared` is known by its place.
pub fn likeness(machine: &Machine, values: &[Value], shared: &Level) -> Option<Vec<u64>> {
    let (heap, mut pending) = (&machine.heap, values.to_vec());
    let (mut words, mut met) = (Vec::new(), HashMap::new());
    while let Some(value) = pending.pop() {
        if shared.holds(value) && !value.is(Tag::TEXT) {
            words.extend([0, value.0]);
            continue;
        }
        // What has an identity is spelt out once, which also ends a cycle.
        let count = met.len() as u64;
        if value.tag().0 > Tag::NAMED.0 && *met.entry(value).or_insert(count) < count {
            words.extend([2, met[&value]]);
            continue;
        }
        let (before, fields) = (pending.len(), |count: usize| &heap.words[value.start()..][..count]);
        match value.tag() {
            Tag::TEXT => words
                .extend([4].into_iter().chain(heap.bytes(value).iter().take(MOST_WORDS).map(|&it| 6 + u64::from(it)))),
            Tag::TUPLE | Tag::NAMED | Tag::LIST => {
                pending.extend(heap.items(value)?.iter().take(MOST_WORDS).copied().chain(machine.class_of(value)));
            }
            Tag::DICT | Tag::COUNTER | Tag::DEFAULTDICT | Tag::SET | Tag::FROZENSET => {
                pending.extend(machine.entries(value).take(MOST_WORDS).flat_map(<[Value; 2]>::from));
                pending.push(heap.field(value, FACTORY));
            }
            Tag::FUNCTION => pending.extend(fields(1 + machine.program.codes[value.len()].captures.len())),
            Tag::CACHED | Tag::CELL => pending.extend(fields(1)),
            Tag::RANGE | Tag::PARTIAL => pending.extend(fields(3)),
            _ => return None,
        }
        words.extend([u64::from(value.tag().0), value.len() as u64, (pending.len() - before) as u64]);
        if words.len() + pending.len() >= MOST_WORDS {
            return None;
        }
    }
    Some(words)
}
