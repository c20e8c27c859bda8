//! Which graphs are games, and which two are the same game.

use serde_json::{Value, json};

use super::rejections::{choose, first_of, game, lingering, valued};
use crate::kernel::{accepted, refusal, with};

fn together(rows: &[u32], columns: &[u32]) -> Value {
    json!({"together": {"rows": rows, "columns": columns}})
}

#[test]
fn a_graph_that_is_no_game_is_refused() {
    for (pointer, value, reason) in [
        ("/header/players", json!([]), "there is no player"),
        ("/graph/nodes", json!([]), "the graph has no node"),
        ("/graph/nodes/3", json!(4), "the form of node 3 is not listed"),
        ("/graph/names", json!(["", ""]), "there are 2 names for 4 nodes"),
        ("/graph/names", json!("names"), "expected a list of names"),
        ("/graph/next", json!([0, 1, 2]), "the list of edges ends before those of node 1"),
        ("/graph/next", json!([0, 1, 2, 3, 3]), "there are 5 edges, but the nodes have 4"),
        ("/graph/next/3", json!(4), "an edge leads to no node"),
        ("/graph/forms/0/choose/labels/1", json!(2), "form 0 uses a label that is not listed"),
        ("/graph/forms/0", together(&[2], &[0, 1]), "form 0 uses a label that is not listed"),
        ("/graph/forms/0", together(&[0], &[0, 2]), "form 0 uses a label that is not listed"),
        ("/graph/forms/0", together(&[0], &[0, 1]), "node 0: simultaneous moves need two players"),
        ("/graph/forms/0/choose/player", json!(1), "node 0: player 1 moves, but the players are 0 to 0"),
        ("/graph/forms/1/chance", json!(["3/2", "-1/2"]), "node 1: a probability is not positive"),
        ("/graph/forms/1/chance", json!(["1", "0"]), "node 1: a probability is not positive"),
        ("/graph/forms/1/chance", json!(["1/2", "1/3"]), "node 1: the probabilities sum to 5/6"),
        ("/graph/forms/2/end", json!(["1", "1"]), "node 2: there are 2 payoffs for 1 players"),
    ] {
        let cause = refusal(&with(&lingering(), &format!("/game{pointer}"), value));
        assert!(cause.contains(reason), "{pointer}: {cause}");
    }
    for form in [json!({"choose": {"player": 0, "labels": []}}), together(&[], &[0])] {
        assert_eq!(refusal(&valued(game(2, json!([form]), json!([])), "0", "0")), "node 0: there is no move to choose");
    }
}

fn difference(proved: &Value, given: &Value) -> Option<String> {
    accepted(proved).confirm_game(&accepted(given).game()).err().map(|error| error.to_string())
}

#[test]
fn the_same_game_may_be_numbered_in_another_way() {
    let proof = first_of(choose(0), &[["2", "5"], ["1", "0"]], json!([]));
    let swapped = ["/game/graph/nodes", "/evidence/values/0/nodes", "/evidence/values/1/nodes"]
        .iter()
        .fold(with(&proof, "/game/graph/next", json!([2, 1])), |it, pointer| with(&it, pointer, json!([0, 2, 1])));
    assert_eq!(difference(&proof, &swapped), None);
    let circle = valued(game(1, json!([{"pay": ["0"]}]), json!([0])), "0", "0");
    assert_eq!(difference(&circle, &circle), None);

    let other = difference(&proof, &first_of(choose(0), &[["2", "5"], ["1", "3"]], json!([]))).unwrap();
    assert!(
        other.ends_with("a step in node 0 is end([1, 0]) in the proof, but end([1, 3]) in the given game"),
        "{other}"
    );
    for (node, what) in [(0, "the start"), (1, "a state after node 0")] {
        let named = difference(&with(&proof, &format!("/game/graph/names/{node}"), json!("x")), &proof).unwrap();
        assert!(named.contains(&format!("{what} is \"x\" in the proof")), "{named}");
    }
}
