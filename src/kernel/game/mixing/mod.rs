//! Tables and trees alike as decisions at which players mix, and what each action earns as a polynomial.
//!
//! A profile is one flat list of entries: by player, then by decision, then by action.

mod table;
#[cfg(test)]
mod tests;
mod tree;

use std::ops::Range;

pub use tree::{Link, links};

use crate::kernel::algebra::Polynomial;
use crate::kernel::budget::Budget;
use crate::kernel::error::Result;
use crate::kernel::number::Number;

/// A player of a table, or a player's information set in a tree.
#[derive(Debug, Clone)]
pub struct Decision {
    pub player: usize,
    /// In a tree, the information set's index. In a table, the player's.
    pub set: usize,
    pub entries: Range<usize>,
}

/// Where each decision and each player's strategy stands in a profile.
#[derive(Debug, Clone)]
pub struct Layout {
    pub decisions: Vec<Decision>,
    pub players: Vec<Range<usize>>,
    /// For each entry, the index of its decision.
    pub owners: Vec<usize>,
}

impl Layout {
    /// Takes each player's decisions, as pairs of a set and its number of actions.
    fn new<D: IntoIterator<Item = (usize, usize)>>(players: impl IntoIterator<Item = D>) -> Self {
        let mut layout = Self { decisions: Vec::new(), players: Vec::new(), owners: Vec::new() };
        for (player, decisions) in players.into_iter().enumerate() {
            let first = layout.owners.len();
            for (set, actions) in decisions {
                let entries = layout.owners.len()..layout.owners.len() + actions;
                layout.owners.resize(entries.end, layout.decisions.len());
                layout.decisions.push(Decision { player, set, entries });
            }
            layout.players.push(first..layout.owners.len());
        }
        layout
    }

    /// A flat profile as a list for each player.
    pub fn by_player<T: Clone>(&self, entries: &[T]) -> Vec<Vec<T>> {
        self.players.iter().map(|own| entries[own.clone()].to_vec()).collect()
    }
}

/// What a profile gives.
#[derive(Debug)]
pub struct Earnings {
    /// For each entry, what its player earns by that action. Only differences within a decision mean anything.
    pub actions: Vec<Polynomial>,
    /// For each player.
    pub payoffs: Vec<Polynomial>,
}

/// A game in which a profile is a Nash equilibrium if, at every decision, each action that is played earns the most.
pub trait Mixing {
    /// Refuses a tree without perfect recall, and subgame perfection in a table.
    fn layout(&self, subgame_perfect: bool) -> Result<Layout>;

    /// With `subgame_perfect`, such a profile is an equilibrium of every subgame too.
    fn earnings(
        &self,
        layout: &Layout,
        profile: &[Polynomial],
        subgame_perfect: bool,
        budget: &mut Budget,
    ) -> Result<Earnings>;

    /// An entry as a message names it.
    fn name_entry(&self, layout: &Layout, entry: usize) -> String;

    /// Raises the budget in proportion to the game's length.
    fn allow(&self, budget: &mut Budget);
}

/// The conditions for an equilibrium among the profiles in which some entries are fixed.
///
/// Of the other entries of a decision, the last makes the sum 1, and each of the rest is an unknown.
#[derive(Debug)]
pub struct Conditions {
    /// The entry of each unknown.
    pub unknowns: Vec<usize>,
    /// For each entry.
    pub probabilities: Vec<Polynomial>,
    /// For each decision, its last entry that is not fixed, or else its first that is not zero.
    pub references: Vec<usize>,
    /// For each entry, how much more it earns than its decision's reference.
    pub gains: Vec<Polynomial>,
    /// For each player.
    pub payoffs: Vec<Polynomial>,
}

impl Conditions {
    /// `fixed` has an item for each entry.
    pub fn of(
        game: &(impl Mixing + ?Sized),
        layout: &Layout,
        fixed: &[Option<Number>],
        subgame_perfect: bool,
        budget: &mut Budget,
    ) -> Result<Self> {
        let (mut unknowns, mut probabilities, mut references) = (Vec::new(), Vec::new(), Vec::new());
        for Decision { entries, .. } in &layout.decisions {
            let last = entries.clone().rfind(|&entry| fixed[entry].is_none());
            let mut rest = Polynomial::from(Number::ONE);
            for entry in entries.clone() {
                probabilities.push(match &fixed[entry] {
                    Some(probability) => probability.clone().into(),
                    None if Some(entry) == last => Polynomial::default(),
                    None => {
                        unknowns.push(entry);
                        Polynomial::unknown(unknowns.len() - 1)
                    }
                });
                rest.subtract(&probabilities[entry], budget)?;
            }
            if let Some(last) = last {
                probabilities[last] = rest;
            }
            let played = || entries.clone().find(|&entry| !probabilities[entry].is_zero());
            references.push(last.or_else(played).unwrap_or(entries.start));
        }
        let Earnings { actions: mut gains, payoffs } =
            game.earnings(layout, &probabilities, subgame_perfect, budget)?;
        for (decision, &reference) in layout.decisions.iter().zip(&references) {
            let earned = std::mem::take(&mut gains[reference]);
            for entry in decision.entries.clone().filter(|&entry| entry != reference) {
                gains[entry].subtract(&earned, budget)?;
            }
        }
        Ok(Self { unknowns, probabilities, references, gains, payoffs })
    }
}
