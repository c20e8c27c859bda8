//! The states that an unfolding has met.

use hashbrown::HashTable;

use super::room::grow;
use crate::kernel::game::states::NodeId;

/// Stands for a state. A short state is its own key. A long one has its hash here, and lies in a store.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub struct Key {
    /// Equal states have equal words. The top four bits are all set just if the state is long.
    pub word: u64,
    /// Where a long state lies, or how a short one is spelt.
    pub rest: u32,
}

impl Key {
    #[inline]
    pub fn long(hash: u32, at: u32) -> Self {
        Self { word: 15 << 60 | u64::from(hash), rest: at }
    }

    #[inline]
    pub fn is_long(self) -> bool {
        self.word >> 60 == 15
    }
}

/// The table reads both ends of a hash.
#[inline]
pub fn spread(word: u64) -> u64 {
    let product = u128::from(word) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

/// A list of long states.
pub trait Store: Default + Send + Sync {
    type State: ?Sized;

    /// Returns where it now lies.
    fn add(&mut self, state: &Self::State) -> u32;
    fn at(&self, at: u32) -> &Self::State;
    fn empty(&mut self);
    /// The memory that it takes, but for what its states point to.
    fn bytes(&self) -> usize;
}

impl<S: Clone + Send + Sync> Store for Vec<S> {
    type State = S;

    fn add(&mut self, state: &S) -> u32 {
        grow(self, 1);
        self.push(state.clone());
        self.len() as u32 - 1
    }

    fn at(&self, at: u32) -> &S {
        &self[at as usize]
    }

    fn empty(&mut self) {
        self.clear();
    }

    fn bytes(&self) -> usize {
        size_of_val(&self[..])
    }
}

/// States of a few bytes each, in one buffer: the length, and then the bytes, to an even length.
#[derive(Default)]
pub struct Packed(Vec<u8>);

impl Store for Packed {
    type State = [u8];

    #[inline]
    fn add(&mut self, state: &[u8]) -> u32 {
        let at = self.0.len() / 2;
        grow(&mut self.0, state.len() + 3);
        self.0.extend_from_slice(&(state.len() as u16).to_le_bytes());
        self.0.extend_from_slice(state);
        if state.len() % 2 == 1 {
            self.0.push(0);
        }
        at as u32
    }

    #[inline]
    fn at(&self, at: u32) -> &[u8] {
        let (length, rest) = self.0[2 * at as usize..].split_first_chunk().unwrap_or((&[0; 2], &[]));
        &rest[..u16::from_le_bytes(*length).into()]
    }

    fn empty(&mut self) {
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
    index: HashTable<(Key, NodeId)>,
}

/// Whether a state had a node already.
pub enum Met {
    Before(NodeId),
    /// Its key among the known ones.
    First(Key),
}

impl<S: Store> Known<S> {
    pub fn len(&self) -> usize {
        self.index.len()
    }

    pub fn bytes(&self) -> usize {
        self.index.allocation_size() + self.store.bytes()
    }

    /// The node of a state with this word, whose key's rest `is_it`.
    #[inline(always)]
    pub fn node(&self, word: u64, is_it: impl Fn(u32) -> bool) -> Option<NodeId> {
        self.index.find(spread(word), |(key, _)| key.word == word && is_it(key.rest)).map(|&(_, node)| node)
    }

    /// Finds a state, which lies in `store` if it is long, or else gives it the node `new`. Two tests say which long
    /// states are one, and which spellings of a short one.
    #[inline(always)]
    pub fn meet(
        &mut self,
        (mut key, store): (Key, &S),
        new: NodeId,
        is_same: impl Fn(&S::State, &S::State) -> bool,
        is_spelt_alike: impl Fn(u32, u32) -> bool,
    ) -> Met {
        let is_it = |rest: u32| match key.is_long() {
            true => is_same(self.store.at(rest), store.at(key.rest)),
            false => rest == key.rest || is_spelt_alike(rest, key.rest),
        };
        if let Some(node) = self.node(key.word, is_it) {
            return Met::Before(node);
        }
        if key.is_long() {
            key.rest = self.store.add(store.at(key.rest));
        }
        self.insert(key, new);
        Met::First(key)
    }

    #[inline]
    pub fn insert(&mut self, key: Key, node: NodeId) {
        self.index.insert_unique(spread(key.word), (key, node), |(key, _)| spread(key.word));
    }
}
