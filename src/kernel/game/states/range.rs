//! How a graph spells a long range. No check reads this: it is what the unfolding and the reports agree on.

/// The label of an edge that leads to a block of a range's moves. Rules may not give it to a move.
pub const BLOCK_LABEL: &str = "<range>";
/// A range of more numbers is cut into blocks.
pub const MOST_FLAT: usize = 8;
