//! What the checked numbers of an octal game say about any heaps.

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use crate::kernel::game::impartial::{Code, Octal};
use crate::kernel::number::Number;
use crate::kernel::proof::impartial::octal::Period;

/// The moves that are tried for the lists of all heaps together. After that, each heap gets one winning move.
const MAX_LISTED: u64 = 40_000_000;
/// The same, for the winning moves that are found.
const MAX_FOUND: usize = 1_000_000;

/// Only the check of an octal game makes one.
#[derive(Debug)]
pub struct Heaps {
    code: Code,
    numbers: Vec<u32>,
    period: Option<Period>,
}

/// The tokens that a move takes, its smaller part and its larger part.
pub type Taking = (usize, usize, BigInt);

fn to_size(heap: &Number) -> Option<usize> {
    heap.as_small().and_then(|(tokens, _)| tokens.try_into().ok())
}

impl Heaps {
    pub(super) fn new(code: Code, numbers: Vec<u32>, period: Option<Period>) -> Self {
        Self { code, numbers, period }
    }

    /// The heap itself if its number is listed, or else the first past the list that is whole periods smaller.
    ///
    /// The moves of both lead to the same numbers, as the tokens between them can go to a move's larger part.
    fn stand_in(&self, heap: &Number) -> Option<usize> {
        let listed = self.numbers.len();
        if let Some(size) = to_size(heap).filter(|&size| size < listed) {
            return Some(size);
        }
        Some(listed + ((&*heap.parts().0 - listed) % self.period?.length).to_usize()?)
    }

    fn of_size(&self, size: usize) -> Option<u32> {
        let by_period = || self.period.map(|Period { length, from }| self.numbers[from + (size - from) % length]);
        self.numbers.get(size).copied().or_else(by_period)
    }

    /// The Grundy number of a whole heap of 0 or more tokens, if it is proved.
    pub fn of_heap(&self, heap: &Number) -> Option<u32> {
        self.of_size(self.stand_in(heap)?)
    }

    /// The Grundy number of a valid game's start, if the code is the same and each of its heaps is proved.
    pub fn of_start(&self, game: &Octal) -> Option<u32> {
        let applies = game.code == self.code && game.also.iter().all(|heap| self.of_heap(heap).is_some());
        game.heaps.iter().try_fold(applies.then_some(0)?, |sum, heap| Some(sum ^ self.of_heap(heap)?))
    }

    /// What it costs at most to give one winning move in each heap.
    pub(super) fn work_of_single_moves(&self, game: &Octal) -> u64 {
        let sizes = game.heaps.iter().filter_map(|heap| self.stand_in(heap));
        sizes.fold(0, |work, size| work.saturating_add(self.code.work(size)))
    }

    /// Gives `found` the moves that leave a sum of number 0, each with its heap's place in the start. Returns whether
    /// that is sure to be all of them.
    pub fn winning_moves(&self, game: &Octal, mut found: impl FnMut(usize, Taking)) -> Option<bool> {
        let (grundy, mut room, mut count, mut is_complete) = (self.of_start(game)?, MAX_LISTED, 0, true);
        for (at, heap) in game.heaps.iter().enumerate().filter(|_| grundy != 0) {
            let listed = to_size(heap).filter(|&size| game.is_within_limit(heap) && self.code.work(size) <= room);
            room -= listed.map_or(0, |size| self.code.work(size));
            let (size, wanted) = (listed.or_else(|| self.stand_in(heap))?, grundy ^ self.of_heap(heap)?);
            let leads_to = |[_, smaller, larger]: [usize; 3]| Some(self.of_size(smaller)? ^ self.of_size(larger)?);
            let winning = self.code.moves(size).filter(|&each| leads_to(each) == Some(wanted));
            for [taken, smaller, _] in winning {
                found(at, (taken, smaller, &*heap.parts().0 - taken - smaller));
                count += 1;
                if listed.is_none() || count >= MAX_FOUND {
                    is_complete = false;
                    break;
                }
            }
        }
        Some(is_complete)
    }
}
