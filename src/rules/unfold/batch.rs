//! Takes the steps of the states that wait, on one thread or on all.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::flat::{Flat, Source};
use super::known::{Key, Known};
use crate::request::search::Watch;

/// Bytes of steps that one batch may make, which bounds the memory of states with very many edges.
pub const MAX_BYTES: usize = 8_000_000;

/// What the threads share.
pub struct Batch<'a, S: Source> {
    source: &'a S,
    known: &'a Known<S::Store>,
    waiting: &'a VecDeque<Key>,
    watch: &'a Watch,
    /// So many states are taken however large they are, so that no thread is idle.
    sure: usize,
    first_halt: AtomicUsize,
    bytes: AtomicUsize,
}

impl<'a, S: Source> Batch<'a, S> {
    pub fn new(
        source: &'a S,
        known: &'a Known<S::Store>,
        waiting: &'a VecDeque<Key>,
        watch: &'a Watch,
        sure: usize,
    ) -> Self {
        Self {
            source,
            known,
            waiting,
            watch,
            sure,
            first_halt: AtomicUsize::new(usize::MAX),
            bytes: AtomicUsize::new(0),
        }
    }

    /// Flattens the steps of these of the states that wait, or of the first few of them.
    pub fn flatten(&self, mut run: Range<usize>, flat: &mut Flat<S>) {
        let goes_on = |run: &Range<usize>| {
            let has_room = run.start < self.sure || self.bytes.load(Relaxed) < MAX_BYTES;
            !run.is_empty() && has_room && run.start < self.first_halt.load(Relaxed) && !self.watch.stopped()
        };
        if !goes_on(&run) {
            return;
        }
        let mut counted = 0;
        self.source.session(&mut |expand| {
            let state = self.waiting[run.start];
            self.source.name(state, &self.known.store, &mut flat.names);
            if let Err(halt) = expand(state, flat, self.known) {
                flat.halt = Some(halt);
                self.first_halt.fetch_min(run.start, Relaxed);
            }
            // Counting now and then keeps the threads from contending.
            if flat.bytes() - counted > MAX_BYTES / 1000 {
                self.bytes.fetch_add(flat.bytes() - counted, Relaxed);
                counted = flat.bytes();
            }
            run.start += 1;
            goes_on(&run)
        });
    }
}
