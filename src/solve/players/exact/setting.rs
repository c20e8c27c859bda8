//! What every stage of making a candidate exact is given, and what the last one returns.

use crate::kernel::budget::Budget;
use crate::kernel::error::Result;
use crate::kernel::game::mixing::{Conditions, Layout, Mixing};
use crate::kernel::number::Number;
use crate::kernel::proof::enclosed::{Claim, Evidence};
use crate::request::search::Watch;
use crate::solve::players::model::Model;

/// The game, and what is asked about it.
pub struct Setting<'a> {
    pub game: &'a dyn Mixing,
    pub layout: &'a Layout,
    pub subgame_perfect: bool,
    /// How far the equilibrium may be from the candidate, about.
    pub reach: f64,
    pub watch: &'a Watch,
}

/// An equilibrium, as the checker is expected to find it.
pub struct Solution {
    pub claim: Claim,
    pub evidence: Evidence,
    /// For each entry, whether it is a best response.
    pub ties: Vec<bool>,
}

impl<'a> Setting<'a> {
    /// The equilibrium may lie at any distance from a candidate.
    pub fn anywhere(game: &'a dyn Mixing, model: &'a dyn Model, subgame_perfect: bool, watch: &'a Watch) -> Self {
        Self { game, layout: model.layout(), subgame_perfect, reach: 1.0, watch }
    }

    /// The checker has to do the same work, so what is past its limits is refused here.
    pub(super) fn conditions(&self, fixed: &[Option<Number>]) -> Result<Conditions> {
        let mut budget = Budget::default();
        self.game.allow(&mut budget);
        budget.allow_for(fixed.iter().flatten());
        Conditions::of(self.game, self.layout, fixed, self.subgame_perfect, &mut budget)
    }
}
