//! The simplex method in integers, for programs so small that it ends before a search in doubles has been set up.
//!
//! Dual pivots by the least-index rule find a feasible basis (Bland, "New finite pivoting rules for the simplex
//! method", 1977), and primal pivots with a lexicographic ratio test an optimal one.

use num_bigint::BigInt;

use super::form::{Side, StandardForm};
use super::outcome::{Optimum, Outcome};
use crate::kernel::budget::Scaled;
use crate::kernel::error::Result;
use crate::kernel::number::Number;
use crate::numeric::dictionary::Dictionary;
use crate::numeric::integers::in_integers;
use crate::numeric::tableau::Tableau;
use crate::request::search::Watch;

/// The entries of the matrix times its shorter side, which is about what its pivots cost.
const MOST_WORK: usize = 1_000;

pub fn suits(form: &StandardForm) -> bool {
    let (height, width) = (form.rows.len(), form.variables.len());
    (height * width).saturating_mul(height.min(width)) <= MOST_WORK
}

/// The tableau's variables are the columns, the slacks of the rows, and last the objective.
struct Problem<'a> {
    form: &'a StandardForm,
    tableau: Tableau,
    /// What each column and each row is a multiple of, and the factor. A free variable or an equation has two.
    columns: Vec<(usize, BigInt)>,
    rows: Vec<(usize, BigInt)>,
    objective_factor: BigInt,
}

pub fn solve(form: &StandardForm, watch: &Watch) -> Result<Outcome> {
    let mut problem = Problem::new(form)?;
    let (last, objective) = (problem.rows.len(), problem.columns.len() + problem.rows.len());
    let mut pivots = 0;
    let mut pivot = |tableau: &mut Tableau, row, column| {
        pivots += 1;
        tableau.pivot(row, column);
        watch.go_on("pivots", pivots, None)
    };
    let rising = |tableau: &Tableau, row: usize| {
        let columns = tableau.columns().filter(|&(column, _)| tableau.sign(row, column).is_gt());
        columns.min_by_key(|&(_, variable)| variable).map(|(column, _)| column)
    };
    let negative = |tableau: &Tableau| {
        (0..last).filter(|&row| tableau.sign(row, 0).is_lt()).min_by_key(|&row| tableau.basic()[row])
    };
    while let Some(row) = negative(&problem.tableau) {
        let Some(column) = rising(&problem.tableau, row) else {
            return Ok(Outcome::Infeasible { farkas: problem.multipliers(row, &1.into()) });
        };
        pivot(&mut problem.tableau, row, column)?;
    }
    problem.tableau.start_run();
    while let Some(column) = rising(&problem.tableau, last) {
        let Some(row) = problem.tableau.leaving_row_among(column, |variable| variable != objective) else {
            return Ok(Outcome::Unbounded { point: problem.direction(0), ray: problem.direction(column) });
        };
        pivot(&mut problem.tableau, row, column)?;
    }
    let denom = problem.tableau.denominator() * &problem.objective_factor;
    let (primal, dual) = (problem.direction(0), problem.multipliers(last, &denom));
    let value = Number::fraction(problem.tableau.entry(last, 0), denom).unwrap_or(Number::ZERO);
    Ok(Outcome::Optimal(Optimum { value, primal, dual }))
}

impl<'a> Problem<'a> {
    fn new(form: &'a StandardForm) -> Result<Self> {
        let split = |side: &Side| -> Vec<(usize, BigInt)> {
            let free = (0..side.len()).filter(|&index| side.is_free[index]);
            (0..side.len()).map(|index| (index, 1.into())).chain(free.map(|index| (index, (-1).into()))).collect()
        };
        let (columns, mut rows) = (split(&form.variables), split(&form.rows));
        let line = |constant: BigInt, factors: &[BigInt], sign: &BigInt| -> Vec<BigInt> {
            std::iter::once(constant).chain(columns.iter().map(|(at, own)| &factors[*at] * own * sign)).collect()
        };
        let mut lines = Vec::with_capacity(rows.len() + 1);
        for (row, sign) in &mut rows {
            let mut numbers = vec![&Number::ZERO; form.variables.len()];
            form.matrix[*row].iter().for_each(|(variable, factor)| numbers[*variable as usize] = factor);
            let Scaled { numers, denom } = in_integers(numbers.iter().copied().chain([&form.rows.constants[*row]]))?;
            lines.push(line(&numers[numbers.len()] * &*sign, &numers, &-&*sign));
            *sign *= denom;
        }
        let Scaled { numers, denom: objective_factor } = in_integers(&form.variables.constants)?;
        lines.push(line(BigInt::ZERO, &numers, &1.into()));
        let tableau = Tableau::new((0..columns.len()).collect(), (columns.len()..).zip(lines));
        Ok(Self { form, tableau, columns, rows, objective_factor })
    }

    /// The point of the basis for column 0. For another column, how the point moves as that variable grows.
    fn direction(&self, column: usize) -> Vec<Number> {
        let denom = self.tableau.denominator();
        let own = self.tableau.columns().find(|entry| entry.0 == column).map(|(_, variable)| (variable, denom.clone()));
        let basic = (0..).zip(self.tableau.basic()).map(|(row, &variable)| (variable, self.tableau.entry(row, column)));
        merged(
            &self.form.variables,
            basic.chain(own).map(|(variable, rate)| (self.columns.get(variable), rate)),
            &denom,
        )
    }

    /// The multiples of the program's rows that make up a row of the tableau, over `denom`.
    fn multipliers(&self, row: usize, denom: &BigInt) -> Vec<Number> {
        let others = self.tableau.columns().map(|(column, variable)| (variable, -self.tableau.entry(row, column)));
        let terms = others.chain([(self.tableau.basic()[row], self.tableau.denominator())]);
        let slack = |variable: usize| self.rows.get(variable.checked_sub(self.columns.len())?);
        merged(&self.form.rows, terms.map(|(variable, factor)| (slack(variable), factor)), denom)
    }
}

/// From the tableau's columns or rows back to those of the program.
fn merged<'a>(
    side: &Side,
    terms: impl Iterator<Item = (Option<&'a (usize, BigInt)>, BigInt)>,
    denom: &BigInt,
) -> Vec<Number> {
    let mut numers = vec![BigInt::ZERO; side.len()];
    for (origin, value) in terms {
        if let Some((index, factor)) = origin {
            numers[*index] += value * factor;
        }
    }
    Number::fractions(numers, denom).unwrap_or_default()
}
