//! Sees that a proof's lists fit its graph, after which they can be indexed freely.

use crate::kernel::budget::Budget;
use crate::kernel::check::distribution::{check_count, check_distribution, check_length};
use crate::kernel::error::{Result, require};
use crate::kernel::game::states::{Graph, NodeForm};
use crate::kernel::number::Number;
use crate::kernel::proof::states::{Entries, Extended, Profile, Values};

#[derive(Debug, thiserror::Error)]
enum ListFault {
    #[error("the move at {place} is {found}, but must be below {count}")]
    Move { place: String, found: u32, count: usize },
    #[error("the scale of the values is {0}, which is not positive")]
    Scale(Number),
    #[error("the value of {0} is not in the list of numbers")]
    Position(String),
    #[error("a value is infinite, which this argument does not allow")]
    Infinite,
    #[error("player {player} gets {found} from the start, not the claimed {claimed}")]
    Payoff { player: usize, found: Extended, claimed: Number },
}

codes!(ListFault {
    Move: "states.lists.move",
    Scale: "states.lists.scale",
    Position: "states.lists.position",
    Infinite: "states.lists.infinite",
    Payoff: "states.lists.payoff"
});

pub fn check_profile(graph: &Graph, profile: &Profile, budget: &mut Budget) -> Result<()> {
    // The proof spells out every edge, and so pays for a step along it.
    budget.allow_words((graph.len() + graph.edge_count()) as u64 / 4);
    check_length(&profile.moves, graph.len(), "the list of moves")?;
    for (position, mix) in profile.mixes.iter().enumerate() {
        for own in mix {
            budget.allow_for(own);
            check_distribution(own, own.len(), format_args!("mix {position}"), budget)?;
        }
    }
    for (node, &found) in graph.nodes().zip(&profile.moves) {
        let count = match graph.form(node) {
            NodeForm::Choose { labels, .. } => labels.len(),
            NodeForm::Together { .. } => profile.mixes.len(),
            _ => 1,
        };
        require!((found as usize) < count, ListFault::Move { place: graph.place(node), found, count });
        if let NodeForm::Together { rows, columns } = graph.form(node) {
            for (own, labels) in profile.mixes[found as usize].iter().zip([rows, columns]) {
                check_length(own, labels.len(), format_args!("mix {found}"))?;
            }
        }
    }
    Ok(())
}

pub fn check_values(graph: &Graph, values: &Values, budget: &mut Budget) -> Result<()> {
    budget.allow_for([&values.scale]);
    require!(values.scale.is_positive(), ListFault::Scale(values.scale.clone()));
    match &values.entries {
        Entries::Shared { numbers, nodes } => {
            budget.allow_for(numbers.iter().filter_map(Extended::finite));
            check_length(nodes, graph.len(), "the list of values")?;
            for (node, &position) in graph.nodes().zip(nodes) {
                require!((position as usize) < numbers.len(), ListFault::Position(graph.place(node)));
            }
            Ok(())
        }
        Entries::Own(words) => {
            budget.allow_words(words.len() as u64);
            check_count(words.len(), graph.len(), "the list of values")
        }
    }
}

/// Sees that each player has finite values, and that those of the start are the claimed payoffs.
pub fn check_payoffs(graph: &Graph, all: &[Values], payoffs: &[Number], budget: &mut Budget) -> Result<()> {
    check_length(all, payoffs.len(), "the list of the players' values")?;
    budget.allow_for(payoffs);
    for (player, (values, claimed)) in (1..).zip(all.iter().zip(payoffs)) {
        check_values(graph, values, budget)?;
        require!(values.are_finite(), ListFault::Infinite);
        require!(
            *values.scaled(0) == Extended::Finite(budget.mul(claimed, &values.scale)?),
            ListFault::Payoff { player, found: values.of(0), claimed: claimed.clone() }
        );
    }
    Ok(())
}
