//! Sequential equilibria.

use equiproof::Question;
use proptest::prelude::*;
use serde_json::json;

use crate::common::{equiproof, seeded, texts};
use crate::tree::oracle::{Recipe, Tree, random_tree, sequential};
use crate::tree::{asked, small_trees, textbook};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn an_answer_meets_the_definition(text in small_trees()) {
        let verified = asked(&text, &Question::Sequential);
        prop_assume!(Tree::of(&verified).is_some());
        prop_assert_eq!(sequential::confirm(&verified), Some(Ok(())));
    }
}

#[test]
fn a_threat_that_no_belief_supports_is_not_made() {
    let answer = equiproof("solve examples/games/two-ways-in.efg --concept sequential --json").json();
    assert_eq!(answer["strategies"], json!([["0", "1", "0"], ["0", "1"]]));
    assert_eq!(answer["beliefs"], json!([["1"], ["1", "0"]]));
}

#[test]
fn beliefs_on_the_path_follow_bayes_rule() {
    // All strong guests, who are 1/3, take beer, and so do half of the weak 2/3.
    let answer = equiproof("solve examples/games/beer-quiche.efg --concept sequential --json").json();
    assert_eq!(answer["beliefs"], json!([["1", "1"], ["1/2", "1/2", "0", "1"]]));
    assert_eq!(answer["subgame_perfect"], true);
}

#[test]
fn signalling_games_have_beliefs_after_every_message() {
    let answer = asked(&textbook::signalling(3, 5), &Question::Sequential).answer();
    let beliefs = &answer.beliefs.unwrap()[1];
    let totals: Vec<_> = beliefs.chunks(3).map(|at_message| at_message.iter().sum()).collect();
    assert_eq!(texts(&totals), ["1"; 5]);
}

#[test]
fn deep_trees_get_their_trembles() {
    let mut random = fastrand::Rng::with_seed(4);
    for spread in [1, 2, 100].repeat(3) {
        let text = random_tree(&mut random, Recipe { players: 2, depth: 7, hidden: true, zero_sum: false, spread });
        assert!(asked(&text, &Question::Sequential).answer().beliefs.is_some());
    }
}
