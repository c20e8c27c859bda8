//! Solves games exactly, and proves the answers.
#![allow(dead_code, unused_imports)]

pub mod audit;
pub mod contest;
mod exact;
mod files;
mod import;
mod kernel;
mod report;
mod solve;
mod store;

pub use num_bigint::BigInt;
pub use num_rational::BigRational;

pub use files::read_text;
pub use import::*;
pub use kernel::answer::{Answer, Deviation, Equilibrium, Kind};
pub use kernel::error::{Error, Rejection, Result};
pub use kernel::game::Game;
pub use kernel::game::greater_than::*;
pub use kernel::game::hagar::Hagar;
pub use kernel::game::pirates::*;
pub use kernel::game::table::Table;
pub use kernel::game::tree::Tree;
pub use kernel::proof::Proof;
pub use kernel::verified::{Verified, check};
pub use report::*;
pub use solve::search::{Progress, Search};
pub use solve::{solve, solve_fast, solve_with};

/// Single stages of the solvers, for this crate's own benchmarks. No part of the API.
#[doc(hidden)]
pub mod stages {
    pub use crate::solve::{bimatrix, greater_than, hagar, matrix, pirates, prove, sparse, tree};
}
