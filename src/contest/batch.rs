//! An `.ans` file beside each `.in` file.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;
use walkdir::WalkDir;

use super::problem::{Problem, Puzzle};
use super::reading::read_if_there;
use super::solution::Solution;
use super::verdict::{Outcome, Verdict};
use crate::files::{self, FileGuard};
use crate::kernel::error::{Error, Result, invalid, require};
use crate::request::search::Progress;

/// Writes the proved answer to each `X.in` into `X.ans`, or compares it with what is there.
///
/// ```
/// use equiproof::contest::{Batch, Problem, Status};
///
/// let folder = tempfile::tempdir()?;
/// std::fs::write(folder.path().join("1.in"), "3\n37 37 37\n")?;
/// let entries = Batch::new(Problem::hagar(1)).run(&[folder.path()], |_| {});
/// assert!(matches!(entries[0].status, Status::Written));
/// assert_eq!(std::fs::read_to_string(folder.path().join("1.ans"))?, "74/3\n");
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Batch {
    problem: Problem,
    compare: bool,
    overwrite: bool,
    keep_proofs: bool,
}

/// What became of one input.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Entry {
    /// The `.in` file, or a path that could not be searched for any.
    pub input: PathBuf,
    /// What was done.
    pub status: Status,
}

/// What was done with the answer to one input.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Status {
    /// There was none, and now there is.
    Written,
    /// The stored one is the same, but perhaps for white space, and was left alone.
    Unchanged,
    /// The stored one was another, and was replaced.
    Replaced,
    /// The stored one is another, and was left alone. The verdict says how good it is.
    Differs(Verdict),
    /// The stored one was graded. A missing one is [`Outcome::WrongFormat`].
    Compared(Verdict),
    /// The input has no answer, or a file could not be read or written.
    Failed(Error),
}

impl Batch {
    /// A batch that writes missing answers and touches nothing else.
    pub fn new(problem: Problem) -> Self {
        Self { problem, compare: false, overwrite: false, keep_proofs: false }
    }

    /// Whether to grade the stored answers, and write none.
    #[must_use]
    pub fn compare(self, compare: bool) -> Self {
        Self { compare, ..self }
    }

    /// Whether to replace a stored answer that differs.
    #[must_use]
    pub fn overwrite(self, overwrite: bool) -> Self {
        Self { overwrite, ..self }
    }

    /// Whether to store each proof in `X.proof.json`, and those of an input's further games in `X.proof.2.json` and so on.
    #[must_use]
    pub fn keep_proofs(self, keep_proofs: bool) -> Self {
        Self { keep_proofs, ..self }
    }

    /// Handles, in parallel, the given `.in` files and all those under the given folders, but for hidden ones.
    ///
    /// One failure stops nothing else. The entries come in the order of the paths, and by name within a folder.
    pub fn run(&self, paths: &[impl AsRef<Path>], progress: impl Fn(Progress) + Sync) -> Vec<Entry> {
        let mut seen = HashSet::new();
        let found = paths.iter().flat_map(|path| inputs_under(path.as_ref()));
        let mut inputs: Vec<_> = found.filter(|(input, _)| seen.insert(identity(input))).collect();
        let mut guard = inputs.iter().map(|(input, _)| input).fold(self.problem.guard.clone(), FileGuard::and_reading);
        if self.compare || !self.overwrite {
            let stored = inputs.iter().filter_map(|(input, _)| answer_path(input)).filter(|path| path.exists());
            guard = stored.fold(guard, FileGuard::and_reading);
        }
        for (input, found) in inputs.iter_mut().filter(|(_, found)| found.is_ok()) {
            *found = self.outputs_of(input).try_for_each(|output| guard.claim_made_from(&output, input));
        }
        let (done, total) = (AtomicU64::new(0), Some(inputs.len() as u64));
        let handle = |(input, found): (PathBuf, Result<()>)| {
            let status = found.and_then(|()| self.handle(&input)).unwrap_or_else(Status::Failed);
            progress(Progress { stage: "inputs", done: done.fetch_add(1, Ordering::Relaxed) + 1, total, advice: None });
            Entry { input, status }
        };
        // One game by rules uses all cores, and may use all the memory that is allowed.
        if matches!(self.problem.puzzle, Puzzle::Rules { .. }) {
            return inputs.into_iter().map(handle).collect();
        }
        // Inputs differ too much in size to be handed out in runs.
        inputs.into_par_iter().with_max_len(1).map(handle).collect()
    }

    /// The files that may be written for this input.
    fn outputs_of(&self, input: &Path) -> impl Iterator<Item = PathBuf> {
        let answer = answer_path(input).filter(|path| !self.compare && (self.overwrite || !path.exists()));
        answer.into_iter().chain(self.proof_path(input))
    }

    fn proof_path(&self, input: &Path) -> Option<PathBuf> {
        self.keep_proofs.then(|| input.with_extension("proof.json"))
    }

    fn handle(&self, input: &Path) -> Result<Status> {
        let path = answer_path(input).ok_or_else(|| invalid!("the name of an input must end in .in"))?;
        let solution = self.problem.solve(&files::read(input)?)?;
        let stored = read_if_there(&path)?;
        let solution = solution.stored_as(stored.as_deref().unwrap_or_default());
        if self.compare {
            let missing = || Verdict::new(Outcome::WrongFormat, "there is no stored answer");
            let verdict = stored.map_or_else(missing, |stored| solution.grade(&stored));
            require!(verdict.outcome != Outcome::JuryFault, Error::NoAnswer(verdict.reason.into()));
            return self.store_proof(input, &solution).map(|()| Status::Compared(verdict));
        }
        let text = solution.text()?;
        let status = match stored {
            None => Status::Written,
            Some(stored) if solution.is_written_in(&stored) => Status::Unchanged,
            Some(_) if self.overwrite => Status::Replaced,
            Some(stored) => return Ok(Status::Differs(solution.grade(&stored))),
        };
        self.store_proof(input, &solution)?;
        if !matches!(status, Status::Unchanged) {
            files::write_atomically(&path, text.as_bytes())?;
        }
        Ok(status)
    }

    fn store_proof(&self, input: &Path, solution: &Solution) -> Result<()> {
        let Some(first) = self.proof_path(input) else { return Ok(()) };
        (1..).zip(solution.all_verified()).try_for_each(|(number, verified)| {
            verified.proof().save(if number == 1 {
                first.clone()
            } else {
                first.with_extension(format!("{number}.json"))
            })
        })
    }
}

fn answer_path(input: &Path) -> Option<PathBuf> {
    match input.extension()?.to_str()? {
        "in" => Some(input.with_extension("ans")),
        "IN" => Some(input.with_extension("ANS")),
        _ => None,
    }
}

/// The same for all paths to one file, except that a link has an answer of its own.
fn identity(input: &Path) -> PathBuf {
    let resolve = || Some(std::path::absolute(input).ok()?.parent()?.canonicalize().ok()?.join(input.file_name()?));
    resolve().unwrap_or_else(|| input.into())
}

fn inputs_under(root: &Path) -> Vec<(PathBuf, Result<()>)> {
    if !root.is_dir() {
        let found = root.metadata().map(drop).map_err(|cause| Error::Io(format!("cannot be read: {cause}").into()));
        return vec![(root.into(), found)];
    }
    let walk = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    let mut inputs = Vec::new();
    for entry in walk.filter_entry(|entry| entry.depth() == 0 || !entry.is_hidden()) {
        match entry {
            Ok(entry) if entry.file_type().is_file() && answer_path(entry.path()).is_some() => {
                inputs.push((entry.into_path(), Ok(())));
            }
            Ok(_) => {}
            Err(error) => {
                let path = error.path().unwrap_or(root);
                // A link back up leads to nothing new, and a broken link matters only if it is an input.
                let harmless = error.loop_ancestor().is_some() || (!path.exists() && answer_path(path).is_none());
                if let Some(cause) = error.io_error().filter(|_| !harmless) {
                    inputs.push((path.into(), Err(Error::Io(format!("cannot be read: {cause}").into()))));
                }
            }
        }
    }
    if inputs.is_empty() {
        inputs.push((root.into(), Err(invalid!("the folder holds no .in file"))));
    }
    inputs
}
