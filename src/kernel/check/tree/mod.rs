//! An equilibrium of a tree: no player has a better reply (docs/proofs/tree.md).

mod reply;
mod subgames;

pub use reply::{Reply, expectation, position_of_largest, weigh_nodes};

use super::distribution::{check_distribution, check_length};
use crate::kernel::budget::Budget;
use crate::kernel::error::{Fault, Result, quote, require};
use crate::kernel::game::tree::{Move, Sequences, Tree};
use crate::kernel::number::Number;
use crate::kernel::proof::tree::{Claim, Evidence};

#[derive(Debug)]
pub struct Facts {
    pub sequences: Sequences,
    /// For each entry of each strategy, the most that its player gets from that move on. Unless the
    /// claim is subgame perfection, it is weighted as [`Reply::worth`] is.
    pub worth: Vec<Vec<Number>>,
    /// What the two players' payoffs sum to on every play, if it is such a game.
    pub constant_sum: Option<Number>,
}

#[derive(Debug, thiserror::Error)]
enum TreeFault {
    #[error("{0}")]
    Recall(String),
    #[error("player {player} gets {payoff}, not the claimed {claimed}")]
    Payoff { player: usize, payoff: Number, claimed: Number },
    #[error("player {player} gets {payoff}, but would get {best} by playing {changes}")]
    BetterReply { player: usize, payoff: Number, best: Number, changes: String },
    #[error("subgame perfection is proved only under perfect information, and {set} has several nodes")]
    Hidden { set: String },
    #[error("in the subgame at {set}, the strategies give that player {value}, but {action} would give {better}")]
    Subgame { set: String, value: Number, action: String, better: Number },
}

impl Fault for TreeFault {}

pub fn check(tree: &Tree, claim: &Claim, _: &Evidence, budget: &mut Budget) -> Result<Facts> {
    let Claim { payoffs, strategies, subgame_perfect } = claim;
    budget.allow_for(strategies.iter().chain(&tree.outcomes).flatten());
    budget.allow_words(tree.nodes.len() as u64);
    let sequences = Sequences::of(tree).map_err(|cause| TreeFault::Recall(cause.to_string()))?;
    check_length(payoffs, tree.players.len(), "the list of payoffs")?;
    check_profile(tree, &sequences, strategies, budget)?;
    if let Some(set) = subgame_perfect.then(|| tree.hidden_set()).flatten() {
        return Err(TreeFault::Hidden { set: tree.describe(set) }.into());
    }
    let check_player = if *subgame_perfect { subgames::check_every_move } else { check_no_better_reply };
    let mut worth = Vec::with_capacity(payoffs.len());
    for (player, claimed) in payoffs.iter().enumerate() {
        let (payoff, own_worth) = check_player(tree, &sequences, strategies, player, budget)?;
        require!(payoff == *claimed, TreeFault::Payoff { player: player + 1, payoff, claimed: claimed.clone() });
        worth.push(own_worth);
    }
    Ok(Facts { sequences, worth, constant_sum: tree.constant_sum(budget)? })
}

/// Sees that every information set has a distribution, whether play reaches it or not.
fn check_profile(tree: &Tree, sequences: &Sequences, profile: &[Vec<Number>], budget: &mut Budget) -> Result<()> {
    check_length(profile, tree.players.len(), "the list of strategies")?;
    for (player, strategy) in profile.iter().enumerate() {
        check_length(strategy, sequences.length(player), format_args!("the strategy of player {}", player + 1))?;
        for (set, _) in tree.sets_of(player) {
            let mix = &strategy[sequences.entries(set)];
            check_distribution(mix, mix.len(), MixAt(tree, set), budget)?;
        }
    }
    Ok(())
}

/// Names a distribution only if a message needs it.
struct MixAt<'a>(&'a Tree, usize);

impl std::fmt::Display for MixAt<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "the strategy at {}", self.0.describe(self.1))
    }
}

/// Returns the player's payoff, and the worth of each of her moves.
fn check_no_better_reply(
    tree: &Tree,
    sequences: &Sequences,
    profile: &[Vec<Number>],
    player: usize,
    budget: &mut Budget,
) -> Result<(Number, Vec<Number>)> {
    let Reply { payoff, best, changes, worth } = Reply::to(tree, sequences, profile, player, budget)?;
    require!(
        budget.compare(&best, &payoff)?.is_le(),
        TreeFault::BetterReply { player: player + 1, payoff, best, changes: name_moves(tree, &changes) }
    );
    Ok((payoff, worth))
}

fn name_moves(tree: &Tree, moves: &[Move]) -> String {
    const NAMED: usize = 3;
    let name = |&Move { set, action }: &Move| {
        format!("{} at information set {}", quote(&tree.sets[set].action_name(action)), quote(&tree.set_name(set)))
    };
    let named = moves.iter().take(NAMED).map(name).collect::<Vec<_>>().join(" and ");
    match moves.len().saturating_sub(NAMED) {
        0 => named,
        more => format!("{named}, and changing {more} more"),
    }
}
