//! Breadth-first search of the positions. Threads call `moves`, and one numbers what they find.

use hashbrown::HashMap;
use rayon::prelude::*;

use super::run::Run;
use crate::kernel::error::{Error, Result, invalid, quote};
use crate::kernel::game::impartial::{Arrays, Positions};
use crate::kernel::game::states::{MAX_EDGES, MAX_NODES};
use crate::kernel::limits::at_most;
use crate::request::search::Watch;
use crate::rules::evaluate::pack::Role;
use crate::rules::evaluate::value::Value;
use crate::rules::script::running::Running;
use crate::rules::setup::{Memory, Unfolding};
use crate::rules::unfold::flat::Source;
use crate::rules::unfold::known::{Key, Known, Met, Packed};
use crate::rules::unfold::trail;

/// The moves that a run is expected to have, and the runs of a batch for each thread.
const RUN_MOVES: usize = 2_000;
const RUNS: usize = 8;

struct Search<'a, 'b> {
    running: &'b Running<'a>,
    known: Known<Packed>,
    /// Each position that has a number. Those that `arrays` has no name for wait.
    keys: Vec<Key>,
    arrays: Arrays,
    labels: HashMap<String, u32>,
    /// For each label, how many positions had a name when it was last used.
    last_used: Vec<usize>,
    /// The bytes of the positions' names, and of the labels.
    name_bytes: usize,
    label_bytes: usize,
    memory: Memory,
}

/// The numbers of the start's positions, all positions that the `roots` lead to, and the number of each.
pub fn unfold(
    running: &Running,
    roots: [&[Value]; 2],
    options: &Unfolding,
    watch: &Watch,
) -> Result<(Vec<u32>, Positions, Known<Packed>)> {
    let (known, keys, arrays, labels, last_used, name_bytes, label_bytes, memory) = Default::default();
    let mut search = Search { running, known, keys, arrays, labels, last_used, name_bytes, label_bytes, memory };
    let mut first = Run::default();
    running.with_worker(|worker| {
        let mut all = roots.into_iter().flatten();
        all.try_for_each(|&root| first.add_part(running, worker, (root, running.start.1), Role::State))
    })?;
    let mut start: Vec<u32> = first.parts.iter().map(|&key| search.number(key, &first.store)).collect();
    start.truncate(roots[0].len());
    let roots = search.keys.len();
    while search.done() < search.keys.len() {
        search.take_batch(options, watch).map_err(|error| search.locate(error, roots))?;
    }
    Ok((start, Positions::new(search.arrays)?, search.known))
}

impl Search<'_, '_> {
    fn done(&self) -> usize {
        self.arrays.move_ends.len()
    }

    fn take_batch(&mut self, options: &Unfolding, watch: &Watch) -> Result<()> {
        let (before, threads) = (self.done(), if options.one_thread { 1 } else { rayon::current_num_threads() });
        let length = RUN_MOVES / (self.arrays.moves.len() / before.max(1)).clamp(1, RUN_MOVES);
        let waiting = &self.keys[before..self.keys.len().min(before + length * RUNS * threads)];
        let take = |keys| Run::of(self.running, keys, &self.known.store, watch);
        let runs: Vec<Run> = match threads > 1 && waiting.len() > length {
            true => waiting.par_chunks(length).with_max_len(1).map(take).collect(),
            false => vec![take(waiting)],
        };
        for (at, run) in runs.into_iter().enumerate() {
            // A run that was cut short leaves a gap, so those after it are taken again.
            if self.done() == before + at * length {
                self.add(run)?;
                self.keep_within_limits(options)?;
            } else {
                break;
            }
        }
        if self.done() / 4096 > before / 4096 {
            watch.report("positions unfolded", self.done() as u64, None);
        }
        watch.unless_stopped()
    }

    /// The number of a position of a run, which it gets now if it is new.
    #[inline(always)]
    fn number(&mut self, key: Key, store: &Packed) -> u32 {
        let (running, new) = (self.running, self.keys.len() as u32);
        match self.known.meet((key, store), new, |a, b| running.is_same(a, b), |a, b| running.is_spelt_alike(a, b)) {
            Met::Before(number) => return number,
            Met::First(key) => self.keys.push(key),
        }
        new
    }

    fn label(&mut self, text: String) -> u32 {
        *self.labels.entry(text).or_insert_with_key(|text| {
            self.label_bytes += 2 * (text.len() + 48);
            self.arrays.labels.push(text.clone());
            self.last_used.push(0);
            self.last_used.len() as u32 - 1
        })
    }

    fn add(&mut self, run: Run) -> Result<()> {
        let labels: Vec<u32> = run.labels.into_iter().map(|text| self.label(text)).collect();
        let (mut name, mut first_move, mut first_part) = (0, 0, 0);
        for position in run.positions {
            self.arrays.names.push(&run.names[name..position.name_end])?;
            for &(label, part_end) in &run.moves[first_move..position.move_end] {
                let (label, named) = (labels[label as usize], self.arrays.names.len());
                if std::mem::replace(&mut self.last_used[label as usize], named) == named {
                    let cause = invalid!("two moves have the label {}", quote(&self.arrays.labels[label as usize]));
                    return Err(self.running.script.at_op(position.op, cause));
                }
                for &key in &run.parts[first_part..part_end as usize] {
                    let part = self.number(key, &run.store);
                    self.arrays.parts.push(part);
                }
                self.arrays.moves.push(label);
                self.arrays.part_ends.push(self.arrays.parts.len() as u32);
                first_part = part_end as usize;
            }
            self.arrays.move_ends.push(self.arrays.moves.len() as u32);
            (name, first_move) = (position.name_end, position.move_end);
        }
        self.name_bytes += run.names.len();
        run.failure.map_or(Ok(()), Err)
    }

    fn keep_within_limits(&mut self, options: &Unfolding) -> Result<()> {
        let (moves, parts) = (self.arrays.moves.len(), self.arrays.parts.len());
        self.memory.states = (self.name_bytes + self.known.bytes() + size_of_val(&self.keys[..])) as u64;
        (self.memory.nodes, self.memory.edges) = (self.keys.len() as u64, 2 * moves as u64 + parts as u64);
        self.memory.forms = self.label_bytes as u64;
        options.allow(self.keys.len(), &self.memory)?;
        at_most(self.keys.len(), MAX_NODES, "positions")?;
        at_most(moves.max(parts), MAX_EDGES, "moves, or positions that they leave")
    }

    /// Adds the position that was next, and a shortest path to it from one of the first `roots`.
    #[cold]
    fn locate(&self, error: Error, roots: usize) -> Error {
        if matches!(error, Error::NoAnswer(_)) {
            return error;
        }
        let Arrays { move_ends, labels, moves, part_ends, parts, .. } = &self.arrays;
        // The first move that leaves a position is the one that numbered it.
        let mut first_parts = Vec::new();
        for (at, &part) in parts.iter().enumerate() {
            first_parts.extend((part as usize == roots + first_parts.len()).then_some(at));
        }
        let owner = |ends: &[u32], item: usize| ends.partition_point(|&end| end as usize <= item);
        let way_to = |position: usize| position.checked_sub(roots).map(|at| owner(part_ends, first_parts[at]));
        let last = self.done().min(self.keys.len() - 1);
        let mut path: Vec<usize> =
            std::iter::successors(Some(last), |&it| Some(owner(move_ends, way_to(it)?))).collect();
        path.reverse();
        trail::along(error, path.len(), |index| {
            let mut name = String::new();
            self.running.name(self.keys[path[index]], &self.known.store, &mut name);
            (Vec::from_iter(way_to(path[index]).map(|each| labels[moves[each] as usize].clone())), name)
        })
    }
}
