//! Hagar's raid: one strategy holds him to the value, and another earns it (docs/proofs/hagar.md).

use super::distribution::{check_distribution, check_length};
use crate::kernel::budget::Budget;
use crate::kernel::error::{Fault, Result, require};
use crate::kernel::game::hagar::Hagar;
use crate::kernel::number::{Number, words};
use crate::kernel::proof::hagar::{Claim, Evidence, Posting};
use num_bigint::BigInt;
use num_traits::Zero;

#[derive(Debug)]
pub struct Facts {
    /// What a raid on each castle yields against the guard.
    pub loot: Vec<Number>,
    /// What each castle adds to the attack's earnings if it is left unguarded.
    pub stakes: Vec<Number>,
    pub all_stakes: Number,
    /// The most of those stakes that the battalions can protect.
    pub protected: Number,
}

#[derive(Debug, thiserror::Error)]
enum RaidFault {
    #[error("castle {castle} is guarded with chance {chance}, which is not between 0 and 1")]
    GuardChance { castle: usize, chance: Number },
    #[error("the guard sums to {sum}, but {guarded} castles are guarded at once")]
    GuardSum { sum: Number, guarded: usize },
    #[error("castle {castle} would yield {loot}, above the claimed {value}")]
    Loot { castle: usize, loot: Number, value: Number },
    #[error("the attack earns only {earned} against the king's best reply, below the claimed {value}")]
    Earnings { earned: Number, value: Number },
    #[error("posting {posting} of the lottery leaves castle {castle}, which is not guarded")]
    Leave { posting: usize, castle: usize },
    #[error("posting {posting} of the lottery enters castle {castle}, which is guarded already or does not exist")]
    Enter { posting: usize, castle: usize },
    #[error("posting {posting} of the lottery guards {count} castles, not {guarded}")]
    PostingSize { posting: usize, count: usize, guarded: usize },
    #[error("the lottery guards castle {castle} with chance {chance}, not the claimed {claimed}")]
    LotteryChance { castle: usize, chance: Number, claimed: Number },
}

impl Fault for RaidFault {}

pub fn check(game: &Hagar, claim: &Claim, evidence: &Evidence, budget: &mut Budget) -> Result<Facts> {
    budget.allow_for(claim.attack.iter().chain(&claim.guard));
    let loot = check_guard(game, claim, budget)?;
    if game.guarded() > 1 {
        check_lottery(&evidence.lottery, &claim.guard, game.guarded(), budget)?;
    } else {
        check_length(&evidence.lottery, 0, "the lottery, which needs two battalions,")?;
    }

    check_distribution(&claim.attack, game.gold.len(), "the attack", budget)?;
    let mut stakes = Vec::with_capacity(game.gold.len());
    for (chance, gold) in claim.attack.iter().zip(&game.gold) {
        stakes.push(budget.mul(chance, gold)?);
    }
    let all_stakes = budget.sum(&stakes)?;
    let protected = sum_of_largest(&stakes, game.guarded(), budget)?;
    let earned = budget.sub(&all_stakes, &protected)?;
    require!(earned >= claim.value, RaidFault::Earnings { earned, value: claim.value.clone() });
    Ok(Facts { loot, stakes, all_stakes, protected })
}

/// Sees that the king has the battalions for the guard, and that no raid beats the value against it.
fn check_guard(game: &Hagar, claim: &Claim, budget: &mut Budget) -> Result<Vec<Number>> {
    let Claim { value, guard, .. } = claim;
    check_length(guard, game.gold.len(), "the guard")?;
    let mut all_loot = Vec::with_capacity(guard.len());
    for (castle, (chance, gold)) in (1..).zip(guard.iter().zip(&game.gold)) {
        let unguarded = &Number::ONE - chance;
        require!(
            !chance.is_negative() && !unguarded.is_negative(),
            RaidFault::GuardChance { castle, chance: chance.clone() }
        );
        let loot = budget.mul(gold, &unguarded)?;
        require!(budget.compare(&loot, value)?.is_le(), RaidFault::Loot { castle, loot, value: value.clone() });
        all_loot.push(loot);
    }
    let (sum, guarded) = (budget.sum(guard)?, game.guarded());
    require!(sum == guarded.into(), RaidFault::GuardSum { sum, guarded });
    Ok(all_loot)
}

/// Plays the postings one after another on a clock that runs from 0 to 1, and times each castle.
fn check_lottery(lottery: &[Posting], guard: &[Number], guarded: usize, budget: &mut Budget) -> Result<()> {
    let chances: Vec<Number> = lottery.iter().map(|posting| posting.chance.clone()).collect();
    budget.allow_for(&chances);
    check_distribution(&chances, lottery.len(), "the lottery", budget)?;
    let lengths = budget.scale(&chances)?;

    // A stay adds the time of leaving to its castle, and takes off the time of entering.
    let mut times = vec![BigInt::zero(); guard.len()];
    let mut manned = vec![false; guard.len()];
    let (mut clock, mut count) = (BigInt::zero(), 0);
    for (posting, (Posting { leave, enter, .. }, length)) in (1..).zip(lottery.iter().zip(&lengths.numers)) {
        for &castle in leave {
            let index = castle.wrapping_sub(1);
            require!(manned.get(index) == Some(&true), RaidFault::Leave { posting, castle });
            budget.spend_on(words(&clock), 1)?;
            times[index] += &clock;
            (manned[index], count) = (false, count - 1);
        }
        for &castle in enter {
            let index = castle.wrapping_sub(1);
            require!(manned.get(index) == Some(&false), RaidFault::Enter { posting, castle });
            budget.spend_on(words(&clock), 1)?;
            times[index] -= &clock;
            (manned[index], count) = (true, count + 1);
        }
        require!(count == guarded, RaidFault::PostingSize { posting, count, guarded });
        clock += length;
    }
    for (castle, ((time, still_manned), claimed)) in (1..).zip(times.into_iter().zip(manned).zip(guard)) {
        let time = if still_manned { time + &clock } else { time };
        let chance = if time.is_zero() { Number::ZERO } else { budget.reduce(time, &lengths.denom)? };
        require!(chance == *claimed, RaidFault::LotteryChance { castle, chance, claimed: claimed.clone() });
    }
    Ok(())
}

/// The sum of the `count` largest of some non-negative numbers.
pub fn sum_of_largest(numbers: &[Number], count: usize, budget: &mut Budget) -> Result<Number> {
    // Equal neighbours make a run, so a best attack, whose stakes are all equal, sorts one number.
    let positive: Vec<&Number> = numbers.iter().filter(|number| number.is_positive()).collect();
    let mut runs: Vec<&[&Number]> = positive.chunk_by(|a, b| a == b).collect();
    let longest = runs.iter().map(|run| run[0].words()).max().unwrap_or(1);
    for run in &runs {
        budget.spend_on(run[0].words() * u64::from(runs.len().ilog2()).max(1), longest)?;
    }
    runs.sort_by(|a, b| b[0].cmp(a[0]));
    budget.sum(runs.into_iter().flatten().take(count).copied())
}
