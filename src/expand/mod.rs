//! A game on states without a cycle is also a tree, and answers all that is asked of one.

mod tree;

use crate::kernel::argument::TreeEquilibrium;
use crate::kernel::error::{Error, Result};
use crate::kernel::game::Game;
use crate::kernel::game::states::States;
use crate::kernel::game::tree::Tree;
use crate::kernel::message::say;
use crate::kernel::proof::tree::Claim;
use crate::kernel::proof::{Document, NoEvidence};
use crate::kernel::verified::{AnyChecked, Verified, check};
use tree::{Expansion, expand};

const MOST_NODES: usize = 1_000_000;
/// A larger game reads better by its states.
const MOST_NODES_TO_TELL: usize = 1_000;

impl States {
    /// The game as a tree, in which a state stands once for each way to it.
    ///
    /// # Errors
    /// If play can return to a state, the tree would have over a million nodes, or the players want anything but a
    /// high total.
    pub fn to_tree(&self) -> Result<Tree> {
        expand(self, MOST_NODES).and_then(Expansion::validated).map_err(|cause| cause.at("these states make no tree"))
    }

    /// The same, with an error that first says what needs a tree.
    pub(crate) fn tree_for(&self, need: &str) -> Result<Tree> {
        self.to_tree().map_err(|cause| Error::Unsupported(say![format!("{need}, and "), cause.message().clone()]))
    }

    /// The tree, if the game is small and play comes to each state in one way. Its derivation is then that of a tree.
    pub fn as_small_tree(&self) -> Option<Tree> {
        self.small_tree().map(|expansion| expansion.tree)
    }

    fn small_tree(&self) -> Option<Expansion> {
        let expansion = (self.graph.len() <= MOST_NODES_TO_TELL).then(|| expand(self, MOST_NODES_TO_TELL))?;
        expansion.ok().filter(|expansion| expansion.is_same_shape)
    }
}

impl Verified {
    /// Ties the proof to your own game: a sound proof of another game proves nothing about it.
    ///
    /// # Errors
    /// [`Error::Rejected`](crate::Error::Rejected), naming a difference between the two games.
    pub fn confirm_game(&self, game: &Game) -> Result<()> {
        let tree = match game {
            Game::States(states) if matches!(self.game(), Game::Tree(_)) => states.to_tree().ok(),
            _ => None,
        };
        self.is_about(tree.map(Game::from).as_ref().unwrap_or(game))
    }

    /// The same equilibrium of a small tree that was solved by its states, checked anew as that of a tree.
    pub(crate) fn as_tree(&self) -> Option<Self> {
        let AnyChecked::StatesAcyclic(checked) = self.checked() else { return None };
        let (expansion, claim) = (checked.game().small_tree()?, checked.claim());
        let strategies = expansion.behaviour(&checked.game().graph, &claim.profile);
        let claim = Claim { payoffs: claim.payoffs.clone(), strategies, subgame_perfect: true };
        check(&Document::<TreeEquilibrium>::new(expansion.tree, claim, NoEvidence {}).into()).ok()
    }
}
