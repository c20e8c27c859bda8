//! An octal game: the Grundy numbers of the first heaps, and their period by Guy and Smith's theorem
//! (docs/reference/proofs/octal.md).

use super::excluded::{LeastExcluded, check_start};
use super::heaps::Heaps;
use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, require};
use crate::kernel::game::impartial::{Code, Octal};
use crate::kernel::proof::impartial::octal::{Claim, Evidence, Period};

#[derive(Debug)]
pub struct Facts {
    pub heaps: Heaps,
}

#[derive(Debug, thiserror::Error)]
enum OctalFault {
    #[error("the period is 0")]
    Zero,
    #[error("a period of {length} from heap {from} needs the numbers of {needed} heaps, and there are {given}")]
    Short { length: usize, from: usize, needed: usize, given: usize },
    #[error("the heaps {heap} and {later} are a period apart, and have different Grundy numbers")]
    Differs { heap: usize, later: usize },
    #[error("the numbers already repeat from heap {0}")]
    Earlier(usize),
    #[error("the numbers already repeat every {0} heaps")]
    Sooner(usize),
    #[error("there is no period, and the numbers of {given} heaps do not reach every heap of the game")]
    Beyond { given: usize },
}

codes!(OctalFault {
    Zero: "octal.zero",
    Short: "octal.short",
    Differs: "octal.differs",
    Earlier: "octal.earlier",
    Sooner: "octal.sooner",
    Beyond: "octal.beyond",
});

pub fn check(game: &Octal, claim: &Claim, evidence: &Evidence, budget: &mut Budget) -> Result<Facts> {
    let (code, numbers) = (&game.code, &evidence.numbers);
    budget.allow_words((numbers.len() + game.heaps.len()) as u64);
    let mut least_excluded = LeastExcluded::default();
    for (heap, &number) in numbers.iter().enumerate() {
        let work = code.work(heap);
        budget.spend(work)?;
        // A part that is not left counts as the empty heap, which has no move and so the number 0.
        let next = code.moves(heap).map(|[_, smaller, larger]| numbers[smaller] ^ numbers[larger]);
        least_excluded.check(number, (next, work as usize), || format!("heap {heap}"))?;
    }
    if let Some(period) = claim.period {
        check_period(code, numbers, period, budget)?;
    }
    let heaps = Heaps::new(code.clone(), numbers.clone(), claim.period);
    let grundy = heaps.of_start(game).ok_or(OctalFault::Beyond { given: numbers.len() })?;
    check_start(grundy, claim.grundy)?;
    budget.spend(heaps.work_of_single_moves(game))?;
    Ok(Facts { heaps })
}

fn check_period(code: &Code, numbers: &[u32], period: Period, budget: &mut Budget) -> Result<()> {
    let (Period { length, from }, needed, given) = (period, period.heaps_needed(code), numbers.len());
    require!(length > 0, OctalFault::Zero);
    require!(given >= needed, OctalFault::Short { length, from, needed, given });
    for (heap, later) in (from..).zip(from + length..given) {
        require!(numbers[heap] == numbers[later], OctalFault::Differs { heap, later });
    }
    require!(from == 0 || numbers[from - 1] != numbers[from - 1 + length], OctalFault::Earlier(from - 1));
    // The least period divides every other.
    for shorter in (1..length).filter(|&shorter| length.is_multiple_of(shorter)) {
        budget.spend(length as u64)?;
        require!(numbers[from..][..length] != numbers[from + shorter..][..length], OctalFault::Sooner(shorter));
    }
    Ok(())
}
