//! What a fixed fraction earns, and that no response to it beats the claimed one.

use super::play::{Play, folk_calls, returns};
use super::{CallFault, check_best, check_legal, check_payoffs, other_question};
use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, require};
use crate::kernel::game::greater_than::{GreaterThan, Question};
use crate::kernel::number::Number;
use crate::kernel::proof::greater_than::fraction::{Claim, Evidence};

#[derive(Debug)]
pub struct Facts {
    pub fraction: Number,
    pub folk_calls: Vec<u32>,
    pub folk: Play,
    pub reply: Play,
}

pub fn check(game: &GreaterThan, claim: &Claim, _: &Evidence, _: &mut Budget) -> Result<Facts> {
    let Question::Fraction(fraction) = &game.question else { return Err(other_question(game)) };
    check_legal(game, &claim.replies)?;
    let folk_calls = folk_calls(game.n as u32, fraction);
    let folk = Play::new(game.goal, &folk_calls, returns(&folk_calls, game.players));
    check_payoffs(game, &folk_calls, &folk, &claim.payoffs)?;

    let reply = Play::new(game.goal, &claim.replies, folk.returns.clone());
    check_best(game, &claim.replies, &reply)?;
    let value = reply.expectation(0, claim.replies[0]);
    require!(value == claim.reply_value, CallFault::Reply { value, claimed: claim.reply_value.clone() });
    Ok(Facts { fraction: fraction.clone(), folk_calls, folk, reply })
}
