//! The ways to make an input simpler that keep it a valid one.
//!
//! The text of a rules file's input is never edited, since only its `generate` knows the constraints. That is called
//! again with a lower size, or with fewer or lower draws.

use std::iter::successors;
use std::ops::Range;

use super::source::Recipe;
use super::space::{Draft, Space, clamp};

/// Enough for any search, and few enough to list again after each success.
const MOST_WAYS: usize = 50_000;

/// A recipe may be long, so it is copied only when its turn comes.
pub type Way<'a> = Box<dyn Fn() -> Recipe + 'a>;

/// The boldest come first.
pub fn ways<'a>(space: &Space, recipe: &'a Recipe) -> Vec<Way<'a>> {
    let (least, plainest) = (*space.sizes.start(), clamp(0, &space.values));
    let mut ways = Ways(Vec::new());
    match recipe {
        Recipe::Call { size, seed, draws } => ways.of_call(*size, least, *seed, draws),
        &Recipe::Draft(Draft::Pair(size, value)) => {
            ways.add(towards(size, least), move |size| Recipe::Draft(Draft::Pair(size, value)));
            ways.add(towards(value, plainest), move |value| Recipe::Draft(Draft::Pair(size, value)));
        }
        Recipe::Draft(Draft::List(list)) => {
            let recipe = |list| Recipe::Draft(Draft::List(list));
            ways.add(runs(list.len(), least), move |run| recipe(without(list, run)));
            let lower = (0..list.len()).flat_map(|at| towards(list[at], plainest).map(move |to| (at, to)));
            ways.add(lower, move |(at, to)| recipe(with(list, at, to)));
        }
        Recipe::Draft(Draft::Table(rows)) => {
            let (recipe, width) = (|rows| Recipe::Draft(Draft::Table(rows)), rows[0].len());
            ways.add(runs(rows.len(), least), move |run| recipe(without(rows, run)));
            ways.add(runs(width, least), move |run| recipe(rows.iter().map(|row| without(row, run.clone())).collect()));
            let cells = (0..rows.len()).flat_map(|row| (0..width).map(move |column| (row, column)));
            let lower = cells.flat_map(|at| towards(rows[at.0][at.1], plainest).map(move |to| (at, to)));
            ways.add(lower, move |((row, column), to)| recipe(with(rows, row, with(&rows[row], column, to))));
        }
    }
    ways.0
}

struct Ways<'a>(Vec<Way<'a>>);

impl<'a> Ways<'a> {
    fn add<T: Clone + 'a>(&mut self, choices: impl Iterator<Item = T>, make: impl Fn(T) -> Recipe + Copy + 'a) {
        let way = |choice: T| Box::new(move || make(choice.clone())) as Way;
        self.0.extend(choices.take(MOST_WAYS - self.0.len()).map(way));
    }

    fn of_call(&mut self, size: i64, least: i64, seed: u64, draws: &'a [u64]) {
        let call = move |size: i64, draws| Recipe::Call { size: size.max(least), seed, draws };
        self.add(towards(size, least), move |size| call(size, draws.to_vec()));
        // The items that a run of draws made are counted by the size, by the first draw, or by the one before them.
        self.add(runs(draws.len(), 0), move |run| call(size - run.len() as i64, without(draws, run)));
        let short = (1..=4).rev().flat_map(|length| (length..=draws.len()).map(move |end| end - length..end));
        self.add(short.clone(), move |run| call(size - 1, without(draws, run)));
        let counted = short.filter(|run| run.start > 0).flat_map(|run| [(0, run.clone()), (run.start - 1, run)]);
        self.add(counted.filter(|(count, _)| draws[*count] > 0), move |(count, run)| {
            call(size, without(&with(draws, count, draws[count] - 1), run))
        });
        let cuts = (0..u64::BITS).flat_map(|shift| (0..draws.len()).map(move |at| (at, draws[at] >> shift)));
        self.add(cuts.filter(|&(_, cut)| cut > 0), move |(at, cut)| call(size, with(draws, at, draws[at] - cut)));
    }
}

/// The goal, then half way to it, a quarter of the way, and so on.
fn towards(from: i64, goal: i64) -> impl Iterator<Item = i64> {
    let steps = successors(Some(i128::from(goal) - i128::from(from)), |step| Some(step / 2));
    steps.take_while(|&step| step != 0).map(move |step| (i128::from(from) + step) as i64)
}

/// Ever shorter runs among so many items, each of which leaves at least `least` others.
fn runs(items: usize, least: i64) -> impl Iterator<Item = Range<usize>> {
    let lengths = successors(Some(items - least as usize), |length| Some(length / 2)).take_while(|&length| length > 0);
    lengths.flat_map(move |length| (0..items).step_by(length).map(move |start| start..items.min(start + length)))
}

fn without<T: Clone>(items: &[T], run: Range<usize>) -> Vec<T> {
    [&items[..run.start], &items[run.end..]].concat()
}

fn with<T: Clone>(items: &[T], at: usize, item: T) -> Vec<T> {
    [&items[..at], &[item], &items[at + 1..]].concat()
}
