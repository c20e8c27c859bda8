//! The best correlated equilibrium, as a linear program over the cells (Aumann, "Correlated equilibrium as an
//! expression of Bayesian rationality", 1987; for the coarse kind, Moulin and Vial, 1978).

use std::collections::BTreeSet;

use num_rational::BigRational;

use super::payoffs::expected;
use super::{pure, region};
use crate::kernel::argument::BestCorrelated;
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::game::exact;
use crate::kernel::game::table::{PlayerView, Table};
use crate::kernel::limits::at_most;
use crate::kernel::number::Number;
use crate::kernel::proof::correlated::{Claim, Corner, Evidence, Multipliers};
use crate::kernel::proof::sparse::sparse;
use crate::kernel::proof::{Document, Proof};
use crate::numeric::lp::{Program, Relation, no_optimum};
use crate::numeric::rational::sum;
use crate::request::search::Watch;

/// Each cell has a coefficient for each strategy that a player could switch to.
const MAX_COEFFICIENTS: usize = 20_000_000;
/// The cells of the first program, and the fewest that a round adds.
const FIRST_CELLS: usize = 32;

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
    let best_for = |weights: &[Number]| maximise(&table, coarse, weights, watch);
    let (Corner { distribution, payoffs }, multipliers) = best_for(&weights)?;
    let region = region::is_worth_drawing(&table).then(|| region::find(&table, best_for, watch)).transpose()?;
    let claim = Claim { coarse, weights, distribution, payoffs };
    Ok(Document::<BestCorrelated>::new(table, claim, Evidence { multipliers, region }).into())
}

/// An equilibrium with the largest weighted sum, and the multipliers that show it.
fn maximise(table: &Table, coarse: bool, weights: &[Number], watch: &Watch) -> Result<(Corner, Vec<Multipliers>)> {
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

/// That a player who is told one strategy, or is told nothing, gains nothing by a switch to `instead`.
struct Constraint {
    player: usize,
    told: Option<usize>,
    instead: usize,
}

impl Constraint {
    /// What the switch gains in a cell.
    fn gain(&self, views: &[PlayerView<'_>], cell: usize) -> Number {
        let view = &views[self.player];
        match view.split(cell) {
            (own, _) if self.told.is_some_and(|told| told != own) => Number::ZERO,
            (own, profile) => &*view.payoff(self.instead, profile) - &view.payoff(own, profile),
        }
    }
}

/// By column generation: few cells are played at the optimum, and mostly those of a large weighted sum.
fn solve(
    table: &Table,
    coarse: bool,
    objective: Vec<Number>,
    watch: &Watch,
) -> Result<(Vec<Number>, Vec<Multipliers>)> {
    let (cells, switches) = (objective.len(), table.shape.iter().map(|count| count - 1).sum());
    at_most(cells.saturating_mul(switches), MAX_COEFFICIENTS, "coefficients in the linear program")?;
    // The probabilities may sum to 0, so every restricted program is feasible. Positive gains push the sum to 1.
    let floor = &objective.iter().min().cloned().unwrap_or_default() - &Number::ONE;
    let objective: Vec<Number> = objective.iter().map(|worth| worth - &floor).collect();
    let (views, mut chosen) = (table.views(), BTreeSet::new());
    let mut wanted: Vec<(Number, usize)> = objective.iter().cloned().zip(0..).collect();
    loop {
        watch.go_on("cells in the linear program", chosen.len() as u64, None)?;
        wanted.sort_by(|first, second| second.0.cmp(&first.0));
        let count = FIRST_CELLS.max(chosen.len() / 2);
        chosen.extend(wanted.iter().take(count).map(|&(_, cell)| cell));
        let mut program = Program::maximise(chosen.iter().map(|&cell| objective[cell].clone()).collect());
        let constraints = constrain(&mut program, &views, coarse, &chosen);
        program.constrain((0..chosen.len()).map(|column| (column, Number::ONE)), Relation::AtMost, Number::ONE);
        let optimum = program.solve(watch)?.optimum().ok_or_else(no_optimum)?;

        let binding: Vec<_> = constraints.iter().zip(&optimum.dual).filter(|(_, price)| !price.is_zero()).collect();
        let excess = |cell: usize| {
            let cost = sum(binding.iter().map(|(constraint, price)| *price * &constraint.gain(&views, cell)));
            (&(&objective[cell] - &optimum.value) - &cost, cell)
        };
        wanted = (0..cells).filter(|cell| !chosen.contains(cell)).map(excess).filter(|it| it.0.is_positive()).collect();
        if wanted.is_empty() {
            let mut distribution = vec![Number::ZERO; cells];
            chosen
                .iter()
                .zip(&optimum.primal)
                .for_each(|(&cell, probability)| distribution[cell] = probability.clone());
            let groups = binding.chunk_by(|(a, _), (b, _)| (a.player, a.told) == (b.player, b.told));
            let multipliers = groups.map(|group| Multipliers {
                player: group[0].0.player,
                told: group[0].0.told,
                instead: sparse(group.iter().map(|&(constraint, price)| (constraint.instead, price))),
            });
            return Ok((distribution, multipliers.collect()));
        }
    }
}

/// Adds the constraints that some mix of the chosen cells breaks, and lists them.
fn constrain(
    program: &mut Program,
    views: &[PlayerView<'_>],
    coarse: bool,
    chosen: &BTreeSet<usize>,
) -> Vec<Constraint> {
    let mut constraints = Vec::new();
    for view in views {
        for told in if coarse { vec![None] } else { (0..view.strategies).map(Some).collect() } {
            let applies = |(_, cell): &(usize, usize)| told.is_none_or(|told| told == view.split(*cell).0);
            let columns: Vec<_> = chosen.iter().copied().enumerate().filter(applies).collect();
            for instead in 0..view.strategies {
                let constraint = Constraint { player: view.player, told, instead };
                let gains: Vec<_> =
                    columns.iter().map(|&(column, cell)| (column, constraint.gain(views, cell))).collect();
                if gains.iter().any(|(_, gain)| gain.is_positive()) {
                    program.constrain(gains, Relation::AtMost, Number::ZERO);
                    constraints.push(constraint);
                }
            }
        }
    }
    constraints
}
