//! The claims that a reader has found in a solver's output, within the limits.

use super::statement::Statement;
use crate::audit::spaces::Spaces;
use crate::import::source::numbered_lines;
use crate::kernel::error::Result;
use crate::kernel::limits::at_most;

const MAX_CLAIMS: usize = 1_000_000;
/// Probabilities in all the claims together. lrsnash prints a strategy once for many claims.
const MAX_PROBABILITIES: usize = 20_000_000;

pub struct Printout<'a> {
    /// Each with its line.
    pub claims: Vec<(usize, Result<Statement>)>,
    pub skipped_lines: Vec<usize>,
    pub spaces: &'a Spaces<'a>,
    probabilities: usize,
}

impl<'a> Printout<'a> {
    pub fn new(spaces: &'a Spaces<'a>) -> Self {
        Self { claims: Vec::new(), skipped_lines: Vec::new(), spaces, probabilities: 0 }
    }

    pub fn push(&mut self, line: usize, statement: Result<Statement>) -> Result<()> {
        // A malformed claim counts at full size, as reading it may have cost as much.
        let usual = || self.spaces.own.lengths.iter().sum();
        self.probabilities += statement.as_ref().map_or_else(|_| usual(), |statement| statement.chances.len());
        self.claims.push((line, statement));
        at_most(self.claims.len(), MAX_CLAIMS, "claims")?;
        at_most(self.probabilities, MAX_PROBABILITIES, "probabilities in all claims")
    }
}

/// The lines that are neither blank nor comments, trimmed, with their numbers.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let all = numbered_lines(text).map(|(number, line)| (number, line.trim()));
    let is_comment = |line: &str| line.starts_with('#') || line.starts_with("```");
    all.filter(move |(_, line)| !line.is_empty() && !is_comment(line))
}
