//! Grundy numbers: moves go down in rank, and each position's number is the least that no move leads to
//! (docs/reference/proofs/grundy.md).

use super::excluded::{LeastExcluded, check_start, of_sum};
use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, quote, require};
use crate::kernel::game::impartial::{Impartial, Positions};
use crate::kernel::limits::at_most;
use crate::kernel::proof::impartial::grundy::{Claim, Evidence};

const MAX_LIST_BYTES: usize = 1 << 28;
/// What an answer keeps for a winning move, beside its label.
const BYTES_PER_MOVE: usize = 128;
/// An answer holds a label as a move, as a field, and as text.
const COPIES_OF_LABEL: usize = 3;

#[derive(Debug)]
pub struct Facts {
    /// Each move that leaves a sum of number 0: a place in the start, and a move of the position there.
    pub winning_moves: Vec<(usize, usize)>,
}

#[derive(Debug, thiserror::Error)]
enum GrundyFault {
    #[error("there are {numbers} numbers and {ranks} ranks for {positions} positions")]
    Length { numbers: usize, ranks: usize, positions: usize },
    #[error("the move {label} from {place} does not go down in rank")]
    Rank { label: String, place: String },
}

codes!(GrundyFault { Length: "grundy.length", Rank: "grundy.rank" });

pub fn check(game: &Impartial, claim: &Claim, evidence: &Evidence, budget: &mut Budget) -> Result<Facts> {
    let (positions, Evidence { numbers, ranks }) = (&game.positions, evidence);
    require!(
        numbers.len() == positions.len() && ranks.len() == positions.len(),
        GrundyFault::Length { numbers: numbers.len(), ranks: ranks.len(), positions: positions.len() }
    );
    let number_of = |parts: &[u32]| of_sum(parts.iter().map(|&part| numbers[part as usize]));
    let mut least_excluded = LeastExcluded::default();
    for position in positions.all() {
        let (moves, rank, place) = (positions.moves(position), ranks[position as usize], || positions.place(position));
        for each in moves.clone() {
            let goes_down = positions.parts(each).iter().all(|&part| ranks[part as usize] < rank);
            require!(goes_down, GrundyFault::Rank { label: quote(positions.label(each)), place: place() });
        }
        let next = moves.clone().map(|each| number_of(positions.parts(each)));
        least_excluded.check(numbers[position as usize], (next, moves.len()), place)?;
    }
    check_start(number_of(&game.start), claim.grundy)?;

    Ok(Facts { winning_moves: winning_moves(positions, numbers, &game.start, budget)? })
}

/// The winning moves from any sum of positions, whose numbers must have been checked.
pub fn winning_moves(
    positions: &Positions,
    numbers: &[u32],
    start: &[u32],
    budget: &mut Budget,
) -> Result<Vec<(usize, usize)>> {
    let number_of = |parts: &[u32]| of_sum(parts.iter().map(|&part| numbers[part as usize]));
    // The start may repeat a position, so this work is not bounded by the proof's length.
    let (grundy, mut moves, mut bytes) = (number_of(start), Vec::new(), 0);
    for (at, &position) in start.iter().enumerate().filter(|_| grundy != 0) {
        for each in positions.moves(position) {
            budget.spend(1 + positions.parts(each).len() as u64)?;
            if number_of(positions.parts(each)) == grundy ^ numbers[position as usize] {
                bytes += BYTES_PER_MOVE + COPIES_OF_LABEL * positions.label(each).len();
                at_most(bytes, MAX_LIST_BYTES, "bytes in the list of winning moves")?;
                moves.push((at, each));
            }
        }
    }
    Ok(moves)
}
