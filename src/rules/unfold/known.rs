//! The states that an unfolding has met.

use hashbrown::HashTable;

use crate::kernel::game::states::NodeId;

/// A list of states, each with a word beside it.
pub trait Store: Default + Send + Sync {
    type State: ?Sized;

    /// Returns where it now lies.
    fn push(&mut self, state: &Self::State, word: u32) -> u32;
    fn get(&self, at: u32) -> (&Self::State, u32);
    fn clear(&mut self);
    /// The memory that it takes, but for what its states point to.
    fn bytes(&self) -> usize;
}

impl<S: Clone + Send + Sync> Store for Vec<(S, u32)> {
    type State = S;

    fn push(&mut self, state: &S, word: u32) -> u32 {
        Vec::push(self, (state.clone(), word));
        self.len() as u32 - 1
    }

    fn get(&self, at: u32) -> (&S, u32) {
        (&self[at as usize].0, self[at as usize].1)
    }

    fn clear(&mut self) {
        Vec::clear(self);
    }

    fn bytes(&self) -> usize {
        size_of_val(&self[..])
    }
}

/// States of a few bytes each, in one buffer: the word, the length, and then the bytes, to an even length.
#[derive(Default)]
pub struct Packed(Vec<u8>);

impl Store for Packed {
    type State = [u8];

    #[inline]
    fn push(&mut self, state: &[u8], word: u32) -> u32 {
        let at = self.0.len() / 2;
        self.0.extend_from_slice(&(u64::from(word) | (state.len() as u64) << 32).to_le_bytes()[..6]);
        self.0.extend_from_slice(state);
        if state.len() % 2 == 1 {
            self.0.push(0);
        }
        at as u32
    }

    #[inline]
    fn get(&self, at: u32) -> (&[u8], u32) {
        let ([a, b, c, d, low, high], rest) = self.0[2 * at as usize..].split_first_chunk().unwrap_or((&[0; 6], &[]));
        (&rest[..u16::from_le_bytes([*low, *high]).into()], u32::from_le_bytes([*a, *b, *c, *d]))
    }

    fn clear(&mut self) {
        self.0.clear();
    }

    fn bytes(&self) -> usize {
        self.0.len()
    }
}

/// The states met so far, each with its node.
#[derive(Default)]
pub struct Known<S> {
    pub store: S,
    /// Each state's hash, and where it lies.
    index: HashTable<(u32, u32)>,
}

/// The table reads both ends of a hash.
#[inline]
pub fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl<S: Store> Known<S> {
    pub fn len(&self) -> usize {
        self.index.len()
    }

    /// The first node of a state with this hash that `is_it`.
    #[inline]
    pub fn node(&self, hash: u32, is_it: impl Fn(&S::State) -> bool) -> Option<NodeId> {
        let found = self.index.find(widen(hash), |&(other, at)| other == hash && is_it(self.store.get(at).0));
        found.map(|&(_, at)| self.store.get(at).1)
    }

    #[inline]
    pub fn insert(&mut self, hash: u32, state: &S::State, node: NodeId) -> u32 {
        let at = self.store.push(state, node);
        self.index.insert_unique(widen(hash), (hash, at), |&(hash, _)| widen(hash));
        at
    }
}
