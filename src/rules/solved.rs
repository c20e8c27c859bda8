//! What a contest's `write` may ask of a solved game, and what it answers.

use std::sync::Arc;

use crate::kernel::error::Result;
use crate::kernel::game::Game;
use crate::kernel::game::impartial::Octal;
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

/// Where a case starts, in a game that it may share with others.
#[derive(Debug, Clone)]
pub(crate) enum Start {
    /// A tree has only the node 0.
    Node(NodeId),
    /// A sum of these positions of an impartial game.
    Positions(Vec<u32>),
    /// The same octal game, with the case's own heaps.
    Heaps(Box<Octal>),
}

/// A move in a sum of impartial games.
pub(crate) enum SumMove {
    /// Its index among the moves of its position.
    Listed(usize),
    /// The tokens that it takes, and the two parts that it leaves.
    Octal([Number; 3]),
}

/// A game with a proof that the checker has accepted.
pub(crate) trait Proved: Send + Sync {
    /// Whether it has one player, or two with a constant sum.
    fn has_value(&self) -> bool;
    /// What the first player expects from there on.
    fn worth(&self, start: &Start) -> Result<Worth>;
    /// What each player does, unless that is infinite, or the game is impartial.
    fn payoffs(&self, start: &Start) -> Result<Option<Vec<Worth>>>;
    /// The positions of the best moves among those of the first choice from the node on.
    fn best_moves(&self, node: NodeId) -> Result<Vec<usize>>;
    /// Whether the answers' form writes the number as `str` does, but for decimal places that are zero.
    fn keeps_text_of(&self, number: &Number) -> bool;
    fn grundy(&self, start: &Start) -> Result<u64>;
    /// Each with the index of its position in the start, and whether that is sure to be all. The first is never missing.
    fn winning_moves(&self, start: &Start) -> Result<(Vec<(usize, SumMove)>, bool)>;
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
