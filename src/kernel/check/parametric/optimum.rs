//! The optimum of a function that is given piece by piece: no peak is better, and the first that is as good is the one.

use std::cmp::Ordering;

use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, require};
use crate::kernel::number::Number;
use crate::kernel::parameter::{Locus, Peak, Point, Span, peaks};
use crate::kernel::proof::parametric::{Extreme, Optimum};
use crate::kernel::proof::states::Extended;

#[derive(Debug, thiserror::Error)]
enum OptimumFault {
    #[error("the value at {0} is better than the claimed optimum")]
    Better(Point),
    #[error("the claimed optimum is nowhere reached")]
    Unreached,
    #[error("the optimum is first {} at {at}", if *.attained { "attained" } else { "approached, and never attained," })]
    Place { at: Point, attained: bool },
    #[error("the bounds on the optimum also hold another value, at {0}")]
    Wide(Point),
    #[error("the bounds on the optimum are not less than 10^-20 apart")]
    Loose,
}

codes!(OptimumFault {
    Better: "parametric.optimum.better",
    Unreached: "parametric.optimum.unreached",
    Place: "parametric.optimum.place",
    Wide: "parametric.optimum.wide",
    Loose: "parametric.optimum.loose"
});

/// The function's pieces have been checked.
pub fn check_optimum(function: &[(Span, Extended)], claim: &Optimum, budget: &mut Budget) -> Result<()> {
    claim.at.validate(budget)?;
    match &claim.value {
        Extreme::Exactly(value) => value.validate(budget)?,
        Extreme::Between([low, high]) => {
            require!(&budget.sub(high, low)? * &10_i128.pow(20).into() < Number::ONE, OptimumFault::Loose);
        }
    }
    let (side, mut best) = (claim.aim.side(), Vec::new());
    for peak in peaks(function, side, budget)? {
        let order = side.orient(match &claim.value {
            Extreme::Exactly(value) => compare(&peak, value, budget)?,
            Extreme::Between(ends) => {
                let [low, high] = ends.clone().map(Point::Rational);
                match (compare(&peak, &low, budget)?, compare(&peak, &high, budget)?) {
                    (Ordering::Greater, Ordering::Less) => Ordering::Equal,
                    (Ordering::Greater, _) => Ordering::Greater,
                    _ => Ordering::Less,
                }
            }
        });
        require!(order.is_le(), OptimumFault::Better(peak.at));
        best.extend(order.is_eq().then_some(peak));
    }
    let first = best.iter().find(|peak| peak.is_attained).or(best.first()).ok_or(OptimumFault::Unreached)?;
    for peak in best.iter().filter(|_| matches!(claim.value, Extreme::Between(_))) {
        let is_here = peak.at.compare(&first.at, budget)?.is_eq();
        let is_same = is_here && at(peak).paid_from(budget, || Ok(peak.value == first.value))?;
        require!(is_same, OptimumFault::Wide(peak.at.clone()));
    }
    require!(
        first.at.compare(&claim.at, budget)?.is_eq() && first.is_attained == claim.attained,
        OptimumFault::Place { at: first.at.clone(), attained: first.is_attained }
    );
    Ok(())
}

fn at(peak: &Peak) -> Locus {
    Locus::at(peak.at.clone())
}

/// How a peak's value compares with a number that may be irrational.
fn compare(peak: &Peak, number: &Point, budget: &mut Budget) -> Result<Ordering> {
    let value = match &peak.value {
        Extended::MinusInf => return Point::MinusInf.compare(number, budget),
        Extended::Inf => return Point::Inf.compare(number, budget),
        Extended::Finite(value) => value,
    };
    let beside = |rational: &Number, budget: &mut Budget| {
        let lead = budget.sub(value, rational)?;
        at(peak).paid_from(budget, || Ok(lead.sign()))
    };
    match number {
        Point::MinusInf => Ok(Ordering::Greater),
        Point::Inf => Ok(Ordering::Less),
        Point::Rational(rational) => beside(rational, budget),
        Point::Root(root) if beside(&root.low, budget)?.is_le() => Ok(Ordering::Less),
        Point::Root(root) if beside(&root.high, budget)?.is_ge() => Ok(Ordering::Greater),
        Point::Root(root) => {
            let mut composed = Number::ZERO;
            for coefficient in root.polynomial.coefficients().iter().rev() {
                composed = budget.add_in_passing(coefficient.clone().into(), &composed, value)?;
            }
            root.side_of(at(peak).paid_from(budget, || Ok(composed.sign()))?, budget)
        }
    }
}
