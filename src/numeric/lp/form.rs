//! A linear program in a form whose dual has the same form: maximise `c · x` with `A x ≤ b` and `x ≥ 0`, except
//! that some variables may be free and some rows may be equations.

use num_bigint::BigInt;

use crate::kernel::number::Number;
use crate::numeric::Real;
use crate::numeric::rational::exponent;
use crate::numeric::sparse::Lists;

/// Which variables are basic, and which rows are tight: as many of each. Swapped, they are a basis of the dual.
pub type Basis = [Vec<bool>; 2];

#[derive(Debug, Clone, Default)]
pub struct StandardForm {
    /// The rows of `A`.
    pub matrix: Lists<Number>,
    pub variables: Side,
    pub rows: Side,
}

/// The variables of a program, or its rows, which are the variables of its dual.
#[derive(Debug, Clone, Default)]
pub struct Side {
    /// `c`, or `b`.
    pub constants: Vec<Number>,
    /// Whether a variable is free, or a row is an equation.
    pub is_free: Vec<bool>,
    /// Scale factors: the search divides each column, or row, by its own, to leave entries of about 1 at most.
    pub units: Vec<Number>,
}

impl Side {
    pub fn push(&mut self, constant: Number, is_free: bool, unit: Number) {
        self.constants.push(constant);
        self.is_free.push(is_free);
        self.units.push(unit);
    }

    pub fn len(&self) -> usize {
        self.constants.len()
    }

    /// The constants over their scale factors, normalised so that the largest magnitude is 1.
    pub fn scaled<R: Real>(&self, real: &R) -> Vec<R::Value> {
        let in_units = self.constants.iter().zip(&self.units).map(|(constant, unit)| constant.checked_div(unit));
        let in_units: Vec<Number> = in_units.map(|constant| constant.unwrap_or(Number::ZERO)).collect();
        let largest = in_units.iter().map(Number::abs).max().filter(Number::is_positive).unwrap_or(Number::ONE);
        in_units.iter().map(|constant| real.quotient(constant, &largest)).collect()
    }

    fn negated(&self) -> Self {
        Self { constants: self.constants.iter().map(|constant| -constant).collect(), ..self.clone() }
    }
}

impl StandardForm {
    pub fn dual(&self) -> Self {
        let matrix = self.matrix.map(|entry| -entry).transposed(self.variables.len());
        Self { matrix, variables: self.rows.negated(), rows: self.variables.negated() }
    }

    /// Maximise `t ≤ 1` with `A x ≤ t b`. The optimum is 1 at a feasible point, or else 0, with a Farkas proof as its
    /// dual.
    pub fn homogeneous(&self) -> Self {
        let t = self.variables.len() as u32;
        let rows = self.matrix.iter().zip(&self.rows.constants);
        let with_t = rows.map(|(row, right)| row.iter().cloned().chain((!right.is_zero()).then(|| (t, -right))));
        let zeroed = |side: &Side| {
            let mut side = Side { constants: vec![Number::ZERO; side.len()], ..side.clone() };
            side.push(Number::ONE, false, Number::ONE);
            side
        };
        let mut form = Self { matrix: with_t.collect(), variables: zeroed(&self.variables), rows: zeroed(&self.rows) };
        form.matrix.push([(t, Number::ONE)]);
        form
    }

    /// Chooses powers of two as scale factors, which bring the largest entry of each row and each column near 1.
    pub fn equilibrated(mut self) -> Self {
        let power = |exponent: Option<i64>| {
            let size = Number::from(BigInt::from(1) << exponent.unwrap_or(0).unsigned_abs());
            size.reciprocal().filter(|_| exponent < Some(0)).unwrap_or(size)
        };
        let mut of_columns = vec![None; self.variables.len()];
        for (row, unit) in self.matrix.iter().zip(&mut self.rows.units) {
            let largest = row.iter().map(|(_, entry)| exponent(entry)).max();
            for (column, entry) in row {
                let place = &mut of_columns[*column as usize];
                *place = largest.map(|largest| exponent(entry) - largest).max(*place);
            }
            *unit = power(largest);
        }
        self.variables.units = of_columns.into_iter().map(power).collect();
        self
    }
}
