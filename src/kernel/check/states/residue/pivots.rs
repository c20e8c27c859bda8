//! That the equations have one solution only: their determinant has an inverse.

use crate::kernel::algebra::Elimination;
use crate::kernel::budget::Budget;
use crate::kernel::check::distribution::check_length;
use crate::kernel::error::{Result, require};
use crate::kernel::game::states::{Equations, Graph, NodeId};

const UNPLACED: u32 = u32::MAX;

#[derive(Debug, thiserror::Error)]
enum PivotFault {
    #[error("the order names node {0} twice, or there is no such node")]
    Order(NodeId),
    #[error("the pivot at {place} is {pivot}, which has no inverse modulo {modulus}, so other residues may fit too")]
    Pivot { place: String, pivot: u64, modulus: u64 },
}

codes!(PivotFault { Order: "states.residue.order", Pivot: "states.residue.pivot" });

/// The order falls into blocks, none of which leads to a later one. The determinant is the product of theirs.
pub fn check(graph: &Graph, equations: &Equations<'_>, order: &[NodeId], budget: &mut Budget) -> Result<()> {
    // The proof spells out every edge, and so pays for a step along it.
    budget.allow_words((graph.len() + graph.edge_count()) as u64 / 4);
    let (positions, modulus) = (positions(graph, order)?, equations.modulus);
    let singular = |(node, pivot)| PivotFault::Pivot { place: graph.place(node), pivot, modulus: modulus.get() };
    let (mut elimination, mut last_pivots) = (Elimination::new(modulus), Vec::new());
    // The block begins at `start`, and all edges so far lead to positions below `reach`.
    let (mut start, mut reach) = (0, 0);
    for (end, &last) in (1..).zip(order) {
        reach = equations.next(last).iter().map(|&next| positions[next as usize] + 1).fold(reach, u32::max);
        if reach > end {
            continue;
        }
        // A node that leads only to earlier blocks has the pivot 1.
        if reach > start {
            let within = |(next, chance): (NodeId, u64)| Some((positions[next as usize].checked_sub(start)?, chance));
            elimination.begin((end - start) as usize);
            for &node in &order[start as usize..end as usize] {
                let pivot = elimination.take(equations.terms(node).filter_map(within), budget, drop)?;
                if node == last {
                    last_pivots.push((node, pivot));
                } else {
                    require!(elimination.divide(pivot).is_some(), singular((node, pivot)));
                }
            }
        }
        start = end;
    }
    // Nothing is divided by these, so they are tested together.
    modulus.quotients(last_pivots.iter().map(|&(_, pivot)| (1, pivot))).map_err(|at| singular(last_pivots[at]))?;
    Ok(())
}

fn positions(graph: &Graph, order: &[NodeId]) -> Result<Vec<u32>> {
    check_length(order, graph.len(), "the order")?;
    let mut positions = vec![UNPLACED; graph.len()];
    for (position, &node) in (0..).zip(order) {
        require!(positions.get(node as usize) == Some(&UNPLACED), PivotFault::Order(node));
        positions[node as usize] = position;
    }
    Ok(positions)
}
