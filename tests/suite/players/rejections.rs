//! A false proof for each check. The true ones are written out here, and no solver runs.

use serde_json::{Value, json};

use crate::kernel::{accepted, assert_rejects, proof, refusal, rejection, with};

/// Matching pennies, in which the first player may also stay out and get −1.
fn pennies() -> Value {
    json!({"shape": [3, 2], "payoffs": [["1", "-1", "-1", "1", "-1", "-1"]]})
}

fn near_half() -> Value {
    let (wide, rest) = (json!(["7/16", "9/16"]), json!(["3/8", "5/8"]));
    json!({"strategies": [[wide, rest, ["0", "0"]], [wide, rest]], "payoffs": [["-2", "2"], ["-2", "2"]]})
}

fn inverse() -> Value {
    json!({"places": 32, "rows": [["0", "-1/4"], ["1/4", "0"]]})
}

fn krawczyk() -> Value {
    json!({"places": 32, "witness": {"krawczyk": {"equations": [1, 4], "inverse": inverse()}}})
}

#[test]
fn a_box() {
    let sound = proof("table-enclosed", pennies(), near_half(), krawczyk());
    let (equations, rows) = ("/evidence/witness/krawczyk/equations", "/evidence/witness/krawczyk/inverse/rows");
    let cases = [
        (
            "/claim/strategies/0/0",
            json!(["3/8", "7/16"]),
            "enclosed.krawczyk.step",
            "by up to 3/32 from the centre, and may move it by 1/32 at most",
        ),
        ("/claim/strategies/0/1", json!(["-1/8", "5/8"]), "enclosed.negative", "strategy 2 of player 1"),
        ("/claim/strategies/0/1", json!(["1/2", "5/8"]), "enclosed.rest", "not within its bounds"),
        ("/claim/strategies/0/0", json!(["9/16", "7/16"]), "enclosed.order", "above its upper bound"),
        ("/claim/strategies/1", json!([["1/2", "1/2"], ["1/3", "1/3"]]), "enclosed.sum", "5/6"),
        ("/claim/strategies/0/0", json!(["1/3", "100000000001/300000000000"]), "enclosed.narrow", "too narrow"),
        ("/claim/payoffs/1", json!(["1/2", "2"]), "enclosed.payoff", "player 2"),
        ("/game/payoffs/0", json!(["1", "-1", "-1", "1", "0", "0"]), "enclosed.deviation", "not shown to be worse"),
        ("/claim/strategies/0/2", json!(["1/64", "1/64"]), "enclosed.no-tie", "may be played"),
        (equations, json!([1, 6]), "enclosed.krawczyk.entry", "entry 6"),
        (equations, json!([1, 1]), "enclosed.krawczyk.stretch", "contract"),
        (rows, json!([["0", "0"], ["0", "0"]]), "enclosed.krawczyk.stretch", "factor 1"),
    ];
    assert_rejects(&sound, &cases);
    // A step that only halves distances must leave room for that.
    let halving = with(&sound, rows, json!([["0", "-1/8"], ["1/8", "0"]]));
    let beside = json!(["3/8", "7/16"]);
    assert_rejects(&halving, &[("/claim/strategies/0/0", beside, "enclosed.krawczyk.step", "may move it by 1/64")]);
    let mut perfect = sound.clone();
    perfect["claim"]["subgame_perfect"] = true.into();
    assert_eq!(refusal(&perfect), "subgame perfection is claimed only for trees");
}

#[test]
fn a_threat_that_is_never_carried_out_is_not_subgame_perfect() {
    let set = |player: usize, label: &str, actions| json!({"player": player, "label": label, "actions": actions});
    let game = json!({
        "players": ["", ""],
        "sets": [set(1, "door", ["out", "in"]), set(2, "reply", ["share", "fight"])],
        "outcomes": [["0", "2"], ["1", "1"], ["-1", "-1"]],
        "nodes": [[1, 0], [0, 1], [2, 0], [0, 2], [0, 3]],
    });
    let (never, always) = (["0", "0"], ["1", "1"]);
    let claim = json!({"strategies": [[always, never], [never, always]], "payoffs": [never, ["2", "2"]], "subgame_perfect": false});
    let witness = json!({"krawczyk": {"equations": [], "inverse": {"places": 0, "rows": []}}});
    let nash = proof("tree-enclosed", game, claim, json!({"places": 8, "witness": witness}));
    let reason =
        "\"share\" at information set \"reply\" of player 2 is not shown to be worse: it may earn up to 2 more";
    assert_rejects(&nash, &[("/claim/subgame_perfect", json!(true), "enclosed.deviation", reason)]);
}

#[test]
fn a_root() {
    let root = json!({"polynomial": ["-1", "2"], "interval": ["15/32", "17/32"], "unknowns": [["0", "1"], ["1/2"]]});
    let sound = proof("table-enclosed", pennies(), near_half(), json!({"places": 32, "witness": {"root": root}}));
    let cases = [
        ("/evidence/witness/root/polynomial", json!(["0", "0"]), "enclosed.root.degree", "not zero"),
        ("/evidence/witness/root/polynomial", json!(["1", "0", "1"]), "enclosed.root.sign", "change sign"),
        ("/evidence/witness/root/polynomial", json!(["-51", "100"]), "enclosed.no-tie", "may be played"),
        ("/evidence/witness/root/unknowns/1", json!(["1"]), "enclosed.root.outside", "unknown 2"),
    ];
    assert_rejects(&sound, &cases);
    // Unlike a box, a root shows that a strategy ties.
    accepted(&with(&sound, "/game/payoffs/0", json!(["1", "-1", "-1", "1", "0", "0"])));
}

/// One player, whose second strategy is the better.
fn list() -> Value {
    let second = json!([[["0", "0"], ["1", "1"]]]);
    let no_inverse = json!({"places": 8, "rows": []});
    let evidence = json!({
        "equilibria": [{"places": 8, "witness": {"krawczyk": {"equations": [], "inverse": no_inverse}}}],
        "boxes": [{"equilibrium": 1, "strategies": second, "inverse": no_inverse}],
        "cases": [{"support": [1, 1]}, {"box": 1}, {"better": {"swaps": [[1, 1, 1, 2, "1"]], "given": [[1, 1]]}}],
    });
    let claim = json!({"equilibria": [{"strategies": second, "payoffs": [["5", "5"]]}], "complete": true});
    proof("table-list", json!({"shape": [2], "payoffs": [["3", "5"]]}), claim, evidence)
}

#[test]
fn a_list() {
    let (sound, better) = (list(), "/evidence/cases/2/better");
    let [split, boxed, swap] = [0, 1, 2].map(|step| sound["evidence"]["cases"][step].clone());
    let cases = [
        ("/claim/equilibria", json!([]), "table-list.empty", "empty"),
        ("/evidence/cases", json!([split, boxed]), "table-list.cases.unfinished", "1 of them"),
        ("/evidence/cases", json!([split, boxed, swap, swap]), "table-list.cases.finished", "step 4"),
        ("/evidence/cases", json!([split, split]), "table-list.cases.unfinished", "3 of them"),
        ("/evidence/cases", json!([split, {"support": [1, 2]}]), "table-list.cell.played", "player 1 plays strategy 2"),
        ("/evidence/cases", json!([swap]), "table-list.better.not-played", "strategy 1 of player 1"),
        ("/evidence/cases", json!([boxed]), "table-list.cases.outside", "leaves the box"),
        ("/evidence/cases", json!([{"cut": [1, [1, 1], [1, 1]]}]), "table-list.cell.cut", "different corners"),
        ("/evidence/cases/1", json!({"box": 2}), "table-list.cell.missing", "no box 2"),
        ("/evidence/cases/2", json!("open"), "table-list.incomplete", "left open"),
        ("/evidence/boxes/0/equilibrium", json!(2), "table-list.equilibrium", "the list has 1"),
        ("/evidence/boxes/0/strategies/0/1", json!(["0", "1/2"]), "table-list.outside", "does not hold"),
        ("/evidence/boxes/0/strategies/0/0", json!(["0", "1"]), "table-list.not-best", "no best response"),
        (
            "/evidence/boxes/0/strategies/0/1",
            json!(["0", "1"]),
            "table-list.cases.not-played",
            "not known to be played",
        ),
        (better, json!({"swaps": [[1, 1, 1, 2, "1"]]}), "table-list.better.no-gain", "gain 0 at the corners [2]"),
        (better, json!({"swaps": [[1, 1, 1, 2, "-1"]]}), "table-list.better.weight", "positive integer"),
        (better, json!({"swaps": [[1, 1, 2, 1, "1"]]}), "table-list.better.not-played", "strategy 2 of player 1"),
        (better, json!({"swaps": [], "given": [[1, 1], [1, 1]]}), "table-list.better.twice", "two strategies"),
        // The first strategy is now an equilibrium too, and the list has dropped it.
        ("/game/payoffs/0/0", json!("5"), "table-list.better.no-gain", "does not rule out"),
    ];
    assert_rejects(&sound, &cases);
    let twice = |pointer: &str| json!([sound.pointer(pointer).unwrap()[0], sound.pointer(pointer).unwrap()[0]]);
    let repeated =
        ["/claim/equilibria", "/evidence/equilibria"].iter().fold(sound.clone(), |it, at| with(&it, at, twice(at)));
    assert!(rejection(&repeated).contains("may be the same"));
}
