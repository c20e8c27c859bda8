//! The search for a smaller input that fails too. Its effort is counted in runs, so the clock decides nothing.

use super::failure::{Failure, Fault};
use super::program::Program;
use super::trial;
use crate::contest::generate::simpler::ways;
use crate::contest::generate::source::{Input, Recipe, Source};
use crate::kernel::error::Result;
use crate::request::search::Progress;

const MOST_RUNS: u64 = 500;
/// What a run counts for that goes on to a limit.
const SLOW_RUN: u64 = 100;
/// Inputs that are made, whether they are smaller or not, and all their bytes.
const MOST_MADE: usize = 20_000;
const MOST_BYTES: usize = 50_000_000;
/// Inputs that are drawn anew, once no edit helps.
const FRESH_DRAWS: usize = 300;

struct Search<'a, P> {
    source: Source<'a>,
    program: &'a Program,
    progress: P,
    input: Input,
    failure: Failure,
    runs: u64,
    made: usize,
    bytes: usize,
}

pub fn smallest(
    source: Source,
    program: &Program,
    input: Input,
    failure: Failure,
    progress: impl Fn(Progress),
) -> Result<Failure> {
    let mut search = Search { source, program, progress, input, failure, runs: 0, made: 0, bytes: 0 };
    while search.edit()? || search.draw()? {}
    Ok(search.failure)
}

impl<P: Fn(Progress)> Search<'_, P> {
    /// Goes once through the ways to simplify the input, and tells whether any has helped.
    fn edit(&mut self) -> Result<bool> {
        let (mut at, mut has_helped) = (0, false);
        'anew: loop {
            let recipe = self.input.recipe.clone();
            for way in ways(self.source.space, &recipe).iter().skip(at) {
                if self.is_spent() {
                    break;
                }
                // The ways before this one have just failed, and would mostly fail again.
                if self.attempt(way())? {
                    has_helped = true;
                    continue 'anew;
                }
                at += 1;
            }
            return Ok(has_helped);
        }
    }

    fn draw(&mut self) -> Result<bool> {
        for _ in 0..FRESH_DRAWS {
            if self.is_spent() {
                break;
            }
            let recipe = self.source.draw_up_to(self.input.size());
            if self.attempt(recipe)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_spent(&self) -> bool {
        self.runs >= MOST_RUNS || self.made >= MOST_MADE || self.bytes >= MOST_BYTES
    }

    /// Takes the recipe's input if it is smaller and fails. A failure is in hand, so a bad input is only passed over.
    fn attempt(&mut self, recipe: Recipe) -> Result<bool> {
        self.program.unless_stopped()?;
        self.made += 1;
        let Ok(input) = self.source.make(recipe) else {
            self.runs += 1;
            return Ok(false);
        };
        self.bytes += input.text.len();
        if !input.is_smaller_than(&self.input) || !self.source.is_new(&input) {
            return Ok(false);
        }
        self.runs += 1;
        (self.progress)(Progress { stage: "smaller inputs", done: self.runs, total: None, advice: None });
        let Ok(solution) = trial::solve(&self.source.space.problem, &input) else { return Ok(false) };
        let Some(failure) = trial::run(self.program, &input, &solution)? else { return Ok(false) };
        if matches!(failure.fault, Fault::TimeLimit(_) | Fault::OutputLimit(_)) {
            self.runs += SLOW_RUN;
        }
        (self.input, self.failure) = (input, failure);
        Ok(true)
    }
}
