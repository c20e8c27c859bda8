//! A table as one player sees it: the player's own strategies against the profiles of all the others.

use std::borrow::Cow;

use super::Table;
use crate::kernel::number::Number;

/// Profiles are numbered as cells are, with this player left out.
#[derive(Debug, Clone, Copy)]
pub struct PlayerView<'a> {
    table: &'a Table,
    pub player: usize,
    /// How many strategies the player has.
    pub strategies: usize,
    /// How many profiles the others have.
    pub profiles: usize,
    /// The distance between two cells that differ by one in this player's strategy.
    stride: usize,
}

impl Table {
    pub(crate) fn view(&self, player: usize) -> PlayerView<'_> {
        let (strategies, stride) = (self.shape[player], self.shape[player + 1..].iter().product());
        PlayerView { table: self, player, strategies, profiles: self.payoffs[0].len() / strategies, stride }
    }

    pub(crate) fn views(&self) -> Vec<PlayerView<'_>> {
        (0..self.shape.len()).map(|player| self.view(player)).collect()
    }

    /// Every strategy of every player.
    pub(crate) fn all_strategies(&self) -> Vec<Vec<usize>> {
        self.shape.iter().map(|&count| (0..count).collect()).collect()
    }
}

impl<'a> PlayerView<'a> {
    #[inline]
    pub fn cell(&self, own: usize, profile: usize) -> usize {
        (profile / self.stride * self.strategies + own) * self.stride + profile % self.stride
    }

    /// The player's strategy in a cell, and the others' profile.
    #[inline]
    pub fn split(&self, cell: usize) -> (usize, usize) {
        let (outer, inner) = (cell / self.stride, cell % self.stride);
        (outer % self.strategies, outer / self.strategies * self.stride + inner)
    }

    #[inline]
    pub fn payoff(&self, own: usize, profile: usize) -> Cow<'a, Number> {
        self.table.payoff(self.player, self.cell(own, profile))
    }

    /// The profiles in which each other player keeps to its list, in rising order if the lists are.
    pub fn profiles_among(&self, strategies: &[Vec<usize>]) -> Vec<usize> {
        let mut profiles = vec![0];
        for (other, (own, &count)) in strategies.iter().zip(&self.table.shape).enumerate() {
            if other != self.player && count > 1 {
                profiles = profiles.iter().flat_map(|start| own.iter().map(move |next| start * count + next)).collect();
            }
        }
        profiles
    }
}
