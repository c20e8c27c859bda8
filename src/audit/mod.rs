//! A second opinion on the equilibria that another solver printed.
//!
//! ```
//! use equiproof::audit::Auditor;
//! use equiproof::{ReadOptions, read_game};
//!
//! let game = read_game("2,-1\n-1,1\n", &ReadOptions::default())?;
//! let audit = Auditor::new(&game)?.read("NE,2/5,3/5,2/5,3/5\nNE,1/2,1/2,2/5,3/5\n")?;
//! let [right, wrong] = [0, 1].map(|claim| audit.claims[claim].finding.as_ref().unwrap());
//! assert!(right.equilibrium && !wrong.equilibrium && !audit.passes());
//! assert_eq!(wrong.regrets[1].to_string(), "1/5");
//! # Ok::<(), equiproof::Error>(())
//! ```

mod auditor;
mod claims;
mod findings;
mod handout;
mod json;
mod nearby;
mod polish;
mod profile;
mod regrets;
mod space;
mod spaces;
mod text;

pub use auditor::Auditor;
pub use findings::{Audit, Claim, Finding, Nearby, Switch};
pub use spaces::InformationState;
