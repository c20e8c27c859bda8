//! Positions and their moves, in flat arrays. Every `Positions` is well-formed: each index in it points at something.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::kernel::error::{Result, invalid, quote, require};
use crate::kernel::game::states::{MAX_EDGES, MAX_NODES, StateNames};
use crate::kernel::limits::at_most;

#[derive(Debug, Clone)]
pub struct Positions(Arc<Arrays>);

/// Moves are numbered through: those of the first position, then those of the second, and so on.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arrays {
    pub names: StateNames,
    /// Where each position's moves end.
    pub move_ends: Vec<u32>,
    pub labels: Vec<String>,
    /// Each move's place in `labels`.
    pub moves: Vec<u32>,
    /// Where each move's positions end in `parts`.
    pub part_ends: Vec<u32>,
    /// The positions that the moves leave.
    pub parts: Vec<u32>,
}

#[inline]
fn span(ends: &[u32], index: usize) -> Range<usize> {
    index.checked_sub(1).map_or(0, |before| ends[before] as usize)..ends[index] as usize
}

/// Whether these ends cut a list of this length into so many pieces.
fn cuts(ends: &[u32], length: usize, pieces: usize) -> bool {
    ends.len() == pieces && ends.is_sorted() && ends.last().map_or(0, |&end| end as usize) == length
}

impl Positions {
    pub fn new(arrays: Arrays) -> Result<Self> {
        let Arrays { names, move_ends, labels, moves, part_ends, parts } = &arrays;
        at_most(names.len(), MAX_NODES, "positions")?;
        at_most(moves.len().max(parts.len()), MAX_EDGES, "moves, or positions that they leave")?;
        require!(cuts(move_ends, moves.len(), names.len()), invalid!("`move_ends` does not share out the moves"));
        require!(cuts(part_ends, parts.len(), moves.len()), invalid!("`part_ends` does not share out the parts"));
        require!(moves.iter().all(|&label| (label as usize) < labels.len()), invalid!("a move's label is not listed"));
        require!(parts.iter().all(|&part| (part as usize) < names.len()), invalid!("a move leads to no position"));
        Ok(Self(Arc::new(arrays)))
    }

    pub fn len(&self) -> usize {
        self.0.names.len()
    }

    pub fn all(&self) -> Range<u32> {
        0..self.len() as u32
    }

    pub fn move_count(&self) -> usize {
        self.0.moves.len()
    }

    #[inline]
    pub fn moves(&self, position: u32) -> Range<usize> {
        span(&self.0.move_ends, position as usize)
    }

    /// The positions that a move leaves.
    #[inline]
    pub fn parts(&self, of_move: usize) -> &[u32] {
        &self.0.parts[span(&self.0.part_ends, of_move)]
    }

    pub fn label(&self, of_move: usize) -> &str {
        &self.0.labels[self.0.moves[of_move] as usize]
    }

    pub fn name(&self, position: u32) -> &str {
        self.0.names.get(position as usize)
    }

    /// The position, for a message.
    pub fn place(&self, position: u32) -> String {
        format!("position {}", quote(self.name(position)))
    }
}

impl Serialize for Positions {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Positions {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(Arrays::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
