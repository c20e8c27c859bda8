//! The best correlated equilibrium, as a linear program over the cells (Aumann, "Correlated equilibrium as an
//! expression of Bayesian rationality", 1987; for the coarse kind, Moulin and Vial, 1978).

use num_rational::BigRational;

use super::{expected, no_optimum, pure, region, sum};
use crate::kernel::argument::BestCorrelated;
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::game::exact;
use crate::kernel::game::table::Table;
use crate::kernel::limits::at_most;
use crate::kernel::number::Number;
use crate::kernel::proof::correlated::{Claim, Corner, Evidence, Multipliers};
use crate::kernel::proof::sparse::sparse;
use crate::kernel::proof::{Document, Proof};
use crate::numeric::lp::{Program, Relation};
use crate::search::Watch;

/// Each cell has a coefficient for each strategy that a player could switch to.
const MAX_COEFFICIENTS: usize = 20_000_000;

pub fn prove(table: Table, coarse: bool, weights: Option<&[BigRational]>, watch: &Watch) -> Result<Proof> {
    let players = table.shape.len();
    let weights = match weights {
        Some(weights) => weights.iter().cloned().map(exact).collect::<Result<_>>()?,
        None => vec![Number::ONE; players],
    };
    require!(
        weights.len() == players,
        invalid!("there must be a weight for each player: the table has {players}, and the list has {}", weights.len())
    );
    let (Corner { distribution, payoffs }, multipliers) = maximise(&table, coarse, &weights, watch)?;
    let region = region::is_worth_drawing(&table).then(|| region::find(&table, coarse, watch)).transpose()?;
    let claim = Claim { coarse, weights, distribution, payoffs };
    Ok(Document::<BestCorrelated>::new(table, claim, Evidence { multipliers, region }).into())
}

/// An equilibrium with the largest weighted sum, and the multipliers that show it.
pub fn maximise(table: &Table, coarse: bool, weights: &[Number], watch: &Watch) -> Result<(Corner, Vec<Multipliers>)> {
    let cells = table.payoffs[0].len();
    let weighted = |cell| sum(weights.iter().enumerate().map(|(player, weight)| weight * &table.payoff(player, cell)));
    let objective: Vec<Number> = (0..cells).map(weighted).collect();
    let most = objective.iter().max();
    let (distribution, multipliers) =
        match pure::equilibria(table).into_iter().find(|&cell| objective.get(cell) == most) {
            Some(best) => ((0..cells).map(|cell| u32::from(cell == best).into()).collect(), Vec::new()),
            None => solve(table, coarse, objective, watch)?,
        };
    let payoffs = (0..weights.len()).map(|player| expected(&distribution, |cell| table.payoff(player, cell))).collect();
    Ok((Corner { distribution, payoffs }, multipliers))
}

fn solve(
    table: &Table,
    coarse: bool,
    objective: Vec<Number>,
    watch: &Watch,
) -> Result<(Vec<Number>, Vec<Multipliers>)> {
    let (cells, switches) = (objective.len(), table.shape.iter().map(|count| count - 1).sum());
    at_most(cells.saturating_mul(switches), MAX_COEFFICIENTS, "coefficients in the linear program")?;
    let (mut program, mut groups) = (Program::maximise(objective), Vec::new());
    for view in table.views() {
        for told in if coarse { vec![None] } else { (0..view.strategies).map(Some).collect() } {
            watch.go_on("constraints", groups.len() as u64, None)?;
            let others: Vec<usize> = (0..view.strategies).filter(|&other| Some(other) != told).collect();
            for &instead in &others {
                let gains = told.map_or(0..view.strategies, |told| told..told + 1).flat_map(|own| {
                    let gain = move |profile| &*view.payoff(instead, profile) - &view.payoff(own, profile);
                    (0..view.profiles).map(move |profile| (view.cell(own, profile), gain(profile)))
                });
                program.constrain(gains, Relation::AtMost, Number::ZERO);
            }
            groups.push((view.player, told, others));
        }
    }
    program.constrain((0..cells).map(|cell| (cell, Number::ONE)), Relation::Equal, Number::ONE);
    let optimum = program.solve(watch)?.optimum().ok_or_else(no_optimum)?;
    let mut dual = optimum.dual.iter();
    let multipliers = groups.into_iter().map(|(player, told, others)| Multipliers {
        player,
        told,
        instead: sparse(others.into_iter().zip(&mut dual)),
    });
    Ok((optimum.primal, multipliers.filter(|entry| !entry.instead.is_empty()).collect()))
}
