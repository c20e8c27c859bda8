//! Dense matrices under Gauss-Jordan pivots.

mod blocked;

pub use blocked::BlockedTableau;
