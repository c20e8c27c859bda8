//! Merges sequences that nothing in the game tells apart, such as those that differ only in a card's suit.
//!
//! This is colour refinement: sequences of one colour end up with parents, siblings and followers of
//! equal colours, and with equal payoffs against each colour of the rival's. Against a plan that treats them alike, a
//! best reply can do so too, so an equilibrium of the game between the colours is one of the whole game.
//! Colours are hashes. Should two collide, the checker would refuse the result.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::matrices::{Choice, Choices, summed};
use super::program::ZeroSum;
use super::search::Probability;
use crate::kernel::number::Number;
use crate::numeric::sparse::Lists;

/// A game with fewer sequences is solved at once as it is.
const FEWEST_SEQUENCES: usize = 64;
/// Refinement converges in a few rounds, except along a long chain.
const MOST_ROUNDS: usize = 32;

/// How one player's sequences stand to those of the smaller game.
pub struct Symmetry {
    /// For each sequence, the one that stands for it.
    images: Vec<u32>,
    /// For each sequence of the smaller game, how many actions of one information set share its probability.
    twins: Vec<u32>,
}

impl Symmetry {
    /// The smaller game, if it saves a quarter of the sequences.
    pub fn of(game: &ZeroSum) -> Option<([Self; 2], ZeroSum)> {
        let colours = colours(game)?;
        let [(first, first_choices), (second, second_choices)] =
            [0, 1].map(|player| Self::merge(&game.choices[player], &colours[player]));
        let (first_shares, second_shares) = (first.shares(&first_choices), second.shares(&second_choices));

        // All the rows of one colour come to the same, so one is taken for all.
        let mut rows = vec![(0, 0_u32); first.twins.len()];
        for (sequence, &image) in first.images.iter().enumerate() {
            rows[image as usize] = (sequence, rows[image as usize].1 + 1);
        }
        let mut terms = Vec::new();
        for (image, ((sequence, copies), share)) in (0..).zip(rows.into_iter().zip(&first_shares)) {
            let weight = share * &copies.into();
            for (other, payoff) in &game.payoffs[0][sequence] {
                let other = second.images[*other as usize];
                terms.push((image, other, &(payoff * &weight) * &second_shares[other as usize]));
            }
        }
        let payoffs = summed(terms, first.twins.len(), &mut Default::default()).ok()?;
        Some(([first, second], ZeroSum::new([first_choices, second_choices], payoffs)))
    }

    /// The behaviour strategy in the whole game that one in the smaller game stands for.
    pub fn expand<T: Probability>(&self, strategy: &[T]) -> Vec<T> {
        let each: Vec<T> = strategy.iter().zip(&self.twins[1..]).map(|(all, &twins)| all.divided(twins)).collect();
        self.images[1..].iter().map(|&image| each[image as usize - 1].clone()).collect()
    }

    fn merge(choices: &Choices, colours: &[u64]) -> (Self, Choices) {
        let (mut images, mut twins) = (vec![0], vec![1]);
        let (mut image_of_colour, mut merged) = (HashMap::new(), Vec::new());
        for Choice { parent, sequences } in &choices.0 {
            // An information set has the colours of an earlier one, or only new ones.
            let first_new = twins.len();
            for &colour in &colours[sequences.clone()] {
                let image = *image_of_colour.entry(colour).or_insert(twins.len());
                if image >= first_new {
                    twins.resize(twins.len().max(image + 1), 0);
                    twins[image] += 1;
                }
                images.push(image as u32);
            }
            if twins.len() > first_new {
                merged.push(Choice { parent: images[*parent] as usize, sequences: first_new..twins.len() });
            }
        }
        (Self { images, twins }, Choices(merged))
    }

    /// For each sequence of the smaller game, the part of its weight that each one it stands for gets.
    fn shares(&self, merged: &Choices) -> Vec<Number> {
        let mut shares = vec![Number::ONE];
        for Choice { parent, sequences } in &merged.0 {
            let above = shares[*parent].clone();
            shares.extend(self.twins[sequences.clone()].iter().map(|&twins| above.divided(twins)));
        }
        shares
    }
}

/// The colour of each sequence, once a round splits no more of them. `None` if merging would not pay.
fn colours(game: &ZeroSum) -> Option<[Vec<u64>; 2]> {
    (game.sequences() >= FEWEST_SEQUENCES).then_some(())?;
    let hashes = game.payoffs[0].map(|payoff| BuildHasherDefault::<DefaultHasher>::new().hash_one(payoff));
    let by_columns = hashes.transposed(game.choices[1].sequences());
    let mut colours = [0, 1].map(|player| vec![0; game.choices[player].sequences()]);
    let mut before = 0;
    for _ in 0..MOST_ROUNDS {
        let [first, second] = &mut colours;
        let count =
            refine(&game.choices[0], &hashes, first, second) + refine(&game.choices[1], &by_columns, second, first);
        (4 * count <= 3 * game.sequences()).then_some(())?;
        if count == std::mem::replace(&mut before, count) {
            return Some(colours);
        }
    }
    None
}

/// Colours each sequence anew by its payoffs and all that is below and above it, and counts the colours.
fn refine(choices: &Choices, payoffs: &Lists<u64>, colours: &mut [u64], rivals: &[u64]) -> usize {
    for (colour, row) in colours.iter_mut().zip(payoffs.iter()) {
        *colour = pair(*colour, bag(row.iter().map(|(other, payoff)| pair(*payoff, rivals[*other as usize]))));
    }
    let set_colour = |colours: &[u64]| bag(colours.iter().map(|&colour| scrambled(colour)));
    for Choice { parent, sequences } in choices.0.iter().rev() {
        colours[*parent] = colours[*parent].wrapping_add(scrambled(set_colour(&colours[sequences.clone()])));
    }
    for Choice { parent, sequences } in &choices.0 {
        let around = pair(colours[*parent], set_colour(&colours[sequences.clone()]));
        colours[sequences.clone()].iter_mut().for_each(|colour| *colour = pair(around, *colour));
    }
    let mut distinct = colours.to_vec();
    distinct.sort_unstable();
    distinct.dedup();
    distinct.len()
}

fn scrambled(word: u64) -> u64 {
    SplitMix64::seed_from_u64(word).next_u64()
}

fn pair(first: u64, second: u64) -> u64 {
    scrambled(scrambled(first).rotate_left(1) ^ second)
}

/// A hash of hashes that ignores their order.
fn bag(hashes: impl Iterator<Item = u64>) -> u64 {
    hashes.fold(0, u64::wrapping_add)
}
