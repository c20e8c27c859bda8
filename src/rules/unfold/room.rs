//! How the large lists of a graph grow.

/// How many more items a list of this length gets room for.
///
/// Room that is never touched costs nothing, and every move of a list touches it all anew. In a browser room does cost.
pub fn room_to_add(length: usize, item: usize) -> usize {
    const MOST_BYTES: usize = 1 << 28;
    if cfg!(target_family = "wasm") { length } else { length.max(length.saturating_mul(15).min(MOST_BYTES / item)) }
}

/// Makes sure of room for so many more items.
#[inline]
pub fn grow<T>(list: &mut Vec<T>, more: usize) {
    if list.capacity() - list.len() < more {
        list.reserve_exact(more.max(room_to_add(list.len(), size_of::<T>())));
    }
}
