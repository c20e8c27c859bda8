//! Nearly optimal mixes of a small matrix game, by the simplex method on a dense tableau.
//!
//! With the cells A scaled to lie from 1 to 2, the column player's mix is in proportion to the y ≥ 0 of greatest sum
//! for which A y ≤ 1, and the row player's to its dual (Dantzig, "A proof of the equivalence of the programming problem
//! and the game problem", 1951).

use num_traits::Zero;

use super::payoffs::safest;
use crate::numeric::Real;

/// Shares of the precision: the least gain that is worth a pivot, and the least entry that may be one.
const LEAST_GAIN: f64 = 0.94;
const LEAST_PIVOT: f64 = 0.8;

pub struct Estimate<T> {
    /// Of the rows, and of the columns.
    pub mixes: [Vec<T>; 2],
    /// The least that the row player's mix gets her, and the most that the other's lets her get.
    pub secured: [T; 2],
}

/// The cells come row by row, and the row player maximises. What the mixes secure shows how good they are.
pub fn estimate<R: Real>(real: R, [height, width]: [usize; 2], cells: &[R::Value]) -> Estimate<R::Value> {
    let [(row, floor), (column, ceiling)] = safest(width, cells);
    let pure = || {
        let mix = |played, count| (0..count).map(|it| if it == played { real.one() } else { Zero::zero() }).collect();
        Estimate { mixes: [mix(row, height), mix(column, width)], secured: [floor.clone(), ceiling.clone()] }
    };
    let Some(mixes) = (floor < ceiling).then(|| simplex(real, [height, width], cells)).flatten() else { return pure() };
    let mean = |mix: &[R::Value], cells: &mut dyn Iterator<Item = &R::Value>| {
        let played = mix.iter().zip(cells).filter(|(chance, _)| !chance.is_zero());
        played.fold(R::Value::zero(), |sum, (chance, cell)| sum + real.multiply(chance, cell))
    };
    let against_columns = (0..width).map(|column| mean(&mixes[0], &mut cells[column..].iter().step_by(width)));
    let against_rows = cells.chunks(width).map(|row| mean(&mixes[1], &mut row.iter()));
    Estimate { secured: [least(against_columns), most(against_rows)], mixes }
}

/// The same game's value.
pub fn value<R: Real>(real: R, shape: [usize; 2], cells: &[R::Value]) -> R::Value {
    saddle(shape[1], cells).cloned().unwrap_or_else(|| std::mem::take(&mut estimate(real, shape, cells).secured[0]))
}

/// The value, if neither player needs to mix.
#[inline]
pub fn saddle<T: PartialOrd>(width: usize, cells: &[T]) -> Option<&T> {
    let [(_, floor), (_, ceiling)] = safest(width, cells);
    (floor >= ceiling).then_some(floor)
}

fn least<T: PartialOrd>(values: impl Iterator<Item = T>) -> T {
    values.reduce(|best, it| if it < best { it } else { best }).expect("a cell")
}

fn most<T: PartialOrd>(values: impl Iterator<Item = T>) -> T {
    values.reduce(|best, it| if it > best { it } else { best }).expect("a cell")
}

/// `None` if rounding leaves a player no mix.
fn simplex<R: Real>(real: R, [height, width]: [usize; 2], cells: &[R::Value]) -> Option<[Vec<R::Value>; 2]> {
    let (low, one, zero) = (least(cells.iter()), real.one(), R::Value::zero());
    let range = most(cells.iter()).clone() - low.clone();
    // The last column has the constants, and the last row minus the objective.
    let (stride, mut tableau) = (width + 1, Vec::with_capacity((height + 1) * (width + 1)));
    for row in cells.chunks(width) {
        tableau.extend(row.iter().map(|cell| real.divide(&(cell.clone() - low.clone()), &range) + one.clone()));
        tableau.push(one.clone());
    }
    tableau.extend((0..stride).map(|column| if column < width { -one.clone() } else { zero.clone() }));
    // Variables below `width` are columns of the game, and the others are slacks of its rows.
    let (mut basic, mut free): (Vec<_>, Vec<_>) = ((width..width + height).collect(), (0..width).collect());
    let (slack, least_pivot, mut pivot_row) = (real.unit(LEAST_GAIN), real.unit(LEAST_PIVOT), Vec::new());
    for _ in 0..20 * (height + width) {
        let costs = &tableau[height * stride..][..width];
        let column = (0..width).reduce(|best, it| if costs[it] < costs[best] { it } else { best })?;
        if costs[column] > -slack.clone() {
            break;
        }
        // Harris's test: the largest pivot among those that overstep no constraint by more than the slack.
        let entry = |row: usize| &tableau[row * stride + column];
        let open = (0..height).filter(|&row| *entry(row) > least_pivot);
        let constant = |row: usize| most([&tableau[row * stride + width], &zero].into_iter()).clone();
        let ratio = |row, more: &R::Value| real.divide(&(constant(row) + more.clone()), entry(row));
        let Some(reach) = open.clone().map(|row| ratio(row, &slack)).reduce(|a, b| least([a, b].into_iter())) else {
            break;
        };
        let near = open.filter(|&row| ratio(row, &zero) <= reach);
        let row = near.reduce(|best, it| if entry(it) > entry(best) { it } else { best })?;

        let inverse = real.invert(&std::mem::replace(&mut tableau[row * stride + column], one.clone()));
        pivot_row.clear();
        pivot_row.extend(tableau[row * stride..][..stride].iter().map(|value| real.multiply(value, &inverse)));
        for (at, line) in tableau.chunks_mut(stride).enumerate() {
            if at == row {
                line.clone_from_slice(&pivot_row);
                continue;
            }
            let factor = std::mem::take(&mut line[column]);
            line.iter_mut().zip(&pivot_row).for_each(|(value, above)| real.subtract_product(value, &factor, above));
        }
        std::mem::swap(&mut basic[row], &mut free[column]);
    }
    let mut weights = vec![zero.clone(); width + height];
    let primal = basic.iter().zip(tableau[width..].iter().step_by(stride)).filter(|it| *it.0 < width);
    let dual = free.iter().zip(&tableau[height * stride..]).filter(|it| *it.0 >= width);
    primal.chain(dual).filter(|it| *it.1 > slack).for_each(|(&variable, weight)| weights[variable] = weight.clone());
    let mix = |weights: &[R::Value]| {
        let total = weights.iter().fold(zero.clone(), |sum, weight| sum + weight.clone());
        (total > zero).then(|| weights.iter().map(|weight| real.divide(weight, &total)).collect())
    };
    Some([mix(&weights[width..])?, mix(&weights[..width])?])
}
