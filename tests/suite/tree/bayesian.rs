//! Games given by types and tables, and commitment in them.

use equiproof::{Question, ReadOptions, Search, ask, read_game};
use serde_json::json;

use super::{asked, game, solved};
use crate::common::{equiproof, equiproof_with, setting, snapshot, texts, z3};
use crate::oracles::bayesian::{commit, confirm, random_rules};

fn bayesian(arguments: &str) -> String {
    format!("def game():\n    return bayesian({arguments})\n")
}

#[test]
fn the_sheriff_shoots_once_a_criminal_is_likelier_than_a_third() {
    // A criminal shoots and a civilian does not, so shooting earns p − 1 and holding −2p.
    for (prior, sheriff, payoff) in
        [("1/4", ["0", "1"], "-1/2"), ("1/2", ["1", "0"], "-1/2"), ("3/4", ["1", "0"], "-1/4")]
    {
        let answer = equiproof(&format!("solve examples/rules/sheriff.py --set p={prior} --json")).json();
        assert_eq!(answer["strategies"], json!([sheriff, ["1", "0", "0", "1"]]));
        assert_eq!((&answer["payoffs"][0], &answer["labels"][1][2]), (&json!(payoff), &json!("civilian: shoot")));
    }
    let pieces = equiproof("solve examples/rules/sheriff.py --for p=0..1 --json").json();
    assert!(pieces["pieces"].as_array().unwrap().iter().any(|piece| piece["to"]["text"] == "1/3"), "{pieces}");
}

#[test]
fn each_player_may_have_types() {
    // Each gains 1 by naming the other's type, and the types mostly agree.
    let table = |row: u32, column: u32| {
        let cell = |said: [u32; 2]| format!("({}, {})", u8::from(said[0] == column), u8::from(said[1] == row));
        format!("[[{}, {}], [{}, {}]]", cell([0, 0]), cell([0, 1]), cell([1, 0]), cell([1, 1]))
    };
    let types = [(0, 0, 3), (0, 1, 1), (1, 0, 1), (1, 1, 3)]
        .map(|(a, b, weight)| format!("({a}, {b}): ({weight}, {})", table(a, b)));
    let answer = solved(&bayesian(&format!("{{{}}}, 'both'", types.join(", ")))).answer();
    assert_eq!(texts(&answer.payoffs.unwrap()), ["3/4", "3/4"]);
    assert!(answer.strategies.unwrap().iter().all(|own| texts(own) == ["1", "0", "0", "1"]));
}

#[test]
fn the_informed_player_may_be_named() {
    let game = |informed: &str| {
        let arguments = format!("{{'a': (1, [[1, 2]]), 'b': (1, [[3, 0]])}}, {informed}, players=['Ann', 'Bob']");
        read_game(&bayesian(&arguments), &ReadOptions::default()).unwrap().description()
    };
    assert_eq!(game("'Ann'"), "a Bayesian game in which Ann has 2 types and Bob has 1 type");
    assert_eq!(game("'Bob'"), "a Bayesian game in which Ann has 1 type and Bob has 2 types");
}

#[test]
fn a_misuse_is_refused_at_its_line() {
    for (arguments, reason) in [
        ("[(1, [[1]])], 1", "`types` is a dict"),
        ("{'a': [[1]]}, 1", "but one type has"),
        ("{'a': (1, [[1]])}, 2", "`informed` is the player"),
        ("{'a': (1, [[1]])}, 'Eve', players=['Ann', 'Bob']", "a name in `players`"),
        ("{'a': (1, [[1]])}, 'both', players=['Ann', 'both']", "`informed` is the player"),
        ("{'a': (1, [[1]])}, 'both'", "a type is a pair"),
        ("{'a': (1, [[1, 2], [3]])}, 0", "the rows differ in length"),
        ("{'a': (1, [])}, 0", "table is empty"),
        ("{'a': (1, [[(1, 2, 3)]])}, 0", "a cell is a pair"),
        ("{'a': (1, ([[1, 2], [3, 4]], [[5, 6], [7, 8]]))}, 0", "could be a table for each player"),
        ("{'a': (1, [[1, 2]])}, 0, [['up'], ['left']]", "the columns number 2, but their labels 1"),
        ("{'a': (1, [[1, 2]])}, 0, [['up'], ['left', 'left']]", "are the same"),
        ("{'a': (1, [[1]])}, 0, players=['A', 'B', 'C']", "has two players"),
        ("{'a': (0.5, [[1]]), 'b': (0.4, [[1]])}, 0", "must sum to 1"),
        ("{'a': (1, [[1, 2]]), 'b': (1, [[1]])}, 0", "has the moves"),
    ] {
        let error = read_game(&bayesian(arguments), &ReadOptions::default()).unwrap_err().to_string();
        assert!(error.contains(reason) && error.contains("line 2"), "{arguments}: {error}");
    }
}

#[test]
fn commitment_agrees_with_a_program_for_every_plan() {
    let mut random = fastrand::Rng::with_seed(setting("EQUIPROOF_SEED", 0));
    let wide = Vec::from_iter((-40..40).map(|payoff| payoff.to_string()));
    let payoffs: [&[&str]; 4] = [
        &["0", "1"],
        &Vec::from_iter(wide.iter().map(String::as_str)),
        &["1", "1 + 1e-20", "2", "2 - 1e-20", "1/3", "0"],
        &["1e320", "-3e319", "1", "0", "1e-50", "7"],
    ];
    for round in 0..setting("EQUIPROOF_ROUNDS", 40) as usize {
        let weights = Vec::from_iter((0..random.usize(1..=4 - round % 4 / 3 * 2)).map(|_| random.u32(1..5)));
        // Two types need five replies to be searched, and not listed.
        let replies = if weights.len() == 2 { 5 } else { random.usize(2..=3) };
        let (informed, mut sizes) = (random.usize(0..2), [replies, random.usize(1..=4)]);
        sizes.swap(0, informed);
        let rules = random_rules(&mut random, &weights, sizes, informed, payoffs[round % 4]);
        assert_eq!(confirm(&commit(&rules, 1 - informed)), Some(Ok(())), "{rules}");
    }
}

#[test]
fn commitment_has_the_payoffs_and_the_best_pure_strategy_of_the_strategic_form() {
    let rules = std::fs::read_to_string(format!("{}/examples/rules/patrol.py", crate::common::ROOT)).unwrap();
    let question = Question::Commitment { leader: 0 };
    let [direct, plans] =
        [question.clone(), question.in_strategic_form().unwrap()].map(|it| asked(&rules, &it).answer());
    assert_eq!(direct.payoffs, plans.payoffs);
    assert_eq!(direct.pure_commitment.unwrap().payoffs, plans.pure_commitment.unwrap().payoffs);
}

#[test]
fn z3_confirms_a_commitment_and_refutes_one_that_is_only_feasible() {
    let rules = std::fs::read_to_string(format!("{}/examples/rules/patrol.py", crate::common::ROOT)).unwrap();
    let script = z3::script(&commit(&rules, 0));
    z3::assert_confirms(&script);
    // Against 1/2 each for the depot and the pier, the types reply as before, and the guard gets −9/4.
    let worse = [("x_2", "0.5"), ("x_3", "0.5"), ("payoff_1", "(- 2.25)"), ("payoff_2", "2.625")];
    z3::assert_refutes(&script, &worse);
}

#[test]
fn a_zero_sum_game_of_many_types_needs_no_search() {
    // Type k hides k + 1 in one of three places, and keeps it unless the guard is there: 2/3 of the mean 21/2.
    let table = "[[0 if hit == held else -k - 1 for hit in range(3)] for held in range(3)]";
    let verified = commit(&bayesian(&format!("{{k: (1, {table}) for k in range(20)}}, 1")), 0);
    assert_eq!(texts(&verified.answer().payoffs.unwrap()), ["-7", "7"]);
    assert!(!verified.proof().to_json().unwrap().contains("split"));
}

#[test]
fn a_leader_with_types_is_told_what_to_ask() {
    equiproof("solve examples/rules/patrol.py --concept commitment --leader Intruder")
        .fails(2, "--leader 1, or add --strategic-form");
    let both = bayesian("{(0, 0): (1, [[1]]), (1, 1): (1, [[2]])}, 'both'");
    let error = ask(game(&both), &Question::Commitment { leader: 0 }, &Search::default()).unwrap_err();
    assert!(error.to_string().contains("the leader has 2: add"), "{error}");
}

#[test]
fn handouts_show_the_tables_and_each_best_response() {
    snapshot!("tree/bayesian_sheriff", equiproof("solve examples/rules/sheriff.py --steps").ok());
    snapshot!("tree/bayesian_patrol", equiproof("solve examples/rules/patrol.py --concept commitment --steps").ok());
    let efg = equiproof("convert examples/rules/sheriff.py --to efg").ok();
    assert!(
        equiproof_with(&["solve", "-", "--steps"], efg).ok().contains("Suspect of type civilian, with probability 3/4")
    );
}
