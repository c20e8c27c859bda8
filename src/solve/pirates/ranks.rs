//! Sets of pirates as treaps (Seidel and Aragon, 1996). The checker keeps its own in another way, to share no fault.

use std::mem::{swap, take};

type Link = Option<Box<Ranks>>;

/// A set of ranks, the most junior being 0. Each node holds the members in one block of 64.
#[derive(Default)]
pub struct Ranks {
    len: u64,
    block: u32,
    /// Zero only in the empty set.
    bits: u64,
    juniors: Link,
    seniors: Link,
}

fn len(link: &Link) -> u64 {
    link.as_ref().map_or(0, |ranks| ranks.len)
}

fn linked(ranks: Ranks) -> Link {
    (ranks.len > 0).then(|| Box::new(ranks))
}

fn unlinked(link: Link) -> Ranks {
    link.map(|ranks| *ranks).unwrap_or_default()
}

fn absorb_into(link: &mut Link, other: Ranks) {
    match link {
        Some(ranks) => ranks.absorb(other),
        None => *link = linked(other),
    }
}

impl Ranks {
    pub fn of(rank: u64) -> Self {
        Self { len: 1, block: (rank / 64) as u32, bits: 1 << (rank % 64), juniors: None, seniors: None }
    }

    pub fn len(&self) -> u64 {
        self.len
    }

    /// Each block has one priority, in whichever set it is. Reversed bits balance a run of blocks perfectly.
    fn priority(&self) -> u32 {
        (self.block + 1).reverse_bits()
    }

    /// Takes in a set that has no member in common with this one.
    pub fn absorb(&mut self, mut other: Self) {
        if self.len == 0 || (other.len > 0 && other.priority() < self.priority()) {
            swap(self, &mut other);
        }
        if other.len == 0 {
            return;
        }
        self.len += other.len;
        if other.block == self.block {
            self.bits |= other.bits;
            other.juniors.into_iter().for_each(|juniors| absorb_into(&mut self.juniors, *juniors));
            other.seniors.into_iter().for_each(|seniors| absorb_into(&mut self.seniors, *seniors));
        } else if other.block > self.block {
            if other.juniors.is_some() {
                absorb_into(&mut self.juniors, other.take_below(self.block));
            }
            absorb_into(&mut self.seniors, other);
        } else {
            if other.seniors.is_some() {
                absorb_into(&mut self.seniors, other.split_off(other.count_below(self.block)));
            }
            absorb_into(&mut self.juniors, other);
        }
    }

    fn take_below(&mut self, block: u32) -> Self {
        match self.count_below(block) {
            0 => Self::default(),
            count => {
                let seniors = self.split_off(count);
                std::mem::replace(self, seniors)
            }
        }
    }

    fn count_below(&self, block: u32) -> u64 {
        let below = |link: &Link| link.as_ref().map_or(0, |ranks| ranks.count_below(block));
        if self.block < block { self.len - len(&self.seniors) + below(&self.seniors) } else { below(&self.juniors) }
    }

    /// Keeps the `count` most junior members, and gives the rest. It has at least that many.
    pub fn split_off(&mut self, count: u64) -> Self {
        let (before, after, rest) = (len(&self.juniors), len(&self.seniors), self.len - count);
        if rest == 0 {
            return Self::default();
        }
        if count <= before {
            let mut seniors = take(self);
            if count > 0 {
                *self = unlinked(seniors.juniors.take());
                (seniors.juniors, seniors.len) = (linked(self.split_off(count)), rest);
            }
            return seniors;
        }
        self.len = count;
        match &mut self.seniors {
            Some(seniors) if rest < after => seniors.split_off(after - rest),
            _ if rest == after => unlinked(self.seniors.take()),
            _ => {
                let bits = (before..count).fold(self.bits, |bits, _| bits & (bits - 1));
                self.bits ^= bits;
                Self { len: rest, block: self.block, bits, juniors: None, seniors: self.seniors.take() }
            }
        }
    }

    /// Writes `value` at the rank of each member.
    pub fn fill<T: Clone>(&self, by_rank: &mut [T], value: &T) {
        for bit in (0..64).filter(|bit| self.bits >> bit & 1 == 1) {
            by_rank[64 * self.block as usize + bit] = value.clone();
        }
        self.juniors.iter().chain(&self.seniors).for_each(|ranks| ranks.fill(by_rank, value));
    }
}
