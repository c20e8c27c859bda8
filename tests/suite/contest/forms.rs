//! `answers` and `judge` agree on each form of answer.

use equiproof::contest::Outcome;

use crate::contest::Folder;
use crate::contest::judge::assert_judged;

#[test]
fn the_judge_accepts_what_answers_wrote_with_the_same_flags() {
    let inputs = [("hagar", "{1, 3, 4, 8}"), ("pirates --ties random", "6 100"), ("matrix", "2 2 3 -1 -2 1")];
    for (kind, input) in inputs {
        for form in ["--lowest-terms", "--digits 0", "--as decimal --digits 6", "--as decimal", "--as mod"] {
            let folder = Folder::with(&[("1.in", input)]);
            folder.run(&format!("answers {kind} 1.in {form}")).ok();
            folder.run(&format!("judge {kind} 1.in 1.ans 1.ans {form}")).ok();
            folder.run(&format!("answers {kind} 1.in --compare {form}")).ok();
            assert_eq!(folder.run_with(&format!("answers {kind} - {form}"), input).ok(), folder.read("1.ans"));
        }
    }
}

#[test]
fn rounding_widens_only_the_default_tolerance() {
    // 48/17 = 2.82352941…
    let folder = Folder::with(&[("in", "{1, 3, 4, 8}"), ("ans", "2.823529"), ("feedback/.keep", "")]);
    assert_judged(&folder, "hagar --digits 6", b"2.8235294", Outcome::Accepted, "off by 1.18e-8");
    assert_judged(&folder, "hagar --digits 6", b"2.823530", Outcome::WrongAnswer, "off by 5.88e-7");
    assert_judged(&folder, "hagar --digits 6 --tolerance 1e-9", b"2.8235294", Outcome::WrongAnswer, "off by");
    assert_judged(&folder, "hagar --digits 6 --tolerance 1e-9", b"48/17", Outcome::Accepted, "exact");
    folder.write("ans", "2.823530");
    assert_judged(&folder, "hagar --digits 6", b"48/17", Outcome::JuryFault, "the jury's answer");
}

#[test]
fn lowest_terms_can_be_demanded() {
    let folder = Folder::with(&[("in", "{1, 37, 37}"), ("ans", "37/2"), ("feedback/.keep", "")]);
    let judged = |kind: &str, output: &str, outcome, reason| {
        assert_judged(&folder, &format!("{kind} --lowest-terms"), output.as_bytes(), outcome, reason);
    };
    judged("hagar", "37/2", Outcome::Accepted, "exact");
    judged("hagar", "74/4", Outcome::WrongAnswer, "\"74/4\" is not in lowest terms");
    judged("hagar", "18500000000001/1000000000000", Outcome::WrongAnswer, "expected 37/2");
    for output in ["18.5", "185e-1", "+37/2", "037/2", "37/02"] {
        judged("hagar", output, Outcome::WrongFormat, "is not a whole number or a fraction");
    }
    folder.write("in", "5 100");
    folder.write("ans", "97 0 1 2 0");
    judged("pirates", "97/1 0/1 1 0 2", Outcome::Accepted, "one of several");
    judged("pirates", "97 0/5 1 0 2", Outcome::WrongAnswer, "lowest terms");
}

#[test]
fn standard_input_is_answered_on_standard_output() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.run_with("answers hagar -", "4\n1 3 4 8\n").ok(), "48/17\n");
    assert_eq!(folder.run_with("answers hagar - --json", "{1, 3}").json()["inputs"][0]["answer"], "3/4");
    folder.run_with("answers hagar -", "4\n1 3").fails(2, "standard input: the count of castles is 4");
    folder.run("answers hagar - --compare").fails(2, "without --compare");
    assert_eq!(folder.names_in("."), [""; 0]);
}
