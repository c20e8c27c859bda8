//! The chance of a state for every value of a parameter.
//!
//! The derived game is built, solved and checked within the walk along the range, so its pieces end wherever the play,
//! a tie or that check changes.

use super::chance::{solution_of, visit};
use super::naming;
use crate::answer::{Pieces, Stretch};
use crate::kernel::budget::Budget;
use crate::kernel::error::{Error, Result};
use crate::kernel::game::parametric::{Family, Parametric};
use crate::kernel::game::states::States;
use crate::kernel::message::say;
use crate::kernel::parameter::Locus;
use crate::kernel::proof::parametric::Aim;
use crate::kernel::proof::states::Extended;
use crate::kernel::verified::{AnyChecked, Verified, check_here, check_optimum};
use crate::request::hints::FOR;
use crate::request::question::Question;
use crate::request::search::Search;
use crate::solve::parametric::{Method, optimum};

impl Verified {
    /// [`Verified::chance_of`] in a game with a parameter: the answer's pieces, each with that chance as a formula.
    /// With an `aim`, their optimum is that of the chance.
    ///
    /// # Errors
    /// As for [`Verified::chance_of`], and if the game has no parameter.
    pub fn pieces_with_chance_of(&self, state: &str, aim: Option<Aim>, search: &Search) -> Result<Pieces> {
        let AnyChecked::Piecewise(checked) = self.checked() else {
            return Err(Error::Unsupported(say!["only an answer with ", FOR, " has pieces"]));
        };
        let (game, watch, signs) = (checked.game(), search.start(), &mut Budget::for_formulas());
        let Family::States(States { graph, .. }) = &game.family else { return Err(naming::no_states()) };
        let state = naming::find(graph, state)?;
        // It runs within the walk, which so learns how far the check of each derived game holds.
        let prove = |derived: States| {
            let derived = Parametric { family: Family::States(derived), ..game.clone() };
            let (mut method, locus) = (Method::new(&derived, &Question::Equilibrium, &watch)?, Locus::present());
            let check = |part: &_| check_here(&derived.family, part, &mut Budget::for_formulas());
            Ok(method.until(&locus.expect("the walk is at a locus"), check)?.0)
        };
        let (mut stretches, mut chances) = (Vec::new(), Vec::new());
        for (piece, whole) in checked.claim().pieces.iter().zip(checked.stretches()) {
            let here = || {
                let checked = check_here(&game.family, &piece.proof, &mut Budget::for_formulas())?;
                visit(&solution_of(&checked)?, &state, &prove)
            };
            for (span, visit) in piece.span.walk(&game.parameter, signs, here)? {
                chances.push((span.clone(), Extended::Finite(visit.chance.clone())));
                stretches.push(Stretch { span, answer: visit.added_to(whole.answer.clone()), ..whole.clone() });
            }
        }
        let optimum = aim.map(|aim| optimum::find(&chances, aim, &watch)).transpose()?;
        optimum.iter().try_for_each(|claim| check_optimum(&chances, claim, signs))?;
        Ok(Pieces { visited: Some(state.into()), ..Pieces::of(game, stretches, optimum.as_ref()) })
    }
}
