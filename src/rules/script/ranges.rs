//! The steps of `uniform` and `choose_between`, in a graph and in a tree.
//!
//! In a graph, a long range is cut into aligned blocks of 2^k numbers. Each block is known as a state is, so all ranges
//! with one key and one mover share it. It has no name, and leads to its two halves with no call of `step`.

use super::flatten::Walk;
use super::running::{Running, Worker, outline};
use super::steps::State;
use crate::kernel::error::Result;
use crate::kernel::game::states::range::{BLOCK_LABEL, MOST_FLAT};
use crate::kernel::game::states::{MAX_NODES, NodeForm};
use crate::rules::evaluate::compare::{fold, mix};
use crate::rules::evaluate::heap::Heap;
use crate::rules::evaluate::pack::Role;
use crate::rules::evaluate::step::{Step, Word};
use crate::rules::evaluate::value::{Tag, Value};
use crate::rules::next::{MAX_CASES, Next};
use crate::rules::range;
use crate::rules::unfold::flat::{Edge, Halt};

/// A packed block begins with a zero, its level, 1 more than its player or else 0, and its first number. Its key follows.
const HEAD: usize = 12;

/// The only packed state that begins with a zero is that one byte.
#[inline]
pub fn is_block(bytes: &[u8]) -> bool {
    bytes.len() >= HEAD && bytes[0] == 0
}

#[derive(Clone, Copy)]
struct Range {
    /// `None` for chance.
    mover: Option<usize>,
    low: i64,
    high: i64,
    /// A tuple, or `None`.
    key: Value,
    /// The instruction that is blamed for an error.
    op: usize,
}

impl Range {
    fn of(step: &Step, heap: &Heap) -> Self {
        let [mover, low, high, key] = std::array::from_fn(|at| heap.words[step.keys.start + at]);
        Self { mover: mover.as_int().map(|it| it as usize), low: low.int(), high: high.int(), key, op: step.op }
    }

    /// Where play goes if this number is picked.
    fn state(self, number: i64, heap: &mut Heap) -> Value {
        let (number, start) = (heap.int(number), heap.words.len());
        if self.key.is_none() {
            return number;
        }
        heap.words.extend_from_within(self.key.span());
        heap.words.push(number);
        Value::new(Tag::TUPLE, start, self.key.len() + 1)
    }

    /// The fewest aligned parts of at most 2^`top` numbers, in order: the first number of each, and its level.
    fn parts(self, top: u32) -> impl Iterator<Item = (i64, u32)> {
        let mut next = self.low;
        std::iter::from_fn(move || {
            let (first, level) = (next, (self.high + 1 - next).checked_ilog2()?.min(next.trailing_zeros()).min(top));
            next += 1 << level;
            Some((first, level))
        })
    }

    /// The range of a step, and how many numbers it has, which must be from 1 to `most`.
    fn checked(running: &Running, step: &Step, heap: &Heap, most: usize) -> Result<(Self, usize)> {
        let range = Self::of(step, heap);
        let fits = outline(step.word, &heap.words[step.keys.clone()]).fits(running.setup.players);
        let count = fits.and_then(|()| range::count(range.low, range.high, most));
        Ok((range, count.map_err(|cause| running.script.at_op(step.op, cause))?))
    }
}

impl Walk<'_, '_> {
    #[inline(never)]
    pub fn range(&mut self, step: &Step) -> Result<Edge, Halt> {
        let (range, count) = Range::checked(self.running, step, &self.worker.machine.heap, MAX_NODES)?;
        if count <= MOST_FLAT {
            return self.cut(range, 0, &[]);
        }
        let mut key = Vec::new();
        if !range.key.is_none() {
            // The longest states are at the ends. Once these pass, no block can fail, which would have no line to blame.
            for end in [range.low, range.high] {
                let state = range.state(end, &mut self.worker.machine.heap);
                self.running.pack(self.worker, state, Role::State, range.op)?;
            }
            self.running.pack(self.worker, range.key.retagged(Tag::TUPLE), Role::State, range.op)?;
            key.clone_from(&self.worker.bytes);
        }
        // A range that is one whole block is cut too, so that its own node is a choice.
        self.cut(range, (count - 1).ilog2(), &key)
    }

    /// The step of a packed block.
    #[inline(never)]
    pub fn halves(&mut self, block: &[u8]) -> Result<Edge, Halt> {
        let ((head, packed), op) = (block.split_first_chunk().unwrap_or((&[0; HEAD], &[])), self.running.start.1);
        let [_, level, mover @ .., _, _, _, _, _, _, _, _] = *head;
        let [_, _, _, _, low @ ..] = *head;
        let (mover, low) = (usize::from(u16::from_le_bytes(mover)).checked_sub(1), i64::from_le_bytes(low));
        self.worker.machine.begin_step();
        // Only the blocks of two lead to states.
        let key = if level == 1 && !packed.is_empty() { self.worker.machine.unpack(packed) } else { Ok(Value::NONE) };
        let key = key.map_err(|raised| self.running.script.at_op(op, raised.0.error))?;
        self.cut(Range { mover, low, high: low + ((1 << level) - 1), key, op }, u32::from(level) - 1, packed)
    }

    /// A record with an edge to each part. `key` is the range's, packed.
    fn cut(&mut self, range: Range, top: u32, key: &[u8]) -> Result<Edge, Halt> {
        let (form, count) = (self.form_of_parts(range, top)?, range.parts(top).count());
        let record = self.flat.open(form, count)?;
        self.size += count as u64;
        let mover = range.mover.map_or(0, |mover| mover as u16 + 1);
        let shared = key.iter().fold(u64::from(mover), |hash, &byte| mix(hash, byte.into()));
        for (at, (first, level)) in range.parts(top).enumerate() {
            let edge = if level == 0 {
                let state = range.state(first, &mut self.worker.machine.heap);
                self.edge(state, range.op, 0)?
            } else {
                let block = &mut self.worker.bytes;
                block.clear();
                block.extend([0, level as u8]);
                block.extend(mover.to_le_bytes());
                block.extend(first.to_le_bytes());
                block.extend_from_slice(key);
                let hash = fold(mix(mix(shared, level.into()), first as u64));
                self.flat.edge_to(self.running, block, hash, self.known)?
            };
            self.flat.set(record, at, edge);
        }
        Ok(Edge::new(Edge::INNER, record as u32))
    }

    fn form_of_parts(&mut self, range: Range, top: u32) -> Result<u32, Halt> {
        if let Some(player) = range.mover.filter(|_| top > 0) {
            let label = |(first, level)| match level {
                0 => self.flat.label(itoa::Buffer::new().format::<i64>(first)),
                _ => self.flat.label(BLOCK_LABEL),
            };
            let labels = range.parts(top).map(label).collect();
            return Ok(self.flat.form(NodeForm::Choose { player: player as u32, labels }));
        }
        // Any other form is that of a plain `chance` or `choose`, whose keys find it in the cache.
        let heap = &mut self.worker.machine.heap;
        let start = heap.words.len();
        heap.words.extend(range.mover.map(Value::count));
        for (first, level) in range.parts(top) {
            let key = heap.int(if range.mover.is_some() { first } else { 1 << level });
            heap.words.push(key);
        }
        let (word, keys) = (if range.mover.is_some() { Word::Choose } else { Word::Chance }, start..heap.words.len());
        self.form(&Step { word, op: range.op, keys, next: 0..0 })
    }
}

impl Running<'_> {
    /// A range with an edge for each number, as a tree takes it.
    pub fn flat_range(&self, worker: &mut Worker, step: &Step) -> Result<Next<State>> {
        let (range @ Range { low, high, .. }, _) = Range::checked(self, step, &worker.machine.heap, MAX_CASES)?;
        let pack = |number| {
            let state = range.state(number, &mut worker.machine.heap);
            self.state(worker, state, Role::State, step.op)
        };
        let states = (low..=high).map(pack).collect::<Result<Vec<_>>>()?;
        let state = |number: i64| states[(number - low) as usize].clone();
        Ok(match range.mover {
            Some(player) => range::choose_between(player, low, high, state),
            None => range::uniform(low, high, state),
        })
    }
}
