//! Trees as their tables of plans.

use equiproof::Question;
use proptest::prelude::*;
use serde_json::json;

use crate::common::{case, equiproof, equiproof_with, seeded};
use crate::tree::oracle::{Tree, plans};
use crate::tree::{asked, example, small_trees, solved, textbook};

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_table_is_that_of_brute_force(text in small_trees().prop_filter("two", |it| it.contains("{ \"\" \"\" }\n"))) {
        let one = solved(&text);
        prop_assume!(Tree::of(&one).is_some_and(|tree| tree.has_few_plans()));
        let verified = asked(&text, &Question::Equilibrium.in_strategic_form().unwrap());
        prop_assert_eq!(plans::confirm(&verified), Some(Ok(())));
        prop_assert!(one.answer().value.is_none_or(|value| Some(value) == verified.answer().value));
    }
}

#[test]
fn kuhn_poker_keeps_its_value() {
    let answer = equiproof("solve examples/games/kuhn.efg --strategic-form --json").json();
    let plans = [0, 1].map(|player| answer["strategies"][player].as_array().unwrap().len());
    assert_eq!((&answer["value"], &answer["strategic_form"], plans), (&json!("-1/18"), &json!(true), [27, 64]));
}

#[test]
fn a_tree_without_perfect_recall_is_answered_for_mixed_plans() {
    let driver = "solve examples/games/forgetful-driver.efg";
    equiproof(driver).fails(2, "--strategic-form");
    // A plan turns off at once or never. Drawing afresh at each exit would earn 4/3.
    assert_eq!(equiproof(&format!("{driver} --strategic-form --json")).json()["payoffs"], json!(["1"]));
    assert!(equiproof(&format!("{driver} --strategic-form")).ok().contains("lacks perfect recall"));
}

#[test]
fn each_concept_for_tables_gives_what_it_gives_for_the_converted_table() {
    let tree = case("joint_venture.efg");
    let table = equiproof(&format!("convert {tree} --to nfg")).ok();
    let for_tables = equiproof::Concept::ALL.iter().filter(|&&it| Question::from(it).in_strategic_form().is_ok());
    for concept in for_tables.map(|concept| concept.name()) {
        let mut expected = equiproof_with(&["solve", "-", "--concept", concept, "--json"], &table).json();
        let mut found = equiproof(&format!("solve {tree} --strategic-form --concept {concept} --json")).json();
        assert_eq!(found.as_object_mut().unwrap().remove("strategic_form"), Some(true.into()));
        [&mut expected, &mut found].into_iter().for_each(|answer| drop(answer.as_object_mut().unwrap().remove("read")));
        assert_eq!(found, expected, "{concept}");
    }
}

#[test]
fn the_proof_is_about_the_tree() {
    let verified = asked(&example("poker"), &Question::AllEquilibria.in_strategic_form().unwrap());
    let other = crate::tree::game(&example("poker").replace("{ 2, -2 }", "{ 3, -3 }"));
    assert!(verified.confirm_game(&other).unwrap_err().to_string().contains("the payoff of player 1 at node 4 is 2"));
}

#[test]
fn a_table_that_is_too_large_is_refused_with_its_size() {
    // Each player has 2^(2^rounds − 1) plans.
    let run = |rounds| equiproof_with(&["solve", "-", "--strategic-form"], textbook::dilemma(rounds));
    run(4).fails(2, "it has 32768 × 32768 plans");
    run(7).fails(2, "it has (over 10^38) × (over 10^38) plans");
}
