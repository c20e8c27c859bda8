//! The proof format: the document, and each argument's claim and evidence.

pub mod all_equilibria;
pub mod commitment;
pub mod correlated;
mod document;
pub mod dominance;
pub mod enclosed;
pub mod greater_than;
pub mod hagar;
pub mod impartial;
pub mod maximin;
pub mod parametric;
pub mod pirates;
pub mod pure;
pub mod repeated;
pub mod sparse;
pub mod states;
pub mod table;
pub mod table_list;
pub mod tree;

use serde::{Deserialize, Serialize};

pub(super) use document::AnyDocument;
pub use document::{Document, Header, Proof};

/// The evidence for a claim that is checked on the game alone.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoEvidence {}
