//! From a file's own numbers to the tree's.

use std::collections::HashMap;

/// A map that needs no hashing while the file counts 1, 2, 3 …, as most do. Others write hashes, signed or not.
#[derive(Debug, Default, Clone)]
pub struct Numbering {
    in_order: Vec<u32>,
    others: HashMap<i128, u32>,
}

impl Numbering {
    #[inline]
    pub fn get(&self, in_file: i128) -> Option<u32> {
        let position = usize::try_from(in_file).ok().and_then(|number| number.checked_sub(1));
        position.and_then(|position| self.in_order.get(position)).or_else(|| self.others.get(&in_file)).copied()
    }

    /// Adds a number that is not there yet.
    pub fn insert(&mut self, in_file: i128, in_tree: u32) {
        if in_file == self.in_order.len() as i128 + 1 {
            self.in_order.push(in_tree);
        } else {
            self.others.insert(in_file, in_tree);
        }
    }
}
