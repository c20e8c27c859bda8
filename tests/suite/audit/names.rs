//! Claims that name their strategies, and those over a tree's plans.

use equiproof::audit::Auditor;
use equiproof::{Game, Style, solve};

use crate::audit::{audit, finding, game, outcomes, stored};
use crate::common::{equiproof, equiproof_with, number, texts};

#[track_caller]
fn assert_outcomes(game: &Game, cases: &[(&str, &str)]) {
    for (claim, wanted) in cases {
        let found = outcomes(&audit(game, claim, "0")).join("; ");
        let is_reason = wanted.contains(char::is_alphabetic);
        assert!(if is_reason { found.contains(wanted) } else { found == *wanted }, "{claim} gives {found}");
    }
}

#[test]
fn labels_put_a_claim_in_the_games_order() {
    let run = equiproof("audit tests/cases/reordered_labels.csv tests/cases/reordered_labels.claims");
    assert!(run.code == 1 && run.stdout.contains("Regrets: 2, 1. NashConv: 3."), "{run:?}");
    assert_outcomes(
        &stored("tests/cases/reordered_labels.csv"),
        &[
            (r#"{"strategies": [0, 1, 0, 1], "labels": [["D", "U"], ["R", "L"]]}"#, "0 0"),
            (r#"{"labels": [["D", "U"], []], "equilibria": [{"strategies": [1, 0, 1, 0]}, [0, 1, 1, 0]]}"#, "2 1; 0 0"),
            (r#"{"strategies": ["U", "L"], "labels": [["D", "U"], ["L", "R"]]}"#, "0 0"),
            (
                r#"{"strategies": [1, 0, 1, 0], "labels": [["L", "R"], ["U", "D"]]}"#,
                "\"L\" names no strategy of player 1",
            ),
            (r#"{"strategies": [1, 0, 1, 0], "labels": [["U", "U"], ["L", "R"]]}"#, "\"U\" is given twice"),
            (r#"{"strategies": [1, 0, 1, 0], "labels": [["U"], ["L", "R"]]}"#, "1 names where 2 are needed"),
            (r#"{"strategies": [1, 0, 1, 0], "labels": ["U", "D"]}"#, "a list of names for each player"),
        ],
    );
    let labels = r#"[["start: join", "start: alone", "her site: port", "her site: hill"], []]"#;
    let claim = format!(r#"{{"strategies": [[1, 0, 1, 0], [0, 1]], "labels": {labels}}}"#);
    assert_outcomes(&stored("tests/cases/joint_venture.efg"), &[(&claim, "3 2")]);
}

#[test]
fn strategies_by_name() {
    assert_outcomes(
        &game(",Opera,Ball game\nOpera,\"3,2\",\"0,0\"\nBall game,\"0,0\",\"2,3\""),
        &[
            ("(Opera, Opera)", "0 0"),
            ("(opera, Ball game)\n('Ball game', \"Opera\")", "2 2; 3 3"),
            ("Equilibria: [(Opera, Opera), (Ball game, Ball game)]", "0 0; 0 0"),
            ("{(Opera, Opera), (Opera, Ball game)}", "0 0; 2 2"),
            ("({'Ball game': Fraction(2, 5), 'Opera': 0.6}, [2/5, 3/5])", "0 0"),
            ("(Opera, Ballet)", "\"Ballet\" names no strategy of player 2: the game has \"Opera\" and \"Ball game\""),
            ("[(Opera, Opera), (Opera, Ballet)]", "0 0; \"Ballet\" names no"),
            ("(array([1., 0.]), array([nan, nan]))", "\"nan\" is not a number"),
            ("(array([0.5, ..., 0.5]), array([1., 0.]))", "\"...\" is not a number"),
        ],
    );
    assert_outcomes(
        &stored("examples/games/inspection.nfg"),
        &[
            ("{'Boss': 'Trust', 'Worker': {'Work': 1}}", "3 0"),
            ("{'Boss': 'Trust', 'Chef': 'Work'}", "names no player"),
        ],
    );
    // Numbers alone could count from 0 or from 1.
    assert_outcomes(&game("1,0\n0,1"), &[("(1, 1)", "needs 2 + 2 = 4 probabilities")]);
}

#[test]
fn a_tree_by_plans_by_names_and_by_policy() {
    let venture = stored("tests/cases/joint_venture.efg");
    assert_outcomes(
        &venture,
        &[
            ("NE,1,0,0,3/5,2/5\nNE,1,0,0,0,1\nNE,0,1,0,1,0\nNE,0,0,1,1,0", "0 0; 0 0; 0 0; 4 6"),
            ("2 1 0 5\n1 0 1 0 2", "0 0"),
            ("((join, hill), port)\n(alone, hill)\n((alone, port), port)", "4 6; 0 0; 2 0"),
            ("(join, port)", "\"her site\" are missing"),
            ("{'start': {'join': 1}, 'her site': [0, 1], 'his site': [(2, 1.0), (3, 0.0)]}", "4 6"),
            ("0-0-1-start: 1=1\n0-0-2-her site: 3=1\n1-1-1-his site: 2=1", "4 6"),
            ("0-0-1-start: 2=1", "action 2 is played, but is not legal there"),
            ("{'start': [(0, 1.0)], 'his site': [1, 0]}", "the id of \"alone\" cannot be told"),
            ("{'start': {0: 1, 1: 0}, 'her site': {2: 1, 3: 0}, 'his site': {2: 0, 7: 1}}", "\"hill\" cannot be told"),
            ("{'0pb': [(0, 1.0)]}", "names no player and no information set"),
            ("NE,1,0,1", "needs 4 + 2 = 6 probabilities (or 3 + 2 = 5 in the reduced strategic form)"),
        ],
    );
    let rounded = finding(&venture, "NE,0.999,0,0,0.6,0.4", "0");
    let proved = Auditor::new(&venture).unwrap().prove(&rounded.nearby.unwrap().strategies).unwrap();
    assert!(rounded.strategic_form && texts(&proved.answer().payoffs.unwrap()) == ["3", "3"]);
}

#[test]
fn a_policy_is_placed_by_the_ids_in_the_labels() {
    let tree = game(
        r#"EFG 2 R "" { "A" } p "" 1 1 "" { "stop (id 1)" "go (id 3)" } 0 t "" 1 "" { 1 }
        p "" 1 2 "two
lines" { "2 (id 0)" "0 (id 2)" } 0 t "" 2 "" { 0 } t "" 3 "" { 4 }"#,
    );
    assert_outcomes(
        &tree,
        &[
            (r"{'': [(0, 0), (1, 0), (2, 0), (3, 1)], 'two\nlines': {2: 1}}", "0"),
            (r"{'': [0, 0, 0, 1], 'two\nlines': [1, 0]}", "4"),
            ("{'': {'stop': 1}}", "3"),
            ("two\nlines:  0=0.5 2=0.5\n:  3=1", "2"),
            ("{'': [(0, 0.5), (3, 0.5)]}", "action 0 is played, but is not legal there"),
            (r"{'': {'3': 1}, 'two\nlines': {'2': 1}}", "could be the names of actions or their ids"),
        ],
    );
}

#[test]
fn a_count_that_fits_both_forms() {
    // Seven actions, and seven plans: stop, or go on and meet one of two sets.
    let tree = r#"EFG 2 R "" { "A" } p "" 1 1 "" { "go" "stop" } 0 c "" 1 "" { "" 1/2 "" 1/2 } 0
        p "" 1 2 "" { "a" "b" } 0 t "" 1 "" { 0 } t "" 1
        p "" 1 3 "" { "c" "d" "e" } 0 t "" 1 t "" 1 t "" 1 t "" 2 "" { 1 }"#;
    let [plan, nested] = ["NE,0,0,0,0,0,0,1", "[[[0,1],[0,0],[0,0,0]]]"].map(|claim| finding(&game(tree), claim, "0"));
    assert!(plan.exact && plan.strategic_form && nested.exact && !nested.ambiguous && !nested.strategic_form);
    // By information set it stops, which is best. Over plans it goes on.
    assert_outcomes(&game(tree), &[("NE,0,1,0,0,0,0,0", "is an equilibrium in only one way")]);
    let both = finding(&game(tree), "NE,0,1,0,0,0,0,0", "1");
    assert!(both.exact && both.ambiguous && !both.strategic_form);
    let claims = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&claims, "NE,0,1,0,0,0,0,0").unwrap();
    let run = equiproof_with(&["audit", "-", claims.path().to_str().unwrap(), "--strategic-form"], tree);
    assert!(run.code == 1 && run.stdout.contains("Regrets: 1."), "{run:?}");
}

#[test]
fn a_deep_tree_that_is_solved_can_be_audited() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut text = String::from("EFG 2 R \"\" { \"A\" \"B\" }\n");
    for turn in 1..=3_000 {
        let (mover, [a, b]) = (turn % 2 + 1, [0; 2].map(|_| random.u8(1..100)));
        text += &format!(r#"p "" {mover} {turn} "" {{ "" "" }} 0 t "" 0 c "" {turn} "" {{ "" 1/100 "" 99/100 }} 0 "#);
        text += &format!("t \"\" {turn} \"\" {{ {a} {b} }}\n");
    }
    let tree = game(&(text + "t \"\" 3001 \"\" { 1 1 }"));
    let answer = solve(tree.clone()).unwrap().to_json(&Style::default(), false).unwrap();
    let found = finding(&tree, &answer, "0");
    assert!(found.misstatements.is_empty() && found.nash_conv == number("0"));
}

#[test]
fn a_claim_past_a_limit_is_not_called_false() {
    let run = equiproof_with(&["audit", "examples/games/inspection.nfg", "-"], "NE,1,0,1e-99999,1\nNE,1,0,0,1");
    assert!(run.stdout.contains("cannot be judged") && run.stdout.contains("Claim 2"), "{run:?}");
    run.fails(2, "past a limit");
}
