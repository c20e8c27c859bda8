//! A point whose coordinates are polynomials in one real root of a polynomial.

use num_traits::Signed;

use crate::kernel::algebra::{Bounds, Interval, Polynomial, Precision, Residues};
use crate::kernel::budget::Budget;
use crate::kernel::check::distribution::check_length;
use crate::kernel::error::{Result, require};
use crate::kernel::game::mixing::Conditions;
use crate::kernel::number::Number;

#[derive(Debug, thiserror::Error)]
enum RootFault {
    #[error("the polynomial needs two coefficients or more, and a last one that is not zero")]
    Degree,
    #[error("the polynomial is not shown to change sign from {} up to {}", .interval[0], .interval[1])]
    Sign { interval: Bounds },
    #[error("the polynomial for unknown {unknown} is not shown to stay within the bounds of that probability")]
    Outside { unknown: usize },
}

codes!(RootFault { Degree: "enclosed.root.degree", Sign: "enclosed.root.sign", Outside: "enclosed.root.outside" });

/// Numbers as polynomials in the root, each with as many coefficients as the root's degree.
#[derive(Debug)]
pub struct Forms {
    /// For each entry.
    pub probabilities: Vec<Vec<Number>>,
    /// For each player.
    pub payoffs: Vec<Vec<Number>>,
    /// Whether the root's polynomial goes from negative to positive in its interval.
    pub rises: bool,
}

pub struct Root<'a> {
    rises: bool,
    residues: Residues,
    forms: &'a [Vec<Number>],
}

/// Sees that the polynomial has a root in the interval, at which each of `forms` lies within its unknown's interval.
pub fn check<'a>(
    polynomial: &[Number],
    interval: &Bounds,
    forms: &'a [Vec<Number>],
    unknowns: &[Interval],
    precision: Precision,
    budget: &mut Budget,
) -> Result<Root<'a>> {
    budget.allow_for(forms.iter().flatten().chain(polynomial).chain(interval));
    check_length(forms, unknowns.len(), "the list of unknowns")?;
    let residues = Residues::modulo(polynomial, budget)?.ok_or(RootFault::Degree)?;
    let mut value_at = |end| precision.evaluate(polynomial, &precision.around(end, budget)?, budget);
    let (first, second) = (value_at(&interval[0])?, value_at(&interval[1])?);
    let rises = |from: &Interval, to: &Interval| from.high.is_negative() && to.low.is_positive();
    require!(
        budget.compare(&interval[0], &interval[1])?.is_lt() && (rises(&first, &second) || rises(&second, &first)),
        RootFault::Sign { interval: interval.clone() }
    );
    let root = precision.outside(interval, budget)?;
    for (unknown, (form, within)) in (1..).zip(forms.iter().zip(unknowns)) {
        require!(within.contains(&precision.evaluate(form, &root, budget)?), RootFault::Outside { unknown });
    }
    Ok(Root { rises: rises(&first, &second), residues, forms })
}

impl Root<'_> {
    /// Whether the gain, as a polynomial in the root, is a multiple of the root's own.
    pub fn is_root_of(&self, gain: &Polynomial, budget: &mut Budget) -> Result<bool> {
        Ok(self.residues.substitute(gain, self.forms, budget)?.iter().all(Number::is_zero))
    }

    pub fn forms(&self, conditions: &Conditions, budget: &mut Budget) -> Result<Forms> {
        let mut in_root = |polynomials: &[Polynomial]| {
            polynomials.iter().map(|it| self.residues.substitute(it, self.forms, budget)).collect::<Result<Vec<_>>>()
        };
        let (probabilities, payoffs) = (in_root(&conditions.probabilities)?, in_root(&conditions.payoffs)?);
        Ok(Forms { probabilities, payoffs, rises: self.rises })
    }
}
