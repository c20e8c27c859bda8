//! The answers, against their definitions and against known games.

use equiproof::answer::{CorrelatedEquilibrium, Survivors};
use equiproof::{Concept, Question, Table};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::json;

use super::{asked, random_table, table_in, travellers, whole};
use crate::common::{equiproof, equiproof_with, number, seeded, texts};
use crate::oracles::concepts::{confirm, questions};

fn small_table() -> impl Strategy<Value = Table> {
    let shapes = prop_oneof![6 => vec(1..=4_usize, 2), 2 => vec(2..=2_usize, 3), 1 => vec(1..=3_usize, 1..=3)];
    (shapes, prop_oneof![Just(1_i64), Just(2), Just(9)], 1..=3_i64).prop_flat_map(|(shape, most, parts)| {
        let payoff = (-1..=most).prop_map(move |payoff| whole(payoff) / whole(parts));
        let lists = vec(vec(payoff, shape.iter().product::<usize>()), shape.len());
        lists.prop_map(move |lists| Table::new(shape.clone(), lists).unwrap())
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn degenerate_games_meet_the_definitions(table in small_table(), weights in vec(-2..=3_i64, 3)) {
        let weights = Some(weights[..table.shape().len()].iter().copied().map(whole).collect());
        for question in questions(&table).into_iter().chain([Question::Correlated { weights }]) {
            prop_assert_eq!(confirm(&asked(&table, question)), Some(Ok(())));
        }
    }
}

#[test]
fn many_responses_and_many_profiles_meet_the_definitions() {
    for (seed, shape) in (0..).zip([[2, 15], [15, 2], [3, 13]]) {
        let table = random_table(&shape, 20, seed);
        let leaders = [0, 1].map(|leader| Question::Commitment { leader });
        for question in leaders.into_iter().chain([Question::Dominance, Question::WeakDominance]) {
            assert_eq!(confirm(&asked(&table, question)), Some(Ok(())));
        }
    }
}

#[test]
fn a_mix_dominates_where_no_pure_strategy_does() {
    let answer = equiproof("solve tests/cases/beaten_by_a_mix.csv --concept dominance --json").json();
    assert_eq!((&answer["concept"], &answer["survivors"]), (&json!("dominance"), &json!([[0, 1], [0, 1]])));
    let gone = |round: usize| ["player", "strategy"].map(|field| answer["rounds"][round][0][field].as_u64().unwrap());
    assert_eq!([gone(0), gone(1)], [[0, 2], [1, 2]]);
    assert_eq!(answer["rounds"][0][0]["by"].as_array().unwrap().len(), 2);
}

#[test]
fn weak_dominance_says_that_the_order_can_matter() {
    let said = equiproof("solve tests/cases/order_matters.csv --concept weak-dominance").ok();
    assert!(said.replace('\n', " ").contains("The order can matter"), "{said}");
}

#[test]
fn the_travellers_lose_one_claim_a_round() {
    let found: Survivors = asked(&travellers(40), Concept::Dominance).result().unwrap();
    assert_eq!(found.survivors, [[0], [0]]);
    let gone = found.rounds.iter().map(|round| round.iter().map(|it| it.strategy).collect::<Vec<_>>());
    assert!(gone.eq((1..40).rev().map(|claim| vec![claim; 2])));
}

#[test]
fn the_bridge_has_a_correlated_equilibrium_above_every_nash_one() {
    let answer = equiproof("solve tests/cases/bridge.csv --concept correlated --json").json();
    assert_eq!(answer["distribution"], json!([["3/7", "2/7", "0"], ["2/7", "0", "0"]]));
    assert_eq!(answer["payoffs"], json!(["45/7", "40/7"]));
    let found: CorrelatedEquilibrium = asked(&table_in("bridge.csv"), Concept::Correlated).result().unwrap();
    let corners: Vec<_> = found.corners.unwrap().iter().map(|corner| texts(corner)).collect();
    assert_eq!(corners, [["3", "8"], ["9/2", "33/8"], ["9", "3"], ["45/7", "40/7"]]);
    let worst = equiproof("solve tests/cases/bridge.csv --concept correlated --weights -1,-1 --json").json();
    assert_eq!(worst["payoffs"], json!(["9/2", "33/8"]));
}

#[test]
fn a_distribution_is_nested_with_the_first_player_outermost() {
    let table = Table::from_fn(vec![2, 1, 3], |cell| vec![whole(i64::from(cell == [1, 0, 0])); 3]).unwrap();
    let answer = asked(&table, Concept::Correlated).to_json(&Default::default(), false).unwrap();
    assert!(answer.contains(r#""distribution":[[["0","0","0"]],[["1","0","0"]]]"#), "{answer}");
}

#[test]
fn a_mixed_price_policy_beats_every_pure_one() {
    let answer = equiproof("solve tests/cases/price_policy.csv --concept commitment --json").json();
    assert_eq!(answer["strategies"], json!([["5/8", "3/8", "0"], ["0", "1", "0"]]));
    assert_eq!([&answer["payoffs"][0], &answer["pure_commitment"]["payoffs"][0]], ["45/8", "5"]);
}

#[test]
fn every_concept_gives_a_zero_sum_game_its_value() {
    let table = Table::zero_sum(vec![vec![whole(3), whole(-1)], vec![whole(-2), whole(1)]]).unwrap();
    for question in questions(&table).split_off(3) {
        assert_eq!(asked(&table, question).answer().value, Some(number("1/7")));
    }
}

#[test]
fn questions_that_do_not_fit_the_game_are_refused() {
    equiproof("solve tests/cases/three_players.nfg --concept commitment").fails(2, "this table has 3 players");
    equiproof("solve tests/cases/bridge.csv --concept correlated --weights 1,2,3").fails(2, "a weight for each player");
    equiproof("solve tests/cases/bridge.csv --concept commitment --leader 3").fails(2, "a number from 1 to 2");
    let raid = r#"{"kind": "hagar", "gold": [1, 2]}"#;
    equiproof_with(&["solve", "-", "--concept", "maximin"], raid).fails(2, "maximin is for payoff tables");
}

#[test]
fn maximin_shows_what_each_strategy_pays_at_worst() {
    let text = equiproof_with(&["solve", "-", "--concept", "maximin", "--steps"], "(3,1) (-2,4)\n(-1,7) (5,2)").ok();
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(words.contains("Pays at worst row 1 −2 row 2 _−1_"), "{text}");
}

#[test]
fn the_region_of_chicken_has_its_three_nash_equilibria() {
    let proof = equiproof("solve examples/games/chicken.csv --concept correlated --proof -").json();
    let mut firsts = Vec::from_iter(
        proof["evidence"]["region"]["nash"].as_array().unwrap().iter().map(|it| it["payoffs"][0].as_str()),
    );
    firsts.sort();
    assert_eq!(firsts, ["14/3", "2", "7"].map(Some));
}
