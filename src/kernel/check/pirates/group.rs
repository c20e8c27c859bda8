//! Sets of pirates that merge, and split by seniority, in amortised logarithmic time.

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
        Self::leaf((rank / 64) as u32, 1 << (rank % 64))
    }

    fn leaf(block: u32, bits: u64) -> Self {
        Self { len: bits.count_ones().into(), first: block, last: block, bits, halves: None }
    }

    fn fork(low: Self, high: Self) -> Self {
        match (low.len, high.len) {
            (0, _) => high,
            (_, 0) => low,
            (a, b) => Self { len: a + b, first: low.first, last: high.last, bits: 0, halves: Some([low, high].into()) },
        }
    }

    pub fn len(&self) -> u64 {
        self.len
    }

    /// The members of two groups that have none in common.
    pub fn union(self, other: Self) -> Self {
        if self.len == 0 || other.len == 0 {
            return Self::fork(self, other);
        }
        let Some(bit) = (self.first.min(other.first) ^ self.last.max(other.last)).checked_ilog2() else {
            return Self::leaf(self.first, self.bits + other.bits);
        };
        let ([low, high], [other_low, other_high]) = (self.sides_of(bit), other.sides_of(bit));
        Self::fork(low.union(other_low), high.union(other_high))
    }

    /// Sorts the members by one bit of their block. They agree in all the bits above it.
    fn sides_of(self, bit: u32) -> [Self; 2] {
        match (self.first >> bit & 1, self.last >> bit & 1) {
            (0, 0) => [self, Self::default()],
            (1, 1) => [Self::default(), self],
            _ => *self.halves.unwrap_or_default(),
        }
    }

    /// The `count` most junior members, and the rest. It has at least that many.
    pub fn split(self, count: u64) -> (Self, Self) {
        if count == 0 {
            return (Self::default(), self);
        }
        let Some([low, high]) = self.halves.map(|halves| *halves) else {
            let rest = (0..count).fold(self.bits, |bits, _| bits & (bits - 1));
            return (Self::leaf(self.first, self.bits - rest), Self::leaf(self.first, rest));
        };
        if let Some(more) = count.checked_sub(low.len) {
            let (junior, senior) = high.split(more);
            (Self::fork(low, junior), senior)
        } else {
            let (junior, senior) = low.split(count);
            (junior, Self::fork(senior, high))
        }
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
