//! The numbers behind a generator's `random`. They are recorded, so that an input can be made again from simpler ones.

use num_bigint::BigUint;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

const MOST_RECORDED: usize = 100_000;

pub struct Draws {
    source: Xoshiro256PlusPlus,
    wanted: std::vec::IntoIter<u64>,
    /// The first draws, as they came out.
    pub recorded: Vec<u64>,
}

impl Draws {
    /// The first draws are as near to `wanted` as their bounds allow. The seed gives the rest.
    pub fn new(seed: u64, wanted: Vec<u64>) -> Self {
        Self { source: Xoshiro256PlusPlus::seed_from_u64(seed), wanted: wanted.into_iter(), recorded: Vec::new() }
    }

    /// From 0 to `most`.
    pub fn up_to(&mut self, most: u64) -> u64 {
        // With twice the bits, the remainder is as good as even.
        let bits = u128::from(self.source.next_u64()) << 64 | u128::from(self.source.next_u64());
        let draw = self.wanted.next().map_or((bits % (u128::from(most) + 1)) as u64, |wanted| wanted.min(most));
        self.recorded.extend((self.recorded.len() < MOST_RECORDED).then_some(draw));
        draw
    }

    pub fn up_to_big(&mut self, most: &BigUint) -> BigUint {
        let words = most.to_u64_digits();
        let (&top, lower) = words.split_last().unwrap_or((&0, &[]));
        loop {
            let bounds = [top].into_iter().chain(lower.iter().map(|_| u64::MAX));
            let bytes: Vec<u8> = bounds.flat_map(|bound| self.up_to(bound).to_be_bytes()).collect();
            let draw = BigUint::from_bytes_be(&bytes);
            if draw <= *most {
                return draw;
            }
        }
    }
}
