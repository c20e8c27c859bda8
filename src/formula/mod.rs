//! A parameter and its formulas as users see them: ranges, texts, and numbers that may be irrational.

mod algebraic;
mod arithmetic;
mod domain;
mod end;
mod function;
mod parameter;
mod python;
mod radicals;
mod table;
mod terms;
mod textbook;
mod value;

pub use algebraic::{enclosed, narrowed, reduced_at, simplified};
pub use arithmetic::{Letter, power};
pub use domain::Domain;
pub use end::{BITS, End, Interval, Optimum, radical};
pub use function::Formula;
pub use parameter::Parameter;
pub use radicals::with_square_roots;
pub use terms::{in_powers, sum_of_terms};
pub use textbook::{abridged, in_full};
pub use value::value_at;
