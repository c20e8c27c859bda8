//! No call beats the claimed one in any position.

use super::play::{Play, returns};
use super::{check_best, check_legal, check_payoffs, other_question};
use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, require};
use crate::kernel::game::greater_than::{GreaterThan, Question};
use crate::kernel::proof::greater_than::calls::{Claim, Evidence};

pub type Facts = Play;

pub fn check(game: &GreaterThan, claim: &Claim, _: &Evidence, _: &mut Budget) -> Result<Play> {
    require!(matches!(game.question, Question::BestCalls), other_question(game));
    check_legal(game, &claim.calls)?;
    let play = Play::new(game.goal, &claim.calls, returns(&claim.calls, game.players));
    check_best(game, &claim.calls, &play)?;
    check_payoffs(game, &claim.calls, &play, &claim.payoffs)?;
    Ok(play)
}
