//! Inputs within given bounds, drawn from a seed.

mod edges;
mod hunt;
pub(super) mod simpler;
pub(super) mod source;
pub(super) mod space;

use std::collections::HashSet;
use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use num_rational::BigRational;

use super::problem::Problem;
use super::reading::read_if_there;
use crate::files::{FileGuard, write_atomically};
use crate::kernel::error::{Error, Result, invalid, require};
use crate::kernel::limits::at_most;
use crate::kernel::message::say;
use crate::request::hints::FORCE;
use crate::request::search::Progress;
use source::Source;
use space::{Dice, Space};

const MAX_CASES: usize = 1_000_000;
const MAX_BYTES: usize = 1_000_000_000;
/// Draws for each random case that is wanted, before the bounds are taken to hold no more.
const DRAWS_PER_CASE: usize = 50;

/// Makes inputs for a [`Problem`]: edge cases, random ones, and those on which doubles do worst.
///
/// | Problem | Sizes | Values |
/// |---|---|---|
/// | Hagar | castles, 1 to 30 | gold, 0 to 40 |
/// | Pirates | pirates, 1 to 100 | coins, 0 to 100 |
/// | Greater Than | N, 1 to 1000 | players, 2 to 10 |
/// | Matrix | rows and columns, 1 to 10 | payoffs, −100 to 100 |
/// | Rules | what the file's `generate` is given, 1 to 10 | none |
///
/// A rules file gives only random cases, whose sizes rise evenly.
///
/// ```
/// use equiproof::contest::{Generator, Problem};
///
/// let generator = Generator::new(Problem::hagar(1)).seed(7).sizes(3..=3).edges(false).random(5);
/// let cases = generator.generate(|_| {})?;
/// assert_eq!(cases.len(), 5);
/// assert!(cases.iter().all(|case| case.text.starts_with("3\n")));
/// # Ok::<(), equiproof::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Generator {
    space: Space,
    seed: u64,
    edges: bool,
    random: usize,
    worst: usize,
    tries: u64,
}

/// One generated input.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// Its number and what it tests, such as `03-one-rich`.
    pub name: String,
    /// What its `.in` file holds.
    pub text: String,
    /// If it came from the search: the error of [`solve_fast`](crate::solve_fast) on it, absolute or
    /// relative, whichever is less. To give no answer, or to drown the wrong pirate, counts as 1.
    pub float_error: Option<BigRational>,
}

impl Generator {
    /// The edge cases and ten random ones, from seed 0.
    pub fn new(problem: Problem) -> Self {
        Self { space: Space::of(problem), seed: 0, edges: true, random: 10, worst: 0, tries: 0 }
    }

    /// The same seed and options give the same edge cases and random cases on every machine.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Bounds the number of castles, of pirates, of numbers to call, or of rows and of columns; or the size
    /// that a rules file's `generate` is given.
    #[must_use]
    pub fn sizes(self, sizes: RangeInclusive<i64>) -> Self {
        Self { space: self.space.with_sizes(sizes), ..self }
    }

    /// Bounds the gold, the coins, the number of players, or the payoffs.
    #[must_use]
    pub fn values(self, values: RangeInclusive<i64>) -> Self {
        Self { space: self.space.with_values(values), ..self }
    }

    /// Whether to start with the edge cases.
    #[must_use]
    pub fn edges(self, edges: bool) -> Self {
        Self { edges, ..self }
    }

    /// How many random cases to make. There are fewer if the bounds leave too few different ones.
    #[must_use]
    pub fn random(self, count: usize) -> Self {
        Self { random: count, ..self }
    }

    /// Solves `tries` inputs both exactly and in doubles, and adds the `count` on which doubles err most.
    /// An input on which they are exact is not added.
    #[must_use]
    pub fn worst(self, count: usize, tries: u64) -> Self {
        Self { worst: count, tries, ..self }
    }

    /// Makes the cases, no two of them the same.
    ///
    /// # Errors
    /// If the bounds are empty, allow an input that breaks the rules, or ask for too much.
    pub fn generate(&self, progress: impl Fn(Progress) + Sync) -> Result<Vec<Case>> {
        let wanted = self.random.saturating_add(self.worst);
        at_most(wanted, MAX_CASES, "cases")?;
        self.space.validate(wanted + if self.edges { edges::MOST } else { 0 })?;
        if self.space.is_by_rules() {
            return self.by_rules(progress);
        }
        let (mut cases, mut seen) = (Vec::new(), HashSet::new());
        let mut dice = Dice::new(self.seed);
        let (mut for_edges, for_hunt) = (dice.fork(), dice.fork());
        if self.edges {
            let edges = edges::of(&self.space, &mut for_edges).into_iter();
            cases
                .extend(edges.filter(|(_, draft)| seen.insert(draft.clone())).map(|(name, draft)| (name, draft, None)));
        }
        let draws = (0..self.random * DRAWS_PER_CASE).map(|_| self.space.draw(&mut dice));
        let fresh = draws.filter(|draft| seen.insert(draft.clone())).take(self.random);
        cases.extend(fresh.map(|draft| ("random", draft, None)));
        if self.worst > 0 {
            let found = hunt::worst(&self.space, for_hunt, self.worst, self.tries, &seen, progress)?;
            cases.extend(found.into_iter().map(|(error, draft)| ("worst", draft, Some(error.to_rational()))));
        }
        Ok(numbered(cases.into_iter().map(|(name, draft, error)| (name, draft.text(), error))))
    }

    fn by_rules(&self, progress: impl Fn(Progress)) -> Result<Vec<Case>> {
        let no_search = "the search for the worst inputs is only for the built-in kinds";
        require!(self.worst == 0, Error::Unsupported(no_search.into()));
        let (mut source, count) = (Source::new(&self.space, self.seed), self.random as u64);
        let (mut cases, mut bytes) = (Vec::new(), 0);
        for done in 0..count {
            progress(Progress { stage: "inputs", done, total: Some(count), advice: None });
            if let (input, true) = source.next(done, count)? {
                bytes += input.text.len();
                at_most(bytes, MAX_BYTES, "bytes in all the cases together")?;
                cases.push(("random", input.text, None));
            }
        }
        Ok(numbered(cases.into_iter()))
    }
}

fn numbered(cases: impl ExactSizeIterator<Item = (&'static str, String, Option<BigRational>)>) -> Vec<Case> {
    let width = cases.len().to_string().len().max(2);
    let case =
        |(number, (name, text, float_error))| Case { name: format!("{number:0width$}-{name}"), text, float_error };
    (1..).zip(cases).map(case).collect()
}

/// Writes each case to `NAME.in` in the folder, which is made if need be, and returns the paths.
///
/// # Errors
/// If a file cannot be written; or, before anything is, if one holds another input and `overwrite` is false.
pub fn write_cases(cases: &[Case], folder: &Path, overwrite: bool) -> Result<Vec<PathBuf>> {
    fs::create_dir_all(folder)
        .map_err(|cause| Error::Io(format!("cannot make the folder {}: {}", folder.display(), cause.kind()).into()))?;
    let paths: Vec<PathBuf> = cases.iter().map(|case| folder.join(format!("{}.in", case.name))).collect();
    let (mut changes, mut guard) = (Vec::new(), FileGuard::default());
    for (case, path) in cases.iter().zip(&paths) {
        guard.claim(path)?;
        let stored = read_if_there(path)?;
        if stored.as_deref() != Some(case.text.as_bytes()) {
            require!(
                overwrite || stored.is_none(),
                invalid!("{} holds another input, so nothing was written", path.display())
                    .and(say![" (", FORCE, " replaces it)"].aside())
            );
            changes.push((path, &case.text));
        }
    }
    changes.into_iter().try_for_each(|(path, text)| write_atomically(path, text.as_bytes()))?;
    Ok(paths)
}
