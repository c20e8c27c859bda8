//! The inputs that lie within the bounds, and random moves among them.

use std::ops::RangeInclusive;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::contest::problem::{Problem, Puzzle};
use crate::kernel::error::{Error, Result, invalid, require};
use crate::kernel::game::hagar::MAX_CASTLES;
use crate::kernel::game::pirates::Majority;
use crate::kernel::game::table::Table;
use crate::kernel::limits::at_most;

/// Numbers in all the cases of one run, were each of the largest size.
const MAX_NUMBERS: u64 = 100_000_000;

/// Random numbers that depend on nothing but the seed.
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn fork(&mut self) -> Self {
        Self::new(self.0.next_u64())
    }

    pub fn within(&mut self, range: &RangeInclusive<i64>) -> i64 {
        let span = u128::from(range.end().abs_diff(*range.start())) + 1;
        let bits = u128::from(self.0.next_u64()) << 64 | u128::from(self.0.next_u64());
        range.start().wrapping_add_unsigned((bits % span) as u64)
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.within(&(0..=count as i64 - 1)) as usize
    }
}

/// An input before it is written.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Draft {
    Pair(i64, i64),
    List(Vec<i64>),
    Table(Vec<Vec<i64>>),
}

impl Draft {
    pub fn list(size: i64, entry: impl FnMut(i64) -> i64) -> Self {
        Self::List((0..size).map(entry).collect())
    }

    pub fn table(rows: i64, columns: i64, mut cell: impl FnMut(i64, i64) -> i64) -> Self {
        Self::Table((0..rows).map(|row| (0..columns).map(|column| cell(row, column)).collect()).collect())
    }

    pub fn text(&self) -> String {
        let line = |numbers: &Vec<i64>| numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(" ") + "\n";
        match self {
            Self::Pair(size, value) => format!("{size} {value}\n"),
            Self::List(list) => format!("{}\n{}", list.len(), line(list)),
            Self::Table(rows) => {
                format!("{} {}\n{}", rows.len(), rows[0].len(), rows.iter().map(line).collect::<String>())
            }
        }
    }
}

#[derive(Debug, Clone)]
pub struct Space {
    pub problem: Problem,
    pub sizes: RangeInclusive<i64>,
    pub values: RangeInclusive<i64>,
    are_values_given: bool,
}

impl Space {
    pub fn of(problem: Problem) -> Self {
        let (sizes, values) = match &problem.puzzle {
            Puzzle::Hagar { .. } => (1..=30, 0..=40),
            Puzzle::Pirates { majority: Majority::Votes(votes), .. } => (1..=votes.len() as i64, 0..=100),
            Puzzle::Pirates { .. } => (1..=100, 0..=100),
            Puzzle::GreaterThan { .. } => (1..=1000, 2..=10),
            Puzzle::Matrix | Puzzle::Rules { .. } => (1..=10, -100..=100),
        };
        Self { problem, sizes, values, are_values_given: false }
    }

    pub fn with_sizes(self, sizes: RangeInclusive<i64>) -> Self {
        Self { sizes, ..self }
    }

    pub fn with_values(self, values: RangeInclusive<i64>) -> Self {
        Self { values, are_values_given: true, ..self }
    }

    pub fn is_by_rules(&self) -> bool {
        matches!(self.problem.puzzle, Puzzle::Rules { .. })
    }

    /// Makes sure that every input within the bounds is a valid one, and that so many fit in memory.
    pub fn validate(&self, cases: usize) -> Result<()> {
        require!(
            !(self.is_by_rules() && self.are_values_given),
            Error::Unsupported("a rules file's `generate` picks its own values, so only sizes can be bounded".into())
        );
        for (name, range) in [("sizes", &self.sizes), ("values", &self.values)] {
            let (low, high) = ends(range);
            require!(low <= high, invalid!("the {name} run from {low} to {high}: put the lower bound first"));
        }
        let ((small, large), (low, high)) = (ends(&self.sizes), ends(&self.values));
        require!(small >= 1, invalid!("the sizes start at {small}, but the least is 1"));
        let side = usize::try_from(large).unwrap_or(usize::MAX);
        let (numbers, corners) = match self.problem.puzzle {
            Puzzle::Hagar { .. } => {
                (at_most(side, MAX_CASTLES, "castles").map(|()| side)?, vec![Draft::List(vec![low])])
            }
            Puzzle::Rules { .. } => return Ok(()),
            Puzzle::Matrix => (Table::cells_in(&[side, side])?, Vec::new()),
            _ => (2, vec![Draft::Pair(small, low), Draft::Pair(large, high)]),
        };
        for corner in corners {
            self.problem.read(corner.text().as_bytes()).map_err(|error| error.at("the bounds allow a bad input"))?;
        }
        at_most(numbers as u64 * cases as u64, MAX_NUMBERS, "numbers in all the cases together")
    }

    pub fn draw(&self, dice: &mut Dice) -> Draft {
        let size = dice.within(&self.sizes);
        match self.problem.puzzle {
            Puzzle::Hagar { .. } => Draft::list(size, |_| dice.within(&self.values)),
            Puzzle::Matrix => Draft::table(size, dice.within(&self.sizes), |_, _| dice.within(&self.values)),
            _ => Draft::Pair(size, dice.within(&self.values)),
        }
    }

    /// An input that differs from this one in one number.
    pub fn neighbour(&self, draft: &Draft, dice: &mut Dice) -> Draft {
        let mut draft = draft.clone();
        let (number, range) = match &mut draft {
            Draft::Pair(size, value) => {
                if dice.below(2) == 0 {
                    (size, &self.sizes)
                } else {
                    (value, &self.values)
                }
            }
            Draft::List(list) => (any_of(list, dice), &self.values),
            Draft::Table(rows) => (any_of(any_of(rows, dice).as_mut_slice(), dice), &self.values),
        };
        *number = match dice.below(4) {
            0 => clamp(number.saturating_sub(1), range),
            1 => clamp(number.saturating_add(1), range),
            _ => dice.within(range),
        };
        draft
    }
}

fn any_of<'a, T>(items: &'a mut [T], dice: &mut Dice) -> &'a mut T {
    &mut items[dice.below(items.len())]
}

pub fn ends(range: &RangeInclusive<i64>) -> (i64, i64) {
    (*range.start(), *range.end())
}

pub fn clamp(number: i64, range: &RangeInclusive<i64>) -> i64 {
    number.clamp(*range.start(), *range.end())
}
