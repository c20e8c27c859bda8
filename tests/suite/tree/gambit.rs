//! Lists, subgames and beliefs against pygambit, from the Python that `EQUIPROOF_PYTHON` names.

use std::process::Command;

use equiproof::{Question, Style};
use serde_json::{Value, json};

use crate::common::{python, run};
use crate::tree::oracle::{Recipe, Tree, random_tree};
use crate::tree::{asked, example, solved};

#[test]
fn gambit_agrees() {
    let Some(python) = python() else { return };
    let mut random = fastrand::Rng::with_seed(11);
    let recipe = |spread| Recipe { players: 2, depth: 4, hidden: true, zero_sum: false, spread };
    let texts = [2, 9].repeat(60).into_iter().map(|spread| random_tree(&mut random, recipe(spread)));
    let small = texts.filter(|text| Tree::of(&solved(text)).is_some_and(|tree| tree.has_few_plans()));
    let case = |text: String| {
        let answer = |question| asked(&text, &question).to_json(&Style::default(), false).unwrap().parse::<Value>();
        let [nash, perfect, sequential] = [Question::AllEquilibria, Question::AllSubgamePerfect, Question::Sequential]
            .map(|question| answer(question).unwrap());
        json!({"efg": text, "nash": nash, "perfect": perfect, "sequential": sequential})
    };
    let cases: Vec<Value> =
        small.chain(["beer-quiche", "entry", "two-ways-in", "poker"].map(example)).map(case).collect();
    assert!(cases.len() > 40);
    let script = format!("{}/tests/suite/tree/gambit.py", crate::common::ROOT);
    let printed = run(Command::new(python).arg(script), json!(cases).to_string()).ok();
    assert_eq!(printed, format!("{} trees agree\n", cases.len()));
}
