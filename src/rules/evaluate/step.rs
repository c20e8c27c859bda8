//! What `end`, `pay`, `chance`, `choose`, `together` and the two words of ranges make.
//!
//! A step's record is a header, then its keys, which say what happens, and then where each of its edges leads.

use std::ops::Range;

use super::machine::{Machine, Outcome};
use super::program::Gathered;
use super::value::{Tag, Value};
use crate::kernel::error::{invalid, require};
use crate::kernel::limits::at_most;
use crate::rules::next::MAX_CASES;
use crate::rules::shape::{self, Outline};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Word {
    /// The key is the first player's payoff.
    End,
    Pay,
    /// The keys are the payoffs.
    EndEach,
    PayEach,
    /// The keys are positive weights.
    Chance,
    /// The keys are the player, and the labels.
    Choose,
    /// The same, and then what the player knows.
    Hidden,
    /// The keys are the number of rows, their labels, and those of the columns.
    Together,
    /// The keys are the player or `None` for chance, the two ends, and the key or `None`. The record has no edges.
    Range,
    /// The keys are positive weights, and then a label for each.
    Cases,
}

const WORDS: [Word; 10] = [
    Word::End,
    Word::Pay,
    Word::EndEach,
    Word::PayEach,
    Word::Chance,
    Word::Choose,
    Word::Hidden,
    Word::Together,
    Word::Range,
    Word::Cases,
];

pub struct Step {
    pub word: Word,
    /// The instruction that made it.
    pub op: usize,
    /// Places on the heap.
    pub keys: Range<usize>,
    pub next: Range<usize>,
}

pub const LABELS: &str = "`labels` is two lists, for the rows and for the columns";
const PAIRS: &str = "`chance` takes a list of pairs (weight, next)";

impl Machine<'_> {
    #[inline]
    pub fn step(&self, step: Value) -> Step {
        let header = self.heap.field(step, 0).0;
        let middle = step.start() + 1 + (header as u32 >> 4) as usize;
        let (keys, next) = (step.start() + 1..middle, middle..middle + step.len());
        Step { word: WORDS[header as usize & 15], op: (header >> 32) as usize, keys, next }
    }

    /// Starts the record of a step. The caller adds its keys and its edges.
    #[inline(always)]
    pub fn open_step(&mut self, word: Word, keys: usize, edges: usize) -> Outcome {
        if edges > MAX_CASES {
            at_most(edges, MAX_CASES, "cases in one step")?;
        }
        self.burn(keys.wrapping_add(edges))?;
        self.heap.words.push(Value((self.last as u64) << 32 | (keys as u64) << 4 | word as u64));
        Ok(Value::new(Tag::STEP, self.heap.words.len() - 1, edges))
    }

    /// Refuses a step that makes no sense with the players, if they are known yet.
    #[inline]
    pub fn suits(&self, outline: Outline) -> Outcome<()> {
        Ok(self.players.map_or(Ok(()), |players| outline.fits(players))?)
    }

    #[inline]
    fn amount(&self, value: Value, what: &str) -> Outcome {
        require!(value.is_amount(), invalid!("{what} must be an integer or a Fraction, not {}", self.describe(value)));
        Ok(if value.is(Tag::BOOL) { Value::small(value.flag().into()) } else { value })
    }

    /// The items of what has them in an order of its own, as a tuple that the caller reads at once.
    #[inline]
    pub fn listed(&mut self, value: Value, wanted: &str) -> Outcome {
        if let Some(extent) = self.heap.extent(value) {
            return Ok(extent);
        }
        let is_list = matches!(value.tag(), Tag::RANGE | Tag::KEYS | Tag::VALUES | Tag::ITEMS | Tag::ITERATOR);
        require!(is_list, invalid!("{wanted}, not {}", self.describe(value)));
        let op = self.last;
        let items = self.tuple_of(value)?;
        self.last = op;
        Ok(items)
    }

    /// The same for each item of a list of lists.
    pub fn lists(&mut self, lists: Value, wanted: &str) -> Outcome<Vec<Value>> {
        self.listed(lists, wanted)?.span().map(|at| self.listed(self.heap.words[at], wanted)).collect()
    }

    /// `pay`, or without a `next`, `end`.
    #[inline(always)]
    pub fn earn(&mut self, payoffs: Value, next: Option<Value>) -> Outcome {
        if !payoffs.is_int() || self.players.is_some_and(|players| players > 2) {
            return self.earn_any(payoffs, next);
        }
        let header = |word| Value((self.last as u64) << 32 | 1 << 4 | word as u64);
        let (record, edges) =
            next.map_or(([header(Word::End), payoffs, Value::NONE], 0), |it| ([header(Word::Pay), payoffs, it], 1));
        Ok(Value::new(Tag::STEP, self.heap.record(Tag::STEP, &record).start(), edges))
    }

    fn earn_any(&mut self, payoffs: Value, next: Option<Value>) -> Outcome {
        let (each, count) = match payoffs.is_amount() {
            true => (self.heap.record(Tag::TUPLE, &[payoffs]), None),
            false => {
                self.listed(payoffs, "a payoff must be an integer or a Fraction").map(|it| (it, Some(it.len())))?
            }
        };
        self.suits(Outline::Earns(count))?;
        let word = WORDS[2 * usize::from(count.is_some()) + usize::from(next.is_some())];
        let step = self.open_step(word, each.len(), next.iter().len())?;
        for at in each.span() {
            self.heap.words.push(self.amount(self.heap.words[at], "a payoff")?);
        }
        self.heap.words.extend(next);
        Ok(step)
    }

    /// Pushes the weight and what follows of each case.
    pub fn push_cases(&mut self, cases: Value) -> Outcome<()> {
        let cases = self.listed(cases, PAIRS)?;
        at_most(cases.len(), MAX_CASES, "cases in one step")?;
        for at in cases.span() {
            let case = self.heap.words[at];
            let Some(pair @ [_, _]) = self.heap.items(case) else {
                return Err(invalid!("{PAIRS}, but one case is {}", self.describe(case)).into());
            };
            self.stack.extend_from_slice(pair);
        }
        self.burn(cases.len())
    }

    /// Adds the first of each pair that was pushed since the mark, and then the second of each.
    #[inline(always)]
    fn unzip(&mut self, mark: usize, between: Option<Value>) {
        let (pairs, words) = (self.stack[mark..].as_chunks::<2>().0, &mut self.heap.words);
        // Most steps have so few that a vectorised copy would not pay.
        pairs.iter().for_each(|pair| words.push(pair[0]));
        between.into_iter().for_each(|word| words.push(word));
        pairs.iter().for_each(|pair| words.push(pair[1]));
    }

    #[inline(never)]
    pub fn chance_pushed(&mut self, mark: usize) -> Outcome {
        let is_whole = |pair: &[Value]| pair[0].is_int() && pair[0].int() > 0;
        if self.stack.len() == mark || !self.stack[mark..].chunks_exact(2).all(is_whole) {
            self.settle_weights(mark)?;
        }
        let cases = (self.stack.len() - mark) / 2;
        let step = self.open_step(Word::Chance, cases, cases)?;
        self.unzip(mark, None);
        self.stack.truncate(mark);
        Ok(step)
    }

    /// Checks the weights, and drops the cases of weight 0.
    pub fn settle_weights(&mut self, mark: usize) -> Outcome<()> {
        let (mut kept, mut total, mut is_plain) = (mark, Value::ZERO, true);
        for at in (mark..self.stack.len()).step_by(2) {
            let weight = self.amount(self.stack[at], "a weight, which comes first in its pair,")?;
            if weight != Value::ZERO && !(weight.is(Tag::FORMULA) && self.is_void_weight(weight)?) {
                is_plain &= weight.as_ratio().is_some_and(|(numer, _)| numer > 0);
                if is_plain {
                    total = self.binary(super::operator::Binary::Add, total, weight)?;
                }
                (self.stack[kept], self.stack[kept + 1]) = (weight, self.stack[at + 1]);
                kept += 2;
            }
        }
        self.stack.truncate(kept);
        let mut weights = self.stack[mark..].iter().step_by(2);
        if is_plain && kept > mark && (total == Value::ONE || weights.all(|weight| weight.is_int())) {
            return Ok(());
        }
        let mut weights = Vec::with_capacity((kept - mark) / 2);
        for at in (mark..kept).step_by(2) {
            let weight = self.heap.as_amount(self.stack[at]).unwrap_or_default();
            self.burn(weight.words().pow(2) as usize)?;
            weights.push(weight);
        }
        Ok(shape::check_weights(&weights)?)
    }

    /// `choose` with the pairs that were pushed since the mark, of which later ones replace those with an equal label.
    #[inline(never)]
    pub fn choose_pushed(&mut self, player: Value, mark: usize) -> Outcome {
        if self.are_distinct(mark) {
            return self.choose(player, mark, None);
        }
        let moves = self.gather(Gathered::Dict, mark)?;
        self.choose_among(player, moves, None)
    }

    /// Whether the labels are plainly distinct: a few small integers or strings, or rising integers.
    #[inline]
    pub fn are_distinct(&self, mark: usize) -> bool {
        let pairs = self.stack[mark..].as_chunks::<2>().0;
        if pairs.len() > 8 {
            return pairs.iter().all(|[label, _]| label.is_int()) && pairs.is_sorted_by(|a, b| a[0].int() < b[0].int());
        }
        let is_same = |a: Value, b: Value| a == b || a.is(Tag::TEXT) && b.is(Tag::TEXT) && self.heap.is_same_text(a, b);
        for (at, &[label, _]) in pairs.iter().enumerate() {
            if !label.is_int() && !label.is(Tag::TEXT) || pairs[..at].iter().any(|&[other, _]| is_same(other, label)) {
                return false;
            }
        }
        true
    }

    pub fn choose_among(&mut self, player: Value, moves: Value, knows: Option<Value>) -> Outcome {
        require!(
            moves.is_dict(),
            invalid!("`choose` takes its moves as a dict {{label: next}}, not {}", self.describe(moves))
        );
        require!(!knows.is_some_and(Value::is_none), invalid!("{}", shape::KNOWS_NONE));
        let (mark, entries) = (self.stack.len(), &self.heap.words[self.heap.field(moves, 0).span()]);
        for entry in entries.chunks_exact(2).filter(|entry| entry[0] != Value::UNSET) {
            self.stack.extend_from_slice(&[entry[0], entry[1]]);
        }
        self.choose(player, mark, knows)
    }

    #[inline]
    fn mover(&self, player: Value) -> Outcome<usize> {
        let mover = player.as_int().and_then(|mover| usize::try_from(mover).ok());
        Ok(mover.ok_or_else(|| invalid!("a player is a number, counted from 0, not {}", self.describe(player)))?)
    }

    /// `choose_between`, or without a player, `uniform`.
    pub fn range_step(&mut self, player: Option<Value>, ends: [Value; 2], key: Option<Value>) -> Outcome {
        let mover = player.map(|player| self.mover(player)).transpose()?;
        self.suits(mover.map_or(Outline::Chance, Outline::Moves))?;
        let [low, high] = ends.map(|end| {
            let wrong =
                || invalid!("an end of a range is an integer from -2**62 to 2**62 - 1, not {}", self.describe(end));
            end.as_int().and_then(Value::of_int).ok_or_else(wrong)
        });
        if let Some(key) = key.filter(|key| !key.is_tuple()) {
            return Err(invalid!("the `key` of a range is a tuple or None, not {}", self.describe(key)).into());
        }
        let keys = [mover.map_or(Value::NONE, Value::count), low?, high?, key.unwrap_or(Value::NONE)];
        let step = self.open_step(Word::Range, keys.len(), 0)?;
        self.heap.words.extend(keys);
        Ok(step)
    }

    #[inline]
    fn choose(&mut self, player: Value, mark: usize, knows: Option<Value>) -> Outcome {
        let mover = self.mover(player)?;
        let moves = (self.stack.len() - mark) / 2;
        require!(moves > 0, invalid!("{}", shape::NO_MOVE));
        self.suits(Outline::Moves(mover))?;
        let word = if knows.is_some() { Word::Hidden } else { Word::Choose };
        let step = self.open_step(word, 1 + moves + knows.iter().len(), moves)?;
        self.heap.words.push(Value::count(mover));
        self.unzip(mark, knows);
        self.stack.truncate(mark);
        Ok(step)
    }

    pub fn together(&mut self, table: Value, labels: Option<Value>) -> Outcome {
        const ROWS: &str = "`together` takes a list of rows, each a list of what comes next";
        let (rows, labels) = (self.lists(table, ROWS)?, labels.map(|labels| self.lists(labels, LABELS)).transpose()?);
        let sizes = [rows.len(), shape::width(rows.iter().map(|row| row.len()))?];
        self.suits(Outline::Together)?;
        if let Some(labels) = &labels {
            require!(labels.len() == 2, invalid!("{LABELS}"));
            shape::check_label_counts(sizes, [labels[0].len(), labels[1].len()])?;
        }
        let step = self.open_step(Word::Together, 1 + sizes[0] + sizes[1], sizes[0].saturating_mul(sizes[1]))?;
        self.heap.words.push(Value::count(sizes[0]));
        if labels.is_none() {
            self.heap.words.extend(sizes.into_iter().flat_map(|size| 1..=size).map(Value::count));
        }
        labels.iter().flatten().chain(&rows).for_each(|list| self.heap.words.extend_from_within(list.span()));
        Ok(step)
    }
}
