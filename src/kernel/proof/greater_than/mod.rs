//! What the proofs about Greater Than hold (docs/reference/proofs/greater-than.md).

pub mod calls;
pub mod fraction;
pub mod one_lap;
pub mod round;
