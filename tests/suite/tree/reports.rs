//! Derivations, pictures and scripts.

use equiproof::{Error, Output, Proof, Style, Verified, check};
use serde_json::json;

use crate::common::{equiproof, snapshot, z3};
use crate::tree::oracle::{Recipe, random_tree};
use crate::tree::{chain, example, solved};

const FOR_PEOPLE: [(&str, Output); 4] =
    [("text", Output::Text), ("markdown", Output::Markdown), ("latex", Output::Latex), ("html", Output::Html)];

fn explained(verified: &Verified, output: Output) -> String {
    verified.explain(output, &Style::default()).unwrap()
}

/// Small trees of each kind, among them some in which a player, or anybody, has no move.
fn varied_trees() -> Vec<Verified> {
    let mut random = fastrand::Rng::with_seed(7);
    let kinds = [(1, true, false), (2, true, true), (2, true, false), (2, false, true), (9, false, false)];
    let recipes = kinds.iter().flat_map(|&(players, hidden, zero_sum)| {
        [0, 1, 4, 5].map(|depth| Recipe { players, depth, hidden, zero_sum, spread: 9 })
    });
    recipes.map(|recipe| solved(&random_tree(&mut random, recipe))).collect()
}

#[test]
fn derivations() {
    let poker = solved(&example("poker"));
    for (name, output) in FOR_PEOPLE.into_iter().chain([("smtlib", Output::Smtlib)]) {
        snapshot!(format!("tree/{name}"), explained(&poker, output));
    }
    snapshot!("tree/result", equiproof("solve examples/games/beer-quiche.efg").ok());
    snapshot!("tree/proof", equiproof("solve examples/games/poker.efg --proof -").ok());
    snapshot!("tree/text_induction", explained(&solved(&example("centipede")), Output::Text));
    snapshot!("tree/text_large", explained(&solved(&chain(500)), Output::Text));
}

#[test]
fn what_is_paid_before_a_move_enters_the_sum() {
    let text = r#"EFG 2 R "" { "Ann" } c "" 1 "" { "a" 1/2 "b" 1/4 "c" 1/4 } 1 "" { -3 }
                  p "" 1 1 "" { "x" "y" } 0  t "" 2 "" { 6 }  t "" 0  p "" 1 1 0  t "" 0  t "" 2  t "" 0"#;
    assert!(explained(&solved(text), Output::Text).contains("3/4 × 4 + (-3) = 0"));
}

#[test]
fn every_shape_of_tree_is_told_briefly_and_drawn_inside_its_picture() {
    let wide = format!(
        "EFG 2 R \"\" {{ \"\" }} p \"\" 1 1 \"\" {{ {} }} 0 {}",
        "\"\" ".repeat(5000),
        "t \"\" 0 ".repeat(5000)
    );
    for verified in varied_trees().into_iter().chain([solved(&wide), solved(&chain(40))]) {
        assert!(explained(&verified, Output::Text).lines().count() < 400);
        let picture = explained(&verified, Output::Svg);
        let lefts = picture.split("x=\"").skip(2).map(|rest| rest.split('"').next().unwrap().parse::<f64>().unwrap());
        assert!(lefts.clone().count() > 0 && lefts.into_iter().all(|left| (0.0..480.0).contains(&left)), "{picture}");
    }
}

#[test]
fn sums_that_the_checker_never_needed_are_left_out_when_they_are_too_long() {
    // Behind a chance of zero lies a chain that pays two long fractions by turns.
    let long = ["3", "7"].map(|digit| [format!("1/{}1", digit.repeat(20_000))]);
    let nodes = [vec![[1, 0], [0, 0]], [[2, 1], [2, 2]].repeat(10_000), vec![[0, 0]]].concat();
    let sets = json!([
        {"player": 0, "actions": ["sure", "never"], "chances": ["1", "0"]},
        {"player": 0, "actions": ["on"], "chances": ["1"]},
    ]);
    let proof = json!({
        "format": "equiproof", "version": 1, "argument": "tree",
        "game": {"players": [""], "sets": sets, "outcomes": long, "nodes": nodes},
        "claim": {"payoffs": ["0"], "strategies": [[]]}, "evidence": {},
    });
    let page = explained(&check(&Proof::from_json(&proof.to_string()).unwrap()).unwrap(), Output::Markdown);
    assert!(page.contains("| sure | 0 |") && page.contains("→ on | … |"), "{page}");
}

#[test]
fn a_reach_that_is_too_long_to_add_up_is_left_out() {
    // Each of many deals leads to the one information set, by a chance with a long denominator of its own.
    let (deals, power) = (90, equiproof::BigInt::from(10).pow(3000));
    let deal = |deal: usize| {
        let (whole, rest) = (&power + deal, &power + deal - 1);
        format!(
            "c \"\" {deal} \"\" {{ \"\" 1/{whole} \"\" {rest}/{whole} }} 0  p \"\" 1 1 \"\" {{ \"\" }} 0 t \"\" 0  t \"\" 0\n"
        )
    };
    let chances = format!("\"\" 1/{deals} ").repeat(deals);
    let below: String = (2..deals + 2).map(deal).collect();
    let verified = solved(&format!("EFG 2 R \"\" {{ \"\" }} c \"\" 1 \"\" {{ {chances}}} 0 {below}"));
    assert!(explained(&verified, Output::Markdown).contains("too long to work out here"));
}

#[test]
fn labels_stay_text() {
    let label = "<script>\\input{x})(assert false)a|b\n\u{1b}[31m";
    let hostile = ["One-card poker", "Ann", "high", "facing a bet", "fold"]
        .iter()
        .fold(example("poker"), |text, name| text.replace(&format!("\"{name}\""), &format!("\"{label}{name}\"")));
    let verified = solved(&hostile);
    for (output, harmful) in [(Output::Html, "<script>"), (Output::Markdown, "a|b"), (Output::Latex, "\\input{x}")] {
        assert!(!explained(&verified, output).contains(harmful), "{output:?}");
    }
    assert!(FOR_PEOPLE.iter().all(|(_, output)| !explained(&verified, *output).contains('\u{1b}')));
    z3::assert_confirms(&z3::script(&verified));
}

#[test]
fn z3_confirms_true_claims() {
    let examples = ["poker", "kuhn", "centipede", "beer-quiche"].map(|name| solved(&example(name)));
    for verified in varied_trees().iter().chain(&examples) {
        z3::assert_confirms(&z3::script(verified));
    }
}

#[test]
fn z3_refutes_false_claims() {
    let poker = z3::script(&solved(&example("poker")));
    z3::assert_refutes(&poker, &[("payoff_1", "0.5")]);
    z3::assert_refutes(&poker, &[("move_2_2", "0.5")]);
    // Ann never bluffs. That changes no payoff, but Bob would gain by folding.
    z3::assert_refutes(&poker, &[("move_4_1", "0.0"), ("move_4_2", "1.0")]);
    // Bob passes at the last node. It is still an equilibrium, but not of that subgame.
    let centipede = z3::script(&solved(&example("centipede")));
    z3::assert_refutes(&centipede, &[("move_4_1", "0.0"), ("move_4_2", "1.0")]);
}

#[test]
fn a_script_past_the_limit_is_refused() {
    let refusal = solved(&chain(5000)).explain(Output::Smtlib, &Style::default());
    assert!(matches!(refusal, Err(Error::Limit(cause)) if cause.to_string().contains("nodes times players")));
}
