//! The state of one thread's evaluation, and the limits on its time and its memory.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use num_bigint::BigInt;

use super::draws::Draws;
use super::heap::{Heap, Level};
use super::program::{Frame, Program};
use super::value::{MAX_START, Tag, Value};
use super::varying::Varying;
use crate::kernel::error::{Error, require};
use crate::kernel::limits::{MAX_BITS, at_most};
use crate::kernel::number::{self, Number};
use crate::request::search::Watch;
use crate::rules::solved::{Proved, Start};
use crate::rules::unfold::known::{Known, Packed};

/// Calls within calls, or values within values that are compared or printed.
pub const MAX_DEPTH: u32 = 1_000;
/// Items of a list, or bytes of a string.
pub const MAX_ITEMS: usize = 50_000_000;
/// Nothing is freed during a call, so this bounds all that it allocates.
pub const MAX_BYTES: usize = 1_000_000_000;
const MAX_LAPS: i64 = 200_000_000;
/// The fuel for a lap of a loop or a call. A built-in function burns about 1 for each item that it touches.
pub const LAP: usize = 16;
/// The fuel between two looks at the limits.
const ROUND: i64 = 1 << 17;

/// An error on its way out, which gathers the instructions that it passes.
#[derive(Debug)]
pub struct Raised(pub Box<Trace>);

#[derive(Debug)]
pub struct Trace {
    pub error: Error,
    /// The bytes of the file at which it arose, and at which each call was made that led there.
    pub places: Vec<u32>,
}

pub type Outcome<T = Value> = Result<T, Raised>;

impl From<Error> for Raised {
    #[cold]
    fn from(error: Error) -> Self {
        Self(Box::new(Trace { error, places: Vec::new() }))
    }
}

impl Raised {
    #[cold]
    #[must_use]
    pub fn through(mut self, place: u32) -> Self {
        self.0.places.push(place);
        self
    }
}

/// Gives an iterator's next item. It may be asked again after its end.
pub type Lazy = Box<dyn FnMut(&mut Machine<'_>) -> Outcome<Option<Value>> + Send + Sync>;

/// The game of the case that is being written.
pub struct Asked {
    pub solved: Value,
    pub proved: Arc<dyn Proved>,
    pub known: Option<Arc<Known<Packed>>>,
    pub start: Start,
    /// What `game` has returned.
    pub rules: Value,
}

pub struct Machine<'a> {
    pub program: &'a Program,
    pub heap: Heap,
    /// What lies below this was made outside the step that is running, and cannot change.
    pub floor: Level,
    /// Whether a cache holds something that this step made.
    pub must_keep: bool,
    pub has_caches: bool,
    /// The items of displays and comprehensions that are under way.
    pub stack: Vec<Value>,
    #[expect(clippy::vec_box, reason = "a call takes its frame out, and must not copy it")]
    pub frames: Vec<Box<Frame>>,
    /// Those that this step has made. One is taken out while it runs.
    iterators: Vec<Option<Lazy>>,
    /// The last instruction that called, returned or yielded.
    pub last: usize,
    /// The classes that were made outside `step`.
    pub classes: Vec<Value>,
    /// Known once `game` has returned.
    pub players: Option<usize>,
    /// The game's parameter, if it has one.
    pub varying: Option<&'a Varying>,
    /// What `write` may ask about, and whether it has looked at a pending number.
    pub asked: Option<Asked>,
    pub has_doubt: AtomicBool,
    /// A change below this word of the heap is allowed, but noted.
    pub guard: usize,
    pub has_broken_guard: AtomicBool,
    /// Only the machine that runs `generate` has any.
    pub draws: Option<Box<Draws>>,
    /// Whether `print` writes nothing.
    pub silent: bool,
    /// The bytes that one call may allocate, and whether it has wanted more.
    pub allowance: usize,
    pub is_out_of_room: bool,
    /// Counts the times that the floor has risen, so that an iterator from below it is known.
    era: usize,
    depth: u32,
    countdown: i64,
    burnt: i64,
    pub watch: &'a Watch,
}

impl<'a> Machine<'a> {
    pub fn new(program: &'a Program, silent: bool, watch: &'a Watch) -> Self {
        Self {
            program,
            heap: program.heap.clone(),
            floor: Level::default(),
            must_keep: false,
            has_caches: false,
            stack: Vec::new(),
            frames: Vec::new(),
            iterators: Vec::new(),
            last: 0,
            classes: Vec::new(),
            players: None,
            varying: None,
            asked: None,
            has_doubt: AtomicBool::new(false),
            guard: 0,
            has_broken_guard: AtomicBool::new(false),
            draws: None,
            silent,
            allowance: MAX_BYTES,
            is_out_of_room: false,
            era: 0,
            depth: 0,
            countdown: ROUND,
            burnt: 0,
            watch,
        }
    }

    /// A machine with a copy of all that this one has made, but for its iterators.
    pub fn copy(&self) -> Self {
        let fresh = Self::new(self.program, self.silent, self.watch);
        Self {
            heap: self.heap.clone(),
            classes: self.classes.clone(),
            varying: self.varying,
            era: self.era + 1,
            ..fresh
        }
    }

    /// A copy for steps, which can change none of it.
    pub fn fork(&self) -> Self {
        Self { floor: self.heap.level(), players: self.players, ..self.copy() }
    }

    /// Notes a change to this word of the heap, if it is guarded.
    #[inline]
    pub fn note_change(&self, word: usize) {
        if word < self.guard {
            self.has_broken_guard.store(true, Relaxed);
        }
    }

    /// Gives the next call the whole of its fuel.
    #[inline]
    pub fn refuel(&mut self) {
        self.stack.clear();
        (self.depth, self.countdown, self.burnt) = (0, ROUND, 0);
    }

    /// Frees what the last step made, unless a cache holds on to it, and refills the fuel.
    #[inline]
    pub fn begin_step(&mut self) {
        if std::mem::take(&mut self.must_keep) {
            self.floor = self.heap.level();
        }
        self.heap.cut_to(&self.floor);
        self.iterators.clear();
        self.refuel();
    }

    #[inline]
    pub fn burn(&mut self, fuel: usize) -> Outcome<()> {
        self.countdown = self.countdown.wrapping_sub(fuel as i64);
        if self.countdown < 0 { self.look_up() } else { Ok(()) }
    }

    #[cold]
    fn look_up(&mut self) -> Outcome<()> {
        self.burnt = self.burnt.saturating_add(ROUND.saturating_sub(self.countdown));
        self.countdown = ROUND;
        let millions = MAX_LAPS / 1_000_000;
        let past =
            || format!("one call has passed the limit of {millions} million laps and calls: does a loop not end?");
        require!(self.burnt <= MAX_LAPS * LAP as i64, Error::Limit(past().into()));
        self.watch.unless_stopped()?;
        self.has_room(0)
    }

    fn has_room(&mut self, more: usize) -> Outcome<()> {
        let bytes = self.heap.level().bytes() - self.floor.bytes() + 8 * self.stack.len() + more;
        self.is_out_of_room = bytes > self.allowance || self.heap.text.len() + more / 8 > MAX_START - MAX_ITEMS;
        let past = || format!("one call has passed the limit of {} MB of memory", MAX_BYTES / 1_000_000);
        require!(!self.is_out_of_room, Error::Limit(past().into()));
        at_most(self.stack.len(), MAX_ITEMS, "items in a list or a string")?;
        Ok(())
    }

    /// Makes sure that a list of so many items may be made, or a string of so many bytes, and burns fuel for it.
    #[inline]
    pub fn room(&mut self, items: usize) -> Outcome<()> {
        if items > ROUND as usize {
            at_most(items, MAX_ITEMS, "items in a list or a string")?;
            self.has_room(8 * items)?;
        }
        self.burn(items)
    }

    /// Does `work` one level deeper.
    #[inline]
    pub fn nested<T>(&mut self, work: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<T> {
        require!(self.depth < MAX_DEPTH, too_deep());
        self.depth += 1;
        let done = work(self);
        self.depth -= 1;
        done
    }

    #[inline]
    pub fn tuple(&mut self, items: &[Value]) -> Outcome {
        self.room(items.len())?;
        Ok(self.heap.record(Tag::TUPLE, items))
    }

    pub fn text(&mut self, text: &str) -> Outcome {
        self.room(text.len())?;
        Ok(self.heap.new_text(text))
    }

    pub fn integer(&mut self, integer: BigInt) -> Outcome {
        at_most(integer.bits(), MAX_BITS, "bits in a number")?;
        self.burn(LAP + number::words(&integer) as usize)?;
        Ok(self.heap.new_integer(integer))
    }

    pub fn number(&mut self, number: Number) -> Outcome {
        if number.as_small().is_none() {
            let (numer, denom) = number.parts();
            at_most(numer.bits().max(denom.bits()), MAX_BITS, "bits in a number")?;
            self.burn(LAP + 2 * number.words() as usize)?;
        }
        Ok(self.heap.new_number(number))
    }

    /// An iterator whose items `next` gives.
    pub fn lazy(
        &mut self,
        next: impl FnMut(&mut Machine<'_>) -> Outcome<Option<Value>> + Send + Sync + 'static,
    ) -> Outcome {
        self.heap.outside += 32 + size_of_val(&next);
        self.burn(LAP)?;
        self.iterators.push(Some(Box::new(next)));
        Ok(Value::new(Tag::ITERATOR, self.iterators.len() - 1, self.era))
    }

    /// The next item of an iterator.
    pub fn pull(&mut self, iterator: Value) -> Outcome<Option<Value>> {
        require!(iterator.len() == self.era, made_outside("use up an iterator", "make a list of it there"));
        let running = || Error::Invalid("an iterator is asked for an item while it is making one".into());
        let mut next = self.iterators[iterator.start()].take().ok_or_else(running)?;
        let item = self.nested(|machine| next(machine));
        self.iterators[iterator.start()] = Some(next);
        item
    }
}

#[cold]
fn too_deep() -> Error {
    Error::Limit(format!("calls or values are nested past the limit of {MAX_DEPTH}: the recursion is too deep").into())
}

#[cold]
pub fn made_outside(deed: &str, instead: &str) -> Error {
    Error::Invalid(format!("`step` cannot {deed} that was made outside it: {instead}").into())
}
