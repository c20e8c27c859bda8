//! What can be asked about a game.

/// A question about a game, for [`ask`](crate::ask). Each names the type that [`result`](crate::Verified::result) gives.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub enum Question {
    /// One equilibrium: a [`NashEquilibrium`](crate::answer::NashEquilibrium) of a table or a tree, or a puzzle's own
    /// answer.
    #[default]
    Equilibrium,
    /// Every extreme Nash equilibrium: an [`EquilibriumList`](crate::answer::EquilibriumList).
    AllEquilibria,
}
