//! What a proof about an impartial game says of each sum of its positions.

use crate::answer::{Move, Sum};
use crate::kernel::budget::Budget;
use crate::kernel::check::impartial::grundy;
use crate::kernel::error::{Error, Result, invalid};
use crate::kernel::game::impartial::Octal;
use crate::kernel::verified::{AnyChecked, Verified};
use crate::rules::solved::{Start, SumMove};

fn not_impartial() -> Error {
    invalid!("only a game that `impartial` gives has Grundy numbers and winning moves")
}

fn of_heaps<'a>(verified: &'a Verified, game: &'a Octal) -> Result<Sum<'a>> {
    verified.sum_of(game).ok_or_else(|| invalid!("this heap was not solved: list it in `also`"))
}

pub fn grundy(verified: &Verified, start: &Start) -> Result<u64> {
    match (start, verified.checked()) {
        (Start::Heaps(game), _) => Ok(of_heaps(verified, game)?.grundy()),
        (Start::Positions(all), AnyChecked::GrundyNumbers(checked)) => {
            Ok(all.iter().fold(0, |sum, &position| sum ^ checked.evidence().numbers[position as usize]).into())
        }
        _ => Err(not_impartial()),
    }
}

pub fn winning_moves(verified: &Verified, start: &Start) -> Result<(Vec<(usize, SumMove)>, bool)> {
    match (start, verified.checked()) {
        (Start::Heaps(game), _) => {
            let winning = of_heaps(verified, game)?.winning_moves();
            let moves = winning.moves.into_iter().map(|(at, each)| match each {
                Move::Octal { taken, smaller, larger } => {
                    (at, SumMove::Octal([taken.into(), smaller.into(), larger.into()]))
                }
                Move::Listed { index, .. } => (at, SumMove::Listed(index)),
            });
            Ok((moves.collect(), winning.complete))
        }
        (Start::Positions(all), AnyChecked::GrundyNumbers(checked)) => {
            let positions = &checked.game().positions;
            let moves = grundy::winning_moves(positions, &checked.evidence().numbers, all, &mut Budget::default())?;
            let listed = |(at, each): (usize, usize)| (at, SumMove::Listed(each - positions.moves(all[at]).start));
            Ok((moves.into_iter().map(listed).collect(), true))
        }
        _ => Err(not_impartial()),
    }
}
