//! Hagar's raid. The king levels the loot of the richest castles down to the value.

use crate::answer::{Answer, Kind};
use crate::float::to_f64;
use crate::kernel::argument::Raid;
use crate::kernel::error::{Error, Result, require};
use crate::kernel::game::hagar::Hagar;
use crate::kernel::limits::MAX_BITS;
use crate::kernel::number::Number;
use crate::kernel::proof::hagar::{Claim, Evidence, Posting};
use crate::kernel::proof::{Document, Proof};

/// Words that the big fractions of one strategy may fill.
const MAX_STRATEGY_WORDS: u64 = 6_000_000;

pub fn prove(game: Hagar) -> Result<Proof> {
    let holding_gold = game.gold.iter().filter(|gold| gold.is_positive()).count();
    let claim = if holding_gold <= game.guarded() { guard_all_gold(&game) } else { level_loot(&game)? };
    let lottery = if game.guarded() > 1 { lottery(&claim.guard) } else { Vec::new() };
    Ok(Document::<Raid>::new(game, claim, Evidence { lottery }).into())
}

/// There is a battalion for each castle with gold, and the spare ones stand at empty castles.
fn guard_all_gold(game: &Hagar) -> Claim {
    let mut guard = vec![Number::ZERO; game.gold.len()];
    let (rich, empty): (Vec<usize>, Vec<usize>) = (0..guard.len()).partition(|&castle| game.gold[castle].is_positive());
    for &castle in rich.iter().chain(&empty).take(game.guarded()) {
        guard[castle] = Number::ONE;
    }
    let mut attack = vec![Number::ZERO; guard.len()];
    attack[rich.first().copied().unwrap_or(0)] = Number::ONE;
    Claim { value: Number::ZERO, attack, guard }
}

/// The castles that are worth a raid, richest first, and what follows from them.
struct Targets {
    castles: Vec<usize>,
    /// The sum of 1/gold over them.
    reciprocals: Number,
    value: Number,
}

fn level_loot(game: &Hagar) -> Result<Claim> {
    // Doubles rule out the castles that are clearly too poor, so that few are sorted exactly.
    let rough: Vec<f64> = game.gold.iter().map(to_f64).collect();
    let cut = rough_level(&rough, game.guarded()).value * (1.0 - 1e-6);
    let mut targets = richest(game, (0..rough.len()).filter(|&castle| rough[castle] >= cut))?;
    let cut_was_safe = cut.is_normal() && to_f64(&targets.value) > cut * (1.0 + 1e-9);
    if !cut_was_safe {
        targets = richest(game, 0..rough.len())?;
    }

    let Targets { castles, reciprocals, value } = targets;
    let (mut attack, mut guard) = (vec![Number::ZERO; rough.len()], vec![Number::ZERO; rough.len()]);
    for equals in castles.chunk_by(|&a, &b| game.gold[a] == game.gold[b]) {
        let gold = &game.gold[equals[0]];
        let raided = divide(&Number::ONE, &(gold * &reciprocals));
        let guarded = &Number::ONE - &divide(&value, gold);
        for &castle in equals {
            (attack[castle], guard[castle]) = (raided.clone(), guarded.clone());
        }
    }
    Ok(Claim { value, attack, guard })
}

/// Takes in the candidates, richest first, for as long as the next holds more than the value so far.
fn richest(game: &Hagar, candidates: impl Iterator<Item = usize>) -> Result<Targets> {
    let mut castles: Vec<usize> = candidates.filter(|&castle| game.gold[castle].is_positive()).collect();
    castles.sort_by(|&a, &b| game.gold[b].cmp(&game.gold[a]));
    let unguarded = |count: usize| Number::from(count.saturating_sub(game.guarded()));
    let (mut count, mut reciprocals) = (0, Number::ZERO);
    for equals in castles.chunk_by(|&a, &b| game.gold[a] == game.gold[b]) {
        let gold = &game.gold[equals[0]];
        if count > 0 && gold * &reciprocals <= unguarded(count) {
            break;
        }
        count += equals.len();
        reciprocals = &reciprocals + &divide(&equals.len().into(), gold);
        let words = reciprocals.words();
        require!(
            words <= MAX_BITS / 64 && (words - 1) * count as u64 <= MAX_STRATEGY_WORDS,
            Error::Limit(format!(
                "the exact strategies are too long: {count} castles are raided, with fractions of over {} digits",
                words * 19
            ))
        );
    }
    castles.truncate(count);
    Ok(Targets { castles, value: divide(&unguarded(count), &reciprocals), reciprocals })
}

/// The quotient; zero for the empty sum that is the only zero divisor here.
fn divide(dividend: &Number, divisor: &Number) -> Number {
    dividend.checked_div(divisor).unwrap_or(Number::ZERO)
}

/// Lays the guard's chances end to end, and guards the castles at t, t + 1, t + 2, … for a random t in [0, 1).
fn lottery(guard: &[Number]) -> Vec<Posting> {
    let (mut first, mut handovers) = (Vec::new(), Vec::new());
    let (mut start, mut previous) = (Number::ZERO, 0);
    for (castle, chance) in (1..).zip(guard).filter(|(_, chance)| chance.is_positive()) {
        let end = &start + chance;
        if start.is_zero() || end > Number::ONE {
            first.push(castle);
        }
        if !start.is_zero() {
            handovers.push((start, previous, castle));
        }
        (start, previous) = (&end - &end.floor(), castle);
    }
    handovers.sort_by(|a, b| a.0.cmp(&b.0));

    let mut postings = vec![Posting { chance: Number::ONE, leave: Vec::new(), enter: first }];
    for at_once in handovers.chunk_by(|a, b| a.0 == b.0) {
        let rest = &Number::ONE - &at_once[0].0;
        if let Some(last) = postings.last_mut() {
            last.chance = &last.chance - &rest;
        }
        let (leave, enter) = at_once.iter().map(|&(_, from, to)| (from, to)).unzip();
        postings.push(Posting { chance: rest, leave, enter });
    }
    postings
}

#[derive(Default)]
struct RoughLevel {
    value: f64,
    /// Castles with at least this much gold are raided.
    poorest: f64,
    reciprocals: f64,
}

/// Any set of castles bounds the value from below, and castles under the bound can be dropped.
fn rough_level(gold: &[f64], guarded: usize) -> RoughLevel {
    let most = gold.iter().fold(0.0, |most, &gold| if gold > most { gold } else { most });
    // The first bound, from the castles near the top, spares copying those that it rules out.
    let near_top = level_of(&at_least(gold, most * 0.96), guarded, most);
    let mut level = RoughLevel { poorest: near_top.value.max(f64::MIN_POSITIVE), ..near_top };
    let mut live = at_least(gold, level.poorest);
    loop {
        level = RoughLevel { poorest: level.poorest, ..level_of(&live, guarded, most) };
        let count = live.len();
        live.retain(|&gold| gold >= level.value);
        if live.len() == count || live.is_empty() {
            return level;
        }
        level.poorest = level.value;
    }
}

fn at_least(gold: &[f64], least: f64) -> Vec<f64> {
    gold.iter().copied().filter(|&gold| gold >= least).collect()
}

fn level_of(gold: &[f64], guarded: usize, most: f64) -> RoughLevel {
    let reciprocals: f64 = gold.iter().map(|gold| gold.recip()).sum();
    let value = if gold.len() > guarded { ((gold.len() - guarded) as f64 / reciprocals).min(most) } else { 0.0 };
    RoughLevel { value, poorest: 0.0, reciprocals }
}

pub fn fast(game: &Hagar) -> Result<Answer<f64>> {
    let mut attack: Vec<f64> = game.gold.iter().map(to_f64).collect();
    let RoughLevel { value, poorest, reciprocals } = rough_level(&attack, game.guarded());
    let mut guard = vec![0.0; attack.len()];
    if value == 0.0 {
        let exact = guard_all_gold(game);
        (attack, guard) = (exact.attack.iter().map(to_f64).collect(), exact.guard.iter().map(to_f64).collect());
    } else {
        for (gold, guard) in attack.iter_mut().zip(&mut guard) {
            if *gold >= poorest {
                (*guard, *gold) = (1.0 - value / *gold, (*gold * reciprocals).recip());
            } else {
                *gold = 0.0;
            }
        }
    }
    Ok(Answer { value: Some(value), strategies: Some(vec![attack, guard]), ..Answer::about(Kind::Hagar) })
}
