//! The LU factors of a Markov chain that play leaves, by state reduction (Grassmann, Taksar and Heyman, "Regenerative
//! analysis and steady state distributions for Markov chains", 1985).
//!
//! A pivot is the sum of the chances of going elsewhere, so nothing cancels, however long play stays. No pivot need be
//! searched for either, so the work is done in dense fronts that are known beforehand.
//!
//! A library's LU with pivoting would cancel, and would not work in fixed point, as this code does.

use multiversion::multiversion;

use super::lists::Lists;
use super::ordering::{Front, Order};
use crate::kernel::error::{Result, require};
use crate::numeric::{Field, beyond_doubles};
use crate::request::memory;
use crate::request::search::Watch;

/// The products between two looks at the clock.
const WORK_UNWATCHED: usize = 1 << 18;

/// The equations (I − P) x = b.
pub struct Chain<T> {
    /// The rows of I − P, each with its diagonal first.
    pub equations: Lists<T>,
    /// Their sums, which are the chances of leaving.
    pub leaving: Vec<T>,
}

impl<T: Clone> Chain<T> {
    pub fn map<U>(&self, convert: impl Fn(&T) -> U) -> Chain<U> {
        Chain { equations: self.equations.map(&convert), leaving: self.leaving.iter().map(convert).collect() }
    }
}

pub struct Reduction<F: Field> {
    field: F,
    /// The unknown of each step.
    unknowns: Vec<u32>,
    blocks: Vec<Block<F::Value>>,
}

struct Block<T> {
    front: Front,
    /// The rows of the pivots: L, the pivot's reciprocal, U, and minus the chance of leaving.
    top: Vec<T>,
    /// L in the other rows.
    below: Vec<T>,
}

impl<F: Field> Reduction<F> {
    /// [`beyond_doubles`] if a chance of leaving is too small for the field.
    pub fn new(field: F, chain: &Chain<F::Value>, order: Order, watch: &Watch) -> Result<Self> {
        let Order { unknowns, steps, .. } = order;
        let mut rows: Lists<_> = unknowns.iter().map(|&it| chain.equations[it as usize][1..].iter().cloned()).collect();
        rows.renumber(&steps);
        let columns = rows.transposed(rows.len());
        let minus_one = field.negate(&field.one());
        let add = |total: &mut F::Value, term: &F::Value| field.subtract_product(total, &minus_one, term);

        let (mut blocks, mut places, mut work) = (Vec::<Block<_>>::new(), vec![0; rows.len()], 0);
        // For each step, the blocks whose first change is to it, with all their changes.
        let mut changes: Vec<Vec<(usize, Vec<F::Value>)>> = vec![Vec::new(); rows.len()];
        let fronts = Front::all(&rows, &columns);
        let entries = fronts.iter().map(|it| 2 * it.pivots * it.members.len()).sum::<usize>()
            + fronts.iter().map(|it| 4 * it.members.len().pow(2)).max().unwrap_or(0);
        memory::require_bytes((entries * size_of::<F::Value>() + 200 * fronts.len()) as u64)?;
        for front in fronts {
            let (size, pivots) = (front.members.len(), front.pivots);
            let (width, mut dense) = (size + 1, vec![F::Value::default(); size * (size + 1)]);
            front.members.iter().enumerate().for_each(|(place, &step)| places[step as usize] = place);
            for (place, &step) in front.members[..pivots].iter().enumerate() {
                let later = |all: &'_ (u32, _)| all.0 > step;
                for (other, value) in rows[step as usize].iter().filter(|it| later(it)) {
                    add(&mut dense[place * width + places[*other as usize]], value);
                }
                for (other, value) in columns[step as usize].iter().filter(|it| later(it)) {
                    add(&mut dense[places[*other as usize] * width + place], value);
                }
                add(&mut dense[place * width + size], &field.negate(&chain.leaving[unknowns[step as usize] as usize]));
                for (child, values) in std::mem::take(&mut changes[step as usize]) {
                    let rest = blocks[child].front.rest().iter().map(|&step| places[step as usize]);
                    let spots: Vec<_> = rest.chain([size]).collect();
                    for (&row, values) in spots.iter().zip(values.chunks(spots.len())) {
                        let row = &mut dense[row * width..][..width];
                        spots.iter().zip(values).for_each(|(&spot, value)| add(&mut row[spot], value));
                    }
                }
            }
            for place in 0..size {
                let (above, row) = dense[..(place + 1) * width].split_at_mut(place * width);
                reduce_row(field, row, &above[..place.min(pivots) * width]);
                if place < pivots {
                    let mut sum = F::Value::default();
                    row[place + 1..].iter().for_each(|value| add(&mut sum, value));
                    require!(!field.is_negligible(&sum), beyond_doubles());
                    row[place] = field.invert(&field.negate(&sum));
                }
                work += pivots * width;
                if work > WORK_UNWATCHED {
                    work = watch.unless_stopped().map(|()| 0)?;
                }
            }
            let others = || dense[pivots * width..].chunks(width);
            if let Some(&next) = front.rest().first() {
                let mut values = Vec::with_capacity((size - pivots) * (width - pivots));
                others().for_each(|row| values.extend_from_slice(&row[pivots..]));
                changes[next as usize].push((blocks.len(), values));
            }
            let mut below = Vec::with_capacity((size - pivots) * pivots);
            others().for_each(|row| below.extend_from_slice(&row[..pivots]));
            blocks.push(Block { front, top: dense[..pivots * width].into(), below });
        }
        Ok(Self { field, unknowns, blocks })
    }

    pub fn solve(&self, right: &[F::Value]) -> Vec<F::Value> {
        let (field, mut values): (_, Vec<_>) =
            (self.field, self.unknowns.iter().map(|&it| right[it as usize].clone()).collect());
        // Takes from a step's value the products of these factors with the values of these steps.
        let less = |values: &mut [F::Value], step: u32, factors: &[F::Value], steps: &[u32]| {
            let mut total = std::mem::take(&mut values[step as usize]);
            for (factor, &other) in factors.iter().zip(steps) {
                field.subtract_product(&mut total, factor, &values[other as usize]);
            }
            total
        };
        for Block { front: Front { members, pivots }, top, below } in &self.blocks {
            let rows = top.chunks(members.len() + 1).chain(below.chunks(*pivots));
            for (place, (&step, row)) in members.iter().zip(rows).enumerate() {
                values[step as usize] = less(&mut values, step, row, &members[..place.min(*pivots)]);
            }
        }
        for Block { front: Front { members, .. }, top, .. } in self.blocks.iter().rev() {
            for (place, row) in top.chunks(members.len() + 1).enumerate().rev() {
                let rest = less(&mut values, members[place], &row[place + 1..], &members[place + 1..]);
                values[members[place] as usize] = field.multiply(&rest, &row[place]);
            }
        }
        let mut solution = vec![F::Value::default(); values.len()];
        self.unknowns.iter().zip(values).for_each(|(&unknown, value)| solution[unknown as usize] = value);
        solution
    }
}

/// Clears the row's first entries by the rows of their pivots, and leaves the multipliers in their place.
#[multiversion(targets("x86_64+avx2"))]
fn reduce_row<F: Field>(field: F, row: &mut [F::Value], pivots: &[F::Value]) {
    for (place, pivot) in pivots.chunks(row.len()).enumerate() {
        let factor = field.multiply(&row[place], &pivot[place]);
        if !field.is_negligible(&factor) {
            for (value, above) in row[place + 1..].iter_mut().zip(&pivot[place + 1..]) {
                field.subtract_product(value, &factor, above);
            }
        }
        row[place] = factor;
    }
}
