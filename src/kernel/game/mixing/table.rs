//! What the strategies of a table earn.

use super::{Earnings, Layout, Mixing};
use crate::kernel::algebra::Polynomial;
use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::game::table::Table;

/// What it costs to list a cell.
const COST_OF_CELL: u64 = 400;

impl Mixing for Table {
    fn layout(&self, subgame_perfect: bool) -> Result<Layout> {
        require!(!subgame_perfect, invalid!("subgame perfection is claimed only for trees"));
        Ok(Layout::new(self.shape.iter().enumerate().map(|(player, &count)| [(player, count)])))
    }

    fn earnings(&self, layout: &Layout, profile: &[Polynomial], _: bool, budget: &mut Budget) -> Result<Earnings> {
        let is_played = |(_, probability): &(usize, &Polynomial)| !probability.is_zero();
        let played = |own: &std::ops::Range<usize>| profile[own.clone()].iter().enumerate().filter(is_played).collect();
        let supports: Vec<Vec<(usize, &Polynomial)>> = layout.players.iter().map(played).collect();
        let mut earnings = Earnings { actions: Vec::new(), payoffs: Vec::new() };
        for player in 0..self.shape.len() {
            let others = || supports.iter().enumerate().filter(|&(other, _)| other != player);
            let stride = |of: usize| self.shape[of + 1..].iter().product::<usize>();
            // The cells that the others may lead to if the player picks the first strategy.
            let mut cells = vec![0];
            for (other, support) in others() {
                budget.spend(COST_OF_CELL.saturating_mul((cells.len() * support.len()) as u64))?;
                let stride = stride(other);
                cells = cells.iter().flat_map(|cell| support.iter().map(move |(own, _)| cell + own * stride)).collect();
            }
            let (mut payoff, stride) = (Polynomial::default(), stride(player));
            for (strategy, probability) in profile[layout.players[player].clone()].iter().enumerate() {
                let paid = |cell: &usize| self.payoff(player, cell + strategy * stride).into_owned().into();
                budget.spend(COST_OF_CELL.saturating_mul((cells.len() + supports.len()) as u64))?;
                let mut values: Vec<Polynomial> = cells.iter().map(paid).collect();
                for (_, support) in others().rev() {
                    let means = values.chunks(support.len().max(1)).map(|values| mean(values, support, budget));
                    values = means.collect::<Result<_>>()?;
                }
                let earned = values.pop().unwrap_or_default();
                payoff.add_product(probability, &earned, budget)?;
                earnings.actions.push(earned);
            }
            earnings.payoffs.push(payoff);
        }
        Ok(earnings)
    }

    fn name_entry(&self, layout: &Layout, entry: usize) -> String {
        let player = layout.owners[entry];
        format!("strategy {} of player {}", entry - layout.players[player].start + 1, player + 1)
    }

    fn allow(&self, budget: &mut Budget) {
        budget.allow_for(self.payoffs.iter().flatten());
    }
}

fn mean(values: &[Polynomial], support: &[(usize, &Polynomial)], budget: &mut Budget) -> Result<Polynomial> {
    let mut mean = Polynomial::default();
    for (value, (_, probability)) in values.iter().zip(support) {
        mean.add_product(value, probability, budget)?;
    }
    Ok(mean)
}
