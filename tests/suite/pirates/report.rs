//! Derivations in every format, and z3's opinion of the scripts.

use equiproof::{Error, Majority, Output, Pirates, Style, Ties, Verified, solve};

use crate::common::{equiproof, snapshot, z3};
use crate::pirates::solver::{game_of, pirates, random_rules};

fn explained(verified: &Verified, output: Output) -> String {
    verified.explain(output, &Style::default()).unwrap()
}

fn script(game: Pirates) -> String {
    z3::script(&solve(game).unwrap())
}

#[test]
fn what_the_command_prints() {
    for (name, arguments) in [
        ("result", "5 100"),
        ("steps", "5 100 --steps"),
        ("steps_random", "6 100 --ties random --steps"),
        ("steps_large", "500 100 --majority half --steps"),
        ("offer_passes", "4 100 --offer 1,33,33,33"),
        ("offer_fails", "5 100 --offer 100,0,0,0,0"),
        ("proof", "5 100 --offer 96,1,1,1,1 --proof -"),
    ] {
        snapshot!(format!("pirates/{name}"), equiproof(&format!("pirates {arguments}")).ok());
    }
}

#[test]
fn every_format() {
    let five = solve(pirates(5, 100)).unwrap();
    for (name, output) in [("markdown", Output::Markdown), ("latex", Output::Latex), ("html", Output::Html)] {
        snapshot!(format!("pirates/{name}"), explained(&five, output));
    }
    snapshot!("pirates/smtlib", script(pirates(3, 100).with_offer([99, 1, 0])));
}

#[test]
fn a_choice_of_offers_is_told_wherever_it_arises() {
    let summary = |game: Pirates| solve(game).unwrap().summary(&Style::default()).replace('\n', " ");
    assert!(!summary(pirates(4, 100)).contains("not unique"));
    assert!(summary(pirates(5, 100)).contains("The best offer is not unique"));
    assert!(summary(pirates(6, 100)).contains("But with 5 aboard the best offer is not unique"));
}

#[test]
fn any_game_is_explained_in_a_few_pages() {
    let mut random = fastrand::Rng::with_seed(4);
    for round in 0..200 {
        let count = random.u64(1..=if round % 4 == 0 { 3000 } else { 14 });
        let most = random.choice([0, 3, 2 * count, 1_000_000_000_000_000_000]).unwrap();
        let coins = random.u64(0..=most);
        let rules = random_rules(&mut random, count, coins);
        let verified = solve(game_of(&rules)).unwrap();
        let (text, picture) = (explained(&verified, Output::Text), explained(&verified, Output::Svg));
        assert!(text.lines().count() < 250 && text.contains("What a vote costs"), "{text}");
        assert!(picture.len() < 100_000 && !picture.contains("NaN"), "{}", rules.0);
    }
}

#[test]
fn z3_confirms_true_claims() {
    for ties in [Ties::Senior, Ties::Junior, Ties::Random, Ties::Cautious] {
        z3::assert_confirms(&script(pirates(6, 100).with_ties(ties)));
    }
    for game in [
        pirates(1, 0).with_offer([0]),
        pirates(5, 100).with_offer([100, 0, 0, 0, 0]),
        pirates(5, 100).with_votes([1, 2, 3, 4, 4]),
        pirates(7, 1).with_majority(Majority::Half),
        pirates(6, 9).with_majority(Majority::AtLeast(2, 3)).merciful(true),
    ] {
        z3::assert_confirms(&script(game));
    }
}

#[test]
fn z3_refutes_false_claims() {
    let script = script(pirates(5, 100).with_offer([96, 1, 1, 1, 1]));
    let false_claims: [&[(&str, &str)]; 8] = [
        // Each of the first three is consistent in itself, so only the vote can refute it.
        &[("share_5_1", "96.0"), ("fixed_5_1", "96"), ("share_5_2", "1.0"), ("fixed_5_2", "1")],
        &[("share_5_1", "98.0"), ("fixed_5_1", "98"), ("share_5_3", "0.0"), ("fixed_5_3", "0")],
        &[("tied_5_5", "false"), ("unique", "true")],
        &[("share_5_4", "0.0"), ("share_5_5", "2.0")],
        &[("lives_2_4", "true")],
        &[("unique", "true")],
        &[("vote_4", "true")],
        &[("given_passes", "true")],
    ];
    for changes in false_claims {
        z3::assert_refutes(&script, changes);
    }
}

#[test]
fn a_script_is_refused_past_its_limit() {
    assert!(script(pirates(14, 100)).contains("A crew of 14"));
    let refusal = solve(pirates(15, 100)).unwrap().explain(Output::Smtlib, &Style::default());
    assert!(matches!(refusal, Err(Error::Limit(cause)) if cause.to_string().contains("at most 14 pirates")));
}
