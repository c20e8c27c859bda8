//! The states that an unfolding has met.

use std::hash::{BuildHasher, Hash};

use hashbrown::{DefaultHashBuilder, HashTable};

use crate::kernel::game::states::NodeId;

pub struct Entry<S> {
    pub state: S,
    pub node: NodeId,
    /// The position of the state from which it was first reached.
    pub parent: u32,
}

/// The states met so far, in that order.
pub struct Known<S> {
    pub entries: Vec<Entry<S>>,
    /// Each state's hash and position.
    pub index: HashTable<(u32, u32)>,
    pub hasher: DefaultHashBuilder,
}

/// The table reads both ends of a hash.
pub fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl<S: Eq + Hash> Known<S> {
    #[inline]
    pub fn hash(&self, state: &S) -> u32 {
        self.hasher.hash_one(state) as u32
    }

    #[inline]
    pub fn node(&self, hash: u32, state: &S) -> Option<NodeId> {
        let same = |&(other, at): &(u32, u32)| other == hash && self.entries[at as usize].state == *state;
        self.index.find(widen(hash), same).map(|&(_, at)| self.entries[at as usize].node)
    }
}
