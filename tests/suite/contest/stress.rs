//! The stress test: what it finds, how small it makes that, and what it leaves behind.
#![cfg(unix)]

use equiproof::contest::{Fault, Problem, Program, Stress};

use super::Folder;
use crate::common::{ROOT, Run, command, equiproof_with, has_tool, run};

/// The answer is the sum of a list.
const SUM: &str = "\
def read(words): return {'items': words[1:]}
def game(items): return rules(1, end(sum(items)))
def generate(random, size):
    return f'{size}\\n' + ' '.join(str(random.randint(1, 1000)) for _ in range(size)) + '\\n'
";
const RIGHT: &str = "read n; read items; sum=0; for item in $items; do sum=$((sum + item)); done";

fn folder() -> Folder {
    Folder::with(&[("sum.py", SUM)])
}

/// Only a test of the time limit may come near it.
fn stress(folder: &Folder, arguments: &str, script: &str) -> Run {
    let limit = if arguments.contains("--time-limit") { "" } else { "--time-limit 600" };
    let arguments = format!("stress {arguments} {limit} -- sh -c");
    run(command().current_dir(folder.0.path()).args(arguments.split_whitespace()).arg(script), "")
}

#[track_caller]
fn failed(ran: Run, verdict: &str) -> String {
    assert!(ran.code == 1 && ran.stdout.contains(&format!("\nVerdict: {verdict}")), "{ran:?}");
    ran.stdout
}

#[test]
fn a_search_that_forgets_cycles_is_caught_and_the_right_solution_passes() {
    if !has_tool("python3") {
        return;
    }
    let [rules, wrong, plain] = ["rules", "wrong", "plain"].map(|it| format!("{ROOT}/examples/game_on_graph/{it}.py"));
    let test = |program: &str, more: &[&str]| {
        let flags = ["stress", &rules, "--infinite", "INFINITY", "--time-limit", "600"];
        equiproof_with(&[&flags, more, &["--", "python3", "-S", program]].concat(), "")
    };
    insta::assert_snapshot!(failed(test(&wrong, &[]), "wrong answer"));
    assert!(test(&plain, &["--tries", "100"]).ok().starts_with("Passed: 100 of 100 inputs"));
}

#[test]
fn the_program_gets_so_many_inputs_with_the_smallest_first() {
    let folder = folder();
    let printed = stress(&folder, "sum.py --tries 7 --sizes 2..4", &format!("{RIGHT}; echo $n >> log; echo $sum")).ok();
    assert_eq!((&*printed, &*folder.read("log")), ("Passed: 7 of 7 inputs.\n", "2\n2\n2\n3\n3\n4\n4\n"));
    let printed = stress(&folder, "--tries 3 pirates --sizes 1 --values 7", "echo 7").ok();
    assert_eq!(printed, "Passed: 3 of 3 inputs (1 different).\n");
}

#[test]
fn a_failure_is_made_smaller_within_the_bounds_and_kept() {
    let folder = Folder::with(&[("sum.py", SUM), ("kept/stress-1.ans", "another's")]);
    let script = format!("{RIGHT}; for item in $items; do [ $item -ge 990 ] && sum=0; done; echo $sum");
    let printed = failed(stress(&folder, "sum.py --sizes 3..300 --tries 2 --keep kept", &script), "wrong answer");
    assert!(printed.starts_with("Failed on try 2.") && printed.ends_with("kept/stress-2.ans.\n"), "{printed}");
    let kept = folder.read("kept/stress-2.in");
    let mut words: Vec<_> = kept.split_whitespace().collect();
    words.sort_unstable();
    assert_eq!((&*words.join(" "), &*folder.read("kept/stress-2.ans")), ("1 1 3 990", "992\n"));
    failed(stress(&folder, "sum.py --sizes 3..300 --tries 2 --keep kept", &script), "wrong answer");
    assert_eq!(folder.names_in("kept"), ["stress-1.ans", "stress-2.ans", "stress-2.in"]);
    assert_eq!(folder.read("kept/stress-1.ans"), "another's");
}

#[test]
fn the_built_in_kinds_are_tested_too() {
    for kind in ["hagar --battalions 2", "pirates --merciful", "greater-than --as mod", "matrix --digits 4"] {
        let script = format!("'{}' answers {kind} -", env!("CARGO_BIN_EXE_equiproof"));
        stress(&folder(), &format!("{kind} --tries 12 --sizes 1..6"), &script).ok();
    }
    for (kind, smallest) in [
        ("hagar --sizes 2..30", "2\n0 0\n"),
        ("pirates --sizes 5..30 --values 3..50", "5 3\n"),
        ("matrix --sizes 2..9 --values -9..-4", "2 2\n-4 -4\n-4 -4\n"),
    ] {
        let printed = failed(stress(&folder(), kind, "echo no"), "wrong output format");
        assert!(printed.contains(&format!("Input:\n{smallest}\n")), "{printed}");
    }
}

#[test]
fn outputs_are_judged_under_the_judge_s_flags() {
    let near = format!("{RIGHT}; echo $sum.0001");
    failed(stress(&folder(), "sum.py --tries 5", &near), "wrong answer: expected 1, found");
    stress(&folder(), "sum.py --tries 5 --absolute-tolerance 1e-3", &near).ok();
}

#[test]
fn a_crash_fails_even_with_the_right_answer() {
    let printed = stress(&folder(), "sum.py", &format!("{RIGHT}; echo $sum; echo oops >&2; exit 3"));
    assert!(failed(printed, "run-time error: it crashed with exit code 3").contains("Standard error:\noops\n"));
    failed(stress(&folder(), "sum.py", "kill -s KILL $$"), "run-time error: it crashed with signal: 9");
    failed(stress(&folder(), "sum.py", "kill 0"), "run-time error: it crashed with signal: 15");
}

#[test]
fn floods_and_controls_do_no_harm() {
    let only = "pirates --sizes 1 --values 7 --tries 1";
    assert!(failed(stress(&folder(), only, "yes"), "output limit exceeded").len() < 1000);
    stress(&folder(), only, "yes | head -c 30000000 >&2; echo 7").ok();
    let printed = stress(&folder(), only, r"printf '\033[2J\377\r\0'; printf '\033]0;title\007' >&2");
    let printed = failed(printed, "wrong output format");
    assert!(printed.contains(r"\u{1b}[2J") && !printed.contains(|it: char| it.is_control() && it != '\n'), "{printed}");
}

#[test]
fn a_long_input_need_not_be_read() {
    let long = "def game(n): return rules(1, end(n))\ndef generate(random, size): return '5' + ' ' * 10**6";
    stress(&Folder::with(&[("long.py", long)]), "long.py --tries 1", "echo 5").ok();
}

#[test]
fn the_program_s_arguments_arrive_as_typed() {
    let flags = "stress --tries 1 matrix --sizes 1 --values -1 -- echo -2/2";
    let arguments: Vec<_> = flags.split(' ').chain([";", "a.py"]).collect();
    assert!(failed(equiproof_with(&arguments, ""), "wrong output format").contains("Output:\n-2/2 ; a.py\n"));
}

#[test]
fn what_is_not_the_program_s_fault_is_an_error() {
    let folder = folder();
    folder.write("bad.py", SUM.replace("sum(items)", "1 // (len(items) - 1)"));
    folder.write("none.py", "def game(): return rules(1, end(0))");
    assert!(
        folder.run("stress bad.py -- cat").fails(2, "a generated input of size 1: ").contains("the input:\n  | 1\n")
    );
    folder.run("stress none.py -- cat").fails(2, "does not define generate(random, size)");
    folder.run("stress sum.py -- ./missing").fails(2, "cannot run ./missing");
    folder.run("stress sum.py").fails(2, "<PROGRAM>");
    folder.run("stress sum.py --tries 0 -- cat").fails(2, "at least one try");
    folder.run("stress sum.py --time-limit 0 -- cat").fails(2, "seconds above 0");
    folder.run("stress sum.py --sizes 4..2 -- cat").fails(2, "put the lower bound first");
}

#[test]
fn the_library_tells_the_faults_apart() {
    let stress = Stress::new(Problem::hagar(1)).sizes(1..=1).values(0..=0);
    let sleeper = Program::new("sleep", ["600"]).time_limit(std::time::Duration::from_millis(50));
    assert!(matches!(stress.run(&sleeper, |_| {}).unwrap().failure.unwrap().fault, Fault::TimeLimit(_)));
    let stopped = sleeper.stop_on(std::sync::Arc::new(true.into()));
    assert!(stress.run(&stopped, |_| {}).unwrap_err().to_string().contains("was stopped"));
}

#[cfg(target_os = "linux")]
mod processes {
    use std::time::Duration;

    use super::{Folder, failed, folder, stress};

    const ONE: &str = "pirates --sizes 1 --values 7 --tries 1";
    const CHILD: &str = "sleep 600 & echo $$ $! >> pids";
    /// It is waited for until it has a session of its own.
    const ESCAPED: &str = "mkfifo away; setsid sh -c 'echo $$ > away; exec sleep 600' & cat away >> pids";

    #[track_caller]
    fn assert_all_end(folder: &Folder) {
        let pids = std::fs::read_to_string(folder.path("pids")).unwrap_or_default();
        let runs = |pid| std::fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|it| !it.contains(") Z "));
        for _ in 0..6000 {
            if !pids.split_whitespace().any(runs) {
                return;
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        panic!("some of {pids} still run");
    }

    #[test]
    fn none_outlives_a_run() {
        let folder = folder();
        stress(&folder, ONE, &format!("{CHILD}; {ESCAPED}; echo 7")).ok();
        assert_eq!(folder.read("pids").split_whitespace().count(), 3);
        assert_all_end(&folder);
    }

    #[test]
    fn none_outlives_the_time_limit() {
        let (folder, script) = (folder(), format!("trap '' TERM; {CHILD}; {ESCAPED}; echo 7; wait"));
        failed(stress(&folder, &format!("{ONE} --time-limit 0.5"), &script), "time limit exceeded");
        assert_all_end(&folder);
    }

    #[test]
    fn none_outlives_ctrl_c() {
        let folder = folder();
        let ran = stress(&folder, ONE, &format!("{CHILD}; {ESCAPED}; kill -s INT $PPID; wait"));
        assert_eq!((ran.code, &*ran.stdout), (130, ""));
        assert_all_end(&folder);
    }

    #[test]
    fn the_group_ends_with_a_command_that_is_killed() {
        let folder = folder();
        assert_eq!(stress(&folder, ONE, &format!("{CHILD}; kill -s KILL $PPID; wait")).code, -1);
        assert_all_end(&folder);
    }
}
