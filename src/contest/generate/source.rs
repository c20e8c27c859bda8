//! Inputs of any problem, drawn one by one from the smallest size to the largest.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::edges;
use super::space::{Dice, Draft, Space, ends};
use crate::contest::problem::Puzzle;
use crate::kernel::error::Result;

/// Draws that give nothing new, before a size is taken to be used up.
const REDRAWS: usize = 8;
/// One input in so many is an edge case, where the kind has any.
const EDGE_ODDS: usize = 4;

/// What an input is made from.
#[derive(Debug, Clone)]
pub enum Recipe {
    Draft(Draft),
    /// A call of the rules' `generate`, with the first draws of its `random`.
    Call {
        size: i64,
        seed: u64,
        draws: Vec<u64>,
    },
}

#[derive(Debug, Clone)]
pub struct Input {
    pub text: String,
    pub recipe: Recipe,
}

impl Input {
    pub fn size(&self) -> i64 {
        match &self.recipe {
            Recipe::Call { size, .. } | Recipe::Draft(Draft::Pair(size, _)) => *size,
            Recipe::Draft(Draft::List(list)) => list.len() as i64,
            Recipe::Draft(Draft::Table(rows)) => rows.len().max(rows[0].len()) as i64,
        }
    }

    /// By words, then by bytes, and then in alphabetical order.
    pub fn is_smaller_than(&self, other: &Self) -> bool {
        let measure = |text: &str| (text.split_whitespace().count(), text.len());
        (measure(&self.text), &self.text) < (measure(&other.text), &other.text)
    }
}

pub struct Source<'a> {
    pub space: &'a Space,
    dice: Dice,
    /// Hashes, since the texts may be long.
    seen: HashSet<u64>,
    /// The sizes below this one are used up.
    least: i64,
}

impl<'a> Source<'a> {
    /// The space must be valid.
    pub fn new(space: &'a Space, seed: u64) -> Self {
        Self { space, dice: Dice::new(seed), seen: HashSet::new(), least: *space.sizes.start() }
    }

    pub fn make(&self, recipe: Recipe) -> Result<Input> {
        match (recipe, &self.space.problem.puzzle) {
            (Recipe::Draft(draft), _) => Ok(Input { text: draft.text(), recipe: Recipe::Draft(draft) }),
            (Recipe::Call { size, seed, draws }, Puzzle::Rules { file, unfolding, .. }) => {
                let (text, draws) = file.generate(size, seed, &draws, unfolding)?;
                Ok(Input { text, recipe: Recipe::Call { size, seed, draws } })
            }
            (Recipe::Call { .. }, _) => unreachable!("only rules have a `generate` to call"),
        }
    }

    /// Notes the input, and tells whether it is met for the first time.
    pub fn is_new(&mut self, input: &Input) -> bool {
        self.seen.insert(BuildHasherDefault::<DefaultHasher>::default().hash_one(&input.text))
    }

    /// The `nth` of `count` inputs, whose sizes rise evenly, and whether it is new.
    pub fn next(&mut self, nth: u64, count: u64) -> Result<(Input, bool)> {
        let (low, high) = ends(&self.space.sizes);
        let (nth, count, way) = (u128::from(nth), u128::from(count), u128::from(high.abs_diff(low)));
        let rise = if count > way { nth * (way + 1) / count } else { nth * way / (count - 1).max(1) };
        let (mut size, mut draws) = (self.least.max(low + rise as i64), 0);
        loop {
            let recipe = self.draw(size);
            let input = self.make(recipe)?;
            let is_new = self.is_new(&input);
            draws += 1;
            if is_new || draws == 2 * REDRAWS {
                return Ok((input, is_new));
            }
            if draws == REDRAWS && size < high {
                size += 1;
                self.least = size;
            }
        }
    }

    /// Of any size up to this one.
    pub fn draw_up_to(&mut self, size: i64) -> Recipe {
        let size = self.dice.within(&(*self.space.sizes.start()..=size));
        self.draw(size)
    }

    fn draw(&mut self, size: i64) -> Recipe {
        let (space, dice) = (self.space.clone().with_sizes(size..=size), &mut self.dice);
        Recipe::Draft(match space.problem.puzzle {
            Puzzle::Rules { .. } => {
                return Recipe::Call { size, seed: dice.within(&(0..=i64::MAX)) as u64, draws: Vec::new() };
            }
            _ if dice.below(EDGE_ODDS) == 0 => {
                let mut edges = edges::of(&space, dice);
                edges.swap_remove(dice.below(edges.len())).1
            }
            Puzzle::Matrix => {
                let other = dice.within(&(*self.space.sizes.start()..=size));
                let (rows, columns) = if dice.below(2) == 0 { (size, other) } else { (other, size) };
                Draft::table(rows, columns, |_, _| dice.within(&space.values))
            }
            _ => space.draw(dice),
        })
    }
}
