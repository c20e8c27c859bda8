//! What solving a linear program gives, with the certificate for it.

use crate::kernel::error::Error;
use crate::kernel::number::Number;

/// The multipliers `y` are at least 0 on the rows with `≤`, and at most 0 on those with `≥`.
///
/// An inequality between vectors is an equation at each free variable.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Outcome {
    Optimal(Optimum),
    /// `Σ y_i a_i ≥ 0` and `Σ y_i b_i < 0`.
    Infeasible {
        farkas: Vec<Number>,
    },
    /// `point + t ray` is feasible for all `t ≥ 0`, and `c · ray > 0`.
    Unbounded {
        point: Vec<Number>,
        ray: Vec<Number>,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Optimum {
    pub value: Number,
    pub primal: Vec<Number>,
    /// `Σ y_i a_i ≥ c` and `Σ y_i b_i = value`.
    pub dual: Vec<Number>,
}

impl Outcome {
    pub fn optimum(self) -> Option<Optimum> {
        if let Self::Optimal(optimum) = self { Some(optimum) } else { None }
    }
}

/// The failure of a linear program that has an optimum in theory.
pub fn no_optimum() -> Error {
    Error::NoAnswer("a linear program that must have an optimum gave none".into())
}
