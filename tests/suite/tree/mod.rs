//! Game trees, through the library and the command.

mod corpus;
mod reading;
mod reports;
mod solving;

use crate::oracles::tree as oracle;
use equiproof::{Game, ReadOptions, Verified, read_game, solve};

fn game(text: &str) -> Game {
    read_game(text, &ReadOptions::default()).unwrap_or_else(|error| panic!("{error}: {text:.2000}"))
}

fn solved(text: &str) -> Verified {
    solve(game(text)).unwrap_or_else(|error| panic!("{error}: {text:.2000}"))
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
