//! The Grundy numbers of an octal game, heap by heap, until they reach the largest heap or prove a period.

use num_traits::ToPrimitive;

use super::period;
use crate::kernel::argument::OctalNumbers;
use crate::kernel::budget::Budget;
use crate::kernel::error::{Error, Result, require};
use crate::kernel::game::impartial::{Code, Octal};
use crate::kernel::game::states::MAX_NODES;
use crate::kernel::message::say;
use crate::kernel::number::Number;
use crate::kernel::proof::impartial::octal::{Claim, Evidence, Period};
use crate::kernel::proof::{Document, Proof};
use crate::request::hints::STATE_LIMIT;
use crate::request::search::Watch;

/// So many heaps take no time, and show the period of most well-known games, which then answers for any other heaps.
const ALWAYS_TRIED: usize = 1_000;

pub fn prove(game: Octal, watch: &Watch) -> Result<Proof> {
    let (claim, evidence) = solve(&game, watch)?;
    Ok(Document::<OctalNumbers>::new(game, claim, evidence).into())
}

pub fn solve(game: &Octal, watch: &Watch) -> Result<(Claim, Evidence)> {
    let size = |heap: &Number| heap.parts().0.to_usize().unwrap_or(usize::MAX);
    let wanted = game.heaps.iter().chain(&game.also).map(size).max().unwrap_or(0).saturating_add(1);
    let allowed = usize::try_from(game.limit).unwrap_or(usize::MAX).saturating_add(1);
    let (mut numbers, period) = tabulate(&game.code, wanted.max(ALWAYS_TRIED).min(allowed).min(MAX_NODES), watch)?;
    require!(period.is_some() || numbers.len() >= wanted, no_period(game, numbers.len(), allowed));
    numbers.truncate(period.map_or(wanted, |period| period.heaps_needed(&game.code)));
    let listed = |heap: &Number| match period {
        Some(Period { length, from }) if size(heap) >= from => {
            from + ((&*heap.parts().0 - from) % length).to_usize().unwrap_or(0)
        }
        _ => size(heap),
    };
    let grundy = game.heaps.iter().fold(0, |sum, heap| sum ^ numbers[listed(heap)]);
    Ok((Claim { grundy, period }, Evidence { numbers }))
}

/// The numbers of so many heaps, or of fewer if they prove a period or the checker would not pay for more.
fn tabulate(code: &Code, count: usize, watch: &Watch) -> Result<(Vec<u32>, Option<Period>)> {
    let (mut numbers, mut marks, mut budget, mut next_look) = (Vec::new(), vec![false], Budget::default(), 16);
    while numbers.len() < count {
        budget.allow_words(1);
        if budget.spend(code.work(numbers.len())).is_err() {
            break;
        }
        let number = next_number(code, &numbers, &mut marks);
        // The exclusive or of two numbers stays below the next power of two.
        marks.resize(marks.len().max((number as usize + 1).next_power_of_two()), false);
        numbers.push(number);
        if numbers.len().is_multiple_of(256) {
            watch.go_on("heaps solved", numbers.len() as u64, None)?;
        }
        if numbers.len() == next_look {
            if let Some(period) = period::find(code, &numbers) {
                return Ok((numbers, Some(period)));
            }
            next_look += next_look / 16;
        }
    }
    let period = period::find(code, &numbers);
    Ok((numbers, period))
}

fn next_number(code: &Code, numbers: &[u32], marks: &mut [bool]) -> u32 {
    marks.fill(false);
    for (rest, digit) in (0..=numbers.len()).rev().zip(code.digits()) {
        if digit & if rest == 0 { Code::LEAVES_NONE } else { Code::LEAVES_ONE } != 0 {
            marks[numbers[rest] as usize] = true;
        }
        if digit & Code::LEAVES_TWO != 0 && rest >= 2 {
            for (smaller, larger) in numbers[1..=rest / 2].iter().zip(numbers[..rest].iter().rev()) {
                marks[(smaller ^ larger) as usize] = true;
            }
        }
    }
    marks.iter().position(|&mark| !mark).unwrap_or(marks.len()) as u32
}

#[cold]
fn no_period(game: &Octal, solved: usize, allowed: usize) -> Error {
    let cause = format!(
        "a heap of more than {} tokens needs a period, and the Grundy numbers of {} prove none up to there",
        solved - 1,
        game.code
    );
    Error::Limit(match solved == allowed {
        true => say![cause, ". To look further, raise ", STATE_LIMIT],
        false => say![cause, ". More heaps would take more work than the checker's limit allows"],
    })
}
