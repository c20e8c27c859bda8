//! One real parameter: numbers that are formulas in it, and the places on its line at which they are compared.
//!
//! Every check compares numbers and does nothing else with them, so it serves formulas as it stands. It is run at a
//! [`Locus`], which answers each comparison and notes the polynomial whose sign decided it. As far as the nearest root
//! of those polynomials, the run would go the same way (docs/reference/proofs/parametric.md).

mod formula;
mod kronecker;
mod locus;
mod peaks;
mod point;
mod roots;
mod span;
#[cfg(test)]
mod tests;
mod univariate;

pub use formula::{MAX_DEGREE, Quotient};
pub use kronecker::{pack, unpack};
pub use locus::{Locus, allowing_formulas, without_hashing};
pub(super) use locus::{are_formulas_allowed, note_hash, note_misuse};
pub use peaks::{Peak, peaks};
pub use point::{Point, Root};
pub use roots::roots_between;
pub use span::Span;
pub use univariate::Univariate;
