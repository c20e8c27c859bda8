//! Games given by their rules: a start, and what happens in each state.
//!
//! Implement [`Rules`] and [`unfold`] it into a [`Game`](crate::Game), or write the rules in Python and read them as
//! a [`RulesFile`]. A [`Process`] takes the arrays of a Markov decision process.
//!
//! ```
//! use equiproof::rules::{Next, Rules, Setup, Unfolding, chance, choose, end, to, unfold};
//!
//! /// Roll a die, and keep it or roll again while rolls are left.
//! struct Reroll;
//!
//! impl Rules for Reroll {
//!     type State = u32;
//!
//!     fn setup(&self) -> Setup {
//!         Setup::new(1).title("Three rolls of a die")
//!     }
//!
//!     fn start(&self) -> equiproof::Result<Next<u32>> {
//!         Ok(to(3))
//!     }
//!
//!     fn step(&self, &left: &u32) -> equiproof::Result<Next<u32>> {
//!         let decide = |pips| choose(0, [("keep", end(pips)), ("roll", to(left - 1))]);
//!         let after = |pips| if left == 1 { end(pips) } else { decide(pips) };
//!         Ok(chance((1..=6).map(|pips| (1, after(pips)))))
//!     }
//! }
//!
//! let game = unfold(&Reroll, &Unfolding::default())?;
//! assert_eq!(equiproof::solve(game)?.answer().value.unwrap().to_string(), "14/3");
//! # Ok::<(), equiproof::Error>(())
//! ```

mod definition;
mod dialect;
mod evaluate;
mod file;
mod next;
pub(crate) mod prism;
mod process;
mod python;
mod range;
mod script;
mod setting;
mod setup;
mod shape;
pub(crate) mod solved;
mod unfold;
mod value;

pub use definition::{Rules, Stepper};
pub use dialect::Dialect;
pub use file::RulesFile;
pub use next::{Next, chance, choose, end, labelled_chance, pay, to, together};
pub use process::{Criterion, Entry, Floats, Outcome, Process};
pub(crate) use python::pattern::Pattern;
pub use range::{choose_between, uniform};
pub(crate) use script::Noted;
pub use setting::Setting;
pub use setup::{Setup, Unfolding};
pub use shape::{Amount, Payoffs};
pub use unfold::unfold;
pub use value::{Value, View};

pub use crate::kernel::game::states::Endless;
