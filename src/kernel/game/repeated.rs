//! A table that is played again and again, and the strategies of all its players as one automaton.

use serde::{Deserialize, Serialize};

use super::rules::{Difference, Rules, differ};
use super::table::Table;
use crate::kernel::error::{Result, invalid, quote, require};
use crate::kernel::limits::at_most;
use crate::kernel::number::Number;

/// States of the automaton times cells of the table.
pub const MAX_TRANSITIONS: usize = 2_000_000;

/// A table repeated for ever, at one discount, with a plan of play. The question is whether it is subgame perfect.
///
/// [`Parametric::repeated`](crate::Parametric::repeated) asks that of every discount at once.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Repeated {
    pub(crate) table: Table,
    /// What the next round counts for, if this one counts 1.
    pub(crate) discount: Number,
    /// Play starts in the first. Each of the others follows an earlier one after some cell.
    pub(crate) states: Vec<Phase>,
}

/// A state of the automaton.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    pub name: String,
    /// The cell that the players are to play.
    pub play: usize,
    /// For each cell that they may have played, the state of the next round.
    pub after: Vec<usize>,
}

impl Rules for Repeated {
    fn validate(&self) -> Result<()> {
        self.table.validate()?;
        let (cells, count, discount) = (self.table.payoffs[0].len(), self.states.len(), &self.discount);
        require!(
            discount.is_positive() && *discount < Number::ONE,
            invalid!("the discount is {discount}, which is not above 0 and below 1")
        );
        require!(count > 0, invalid!("the automaton has no state"));
        at_most(count.saturating_mul(cells), MAX_TRANSITIONS, "states of the automaton times cells of the table")?;
        let mut is_reached = vec![false; count];
        for (index, Phase { name, play, after }) in self.states.iter().enumerate() {
            let fits = *play < cells && after.len() == cells && after.iter().all(|&next| next < count);
            require!(fits, invalid!("the state {} names a cell or a state that does not exist", quote(name)));
            require!(index == 0 || is_reached[index], invalid!("no earlier state leads to the state {}", quote(name)));
            after.iter().for_each(|&next| is_reached[next] = true);
        }
        Ok(())
    }

    fn difference(&self, users: &Self) -> Option<Difference> {
        let told = |Phase { name, play, after }: &Phase| format!("{}: cell {play}, then {after:?}", quote(name));
        let mut states = self.states.iter().zip(&users.states).enumerate().filter(|(_, (a, b))| a != b);
        (self.table.difference(&users.table))
            .or_else(|| differ("the discount", &self.discount, &users.discount))
            .or_else(|| differ("the number of the automaton's states", self.states.len(), users.states.len()))
            .or_else(|| {
                let (index, (ours, theirs)) = states.next()?;
                Some(Difference { first: format!("state {index} is {}", told(ours)), second: told(theirs) })
            })
    }
}
