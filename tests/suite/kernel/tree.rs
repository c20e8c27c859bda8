//! The argument `tree`, and the rules of game trees.

use equiproof::{Kind, Verified};
use serde_json::{Value, json};

use crate::common::numbers::{number, texts};
use crate::kernel::{accepted, proof, refusal, rejection, with};

fn tree_proof(game: Value, payoffs: Value, strategies: Value) -> Value {
    proof("tree", game, json!({"payoffs": payoffs, "strategies": strategies}), json!({}))
}

pub(super) fn set(player: usize, label: &str, actions: &[&str]) -> Value {
    json!({"player": player, "label": label, "actions": actions})
}

fn marked(mut proof: Value, part: &str, field: &str) -> Value {
    proof[part][field] = true.into();
    proof
}

fn claiming(proof: &Value, payoffs: Value, strategies: Value) -> Value {
    with(&with(proof, "/claim/payoffs", payoffs), "/claim/strategies", strategies)
}

/// Ann sees a card and may bet, and Bob may call.
pub(super) fn poker() -> Value {
    let game = json!({
        "players": ["Ann", "Bob"],
        "sets": [
            {"player": 0, "actions": ["high", "low"], "chances": ["1/2", "1/2"]},
            set(1, "high", &["bet", "check"]), set(2, "", &["call", ""]), set(1, "low", &["bet", "check"]),
        ],
        "outcomes": [["2", "-2"], ["1", "-1"], ["-2", "2"], ["-1", "1"]],
        "nodes": [[1, 0], [2, 0], [3, 0], [0, 1], [0, 2], [0, 2], [4, 0], [3, 0], [0, 3], [0, 2], [0, 4]],
    });
    tree_proof(game, json!(["1/3", "-1/3"]), json!([["1", "0", "1/3", "2/3"], ["2/3", "1/3"]]))
}

/// The first player stays out, as the second would fight: an equilibrium, but not of the subgame.
pub(super) fn entry() -> Value {
    let game = json!({
        "players": ["", ""],
        "sets": [set(1, "door", &["in", "out"]), set(2, "reply", &["fight", "share"])],
        "outcomes": [["-1", "-1"], ["1", "1"], ["0", "2"]],
        "nodes": [[1, 0], [2, 0], [0, 1], [0, 2], [0, 3]],
    });
    tree_proof(game, json!(["0", "2"]), json!([["0", "1"], ["1", "0"]]))
}

/// A lone player who stops at once, and gets `prize` only by going on at all the steps.
fn ladder(steps: usize, prize: &str) -> Value {
    let game = json!({
        "players": [""],
        "sets": (0..steps).map(|_| set(1, "", &["stop", "go"])).collect::<Vec<_>>(),
        "outcomes": [[prize]],
        "nodes": (1..=steps).flat_map(|step| [[step, 0], [0, 0]]).chain([[0, 1]]).collect::<Vec<_>>(),
    });
    tree_proof(game, json!(["0"]), json!([(["1", "0"].repeat(steps))]))
}

/// One player's tree that pays nothing, in which each set has two actions.
fn blank(sets: usize, nodes: &[usize]) -> Value {
    let nodes: Vec<_> = nodes.iter().map(|&set| [set, 0]).collect();
    let game = json!({"players": [""], "sets": vec![set(1, "", &["l", "r"]); sets], "outcomes": [], "nodes": nodes});
    tree_proof(game, json!(["0"]), json!([(["1", "0"].repeat(sets))]))
}

#[test]
fn the_answer_to_a_constant_sum_tree() {
    let answer = accepted(&poker()).answer();
    assert_eq!((answer.kind, answer.verified, answer.value), (Kind::Tree, true, Some(number("1/3"))));
    assert_eq!(texts(&answer.payoffs.unwrap()), ["1/3", "-1/3"]);
    let strategies: Vec<_> = answer.strategies.unwrap().iter().map(|strategy| texts(strategy)).collect();
    assert_eq!(json!(strategies), poker()["claim"]["strategies"]);
    let labels = json!([["high: bet", "high: check", "low: bet", "low: check"], ["3: call", "3: 2"]]);
    assert_eq!(json!(answer.labels), labels);
    assert_eq!((answer.subgame_perfect, answer.chance_rounded), (None, None));
    assert_eq!(accepted(&marked(poker(), "game", "chance_rounded")).answer().chance_rounded, Some(true));
}

#[test]
fn only_two_players_with_one_sum_on_every_play_have_a_value() {
    assert_eq!(accepted(&entry()).answer().value, None);
    assert_eq!(accepted(&ladder(1, "0")).answer().value, None);
    // The outcome on the inner node makes up for what its leaves lack.
    let inner = with(&entry(), "/game/outcomes", json!([["-1", "2"], ["1", "0"], ["0", "2"], ["0", "1"]]));
    assert_eq!(accepted(&inner).answer().value, None);
    assert_eq!(accepted(&with(&inner, "/game/nodes/1", json!([2, 4]))).answer().value, Some(number("0")));
}

#[test]
fn each_payoff_must_be_the_true_one() {
    let claimed = |at: usize, payoff| rejection(&with(&poker(), &format!("/claim/payoffs/{at}"), json!(payoff)));
    assert_eq!(claimed(0, "1/2"), "player 1 gets 1/3, not the claimed 1/2");
    assert_eq!(claimed(1, "-1/2"), "player 2 gets -1/3, not the claimed -1/2");
    let ante = with(&poker(), "/game/nodes/0", json!([1, 2]));
    assert_eq!(rejection(&ante), "player 1 gets 4/3, not the claimed 1/3");
    accepted(&with(&ante, "/claim/payoffs", json!(["4/3", "-4/3"])));
}

#[test]
fn there_is_no_evidence() {
    assert!(refusal(&with(&poker(), "/evidence", json!({"hint": 1}))).contains("unknown field `hint`"));
}

#[test]
fn lists_of_the_wrong_length() {
    let wrong = [
        ("/claim/payoffs", json!(["1/3"]), "the list of payoffs has 1 entries, not 2"),
        ("/claim/payoffs", json!(["1/3", "-1/3", "0"]), "the list of payoffs has 3 entries, not 2"),
        ("/claim/strategies", json!([]), "the list of strategies has 0 entries, not 2"),
        ("/claim/strategies", json!([[], [], []]), "the list of strategies has 3 entries, not 2"),
        ("/claim/strategies/0", json!(["1", "0"]), "the strategy of player 1 has 2 entries, not 4"),
        ("/claim/strategies/1", json!(["2/3", "1/3", "0"]), "the strategy of player 2 has 3 entries, not 2"),
    ];
    for (pointer, list, reason) in wrong {
        assert_eq!(rejection(&with(&poker(), pointer, list)), reason);
    }
}

#[test]
fn every_set_needs_a_distribution_reached_or_not() {
    let reply = |mix: Value| rejection(&with(&entry(), "/claim/strategies/1", mix));
    let at = "the strategy at information set \"reply\" of player 2";
    assert_eq!(reply(json!(["0", "0"])), format!("{at} sums to 0, not 1"));
    assert_eq!(reply(json!(["1", "1/9"])), format!("{at} sums to 10/9, not 1"));
    assert_eq!(reply(json!(["2", "-1"])), format!("entry 2 of {at} is -1, a negative probability"));
    let cut_off = with(&ladder(2, "0"), "/claim/strategies/0", json!(["1", "0", "0", "0"]));
    assert_eq!(rejection(&cut_off), "the strategy at information set \"2\" of player 1 sums to 0, not 1");
}

#[test]
fn a_better_reply_of_either_player() {
    let calls = claiming(&poker(), json!(["1/3", "-1/3"]), json!([["1", "0", "1/3", "2/3"], ["1", "0"]]));
    assert_eq!(
        rejection(&calls),
        "player 1 gets 1/3, but would get 1/2 by playing \"check\" at information set \"low\""
    );
    let honest = claiming(&poker(), json!(["1/3", "-1/3"]), json!([["1", "0", "0", "1"], ["2/3", "1/3"]]));
    assert_eq!(rejection(&honest), "player 2 gets -1/3, but would get 0 by playing \"2\" at information set \"3\"");
}

#[test]
fn play_off_the_path_decides() {
    accepted(&with(&entry(), "/claim/strategies/1", json!(["1/2", "1/2"])));
    assert_eq!(
        rejection(&with(&entry(), "/claim/strategies/1", json!(["499/1000", "501/1000"]))),
        "player 1 gets 0, but would get 1/500 by playing \"in\" at information set \"door\""
    );
}

#[test]
fn a_deviation_that_pays_only_through_changes_in_a_row() {
    accepted(&ladder(2, "0"));
    let go =
        |steps: &[u8]| steps.iter().map(|step| format!("\"go\" at information set \"{step}\"")).collect::<Vec<_>>();
    let gains = |steps: &[u8]| format!("player 1 gets 0, but would get 1/9 by playing {}", go(steps).join(" and "));
    assert_eq!(rejection(&ladder(2, "1/9")), gains(&[1, 2]));
    assert_eq!(rejection(&ladder(3, "1/9")), gains(&[1, 2, 3]));
    assert_eq!(rejection(&ladder(5, "1/9")), gains(&[1, 2, 3]) + ", and changing 2 more");
    // Only what must change is named.
    let partly = with(&ladder(3, "1/9"), "/claim/strategies/0", json!(["1", "0", "0", "1", "1", "0"]));
    assert_eq!(rejection(&partly), gains(&[1, 3]));
}

#[test]
fn a_reply_names_no_change_at_a_set_that_it_avoids() {
    // Set 2 follows "l", and would be played badly. The first best action at the root is "r".
    let mut game = with(&blank(3, &[1, 2, 0, 0, 3, 0, 0]), "/game/outcomes", json!([["1"], ["2"]]));
    for (node, outcome) in [(3, 1), (6, 2)] {
        game["game"]["nodes"][node][1] = outcome.into();
    }
    let from_left =
        "player 1 gets 0, but would get 2 by playing \"r\" at information set \"1\" and \"r\" at information set \"3\"";
    assert_eq!(rejection(&game), from_left);
    let from_right = with(&game, "/claim/strategies/0", json!(["0", "1", "1", "0", "1", "0"]));
    assert_eq!(rejection(&from_right), "player 1 gets 0, but would get 2 by playing \"r\" at information set \"3\"");
    // Of equally good actions, the first is named.
    let tied = with(&game, "/game/outcomes/0/0", json!("2"));
    assert_eq!(rejection(&tied), "player 1 gets 0, but would get 2 by playing \"r\" at information set \"2\"");
}

#[test]
fn what_chance_never_reaches_does_not_count() {
    let sure = with(&poker(), "/game/sets/0/chances", json!(["0", "1"]));
    let answer = accepted(&claiming(&sure, json!(["-1", "1"]), json!([["0", "1", "0", "1"], ["1", "0"]]))).answer();
    assert_eq!(answer.value, Some(number("-1")));
}

#[test]
fn long_fractions_are_summed_exactly() {
    // Short terms whose sum is long; and denominators that divide the sum's, share a factor with it, or share none.
    let (long, longer) = (format!("1{}", "0".repeat(30)), format!("6{}", "0".repeat(70)));
    let short = ["1/999999999989", "1/1000000000039", "-2/3"].map(String::from);
    let big =
        [format!("7/{longer}"), format!("-3/{long}"), format!("1/7{long}"), format!("{longer}1/11"), "5/7".into()];
    for terms in [&short[..], &big, &[&big[..], &short, &big].concat()] {
        let count = terms.len();
        let game = json!({
            "players": [""],
            "sets": [{"player": 0, "actions": vec![""; count], "chances": vec![format!("1/{count}"); count]}],
            "outcomes": terms.iter().map(|term| [term]).collect::<Vec<_>>(),
            "nodes": std::iter::once([1, 0]).chain((1..=count).map(|outcome| [0, outcome])).collect::<Vec<_>>(),
        });
        let mean = terms.iter().fold(number("0"), |sum, term| sum + number(term)) / number(&count.to_string());
        let answer = accepted(&tree_proof(game, json!([mean.to_string()]), json!([[]]))).answer();
        assert_eq!(answer.payoffs, Some(vec![mean]));
    }
}

#[test]
fn a_third_player_is_checked_too() {
    let game = json!({
        "players": ["", "", ""],
        "sets": [set(1, "", &["a", "b"]), set(3, "guess", &["a", "b"])],
        "outcomes": [["0", "5", "1"]],
        "nodes": [[1, 0], [2, 0], [0, 1], [0, 0], [2, 0], [0, 0], [0, 1]],
    });
    let right = tree_proof(game, json!(["0", "15/4", "3/4"]), json!([["1/4", "3/4"], [], ["0", "1"]]));
    assert_eq!(accepted(&right).answer().value, None);
    assert_eq!(
        rejection(&claiming(&right, json!(["0", "5/4", "1/4"]), json!([["1/4", "3/4"], [], ["1", "0"]]))),
        "player 3 gets 1/4, but would get 3/4 by playing \"b\" at information set \"guess\""
    );
}

#[test]
fn subgame_perfection() {
    let threat = marked(entry(), "claim", "subgame_perfect");
    let at = "in the subgame at information set";
    assert_eq!(
        rejection(&threat),
        format!(
            "{at} \"reply\" of player 2, player 2 gets -1, but would get 1 by playing \"share\" at information set \"reply\""
        )
    );
    assert_eq!(
        rejection(&claiming(&threat, json!(["1/2", "3/2"]), json!([["1/2", "1/2"], ["0", "1"]]))),
        "player 1 gets 1/2, but would get 1 by playing \"in\" at information set \"door\""
    );
    let perfect = claiming(&threat, json!(["1", "1"]), json!([["1", "0"], ["0", "1"]]));
    assert_eq!(accepted(&perfect).answer().subgame_perfect, Some(true));
    assert_eq!(rejection(&with(&perfect, "/game/nodes/0/1", json!(3))), "player 2 gets 3, not the claimed 1");
    assert_eq!(accepted(&marked(poker(), "claim", "subgame_perfect")).answer().subgame_perfect, Some(true));
}

#[test]
fn chance_may_repeat_a_set_under_perfect_information() {
    let game = json!({
        "players": [""], "sets": [{"player": 0, "actions": ["", ""], "chances": ["1/3", "2/3"]}],
        "outcomes": [["9"]], "nodes": [[1, 0], [1, 0], [0, 0], [0, 1], [0, 0]],
    });
    let lottery = tree_proof(game, json!(["2"]), json!([[]]));
    assert_eq!(accepted(&marked(lottery, "claim", "subgame_perfect")).answer().subgame_perfect, Some(true));
}

#[test]
fn a_tree_that_hides_a_loss_of_recall() {
    let lacks = |set: u8, one: &str, other: &str| {
        format!(
            "the tree lacks perfect recall: information set \"{set}\" of player 1 has one node {one}, and another {other}"
        )
    };
    let after = |action: &str, set: u8| format!("after \"{action}\" at information set \"{set}\"");
    accepted(&blank(3, &[1, 2, 0, 0, 3, 0, 0]));
    // She forgets her move; that she has moved at all; and what she knew, though her action had the same name.
    assert_eq!(rejection(&blank(2, &[1, 2, 0, 0, 2, 0, 0])), lacks(2, &after("l", 1), &after("r", 1)));
    assert_eq!(rejection(&blank(1, &[1, 0, 1, 0, 0])), lacks(1, "before any move of that player", &after("r", 1)));
    let knew = with(&poker(), "/game/sets/2/player", json!(1));
    let [high, low] = ["high", "low"].map(|card| format!("after \"bet\" at information set \"{card}\""));
    assert_eq!(rejection(&knew), lacks(3, &high, &low));
}

#[test]
fn depth_costs_no_stack() {
    accepted(&ladder(30_000, "0"));
    accepted(&marked(ladder(30_000, "-1"), "claim", "subgame_perfect"));
}

#[test]
fn games_that_break_the_rules() {
    let (deal, high) = ("information set \"1\" of chance", "information set \"high\" of player");
    let broken = [
        ("/players", json!([]), "the tree has no players".into()),
        ("/outcomes/1", json!(["1"]), "outcome 2 has 1 payoffs for 2 players".into()),
        ("/outcomes/1", json!(["1", "-1", "0"]), "outcome 2 has 3 payoffs for 2 players".into()),
        ("/sets/1/player", json!(3), format!("{high} 3: player 3 does not exist: the game has 2")),
        ("/sets/1/actions", json!([]), format!("{high} 1: there is no action")),
        (
            "/sets/0/player",
            json!(1),
            "information set \"1\" of player 1: a player's actions cannot have chances".into(),
        ),
        ("/sets/0/chances", json!(["1"]), format!("{deal}: the list of chances has 1 entries, not 2")),
        ("/sets/0/chances/1", json!("1/3"), format!("{deal}: the list of chances sums to 5/6, not 1")),
        (
            "/sets/0/chances",
            json!(["2", "-1"]),
            format!("{deal}: entry 2 of the list of chances is -1, a negative probability"),
        ),
        ("/nodes", json!([]), "the tree ends early: it lacks at least 1 of its nodes".into()),
        ("/nodes/10", json!([4, 0]), "the tree ends early: it lacks at least 2 of its nodes".into()),
        ("/nodes/7", json!([0, 0]), "node 10 comes after the tree is complete".into()),
        ("/nodes/10", json!([0, 5]), "node 11 has outcome 5, which does not exist".into()),
        ("/nodes/7", json!([5, 0]), "node 8 has information set 5, which does not exist".into()),
        ("/nodes/2", json!([4, 0]), "node 3 has information set 4, but set 3 must appear first".into()),
        ("/nodes/6", json!([2, 0]), "no node has information set \"low\" of player 1".into()),
    ];
    for (pointer, part, cause) in broken {
        assert_eq!(refusal(&with(&poker(), &format!("/game{pointer}"), part)), cause as String);
    }
}

/// A tree that fails only after its limits are checked: it has no information set for its last node.
fn oversized(players: usize, nodes: usize, sets: Value) -> String {
    let nodes = [vec![[0, 0]; nodes - 1], vec![[9, 0]]].concat();
    let game = json!({"players": vec![""; players], "sets": sets, "outcomes": [], "nodes": nodes});
    refusal(&tree_proof(game, json!([]), json!([])))
}

#[test]
fn both_sides_of_each_limit() {
    assert!(oversized(1000, 20_000, json!([])).starts_with("node 2 "));
    assert_eq!(oversized(1001, 1, json!([])), "too many players: 1001, and the limit is 1000");
    assert_eq!(oversized(1000, 20_001, json!([])), "too many nodes times players: 20001000, and the limit is 20000000");
    let long = set(1, &"x".repeat(2000), &[""; 4000]);
    assert!(oversized(1, 1, json!([long, long])).starts_with("node 1 "));
    assert!(oversized(1, 1, json!([long, long, set(1, "x", &[""])])).ends_with("16000001, and the limit is 16000000"));
}

#[test]
fn a_short_proof_cannot_ask_for_endless_arithmetic() {
    // Each step multiplies the weight by a long fraction, which the proof spells out once.
    let chances = [format!("1/1{}", "0".repeat(3000)), format!("{}/1{}", "9".repeat(3000), "0".repeat(3000))];
    let nodes = [vec![[1, 0]; 5000], vec![[0, 0]; 5001]].concat();
    let sets = json!([{"player": 0, "actions": ["", ""], "chances": chances}]);
    let game = json!({"players": [""], "sets": sets, "outcomes": [], "nodes": nodes});
    assert!(refusal(&tree_proof(game, json!(["0"]), json!([[]]))).contains("more work than the limit"));
}

#[test]
fn a_sound_proof_of_another_game() {
    let checked = accepted(&poker());
    let against = |other: &Verified| checked.confirm_game(&other.game()).map_err(|error| error.to_string());
    let differs =
        |other: &Value| against(&accepted(other)).unwrap_err().replace("the proof is about another game: ", "");
    let edited = |pointer: &str, part: Value| with(&poker(), &format!("/game{pointer}"), part);
    assert!(differs(&ladder(5, "0")).starts_with("the number of players is 2"));
    assert!(differs(&entry()).starts_with("the number of nodes is 11"));
    for (pointer, what) in [
        ("/players/1", "player 2"),
        ("/sets/1/label", "information set 2"),
        ("/sets/3/actions/1", "action 2 of information set 4"),
    ] {
        let old = poker()["game"].pointer(pointer).unwrap().to_string();
        assert_eq!(
            differs(&edited(pointer, json!("x"))),
            format!("{what} is {old} in the proof, but \"x\" in the given game")
        );
        let unnamed = edited(pointer, json!(""));
        assert_eq!(differs(&unnamed), format!("{what} is {old} in the proof, but has no name in the given game"));
        accepted(&unnamed).confirm_game(&checked.game()).unwrap();
    }
    let rounded = marked(poker(), "game", "chance_rounded");
    assert_eq!(differs(&rounded), "chance_rounded is false in the proof, but true in the given game");
    assert!(
        accepted(&rounded).confirm_game(&checked.game()).unwrap_err().to_string().contains("chance_rounded is true")
    );
    let renumbered = with(
        &edited("/outcomes", json!([["2", "-2"], ["1", "-1"], ["-2", "2"], ["-1", "1"], ["1", "-1"]])),
        "/game/nodes/4/1",
        json!(5),
    );
    assert_eq!(against(&accepted(&renumbered)), Ok(()));
}

#[test]
fn each_part_of_the_rules_is_compared() {
    let idle = |sets: Value, nodes: Value, strategies: Value| {
        let game = json!({"players": ["", ""], "sets": sets, "outcomes": [["0", "-1"]], "nodes": nodes});
        accepted(&tree_proof(game, json!(["0", "0"]), strategies))
    };
    let coin = |chances: &[&str]| json!({"player": 0, "actions": vec![""; chances.len()], "chances": chances});
    let (sure, once, none) = (coin(&["1", "0"]), coin(&["1"]), json!([[], []]));
    let nodes = json!([[1, 0], [2, 0], [0, 0], [2, 0], [0, 0]]);
    let proved = idle(json!([sure, once]), nodes.clone(), none.clone());
    let others = [
        (
            idle(json!([sure]), json!([[1, 0], [1, 0], [0, 0], [0, 0], [0, 0]]), none.clone()),
            "the number of information sets is 2",
        ),
        (
            idle(json!([sure, set(2, "", &[""])]), nodes.clone(), json!([[], ["1"]])),
            "the player at information set 2 is 0",
        ),
        (
            idle(json!([once, sure]), json!([[1, 0], [2, 0], [0, 0], [1, 0], [0, 0]]), none.clone()),
            "the number of actions at information set 1 is 2",
        ),
        (idle(json!([coin(&["0", "1"]), once]), nodes, none.clone()), "chance 1 of information set 1 is 1"),
        (
            idle(json!([sure, once]), json!([[1, 0], [2, 0], [2, 0], [0, 0], [0, 0]]), none.clone()),
            "the information set of node 3 is 0",
        ),
        (
            idle(json!([sure, once]), json!([[1, 0], [2, 0], [0, 0], [2, 0], [0, 1]]), none),
            "the payoff of player 2 at node 5 is 0",
        ),
    ];
    for (other, difference) in others {
        let message = proved.confirm_game(&other.game()).unwrap_err().to_string();
        assert!(message.contains(difference), "{message}");
    }
}
