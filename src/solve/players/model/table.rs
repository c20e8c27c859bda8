//! A table in doubles.

use super::evaluation::{Evaluation, Model, normalised};
use crate::kernel::error::Result;
use crate::kernel::game::mixing::{Layout, Mixing};
use crate::kernel::game::table::Table;

pub struct TableModel {
    layout: Layout,
    pub shape: Vec<usize>,
    /// For each player, how many cells apart its strategies are.
    pub strides: Vec<usize>,
    /// For each player and cell, the payoff less that of the player's first strategy, so that no offset costs digits.
    pub payoffs: Vec<Vec<f64>>,
}

impl TableModel {
    pub fn of(table: &Table) -> Result<Self> {
        let shape = table.shape.clone();
        let strides: Vec<usize> = (0..shape.len()).map(|player| shape[player + 1..].iter().product()).collect();
        let of_player = |player: usize| {
            let (count, stride) = (shape[player], strides[player]);
            let first = move |cell: usize| table.payoff(player, cell - cell / stride % count * stride);
            normalised((0..table.payoffs[0].len()).map(|cell| &*table.payoff(player, cell) - &*first(cell)))
        };
        let payoffs = (0..shape.len()).map(of_player).collect();
        Ok(Self { layout: table.layout(false)?, shape, strides, payoffs })
    }

    pub fn strategy_in(&self, cell: usize, player: usize) -> usize {
        cell / self.strides[player] % self.shape[player]
    }

    /// What each of the player's strategies pays against the others' choices in the cell.
    pub fn options(&self, cell: usize, player: usize) -> impl Iterator<Item = f64> + Clone {
        let first = cell - self.strategy_in(cell, player) * self.strides[player];
        self.payoffs[player][first..].iter().step_by(self.strides[player]).take(self.shape[player]).copied()
    }
}

impl Model for TableModel {
    fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Averages over the other players from the last to the first. Just before one is averaged out, the values
    /// weighted by the earlier players' probabilities are the slopes by that player's.
    fn evaluate(&self, profile: &[f64]) -> Evaluation {
        let (mut found, players) = (Evaluation::zero(profile.len()), &self.layout.players);
        for (player, own) in players.iter().enumerate() {
            // For each player, the weight and the own strategy of each way in which the earlier ones may play.
            let mut ways = vec![vec![(1.0, 0)]];
            for (other, entries) in players[..players.len() - 1].iter().enumerate() {
                let mut longer = Vec::with_capacity(ways[other].len() * entries.len());
                for &(weight, strategy) in &ways[other] {
                    match other == player {
                        true => longer.extend((0..own.len()).map(|strategy| (weight, strategy))),
                        false => longer.extend(profile[entries.clone()].iter().map(|it| (weight * it, strategy))),
                    }
                }
                ways.push(longer);
            }
            // Once the player's own turn has passed, each value is a list with an item for each own strategy.
            let mut values = std::borrow::Cow::Borrowed(&self.payoffs[player][..]);
            for (other, entries) in players.iter().enumerate().rev().filter(|&(other, _)| other != player) {
                let (mix, width) = (&profile[entries.clone()], if other < player { own.len() } else { 1 });
                let mut means = vec![0.0; values.len() / mix.len()];
                let blocks = values.chunks(mix.len() * width).zip(means.chunks_mut(width));
                for ((block, means), &(weight, first)) in blocks.zip(&ways[other]) {
                    for (offset, mean) in means.iter_mut().enumerate() {
                        let slopes = &mut found.slopes[own.start + first + offset][entries.clone()];
                        for (action, (slope, probability)) in slopes.iter_mut().zip(mix).enumerate() {
                            let value = block[action * width + offset];
                            *slope += weight * value;
                            *mean += probability * value;
                        }
                    }
                }
                values = means.into();
            }
            found.earnings[own.clone()].copy_from_slice(&values);
        }
        found
    }
}
