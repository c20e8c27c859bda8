//! The native half of the Python package. The package's own modules give it its signatures and docstrings.

mod errors;
mod formulas;
mod games;
mod keywords;
mod numbers;
mod parts;
mod problems;
mod process;
mod proofs;
mod questions;
mod ranges;
mod repeated;
mod scope;
mod spelling;
mod states;
mod stress;
mod sums;
mod unfolding;
mod words;
mod worker;

use std::ffi::OsString;

use pyo3::prelude::*;

/// Big numbers are made and dropped by the million, and this allocator is quicker at that than the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Runs the `equiproof` command, and gives its exit code.
#[pyfunction]
fn run_command(py: Python<'_>, words: Vec<OsString>) -> errors::Fallible<u8> {
    // Rayon's global pool would be dead in a child that is forked later.
    let pool = worker::new_pool()?;
    Ok(py.detach(|| pool.install(|| equiproof::cli::run(words))))
}

// The GIL guards the idle threads of `worker` against a fork.
#[pymodule(gil_used = true)]
mod _native {
    #[pymodule_export]
    use super::{
        formulas::Formula,
        games::{Game, property_names, read, table},
        numbers::{fraction, spell},
        problems::Problem,
        process::{process, unrounded},
        proofs::{Verified, check},
        questions::{ask, estimate, explain_claims, judge_claims, time},
        ranges::{choose_between, uniform},
        repeated::{repeated, sustaining},
        run_command,
        spelling::state_name,
        stress::{generate, stress},
        sums::{impartial, octal},
        unfolding::unfold,
        words::{Next, chance, choose, end, pay, together},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
