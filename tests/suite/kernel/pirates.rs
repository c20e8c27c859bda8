//! The pirates' argument, on proofs that are written out here or made by sorting every crew.

#[allow(dead_code, reason = "the mutation campaign uses the rest")]
use crate::oracles::pirates as oracle;
use equiproof::{Game, Majority, Pirates, Ties};
use serde_json::{Value, json};

use crate::kernel::{accepted, proof, refusal, rejection, verdict, with};
use oracle::Rules;

/// Five pirates and 100 coins, and an offer that fails by one vote.
fn five() -> Value {
    proof(
        "pirates",
        Rules::new(5, 100, json!({"offer": [96, 1, 1, 1, 1]})).0,
        json!({"shares": ["97", "0", "1", "2", "0"], "unique": false, "votes": [true, false, true, false, false]}),
        json!({"cutoffs": [0, 101, 0, 1, 2], "keeps": [100, null, 100, 98, 97]}),
    )
}

#[track_caller]
fn assert_proved(rules: &Rules) {
    let answer = verdict(&rules.proof()).unwrap_or_else(|error| panic!("{}: {error}", rules.0)).answer();
    rules.compare(&answer, &rules.by_sorting().0).unwrap();
}

#[test]
fn establishes_every_field() {
    let answer = accepted(&five()).answer();
    let shares: Vec<String> = answer.shares.unwrap().iter().flatten().map(ToString::to_string).collect();
    assert_eq!(shares, ["97", "0", "1", "2", "0"]);
    assert_eq!((answer.verified, answer.unique, answer.passes), (true, Some(false), Some(false)));
    assert_eq!(answer.votes.unwrap(), [true, false, true, false, false]);
    assert_eq!(answer.could_keep.unwrap().to_string(), "97");
}

#[test]
fn each_false_step_is_named() {
    for (pointer, value, reason) in [
        ("/claim/shares", json!(["97", "0", "1", "2"]), "the list of shares has 4 entries, not 5"),
        ("/claim/votes", json!([]), "the list of votes on the offer has 0 entries, not 5"),
        ("/game/offer", json!(null), "the list of votes on the offer has 5 entries, not 0"),
        ("/evidence/cutoffs", json!([]), "the list of cut-offs has 0 entries, not 5"),
        ("/evidence/keeps", json!([100, null]), "the list of what the proposers keep has 2 entries, not 5"),
        (
            "/evidence/keeps",
            json!([100, null, 100, 98, 97, 96]),
            "the list of what the proposers keep has 6 entries, not 5",
        ),
        (
            "/evidence/cutoffs/0",
            json!(1),
            "crew of 1: the votes under the cut-off of 1 number 0, and only 0 must be bought",
        ),
        (
            "/evidence/cutoffs/3",
            json!(2),
            "crew of 4: the votes under the cut-off of 2 number 2, and only 2 must be bought",
        ),
        (
            "/evidence/cutoffs/4",
            json!(u64::MAX),
            "crew of 5: the votes under the cut-off of 18446744073709551615 number 4, and only 2 must be bought",
        ),
        ("/evidence/cutoffs/4", json!(1), "crew of 5: the votes up to the cut-off of 1 number 1, but 2 must be bought"),
        ("/evidence/cutoffs/1", json!(0), "crew of 2: the votes up to the cut-off of 0 number 0, but 1 must be bought"),
        (
            "/evidence/keeps/1",
            json!(0),
            "crew of 2: the cheapest votes cost 101 of 100, so the proposer goes overboard, but the proof says \"keeps 0\"",
        ),
        (
            "/evidence/keeps/3",
            json!(null),
            "crew of 4: the cheapest votes cost 2 of 100, so the proposer keeps 98, but the proof says \"goes overboard\"",
        ),
        (
            "/evidence/keeps/4",
            json!(96),
            "crew of 5: the cheapest votes cost 3 of 100, so the proposer keeps 97, but the proof says \"keeps 96\"",
        ),
        (
            "/evidence/keeps/4",
            json!(98),
            "crew of 5: the cheapest votes cost 3 of 100, so the proposer keeps 97, but the proof says \"keeps 98\"",
        ),
        (
            "/evidence/keeps",
            json!([null, null, null, null, null]),
            "crew of 1: the cheapest votes cost 0 of 100, so the proposer keeps 100, but the proof says \"goes overboard\"",
        ),
        ("/claim/shares/0", json!("98"), "pirate 1 gets 97, but the claim says \"gets 98\""),
        ("/claim/shares/4", json!(null), "pirate 5 gets 0, but the claim says \"goes overboard\""),
        ("/game/ties", json!("junior"), "pirate 4 gets 0, but the claim says \"gets 2\""),
        ("/claim/unique", json!(true), "crew of 5: 1 of 2 votes at 2 are bought, so \"unique\" cannot be true"),
        (
            "/claim/votes/0",
            json!(false),
            "pirate 1 is offered 96 and votes yes for 0 or more, so the vote cannot be false",
        ),
        (
            "/claim/votes/2",
            json!(false),
            "pirate 3 is offered 1 and votes yes for 1 or more, so the vote cannot be false",
        ),
        (
            "/claim/votes/4",
            json!(true),
            "pirate 5 is offered 1 and votes yes for 2 or more, so the vote cannot be true",
        ),
    ] {
        assert_eq!(rejection(&with(&five(), pointer, value)), reason);
    }
}

#[test]
fn a_proposer_overboard_has_no_share_and_no_say_in_uniqueness() {
    let proof = Rules::new(2, 100, json!({})).proof();
    assert_eq!(
        rejection(&with(&proof, "/claim/shares/0", json!("0"))),
        "pirate 1 goes overboard, but the claim says \"gets 0\""
    );
    assert_eq!(
        rejection(&with(&proof, "/claim/unique", json!(false))),
        "crew of 1: 0 of 0 votes at 0 are bought, so \"unique\" cannot be false"
    );
}

#[test]
fn accepts_small_crews_under_every_rule() {
    for ties in ["senior", "junior", "random", "cautious"] {
        for majority in [json!("strict"), json!("half"), json!({"at-least": [2, 3]}), json!({"at-least": [1, 1]})] {
            for (count, coins, merciful) in [(1, 0, false), (2, 9, false), (6, 100, false), (9, 2, false), (8, 9, true)]
            {
                assert_proved(&Rules::new(
                    count,
                    coins,
                    json!({"ties": ties, "majority": majority, "merciful": merciful}),
                ));
            }
        }
    }
}

#[test]
fn accepts_offers_that_pass_by_one_vote_and_that_cannot_pass() {
    assert_proved(&Rules::new(5, 100, json!({"offer": [0, 97, 1, 0, 2]})));
    assert_proved(&Rules::new(2, 100, json!({"offer": [0, 100]})));
    assert_proved(&Rules::new(1, 7, json!({"offer": [7]})));
    let offer = [[70].as_slice(), &[1; 28], &[2]].concat();
    assert_proved(&Rules::new(30, 100, json!({"offer": offer})));
}

/// Uneven votes scatter the pirates of each price over many blocks of 64.
#[test]
fn accepts_large_crews_with_uneven_votes() {
    let mut random = fastrand::Rng::with_seed(2);
    for (ties, count, coins) in
        [("senior", 400, 5000), ("junior", 400, 5000), ("senior", 200, 60), ("random", 90, 200), ("cautious", 90, 200)]
    {
        let votes: Vec<u64> = (1..=count).map(|crew: u64| random.u64(crew.div_ceil(2)..=crew)).collect();
        assert_proved(&Rules::new(count, coins, json!({"ties": ties, "majority": {"votes": votes}})));
    }
}

#[test]
fn accepts_a_long_run_of_proposers_overboard() {
    for count in [35, 36, 37, 50] {
        assert_proved(&Rules::new(count, 10, json!({"majority": "half"})));
    }
}

#[test]
fn accepts_the_most_coins() {
    let coins = 1_000_000_000_000_000_000_u64;
    assert_proved(&Rules::new(30, coins, json!({"ties": "random", "majority": {"at-least": [coins - 1, coins]}})));
    assert_proved(&Rules::new(30, coins, json!({"majority": {"at-least": [u64::MAX / 3 * 2, u64::MAX]}})));
}

#[test]
fn refuses_games_that_break_the_rules() {
    for (pointer, value, reason) in [
        ("/game/count", json!(0), "there are no pirates: the crew needs at least one"),
        ("/game/count", json!(1_000_001), "too many pirates: 1000001, and the limit is 1000000"),
        (
            "/game/coins",
            json!(1_000_000_000_000_000_001_u64),
            "too many coins: 1000000000000000001, and the limit is 1000000000000000000",
        ),
        ("/game/majority", json!({"at-least": [0, 3]}), "the majority is 0/3, but must be above 0 and at most 1"),
        ("/game/majority", json!({"at-least": [4, 3]}), "the majority is 4/3, but must be above 0 and at most 1"),
        ("/game/majority", json!({"at-least": [1, 0]}), "the majority is 1/0, but must be above 0 and at most 1"),
        (
            "/game/majority",
            json!({"votes": [1, 2, 2]}),
            "the list of votes has length 3, but needs a number for each crew of 1 to 5",
        ),
        (
            "/game/majority",
            json!({"votes": [1, 2, 4, 3, 3]}),
            "a crew of 3 cannot need 4 votes: the least is 1, and the most is all aboard",
        ),
        (
            "/game/majority",
            json!({"votes": [1, 2, 2, 3, 0]}),
            "a crew of 5 cannot need 0 votes: the least is 1, and the most is all aboard",
        ),
        (
            "/game/majority",
            json!({"votes": [1, 2, 2, 3, 3, 4]}),
            "the list of votes has length 6, but needs a number for each crew of 1 to 5",
        ),
        (
            "/game/offer",
            json!([100, 0, 0, 0, 0, 0]),
            "the offer has length 6, but needs a share for each of a crew of 5",
        ),
        ("/game/offer/0", json!(97), "the offer sums to 101, but must hand out exactly 100"),
        ("/game/offer", json!([100]), "the offer has length 1, but needs a share for each of a crew of 5"),
        ("/game/offer/0", json!(95), "the offer sums to 99, but must hand out exactly 100"),
        ("/game/offer/0", json!(u64::MAX), "the offer sums to 18446744073709551619, but must hand out exactly 100"),
    ] {
        assert_eq!(refusal(&with(&five(), pointer, value)), reason);
    }
    assert!(Pirates::new(0, 1).unwrap_err().to_string().starts_with("there are no pirates"));
    assert_eq!(
        rejection(&with(&with(&five(), "/game/offer", json!(null)), "/game/count", json!(1_000_000))),
        "the list of shares has 5 entries, not 1000000"
    );
}

#[test]
fn is_tied_to_its_own_game() {
    let verified = accepted(&five());
    let game = |count, coins| Pirates::new(count, coins).unwrap();
    let same = || game(5, 100).with_offer([96, 1, 1, 1, 1]);
    verified.confirm_game(&same().into()).unwrap();
    verified.confirm_game(&same().with_votes([1, 2, 2, 3, 3]).into()).unwrap();
    for (other, difference) in [
        (game(4, 100), "the number of pirates is 5 in the proof, but 4"),
        (game(5, 99), "the number of coins is 100 in the proof, but 99"),
        (same().with_majority(Majority::Half), "the number of votes that a crew of 2 needs is 2 in the proof, but 1"),
        (same().with_votes([1, 2, 2, 3, 4]), "the number of votes that a crew of 5 needs is 3 in the proof, but 4"),
        (same().merciful(true), "mercy is false in the proof, but true"),
        (same().with_ties(Ties::Random), "the tie rule is senior in the proof, but random"),
        (game(5, 100), "an offer is given in the proof, but absent"),
        (same().with_offer([96, 1, 1, 2, 0]), "the offer to pirate 4 is 1 in the proof, but 2"),
    ] {
        let error = verified.confirm_game(&Game::from(other)).unwrap_err();
        assert_eq!(error.to_string(), format!("the proof is about another game: {difference} in the given game"));
    }
}
