//! Two-player tables, through the library and the command.

mod all;
mod families;
mod games;
mod lrsnash;
mod one;
mod pages;
mod stopping;

use crate::oracles::all_equilibria as oracle;
use equiproof::{BigRational, Game, ReadOptions, Search, Verified, read_game, solve_with};
use games::{Matrix, random};

type Profile = Vec<Vec<BigRational>>;

fn read(text: &str) -> Game {
    read_game(text, &ReadOptions::default()).unwrap()
}

fn read_case(name: &str) -> Game {
    read(&std::fs::read_to_string(crate::common::case(name)).unwrap())
}

fn all_of(game: impl Into<Game>) -> Verified {
    let verified = solve_with(game, &Search::default().all(true)).unwrap();
    assert_eq!(verified.answer().complete, Some(true));
    verified
}

fn profiles(verified: &Verified) -> Vec<Profile> {
    verified.answer().equilibria.unwrap().into_iter().map(|equilibrium| equilibrium.strategies).collect()
}

/// Games of any shape up to `most` × `most`, with payoffs from 0 to 0, 1, 2, 3 or 99. Some repeat a row, and some
/// are constant-sum.
fn small_games(count: u64, most: usize) -> impl Iterator<Item = [Matrix; 2]> {
    (0..count).map(move |seed| {
        let mut pick = fastrand::Rng::with_seed(seed);
        let (shape, top) = ([pick.usize(1..=most), pick.usize(1..=most)], [1, 2, 3, 1, 2, 3, 0, 99][pick.usize(0..8)]);
        let mut game = random(shape, top, seed);
        for matrix in game.iter_mut().take(pick.usize(0..6).saturating_sub(3)) {
            matrix[0] = matrix[shape[0] - 1].clone();
        }
        if pick.u8(0..6) == 0 {
            game[1] = games::matrix(shape, |row, column| 5 - game[0][row][column].to_integer());
        }
        game
    })
}

/// Games on which doubles go wrong: near ties, and magnitudes beyond their range.
fn treacherous_games(count: u64, size: usize) -> impl Iterator<Item = [Matrix; 2]> {
    (0..count).map(move |seed| {
        let mut pick = fastrand::Rng::with_seed(seed);
        let mut game = random([size, size], 2, seed);
        for entry in game.iter_mut().flatten().flatten() {
            let (noise, exponent) = (pick.i32(-9..=9), [-9, -13, -20, pick.i32(-400..400)][seed as usize % 4]);
            *entry += equiproof::read_number(&format!("{noise}e{exponent}")).unwrap();
        }
        game
    })
}
