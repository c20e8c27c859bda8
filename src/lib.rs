//! Solves games exactly, and proves the answers.
//!
//! [`solve`] takes a [`Game`] and gives a [`Verified`]: an answer whose [`Proof`] the checker has accepted. [`check`]
//! does the same for a stored proof, without any solver.
//!
//! ```
//! use equiproof::{Output, Proof, ReadOptions, Style, check, read_game, solve};
//!
//! let game = read_game("3,-1\n-2,1", &ReadOptions::default())?;
//! let verified = solve(game.clone())?;
//! assert_eq!(verified.answer().value.unwrap().to_string(), "1/7");
//!
//! let stored = verified.proof().to_json()?;
//! let checked = check(&Proof::from_json(&stored)?)?;
//! checked.confirm_game(&game)?;
//! println!("{}", checked.explain(Output::Markdown, &Style::default())?);
//! # Ok::<(), equiproof::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Build a game | [`Hagar`], [`Pirates`], [`GreaterThan`], [`OneLap`], [`Octal`], [`Table`], [`tree::Builder`] |
//! | Read one from a file | [`Reading`], [`read_game`] |
//! | Give one by its rules | [`rules`] |
//! | List all equilibria, limit a search or watch it | [`solve_with`], [`Search`] |
//! | Take a user's options, and word an error for them | [`Request`], [`Message`] |
//! | Get an unproved answer in floating point | [`solve_fast`] |
//! | Compare two proofs, or time a game | [`diff()`], [`bench()`] |
//! | Write contest answers, or judge a submission | [`contest`] |
//! | Test another solver's claims | [`audit`] |

pub mod answer;
pub mod audit;
mod bench;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod contest;
mod diff;
mod expand;
mod explain;
mod export;
mod files;
mod formula;
mod game;
mod import;
mod kernel;
mod numeric;
mod report;
mod request;
pub mod rules;
mod smt;
mod solve;
mod visit;

// The command uses only the public API, and under the name that its users do.
#[cfg(feature = "cli")]
extern crate self as equiproof;

pub use num_bigint::BigInt;
pub use num_rational::BigRational;

pub use answer::policy::Decision;
pub use answer::{Answer, Deviation, Equilibrium, Kind};
pub use bench::{Benchmark, FastError, Measurement, bench};
pub use diff::{Changes, Diff, diff};
pub use explain::Output;
pub use export::{Written, write_game};
pub use files::{FileGuard, Reading, read_text};
pub use formula::{Formula, Parameter};
pub use game::tree;
pub use import::{
    Cells, Format, GameLine, GameLines, Hidden, Labels, Layout, ReadOptions, read_count, read_game, read_list,
    read_number, read_payoff,
};
pub use kernel::error::{Error, Rejection, Result};
pub use kernel::game::Game;
pub use kernel::game::greater_than::{CallTies, Goal, GreaterThan, OneLap};
pub use kernel::game::hagar::Hagar;
pub use kernel::game::impartial::{Impartial, Octal};
pub use kernel::game::parametric::Parametric;
pub use kernel::game::pirates::{Majority, Pirates, Ties};
pub use kernel::game::repeated::Repeated;
pub use kernel::game::states::States;
pub use kernel::game::table::Table;
pub use kernel::game::tree::Tree;
pub use kernel::message::{Hint, Message, Part, Place, Topic, Wording};
pub use kernel::proof::Proof;
pub use kernel::proof::parametric::Aim;
pub use kernel::verified::{Verified, check};
pub use report::{Component, Style, printable};
pub use request::Request;
pub use request::question::{Concept, Question};
pub use request::search::{Progress, Search};
pub use rules::prism::property_names;
pub use solve::{ask, solve, solve_fast, solve_with};

/// Single stages of the solvers, for this crate's own benchmarks and tests. No part of the API.
#[doc(hidden)]
pub mod stages {
    pub use crate::contest::residues::{residue_at, solve_modulo};
    pub use crate::solve::{matrix, prove};
}

/// Runs the manual's examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/reference/games/all-equilibria.md")]
#[doc = include_str!("../docs/reference/games/pirates.md")]
struct Manual;
