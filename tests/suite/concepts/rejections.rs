//! A false proof for each check. The true ones are written out here, and no solver runs.

use serde_json::{Value, json};

use crate::kernel::{assert_rejects, proof};

fn game(shape: [usize; 2], payoffs: [&str; 2]) -> Value {
    json!({"shape": shape, "payoffs": payoffs.map(|own| own.split_whitespace().collect::<Vec<_>>())})
}

fn belief(player: usize, strategy: usize, profile: usize) -> Value {
    json!({"player": player, "strategy": strategy, "weights": [[profile, "1"]]})
}

#[test]
fn pure() {
    let sound = proof("pure", game([2, 2], ["4 0 3 3", "4 3 0 3"]), json!({"cells": [0, 3]}), json!({}));
    let cases = [
        ("/claim/cells", json!([3, 0]), "pure.position", "position 0"),
        ("/claim/cells", json!([0, 3, 3]), "pure.position", "position 3"),
        ("/claim/cells", json!([0, 3, 4]), "pure.position", "not below 4"),
        ("/game/payoffs/0/2", json!("5"), "pure.deviation", "cell 1 is listed, but player 1"),
        ("/game/payoffs/1/2", json!("5"), "pure.deviation", "cell 4 is listed, but player 2"),
        ("/claim/cells", json!([0]), "pure.missing", "cell 4"),
        ("/claim/cells", json!([]), "pure.missing", "cell 1"),
    ];
    assert_rejects(&sound, &cases);
}

/// Column 3 goes, then row 2, then column 1.
fn strict_dominance() -> Value {
    let gone = |player, strategy, by| json!([{"player": player, "strategy": strategy, "by": [[by, "1"]]}]);
    let claim = json!({"weak": false, "rounds": [gone(1, 2, 1), gone(0, 1, 0), gone(1, 0, 1)]});
    let beliefs = json!([[belief(0, 1, 2)], [belief(1, 0, 1)], [], [belief(0, 0, 1), belief(1, 1, 0)]]);
    proof("dominance", game([2, 3], ["1 1 0  0 0 2", "0 2 1  3 1 0"]), claim, json!({"beliefs": beliefs}))
}

#[test]
fn removals() {
    let (sound, by) = (strict_dominance(), "/claim/rounds/0/0/by");
    let first = &sound["claim"]["rounds"][0][0];
    let cases = [
        ("/claim/rounds/1", json!([]), "dominance.empty", "round 2 removes nothing"),
        ("/claim/rounds/1", json!([first]), "dominance.absent", "strategy 3 of player 2 in round 2"),
        ("/claim/rounds/0", json!([first, first]), "dominance.absent", "in round 1"),
        ("/claim/rounds/0/0/player", json!(2), "dominance.absent", "player 3"),
        ("/claim/rounds/2/0/by", json!([[2, "1"]]), "dominance.gone", "uses strategy 3"),
        (by, json!([[1, "2"]]), "dominance.sum", "sums to 2"),
        (by, json!([]), "dominance.sum", "sums to 0"),
        (by, json!([[0, "-1/10"], [1, "11/10"]]), "weights.not-positive", "-1/10"),
        (by, json!([[1, "1/2"], [1, "1/2"]]), "weights.position", "position 1"),
        (by, json!([[3, "1"]]), "weights.position", "not below 3"),
        (by, json!([[0, "1"]]), "dominance.unbeaten", "earns 1 against profile 1"),
        ("/game/payoffs/1/5", json!("1"), "dominance.unbeaten", "against profile 2"),
    ];
    assert_rejects(&sound, &cases);
}

#[test]
fn beliefs() {
    let (sound, last) = (strict_dominance(), "/evidence/beliefs/3");
    let cases = [
        ("/evidence/beliefs", json!([]), "distribution.length", "beliefs by round"),
        (last, json!([belief(0, 0, 1)]), "dominance.beliefs.missing", "strategy 2 of player 2"),
        ("/evidence/beliefs/0", json!([]), "dominance.beliefs.missing", "strategy 2 of player 1 in round 1"),
        ("/evidence/beliefs/2", json!([belief(0, 0, 1)]), "dominance.beliefs.spare", "round 3"),
        ("/evidence/beliefs/0/0/weights", json!([]), "dominance.beliefs.empty", "round 1"),
        ("/evidence/beliefs/3/0", belief(0, 0, 0), "dominance.beliefs.gone", "profile 1"),
        // Row 2 is now dominated from the start, so the first round is too short.
        ("/game/payoffs/0/5", json!("-1"), "dominance.beliefs.beaten", "strategy 1 earns more"),
    ];
    assert_rejects(&sound, &cases);
}

#[test]
fn weak_dominance() {
    let all = [belief(0, 0, 0), belief(0, 1, 0), belief(1, 0, 0), belief(1, 1, 0)];
    let (flat, claim) = (game([2, 2], ["1 1 1 1", "0 0 0 0"]), json!({"weak": true, "rounds": []}));
    let nothing_goes = proof("dominance", flat, claim, json!({"beliefs": [all]}));
    // Row 2 is still a best response to column 1, but to no belief of full support.
    assert_rejects(
        &nothing_goes,
        &[("/game/payoffs/0/3", json!("0"), "dominance.beliefs.beaten", "strategy 2 of player 1")],
    );

    let stay = [belief(0, 0, 0), belief(1, 0, 0), belief(1, 1, 0)];
    let claim = json!({"weak": true, "rounds": [[{"player": 0, "strategy": 1, "by": [[0, "1"]]}]]});
    let sound = proof("dominance", game([2, 2], ["1 1 1 0", "0 0 0 0"]), claim, json!({"beliefs": [stay, stay]}));
    let cases = [
        ("/game/payoffs/0/3", json!("1"), "dominance.tied", "strategy 2 of player 1"),
        ("/game/payoffs/0/2", json!("2"), "dominance.unbeaten", "earns 2"),
        ("/claim/weak", json!(false), "dominance.unbeaten", "profile 1"),
        ("/evidence/beliefs/0", json!([]), "dominance.beliefs.missing", "round 1"),
    ];
    assert_rejects(&sound, &cases);
}

#[test]
fn maximin() {
    let mixes = json!([["1/3", "2/3"], ["2/3", "1/3"]]);
    let claim = json!({"strategies": mixes, "payoffs": ["2/3", "2/3"]});
    let sound = proof("maximin", game([2, 2], ["2 0 0 1", "1 0 0 2"]), claim, json!({"threats": mixes}));
    let cases = [
        ("/claim/payoffs/1", json!("1"), "maximin.insecure", "player 2 gets only 2/3"),
        ("/claim/strategies/0", json!(["1/2", "1/2"]), "maximin.insecure", "only 1/2 against profile 2"),
        ("/claim/payoffs/0", json!("1/2"), "maximin.threat", "earns 2/3"),
        ("/evidence/threats/1", json!(["0", "1"]), "maximin.threat", "strategy 2 of player 2 earns 2"),
        ("/claim/strategies/0", json!(["1", "1"]), "distribution.sum", "the strategy of player 1"),
        ("/evidence/threats/0", json!(["0", "0"]), "distribution.sum", "the threat against player 1"),
        ("/evidence/threats", json!([]), "distribution.length", "threats"),
        ("/claim/strategies", json!([]), "distribution.length", "strategies"),
        ("/claim/payoffs", json!(["2/3"]), "distribution.length", "payoffs"),
    ];
    assert_rejects(&sound, &cases);
}

#[test]
fn correlated() {
    let claim = |distribution: [&str; 4], payoffs: [&str; 2]| json!({"coarse": false, "weights": ["1", "1"], "distribution": distribution, "payoffs": payoffs});
    let multipliers = [0, 1].map(|player| json!({"player": player, "told": 0, "instead": [[1, "3/4"]]}));
    let (chicken, best) = (game([2, 2], ["6 2 7 0", "6 7 2 0"]), claim(["1/2", "1/4", "1/4", "0"], ["21/4", "21/4"]));
    let sound = proof("correlated", chicken, best, json!({"multipliers": multipliers}));
    let cases = [
        ("/claim/payoffs/1", json!("6"), "correlated.payoff", "player 2 gets 21/4"),
        (
            "/claim",
            claim(["1", "0", "0", "0"], ["6", "6"]),
            "correlated.deviation",
            "strategy 2 whenever told strategy 1",
        ),
        ("/claim", claim(["0", "1", "0", "0"], ["2", "7"]), "correlated.bound.exceeded", "comes to 21/2"),
        ("/claim/weights/0", json!("2"), "correlated.bound.exceeded", "63/4"),
        ("/evidence/multipliers", json!([]), "correlated.bound.exceeded", "cell 1 comes to 12"),
        ("/claim/coarse", json!(true), "correlated.bound.constraint", "entry 1"),
        ("/evidence/multipliers/1/told", json!(null), "correlated.bound.constraint", "entry 2"),
        ("/evidence/multipliers/1/told", json!(2), "correlated.bound.constraint", "entry 2"),
        ("/evidence/multipliers/1/player", json!(2), "correlated.bound.constraint", "entry 2"),
        ("/evidence/multipliers/0/instead/0/1", json!("-1"), "weights.not-positive", "entry 1"),
        ("/claim/distribution/3", json!("1/4"), "distribution.sum", "the distribution"),
        ("/claim/weights", json!(["1"]), "distribution.length", "weights"),
        ("/claim/payoffs", json!(["21/4"]), "distribution.length", "payoffs"),
    ];
    assert_rejects(&sound, &cases);
}

#[test]
fn the_region() {
    // Neither player's choice changes its own payoff, so every lottery is obeyed: the region is the unit square.
    let corner = |cell: usize| {
        let distribution: Vec<_> = (0..4).map(|other| u8::from(other == cell).to_string()).collect();
        json!({"distribution": distribution, "payoffs": [(cell % 2).to_string(), (cell / 2).to_string()]})
    };
    let nash = json!([{"strategies": [["1", "0"], ["1", "0"]], "payoffs": ["0", "0"]}]);
    let region = |cells: &[usize]| {
        let corners: Vec<_> = cells.iter().map(|&cell| corner(cell)).collect();
        json!({"corners": corners, "bounds": vec![json!([]); 4 + cells.len()], "nash": nash})
    };
    let claim =
        json!({"coarse": false, "weights": ["1", "1"], "distribution": ["0", "0", "0", "1"], "payoffs": ["1", "1"]});
    let evidence = json!({"multipliers": [], "region": region(&[0, 1, 3, 2])});
    let sound = proof("correlated", game([2, 2], ["0 1 0 1", "0 0 1 1"]), claim, evidence);
    let cases = [
        ("/evidence/region", region(&[]), "correlated.region.shape", "a corner"),
        ("/evidence/region", region(&[0, 1, 1, 3, 2]), "correlated.region.repeated", "corner 2"),
        (
            "/evidence/region",
            region(&[0, 1, 3]),
            "correlated.bound.exceeded",
            "the region: with the multipliers, cell 3",
        ),
        ("/evidence/region", region(&[0, 1]), "correlated.bound.exceeded", "cell 3"),
        ("/evidence/region", region(&[0, 2, 3, 1]), "correlated.bound.exceeded", "the region"),
        ("/evidence/region/corners/2/payoffs/0", json!("2"), "correlated.payoff", "the region"),
        ("/evidence/region/bounds", json!([]), "distribution.length", "bounds"),
        ("/evidence/region/nash/0/payoffs/0", json!("1"), "table.payoff", "the region"),
    ];
    assert_rejects(&sound, &cases);
}

#[test]
fn commitment() {
    let claim =
        |mix: [&str; 2], payoffs: [&str; 2]| json!({"leader": 0, "mix": mix, "response": 1, "payoffs": payoffs});
    let responses = json!([
        {"never": false, "multipliers": []},
        {"never": false, "multipliers": [[0, "1/2"]]},
        {"never": true, "multipliers": [[0, "1"]]},
    ]);
    let (table, best) = (game([2, 3], ["2 4 9  1 3 9", "1 0 -1  0 1 -1"]), claim(["1/2", "1/2"], ["7/2", "1/2"]));
    let sound = proof("commitment", table, best, json!({"responses": responses}));
    let cases = [
        ("/claim/leader", json!(2), "commitment.roles", "leader"),
        ("/claim/response", json!(3), "commitment.roles", "strategy of the other"),
        ("/claim/payoffs/0", json!("4"), "commitment.payoff", "player 1 gets 7/2"),
        ("/claim/payoffs/1", json!("1"), "commitment.payoff", "player 2 gets 1/2"),
        ("/claim", claim(["1", "0"], ["4", "0"]), "commitment.deviation", "strategy 1"),
        ("/claim", claim(["0", "1"], ["3", "1"]), "commitment.exceeded", "response 2 by 7/2"),
        ("/evidence/responses/2/never", json!(false), "commitment.exceeded", "response 3 by 8"),
        ("/evidence/responses/2/multipliers", json!([]), "commitment.possible", "response 3"),
        ("/game/payoffs/1/5", json!("0"), "commitment.possible", "against strategy 2"),
        ("/evidence/responses", json!([]), "distribution.length", "responses"),
        ("/claim/mix", json!(["3/2", "-1/2"]), "distribution.negative", "mix"),
    ];
    assert_rejects(&sound, &cases);
}
