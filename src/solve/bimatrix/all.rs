//! Every extreme equilibrium, with the tree of cases which shows that there is no other.
//!
//! The search is that tree, depth first. A case holds a face of each side, and a split narrows one face by one
//! variable, which takes a few pivots. The halves do not overlap, so each extreme equilibrium is reached once, however
//! degenerate the game is. In a constant-sum table the tree opens with the splits that one equilibrium settles, so the
//! work grows with the vertices of the optimal strategies, and not with the table's subsets.
//!
//! A stopped search drops its tree and keeps its entries. In a large game those are few, so a partial list also gets
//! pure equilibria and the ends of short Lemke–Howson paths.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{OnceLock, mpsc};
use std::time::Duration;

use web_time::Instant;

use super::case::{AnyCase, Outcome, Setting, split_step};
use super::entry::Entry;
use super::one::find;
use crate::kernel::argument::AllEquilibria;
use crate::kernel::error::{Error, Result};
use crate::kernel::game::table::Table;
use crate::kernel::limits::MAX_FILE_BYTES;
use crate::kernel::number::Number;
use crate::kernel::proof::all_equilibria::{Claim, Evidence, Step, check_size};
use crate::kernel::proof::{Document, Proof};
use crate::request::search::Watch;

/// How long a thread works alone before it offers its open cases to the others. A small game starts no thread.
const TURN: Duration = Duration::from_millis(3);
/// Up to this many labels the methods for one equilibrium are instant, so they can run after the search is stopped.
const FEW_LABELS: usize = 64;
/// A label counts once for every so many words of the longest payoff.
const FEW_WORDS: u64 = 8;
/// Upper bounds on the stored size of a step without its vector, and of one word of a number.
const STEP_BYTES: u64 = 19;
const WORD_BYTES: u64 = 44;

pub fn prove_all(table: Table, watch: &Watch) -> Result<Proof> {
    let (claim, evidence) = list_all(&table, watch)?;
    Ok(Document::<AllEquilibria>::new(table, claim, evidence).into())
}

pub fn list_all(table: &Table, watch: &Watch) -> Result<(Claim, Evidence)> {
    check_size(table)?;
    let setting = Setting::new(table, watch)?;
    let (sides, patient) = (&setting.sides, Watch::default());
    let longest = table.payoffs.iter().flatten().map(Number::words).max().unwrap_or(1);
    let is_large = sides[0].labels() * longest.div_ceil(FEW_WORDS) as usize > FEW_LABELS;
    let quick_watch = if is_large { watch } else { &patient };

    // In a constant-sum table, a variable is zero in all equilibria if its partner is positive in one.
    let (mut easy, mut zeros) = (Vec::new(), Vec::new());
    if table.is_constant_sum() {
        let found = find(sides, quick_watch)?;
        let variables = (0..2).flat_map(|side| (0..sides[0].labels()).map(move |label| (side, label)));
        if let Some(entry) = Entry::of(&found, sides, quick_watch)? {
            zeros.extend(variables.filter(|&(side, label)| !found.is_zero(&sides[1 - side], label)));
            easy.push(entry);
        }
    } else if is_large
        && let Err(error) = Entry::add_easy_ones(sides, watch, &mut easy)
        && easy.is_empty()
    {
        return Err(error);
    }

    let (mut pieces, complete) = search(&setting, setting.first_case(&zeros))?;
    let mut entries: Vec<Entry> = pieces.iter_mut().flat_map(|piece| piece.entries.drain(..)).collect();
    let mut cases = Vec::new();
    if complete {
        cases.reserve_exact(2 * zeros.len() + pieces.iter().map(|piece| piece.steps.len()).sum::<usize>());
        cases.extend(zeros.iter().map(|&(side, label)| split_step(&sides[side], label)));
        cases.extend(pieces.into_iter().flat_map(|piece| piece.steps));
    } else if easy.is_empty() {
        Entry::add_easy_ones(sides, quick_watch, &mut entries)?;
    } else {
        entries.append(&mut easy);
    }
    let (equilibria, pins): (Vec<_>, _) = in_order(entries, &mut cases).map(|entry| (entry.claim, entry.pins)).unzip();
    if let Some(first) = easy.first() {
        let number = 1 + equilibria.partition_point(|claim| claim.strategies > first.claim.strategies);
        cases.extend(zeros.iter().map(|_| Step::Exchange(number)));
    }
    watch.report("steps for the checker to verify", cases.len() as u64, None);
    Ok((Claim { equilibria, complete }, Evidence { pins, cases }))
}

/// Sorts the entries, higher chances of earlier strategies first, and numbers the steps that name them.
///
/// The cases do not overlap, so only a partial list, which has no steps, can have an entry twice.
fn in_order(entries: Vec<Entry>, steps: &mut [Step]) -> impl Iterator<Item = Entry> + use<> {
    let mut entries: Vec<(usize, Entry)> = entries.into_iter().enumerate().collect();
    let mut numbers = vec![0; entries.len()];
    entries.sort_by(|(_, a), (_, b)| b.claim.strategies.cmp(&a.claim.strategies));
    entries.dedup_by(|(_, a), (_, b)| a.claim.strategies == b.claim.strategies);
    (1..).zip(&entries).for_each(|(number, (found, _))| numbers[*found] = number);
    let listed = steps.iter_mut().filter(|step| matches!(step, Step::Listed(_)));
    listed.zip(numbers).for_each(|(step, number)| *step = Step::Listed(number));
    entries.into_iter().map(|(_, entry)| entry)
}

/// Sorts pieces into the order of the proof: each comes after the one that left its case open.
type Place = Vec<usize>;

/// The steps that one thread took in one turn, and the equilibria that they list.
struct Piece {
    place: Place,
    steps: Vec<Step>,
    entries: Vec<Entry>,
}

struct Shared<'a> {
    setting: &'a Setting<'a>,
    pieces: mpsc::Sender<Piece>,
    steps: AtomicU64,
    bytes: AtomicU64,
    stopped: AtomicBool,
    failure: OnceLock<Error>,
}

/// The pieces in order, and whether they close every case. A whole tree does not depend on how threads shared it.
fn search(setting: &Setting, first: AnyCase) -> Result<(Vec<Piece>, bool)> {
    let (sender, receiver) = mpsc::channel();
    let shared = Shared {
        setting,
        pieces: sender,
        steps: 0.into(),
        bytes: bytes_of(setting.table.payoffs.iter().flatten()).into(),
        stopped: false.into(),
        failure: OnceLock::new(),
    };
    let open = shared.take_turn(Vec::new(), first);
    if !open.is_empty() {
        rayon::scope(|scope| shared.hand_out(open, scope));
    }
    if let Some(error) = shared.failure.into_inner() {
        return Err(error);
    }
    let mut pieces: Vec<Piece> = receiver.try_iter().collect();
    pieces.sort_unstable_by(|a, b| a.place.cmp(&b.place));
    Ok((pieces, !shared.stopped.into_inner()))
}

fn bytes_of<'a>(numbers: impl Iterator<Item = &'a Number>) -> u64 {
    WORD_BYTES * numbers.map(Number::words).sum::<u64>()
}

impl Shared<'_> {
    fn hand_out<'s>(&'s self, open: Vec<(Place, AnyCase)>, scope: &rayon::Scope<'s>) {
        for (place, case) in open {
            scope.spawn(move |scope| self.hand_out(self.take_turn(place, case), scope));
        }
    }

    /// Works depth first from a case, and returns the cases that are still open when the turn is over.
    fn take_turn(&self, place: Place, case: AnyCase) -> Vec<(Place, AnyCase)> {
        let (started, watch) = (Instant::now(), self.setting.watch);
        let (mut open, mut steps, mut entries, mut bytes) = (vec![case], Vec::new(), Vec::new(), 0);
        while (steps.is_empty() || started.elapsed() < TURN)
            && let Some(case) = open.pop()
        {
            let outcome = match self.must_stop(steps.len() as u64, bytes) {
                true => None,
                false => self.setting.examine(case).map_err(|error| self.fail(error)).ok(),
            };
            let step = match outcome {
                Some(Outcome::Split(step, [zero, positive])) => {
                    open.extend([positive, zero]);
                    step
                }
                Some(Outcome::Closed(step)) => step,
                Some(Outcome::Listed(entry)) => {
                    bytes += bytes_of(entry.claim.strategies.iter().flatten().chain(&entry.claim.payoffs));
                    bytes += entry.pins.iter().flatten().map(|pin| pin.0.len() as u64 + 3).sum::<u64>();
                    entries.push(entry);
                    Step::Listed(0)
                }
                None => {
                    self.stopped.store(true, Relaxed);
                    open.clear();
                    break;
                }
            };
            bytes += match &step {
                Step::Shift(_, vector) | Step::Line(_, vector) => STEP_BYTES + vector.0.len() as u64,
                _ => STEP_BYTES,
            };
            steps.push(step);
        }
        self.bytes.fetch_add(bytes, Relaxed);
        let before = self.steps.fetch_add(steps.len() as u64, Relaxed);
        watch.report("cases examined", before + steps.len() as u64, None);

        let places = (0..open.len()).rev().map(|rank| [&place[..], &[rank]].concat());
        let open = places.zip(open).collect();
        steps.shrink_to_fit();
        // The receiver outlives the search.
        let _ = self.pieces.send(Piece { place, steps, entries });
        open
    }

    /// Unless the caller sets a size, the search stops while its proof can still be stored.
    fn must_stop(&self, own_steps: u64, own_bytes: u64) -> bool {
        let is_full = match self.setting.watch.size_limit() {
            Some(limit) => self.steps.load(Relaxed) + own_steps >= limit,
            None => self.bytes.load(Relaxed) + own_bytes >= MAX_FILE_BYTES as u64,
        };
        is_full || self.stopped.load(Relaxed) || self.setting.watch.stopped()
    }

    /// Records the first error, unless it only reports that the caller stopped the search.
    fn fail(&self, error: Error) {
        if !self.setting.watch.stopped() {
            self.failure.get_or_init(|| error);
        }
    }
}
