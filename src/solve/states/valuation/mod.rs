//! A payoff for each node, in one of three arithmetics.

mod bounds;
mod corrections;
mod doubles;
mod exact;
mod interface;
mod ledger;
mod repeats;

pub use bounds::{Bounds, divide};
pub use doubles::{Doubles, TINY, differ};
pub use exact::Exact;
pub use interface::{Floats, Valuation};
pub use ledger::{Ledger, Mark, Slot};
