//! A game in doubles, which guides the search: what each action earns, and how that changes with the profile.

mod evaluation;
mod table;
mod tree;

pub use evaluation::{Evaluation, Model, largest_in};
pub use table::TableModel;
pub use tree::TreeModel;
