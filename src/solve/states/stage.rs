//! Simultaneous moves at one node, given the values of what follows.

use std::collections::HashMap;

use super::valuation::Valuation;
use crate::kernel::error::Result;
use crate::kernel::game::states::{Graph, NodeForm, NodeId};
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;
use crate::kernel::proof::states::Profile;
use crate::request::search::Watch;
use crate::solve::{bimatrix, matrix};

/// The probabilities of the rows, and those of the columns.
pub type Mixes = [Vec<Number>; 2];

/// Builds a profile, and stores equal mixes once.
#[derive(Clone)]
pub struct Play {
    pub profile: Profile,
    positions: HashMap<Mixes, u32>,
}

impl Play {
    pub fn new(moves: Vec<u32>) -> Self {
        Self { profile: Profile { moves, mixes: Vec::new() }, positions: HashMap::new() }
    }

    pub fn set_mixes(&mut self, node: NodeId, mixes: Mixes) {
        let listed = &mut self.profile.mixes;
        self.profile.moves[node as usize] = *self.positions.entry(mixes).or_insert_with_key(|mixes| {
            listed.push(mixes.clone());
            listed.len() as u32 - 1
        });
    }
}

/// `None` unless two players move at once there.
pub fn shape(graph: &Graph, node: NodeId) -> Option<[usize; 2]> {
    if let NodeForm::Together { rows, columns } = graph.form(node) { Some([rows.len(), columns.len()]) } else { None }
}

/// Optimal mixes, if the cells are the first player's payoffs, or her costs.
pub fn opposed(shape: [usize; 2], cells: Vec<Number>, minimize: bool, watch: &Watch) -> Result<Mixes> {
    Ok(matrix::minimax(shape, &as_gains(cells, minimize), watch)?.strategies)
}

pub fn equilibrium(shape: [usize; 2], cells: [Vec<Number>; 2], minimize: bool, watch: &Watch) -> Result<Mixes> {
    let table = Table::from_payoffs(shape.into(), cells.map(|own| as_gains(own, minimize)).into())?;
    let mut strategies = bimatrix::one_equilibrium(&table, watch)?.strategies;
    Ok([0, 1].map(|player| std::mem::take(&mut strategies[player])))
}

fn as_gains(cells: Vec<Number>, minimize: bool) -> Vec<Number> {
    if minimize { cells.iter().map(|cost| -cost).collect() } else { cells }
}

/// Gives the node the value of these mixes.
pub fn play(graph: &Graph, node: NodeId, [rows, columns]: &Mixes, values: &mut impl Valuation) -> Result<()> {
    let cells = rows.iter().flat_map(|row| columns.iter().map(move |column| row * column));
    let played = cells.zip(graph.next(node).iter().copied()).filter(|(probability, _)| !probability.is_zero());
    let (probabilities, targets): (Vec<_>, Vec<_>) = played.unzip();
    values.average(node, &probabilities, &targets)
}
