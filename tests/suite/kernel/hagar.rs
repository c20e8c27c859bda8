//! Hagar's raid: a proof that fails just one check, for each check.

use equiproof::{Game, Hagar, Kind, Pirates};
use serde_json::{Value, json};

use crate::common::numbers::{number, texts};
use crate::kernel::{accepted, proof, refusal, rejection, with};

pub fn one_battalion() -> Value {
    let claim =
        json!({"value": "48/17", "attack": ["0", "8/17", "6/17", "3/17"], "guard": ["0", "1/17", "5/17", "11/17"]});
    proof("hagar", json!({"gold": ["1", "3", "4", "8"], "battalions": 1}), claim, json!({"lottery": []}))
}

fn two_battalions() -> Value {
    let claim =
        json!({"value": "24/17", "attack": ["0", "8/17", "6/17", "3/17"], "guard": ["0", "9/17", "11/17", "14/17"]});
    let lottery = json!([
        {"chance": "3/17", "leave": [], "enter": [2, 3]},
        {"chance": "6/17", "leave": [3], "enter": [4]},
        {"chance": "8/17", "leave": [2], "enter": [3]},
    ]);
    proof("hagar", json!({"gold": ["1", "3", "4", "8"], "battalions": 2}), claim, json!({"lottery": lottery}))
}

#[test]
fn the_answer_is_the_claim() {
    let answer = accepted(&one_battalion()).answer();
    assert_eq!((answer.kind, answer.verified, answer.value), (Kind::Hagar, true, Some(number("48/17"))));
    let strategies: Vec<_> = answer.strategies.unwrap().iter().map(|chances| texts(chances)).collect();
    assert_eq!(strategies, [["0", "8/17", "6/17", "3/17"], ["0", "1/17", "5/17", "11/17"]]);
    assert_eq!(accepted(&two_battalions()).answer().value, Some(number("24/17")));
}

#[test]
fn each_check_of_the_strategies() {
    let faults = [
        ("/claim/guard", json!(["1/17", "5/17", "11/17"]), "the guard has 3 entries, not 4"),
        ("/claim/guard/0", json!("-1/17"), "castle 1 is guarded with chance -1/17, which is not between 0 and 1"),
        ("/claim/guard/3", json!("18/17"), "castle 4 is guarded with chance 18/17, which is not between 0 and 1"),
        ("/claim/guard/0", json!("1/17"), "the guard sums to 18/17, but 1 castles are guarded at once"),
        (
            "/claim/guard",
            json!(["1/17", "1/17", "4/17", "11/17"]),
            "castle 3 would yield 52/17, above the claimed 48/17",
        ),
        ("/claim/value", json!("47/17"), "castle 2 would yield 48/17, above the claimed 47/17"),
        ("/claim/value", json!("3"), "the attack earns only 48/17 against the king's best reply, below the claimed 3"),
        ("/claim/attack", json!([]), "the attack has 0 entries, not 4"),
        ("/claim/attack", json!(["-1", "1", "1/2", "1/2"]), "entry 1 of the attack is -1, a negative probability"),
        ("/claim/attack/0", json!("1"), "the attack sums to 2, not 1"),
        (
            "/claim/attack",
            json!(["1/4", "1/4", "1/4", "1/4"]),
            "the attack earns only 2 against the king's best reply, below the claimed 48/17",
        ),
        (
            "/evidence/lottery",
            json!([{"chance": "1", "leave": [], "enter": [1]}]),
            "the lottery, which needs two battalions, has 1 entries, not 0",
        ),
    ];
    for (pointer, value, reason) in faults {
        assert_eq!(rejection(&with(&one_battalion(), pointer, value)), reason);
    }
}

#[test]
fn the_king_protects_the_largest_stakes_wherever_they_stand() {
    let uneven = with(&two_battalions(), "/claim/attack", json!(["2/5", "1/5", "1/10", "3/10"]));
    assert!(rejection(&uneven).starts_with("the attack earns only 4/5 "));
}

#[test]
fn each_check_of_the_lottery() {
    let faults = [
        ("", json!([]), "the lottery sums to 0, not 1"),
        ("/0/chance", json!("-3/17"), "entry 1 of the lottery is -3/17, a negative probability"),
        ("/1/leave", json!([1]), "posting 2 of the lottery leaves castle 1, which is not guarded"),
        ("/1/leave", json!([0]), "posting 2 of the lottery leaves castle 0, which is not guarded"),
        (
            "/1/enter",
            json!([2]),
            "posting 2 of the lottery enters castle 2, which is guarded already or does not exist",
        ),
        (
            "/1/enter",
            json!([5]),
            "posting 2 of the lottery enters castle 5, which is guarded already or does not exist",
        ),
        ("/1/leave", json!([]), "posting 2 of the lottery guards 3 castles, not 2"),
        ("/2/enter", json!([1]), "the lottery guards castle 1 with chance 8/17, not the claimed 0"),
    ];
    for (pointer, value, reason) in faults {
        assert_eq!(rejection(&with(&two_battalions(), &format!("/evidence/lottery{pointer}"), value)), reason);
    }
}

#[test]
fn spare_battalions_stay_at_home() {
    let claim = json!({"value": "0", "attack": ["1"], "guard": ["1"]});
    let spare = proof("hagar", json!({"gold": ["5"], "battalions": 10_000_000}), claim, json!({"lottery": []}));
    assert_eq!(accepted(&spare).answer().value, Some(number("0")));
    assert!(refusal(&with(&spare, "/game/battalions", json!(10_000_001))).starts_with("too many battalions"));
}

#[test]
fn the_game_must_make_sense() {
    assert!(refusal(&with(&one_battalion(), "/game/gold", json!([]))).starts_with("there is no castle"));
    let negative = with(&one_battalion(), "/game/gold/0", json!("-1"));
    assert_eq!(refusal(&negative), "castle 1 holds -1, but gold cannot be negative");
}

#[test]
fn a_sound_proof_of_another_game() {
    let verified = accepted(&one_battalion());
    let raid = |gold: &[&str]| Hagar::new(gold.iter().map(|gold| number(gold))).unwrap();
    let difference = |game: Game| verified.confirm_game(&game).unwrap_err().to_string();
    verified.confirm_game(&raid(&["1", "3", "4", "16/2"]).into()).unwrap();
    assert_eq!(
        difference(raid(&["2", "3", "4", "8"]).into()),
        "the proof is about another game: the gold of castle 1 is 1 in the proof, but 2 in the given game"
    );
    assert!(difference(raid(&["1", "3", "4", "8", "0"]).into()).contains("castles is 4 in the proof, but 5"));
    assert!(difference(raid(&["1", "3", "4", "8"]).with_battalions(2).into()).contains("battalions is 1 in the proof"));
    assert!(
        difference(Pirates::new(5, 100).unwrap().into()).contains("Hagar's raid in the proof, but the pirates' split")
    );
}

#[test]
fn castles_are_alike_only_in_gold_attack_and_guard_together() {
    let even = ["1/2", "1/2"];
    for (gold, attack, guard, value, reason) in [
        (["2", "4"], even, even, "1", "castle 2 would yield 2,"),
        (["4", "4"], ["3/4", "1/4"], even, "2", "the attack earns only 1 "),
        (["4", "4"], even, ["3/4", "1/4"], "1", "castle 2 would yield 3,"),
    ] {
        let claim = json!({"value": value, "attack": attack, "guard": guard});
        let found = rejection(&proof("hagar", json!({"gold": gold, "battalions": 1}), claim, json!({"lottery": []})));
        assert!(found.starts_with(reason), "{found}");
    }
}
