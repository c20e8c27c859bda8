//! A leader's best commitment: the follower plays a best response, and no response can be brought about for more
//! (docs/reference/proofs/commitment.md).

use std::iter::once;

use super::distribution::check_length;
use super::weights::{Weights, allow_for_table, best_response, largest, weigh};
use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, require};
use crate::kernel::game::table::{PlayerView, Table};
use crate::kernel::number::Number;
use crate::kernel::proof::commitment::{Claim, Evidence, Response};

#[derive(Debug)]
pub struct Facts {
    /// For each strategy of the follower, a bound on what the leader gets by bringing it about, if that can be done.
    pub bounds: Vec<Option<Number>>,
    /// The follower's response to each pure strategy of the leader.
    pub pure_responses: Vec<usize>,
    /// The best pure strategy to announce.
    pub best_pure: usize,
}

#[derive(Debug, thiserror::Error)]
enum CommitmentFault {
    #[error("the claim needs a table of two players, one of them as the leader, and a strategy of the other")]
    Roles,
    #[error("player {player} gets {payoff}, not the claimed {claimed}")]
    Payoff { player: usize, payoff: Number, claimed: Number },
    #[error("the follower would do better with strategy {better} than with the claimed response")]
    Deviation { better: usize },
    #[error("the multipliers do not rule out the response {response} against strategy {strategy} of the leader")]
    Possible { response: usize, strategy: usize },
    #[error(
        "the multipliers bound the leader's payoff with the response {response} by {bound}, above the claimed {claimed}"
    )]
    Exceeded { response: usize, bound: Number, claimed: Number },
}

codes!(CommitmentFault {
    Roles: "commitment.roles",
    Payoff: "commitment.payoff",
    Deviation: "commitment.deviation",
    Possible: "commitment.possible",
    Exceeded: "commitment.exceeded"
});

pub fn check(table: &Table, claim: &Claim, evidence: &Evidence, budget: &mut Budget) -> Result<Facts> {
    allow_for_table(table, budget);
    require!(
        table.shape.len() == 2 && claim.leader < 2 && claim.response < table.shape[1 - claim.leader],
        CommitmentFault::Roles
    );
    let (leader, follower) = (table.view(claim.leader), table.view(1 - claim.leader));
    check_length(&claim.payoffs, 2, "the list of payoffs")?;
    let mix = Weights::distribution(&claim.mix, leader.strategies, "the leader's mix", budget)?;
    for (player, claimed) in claim.payoffs.iter().cloned().enumerate() {
        let units = mix.weigh(|own| table.payoff(player, leader.cell(own, claim.response)), budget)?;
        let payoff = mix.plain(&units, budget)?;
        require!(payoff == claimed, CommitmentFault::Payoff { player: player + 1, payoff, claimed });
    }
    let earned = |response, budget: &mut Budget| mix.weigh(|own| follower.payoff(response, own), budget);
    let (better, most) = largest(follower.strategies, earned, budget)?;
    require!(earned(claim.response, budget)? == most, CommitmentFault::Deviation { better: better + 1 });

    check_length(&evidence.responses, follower.strategies, "the list of responses")?;
    let claimed = &claim.payoffs[claim.leader];
    let check_each = |(index, given)| check_response(&leader, &follower, index, given, claimed, budget);
    let bounds = evidence.responses.iter().enumerate().map(check_each).collect::<Result<_>>()?;

    let respond = |own| pure_response(&leader, &follower, own, budget);
    let pure_responses = (0..leader.strategies).map(respond).collect::<Result<Vec<_>>>()?;
    let paid = |own, _: &mut Budget| Ok(leader.payoff(own, pure_responses[own]).into_owned());
    let (best_pure, _) = largest(leader.strategies, paid, budget)?;
    Ok(Facts { bounds, pure_responses, best_pure })
}

fn check_response(
    leader: &PlayerView,
    follower: &PlayerView,
    index: usize,
    given: &Response,
    claimed: &Number,
    budget: &mut Budget,
) -> Result<Option<Number>> {
    let response = index + 1;
    let list = format_args!("the list of multipliers for the response {response}");
    let multipliers = Weights::check(&given.multipliers, follower.strategies, list, budget)?;
    let all = budget.total(&multipliers.units.counts)?;
    let score = |own, budget: &mut Budget| {
        let for_leader = (!given.never).then(|| (&multipliers.units.one, leader.payoff(own, index)));
        let with_response = weigh(once((&all, follower.payoff(index, own))).chain(for_leader), budget)?;
        let with_others = multipliers.weigh(|other| follower.payoff(other, own), budget)?;
        budget.sub(&with_response, &with_others)
    };
    let (strategy, most) = largest(leader.strategies, score, budget)?;
    if given.never {
        require!(most.is_negative(), CommitmentFault::Possible { response, strategy: strategy + 1 });
        return Ok(None);
    }
    let bound = multipliers.plain(&most, budget)?;
    require!(
        budget.compare(&bound, claimed)?.is_le(),
        CommitmentFault::Exceeded { response, bound, claimed: claimed.clone() }
    );
    Ok(Some(bound))
}

/// The follower's best response to a pure strategy, with ties going to the leader.
fn pure_response(leader: &PlayerView, follower: &PlayerView, own: usize, budget: &mut Budget) -> Result<usize> {
    let (_, most) = best_response(follower, own, budget)?;
    let tied: Vec<usize> = (0..follower.strategies).filter(|&other| *follower.payoff(other, own) == most).collect();
    Ok(tied[largest(tied.len(), |index, _| Ok(leader.payoff(own, tied[index]).into_owned()), budget)?.0])
}
