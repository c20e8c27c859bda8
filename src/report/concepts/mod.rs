//! The answers to the questions about a table other than its mixed Nash equilibria, worked as in a first course.
//!
//! A question takes one file here, which names and shows its table by a [`Sheet`](super::table::sheet::Sheet).

mod commitment;
mod correlated;
mod dominance;
mod map;
mod maximin;
mod pure;
