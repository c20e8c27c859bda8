//! What is written about a game with a parameter: summaries, derivations, pictures, policies, diffs and scripts.

use std::process::Command;

use equiproof::{
    Aim, Game, Output, Parametric, Proof, Question, ReadOptions, Search, Style, Verified, check, diff, read_game, solve,
};

use super::solved;
use crate::common::{ROOT, equiproof, equiproof_with, has_tool, run, snapshot, z3};

/// A snapshot's name, and what follows `solve examples/parameters/`.
const EXAMPLES: [(&str, &str); 14] = [
    ("saddle", "saddle.csv --for q=-inf..inf"),
    ("golden", "golden.csv --for q=0..1 --optimum min"),
    ("hawk_dove", "hawk_dove.csv --for c=0..inf --all"),
    ("standards", "standards.csv --for q=0..3 --all"),
    ("pure", "safe_row.csv --for q=0..4 --concept pure"),
    ("dominance", "safe_row.csv --for q=0..4 --concept dominance"),
    ("hagar", "hagar.json --for g=0..inf"),
    ("lawsuit", "lawsuit.py --for q=0..1"),
    ("kuhn", "kuhn.py --for b=0..inf --optimum min"),
    ("coin_pig", "coin_pig.py --for p=0..1"),
    ("machine", "machine.py --for d=1/100..1"),
    ("dilemma", "dilemma.csv --sustain 1,1 --punish 2,2 --rounds 2"),
    ("price_war", "price_war.csv --sustain High,High --punish War,War --rounds 1"),
    ("endless_war", "price_war.csv --sustain High,High --punish War,War"),
];

fn example(name: &str) -> Verified {
    let (_, arguments) = EXAMPLES.iter().find(|example| example.0 == name).unwrap();
    checked(&equiproof(&format!("solve examples/parameters/{arguments} --proof -")).ok())
}

fn checked(proof: &str) -> Verified {
    check(&Proof::from_json(proof).unwrap()).unwrap()
}

fn one(table: &str, range: &str) -> Verified {
    solved(table, range, &Question::Equilibrium).unwrap()
}

fn page(verified: &Verified, output: Output) -> String {
    verified.explain(output, &Style::default()).unwrap()
}

/// The text as one line, with single spaces.
fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_says(text: &str, phrases: &[&str]) {
    phrases.iter().for_each(|phrase| assert!(words(text).contains(phrase), "{phrase:?} is not in:\n{text}"));
}

fn summary_of(table: &str, flags: &str) -> String {
    equiproof_with(&Vec::from_iter(["solve", "-"].into_iter().chain(flags.split(' '))), table).ok()
}

/// The prisoner's dilemma under a grim trigger, with a claim at one discount.
fn grim(discount: &str, values: [&str; 2], deviation: &str) -> Verified {
    let mut proof: serde_json::Value = {
        let table = std::fs::read_to_string(format!("{ROOT}/examples/parameters/dilemma.csv")).unwrap();
        let game: Game = read_game(&table, &ReadOptions::default()).unwrap();
        let verified = solve(Parametric::sustaining(&game, "1,1", "2,2", None).unwrap()).unwrap();
        serde_json::from_str(&verified.proof().to_json().unwrap()).unwrap()
    };
    proof["game"] = proof["game"]["family"]["repeated"].take();
    proof["game"]["discount"] = discount.into();
    proof["argument"] = "repeated".into();
    proof["claim"] = serde_json::from_str(&format!(r#"{{"deviation": {deviation}}}"#)).unwrap();
    proof["evidence"] = serde_json::json!({"values": [values, values]});
    checked(&proof.to_string())
}

#[test]
fn each_example_has_its_derivation() {
    for (name, _) in EXAMPLES {
        snapshot!(format!("parameter/{name}"), page(&example(name), Output::Text));
    }
}

#[test]
fn pictures_and_other_formats_are_pinned() {
    snapshot!("parameter/lawsuit_picture", page(&example("lawsuit"), Output::Svg));
    snapshot!("parameter/hagar_markdown", page(&example("hagar"), Output::Markdown));
    snapshot!("parameter/saddle_script", page(&example("saddle"), Output::Smtlib));
}

#[test]
fn every_point_of_a_picture_lies_in_it() {
    let odd = [("1/q, 2/q", "q=0..inf"), ("1/(1-q), 1/q", "q=0..1"), ("q, 1", "q=2..2"), ("q, 2q", "q=-inf..-1")];
    let huge = [("q, 1e400", "q=0..inf"), ("1e400 q, 1", "q=0..1e-390")];
    let tables = odd.into_iter().chain(huge).map(|(table, range)| one(table, range));
    for verified in tables.chain(EXAMPLES.map(|(name, _)| example(name))) {
        let svg = page(&verified, Output::Svg);
        let height: f64 = svg.split("viewBox=\"0 0 480 ").nth(1).unwrap().split('"').next().unwrap().parse().unwrap();
        let lists = svg.split("points=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
        for (x, y) in lists.flat_map(|list| list.split(' ')).map(|point| point.split_once(',').unwrap()) {
            let is_inside =
                (0.0..=480.0).contains(&x.parse::<f64>().unwrap()) && (0.0..=height).contains(&y.parse().unwrap());
            assert!(is_inside, "{x},{y} in {}", verified.title());
        }
        assert!(!svg.contains("NaN"), "{svg}");
    }
}

#[test]
fn an_exercise_shows_the_formulas_and_no_threshold() {
    let exercise = example("golden").explain(Output::Text, &Style::default().exercise(true)).unwrap();
    assert_says(&exercise, &["Cash in 1 − q 1 − q", "for each q", "For which q is the value least?"]);
    assert!(!exercise.contains('√'));
}

#[test]
fn an_end_that_is_left_open_is_named() {
    let verified = one("1/cost, 2", "cost=0..1");
    assert_eq!(verified.title(), "A zero-sum game, 1 × 2, for 0 < cost ≤ 1 (cost = 0 is left out)");
    assert_says(&verified.game().description(), &["first row is 1/cost, 2, for 0 < cost ≤ 1 (cost = 0 is left out)"]);
    assert_eq!(verified.line(&Style::default()), "2 for 0 < cost ≤ 1/2; 1/cost for 1/2 < cost ≤ 1");
}

#[test]
fn an_optimum_may_be_only_approached() {
    let optimum = |aim: &str| summary_of("1/q, 2/q\n", &format!("--for q=0..inf --optimum {aim}"));
    assert_says(&optimum("min"), &["There is no least value: 0 is approached as q tends to ∞"]);
    assert_says(&optimum("max"), &["no upper bound: it tends to ∞ as q tends to 0"]);
}

#[test]
fn decimals_are_rounded_past_the_bounds_of_the_proof() {
    let (verified, style) = (example("golden"), Style::default().digits(40));
    let value = "0.3819660112501051517954131656343618822797";
    assert_says(&verified.summary(&style), &["(√5 − 1)/2 ≈ 0.6180339887498948482045868343656381177203", value]);
    assert!(verified.to_json(&style, false).unwrap().contains(&format!(r#""decimal":"{value}""#)));
    // The greatest value of q − q⁴ is 3/4^(4/3), at 4^(−1/3).
    let summary = summary_of("q - q^4, 1\n", "--for q=0..1 --optimum max --digits 30");
    assert_says(&summary, &["0.472470393710577436787703977729", "q ≈ 0.629960524947436582383605303639"]);
}

#[test]
fn numbers_at_an_irrational_point_have_a_square_root_or_a_decimal() {
    let at_root = |power: u32| {
        let table = format!("(q^{power}, 1+q) (0, 0)\n(2, 1) (-1, 0)");
        solved(&table, "q=1..2", &Question::AllEquilibria).unwrap().summary(&Style::default())
    };
    assert_says(&at_root(2), &["q = √2", "2, 1 + √2"]);
    assert_says(&at_root(3), &["2, q + 1 ≈ 2.259921", "1.2599210498… is a root of q³ − 2."]);
}

#[test]
fn long_formulas_are_shown_only_in_full() {
    let verified = one("(1+q+q^3)^9 + 1, 30000", "q=0..1");
    assert_says(
        &verified.summary(&Style::default()),
        &["a polynomial of degree 27", "from ≈2.000000 to ≈19684.000000", "shortened"],
    );
    let full = verified.summary(&Style::default().full(true));
    assert!(full.contains("q²⁷ + 9q²⁵") && !full.contains("shortened"), "{full}");
}

#[test]
fn the_chance_of_a_state_has_a_column_and_an_optimum() {
    let pieces = example("coin_pig").pieces_with_chance_of("(1, 0, 1, 1)", Some(Aim::Max), &Search::default()).unwrap();
    snapshot!("parameter/chance", pieces.summary(&Style::default()));
    let json: serde_json::Value = serde_json::from_str(&pieces.to_json(&Style::default()).unwrap()).unwrap();
    assert!(json["verified"] == true && json["pieces"][0]["chance_of"] == "0" && json["optimum"]["aim"] == "max");
}

#[test]
fn thresholds_are_found_in_ranges_in_simultaneous_moves_and_beside_an_infinite_value() {
    let html = |body: &str, range: &str| {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.py");
        std::fs::write(&path, format!("def game(q = 1):\n    return {body}\n")).unwrap();
        equiproof_with(&["solve", path.to_str().unwrap(), "--for", range, "--format", "html"], "").ok()
    };
    // Each formula as its plain text.
    let plain = |part: &str| part.rsplit("<annotation encoding=\"text/plain\">").next().unwrap().to_owned();
    let steps = |body: &str, range: &str| {
        html(body, range).split("<math").map(plain).collect::<String>().replace("</annotation></semantics></math>", "")
    };
    let range = "rules(1, start = 0, step = lambda s: end(s*q - Fraction(s*s, 60)) if s else choose_between(0, 1, 40))";
    assert_says(&steps(range, "q=1/2..11/20"), &["At q = 31/60", "earns no more by \"16\" than by \"15\""]);
    let both =
        "rules(2, together([[end([q, -q]), end([0, 0])], [end([0, 0]), end([1, -1])]], [['a', 'b'], ['c', 'd']]))";
    assert_says(
        &steps(both, "q=-1..1"),
        &["mixes a: 1/(q + 1), b: q/(q + 1)", "plays \"b\" at the start is at least 0"],
    );
    let endless = "rules(1, start = 0, step = lambda s: choose(0, {'go': pay(q, 0), 'stop': end(1)}))";
    assert_says(&steps(endless, "q=-1..1"), &[">∞</td>", ">∞</text>", "by \"go\" than by \"stop\": q + 1 ≤ 1"]);
}

#[test]
fn a_plan_at_one_discount_is_told_and_restated() {
    let (holds, fails) =
        (grim("1/2", ["16", "6"], "null"), grim("1/5", ["10", "15/4"], r#"{"state": 0, "player": 1, "strategy": 1}"#));
    snapshot!("parameter/one_discount", page(&holds, Output::Text));
    assert_says(
        &fails.summary(&Style::default()),
        &["not subgame perfect: Defect by the column player in \"agreement\" gains 3/4"],
    );
    assert_eq!(diff(&holds, &fails, &Style::default()).unwrap().game.shown, ["the discount: 1/2 -> 1/5"]);
    for verified in [holds, fails] {
        assert_eq!(page(&verified, Output::Html).matches("<svg").count(), 2);
        z3::assert_confirms(&z3::script(&verified));
    }
}

#[test]
fn a_policy_has_the_moves_of_each_piece() {
    let lawsuit = example("lawsuit").policy_table(b'\t').unwrap();
    assert!(lawsuit.starts_with("case\tstate\t") && lawsuit.contains("\n2/5 ≤ q ≤ 1\tstart\tsue\tDefendant\tsettle\t"));
    assert!(example("kuhn").policy_table(b'\t').unwrap().contains("pass 2/(2 + b), bet b/(2 + b)"));
    assert!(example("golden").policy_table(b',').is_err() && example("lawsuit").policy().is_err());
}

#[test]
fn a_diff_goes_case_by_case() {
    let (old, new) = (one("q, 1", "q=0..3"), one("q, 2", "q=0..4"));
    let changes = diff(&old, &new, &Style::default()).unwrap();
    assert_eq!(changes.game.shown, ["the range: 0 ≤ q ≤ 3 -> 0 ≤ q ≤ 4", "the payoff of player 1 at (1, 2): 1 -> 2"]);
    assert_eq!(changes.value.shown, ["for 1 < q ≤ 2, value: 1 -> q", "for 2 < q ≤ 3, value: 1 -> 2"]);
    for name in ["standards", "coin_pig", "dilemma"] {
        assert!(diff(&example(name), &example(name), &Style::default()).unwrap().is_empty());
    }
}

#[test]
fn z3_confirms_the_pieces_and_refutes_a_changed_one() {
    for name in ["saddle", "golden", "pure", "dilemma", "endless_war"] {
        z3::assert_confirms(&z3::script(&example(name)));
    }
    z3::assert_refutes(&z3::script(&example("golden")), &[("v_1", "(- 1.0 (* t t))")]);
    z3::assert_refutes(&z3::script(&example("dilemma")), &[("u_1_3", "10.001")]);
    let refusal = example("hawk_dove").explain(Output::Smtlib, &Style::default()).unwrap_err();
    assert_says(&refusal.to_string(), &["only for one equilibrium or the pure equilibria"]);
}

#[test]
fn formulas_compile_in_latex_and_labels_stay_text() {
    let table = ",\\input{x},$y_1$\n<b>&,δ^12,0\n50%,1,2-δ\n";
    let marked = one(table, "δ=0..inf");
    assert!(!page(&marked, Output::Latex).contains("\\input{x}") && !page(&marked, Output::Html).contains("<b>"));
    let others = ["golden", "standards", "kuhn", "machine", "dilemma"].into_iter().map(example);
    for verified in [marked, one("unit_cost^2, 2", "unit_cost=0..2")].into_iter().chain(others) {
        let source = page(&verified, Output::Latex);
        assert!(!source.split("\\begin{document}").nth(1).unwrap().contains("\\unicodechar"), "{source}");
        if has_tool("pdflatex") {
            let folder = tempfile::tempdir().unwrap();
            std::fs::write(folder.path().join("page.tex"), source).unwrap();
            let flags = ["-halt-on-error", "-interaction=nonstopmode", "-no-shell-escape", "page.tex"];
            let log = run(Command::new("pdflatex").args(flags).current_dir(&folder), "").ok();
            assert!(log.contains("Output written") && !log.contains("Overfull"), "{}: {log}", verified.title());
        }
    }
}
