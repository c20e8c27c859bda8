//! Sets of pirates that merge, and split by seniority, in amortised logarithmic time.

use std::mem::{swap, take};

/// A set of ranks, as a binary trie without one-way branches. The most junior pirate has rank 0.
///
/// Each fork tests a lower bit than its parent, so a million ranks make no call more than 15 deep.
#[derive(Debug, Default)]
pub struct Group {
    len: u64,
    /// The blocks of 64 ranks in which its lowest and its highest member lie.
    first: u32,
    last: u32,
    /// If those blocks are one, the members in it.
    bits: u64,
    /// If not, the members on each side of the highest bit in which the two differ.
    halves: Option<Box<[Group; 2]>>,
}

impl Group {
    pub fn of(rank: u64) -> Self {
        let block = (rank / 64) as u32;
        Self { len: 1, first: block, last: block, bits: 1 << (rank % 64), halves: None }
    }

    pub fn len(&self) -> u64 {
        self.len
    }

    /// Takes in the members of a group that has none in common with this one.
    pub fn absorb(&mut self, mut other: Self) {
        if other.len == 0 {
            return;
        }
        if self.len == 0 {
            *self = other;
            return;
        }
        let (len, first, last) = (self.len + other.len, self.first.min(other.first), self.last.max(other.last));
        if let Some(bit) = (first ^ last).checked_ilog2() {
            // Work in a group that already forks at this bit, if one does.
            if other.forks_at(bit) {
                swap(self, &mut other);
            }
            let mut halves = self.take_sides(bit);
            if other.forks_at(bit) {
                halves.iter_mut().zip(*other.take_sides(bit)).for_each(|(half, others)| half.absorb(others));
            } else {
                halves[other.side_of(bit)].absorb(other);
            }
            self.halves = Some(halves);
        } else {
            self.bits += other.bits;
        }
        (self.len, self.first, self.last) = (len, first, last);
    }

    fn forks_at(&self, bit: u32) -> bool {
        (self.first ^ self.last) >> bit != 0
    }

    fn side_of(&self, bit: u32) -> usize {
        (self.first >> bit & 1) as usize
    }

    /// Takes out the members, sorted by one bit of their block. They agree in all the bits above it.
    fn take_sides(&mut self, bit: u32) -> Box<[Self; 2]> {
        if self.forks_at(bit) {
            return self.halves.take().unwrap_or_default();
        }
        let (side, mut halves) = (self.side_of(bit), Box::<[Self; 2]>::default());
        halves[side] = take(self);
        halves
    }

    /// Keeps the `count` most junior members, and gives the rest. It has at least that many.
    pub fn split_off(&mut self, count: u64) -> Self {
        if count == 0 {
            return take(self);
        }
        if count == self.len {
            return Self::default();
        }
        let Some(halves) = &mut self.halves else {
            let bits = (0..count).fold(self.bits, |bits, _| bits & (bits - 1));
            let senior = Self { len: self.len - count, bits, halves: None, ..*self };
            (self.len, self.bits) = (count, self.bits - bits);
            return senior;
        };
        let [low, high] = &mut **halves;
        if count > low.len {
            let senior = high.split_off(count - low.len);
            (self.len, self.last) = (count, high.last);
            return senior;
        }
        let mut senior = low.split_off(count);
        senior.absorb(take(high));
        *self = take(low);
        senior
    }

    /// Writes `value` at the rank of each member.
    pub fn fill<T: Clone>(&self, by_rank: &mut [T], value: &T) {
        self.halves.iter().flat_map(|halves| halves.iter()).for_each(|half| half.fill(by_rank, value));
        let mut bits = self.bits;
        while bits != 0 {
            by_rank[self.first as usize * 64 + bits.trailing_zeros() as usize] = value.clone();
            bits &= bits - 1;
        }
    }
}
