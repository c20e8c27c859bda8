//! Exact linear algebra for the solvers.

pub mod delayed;
pub mod dense;
pub mod lifting;
pub mod modular;
pub mod reconstruct;
pub mod sparse;
pub mod tableau;
