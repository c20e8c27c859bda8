//! Games with a parameter, and repeated tables.

mod known;
mod pages;
mod random;
mod rejections;

use equiproof::answer::Pieces;
use equiproof::{Question, ReadOptions, Search, Verified, ask, read_game};

fn solved(text: &str, range: &str, question: &Question) -> equiproof::Result<Verified> {
    ask(
        read_game(text, &ReadOptions::default().parameter(range.parse::<equiproof::Parameter>()?))?,
        question,
        &Search::default(),
    )
}

fn pieces(text: &str, range: &str, question: &Question) -> Pieces {
    solved(text, range, question).unwrap().result().unwrap()
}
