//! The limit on the search's work.

use crate::kernel::error::{Error, Result, require};

/// Groups of pirates that one search may handle: about a second, and 300 MB at most.
const MAX_WORK: usize = 6_000_000;

#[derive(Default)]
pub struct Work(usize);

impl Work {
    pub fn spend(&mut self, groups: usize) -> Result<()> {
        self.0 += groups + 1;
        require!(
            self.0 <= MAX_WORK,
            Error::Limit("too many ways to break ties to tell whether this split is right: give a tie rule".into())
        );
        Ok(())
    }
}
