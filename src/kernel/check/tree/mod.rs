//! An equilibrium of a tree: no player has a better response (docs/reference/proofs/tree.md).

pub mod commitment;
pub mod list;
pub mod perfect_list;
mod reply;
pub mod sequential;
mod strategic_form;
mod subgames;

pub use reply::{Reply, expectation, position_of_largest, weigh_nodes};
pub use strategic_form::check_strategic_form;
pub use subgames::{Gain, check_subgames};

use super::distribution::{check_distribution, check_length};
use crate::kernel::budget::Budget;
use crate::kernel::error::{Error, Result, quote, require};
use crate::kernel::game::tree::{Move, Sequences, Subgames, Tree};
use crate::kernel::number::Number;
use crate::kernel::proof::tree::{Claim, Evidence};

#[derive(Debug)]
pub struct Facts {
    pub sequences: Sequences,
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
    #[error("in the subgame at {set}, player {player} gets {payoff}, but would get {best} by playing {changes}")]
    Subgame { set: String, player: usize, payoff: Number, best: Number, changes: String },
}

codes!(TreeFault {
    Recall: "tree.recall",
    Payoff: "tree.payoff",
    BetterReply: "tree.better-reply",
    Subgame: "tree.subgame"
});

pub fn check(tree: &Tree, claim: &Claim, _: &Evidence, budget: &mut Budget) -> Result<Facts> {
    let Claim { payoffs, strategies, subgame_perfect } = claim;
    let facts = Facts::of(tree, budget)?;
    check_profile(tree, &facts.sequences, payoffs, strategies, budget)?;
    if *subgame_perfect {
        check_subgame_perfect(&Subgames::of(tree, &facts.sequences), payoffs, strategies, budget, |_, _, _| Ok(()))?;
    } else {
        check_equilibrium(tree, &facts.sequences, payoffs, strategies, budget)?;
    }
    Ok(facts)
}

impl Facts {
    /// The start of every argument about a tree. It rejects one without perfect recall.
    fn of(tree: &Tree, budget: &mut Budget) -> Result<Self> {
        tree.allow_work(budget);
        let sequences = Sequences::of(tree).map_err(|cause| TreeFault::Recall(cause.to_string()))?;
        Ok(Self { sequences, constant_sum: tree.constant_sum(budget)? })
    }
}

/// Sees that every information set has a distribution, whether play reaches it or not.
fn check_profile(
    tree: &Tree,
    sequences: &Sequences,
    payoffs: &[Number],
    profile: &[Vec<Number>],
    budget: &mut Budget,
) -> Result<()> {
    budget.allow_for(profile.iter().flatten());
    check_length(payoffs, tree.players.len(), "the list of payoffs")?;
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

fn check_equilibrium(
    tree: &Tree,
    sequences: &Sequences,
    payoffs: &[Number],
    profile: &[Vec<Number>],
    budget: &mut Budget,
) -> Result<()> {
    for (player, claimed) in payoffs.iter().enumerate() {
        let Reply { payoff, best, changes, .. } = Reply::to(tree, sequences, profile, player, budget)?;
        if budget.compare(&best, &payoff)?.is_gt() {
            return Err(rejection(tree, Gain { root: 0, player, payoff, best, changes }));
        }
        check_payoff(player, payoff, claimed)?;
    }
    Ok(())
}

/// `note` is as for [`check_subgames`].
fn check_subgame_perfect(
    subgames: &Subgames,
    payoffs: &[Number],
    profile: &[Vec<Number>],
    budget: &mut Budget,
    note: impl FnMut(usize, &[Number], &mut Budget) -> Result<()>,
) -> Result<()> {
    let found = check_subgames(subgames, profile, budget, note)?.map_err(|gain| rejection(subgames.tree, gain))?;
    found.into_iter().enumerate().try_for_each(|(player, payoff)| check_payoff(player, payoff, &payoffs[player]))
}

fn check_payoff(player: usize, payoff: Number, claimed: &Number) -> Result<()> {
    require!(payoff == *claimed, TreeFault::Payoff { player: player + 1, payoff, claimed: claimed.clone() });
    Ok(())
}

fn rejection(tree: &Tree, Gain { root, player, payoff, best, changes }: Gain) -> Error {
    let (player, changes) = (player + 1, name_moves(tree, &changes));
    match tree.nodes[root].set().filter(|_| root > 0) {
        Some(set) => TreeFault::Subgame { set: tree.describe(set), player, payoff, best, changes }.into(),
        None => TreeFault::BetterReply { player, payoff, best, changes }.into(),
    }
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
