//! Play as branches from left to right, with a row for each end, so that no two labels meet.

mod draw;
mod layout;
mod node;

pub use layout::Layout;
pub use node::{Label, Node, Tip, attach};
