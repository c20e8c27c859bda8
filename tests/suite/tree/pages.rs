//! The derivations of refinements and lists, and their scripts.

use equiproof::{Output, Question, Style};

use crate::common::{equiproof, snapshot, z3};
use crate::tree::{asked, example};

#[test]
fn derivations() {
    let pages = [
        ("subgames", "tests/cases/tip_then_hide.efg"),
        ("sequential", "examples/games/beer-quiche.efg --concept sequential"),
        ("trembles", "examples/games/two-ways-in.efg --concept sequential"),
        ("nash_list", "examples/games/entry.efg --all"),
        ("perfect_list", "tests/cases/joint_venture.efg --all --concept subgame-perfect"),
        ("strategic_form", "examples/games/poker.efg --strategic-form"),
    ];
    for (name, arguments) in pages {
        snapshot!(format!("tree/text_{name}"), equiproof(&format!("solve {arguments} --steps")).ok());
    }
    snapshot!("tree/html_nash_list", equiproof("solve examples/games/entry.efg --all --format html").ok());
    let exercise = "solve examples/games/two-ways-in.efg --concept sequential --exercise --format latex";
    snapshot!("tree/latex_exercise", equiproof(exercise).ok());
}

#[test]
fn an_exercise_gives_nothing_away() {
    for flags in ["", "--concept sequential", "--all", "--all --concept subgame-perfect", "--strategic-form"] {
        let page = |more| equiproof(&format!("solve examples/games/poker.efg --format html {flags} {more}")).ok();
        let (exercise, solution) = (page("--exercise"), page(""));
        assert!(exercise.contains("<svg") && exercise.contains("The exercise"), "{flags}");
        for secret in ["1/3", "2/3"] {
            assert!(solution.contains(secret) && !exercise.contains(secret), "{flags}");
        }
    }
}

#[test]
fn a_node_without_a_name_is_called_by_its_moves() {
    let page = asked(&example("two-ways-in"), &Question::Sequential).explain(Output::Text, &Style::default()).unwrap();
    assert!(page.contains("after big or small") && page.contains("at the start") && !page.contains('#'), "{page}");
}

#[test]
fn z3_confirms_refinements_and_lists() {
    for name in ["entry", "two-ways-in", "beer-quiche"] {
        for question in [Question::Sequential, Question::AllEquilibria, Question::AllSubgamePerfect] {
            z3::assert_confirms(&z3::script(&asked(&example(name), &question)));
        }
    }
}

#[test]
fn z3_refutes_a_threat_that_is_only_subgame_perfect() {
    let script = z3::script(&asked(&example("two-ways-in"), &Question::Sequential));
    let stays_out = [("move_1_1", "1.0"), ("move_1_2", "0.0"), ("payoff_1", "0.0"), ("payoff_2", "2.0")];
    z3::assert_refutes(&script, &[&stays_out[..], &[("move_2_1", "1.0"), ("move_2_2", "0.0")]].concat());
}
