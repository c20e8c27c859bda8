//! Answers that were derived by algebra.

use equiproof::answer::{Piece, Pieces};
use equiproof::{Aim, Error, Formula, Parametric, Question, Search, ask, solve};

use super::{pieces, solved};
use crate::common::{equiproof, number};
use crate::oracles::parametric::example;

fn of(file: &str, range: &str, question: Question) -> Pieces {
    ask(example(file, Some(range)), &question, &Search::default()).unwrap().result().unwrap()
}

fn optimum(aim: Aim) -> Question {
    Question::Optimum(aim, Box::default())
}

/// Each piece's condition, and what `tell` says of it. Neighbours of which it says the same are told as one.
fn cases(answer: &Pieces, tell: impl Fn(&Piece) -> String) -> Vec<String> {
    let case = |same: &[Piece]| {
        let (mut interval, last) = (same[0].interval.clone(), &same[same.len() - 1].interval);
        (interval.to, interval.closed[1]) = (last.to.clone(), last.closed[1]);
        format!("{}: {}", interval.condition(&answer.parameter), tell(&same[0]))
    };
    answer.pieces.chunk_by(|a, b| tell(a) == tell(b)).map(case).collect()
}

fn list(formulas: &[Formula]) -> String {
    Vec::from_iter(formulas.iter().map(Formula::to_string)).join(", ")
}

fn value(piece: &Piece) -> String {
    piece.answer.value.as_ref().unwrap().to_string()
}

fn payoffs(piece: &Piece) -> String {
    list(piece.answer.payoffs.as_ref().unwrap())
}

/// Each player's chance of her first strategy.
fn equilibria(piece: &Piece) -> String {
    let all = piece.answer.equilibria.as_ref().unwrap().iter();
    let mut all: Vec<_> = all.map(|it| format!("({}, {})", it.strategies[0][0], it.strategies[1][0])).collect();
    all.sort();
    all.join(" ")
}

fn best(answer: &Pieces) -> (&str, &str, bool) {
    answer.optimum.as_ref().map(|it| (it.at.brief(), it.value.brief(), it.attained)).unwrap()
}

#[test]
fn hagar_raids_more_castles_and_then_fewer() {
    let answer = of("hagar.json", "g=0..inf", optimum(Aim::Max));
    assert_eq!(cases(&answer, value), ["0 ≤ g ≤ 12/7: 12/7", "12/7 < g ≤ 12: 24g/(7g + 12)", "12 < g: 4g/(g + 4)"]);
    assert_eq!((answer.pieces.len(), best(&answer)), (3, ("∞", "4", false)));
}

#[test]
fn a_saddle_point_gives_way_to_a_mix() {
    let answer = of("saddle.csv", "q=-inf..inf", Question::Equilibrium);
    assert_eq!(cases(&answer, value), ["q ≤ 3: (12 − q)/(6 − q)", "3 < q ≤ 4: q", "4 < q: 4"]);
    let mixes = answer.pieces[0].answer.strategies.as_ref().unwrap();
    assert_eq!([list(&mixes[0]), list(&mixes[1])], ["2/(6 − q), (4 − q)/(6 − q)", "(3 − q)/(6 − q), 3/(6 − q)"]);
}

#[test]
fn a_breakpoint_and_an_optimum_may_be_irrational() {
    let answer = of("golden.csv", "q=0..1", optimum(Aim::Min));
    assert_eq!(cases(&answer, value), ["0 ≤ q ≤ (√5 − 1)/2: 1 − q", "(√5 − 1)/2 < q ≤ 1: q/(q + 1)"]);
    assert_eq!((answer.pieces.len(), best(&answer)), (2, ("(√5 − 1)/2", "(3 − √5)/2", true)));
    let [low, high] = answer.optimum.unwrap().at.between().unwrap();
    let golden = number("618033988749894848204586834365/1000000000000000000000000000000");
    assert!(low < golden && golden < high && high - low < number("1/100000000000000000000"));
}

#[test]
fn a_continuum_gets_a_point_of_its_own() {
    let answer = of("hawk_dove.csv", "c=0..inf", Question::AllEquilibria);
    let expected = ["0 ≤ c < 2: (1, 1)", "c = 2: (0, 1) (1, 0) (1, 1)", "2 < c: (0, 1) (1, 0) (2/c, 2/c)"];
    assert_eq!((cases(&answer, equilibria), answer.pieces.len()), (expected.map(String::from).into(), 3));
    let answer = of("standards.csv", "q=0..3", Question::AllEquilibria);
    let expected = [
        "q = 0: (0, 0) (1/3, 0)",
        "0 < q < √3: (0, 0)",
        "q = √3: (0, 0) (1, 1) (1/3, 1)",
        "√3 < q ≤ 3: (0, 0) (1, 1) (1/3, 6q/(q² + 6q − 3))",
    ];
    assert_eq!((cases(&answer, equilibria), answer.pieces.len()), (expected.map(String::from).into(), 4));
}

#[test]
fn mixes_that_meet_at_an_irrational_point_have_one_formula_there() {
    let table = r#"{"kind": "bimatrix", "payoffs": [["q", "q/(1+q^2)", "q^2"], ["-1", "2", "-2"]],
        "column_payoffs": [["q", "3+q^2", "0"], ["1", "-2", "(2+q)/(1+q^2)"]]}"#;
    // At the root of q⁶ + q⁵ + 4q⁴ + 2q³ + q − 3 near −1.144, one mix of the rows makes all three columns earn alike.
    let answer = pieces(table, "q=-2..-1.1", &Question::AllEquilibria);
    let is_shared = |piece: &Piece| match &piece.answer.equilibria.as_ref().unwrap()[..] {
        [first, second, _] => (piece.interval.is_point(), first.strategies[0] == second.strategies[0]),
        other => panic!("{other:?}"),
    };
    assert_eq!(Vec::from_iter(answer.pieces[1..].iter().map(is_shared)), [(true, true), (false, false)]);
}

#[test]
fn pure_equilibria_and_survivors_change_with_a_safe_row() {
    let answer = of("safe_row.csv", "q=0..4", Question::PureEquilibria);
    assert_eq!(cases(&answer, equilibria), ["0 ≤ q < 2: (1, 1)", "2 ≤ q ≤ 3: (0, 0) (1, 1)", "3 < q ≤ 4: (0, 0)"]);
    let answer = of("safe_row.csv", "q=0..4", Question::Dominance);
    let expected = [
        "0 ≤ q < 6/5: [[0], [0]]",
        "6/5 ≤ q ≤ 2: [[0, 1, 2], [0, 1]]",
        "2 < q ≤ 3: [[0, 2], [0, 1]]",
        "3 < q ≤ 4: [[2], [1]]",
    ];
    assert_eq!(cases(&answer, |piece| format!("{:?}", piece.answer.survivors.as_ref().unwrap())), expected);
}

#[test]
fn a_tie_goes_to_the_first_move_also_at_a_breakpoint() {
    let answer = of("lawsuit.py", "q=0..1", Question::Equilibrium);
    let expected = ["0 ≤ q ≤ 3/10: 0, 0", "3/10 < q < 2/5: 10q − 3, −10q − 2", "2/5 ≤ q ≤ 1: 5, −6"];
    assert_eq!((cases(&answer, payoffs), answer.pieces.len()), (expected.map(String::from).into(), 3));
    // Off the path, her threat of a trial is real above 1/5.
    let threats = answer.pieces[0]
        .policies
        .iter()
        .map(|it| format!("{}: {}", it.interval.condition("q"), it.decisions[2].played()));
    assert_eq!(Vec::from_iter(threats), ["0 ≤ q ≤ 1/5: drop", "1/5 < q ≤ 3/10: go to trial"]);
    let answer = of("bargaining.py", "d=0..1", Question::Equilibrium);
    assert_eq!(cases(&answer, payoffs), ["0 ≤ d ≤ 1: 1 − d + d² − d³, d − d² + d³"]);
    assert_eq!(answer.pieces.len(), 1);
}

#[test]
fn kuhn_s_poker_is_worst_for_the_first_player_at_a_bet_of_one() {
    let answer = of("kuhn.py", "b=0..inf", optimum(Aim::Min));
    let expected = ["0 ≤ b ≤ 1: −b²/(6(b + 2))", "1 < b ≤ 2: b(b − 2)/(6(b + 2))", "2 < b: 0"];
    assert_eq!((cases(&answer, value), best(&answer)), (expected.map(String::from).into(), ("1", "−1/18", true)));
}

#[test]
fn games_with_cycles_have_their_formulas() {
    let expected = [
        "p = 0: 0",
        "0 < p ≤ (2 − √2)/2: (4 − 5p + 2p²)/(2 − p)³",
        "(2 − √2)/2 < p ≤ 0.4030317167…: (1 − p)(2p + 1)/((2 − p)(1 + p − p²))",
        "0.4030317167… < p ≤ 1: 1/(2 − p²)",
    ];
    assert_eq!(cases(&of("coin_pig.py", "p=0..1", Question::Equilibrium), value), expected);
    let expected = [
        "0 < d ≤ (22 − 4√26)/17: 8(5 − 2d)/(2 − d)²",
        "(22 − 4√26)/17 < d ≤ 6/19: (40 − 16d − d²)/((1 − d)(d² + 4))",
        "6/19 < d < 1: (20 − d)/((1 − d)(d + 2))",
    ];
    let answer = of("machine.py", "d=0..1", optimum(Aim::Max));
    assert_eq!((cases(&answer, value), best(&answer)), (expected.map(String::from).into(), ("1", "∞", false)));
}

#[test]
fn a_full_count_is_likeliest_where_jane_street_says() {
    let command = "solve examples/parameters/baseball.py --for p=1/100..1 --chance-of (3,2) --optimum max --json";
    let answer = equiproof(command).json();
    assert_eq!(answer["pieces"].as_array().unwrap().len(), 1);
    assert!(answer["pieces"][0]["chance_of"].as_str().unwrap().ends_with("*p**96)"));
    for (field, digits) in [("at", "226973232538510517721758369005"), ("value", "295967993374272054854169869097")] {
        let [low, high] = [0, 1].map(|end| number(answer["optimum"][field]["between"][end].as_str().unwrap()));
        let (known, slack) =
            (number(&format!("{digits}/1{}", "0".repeat(30))), number(&format!("1/1{}", "0".repeat(29))));
        assert!(low < &known + &slack && known - slack < high && high - low < number("1/100000000000000000000"));
    }
}

#[test]
fn patience_sustains_an_agreement() {
    let cases = [
        ("dilemma.csv", "Cooperate,Cooperate", "Defect,Defect", None, "2/7 ≤ d < 1"),
        ("dilemma.csv", "1,1", "2,2", Some(2), "(√65 − 5)/10 ≤ d < 1"),
        ("price_war.csv", "High,High", "War,War", Some(1), "2/5 ≤ d < 1"),
        ("price_war.csv", "(high, high)", "War,3", Some(2), "√10/5 ≤ d < 1"),
        ("price_war.csv", "High,High", "War,War", None, ""),
        ("dilemma.csv", "2,2", "2,2", None, "0 < d < 1"),
    ];
    for (file, sustain, punish, rounds, discounts) in cases {
        let answer = solve(Parametric::sustaining(&example(file, None), sustain, punish, rounds).unwrap()).unwrap();
        assert_eq!(String::from_iter(answer.answer().discounts.unwrap().iter().map(|it| it.condition("d"))), discounts);
    }
    let war = Parametric::sustaining(&example("price_war.csv", None), "High,High", "War,War", Some(1)).unwrap();
    let binding = solve(war).unwrap().at(&number("39/100")).unwrap().answer().temptation.unwrap();
    assert_eq!((binding.state.as_str(), binding.gain), ("punishment", number("1/10")));
    let refusal = Parametric::sustaining(&example("dilemma.csv", None), "Cooperate,Sulk", "2,2", None).unwrap_err();
    assert!(refusal.to_string().contains("player 2 has no strategy \"Sulk\""), "{refusal}");
}

#[test]
fn an_optimum_is_at_its_least_place_and_may_be_only_approached() {
    let cases = [
        // Two peaks of one height, at ±√2.
        ("4q^2 - q^4", "q=-3..3", Aim::Max, ("−√2", "4", true)),
        // Two of one irrational height, at ±3^(-1/4).
        ("q^2 - q^6", "q=-1..1", Aim::Max, ("−0.7598356856…", "2√3/9", true)),
        ("1/q", "q=0..2", Aim::Max, ("0", "∞", false)),
        ("q/(1+q^2)", "q=-inf..inf", Aim::Min, ("−1", "−1/2", true)),
        ("q^2/(1+q^2)", "q=-inf..inf", Aim::Max, ("−∞", "1", false)),
        ("q, 1", "q=0..5", Aim::Max, ("1", "1", true)),
    ];
    for (table, range, aim, expected) in cases {
        assert_eq!(best(&pieces(table, range, &optimum(aim))), expected, "{table}");
    }
}

#[test]
fn simultaneous_moves_on_a_cycle_are_solved_where_the_value_is_rational() {
    let rules = |table: &str, options: &str| {
        format!(
            "def game(d = Fraction(1, 2)):\n    return rules(2, start = 'play', step = lambda _: together({table}){options})"
        )
    };
    // The Big Match: with the discount d, the first player stops it with chance (1 − d)/(2 − d).
    let big_match = rules("[[end(1 / (1 - d)), end(0)], ['play', pay(1, 'play')]]", ", discount = d");
    let answer = pieces(&big_match, "d=1/10..9/10", &Question::Equilibrium);
    assert_eq!(cases(&answer, value), ["1/10 ≤ d ≤ 9/10: 1/(2(1 − d))"]);
    assert_eq!(answer.pieces[0].policies[0].decisions[0].moves[0].1.to_string(), "(1 − d)/(2 − d)");
    // Here v = (1 + dv)/(2 + dv), which takes a square root.
    let rematch = rules("[[end(1), end(0)], [end(0), pay(1, chance([(d, 'play'), (1 - d, end(0))]))]]", "");
    let refusal = solved(&rematch, "d=1/10..9/10", &Question::Equilibrium).unwrap_err();
    assert!(matches!(&refusal, Error::NoAnswer(_)) && refusal.to_string().contains("not to be rational"), "{refusal}");
}

#[test]
fn what_holds_only_at_the_start_of_a_piece_is_not_told_of_all_of_it() {
    let rules = "def game(q): return rules(2, pay([q, 0], 'a'), lambda _: chance([(1, 'a'), (1, end([1, -1]))]))";
    assert_eq!(cases(&pieces(rules, "q=0..1", &Question::Equilibrium), payoffs), ["0 ≤ q ≤ 1: q + 1, −1"]);
}

#[test]
fn waiting_for_ever_may_be_best() {
    let step = "choose(0, {'wait': 0, 'go': chance([(q, end(1 - 2 * q)), (1 - q, 0)])})";
    let answer =
        pieces(&format!("def game(q): return rules(1, 0, lambda _: {step})"), "q=0..1", &Question::Equilibrium);
    assert_eq!(cases(&answer, value), ["q = 0: 0", "0 < q ≤ 1/2: 1 − 2q", "1/2 < q ≤ 1: 0"]);
}

#[test]
fn other_questions_are_refused_with_the_reason() {
    let cases = [
        ("q, 0\n0, 1", Question::Maximin, "does not go with the concept maximin"),
        ("(q, 1), (0, 0)\n(0, 0), (1, 2)", optimum(Aim::Max), "needs a value"),
        ("q, 0\n0, 1", Question::Optimum(Aim::Max, Box::new(Question::PureEquilibria)), "needs a value"),
        (",L,R\nT,q -q,1 -q\nB,4 -q,q -1", Question::Equilibrium, "could be two payoffs or one formula"),
        ("q^600, 0\n0, q^600 + 1", Question::Equilibrium, "powers of the parameter"),
    ];
    for (table, question, reason) in cases {
        let refusal = solved(table, "q=1..2", &question).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{refusal}");
    }
    let outside = solved("q, 0\n0, 1", "q=1..2", &Question::Equilibrium).unwrap().at(&number("3")).unwrap_err();
    assert_eq!(outside.to_string(), "q = 3 is outside the range [1, 2]");
}

#[test]
fn a_cell_to_sustain_is_never_guessed() {
    let sustaining = |table: &str, sustain, punish| {
        let game = equiproof::read_game(table, &equiproof::ReadOptions::default()).unwrap();
        Parametric::sustaining(&game, sustain, punish, None).map_err(|error| error.to_string())
    };
    let dilemma = ",C,D\nC,(2;2),(0;3)\nD,(3;0),(1;1)\n";
    assert!(sustaining(dilemma, "(2,2)", "(1,1)").unwrap_err().contains("also the payoffs of other cells"));
    assert!(sustaining(dilemma, "1,1", "2,2").is_ok() && sustaining(dilemma, "(C, C)", "(D, D)").is_ok());
    let bids = ",2,3\n2,(2;2),(0;3)\n3,(3;0),(1;1)\n";
    assert!(sustaining(bids, "1,1", "2,2").unwrap_err().contains("has no strategy \"1\": give a label such as"));
    assert!(sustaining(bids, "2,2", "3,3").is_ok());
}
