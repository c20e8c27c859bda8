//! The derivations and the scripts.

use equiproof::{Concept, Output, Question, Style, Table, Verified};

use super::{asked, random_table, table_in, travellers, whole};
use crate::common::snapshot;
use crate::common::z3::{assert_confirms, assert_refutes, script};
use crate::oracles::concepts::questions;

fn pairs(title: &str, players: [&str; 2], labels: [&[&str]; 2], cells: &[[i64; 2]]) -> Table {
    let names = |names: &[&str]| names.iter().map(ToString::to_string).collect::<Vec<_>>();
    let table =
        Table::from_fn(labels.map(<[_]>::len).into(), |at| cells[at[0] * labels[1].len() + at[1]].map(whole).into());
    let table = table.unwrap().with_title(title).with_player_names(names(&players)).unwrap();
    table.with_strategy_names(labels.map(names).into()).unwrap()
}

fn samples() -> [(&'static str, Verified); 10] {
    let cells = [[2, 1], [4, 0], [0, -1], [1, 0], [3, 1], [5, -2]];
    let market = pairs("A market", ["Rose", "Colin"], [&["Up", "Down"], &["Left", "Middle", "Right"]], &cells);
    let (bridge, three) = (table_in("bridge.csv"), table_in("three_players.nfg"));
    [
        ("pure", asked(&bridge, Concept::Pure)),
        ("pure_three", asked(&three, Concept::Pure)),
        ("dominance", asked(&table_in("beaten_by_a_mix.csv"), Concept::Dominance)),
        ("weak_dominance", asked(&table_in("order_matters.csv"), Concept::WeakDominance)),
        ("maximin", asked(&market, Concept::Maximin)),
        ("correlated", asked(&bridge, Concept::Correlated)),
        ("coarse_three", asked(&three, Question::CoarseCorrelated { weights: Some([1, -1, 2].map(whole).into()) })),
        ("commitment", asked(&market, Concept::Commitment)),
        ("commitment_never", asked(&table_in("price_policy.csv"), Concept::Commitment)),
        ("dominance_solved", asked(&market, Concept::Dominance)),
    ]
}

#[test]
fn derivations_read_as_pinned() {
    for (name, verified) in samples() {
        let page = |output| verified.explain(output, &Style::default()).unwrap();
        snapshot!(format!("concepts/{name}_text"), page(Output::Text));
        if ["pure", "dominance", "maximin", "correlated", "commitment"].contains(&name) {
            snapshot!(format!("concepts/{name}_html"), page(Output::Html));
        }
        if name == "dominance" {
            snapshot!("concepts/dominance_latex", page(Output::Latex));
            snapshot!("concepts/dominance_markdown", page(Output::Markdown));
        }
    }
}

#[test]
fn an_exercise_asks_and_does_not_tell() {
    for (name, verified) in samples() {
        let page = verified.explain(Output::Html, &Style::default().exercise(true)).unwrap();
        assert!(page.contains("The exercise"), "{name}");
        assert!(!["The answer", "<u>", "<s>", "<svg"].iter().any(|telling| page.contains(telling)), "{name}: {page}");
    }
}

#[test]
fn tables_of_any_shape_are_told_briefly() {
    let shapes: [&[usize]; 7] = [&[1], &[30], &[1, 1], &[30, 2], &[2, 30], &[2, 1, 3, 2], &[1; 12]];
    for table in shapes.map(|shape| random_table(shape, 50, 1)) {
        for question in questions(&table) {
            let verified = asked(&table, question.clone());
            let page = verified.explain(Output::Html, &Style::default()).unwrap();
            assert!(page.len() < 80_000 && !page.contains("NaN"), "{question:?} of {:?}", table.shape());
        }
    }
    let page = asked(&travellers(30), Concept::Dominance).explain(Output::Text, &Style::default()).unwrap();
    assert!(page.contains("Round 29:") && !page.contains("Round 15:") && page.contains("shortened"), "{page}");
}

#[test]
fn a_shortened_table_shows_what_is_played() {
    let table = Table::from_fn(vec![40, 40], |cell| vec![whole(777 * i64::from(cell == [23, 31])); 2]).unwrap();
    let page = asked(&table, Concept::Commitment).explain(Output::Text, &Style::default()).unwrap();
    assert!(page.split("The answer").next().unwrap().contains("777, 777"), "{page}");
}

#[test]
fn z3_confirms_each_claim() {
    for (_, verified) in samples() {
        assert_confirms(&script(&verified));
    }
    for table in [random_table(&[3], 2, 0), random_table(&[2, 3, 2], 2, 0)] {
        questions(&table).into_iter().for_each(|question| assert_confirms(&script(&asked(&table, question))));
    }
}

#[test]
fn z3_refutes_a_changed_claim() {
    let [pure, _, dominance, _, maximin, correlated, _, commitment, ..] = samples().map(|sample| script(&sample.1));
    assert_refutes(&pure, &[("listed_1", "true")]);
    assert_refutes(&pure, &[("listed_2", "false")]);
    // "split" earns too much to go; "south" so little that it must.
    assert_refutes(&dominance, &[("u_1_7", "8.0")]);
    assert_refutes(&dominance, &[("u_1_5", "(- 1.0)")]);
    assert_refutes(&maximin, &[("payoff_1", "1.0")]);
    assert_refutes(&maximin, &[("payoff_1", "3.0")]);
    // A Nash equilibrium, which is obeyed but is not the best.
    assert_refutes(
        &correlated,
        &[("p_1", "0.0"), ("p_2", "0.0"), ("p_4", "1.0"), ("payoff_1", "9.0"), ("payoff_2", "3.0")],
    );
    assert_refutes(&commitment, &[("x_1", "0.0"), ("x_2", "1.0"), ("payoff_1", "3.0"), ("payoff_2", "1.0")]);
}
