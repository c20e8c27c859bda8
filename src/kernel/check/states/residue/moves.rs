//! Which moves are best. Residues have no order, so that takes bounds on the values.

use crate::kernel::budget::Budget;
use crate::kernel::check::states::step::compare;
use crate::kernel::check::states::value;
use crate::kernel::error::{Result, require};
use crate::kernel::game::states::{ConstantSum, NodeForm, States};
use crate::kernel::proof::states::residue::ValueProof;
use crate::kernel::proof::states::{Profile, Side};

#[derive(Debug, thiserror::Error)]
enum MoveFault {
    #[error("only a game of one player, or of two with a constant sum, has a value")]
    Opposed,
    #[error("the bounds must be finite, and the lower and the upper ones must have one scale")]
    Bounds,
    #[error("the moves at {0} are simultaneous, so no bounds can settle them")]
    Together(String),
    #[error("at {place}, no bounds part the chosen move {chosen} from move {other}")]
    Unparted { place: String, chosen: usize, other: usize },
}

codes!(MoveFault {
    Opposed: "states.residue.opposed",
    Bounds: "states.residue.bounds",
    Together: "states.residue.together",
    Unparted: "states.residue.unparted"
});

/// Moves that each lead to a node of the best value for the mover, and the sum of two players' payoffs.
pub fn settle(
    game: &States,
    proof: Option<&ValueProof>,
    budget: &mut Budget,
) -> Result<(Profile, Option<ConstantSum>)> {
    let graph = &game.graph;
    let (profile, constant) = match proof {
        Some(ValueProof { claim, evidence }) => {
            let constant = value::check(game, claim, evidence, budget)?.constant;
            let [lower, upper] = Side::BOTH.map(|side| evidence.bounds(side));
            let are_finite = lower.numbers.iter().chain(&upper.numbers).all(|number| number.finite().is_some());
            require!(are_finite && lower.scale == upper.scale, MoveFault::Bounds);
            (claim.profile.clone(), constant)
        }
        None => (Profile { moves: vec![0; graph.len()], mixes: Vec::new() }, game.constant_sum(budget)?),
    };
    require!(game.header.players.len() == 1 || constant.is_some(), MoveFault::Opposed);
    for node in graph.nodes() {
        let side = match graph.form(node) {
            NodeForm::Choose { player, .. } if (*player == 0) != game.header.minimize => Side::Lower,
            NodeForm::Choose { .. } => Side::Upper,
            NodeForm::Together { .. } => return Err(MoveFault::Together(graph.place(node)).into()),
            _ => continue,
        };
        let (next, chosen) = (graph.next(node), profile.moves[node as usize] as usize);
        for (other, &rival) in next.iter().enumerate().filter(|(_, rival)| **rival != next[chosen]) {
            let unparted = || MoveFault::Unparted { place: graph.place(node), chosen: chosen + 1, other: other + 1 };
            let bounds = &proof.ok_or_else(unparted)?.evidence;
            let (secured, hoped) =
                (bounds.bounds(side).scaled(next[chosen]), bounds.bounds(side.other()).scaled(rival));
            require!(side.orient(compare(secured, hoped, budget)?).is_ge(), unparted());
        }
    }
    Ok((profile, constant))
}
