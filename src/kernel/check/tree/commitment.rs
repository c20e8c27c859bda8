//! A leader's best commitment against a follower with types: each type plays a best reply, and no replies can be
//! brought about for more (docs/reference/proofs/bayesian-commitment.md).

use num_bigint::BigInt;
use num_traits::Signed;

use crate::kernel::budget::{Budget, Scaled, product};
use crate::kernel::check::distribution::{check_distribution, check_length};
use crate::kernel::check::weights::{COST_OF_TERM, check_sparse};
use crate::kernel::error::{Result, require};
use crate::kernel::game::tree::{Bayesian, Reply, Stakes, Tree};
use crate::kernel::number::Number;
use crate::kernel::proof::commitment::Response;
use crate::kernel::proof::tree::commitment::{Claim, Evidence, Step};

/// A derivation shows no more cases.
const MOST_KEPT: usize = 256;

#[derive(Debug)]
pub struct Facts {
    pub cases: usize,
    /// The first cases: each type's reply if it is fixed, and a bound for the leader if the replies can be brought about.
    pub bounds: Vec<(Vec<Option<usize>>, Option<Number>)>,
    /// The best pure strategy to announce, the replies to it, and the players' payoffs.
    pub best_pure: (usize, Vec<usize>, [Number; 2]),
}

#[derive(Debug, thiserror::Error)]
enum CommitmentFault {
    #[error(
        "the claim needs a Bayesian game of two players, a leader with one type, and a reply for each of the other's"
    )]
    Roles,
    #[error("player {player} gets {payoff}, not the claimed {claimed}")]
    Payoff { player: usize, payoff: Number, claimed: Number },
    #[error("type {kind} would do better with reply {better} than with the claimed one")]
    Deviation { kind: usize, better: usize },
    #[error("step {step} is missing, comes after the last case, or splits a type that has its reply or does not exist")]
    Cases { step: usize },
    #[error("the multipliers of step {step} do not rule out its replies")]
    Possible { step: usize },
    #[error("the multipliers of step {step} bound the leader's payoff by {bound}, above the claimed {claimed}")]
    Exceeded { step: usize, bound: Number, claimed: Number },
}

codes!(CommitmentFault {
    Roles: "bayesian-commitment.roles",
    Payoff: "bayesian-commitment.payoff",
    Deviation: "bayesian-commitment.deviation",
    Cases: "bayesian-commitment.cases",
    Possible: "bayesian-commitment.possible",
    Exceeded: "bayesian-commitment.exceeded"
});

pub fn check(tree: &Tree, claim: &Claim, evidence: &Evidence, budget: &mut Budget) -> Result<Facts> {
    tree.allow_work(budget);
    let game = Bayesian::of(tree).filter(|game| claim.leader < 2 && game.types(claim.leader).len() == 1);
    let stakes = game.ok_or(CommitmentFault::Roles)?.stakes(claim.leader, budget)?;
    check_length(&claim.replies, stakes.types.len(), "the list of replies")?;
    require!(stakes.types.iter().zip(&claim.replies).all(|(own, &reply)| reply < own.len()), CommitmentFault::Roles);
    check_play(&stakes, claim, budget)?;

    let (mut fixed, mut split) = (vec![None; stakes.types.len()], Vec::new());
    let mut facts = Facts { cases: 0, bounds: Vec::new(), best_pure: best_pure(&stakes, claim.leader, budget)? };
    for (step, given) in (1..).zip(&evidence.steps) {
        match given {
            &Step::Split(kind) => {
                require!(fixed.get(kind) == Some(&None), CommitmentFault::Cases { step });
                fixed[kind] = Some(0);
                split.push(kind);
                continue;
            }
            Step::Bound(given) => {
                let bound = check_bound(&stakes, &fixed, (step, given), &claim.payoffs[claim.leader], budget)?;
                facts.bounds.extend((facts.cases < MOST_KEPT).then(|| (fixed.clone(), bound)));
                facts.cases += 1;
            }
        }
        while let Some(kind) = split.pop_if(|&mut kind| fixed[kind] == Some(stakes.types[kind].len() - 1)) {
            fixed[kind] = None;
        }
        let Some(&kind) = split.last() else {
            require!(step == evidence.steps.len(), CommitmentFault::Cases { step: step + 1 });
            return Ok(facts);
        };
        fixed[kind] = fixed[kind].map(|reply| reply + 1);
    }
    Err(CommitmentFault::Cases { step: evidence.steps.len() + 1 }.into())
}

fn check_play(stakes: &Stakes, claim: &Claim, budget: &mut Budget) -> Result<()> {
    check_length(&claim.payoffs, 2, "the list of payoffs")?;
    budget.allow_for(&claim.mix);
    check_distribution(&claim.mix, stakes.types[0][0].leader.len(), "the leader's mix", budget)?;
    let mix = budget.scale(&claim.mix)?;
    let expect = |amounts: &[BigInt], budget: &mut Budget| -> Result<BigInt> {
        mix.numers.iter().zip(amounts).map(|(weight, amount)| term(weight, amount, budget)).sum()
    };
    let mut totals = [BigInt::ZERO, BigInt::ZERO];
    for (kind, (replies, &reply)) in (1..).zip(stakes.types.iter().zip(&claim.replies)) {
        let own = expect(&replies[reply].follower, budget)?;
        for (better, other) in (1..).zip(replies) {
            require!(expect(&other.follower, budget)? <= own, CommitmentFault::Deviation { kind, better });
        }
        totals[claim.leader] += expect(&replies[reply].leader, budget)?;
        totals[1 - claim.leader] += own;
    }
    let denom = term(&mix.denom, &stakes.denom, budget)?;
    for (player, (total, claimed)) in (1..).zip(totals.into_iter().zip(claim.payoffs.iter().cloned())) {
        let payoff = budget.reduce(total, &denom)?;
        require!(payoff == claimed, CommitmentFault::Payoff { player, payoff, claimed });
    }
    Ok(())
}

fn check_bound(
    stakes: &Stakes,
    fixed: &[Option<usize>],
    (step, given): (usize, &Response),
    claimed: &Number,
    budget: &mut Budget,
) -> Result<Option<Number>> {
    let pairs = stakes.types.iter().fold(0_usize, |sum, own| sum.saturating_add(own.len().saturating_mul(own.len())));
    check_sparse(&given.multipliers, pairs, format_args!("the list of multipliers of step {step}"))?;
    budget.allow_words(1 + given.multipliers.len() as u64);
    budget.allow_for(given.multipliers.iter().map(|(_, weight)| weight));
    let Scaled { numers, denom } = budget.scale(given.multipliers.iter().map(|(_, weight)| weight))?;
    let mut multipliers = given.multipliers.iter().map(|&(position, _)| position).zip(&numers).peekable();
    let for_leader = if given.never { &BigInt::ZERO } else { &denom };
    let (mut totals, mut first) = (vec![BigInt::ZERO; stakes.types[0][0].leader.len()], 0_usize);
    for (replies, &fixed) in stakes.types.iter().zip(fixed) {
        let mut highest: Vec<Option<BigInt>> = vec![None; totals.len()];
        budget.spend(replies.len() as u64)?;
        for (index, reply) in replies.iter().enumerate() {
            let end = first.saturating_add(replies.len());
            let own = std::iter::from_fn(|| multipliers.next_if(|&(position, _)| position < end));
            let own: Vec<_> = own.map(|(position, weight)| (&replies[position - first], weight)).collect();
            first = end;
            for (at, highest) in highest.iter_mut().enumerate().take_while(|_| fixed.is_none_or(|it| it == index)) {
                let mut score = term(for_leader, &reply.leader[at], budget)?;
                for (other, weight) in &own {
                    score += term(weight, &(&reply.follower[at] - &other.follower[at]), budget)?;
                }
                *highest = highest.take().max(Some(score));
            }
        }
        totals.iter_mut().zip(highest).for_each(|(total, highest)| *total += highest.unwrap_or_default());
    }
    let most = totals.into_iter().max().unwrap_or_default();
    if given.never {
        require!(most.is_negative(), CommitmentFault::Possible { step });
        return Ok(None);
    }
    let denom = term(&denom, &stakes.denom, budget)?;
    let bound = budget.reduce(most, &denom)?;
    require!(
        budget.compare(&bound, claimed)?.is_le(),
        CommitmentFault::Exceeded { step, bound, claimed: claimed.clone() }
    );
    Ok(Some(bound))
}

/// Ties go to the leader, then to her first strategy, and then to each type's first reply.
fn best_pure(stakes: &Stakes, leader: usize, budget: &mut Budget) -> Result<(usize, Vec<usize>, [Number; 2])> {
    let play = |own: usize| {
        let best = |replies: &Vec<Reply>| {
            (0..replies.len())
                .rev()
                .max_by_key(|&at| (&replies[at].follower[own], &replies[at].leader[own]))
                .unwrap_or(0)
        };
        let replies: Vec<usize> = stakes.types.iter().map(best).collect();
        let chosen = || stakes.types.iter().zip(&replies).map(|(all, &reply)| &all[reply]);
        let totals: [BigInt; 2] =
            [chosen().map(|it| &it.leader[own]).sum(), chosen().map(|it| &it.follower[own]).sum()];
        (own, replies, totals)
    };
    let plays = (0..stakes.types[0][0].leader.len()).rev().map(play);
    let (own, replies, mut totals) = plays.max_by(|a, b| a.2[0].cmp(&b.2[0])).unwrap_or_default();
    totals.swap(0, leader);
    let [first, second] = totals.map(|total| budget.reduce(total, &stakes.denom));
    Ok((own, replies, [first?, second?]))
}

fn term(left: &BigInt, right: &BigInt, budget: &mut Budget) -> Result<BigInt> {
    budget.spend(COST_OF_TERM)?;
    product(left, right, budget)
}
