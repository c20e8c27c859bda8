//! Families of trees from the textbooks, whose answers are known at every size.

use equiproof::{BigRational, Question};
use num_traits::One;

use crate::common::{number, texts};
use crate::tree::textbook::{attrition, bargaining, code, dilemma, stopping};
use crate::tree::{asked, solved};

#[test]
fn the_repeated_dilemma_has_defection_in_every_subgame() {
    let answer = solved(&dilemma(6)).answer();
    assert_eq!((texts(&answer.payoffs.unwrap()), answer.subgame_perfect), (vec!["6".to_owned(); 2], Some(true)));
    assert_eq!(texts(&answer.strategies.unwrap().concat()), ["0", "1"].repeat(2 * 1365));
}

#[test]
fn a_proposer_offers_what_the_other_would_keep_next() {
    // The last proposer keeps all 8 coins. The one before keeps 9 − 8, and the first 10 − 1.
    assert_eq!(texts(&solved(&bargaining(10, 3)).answer().payoffs.unwrap()), ["9", "1"]);
}

#[test]
fn a_long_run_of_chance_moves_is_within_the_limit_on_work() {
    let rounds = 6000;
    let ends = BigRational::one() - number("99/100").pow(rounds as i32);
    assert_eq!(texts(&solved(&stopping(rounds)).answer().payoffs.unwrap()), texts(&[ends.clone(), ends]));
}

#[test]
fn partners_with_the_same_payoffs_agree_on_a_code() {
    for question in [Question::Equilibrium, Question::Sequential] {
        assert_eq!(texts(&asked(&code(16), &question).answer().payoffs.unwrap()), ["3", "3"]);
    }
}

#[test]
fn a_long_war_of_attrition_is_given_up_by_one_side_at_once() {
    let mut payoffs = solved(&attrition(1000)).answer().payoffs.unwrap();
    payoffs.sort();
    assert_eq!(texts(&payoffs), ["0", "10"]);
}
