//! What a teacher expects of every page that she gives out.

use equiproof::Output;

use crate::command::samples::pages;
use crate::common::{equiproof, equiproof_with};

/// The page on one line, with single spaces.
fn told(arguments: &str, stdin: &str) -> String {
    let page = equiproof_with(&arguments.split(' ').collect::<Vec<_>>(), stdin).ok();
    page.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_holds(page: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(page.contains(part), "{part:?} is not in {page}"));
}

fn labels(svg: &str) -> Vec<&str> {
    svg.lines().filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next()).collect()
}

#[test]
fn no_page_names_a_flag_or_has_two_kinds_of_minus() {
    for output in [Output::Text, Output::Markdown, Output::Latex, Output::Html] {
        for (name, page) in pages(output) {
            // Style sheets have names that begin with two hyphens, and TeX keeps its hyphens apart.
            let prose = page.split("<style>").map(|part| part.rsplit("</style>").next().unwrap()).collect::<String>();
            let prose = prose.replace("style=\"--characters", "").replace("\\kern0pt{}", "");
            let is_flag = |(at, _): (usize, &str)| prose[at + 2..].starts_with(|next: char| next.is_ascii_lowercase());
            assert!(!prose.match_indices("--").any(is_flag), "{name}: {page}");
            if matches!(output, Output::Text | Output::Markdown) && page.contains('−') {
                let is_minus = |(at, _): (usize, &str)| {
                    page[at + 1..].starts_with(|next: char| next.is_ascii_digit())
                        && !page[..at].ends_with(char::is_alphanumeric)
                };
                assert!(!page.match_indices('-').any(is_minus), "{name}: {page}");
            }
        }
    }
}

#[test]
fn a_tree_and_a_game_on_states_are_drawn_before_the_answer_and_without_it() {
    for game in ["games/poker.efg", "games/entry.efg --all", "rules/pig.py --set goal=5", "rules/inspection.py"] {
        let page = equiproof(&format!("solve examples/{game} --format html")).ok();
        let (before, after) = page.split_once("<h2>The answer").unwrap();
        let thick = r#"stroke-width="2.4""#;
        assert!(before.contains("<svg") && !before.contains(thick) && after.contains(thick), "{game}");
    }
}

#[test]
fn the_headline_names_the_equilibrium() {
    let dilemma = ",Cooperate,Defect\nCooperate,\"3,3\",\"0,5\"\nDefect,\"5,0\",\"1,1\"\n";
    assert_holds(&told("solve -", dilemma), &["In the equilibrium (Defect, Defect), "]);
    assert_holds(&told("solve - --all", dilemma), &["The equilibrium (Defect, Defect) is unique"]);
    assert_holds(&told("solve - --concept pure", dilemma), &["in pure strategies: (Defect, Defect)."]);
    assert_holds(&told("solve examples/games/entry.efg", ""), &["equilibrium (enter, share), "]);
}

#[test]
fn the_cases_are_an_appendix_for_those_who_ask() {
    for game in ["examples/games/stag_hunt.csv", "tests/cases/three_irrational.nfg"] {
        let [short, full] = ["", " --full"].map(|flag| told(&format!("solve {game} --all --steps{flag}"), ""));
        let (body, appendix) = full.split_once("Appendix: the cases").unwrap();
        assert!(appendix.contains("divides all") && !body.contains("divides all"), "{full}");
        assert!(!short.contains("Appendix") && !short.contains("divides all"), "{short}");
    }
}

/// Ann bluffs a third of the time, and Bob calls two thirds, as each then leaves the other indifferent.
#[test]
fn a_tree_s_mixes_are_derived_from_indifference() {
    let steps = [
        "call: 1/2 × (−2) + 1/2 × p × 2 = p − 1",
        "fold: 1/2 × (−1) + 1/2 × p × (−1) =",
        "p = 1/3",
        "bet: q × (−2) + (1 − q) × 1 = 1 − 3q",
        "1 − 3q = −1 3q = 2 q = 2/3",
    ];
    assert_holds(&told("solve examples/games/poker.efg --steps", ""), &steps);
    assert_holds(&told("solve examples/games/poker.efg --all --steps", ""), &steps);
}

#[test]
fn equations_are_mathematics_and_labels_are_not() {
    let game = ",x^2,1/2 y\nx^2,\"2,1\",\"0,0\"\n1/2 y,\"0,0\",\"1,2\"\n";
    let latex = told("solve - --all --format latex", game);
    assert_holds(&latex, &[r"x\textasciicircum{}2: $p$", r"p = \frac{2}{3}$"]);
    let html = told("solve - --all --format html", game);
    assert_holds(&html, &["x^2: <math", r#"<mi>p</mi><mo form="infix">=</mo><mfrac><mn>2</mn><mn>3</mn></mfrac>"#]);
}

/// After entry, Ann must leave Bob indifferent by 1/2, and he her by 1/3. Each extreme equilibrium has Bob play one side.
#[test]
fn a_list_of_nash_equilibria_shows_the_subgame_perfect_one_that_it_lacks() {
    let page = told("solve tests/cases/pennies_after_entry.efg --all", "");
    let (list, perfect) = page.split_once("A subgame-perfect equilibrium, with payoffs (3, 3)").unwrap();
    assert!(!list.contains("0 are") && !list.contains(" is subgame perfect"), "{page}");
    assert_holds(perfect, &["1/2 heads + 1/2 tails", "1/3 heads + 2/3 tails"]);
}

#[test]
fn a_tie_is_the_responder_s() {
    let offers = "choose(0, {'none': choose(1, {'yes': end([2, 0]), 'no': end([0, 0])}), 'half': end([1, 1])})";
    let shared = format!("choose(0, {{'a': 'offer', 'b': 'offer'}}) if state == 'begin' else {offers}");
    let rules = format!("def game():\n    return rules(['Ann', 'Bob'], 'begin', lambda state: {shared})");
    assert_holds(&told("solve -", &rules), &["Ties matter: in \"offer\", after none, Bob has"]);
    let tree = r#"EFG 2 R "" { "Ann" "Bob" }
        p "" 1 1 "" { "none" "half" } 0  p "" 2 1 "" { "yes" "no" } 0
        t "" 1 "" { 2 0 }  t "" 2 "" { 0 0 }  t "" 3 "" { 1 1 }"#;
    assert_holds(&told("solve -", tree), &["Ties matter: after none, Bob does as well by"]);
}

#[test]
fn a_picture_draws_or_counts_every_branch() {
    for (sides, drawn, rest) in [(6, 6, None), (20, 6, Some(&"14 more"))] {
        let roll = format!("chance((1, max(0, left - pips)) for pips in range(1, {sides} + 1))");
        let rules = format!("def game():\n    return rules(1, 30, lambda left: pay(1, {roll}) if left else end(0))");
        let svg = equiproof_with(&["solve", "-", "--format", "svg"], rules).ok();
        let labels = labels(&svg);
        let faces = labels.iter().filter(|label| label.starts_with(&format!("1/{sides}"))).count();
        let counts = Vec::from_iter(labels.iter().filter(|label| label.ends_with(" more")));
        assert!(faces > 0 && faces % drawn == 0 && counts.first().copied() == rest, "{labels:?}");
        assert_eq!(counts.len(), if rest.is_some() { faces / drawn } else { 0 });
    }
}

#[test]
fn pig_s_states_are_told_apart() {
    let svg = equiproof("solve examples/rules/pig.py --set goal=20 --format svg").ok();
    for state in ["Turn(1, 0, 0, 0)", "Turn(0, 0, 0, 2)", "Turn(0, 0, 0, 6)"] {
        assert!(labels(&svg).iter().any(|label| label.starts_with(state)), "{svg}");
    }
    assert!(svg.contains("Turn(who, mine, theirs, total)"));
}

#[test]
fn a_chance_does_not_read_as_a_mixed_number() {
    let tree = r#"EFG 2 R "" { "Ann" } c "" 1 "" { "" 3/4 "2" 1/4 } 0  t "" 1 "" { 1 }  t "" 2 "" { 5 }"#;
    let svg = equiproof_with(&["solve", "-", "--format", "svg"], tree).ok();
    assert_eq!(labels(&svg)[..2], ["case 1 (3/4)", "2 (1/4)"]);
}
