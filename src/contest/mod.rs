//! Tools for a problem setter: proved answer files, a seeded generator of inputs, a judge, and a stress test.
//!
//! A [`Problem`] says which game the `.in` files hold, under which rules, and how answers are written.
//!
//! ```
//! use equiproof::contest::{Form, Outcome, Problem};
//!
//! let solution = Problem::hagar(1).solve(b"4\n1 3 4 8\n")?;
//! assert_eq!(solution.text()?, "48/17\n");
//! assert_eq!(solution.grade(b"2.823529412").outcome, Outcome::Accepted);
//! assert_eq!(solution.grade(b"2.82353").outcome, Outcome::WrongAnswer);
//!
//! let modular = Problem::hagar(1).with_form(Form::Residue(998_244_353))?;
//! assert_eq!(modular.solve(b"{1, 3, 4, 8}")?.text()?, "176160771\n");
//! # Ok::<(), equiproof::Error>(())
//! ```

mod batch;
mod enclosed;
mod form;
mod generate;
mod input;
mod problem;
mod protocol;
mod proving;
mod reading;
pub(crate) mod residues;
mod single;
mod solution;
mod solving;
mod splits;
mod stress;
mod sums;
mod tolerance;
mod verdict;
mod written;

pub use batch::{Batch, Entry, Status};
pub use form::Form;
pub use generate::{Case, Generator, write_cases};
pub use problem::Problem;
pub use protocol::Protocol;
pub use solution::Solution;
pub use stress::{Failure, Fault, Program, Report, Stress};
pub use tolerance::Tolerance;
pub use verdict::{Outcome, Verdict};
