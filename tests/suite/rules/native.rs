//! Rules in Rust.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, ThreadId};

use equiproof::rules::{Next, Rules, Setup, Unfolding, chance, choose, end, pay, to, unfold};
use equiproof::{Error, Result, Search, solve};

/// A walk across a cube, whose middle layers are wide enough for all threads. It fails wherever `x + y` is `trap`.
struct Cube {
    side: u32,
    trap: u32,
    threads: Mutex<Vec<ThreadId>>,
}

fn cube(side: u32, trap: u32) -> Cube {
    Cube { side, trap, threads: Mutex::default() }
}

impl Rules for Cube {
    type State = (u32, u32, u32);

    fn setup(&self) -> Setup {
        Setup::new(1)
    }

    fn start(&self) -> Result<Next<Self::State>> {
        Ok(to((0, 0, 0)))
    }

    fn step(&self, &(x, y, z): &Self::State) -> Result<Next<Self::State>> {
        self.threads.lock().unwrap().push(thread::current().id());
        if x + y == self.trap {
            return Err(Error::Invalid("a trap".into()));
        }
        let aside = chance([(1, to((x, y + 1, z))), (1, to((x, y, z + 1)))]);
        let moves = choose(0, [("on", to((x + 1, y, z))), ("aside", aside)]);
        Ok(if x + y + z == self.side { end(y) } else { pay(1, moves) })
    }
}

fn on_threads<T: Send>(count: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(count).build().unwrap().install(work)
}

#[test]
fn the_graph_does_not_depend_on_the_threads() {
    let proof = |threads| {
        let verified = solve(on_threads(threads, || unfold(&cube(24, 99), &Unfolding::default())).unwrap()).unwrap();
        // Each of 24 steps pays 1, and half of the steps aside add to y.
        assert_eq!(verified.answer().value.unwrap().to_string(), "36");
        verified.proof().to_json().unwrap()
    };
    assert!(proof(1) == proof(5));
}

#[test]
fn of_many_errors_the_first_is_reported_whatever_the_threads() {
    let error = |threads| on_threads(threads, || unfold(&cube(30, 20), &Unfolding::default())).unwrap_err().to_string();
    assert!(error(1).contains("in state (20, 0, 0)"), "{}", error(1));
    assert_eq!(error(1), error(5));
}

#[test]
fn one_thread_means_the_callers() {
    let rules = cube(24, 99);
    let caller =
        on_threads(4, || unfold(&rules, &Unfolding::default().one_thread(true)).map(|_| thread::current().id()));
    let (caller, threads) = (caller.unwrap(), rules.threads.into_inner().unwrap());
    // There are C(27, 3) states, and each takes one step.
    assert!(threads.len() == 2925 && threads.iter().all(|&thread| thread == caller));
}

#[test]
fn progress_is_reported_and_a_listener_can_stop_it() {
    let (stop, done) = (Arc::new(AtomicBool::new(false)), Arc::new(AtomicU64::new(0)));
    let shared = (Arc::clone(&stop), Arc::clone(&done));
    let search = Search::default().stop_on(stop).on_progress(move |progress| {
        shared.1.store(progress.done, Ordering::Relaxed);
        shared.0.store(progress.done > 1000, Ordering::Relaxed);
    });
    let error = unfold(&cube(100_000, u32::MAX), &Unfolding::default().search(search)).unwrap_err();
    assert!(matches!(error, Error::NoAnswer(_)) && done.load(Ordering::Relaxed) > 1000, "{error}");
}
