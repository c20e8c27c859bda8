//! Any bytes get a verdict as a submission's output, and as a test's input they are refused or their answer is accepted.
#![no_main]

use std::sync::LazyLock;

use equiproof::contest::{Outcome, Problem, Solution};
use equiproof::{CallTies, Goal, Majority};

static TESTS: LazyLock<[(Problem, Solution); 4]> = LazyLock::new(|| {
    [
        (Problem::hagar(1), "4\n1 3 4 8\n"),
        (Problem::matrix(), "2 3\n3 -1 5\n-2 1/2 4\n"),
        (Problem::pirates(Majority::Strict, false, None), "7 100\n"),
        (Problem::greater_than(Goal::Points, CallTies::Low), "20 3\n"),
    ]
    .map(|(problem, input)| (problem.clone(), problem.solve(input.as_bytes()).unwrap()))
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for (_, solution) in &*TESTS {
        solution.grade(bytes);
    }
    // A short input of the other two problems can be a long job.
    for solution in TESTS[..2].iter().filter_map(|(problem, _)| problem.solve(bytes).ok()) {
        let Ok(answer) = solution.text() else { continue };
        assert_eq!(solution.grade(answer.as_bytes()).outcome, Outcome::Accepted);
    }
});
