//! A set of profiles: each player's strategy is a mix of some corners, and some strategies are known to be played.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use num_bigint::BigInt;

use crate::kernel::algebra::Bounds;
use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, require};
use crate::kernel::number::{Number, words};

/// What it costs to keep an item of a list.
const COST_OF_ITEM: u64 = 100;

/// A mixed strategy up to a factor: a positive weight for each strategy that it plays.
pub type Corner = BTreeMap<usize, BigInt>;

/// One player's part of a cell. It has at least one corner.
#[derive(Debug, Clone)]
pub struct Simplex {
    pub corners: Vec<Rc<Corner>>,
    pub played: BTreeSet<usize>,
}

#[derive(Debug, Clone)]
pub struct Cell(pub Vec<Rc<Simplex>>);

#[derive(Debug, thiserror::Error)]
enum CellFault {
    #[error("there is no {what} {number}: they count from 1 to {count}")]
    Missing { what: &'static str, number: usize, count: usize },
    #[error("every corner of player {player} plays strategy {strategy}, so there is nothing to split")]
    Played { player: usize, strategy: usize },
    #[error("a cut needs two different corners and two positive weights")]
    Cut,
}

codes!(CellFault { Missing: "table-list.cell.missing", Played: "table-list.cell.played", Cut: "table-list.cell.cut" });

/// The index, from 0, of one of `count` things that a proof counts from 1.
pub fn index(number: usize, count: usize, what: &'static str) -> Result<usize> {
    require!((1..=count).contains(&number), CellFault::Missing { what, number, count });
    Ok(number - 1)
}

impl Cell {
    /// All profiles.
    pub fn whole(shape: &[usize], budget: &mut Budget) -> Result<Self> {
        budget.spend(10 * COST_OF_ITEM * shape.iter().sum::<usize>() as u64)?;
        let pure = |strategy| Rc::new(Corner::from([(strategy, 1.into())]));
        let simplex = |&count| Rc::new(Simplex { corners: (0..count).map(pure).collect(), played: BTreeSet::new() });
        Ok(Self(shape.iter().map(simplex).collect()))
    }

    /// The cell where the strategy is not played, and the cell where it is.
    pub fn split(self, player: usize, strategy: usize, budget: &mut Budget) -> Result<[Self; 2]> {
        let [mut without, mut with] = self.twice(player, budget)?;
        let corners = &mut Rc::make_mut(&mut without.0[player]).corners;
        corners.retain(|corner| !corner.contains_key(&strategy));
        require!(!corners.is_empty(), CellFault::Played { player: player + 1, strategy: strategy + 1 });
        Rc::make_mut(&mut with.0[player]).played.insert(strategy);
        Ok([without, with])
    }

    /// The two cells in which a point between two corners takes the place of each. `ends` count from 1.
    pub fn cut(self, player: usize, ends: [usize; 2], weights: [u32; 2], budget: &mut Budget) -> Result<[Self; 2]> {
        require!(ends[0] != ends[1] && !weights.contains(&0), CellFault::Cut);
        let (corners, mut between) = (&self.0[player].corners, Corner::new());
        for (end, weight) in ends.into_iter().zip(weights) {
            for (&strategy, part) in corners[index(end, corners.len(), "corner")?].iter() {
                budget.spend(COST_OF_ITEM * (4 + words(part)))?;
                *between.entry(strategy).or_default() += part * weight;
            }
        }
        let (mut halves, between) = (self.twice(player, budget)?, Rc::new(between));
        for (half, end) in halves.iter_mut().zip(ends) {
            Rc::make_mut(&mut half.0[player]).corners[end - 1] = Rc::clone(&between);
        }
        Ok(halves)
    }

    fn twice(self, player: usize, budget: &mut Budget) -> Result<[Self; 2]> {
        let Simplex { corners, played } = &*self.0[player];
        budget.spend(COST_OF_ITEM * (self.0.len() + corners.len() + played.len()) as u64)?;
        Ok([self.clone(), self])
    }

    /// The least and the most probability of each strategy of each player.
    pub fn bounds(&self, shape: &[usize], budget: &mut Budget) -> Result<Vec<Vec<Bounds>>> {
        let mut all = Vec::new();
        for (simplex, &count) in self.0.iter().zip(shape) {
            budget.spend(COST_OF_ITEM.saturating_mul(count as u64 * simplex.corners.len() as u64))?;
            let mut bounds = vec![[Number::ONE, Number::ZERO]; count];
            for corner in &simplex.corners {
                let total = corner.values().sum();
                for (strategy, bounds) in bounds.iter_mut().enumerate() {
                    let part = corner.get(&strategy).map(|part| budget.reduce(part.clone(), &total));
                    let probability = part.transpose()?.unwrap_or(Number::ZERO);
                    widen(bounds, &[probability.clone(), probability], budget)?;
                }
            }
            all.push(bounds);
        }
        Ok(all)
    }
}

/// Makes `bounds` hold `other` too.
pub fn widen(bounds: &mut Bounds, [low, high]: &Bounds, budget: &mut Budget) -> Result<()> {
    if budget.compare(low, &bounds[0])?.is_lt() {
        bounds[0] = low.clone();
    }
    if budget.compare(high, &bounds[1])?.is_gt() {
        bounds[1] = high.clone();
    }
    Ok(())
}
