//! The native half of the Python package. The package's own modules give it its signatures and docstrings.

#[allow(dead_code, reason = "Python's launcher takes the place of `main`")]
#[path = "../../../src/cli/main.rs"]
mod command;
mod errors;
mod games;
mod keywords;
mod numbers;
mod problems;
mod proofs;
mod questions;
mod states;
mod unfolding;
mod words;
mod worker;

use std::ffi::OsString;

use pyo3::prelude::*;

// The command's modules look for each other at the root of the crate.
use command::*;

/// Runs the `equiproof` command, and gives its exit code.
#[pyfunction]
fn run_command(py: Python<'_>, words: Vec<OsString>) -> errors::Fallible<u8> {
    // Rayon's global pool would be dead in a child that is forked later.
    let pool = worker::new_pool()?;
    Ok(py.detach(|| pool.install(|| run_with(words))))
}

// The GIL guards the idle threads of `worker` against a fork.
#[pymodule(gil_used = true)]
mod _native {
    #[pymodule_export]
    use super::{
        games::{Game, read, table},
        numbers::{fraction, spell},
        problems::Problem,
        proofs::{Verified, check},
        questions::{ask, estimate, judge_claims, time},
        run_command,
        unfolding::unfold,
        words::{Next, chance, choose, end, pay, together},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
