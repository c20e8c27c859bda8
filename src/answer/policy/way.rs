//! The moves that lead from a state to a decision within its step, in words.

use crate::kernel::game::states::{Graph, NodeForm, NodeId};

/// Bytes of the way from a state to a decision within it. A longer one loses its beginning.
const LONGEST_WAY: usize = 400;

/// The way to a node, followed by one of its edges.
pub fn way_on(graph: &Graph, node: NodeId, edge: usize, before: &str) -> String {
    let step = match graph.form(node) {
        NodeForm::Choose { labels, .. } => graph.label(labels[edge]).into(),
        NodeForm::Together { rows, columns } => {
            format!("{} and {}", graph.label(rows[edge / columns.len()]), graph.label(columns[edge % columns.len()]))
        }
        NodeForm::Chance(cases) if cases.len() > 1 => {
            graph.cases(node).get(edge).map_or_else(|| format!("case {}", edge + 1), |&label| graph.label(label).into())
        }
        _ => return before.into(),
    };
    let way = if before.is_empty() { step } else { format!("{before}, {step}") };
    match (way.len().saturating_sub(LONGEST_WAY)..way.len()).find(|&at| way.is_char_boundary(at)) {
        Some(cut @ 1..) => format!("…{}", &way[cut..]),
        _ => way,
    }
}
