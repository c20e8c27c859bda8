//! Threads, progress, stopping, and the fast path.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};

use equiproof::{Error, Search, solve, solve_with};

use crate::common::equiproof_with;
use crate::matrix::families::{Rows, blotto, dense, hilbert, table, ties};

/// The stages that report progress, in the order in which they first do.
pub fn stages_of(payoffs: &Rows) -> Vec<&'static str> {
    let stages = Arc::new(Mutex::new(Vec::new()));
    let seen = Arc::clone(&stages);
    let search = Search::default().on_progress(move |progress| {
        assert!(progress.total.is_none_or(|total| progress.done <= total), "{progress:?}");
        let mut seen = seen.lock().unwrap();
        if !seen.contains(&progress.stage) {
            seen.push(progress.stage);
        }
    });
    solve_with(table(payoffs), &search).unwrap();
    stages.lock().unwrap().clone()
}

#[test]
fn any_number_of_threads_gives_the_same_proof() {
    for payoffs in [dense(300), blotto(12, 12, 4), ties(24, 0), hilbert(24)] {
        let [one, three, eight] = [1, 3, 8].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| solve(table(&payoffs)).unwrap().proof().to_json().unwrap())
        });
        assert!(one == three && one == eight);
    }
}

#[test]
fn each_stage_reports_progress_and_an_easy_table_needs_no_repair() {
    assert_eq!(
        stages_of(&dense(60)),
        ["rounds of regret matching", "pivots", "pivots modulo a prime", "digits of the exact solution"]
    );
}

#[test]
fn the_first_guess_leaves_few_pivots_to_do() {
    let pivots = Arc::new(Mutex::new(0));
    let counted = Arc::clone(&pivots);
    let search = Search::default()
        .on_progress(move |progress| *counted.lock().unwrap() += u32::from(progress.stage == "pivots"));
    solve_with(table(&dense(300)), &search).unwrap();
    // About 150 bring the supports into the basis. A poor guess needs thousands more.
    assert!((100..500).contains(&*pivots.lock().unwrap()));
}

#[test]
fn a_search_stops_in_any_stage() {
    let payoffs = hilbert(20);
    for stage in stages_of(&payoffs) {
        let flag = Arc::new(AtomicBool::new(false));
        let search = Search::default().stop_on(Arc::clone(&flag)).on_progress(move |progress| {
            flag.fetch_or(progress.stage == stage, std::sync::atomic::Ordering::Relaxed);
        });
        let outcome = solve_with(table(&payoffs), &search);
        assert!(matches!(&outcome, Err(Error::NoAnswer(cause)) if cause.to_string().contains("stopped")), "{stage}");
    }
}

#[test]
fn the_fast_path_says_that_it_is_unverified() {
    let answer = equiproof_with(&["solve", "-", "--fast", "--json", "--digits", "4"], "3,-1,5\n-2,1,4\n").json();
    assert_eq!((&answer["verified"], &answer["value"]), (&false.into(), &"0.1429".into()));
    assert_eq!(answer["strategies"], serde_json::json!([["0.4286", "0.5714"], ["0.2857", "0.7143", "0.0000"]]));
}

#[test]
fn the_fast_path_refuses_a_value_that_no_double_holds() {
    equiproof_with(&["solve", "-", "--fast"], "1e400,0\n0,1e400\n").fails(3, "beyond the range of doubles");
}
