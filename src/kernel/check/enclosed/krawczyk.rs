//! Krawczyk's test (1969): if `x − C·F(x)` maps a box into itself and contracts, `F` has exactly one zero there.

use num_bigint::BigInt;
use num_traits::Zero;

use crate::kernel::algebra::{Bounds, Interval, Polynomial, Precision};
use crate::kernel::budget::Budget;
use crate::kernel::check::distribution::check_length;
use crate::kernel::error::{Result, require};
use crate::kernel::number::Number;
use crate::kernel::proof::enclosed::Inverse;

#[derive(Debug, thiserror::Error)]
enum KrawczykFault {
    #[error("an equation is that of entry {entry}, but the entries count from 1 to {count}")]
    Entry { entry: usize, count: usize },
    #[error("Newton's step is not shown to contract the box: it may stretch distances by the factor {factor}")]
    Stretch { factor: Number },
    #[error(
        "the box is not shown to hold a solution: Newton's step moves unknown {unknown} by up to {step} from the \
         centre, and may move it by {room} at most"
    )]
    Step { unknown: usize, step: Number, room: Number },
}

codes!(KrawczykFault {
    Entry: "enclosed.krawczyk.entry",
    Stretch: "enclosed.krawczyk.stretch",
    Step: "enclosed.krawczyk.step"
});

/// The cube that Newton's step maps into itself, and the figures that show it.
#[derive(Debug)]
pub struct Cube {
    /// For each unknown.
    pub centre: Vec<Number>,
    pub radius: Number,
    /// The step shrinks distances to this share at most.
    pub factor: Number,
    /// It moves the centre by this much at most.
    pub step: Number,
}

/// Returns the gains of the listed entries, and a cube within the box at some point of which they are all zero.
pub fn check<'a>(
    gains: &'a [Polynomial],
    entries: &[usize],
    inverse: &Inverse,
    unknowns: &[Interval],
    precision: Precision,
    budget: &mut Budget,
) -> Result<(Vec<&'a Polynomial>, Cube)> {
    check_length(entries, unknowns.len(), "the list of equations")?;
    let gain = |&entry: &usize| {
        let gain = entry.checked_sub(1).and_then(|entry| gains.get(entry));
        gain.ok_or_else(|| KrawczykFault::Entry { entry, count: gains.len() }.into())
    };
    let equations = entries.iter().map(gain).collect::<Result<Vec<_>>>()?;
    let (mut bounds, mut centre, mut radii) = (Vec::new(), Vec::new(), Vec::<BigInt>::new());
    for Interval { low, high } in unknowns {
        bounds.push([precision.number(low.clone(), budget)?, precision.number(high.clone(), budget)?]);
        let radius: BigInt = (high - low) >> 1;
        centre.push(Interval::point(low + &radius));
        radii.push(radius);
    }
    let factor = contraction(&equations, inverse, &bounds, budget)?;

    let radius = precision.number(radii.into_iter().min().unwrap_or_default(), budget)?;
    let room = budget.mul(&radius, &(&Number::ONE - &factor))?;
    let residuals = equations.iter().map(|equation| equation.range(&centre, precision, budget));
    let residuals = residuals.collect::<Result<Vec<_>>>()?;
    let mut longest = Number::ZERO;
    for (unknown, row) in (1..).zip(&inverse.rows) {
        let step = dot(&enclose(row, precision, budget)?, residuals.iter(), precision, budget)?;
        let step = precision.number(step.magnitude(), budget)?;
        require!(budget.compare(&step, &room)?.is_le(), KrawczykFault::Step { unknown, step, room });
        longest = longest.max(step);
    }
    let centre = centre.into_iter().map(|point| precision.number(point.low, budget)).collect::<Result<_>>()?;
    Ok((equations, Cube { centre, radius, factor, step: longest }))
}

/// A bound below 1 on the largest row sum of `|I − C·J|`, where `J` is the Jacobian anywhere in the box.
///
/// There are as many equations as bounds. They then have at most one solution in the box.
pub fn contraction(
    equations: &[&Polynomial],
    inverse: &Inverse,
    bounds: &[Bounds],
    budget: &mut Budget,
) -> Result<Number> {
    let (count, precision) = (bounds.len(), Precision::new(inverse.places)?);
    check_length(&inverse.rows, count, "the inverse")?;
    budget.allow_for(inverse.rows.iter().flatten());
    let unknowns = bounds.iter().map(|bounds| precision.outside(bounds, budget)).collect::<Result<Vec<_>>>()?;
    let mut jacobian = Vec::new();
    for equation in equations {
        let gradient = equation.gradient(count, budget)?;
        let slopes = gradient.iter().map(|slope| slope.range(&unknowns, precision, budget));
        jacobian.push(slopes.collect::<Result<Vec<_>>>()?);
    }
    let mut largest = BigInt::zero();
    for (index, row) in inverse.rows.iter().enumerate() {
        check_length(row, count, format_args!("row {} of the inverse", index + 1))?;
        let (row, mut sum) = (enclose(row, precision, budget)?, BigInt::zero());
        for column in 0..count {
            let mut product = dot(&row, jacobian.iter().map(|slopes| &slopes[column]), precision, budget)?;
            if column == index {
                product.add(&Interval::point(-precision.one()));
            }
            sum += product.magnitude();
        }
        largest = largest.max(sum);
    }
    let factor = precision.number(largest, budget)?;
    require!(factor < Number::ONE, KrawczykFault::Stretch { factor });
    Ok(factor)
}

fn enclose(row: &[Number], precision: Precision, budget: &mut Budget) -> Result<Vec<Interval>> {
    row.iter().map(|entry| precision.around(entry, budget)).collect()
}

fn dot<'a>(
    left: &[Interval],
    right: impl Iterator<Item = &'a Interval>,
    precision: Precision,
    budget: &mut Budget,
) -> Result<Interval> {
    let mut sum = Interval::default();
    for (left, right) in left.iter().zip(right) {
        sum.add(&precision.multiply(left, right, budget)?);
    }
    Ok(sum)
}
