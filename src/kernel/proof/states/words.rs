//! A long list of integers, each in no more bytes than the widest needs.

const FULL: usize = size_of::<i128>();

#[derive(Debug, Clone)]
pub struct Words {
    len: usize,
    /// Bytes for each integer, from 1 to `FULL`.
    width: usize,
    /// Little-endian, with padding so that `FULL` bytes can be read from the start of any integer.
    bytes: Vec<u8>,
}

impl Words {
    /// Zeros, with room for so many bits and a sign. The list widens if it must.
    pub fn zeros(len: usize, bits: u64) -> Self {
        let width = (bits / 8 + 1).min(FULL as u64) as usize;
        Self { len, width, bytes: vec![0; len * width + FULL] }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    #[inline]
    pub fn get(&self, index: usize) -> i128 {
        self.cut(self.read(index))
    }

    #[inline]
    pub fn set(&mut self, index: usize, integer: i128) {
        if self.cut(integer) != integer {
            self.widen_for(integer);
        }
        let own = (u128::MAX >> self.spare_bits()).cast_signed();
        let merged = self.read(index) & !own | integer & own;
        self.bytes[index * self.width..][..FULL].copy_from_slice(&merged.to_le_bytes());
    }

    #[cold]
    fn widen_for(&mut self, integer: i128) {
        let mut wider = Self::zeros(self.len, (i128::BITS - integer.unsigned_abs().leading_zeros()).into());
        (0..self.len).for_each(|index| wider.set(index, self.get(index)));
        *self = wider;
    }

    #[inline]
    fn read(&self, index: usize) -> i128 {
        let mut bytes = [0; FULL];
        bytes.copy_from_slice(&self.bytes[index * self.width..][..FULL]);
        i128::from_le_bytes(bytes)
    }

    /// The lowest `width` bytes, with their sign.
    #[inline]
    fn cut(&self, integer: i128) -> i128 {
        integer << self.spare_bits() >> self.spare_bits()
    }

    #[inline]
    fn spare_bits(&self) -> usize {
        8 * (FULL - self.width)
    }
}

#[cfg(test)]
mod tests {
    use super::Words;

    #[test]
    fn integers_survive_their_neighbours_and_every_widening() {
        let edges = (0..127).flat_map(|bit| [-1, 0, 1].map(|off| (1_i128 << bit) + off));
        let all = edges.flat_map(|integer| [-integer, integer]).chain([i128::MAX, i128::MIN]);
        let (mut random, mut plain, mut words) = (fastrand::Rng::with_seed(1), [0; 5], Words::zeros(5, 0));
        for integer in all {
            let index = random.usize(..plain.len());
            plain[index] = integer;
            words.set(index, integer);
            assert_eq!(std::array::from_fn(|index| words.get(index)), plain);
        }
    }
}
