//! The trusted part: exact numbers, the rules of the games, the proof format and the checker.
//!
//! Nothing here imports the rest of the crate, uses floating point, or recurses on its input.
#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic, clippy::unwrap_used, clippy::expect_used, clippy::panic)]

pub mod algebra;
pub mod argument;
pub mod budget;
pub mod check;
pub mod error;
pub mod game;
pub mod limits;
pub mod message;
pub mod number;
pub mod parameter;
pub mod proof;
pub mod verified;
