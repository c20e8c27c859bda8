//! Files: reading games and proofs, and storing proofs and policies so that nothing is lost.

mod guard;
mod point;
mod policy;
mod proof;
mod read;
mod reading;
mod titles;
mod write;

pub use guard::FileGuard;
pub use read::{read, read_all, read_text};
pub use reading::Reading;
pub use write::write_atomically;
