//! Subgames with hidden information, sequential equilibria, lists of a tree's equilibria, and its strategic form.

use serde_json::{Value, json};

use crate::kernel::tree::{entry, set};
use crate::kernel::{accepted, proof, refusal, rejection, with};

fn stored(name: &str) -> Value {
    std::fs::read_to_string(format!("{}/tests/stored/{name}.proof", crate::common::ROOT)).unwrap().parse().unwrap()
}

fn without(proof: &Value, list: &str, index: usize) -> Value {
    let mut changed = proof.clone();
    changed.pointer_mut(list).unwrap().as_array_mut().unwrap().remove(index);
    changed
}

fn adding(proof: &Value, strategies: Value, payoffs: Value) -> Value {
    let mut changed = proof.clone();
    changed["claim"]["equilibria"].as_array_mut().unwrap().push(json!({"strategies": strategies, "payoffs": payoffs}));
    changed
}

#[test]
fn a_subgame_with_hidden_information_off_the_path() {
    let claim = |strategies: Value, perfect: bool| {
        let claim = json!({"payoffs": ["3", "3"], "strategies": strategies, "subgame_perfect": perfect});
        proof("tree", stored("tree_perfect_list")["game"].take(), claim, json!({}))
    };
    accepted(&claim(json!([["1", "0", "0", "1"], ["0", "1"]]), true));
    let faults = [
        (json!([["1", "0", "1", "0"], ["0", "1"]]), "player 1 gets 0, but would get 2 by playing \"hill\""),
        (json!([["1", "0", "0", "1"], ["1/4", "3/4"]]), "player 2 gets 9/2, but would get 6 by playing \"hill\""),
    ];
    for (strategies, gain) in faults {
        accepted(&claim(strategies.clone(), false));
        let reason = rejection(&claim(strategies, true));
        assert!(reason.starts_with(&format!("in the subgame at information set \"her site\" of player 1, {gain}")));
    }
}

/// The first player stays out. The second fights, as he takes an entrant to be weak three times in four.
fn deterrence() -> Value {
    let game = json!({
        "players": ["", ""],
        "sets": [set(1, "door", &["out", "weak", "strong"]), set(2, "reply", &["fight", "share"])],
        "outcomes": [["0", "2"], ["-1", "1"], ["1", "0"], ["-1", "-1"]],
        "nodes": [[1, 0], [0, 1], [2, 0], [0, 2], [0, 3], [2, 0], [0, 4], [0, 3]],
    });
    let (strategies, beliefs) = (json!([["1", "0", "0"], ["1", "0"]]), json!([["1"], ["3/4", "1/4"]]));
    let claim = json!({"payoffs": ["0", "2"], "strategies": strategies, "beliefs": beliefs});
    proof("sequential", game, claim, json!({"trembles": [[["1", 0], ["3", 1], ["1", 1]], [["1", 0], ["1", 1]]]}))
}

#[test]
fn trembles_are_positive_and_tend_to_the_strategies() {
    accepted(&deterrence());
    let wrong = [(0, json!(["1", 1]), "1"), (0, json!(["1/2", 0]), "1"), (1, json!(["0", 1]), "0")];
    for (entry, tremble, probability) in
        wrong.into_iter().chain([(2, json!(["-1", 1]), "0"), (2, json!(["0", 0]), "0")])
    {
        let reason = rejection(&with(&deterrence(), &format!("/evidence/trembles/0/{entry}"), tremble));
        assert!(reason.contains(&format!("has probability {probability}, which is not the limit of")), "{reason}");
    }
    let short = |list| rejection(&without(&deterrence(), list, 1));
    assert_eq!(short("/evidence/trembles"), "the list of the players' trembles has 1 entries, not 2");
    assert_eq!(short("/evidence/trembles/1"), "the list of trembles of player 2 has 1 entries, not 2");
}

#[test]
fn beliefs_are_those_of_the_trembles() {
    let at = "node 1 of information set \"reply\" of player 2";
    let even = with(&deterrence(), "/claim/beliefs/1", json!(["1/2", "1/2"]));
    assert_eq!(rejection(&even), format!("the trembles give {at} a belief of 3/4, not the claimed 1/2"));
    let rarer = with(&deterrence(), "/evidence/trembles/0/2/1", json!(2));
    assert_eq!(rejection(&rarer), format!("the trembles give {at} a belief of 1, not the claimed 3/4"));
    assert!(rejection(&with(&deterrence(), "/claim/beliefs/0/0", json!("0"))).contains("of 1, not the claimed 0"));
    let short = |list| rejection(&without(&deterrence(), list, 1));
    assert_eq!(short("/claim/beliefs"), "the list of the players' beliefs has 1 entries, not 2");
    assert_eq!(short("/claim/beliefs/1"), "the list of beliefs of player 2 has 1 entries, not 2");
}

#[test]
fn each_action_that_is_played_is_best_under_the_beliefs() {
    let strong = with(&deterrence(), "/evidence/trembles/0/1/0", json!("1/3"));
    assert_eq!(
        rejection(&with(&strong, "/claim/beliefs/1", json!(["1/4", "3/4"]))),
        "under the beliefs at information set \"reply\" of player 2, \"fight\" is played and gives -1/2, but \"share\" \
         would give 0"
    );
    let paid = with(&deterrence(), "/claim/payoffs/1", json!("3"));
    assert_eq!(rejection(&paid), "player 2 gets 2, not the claimed 3");
    // A set of one node is tested too.
    let claim = json!({"payoffs": ["0", "2"], "strategies": [["0", "1"], ["1", "0"]], "beliefs": [["1"], ["1"]]});
    let trembles = json!({"trembles": [[["1", 1], ["1", 0]], [["1", 0], ["1", 1]]]});
    assert!(rejection(&proof("sequential", entry()["game"].take(), claim, trembles)).contains("would get 1"));
}

#[test]
fn the_nash_list_has_each_extreme_equilibrium_once() {
    let list = stored("tree_list");
    assert_eq!(rejection(&with(&list, "/claim/equilibria", json!([]))), "no equilibrium is listed");
    assert_eq!(rejection(&without(&list, "/claim/equilibria", 1)), "of 3 extreme equilibria, the list has only 2");
    let out = |fights: Value| rejection(&adding(&list, json!([["0", "1"], fights]), json!(["0", "2"])));
    assert_eq!(out(json!(["1", "0"])), "equilibrium 4: it plays as equilibrium 2 does");
    assert_eq!(out(json!(["3/4", "1/4"])), "equilibrium 4: it does not play as any extreme equilibrium does");
    assert!(out(json!(["0", "1"])).starts_with("equilibrium 4: player 1 gets 0, but would get 1"));
    assert!(out(json!(["1", "1"])).contains("sums to 2"));
    let paid = with(&list, "/claim/equilibria/1/payoffs/1", json!("3"));
    assert_eq!(rejection(&paid), "equilibrium 2: player 2 gets 2, not the claimed 3");
}

#[test]
fn the_evidence_of_a_list_is_about_the_table_that_the_checker_derives() {
    let list = stored("tree_list");
    assert!(rejection(&with(&list, "/game/outcomes/0", json!(["-2", "-1"]))).starts_with("in the strategic form: "));
    assert!(rejection(&with(&list, "/evidence/evidence/cases", json!([]))).starts_with("in the strategic form: "));
    let mut three = with(&list, "/game/players", json!(["", "", ""]));
    three["game"]["sets"].as_array_mut().unwrap().push(set(3, "", &["wait"]));
    let three = with(&three, "/game/nodes", json!([[1, 0], [2, 0], [0, 0], [0, 0], [3, 0], [0, 0]]));
    assert!(refusal(&with(&three, "/game/outcomes", json!([]))).contains("two players who move, not 3"));
}

#[test]
fn the_subgame_perfect_list_follows_up_every_equilibrium_of_every_subgame() {
    let (list, at) = (stored("tree_perfect_list"), "in the subgame at information set \"her site\" of player 1");
    let partial = with(&without(&list, "/claim/equilibria", 0), "/evidence/stages", Value::Null);
    assert_eq!([&list, &partial].map(|proof| accepted(proof).answer().complete), [Some(true), Some(false)]);
    let missing = rejection(&without(&list, "/claim/equilibria", 0));
    assert_eq!(missing, format!("{at}: of 3 extreme equilibria, the list has only 2"));
    let twice = adding(&list, json!([["1", "0", "0", "1"], ["0", "1"]]), json!(["3", "3"]));
    assert_eq!(rejection(&twice), "equilibrium 4: it plays as equilibrium 2 does");
    let threat = adding(&list, json!([["1", "0", "1", "0"], ["0", "1"]]), json!(["3", "3"]));
    assert!(rejection(&threat).starts_with(&format!("equilibrium 4: {at}, player 1 gets 0")));
    let no_list = format!("{at}: the evidence has no complete list of its equilibria for the payoffs that follow");
    for (pointer, value) in [("", json!([])), ("/0/node", json!(1)), ("/0/given", json!(["1"]))] {
        assert!(rejection(&with(&list, &format!("/evidence/stages{pointer}"), value)).starts_with(&no_list));
    }
    let incomplete = rejection(&with(&list, "/evidence/stages/0/list/claim/complete", json!(false)));
    assert_eq!(incomplete, format!("{no_list} in equilibrium 1"));
}

/// Chance picks one of two moves, at each of which nothing matters.
fn two_ties(profiles: &[[&str; 4]]) -> Value {
    let coin = json!({"player": 0, "actions": ["", ""], "chances": ["1/2", "1/2"]});
    let game = json!({
        "players": [""], "sets": [coin, set(1, "left", &["", ""]), set(1, "right", &["", ""])], "outcomes": [],
        "nodes": [[1, 0], [2, 0], [0, 0], [0, 0], [3, 0], [0, 0], [0, 0]],
    });
    let entries: Vec<_> = profiles.iter().map(|strategy| json!({"strategies": [strategy], "payoffs": ["0"]})).collect();
    proof("subgame-perfect-equilibria", game, json!({"equilibria": entries}), json!({"stages": []}))
}

#[test]
fn the_subgame_perfect_list_combines_ties_in_every_way() {
    let all = [["1", "0", "1", "0"], ["0", "1", "0", "1"], ["1", "0", "0", "1"], ["0", "1", "1", "0"]];
    assert_eq!(accepted(&two_ties(&all)).answer().complete, Some(true));
    assert!(rejection(&two_ties(&all[..3])).ends_with("inside it in only 3 of the possible ways"));
    assert!(rejection(&two_ties(&all[..1])).ends_with("of 2 extreme equilibria, the list has only 1"));
    let mixed = rejection(&two_ties(&[all[0], ["1", "0", "1/2", "1/2"]]));
    assert!(mixed.ends_with("equilibrium 2: it does not play as any extreme equilibrium does"), "{mixed}");
}

#[test]
fn a_table_must_be_the_strategic_form_of_its_tree() {
    let proof = stored("tree_strategic_form");
    assert_eq!(accepted(&proof).answer().strategic_form, Some(true));
    let changes = [("/strategic_form_of/outcomes/0/0", "7"), ("/game/labels/0/0", "fold, fold")];
    for (pointer, value) in changes {
        let reason = rejection(&with(&proof, pointer, json!(value)));
        assert!(reason.starts_with("the proof's game is not the strategic form of its tree"), "{reason}");
    }
    assert!(refusal(&with(&proof, "/strategic_form_of/nodes", json!([[1, 0]]))).contains("the tree ends early"));
    let mut tree = entry();
    tree["strategic_form_of"] = tree["game"].clone();
    assert!(rejection(&tree).starts_with("the proof's game is not the strategic form"));
}

#[test]
fn a_tie_leaves_a_gap_only_if_it_changes_a_payoff_and_follows_a_move() {
    let is_complete = |follows_move: bool, second: &str| {
        let (tie, luck) = (set(1, "tie", &["", ""]), json!({"player": 0, "actions": [""], "chances": ["1"]}));
        let (sets, nodes, waits) = match follows_move {
            true => (
                json!([set(2, "wait", &[""]), luck, tie]),
                json!([[1, 0], [2, 0], [3, 0], [0, 0], [0, 1]]),
                json!(["1"]),
            ),
            false => (json!([luck, tie]), json!([[1, 0], [2, 0], [0, 0], [0, 1]]), json!([])),
        };
        let game = json!({"players": ["", ""], "sets": sets, "outcomes": [["0", second]], "nodes": nodes});
        let entries = [(["1", "0"], "0"), (["0", "1"], second)]
            .map(|(mix, paid)| json!({"strategies": [mix, waits], "payoffs": ["0", paid]}));
        let list = proof("subgame-perfect-equilibria", game, json!({"equilibria": entries}), json!({"stages": []}));
        accepted(&list).answer().complete.unwrap()
    };
    assert_eq!([is_complete(false, "1"), is_complete(true, "0"), is_complete(true, "1")], [true, true, false]);
}

#[test]
fn a_better_move_is_told_with_its_own_player_s_payoff() {
    let game = json!({
        "players": ["", ""], "sets": [set(2, "", &["a", "b"])], "outcomes": [["7", "5"]], "nodes": [[1, 0], [0, 0], [0, 1]],
    });
    let claim = json!({"payoffs": ["0", "0"], "strategies": [[], ["1", "0"]], "subgame_perfect": true});
    let reason = rejection(&proof("tree", game, claim, json!({})));
    assert!(reason.contains("player 2 gets 0, but would get 5 by playing \"b\""), "{reason}");
}
