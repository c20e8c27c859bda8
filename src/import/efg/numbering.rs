//! From a file's own numbers to the tree's.

use std::collections::HashMap;

/// A map that needs no hashing while the file counts 1, 2, 3 …, as most do.
#[derive(Debug, Default, Clone)]
pub struct Numbering {
    in_order: Vec<u32>,
    others: HashMap<usize, u32>,
}

impl Numbering {
    #[inline]
    pub fn get(&self, in_file: usize) -> Option<u32> {
        self.in_order.get(in_file.wrapping_sub(1)).or_else(|| self.others.get(&in_file)).copied()
    }

    /// Adds a number that is not there yet.
    pub fn insert(&mut self, in_file: usize, in_tree: u32) {
        if in_file == self.in_order.len() + 1 {
            self.in_order.push(in_tree);
        } else {
            self.others.insert(in_file, in_tree);
        }
    }
}
