//! Limits on the time and the memory of one call of a file's `game` or `step`.

use std::cell::{Cell, RefCell};
use std::sync::{Mutex, MutexGuard, PoisonError};

use starlark::environment::Module;
use starlark::eval::Evaluator;
use starlark::values::Heap;

use super::per_process::PerProcess;
use crate::kernel::error::{Error, Result, invalid};

pub const MAX_CALL_DEPTH: usize = 1_000;
/// Items of a list, a string or a range that is made at one stroke.
pub const MAX_ITEMS: usize = 10_000_000;
/// The interpreter looks up once in a thousand laps of loops and calls of functions.
const MAX_THOUSANDS: u32 = 50_000;
/// Nothing is freed during a call, so this bounds all that it allocates.
const MAX_BYTES: usize = 512_000_000;

/// Past either of these a call waits for its turn, so that many threads take no more memory than one.
const HEAVY: (u32, usize) = (5_000, 32_000_000);
static TURN: PerProcess<Mutex<()>> = PerProcess::new();

/// Past either of these, a heap is dropped before the next call.
const WORN: (u32, usize) = (1_000, 200_000);

thread_local! {
    /// Thousands of laps in this call, and in all calls on this heap.
    static THOUSANDS: Cell<(u32, u32)> = const { Cell::new((0, 0)) };
    /// The bytes that values on this heap hold outside it.
    static OUTSIDE: Cell<usize> = const { Cell::new(0) };
    static EXCESS: RefCell<Option<Error>> = const { RefCell::new(None) };
    static HELD: RefCell<Option<MutexGuard<'static, ()>>> = const { RefCell::new(None) };
}

/// Runs `work` with an interpreter on a new heap, and then `finish` with its module.
pub fn with_interpreter<T, U>(
    work: impl for<'v> FnOnce(&mut Evaluator<'v, '_, '_>) -> Result<T>,
    finish: impl FnOnce(T, Module<'_>) -> Result<U>,
) -> Result<U> {
    struct Release;
    impl Drop for Release {
        fn drop(&mut self) {
            HELD.take();
        }
    }
    let _release = Release;
    THOUSANDS.set((0, 0));
    OUTSIDE.set(0);
    EXCESS.take();
    Module::with_temp_heap(|module| {
        let done = {
            let (mut eval, heap) = (Evaluator::new(&module), module.heap());
            eval.set_max_callstack_size(MAX_CALL_DEPTH).map_err(|cause| invalid!("{cause}"))?;
            // It looks up once more as a failed call ends, and must then leave the first error as it is.
            eval.set_check_cancelled(Box::new(move || EXCESS.with_borrow(Option::is_none) && look_up(heap).is_err()));
            work(&mut eval)?
        };
        finish(done, module)
    })
}

#[inline]
pub fn begin_call() {
    THOUSANDS.set((0, THOUSANDS.get().1));
}

#[inline]
pub fn is_worn(heap: Heap) -> bool {
    THOUSANDS.get().1 > WORN.0 || heap.allocated_bytes() + OUTSIDE.get() > WORN.1
}

/// The limit that made the interpreter stop, if one did.
pub fn take_excess() -> Option<Error> {
    EXCESS.take()
}

fn look_up(heap: Heap) -> Result<()> {
    let (in_call, in_all) = THOUSANDS.get();
    THOUSANDS.set((in_call + 1, in_all + 1));
    if in_call > MAX_THOUSANDS {
        let millions = MAX_THOUSANDS / 1000;
        return exceed(format!(
            "one call has passed the limit of {millions} million laps and calls: does a loop not end?"
        ));
    }
    if in_call == HEAVY.0 {
        wait_for_turn();
    }
    room(heap, 0)
}

/// Counts so many more bytes that are held outside the heap, and refuses a call that has taken too much.
#[inline]
pub fn room(heap: Heap, outside: usize) -> Result<()> {
    OUTSIDE.set(OUTSIDE.get() + outside);
    let bytes = heap.allocated_bytes() + OUTSIDE.get();
    if bytes > MAX_BYTES {
        return exceed(format!("one call has passed the limit of {} MB of memory", MAX_BYTES / 1_000_000));
    }
    if bytes > HEAVY.1 {
        wait_for_turn();
    }
    Ok(())
}

#[cold]
fn wait_for_turn() {
    HELD.with_borrow_mut(|held| {
        held.get_or_insert_with(|| TURN.get_or_init(Mutex::default).lock().unwrap_or_else(PoisonError::into_inner));
    });
}

#[cold]
fn exceed(message: String) -> Result<()> {
    let error = Error::Limit(message.into());
    EXCESS.set(Some(error.clone()));
    Err(error)
}
