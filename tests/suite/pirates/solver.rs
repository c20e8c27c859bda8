//! The solver and its f64 twin, against known values and the rules.

use equiproof::{Answer, Game, Majority, Pirates, ReadOptions, Ties, read_game, solve, solve_fast};
use num_traits::ToPrimitive;
use serde_json::{Value, json};

use crate::pirates::oracle::{Rules, confirm, seeds};

const TIES: [&str; 4] = ["senior", "junior", "random", "cautious"];

pub fn pirates(count: u64, coins: u64) -> Pirates {
    Pirates::new(count, coins).unwrap()
}

fn spelt<N: ToString>(answer: &Answer<N>) -> String {
    let share = |share: &Option<N>| share.as_ref().map_or("X".into(), N::to_string);
    answer.shares.iter().flatten().map(share).collect::<Vec<_>>().join(" ")
}

fn split(game: Pirates) -> String {
    spelt(&solve(game).unwrap().answer())
}

#[test]
fn known_splits_of_100_coins() {
    assert_eq!([1, 2, 3, 4].map(|count| split(pirates(count, 100))), ["100", "X 100", "100 0 0", "98 0 1 1"]);
    for (ties, five, six) in [
        (Ties::Senior, "97 0 1 2 0", "96 0 1 2 0 1"),
        (Ties::Junior, "97 0 1 0 2", "96 0 1 2 1 0"),
        (Ties::Random, "97 0 1 1 1", "95 0 1 4/3 4/3 4/3"),
        (Ties::Cautious, "97 0 1 0 0", "97 0 1 0 1 1"),
    ] {
        assert_eq!([5, 6].map(|count| split(pirates(count, 100).with_ties(ties))), [five, six]);
    }
    assert_eq!(split(pirates(5, 100).merciful(true)), "100 0 0 0 0");
    assert_eq!(split(pirates(5, 100).with_majority(Majority::Half)), "98 0 1 0 1");
    assert_eq!([4, 5].map(|count| solve(pirates(count, 100)).unwrap().answer().unique), [Some(true), Some(false)]);
}

#[test]
fn known_offers() {
    let answer = solve(pirates(4, 100).with_offer([1, 33, 33, 33])).unwrap().answer();
    assert_eq!((answer.votes.unwrap(), answer.passes), (vec![true, false, true, true], Some(true)));
    assert_eq!(answer.could_keep.unwrap().to_string(), "98");
    let answer = solve(pirates(5, 100).with_offer([100, 0, 0, 0, 0])).unwrap().answer();
    assert_eq!((answer.votes.unwrap(), answer.passes), (vec![true, false, false, false, false], Some(false)));
}

#[test]
fn known_proposers_under_a_list_of_votes() {
    let proposer = |count| {
        let shares = split(pirates(count, 100).with_votes([1, 2, 3, 4, 4].into_iter().take(count as usize)));
        shares.split(' ').next().unwrap().to_owned()
    };
    assert_eq!([1, 2, 3, 4, 5].map(proposer), ["100", "X", "X", "X", "100"]);
}

#[test]
fn stewarts_five_hundred() {
    let overboard = |count| split(pirates(count, 100).with_majority(Majority::Half)).matches('X').count();
    assert_eq!(overboard(500), 44);
    let spared: Vec<u64> = (201..=500).filter(|&count| overboard(count) == 0).collect();
    assert_eq!(spared, [201, 202, 204, 208, 216, 232, 264, 328, 456]);
}

pub fn random_rules(random: &mut fastrand::Rng, count: u64, coins: u64) -> Rules {
    let majority = match random.u8(0..6) {
        0 => json!("strict"),
        1 => json!("half"),
        2 | 3 => json!({"at-least": [random.u64(1..=20), 20]}),
        4 => json!({"votes": (1..=count).map(|crew| random.u64(1..=crew)).collect::<Vec<_>>()}),
        _ => json!({"votes": (1..=count).map(|crew| crew - random.u64(0..crew.min(5))).collect::<Vec<_>>()}),
    };
    let mut offer = vec![0; count as usize];
    let mut left = coins;
    for share in &mut offer[1..] {
        *share = random.u64(0..=left.min(3));
        left -= *share;
    }
    offer[0] = left;
    let (ties, merciful, offer) = (random.choice(TIES), random.u8(0..4) == 0, random.bool().then_some(offer));
    Rules::new(count, coins, json!({"majority": majority, "ties": ties, "merciful": merciful, "offer": offer}))
}

/// The game as a user would write it in JSON.
pub fn game_of(rules: &Rules) -> Game {
    let mut game = rules.0.clone();
    game["kind"] = "pirates".into();
    if let Value::Object(majority) = game["majority"].clone() {
        game["votes"] = majority.get("votes").cloned().into();
        game["majority"] = majority.get("at-least").map(|share| format!("{}/{}", share[0], share[1])).into();
    }
    read_game(&game.to_string(), &ReadOptions::default()).unwrap()
}

/// Solves both ways. With few coins, doubles hold every price exactly and must agree.
fn solve_both(rules: &Rules) -> Answer {
    let game = game_of(rules);
    let (fast, exact) = (solve_fast(&game).unwrap(), solve(game).unwrap().answer());
    let rounded = exact.shares.iter().flatten().map(|share| share.as_ref().and_then(ToPrimitive::to_f64));
    assert_eq!(fast.shares, Some(rounded.collect()), "{}", rules.0);
    assert_eq!(fast.could_keep, exact.could_keep.as_ref().and_then(ToPrimitive::to_f64));
    assert_eq!((fast.unique, &fast.votes, fast.passes), (exact.unique, &exact.votes, exact.passes));
    assert!(exact.verified && !fast.verified);
    exact
}

#[test]
fn agrees_with_every_split_put_to_the_vote() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..600 {
        let count = random.u64(1..=9);
        let coins = random.u64(0..=13 - count);
        let rules = random_rules(&mut random, count, coins);
        let outcomes = rules.by_vote();
        rules.compare(&solve_both(&rules), &outcomes).unwrap();
        assert_eq!(rules.by_sorting().0, outcomes, "{}", rules.0);
    }
}

#[test]
fn agrees_with_sorting_on_larger_crews() {
    let mut random = fastrand::Rng::with_seed(2);
    for round in 0..250 {
        let count = random.u64(1..=if round % 10 == 0 { 600 } else { 80 });
        let most = random.choice([count / 2, 3 * count, count * count, 1 << 40]).unwrap();
        let coins = random.u64(0..=most);
        let rules = random_rules(&mut random, count, coins);
        rules.compare(&solve_both(&rules), &rules.by_sorting().0).unwrap();
    }
}

#[test]
fn the_oracles_seeds_are_sound() {
    for seed in seeds() {
        let verified = equiproof::check(&equiproof::Proof::from_json(&seed).unwrap()).unwrap();
        assert_eq!(confirm(&verified), Some(Ok(())));
    }
}

/// The second pirate's vote costs one coin more than there is, and no double is 10^16 + 1.
#[test]
fn doubles_spare_a_pirate_who_must_drown() {
    let game = pirates(2, 10_u64.pow(16));
    assert_eq!(spelt(&solve_fast(&game.clone().into()).unwrap()), "0 10000000000000000");
    assert_eq!(split(game), "X 10000000000000000");
}

#[test]
fn doubles_lose_no_more_than_the_last_rounding_of_a_fortune() {
    let game = pirates(10_000, 10_u64.pow(18)).with_majority(Majority::Half);
    let (fast, exact) = (solve_fast(&game.clone().into()).unwrap(), solve(game).unwrap().answer());
    let rounded: Vec<_> = exact.shares.unwrap().iter().map(|share| share.as_ref().unwrap().to_f64()).collect();
    assert!(fast.shares.unwrap() == rounded);
}

#[test]
fn doubles_give_some_answer_whatever_they_round() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..2000 {
        let (count, coins) = (random.u64(1..=40), random.u64(1 << 52..=10_u64.pow(18)) >> random.u8(0..7));
        let answer = solve_fast(&game_of(&random_rules(&mut random, count, coins))).unwrap();
        let shares = answer.shares.unwrap();
        assert!(shares.len() as u64 == count && shares.iter().flatten().all(|share| (0.0..2e18).contains(share)));
    }
}

#[test]
fn the_proof_is_linear_in_the_crew() {
    for ties in [Ties::Senior, Ties::Junior, Ties::Random, Ties::Cautious] {
        let game = pirates(100_000, 1_000_000).with_majority(Majority::AtLeast(3, 5)).with_ties(ties);
        let bytes = solve(game).unwrap().proof().to_json().unwrap().len();
        assert!(bytes < 25 * 100_000, "{ties}: {bytes} bytes");
    }
}
