//! Building a [`Tree`](crate::Tree) in a program, and reading what one holds.
//!
//! Players, information sets, nodes and actions all count from 0 here.

mod builder;
mod contents;
mod getters;

pub use builder::{Builder, NodeId};
pub use contents::{InformationSet, Node};
