//! A sparse accumulator: the work vector of sparse solves.

use std::mem::take;

use super::lists::Entry;
use crate::numeric::Field;

/// A dense vector with a bit for each entry that was written.
///
/// Scanning the bits visits those entries in order, at a cost that is small however few or many there are.
/// That is all that a triangular solve needs to skip the zeros.
#[derive(Debug, Clone, Default)]
pub struct Accumulator<T> {
    values: Vec<T>,
    written: Vec<u64>,
}

impl<T: Clone + Default> Accumulator<T> {
    pub fn new(length: usize) -> Self {
        Self { values: vec![T::default(); length], written: vec![0; length.div_ceil(64)] }
    }

    /// Adds a zero at the end.
    pub fn grow(&mut self) {
        self.values.push(T::default());
        self.written.resize(self.values.len().div_ceil(64), 0);
    }

    #[inline]
    pub fn at(&mut self, index: u32) -> &mut T {
        self.written[index as usize / 64] |= 1 << (index % 64);
        &mut self.values[index as usize]
    }

    #[inline]
    pub fn subtract_multiple<F: Field<Value = T>>(&mut self, field: &F, factor: &T, entries: &[Entry<T>]) {
        let (values, written) = (&mut self.values[..], &mut self.written[..]);
        for (index, value) in entries {
            written[*index as usize / 64] |= 1 << (index % 64);
            field.subtract_product(&mut values[*index as usize], factor, value);
        }
    }

    /// Takes the entries out from first to last. `visit` may write to those that are still to come.
    #[inline]
    pub fn drain_forwards(&mut self, mut visit: impl FnMut(&mut Self, usize, T)) {
        let mut word = 0;
        while let Some(skipped) = self.written[word..].iter().position(|&bits| bits != 0) {
            word += skipped;
            while self.written[word] != 0 {
                let (index, value) = self.take(word, self.written[word].trailing_zeros());
                visit(self, index, value);
            }
        }
    }

    /// Takes the entries out from last to first. `visit` may write to those that are still to come.
    #[inline]
    pub fn drain_backwards(&mut self, mut visit: impl FnMut(&mut Self, usize, T)) {
        let mut end = self.written.len();
        while let Some(word) = self.written[..end].iter().rposition(|&bits| bits != 0) {
            end = word;
            while self.written[word] != 0 {
                let (index, value) = self.take(word, self.written[word].ilog2());
                visit(self, index, value);
            }
        }
    }

    #[inline]
    fn take(&mut self, word: usize, bit: u32) -> (usize, T) {
        self.written[word] ^= 1 << bit;
        let index = 64 * word + bit as usize;
        (index, take(&mut self.values[index]))
    }
}
