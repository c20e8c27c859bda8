//! Game trees, through the library and the command.

mod bayesian;
mod corpus;
mod families;
mod gambit;
mod lists;
mod pages;
mod reading;
mod reports;
mod sequential;
mod solving;
mod strategic_form;
mod textbook;

use crate::oracles::tree as oracle;
use equiproof::{Game, Proof, Question, ReadOptions, Search, Verified, ask, check, read_game, solve};
use proptest::prelude::*;

fn game(text: &str) -> Game {
    read_game(text, &ReadOptions::default()).unwrap_or_else(|error| panic!("{error}: {text:.2000}"))
}

fn solved(text: &str) -> Verified {
    solve(game(text)).unwrap_or_else(|error| panic!("{error}: {text:.2000}"))
}

/// The answer that a stored proof gives, once it has been tied to the game.
fn asked(text: &str, question: &Question) -> Verified {
    let found = ask(game(text), question, &Search::default()).unwrap_or_else(|error| panic!("{error}: {text:.2000}"));
    let verified = check(&Proof::from_json(&found.proof().to_json().unwrap()).unwrap()).unwrap();
    verified.confirm_game(&game(text)).unwrap();
    verified
}

/// Small trees of one or two players, most with many ties. A failure shrinks to a shallow one.
fn small_trees() -> impl Strategy<Value = String> {
    let spreads = proptest::sample::select(vec![1, 2, 30]);
    (2..=4_usize, spreads, 0..8, any::<u64>()).prop_map(|(depth, spread, kind, seed)| {
        let players = if kind == 0 { 1 } else { 2 };
        let recipe = oracle::Recipe { players, depth, hidden: kind != 1, zero_sum: kind == 2, spread };
        oracle::random_tree(&mut fastrand::Rng::with_seed(seed), recipe)
    })
}

/// The text of a tree in examples/games.
fn example(name: &str) -> String {
    std::fs::read_to_string(format!("{}/examples/games/{name}.efg", crate::common::ROOT)).unwrap()
}

/// Two players take turns to stop for a payoff that grows, and each prefers that the other stops next.
fn chain(moves: usize) -> String {
    let step = |at: usize| {
        let (player, own, other) = (at % 2 + 1, at, at + 3);
        let [first, second] = if player == 1 { [own, other] } else { [other, own] };
        format!("p \"\" {player} {0} \"\" {{ \"stop\" \"go\" }} 0\nt \"\" {0} \"\" {{ {first} {second} }}\n", at + 1)
    };
    format!("EFG 2 R \"\" {{ \"\" \"\" }}\n{}t \"\" 0\n", (0..moves).map(step).collect::<String>())
}
