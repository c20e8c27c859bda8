//! A false proof for each check, and above all false fixed points. The true ones are written out, and no solver runs.

use serde_json::{Value, json};

use crate::kernel::{assert_rejects, proof, with};

fn game(players: usize, forms: Value, next: Value) -> Value {
    let count = forms.as_array().unwrap().len();
    let header = json!({"players": vec![""; players], "minimize": false, "endless": "paid"});
    let (nodes, names) = (Vec::from_iter(0..count), vec![""; count]);
    json!({"header": header, "graph": {"labels": ["a", "b"], "forms": forms, "nodes": nodes, "next": next, "names": names}})
}

fn choose(player: usize) -> Value {
    json!({"choose": {"player": player, "labels": [0, 1]}})
}

fn values(numbers: &str) -> Value {
    let numbers: Vec<_> = numbers.split(' ').collect();
    json!({"scale": "1", "nodes": Vec::from_iter(0..numbers.len()), "numbers": numbers})
}

fn ranks(levels: &[u32]) -> Value {
    json!({"levels": levels, "ranks": []})
}

/// At node 0 the player circles, or tosses a coin for 1.
fn lingering() -> Value {
    let game =
        game(1, json!([choose(0), {"chance": ["1/2", "1/2"]}, {"end": ["1"]}, {"end": ["0"]}]), json!([0, 1, 2, 3]));
    let claim = json!({"value": {"exactly": "1/2"}, "profile": {"moves": [1, 0, 0, 0], "mixes": []}});
    proof(
        "states-value",
        game,
        claim,
        json!({"lower": values("1/2 1/2 1 0"), "ranks": [ranks(&[2, 1, 0, 0]), ranks(&[2, 1, 0, 0])]}),
    )
}

#[test]
fn a_strategy_that_circles_for_ever_is_rejected_although_its_values_are_right() {
    assert_rejects(&lingering(), &[("/claim/profile/moves/0", json!(0), "states.bound.circle", "node 0")]);
}

#[test]
fn a_fixed_point_that_is_too_high_or_too_low_is_rejected() {
    let circling = with(&lingering(), "/claim/profile/moves/0", json!(0));
    let too_high = with(&with(&circling, "/claim/value/exactly", json!("1")), "/evidence/lower/numbers/0", json!("1"));
    assert!(crate::kernel::rejection(&too_high).contains("circles for ever"));
    // With both ends losses, circling is best, and is worth 0.
    let losing = with(
        &with(&lingering(), "/game/graph/forms/2/end/0", json!("-1")),
        "/evidence/lower",
        values("-1/2 -1/2 -1 0"),
    );
    let too_low = crate::kernel::rejection(&with(&losing, "/claim/value/exactly", json!("-1/2")));
    assert!(too_low.contains("upper bound -1/2") && too_low.contains("circles for ever"), "{too_low}");
}

#[test]
fn value() {
    let cases = [
        ("/claim/value/exactly", json!("2/3"), "states.value.start", "does not reach"),
        ("/claim/value", json!({"between": ["0", "1/3"]}), "states.value.start", "1/3"),
        ("/claim/profile/moves/0", json!(2), "states.lists.move", "below 2"),
        ("/claim/profile/moves", json!([1]), "distribution.length", "moves"),
        ("/evidence/lower/scale", json!("-1"), "states.lists.scale", "-1"),
        ("/evidence/lower/nodes/3", json!(4), "states.lists.position", "node 3"),
        ("/evidence/lower/numbers/2", json!("2"), "states.bound.step", "worth 1"),
        ("/game/graph/forms/3/end/0", json!("1"), "states.bound.step", "upper bound 0"),
        ("/evidence/ranks/0/levels", json!([0, 1, 0, 0]), "states.bound.level", "node 0"),
        ("/evidence/ranks/1/levels", json!([1]), "distribution.length", "levels"),
        ("/game/header/endless", json!("inf"), "states.bound.endless", "upper"),
    ];
    assert_rejects(&lingering(), &cases);
}

#[test]
fn infinite_values() {
    let game = game(1, json!([{"chance": ["1/2", "1/2"]}, {"pay": ["1"]}, {"end": ["0"]}]), json!([1, 2, 1]));
    let claim = json!({"value": {"exactly": "inf"}, "profile": {"moves": [0, 0, 0], "mixes": []}});
    let sound = proof(
        "states-value",
        game,
        claim,
        json!({"lower": values("inf inf 0"), "ranks": [ranks(&[1, 0, 2]), ranks(&[])]}),
    );
    let cases = [
        ("/game/graph/forms/1/pay/0", json!("0"), "states.bound.circle", "node 1"),
        ("/game/graph/forms/1/pay/0", json!("-1"), "states.bound.loss", "node 1"),
        ("/game/graph/next/2", json!(0), "states.bound.level", "node 1"),
        ("/evidence/ranks/0/levels", json!([1, 1, 0]), "states.bound.infinite", "node 0"),
    ];
    assert_rejects(&sound, &cases);
}

fn two_ends(argument: &str, evidence_ranks: Value) -> Value {
    let game = game(2, json!([choose(0), {"end": ["1", "5"]}, {"end": ["2", "0"]}]), json!([1, 2]));
    let claim = json!({"payoffs": ["2", "0"], "profile": {"moves": [1, 0, 0], "mixes": []}});
    proof(argument, game, claim, json!({"values": [values("2 1 2"), values("0 5 0")], "ranks": evidence_ranks}))
}

#[test]
fn acyclic() {
    let sound = two_ends("states-acyclic", json!([1, 0, 0]));
    let cases = [
        ("/evidence/ranks/1", json!(1), "states.acyclic.rank", "node 1"),
        ("/game/graph/forms/1/end/1", json!("4"), "states.acyclic.value", "player 2 4"),
        ("/evidence/values/0/numbers/1", json!("3"), "states.acyclic.gain", "move 1"),
        ("/evidence/values/0/numbers/1", json!("2"), "states.acyclic.tie", "first listed"),
        ("/evidence/values/1/numbers/1", json!("inf"), "states.lists.infinite", "infinite"),
        ("/claim/payoffs/1", json!("1"), "states.lists.payoff", "player 2"),
    ];
    assert_rejects(&sound, &cases);
}

#[test]
fn equilibrium() {
    let both = json!([ranks(&[1, 0, 0]), ranks(&[1, 0, 0])]);
    let sound = two_ends("states-equilibrium", json!([both, both]));
    let cases = [
        ("/game/graph/forms/0/choose/player", json!(1), "states.bound.step", "player 2"),
        ("/evidence/ranks", json!([both]), "distribution.length", "ranks"),
    ];
    assert_rejects(&sound, &cases);
    let claim = json!({"value": {"exactly": "2"}, "profile": sound["claim"]["profile"]});
    let as_value =
        proof("states-value", sound["game"].clone(), claim, json!({"lower": values("2 1 2"), "ranks": both}));
    assert!(crate::kernel::rejection(&as_value).contains("constant sum"));
}
