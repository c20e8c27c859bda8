//! Claims as solvers print them and people save them.

use equiproof::audit::{Audit, Auditor};
use equiproof::{Error, Style};

use crate::audit::{audit, finding, outcomes, stored};
use crate::common::number;

fn of_inspection(claims: &str) -> Audit {
    audit(&stored("examples/games/inspection.nfg"), claims, "0")
}

fn lines(audit: &Audit) -> Vec<usize> {
    audit.claims.iter().map(|claim| claim.line).collect()
}

#[test]
fn the_same_two_claims_in_every_spelling() {
    for claims in [
        "NE,5/7,2/7,3/7,4/7\nNE,1,0,0,1\n",
        "\u{feff}NE, 5/7, 2/7, 3/7, 4/7\r\n\r\nne,1.0,0.0,-0.0,1e0,,\r\n",
        "\u{1b}[01;31m\u{1b}[KNE\u{1b}[m,5/7,2/7,3/7,4/7\nNE,1,0,0,1",
        "Strategy\u{a0}profile for A:\nStrategy Prob Value\nWork 5/7 4\nShirk 2/7 4\nStrategy profile for B:\n\
         Strategy Prob Value\n1 3/7 0\n2 4/7 0\nStrategy profile for A:\nStrategy Prob Value\n1 1 0\n2 0 0\n\
         Strategy profile for B:\nStrategy Prob Value\n1 0 0\n2 1 0\n",
        "Out[3]: [(array([Fraction(5, 7), Fraction(2, 7)], dtype=object), [3/7, 4/7]),\n (array([1., 0.]), [0. 1.])]",
        "NE,5/7,2/7,3/7,4/7\rNE,1,0,0,1",
        "\"NE\";\"5/7\";2/7;3/7;4/7\n;;;;\nNE;1,0;0,0;0;1\n",
        "# mine\nNE\t5/7\t2/7\t3/7\t4/7\nNE 1 0 0 1\n",
        "2  3/7  4/7  4 \n1  5/7  2/7  11/7 \n\n* note\n2 0 1 4\n1 1 0 5\n",
        r#"[[["5/7", "2/7"], ["3/7", "4/7"]], [[1, 0], [0, 1]]]"#,
        r#"[["5/7", "2\/7", "3/7", "4/7"], [1, 0, 0, 1]]"#,
        r#"{"equilibria": [{"strategies": [["5/7", "2/7"], ["3/7", "4/7"]], "payoffs": [4, "11/7"]}, [1, 0, 0, 1]]}"#,
        "{\"kind\": \"bimatrix\", \"strategies\": [[\"5/7\", \"2/7\"], [\"3/7\", \"4/7\"]]}\n[[1, 0], [0, 1]]\n",
    ] {
        let audit = of_inspection(claims);
        assert_eq!(outcomes(&audit), ["0 0", "3 0"], "{claims}");
        assert!(audit.claims[0].passes() && audit.skipped_lines.is_empty(), "{claims}");
    }
    for claim in ["[[1, 0], [0, 1]]", "[1, 0, 0, 1]", "# mine\n```json\n[\n[1, 0],\n[0, 1]\n]\n```\n"] {
        assert_eq!(outcomes(&of_inspection(claim)), ["3 0"]);
    }
}

#[test]
fn a_banner_and_a_trace_are_skipped_and_said() {
    let audit =
        of_inspection("Compute Nash equilibria\nVersion 16.1, Copyright 2024\n0.0,0.5,0.5,0.5,0.5\nNE,1,0,0,1\n");
    assert_eq!((lines(&audit), &audit.skipped_lines[..]), (vec![4], &[1, 2, 3][..]));
    assert!(audit.summary(&Style::default()).contains("Skipped lines 1, 2 and 3, which hold no claim."));
}

#[track_caller]
fn assert_reasons(cases: &[(&str, &str)]) {
    let audit = of_inspection(&cases.iter().map(|(claim, _)| format!("{claim}\n")).collect::<String>());
    assert_eq!(lines(&audit), (1..=cases.len()).collect::<Vec<_>>());
    for (outcome, (claim, reason)) in outcomes(&audit).iter().zip(cases) {
        assert!(outcome.contains(reason), "{claim} gives {outcome}");
    }
}

#[test]
fn one_bad_claim_does_not_hide_the_others() {
    assert_reasons(&[
        ("EN,1,0,0,1", "does not start with NE"),
        ("NE,1,0,1", "needs 2 + 2 = 4 probabilities, and it has 3"),
        ("NE,1,0,0,1,0", "and it has 5"),
        ("NE", "and it has 0"),
        ("NE,1,nan,0,1", "probability 2: \"nan\" is not a number"),
        ("NE,1,,0,1", "probability 2: \"\" is not a number"),
        ("NE,1,0,1/0,1", "zero denominator"),
        ("NE,1,0,1e-99999,1", "exponent"),
        ("NE,3/2,-1/2,0,1", "one of the probabilities of player 1 is negative: -1/2"),
        ("NE,1,0,1/2,1/3", "of player 2 sum to 5/6, not 1"),
        ("NE,0,0,0,1", "of player 1 are all zero"),
        ("Segmentation fault", "does not start with NE"),
        ("**NE**,1,0,0,1", "does not start with NE"),
        ("NE,1,0,0,1", "3 0"),
    ]);
    assert_reasons(&[
        ("{\"strategies\": [[1, 0], [0,", "ends inside a bracket"),
        ("[[1, 0]]", "needs strategies for 2 players, and it has 1"),
        ("[[1], [0, 0, 1]]", "player 1 needs 2 probabilities, and has 1"),
        ("[[1, null], [0, 1]]", "probability 2: \"null\" is not a number"),
        ("{\"verified\": false}", "it has no \"strategies\""),
        ("{\"strategies\": [1, 0, 0, 1], \"strategies\": [1, 0, 1, 0]}", "twice"),
        ("{\"strategies\": 3}", "a profile is a list"),
        ("{\"strategies\": [1, 0, 0, 1], \"payoffs\": [4]}", "states 1 payoffs for 2 players"),
        ("[[1, 0], [0, 1]]", "3 0"),
    ]);
}

#[test]
fn broken_blocks_of_lrsnash() {
    let audit = of_inspection("1 1 0 5\n2 0 1 4\n2 0 4\n1 1 0 5\n2 0 1 4\n1 1 5\n2 0 1 4\nl 1 0 5\n2 0 1 4\n");
    let reasons = [
        "no line of player 2 comes before this one of player 1",
        "3 0",
        "player 2 needs 2 probabilities, and has 1",
        "line 6: player 1 needs 2 probabilities, and has 1",
        "no line of player 1 closes this block",
        "\"l 1 0 5\" starts with neither 1 nor 2",
        "no line of player 1 closes this block",
    ];
    assert_eq!((outcomes(&audit), lines(&audit)), (reasons.map(String::from).into(), vec![1, 2, 3, 5, 7, 8, 9]));
}

#[test]
fn a_wrong_stated_payoff_fails_a_true_equilibrium() {
    let game = stored("examples/games/inspection.nfg");
    let json = r#"{"strategies": ["5/7", "2/7", "3/7", "4/7"], "value": 4.5}"#;
    for claim in ["2 3/7 4/7 9/2\n1 5/7 2/7 11/7\n", json] {
        let found = finding(&game, claim, "0");
        assert!(found.exact && !audit(&game, claim, "49/100").passes() && audit(&game, claim, "1/2").passes());
        assert_eq!(found.misstatements, ["Worker gets 4, not the stated 9/2 = 4.5"]);
    }
}

#[test]
fn zeros_are_a_profile_only_where_the_players_own_moves_cut_them_off() {
    let game = crate::audit::game(
        r#"EFG 2 R "" { "A" } p "" 1 1 "first" { "stop" "go" } 0 t "" 1 "" { 1 }
        p "" 1 2 "second" { "low" "high" } 0 t "" 2 "" { 0 } t "" 3 "" { 5 }"#,
    );
    let found = finding(&game, "NE,1,0,0,0", "0");
    assert_eq!(found.regrets, [number("4")]);
    assert_eq!(
        found.deviations[0].iter().map(|it| (it.index, &*it.action)).collect::<Vec<_>>(),
        [(1, "go"), (3, "high")]
    );
    assert!(outcomes(&audit(&game, "NE,1/2,1/2,0,0", "1"))[0].contains("\"second\" are all zero"));
    assert!(outcomes(&audit(&game, "NE,1,0,1,1", "1"))[0].contains("\"second\" sum to 2, not 1"));
}

#[test]
fn a_short_text_cannot_expand_without_bound() {
    let (game, refusal) = (crate::audit::game(&"0\n".repeat(100_000)), "once the exponents are written out");
    let error = Auditor::new(&game).unwrap().read(&"NE,1e-5000,1\n".repeat(130_000)).unwrap_err();
    assert!(matches!(&error, Error::Limit(why) if why.to_string().contains(refusal)), "{error}");
    let block = format!("{}1 1{} 0\n", "2 1 0\n".repeat(300), " 0".repeat(99_999));
    let error = Auditor::new(&game).unwrap().read(&block).unwrap_err();
    assert!(matches!(&error, Error::Limit(why) if why.to_string().contains("probabilities in all claims")), "{error}");
}

/// The game has one equilibrium, so a damaged claim that still passes must still have its payoffs.
#[test]
fn damaged_claims_never_panic_or_pass_for_another_equilibrium() {
    let (game, mut random) = (stored("examples/games/inspection.nfg"), fastrand::Rng::with_seed(1));
    let auditor = Auditor::new(&game).unwrap();
    let letters: Vec<char> = "0127/.,;-−e \t\r\n\"\\[]{}():='*#é".chars().collect();
    let (mut passed, mut failed) = (0, 0);
    for sample in [
        "NE,5/7,2/7,3/7,4/7\nNE,0.714,0.285,4.29e-1,0.571\n",
        "(array([5/7, 2/7]), {'Inspect': Fraction(3, 7), 'Trust': 4/7})\n(Work, Trust)\n",
        "* lrsnash\n2 3/7 4/7 4\n2 0 1 4\n1 5/7 2/7 11/7\n",
        "{\"strategies\": [[\"5/7\", \"2/7\"], [\"3/7\", \"4/7\"]], \"value\": 4}\n[[0.7, 0.3], [0.4, 0.6]]\n",
    ] {
        for _ in 0..2_000 {
            let mut text: Vec<char> = sample.chars().collect();
            for _ in 0..random.usize(1..4) {
                let at = random.usize(..text.len());
                text.splice(at..at + random.usize(..2), random.bool().then(|| letters[random.usize(..letters.len())]));
            }
            let Ok(audit) = auditor.read(&String::from_iter(text)) else { continue };
            assert!(audit.summary(&Style::default()).contains("passed") && audit.to_json().is_ok());
            for claim in &audit.claims {
                *if claim.passes() { &mut passed } else { &mut failed } += 1;
                assert!(!claim.passes() || claim.finding.as_ref().unwrap().payoffs == ["4", "11/7"].map(number));
            }
        }
    }
    assert!(passed > 500 && failed > 500, "{passed} {failed}");
}
