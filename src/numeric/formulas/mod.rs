//! Linear algebra on formulas in a parameter, as at the present locus.
//!
//! Each polynomial is packed into one integer, with room for every minor of the matrix. Elimination without fractions
//! (Bareiss, 1968) then runs on integers, and unpacks only what it must know the sign of.

mod linear;
mod packed;
mod simplex;

pub use linear::{Solution, solve};
pub use simplex::maximise;
