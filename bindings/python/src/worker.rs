//! Runs the library on other threads, while the caller waits without the GIL and listens for Ctrl-C.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use equiproof::{Error, Result};
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::errors::Fallible;

const BETWEEN_LOOKS: Duration = Duration::from_millis(50);
/// How long an interrupted job is waited for. A step that never looks at its flag then ends in the background.
const GRACE: Duration = Duration::from_millis(500);
const STACK_BYTES: usize = 16 << 20;
const MOST_IDLE: usize = 8;

/// Each running job has a pool to itself, so that a short one never waits for a long one.
struct Idle {
    process: u32,
    pools: Vec<ThreadPool>,
}

/// Only the holder of the GIL takes this lock, so no fork finds it taken.
fn with_idle<T>(_: Python<'_>, action: impl FnOnce(&mut Vec<ThreadPool>) -> T) -> T {
    static IDLE: Mutex<Idle> = Mutex::new(Idle { process: 0, pools: Vec::new() });
    let (mut idle, process) = (IDLE.lock().unwrap_or_else(PoisonError::into_inner), std::process::id());
    if idle.process != process {
        // A forked child has none of its parent's threads, and must not wake them.
        std::mem::forget(std::mem::replace(&mut *idle, Idle { process, pools: Vec::new() }));
    }
    action(&mut idle.pools)
}

pub fn new_pool() -> Result<ThreadPool> {
    let pool = ThreadPoolBuilder::new().stack_size(STACK_BYTES).build();
    pool.map_err(|cause| Error::NoAnswer(format!("no thread could be started: {cause}").into()))
}

/// The job's argument is set when a signal's handler raises an exception, which this then returns.
pub fn work<T: Send + 'static>(
    py: Python<'_>,
    job: impl FnOnce(Arc<AtomicBool>) -> Result<T> + Send + 'static,
) -> Fallible<T> {
    let pool = with_idle(py, Vec::pop).map_or_else(new_pool, Ok)?;
    let (stop, (sender, mut receiver)) = (Arc::new(AtomicBool::new(false)), channel());
    let flag = Arc::clone(&stop);
    // A panic would otherwise abort the interpreter. It drops the sender instead.
    pool.spawn(move || drop(catch_unwind(AssertUnwindSafe(move || drop(sender.send(job(flag)))))));
    let mut wait = |time| {
        let receiver = &mut receiver;
        py.detach(move || receiver.recv_timeout(time))
    };
    loop {
        match wait(BETWEEN_LOOKS) {
            Ok(outcome) => {
                with_idle(py, |idle| (idle.len() < MOST_IDLE).then(|| idle.push(pool)));
                return Ok(outcome?);
            }
            Err(RecvTimeoutError::Disconnected) => {
                return Err(Error::NoAnswer("equiproof met a fault of its own: see standard error".into()).into());
            }
            Err(RecvTimeoutError::Timeout) => py.check_signals().inspect_err(|_| {
                stop.store(true, Ordering::Relaxed);
                drop(wait(GRACE));
            })?,
        }
    }
}
