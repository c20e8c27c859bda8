//! The best mixed strategy to announce: a linear program for each response of the follower (Conitzer and Sandholm,
//! "Computing the optimal strategy to commit to", 2006).

use std::borrow::Cow;
use std::cmp::Reverse;

use super::payoffs::expected;
use crate::kernel::argument::BestCommitment;
use crate::kernel::error::{Error, Result, invalid, require};
use crate::kernel::game::table::{PlayerView, Table};
use crate::kernel::number::Number;
use crate::kernel::proof::commitment::{Claim, Evidence, Response};
use crate::kernel::proof::sparse::sparse;
use crate::kernel::proof::{Document, Proof};
use crate::numeric::lp::{Optimum, Outcome, Program, Relation, no_optimum};
use crate::request::search::Watch;

/// Up to this many responses, each gets its own program, so that the derivation can show what each is worth.
const FEW_RESPONSES: usize = 12;

pub fn prove(table: Table, leader: usize, watch: &Watch) -> Result<Proof> {
    let players = table.shape.len();
    require!(
        players == 2,
        Error::Unsupported(
            format!("commitment needs a leader and one follower, and this table has {players} players").into()
        )
    );
    require!(leader < 2, invalid!("the leader is at position {leader}, and the two players are at 0 and 1"));
    let (leading, following) = (table.view(leader), table.view(1 - leader));

    // Once a response pays the leader less in every cell than the best found, it needs no program.
    let ceiling =
        |response| (0..leading.strategies).map(|own| leading.payoff(own, response)).max().map(Cow::into_owned);
    let mut order: Vec<_> =
        (0..following.strategies).filter_map(|index| Some((Reverse(ceiling(index)?), index))).collect();
    order.sort();
    let (mut responses, mut best) = (vec![Response::default(); order.len()], None::<(usize, Optimum)>);
    for (done, (Reverse(ceiling), response)) in (0..).zip(order) {
        watch.go_on("responses", done, Some(responses.len() as u64))?;
        if responses.len() > FEW_RESPONSES && best.as_ref().is_some_and(|(_, best)| best.value >= ceiling) {
            break;
        }
        let (evidence, optimum) = bring_about(&leading, &following, response, watch)?;
        responses[response] = evidence;
        if let Some(optimum) = optimum.filter(|new| best.as_ref().is_none_or(|(_, best)| new.value > best.value)) {
            best = Some((response, optimum));
        }
    }
    let (response, Optimum { primal: mix, .. }) = best.ok_or_else(no_optimum)?;
    let payoffs = [0, 1].map(|player| expected(&mix, |own| table.payoff(player, leading.cell(own, response)))).into();
    Ok(Document::<BestCommitment>::new(table, Claim { leader, mix, response, payoffs }, Evidence { responses }).into())
}

/// The leader's best mix among those to which `response` is a best response, if there are any.
fn bring_about(
    leader: &PlayerView,
    follower: &PlayerView,
    response: usize,
    watch: &Watch,
) -> Result<(Response, Option<Optimum>)> {
    let own = 0..leader.strategies;
    let mut program = Program::maximise(own.clone().map(|own| leader.payoff(own, response).into_owned()).collect());
    for other in 0..follower.strategies {
        let gain = |own| (own, &*follower.payoff(other, own) - &follower.payoff(response, own));
        program.constrain(own.clone().map(gain), Relation::AtMost, Number::ZERO);
    }
    program.constrain(own.map(|own| (own, Number::ONE)), Relation::Equal, Number::ONE);
    let multipliers = |by_row: &[Number]| {
        sparse(by_row[..follower.strategies].iter().enumerate().filter(|&(other, _)| other != response))
    };
    match program.solve(watch)? {
        Outcome::Optimal(optimum) => {
            Ok((Response { never: false, multipliers: multipliers(&optimum.dual) }, Some(optimum)))
        }
        Outcome::Infeasible { farkas } => Ok((Response { never: true, multipliers: multipliers(&farkas) }, None)),
        Outcome::Unbounded { .. } => Err(no_optimum()),
    }
}
