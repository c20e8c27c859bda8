//! A list of which only the positive entries are written.

use crate::kernel::number::Number;

/// Pairs of a position and a positive number, by rising position.
pub type Sparse = Vec<(usize, Number)>;

/// The positive entries of a list.
pub fn sparse<'a>(entries: impl IntoIterator<Item = (usize, &'a Number)>) -> Sparse {
    let positive = entries.into_iter().filter(|(_, number)| number.is_positive());
    positive.map(|(position, number)| (position, number.clone())).collect()
}
