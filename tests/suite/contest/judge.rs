//! `judge`

use equiproof::contest::{Form, Outcome, Problem, Protocol, Tolerance};
use equiproof::{BigRational, Majority, Ties, read_number};

use crate::common::{number, snapshot};
use crate::contest::Folder;

/// The value is 37/2.
fn case() -> Folder {
    Folder::with(&[("in", "3\n1 37 37\n"), ("ans", "37/2\n"), ("feedback/.keep", "")])
}

/// Asserts that all protocols come to the outcome, each with its own code and in its own place.
#[track_caller]
pub fn assert_judged(folder: &Folder, kind: &str, output: &[u8], outcome: Outcome, reason: &str) {
    let (testlib, kattis, word) = match outcome {
        Outcome::Accepted => (0, 42, "ok "),
        Outcome::WrongAnswer => (1, 43, "wrong answer "),
        Outcome::WrongFormat => (2, 43, "wrong output format "),
        _ => (3, 3, "FAIL "),
    };
    folder.write("out", output);
    let told = folder.run(&format!("judge --protocol testlib {kind} in out ans report")).fails(testlib, reason);
    assert!(told.starts_with(word) && told.len() < 500 && told.lines().count() == 1, "{told}");
    assert_eq!(folder.read("report"), told);
    assert_eq!(folder.run_with(&format!("judge --protocol kattis {kind} in ans feedback"), output).code, kattis);
    assert_eq!(folder.read("feedback/judgemessage.txt"), told);
    let cms = folder.run(&format!("judge --protocol cms {kind} in ans out"));
    let wanted = match outcome {
        Outcome::Accepted => (0, "1.0\n", "translate:success\n"),
        Outcome::JuryFault => (3, "", told.as_str()),
        _ => (0, "0.0\n", "translate:wrong\n"),
    };
    assert_eq!((cms.code, cms.stdout.as_str(), cms.stderr.as_str()), wanted);
}

#[test]
fn right_outputs_in_any_spelling() {
    let folder = case();
    for output in ["37/2", "74/4\n", "18.5\r\n\r\n\n", " +18.50", "1.85E+01", "185e-1", "\u{feff}018.5"] {
        assert_judged(&folder, "hagar", output.as_bytes(), Outcome::Accepted, "exact");
    }
    assert_judged(&folder, "hagar", b"18.49999999999", Outcome::Accepted, "off by 1.00e-11");
    assert_judged(&folder, "hagar", b"-18.5", Outcome::WrongAnswer, "expected 37/2, found \"-18.5\", off by 3.70e1");
}

#[test]
fn junk_is_the_contestants_fault() {
    let folder = case();
    let million = format!("18.5{}", "0".repeat(1_000_000));
    let junk: [(&[u8], &str); 15] = [
        (b"nan", "is not a number"),
        (b"-nan(ind)", "is not a number"),
        (b"inf", "is not a number"),
        (b"18,5", "is not a number"),
        (b"0x12.8p0", "is not a number"),
        (b"18.5\0", "is not a number"),
        (b"X", "is not a number"),
        (b"1/0", "zero denominator"),
        (b"0/0", "zero denominator"),
        (b"1e999999999999999999999", "past the limit"),
        (million.as_bytes(), "too many digits"),
        (b"", "it is empty"),
        (b"\r\n", "it is empty"),
        (b"18.5\n18.5", "comes after the end"),
        (b"18.5\xff", "not text"),
    ];
    junk.iter().for_each(|(output, reason)| assert_judged(&folder, "hagar", output, Outcome::WrongFormat, reason));
    assert_judged(&folder, "hagar", "9".repeat(5_000).as_bytes(), Outcome::WrongAnswer, "off by 1.00e5000");
    folder.run("judge hagar in missing ans").fails(2, "wrong output format there is no output file");
}

#[test]
fn the_boundary_passes_and_nothing_beyond_it() {
    let exact = |text: &str| read_number(text).unwrap();
    let tolerance = |absolute, relative| Tolerance::new(exact(absolute), exact(relative)).unwrap();
    let cases = [
        ("1/3", Tolerance::default(), "1e-9"),
        ("0", Tolerance::default(), "1e-9"),
        ("-3000", Tolerance::default(), "3e-6"),
        ("3000", tolerance("1e-4", "0"), "1e-4"),
        ("1/4", tolerance("0", "1e-4"), "25e-6"),
        ("1/3", tolerance("0", "0"), "0"),
    ];
    for (value, tolerance, allowed) in cases {
        let solution = Problem::matrix().with_tolerance(tolerance).solve(format!("1 1 {value}").as_bytes()).unwrap();
        for (error, outcome) in
            [(exact(allowed), Outcome::Accepted), (exact(allowed) + exact("1e-30"), Outcome::WrongAnswer)]
        {
            for output in [number(value) + &error, number(value) - &error] {
                let verdict = solution.grade(output.to_string().as_bytes());
                assert_eq!((verdict.outcome, verdict.error), (outcome, Some(error.clone())), "{value}: {output}");
            }
        }
    }
    let negative = Tolerance::new(BigRational::default(), number("-1")).unwrap_err();
    assert_eq!(negative.to_string(), "the tolerance is -1, but cannot be negative");
}

#[test]
fn the_tolerance_arguments_of_kattis() {
    let folder = case();
    for (options, output, code) in [
        ("", "18.5000000185", 42),
        ("", "18.500000018500000000000000000001", 43),
        ("float_tolerance 1e-2", "18.685", 42),
        ("float_tolerance 1e-2", "18.686", 43),
        ("float_absolute_tolerance 0.01", "18.51", 42),
        ("float_absolute_tolerance 0.01", "18.52", 43),
        ("float_absolute_tolerance 0", "18.5000000001", 43),
        ("case_sensitive float_relative_tolerance 0.01", "18.685", 42),
        ("float_absolute_tolerance 1 float_relative_tolerance 0.01", "19.5", 42),
        ("float_tolerance 0 --tolerance 1", "18.6", 43),
        ("--tolerance 1", "18.6", 42),
    ] {
        let run = folder.run_with(&format!("judge --protocol kattis hagar in ans feedback/ {options}"), output);
        assert_eq!(run.code, code, "{options}: {run:?}");
    }
}

#[test]
fn the_jurys_faults_are_not_the_contestants() {
    let folder = case();
    for (answer, reason) in [("18.4", "the jury's answer: expected 37/2"), ("", "the jury's answer: it is empty")] {
        folder.write("ans", answer);
        for output in [answer, "37/2", "nan"] {
            assert_judged(&folder, "hagar", output.as_bytes(), Outcome::JuryFault, reason);
        }
    }
    folder.write("in", "3\n1 37\n");
    assert_judged(&folder, "hagar", b"37/2", Outcome::JuryFault, "the input: the count of castles is 3");
}

#[test]
fn a_bad_set_up_is_the_jurys_fault() {
    let folder = case();
    for (arguments, reason) in [
        ("", "nothing to judge"),
        ("chess in ans ans", "chess"),
        ("--protocol ejudge hagar in ans ans", "ejudge"),
        ("--protocol cms hagar in ans", "INPUT ANSWER OUTPUT"),
        ("hagar in ans ans -appes", "-appes comes after"),
        ("hagar in ans ans --lowest-terms --as decimal", "--lowest-terms goes only with"),
        ("hagar in ans", "INPUT OUTPUT ANSWER"),
        ("hagar in ans ans report extra", "INPUT OUTPUT ANSWER"),
        ("hagar lost ans ans", "lost: cannot be read"),
        ("hagar in ans lost", "lost: cannot be read"),
        ("hagar in ans ans lost/report", "cannot write lost"),
        ("hagar in ans ans --modulus 0", "at least 2"),
        ("--protocol kattis hagar in ans", "FEEDBACK_FOLDER"),
        ("--protocol kattis hagar in ans lost", "cannot write lost"),
        ("--protocol kattis hagar in ans feedback float_tolerance", "needs a number"),
        ("--protocol kattis hagar in ans feedback float_tolerance nan", "is not a number"),
        ("--protocol kattis hagar in ans feedback float_tolerence 1", "not a validator argument"),
    ] {
        assert!(folder.run(&format!("judge {arguments}")).fails(3, reason).starts_with("FAIL "), "{arguments}");
    }
}

#[test]
fn either_best_split_passes_unless_a_tie_rule_is_given() {
    let folder = case();
    folder.write("in", "5 100");
    folder.write("ans", "97 0 1 0 2");
    assert_judged(&folder, "pirates", b"97 0 1 2 0", Outcome::Accepted, "exact");
    assert_judged(&folder, "pirates", b"97\n0\n1\n0\n2\n", Outcome::Accepted, "one of several best splits");
    assert_judged(&folder, "pirates", b"97 2 1 0 0", Outcome::WrongAnswer, "the wrong pirates");
    assert_judged(&folder, "pirates --ties junior", b"97 0 1 0 2", Outcome::Accepted, "exact");
    assert_judged(&folder, "--ties junior pirates", b"97 0 1 2 0", Outcome::WrongAnswer, "pirate 4: expected 0");
    assert_judged(&folder, "pirates --ties senior", b"97 0 1 2 0", Outcome::JuryFault, "the jury's answer");
}

#[test]
fn verdicts_on_shares_and_residues() {
    let pirates = |ties| Problem::pirates(Majority::Strict, false, ties);
    let residues = Problem::hagar(1).with_form(Form::Residue(7)).unwrap();
    let cases = [
        (
            pirates(None),
            "2 100",
            vec!["x 100", "0 100", "X X", "X", "X 100 0", "X 99.99999999999", "X 1e-5000", "X ten"],
        ),
        (pirates(None), "1 1000000000000", vec!["1000000000001"]),
        (pirates(Some(Ties::Random)), "6 100", vec!["95 0 1 1.3333333333 4/3 4/3", "95 0 1 1.33 4/3 4/3"]),
        (residues, "{1, 3, 4, 8}", vec!["2", "9", "-5", "2.0000000001"]),
    ];
    let mut told = String::new();
    for (problem, input, outputs) in cases {
        let solution = problem.solve(input.as_bytes()).unwrap();
        for output in outputs {
            told += &format!("{input} → {output}\n    {}\n", solution.grade(output.as_bytes()));
        }
    }
    snapshot!("contest/verdicts", told);
}

#[test]
fn the_options_of_testlib() {
    let folder = case();
    for (output, code, result) in [
        ("37/2", 0, r#"<result outcome = "accepted">exact</result>"#),
        ("18", 1, r#"<result outcome = "wrong-answer">expected 37/2, found "18", off by 5.00e-1</result>"#),
        ("</result>&é", 2, r#"<result outcome = "presentation-error">"&lt;/result&gt;&amp;&#233;" is not a number"#),
    ] {
        folder.write("out", output);
        for call in ["hagar in out ans report -appes", "--testset tests hagar --group 2 in out ans report -APPES"] {
            assert_eq!(folder.run(&format!("judge {call}")).code, code);
            assert!(folder.read("report").contains(result), "{}", folder.read("report"));
        }
    }
    let [input, answer, report] = ["in", "out", "report"].map(|name| folder.path(name).into_os_string());
    let arguments = ["--group".into(), "2".into(), input, answer.clone(), answer, report, "-appes".into()];
    assert_eq!(Protocol::Testlib.judge(&Problem::hagar(1), &arguments, &b""[..]).outcome, Outcome::JuryFault);
    assert!(folder.read("report").contains(r#"<result outcome = "fail">the jury's answer"#));
}
