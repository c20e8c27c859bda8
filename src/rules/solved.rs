//! What a contest's `write` may ask of a solved game, and what it answers.

use std::sync::Arc;

use crate::kernel::error::Result;
use crate::kernel::game::Game;
use crate::kernel::game::states::NodeId;
use crate::kernel::number::Number;

/// As much as is proved of a number.
#[derive(Debug, Clone)]
pub(crate) enum Worth {
    Exactly(Number),
    /// Whether it is negative.
    Infinite(bool),
    Between([Number; 2]),
    Residue(Number),
}

#[derive(Debug, Clone)]
pub(crate) enum Token {
    Text(String),
    Number(Worth),
}

/// A game with a proof that the checker has accepted. A game that is no graph has only the node 0.
pub(crate) trait Proved: Send + Sync {
    /// Whether it has one player, or two with a constant sum.
    fn has_value(&self) -> bool;
    /// What the first player expects from the node on.
    fn worth(&self, node: NodeId) -> Result<Worth>;
    /// What each player does, unless that is infinite.
    fn payoffs(&self, node: NodeId) -> Result<Option<Vec<Worth>>>;
    /// The positions of the best moves among those of the first choice from the node on.
    fn best_moves(&self, node: NodeId) -> Result<Vec<usize>>;
}

/// Proves no more than the answers need.
pub(crate) trait Prover: Sync {
    type Proof: Proved + 'static;

    fn prove(&self, game: Game) -> Result<Self::Proof>;
    /// A proof that says more, unless this one is exact.
    fn sharpen(&self, proof: &Self::Proof) -> Result<Option<Self::Proof>>;
    /// Whether the number can be written as it is known.
    fn can_write(&self, worth: &Worth) -> bool;
}

/// What becomes of a contest's input.
pub(crate) enum Answered<P> {
    /// It is one case of a file without `write`, and this is its game.
    Game(Game),
    Written(Written<P>),
}

pub(crate) struct Written<P> {
    /// The lines of each case.
    pub cases: Vec<Vec<Vec<Token>>>,
    /// One for each game. Several cases may share one.
    pub proofs: Vec<Arc<P>>,
}
