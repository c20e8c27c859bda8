//! A false proof for each check, and above all false fixed points. The true ones are written out, and no solver runs.

use equiproof::Style;
use serde_json::{Value, json};

use crate::common::number;
use crate::kernel::{accepted, assert_rejects, proof, rejection, with};

pub fn game(players: usize, forms: Value, next: Value) -> Value {
    let count = forms.as_array().unwrap().len();
    let header = json!({"players": vec![""; players], "minimize": false, "endless": "paid"});
    let (nodes, names) = (Vec::from_iter(0..count), vec![""; count]);
    json!({"header": header, "graph": {"labels": ["a", "b"], "forms": forms, "nodes": nodes, "next": next, "names": names}})
}

pub fn choose(player: usize) -> Value {
    json!({"choose": {"player": player, "labels": [0, 1]}})
}

pub fn values(numbers: &str) -> Value {
    let numbers: Vec<_> = numbers.split(' ').collect();
    json!({"scale": "1", "nodes": Vec::from_iter(0..numbers.len()), "numbers": numbers})
}

pub fn ranks(levels: &[u32]) -> Value {
    json!({"levels": levels, "ranks": []})
}

/// At node 0 the player circles, or tosses a coin for 1.
pub fn lingering() -> Value {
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
    assert!(rejection(&too_high).contains("circles for ever"));
    // With both ends losses, circling is best, and is worth 0.
    let losing = with(
        &with(&lingering(), "/game/graph/forms/2/end/0", json!("-1")),
        "/evidence/lower",
        values("-1/2 -1/2 -1 0"),
    );
    let too_low = rejection(&with(&losing, "/claim/value/exactly", json!("-1/2")));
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
        ("/evidence/ranks/0/levels", json!([1, 0, 1]), "states.bound.infinite", "node 0"),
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
        ("/evidence/values/0/numbers/1", json!("2"), "states.acyclic.tie", "move 1 is as good"),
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
    assert!(rejection(&as_value).contains("constant sum"));
}

pub fn valued(game: Value, value: &str, numbers: &str) -> Value {
    let moves = vec![0; numbers.split(' ').count()];
    let claim = json!({"value": {"exactly": value}, "profile": {"moves": moves, "mixes": []}});
    proof("states-value", game, claim, json!({"lower": values(numbers), "ranks": [ranks(&[]), ranks(&[])]}))
}

#[test]
fn an_infinite_bound_is_not_kept_by_a_finite_step_or_by_both_infinities() {
    for infinity in ["inf", "-inf"] {
        let reason = rejection(&valued(game(1, json!([{"end": ["0"]}]), json!([])), infinity, infinity));
        assert!(reason.ends_with("does not survive a step, which is worth 0"), "{reason}");
    }
    let toss = game(1, json!([{"chance": ["1/2", "1/2"]}, {"pay": ["1"]}, {"pay": ["-1"]}]), json!([1, 2, 1, 2]));
    let reason = rejection(&valued(toss, "inf", "inf inf -inf"));
    assert_eq!(reason, "the lower bound inf for player 1 at node 0 does not survive a step, which is worth -inf");
}

#[test]
fn play_must_end_if_only_its_ends_have_a_constant_sum() {
    let sound = valued(game(2, json!([choose(1), {"end": ["1", "-1"]}]), json!([0, 1])), "0", "0 1");
    assert_rejects(&sound, &[("/game/graph/forms/1/end/1", json!("1"), "states.bound.endless", "node 0")]);
}

/// The first step leads to these ends, and the first is reached.
pub fn first_of(step: Value, ends: &[[&str; 2]], mixes: Value) -> Value {
    let forms: Value = [step].into_iter().chain(ends.iter().map(|end| json!({"end": end}))).collect();
    let own =
        |player: usize| values(&Vec::from_iter([&ends[..1], ends].concat().iter().map(|end| end[player])).join(" "));
    let claim = json!({"payoffs": ends[0], "profile": {"moves": vec![0; ends.len() + 1], "mixes": mixes}});
    let ranks = [vec![1], vec![0; ends.len()]].concat();
    let evidence = json!({"values": [own(0), own(1)], "ranks": ranks});
    proof("states-acyclic", game(2, forms, (1..=ends.len()).collect()), claim, evidence)
}

#[test]
fn every_move_of_every_mover_is_tried() {
    let later = first_of(choose(1), &[["0", "1"], ["0", "2"]], json!([]));
    assert_eq!(rejection(&later), "at node 0, move 2 would give player 2 2, which is better than 1");
    let together = |right: &str, below: &str| {
        let ends = [["1", "1"], ["0", right], [below, "0"], ["9", "9"]];
        first_of(json!({"together": {"rows": [0, 1], "columns": [0, 1]}}), &ends, json!([[["1", "0"], ["1", "0"]]]))
    };
    accepted(&together("1", "1"));
    assert!(rejection(&together("0", "3")).contains("move 2 would give player 1 3"));
    assert!(rejection(&together("4", "0")).contains("move 2 would give player 2 4"));
}

#[test]
fn a_tie_is_told_if_it_matters_to_another_player() {
    for (other, matters) in [(["2", "0"], true), (["1", "0"], false)] {
        let verified = accepted(&first_of(choose(0), &[["2", "5"], other], json!([])));
        assert_eq!(verified.summary(&Style::default()).contains("Ties matter"), matters);
    }
}

#[test]
fn a_sum_may_be_constant_only_over_whole_plays() {
    let value = |second: &str| {
        let forms = json!([choose(0), {"pay": ["1", "0"]}, {"end": ["0", "1"]}, {"end": ["0", second]}]);
        let claim = json!({"payoffs": ["1", "1"], "profile": {"moves": [0, 0, 0, 0], "mixes": []}});
        let evidence =
            json!({"values": [values("1 1 0 0"), values(&format!("1 1 1 {second}"))], "ranks": [2, 1, 0, 0]});
        accepted(&proof("states-acyclic", game(2, forms, json!([1, 3, 2])), claim, evidence)).answer().value
    };
    assert_eq!([value("2"), value("1")], [Some(number("1")), None]);
}
