//! Sums of impartial games: two players move in turn in one position of a list, and who cannot move loses.

mod code;
mod heading;
mod octal;
mod positions;

use serde::{Deserialize, Serialize};

pub use code::Code;
pub use heading::Heading;
pub use octal::Octal;
pub use positions::{Arrays, Positions};

use super::rules::{Difference, Rules, differ};
use crate::kernel::error::{Result, invalid, quote, require};

/// A sum of impartial games, with every position and its moves.
///
/// One comes from unfolding a rules file that returns `impartial(…)`. Clones are cheap.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Impartial {
    #[serde(default)]
    pub(crate) heading: Heading,
    pub(crate) start: Vec<u32>,
    pub(crate) positions: Positions,
}

impl Rules for Impartial {
    fn validate(&self) -> Result<()> {
        let are_listed = self.start.iter().all(|&position| (position as usize) < self.positions.len());
        require!(are_listed, invalid!("a position of the start is not listed"));
        Ok(())
    }

    fn difference(&self, users: &Self) -> Option<Difference> {
        let (ours, theirs) = (&self.positions, &users.positions);
        let in_position = |position: u32| {
            let (place, own, other) = (ours.place(position), ours.moves(position), theirs.moves(position));
            differ(format_args!("the number of moves from {place}"), own.len(), other.len()).or_else(|| {
                own.zip(other).find_map(|(own, other)| {
                    let label = quote(ours.label(own));
                    if ours.label(own) != theirs.label(other) {
                        let (first, second) = (format!("a move from {place} is {label}"), quote(theirs.label(other)));
                        return Some(Difference { first, second });
                    }
                    in_lists(format_args!("what {label} leaves of {place}"), ours.parts(own), theirs.parts(other))
                })
            })
        };
        let in_name = |position: u32| {
            let (own, other) = (ours.name(position), theirs.name(position));
            (own != other)
                .then(|| Difference { first: format!("position {position} is {}", quote(own)), second: quote(other) })
        };
        self.heading
            .difference(&users.heading)
            .or_else(|| differ("the number of positions", ours.len(), theirs.len()))
            .or_else(|| ours.all().find_map(in_name))
            .or_else(|| in_lists(format_args!("the start"), &self.start, &users.start))
            .or_else(|| ours.all().find_map(in_position))
    }
}

fn in_lists(what: std::fmt::Arguments, proved: &[u32], users: &[u32]) -> Option<Difference> {
    differ(format_args!("the length of {what}"), proved.len(), users.len()).or_else(|| {
        proved
            .iter()
            .zip(users)
            .find_map(|(own, other)| differ(format_args!("a position's index in {what}"), own, other))
    })
}
