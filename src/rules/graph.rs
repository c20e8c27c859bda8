//! Breadth-first search of the states. Threads take the steps, and one adds them to the graph in a fixed order.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use hashbrown::{DefaultHashBuilder, HashTable};
use rayon::prelude::*;

use super::definition::Rules;
use super::flat::{Flat, Halt, Op};
use super::known::{Entry, Known, widen};
use super::next::Next;
use super::setup::Unfolding;
use super::shape::{Shape, probabilities};
use super::trail;
use super::value::Value;
use crate::game::states::Builder;
use crate::kernel::error::{Error, Result};
use crate::kernel::game::states::{Header, NodeForm, NodeId, States};
use crate::request::search::Watch;

/// With fewer states waiting than this, one thread is quicker than many.
const WIDE: usize = 64;
/// The states that one thread takes at a time, at most.
const RUN: usize = 512;
/// Instructions that may wait to be added, which bounds the memory of states with very many edges.
const WAITING_OPS: usize = 8_000_000;
const NO_PARENT: u32 = u32::MAX;
pub const STAGE: &str = "states unfolded";

struct Unfolder<'a, R: Rules> {
    rules: &'a R,
    options: &'a Unfolding,
    watch: &'a Watch,
    players: usize,
    known: Known<R::State>,
    /// The states before this position have their steps in the graph.
    done: usize,
    builder: Builder,
    forms: u32,
    /// Roughly the memory that all this takes.
    bytes: u64,
    stack: Vec<NodeId>,
    kept: Vec<NodeId>,
}

/// The graph, or `None` if the game has hidden information.
pub fn unfold<R: Rules>(
    rules: &R,
    header: &Header,
    start: &Next<R::State>,
    options: &Unfolding,
    watch: &Watch,
) -> Result<Option<States>> {
    let known = Known { entries: Vec::new(), index: HashTable::new(), hasher: DefaultHashBuilder::default() };
    let (players, builder, stack, kept) = (header.players.len(), Builder::default(), Vec::new(), Vec::new());
    let mut unfolder =
        Unfolder { rules, options, watch, players, known, done: 0, builder, forms: 0, bytes: 0, stack, kept };
    let root = match unfolder.begin(start) {
        Ok(root) => root,
        Err(Halt::Hidden) => return Ok(None),
        Err(Halt::Failed(error)) => return Err(error),
    };
    while unfolder.waiting() > 0 {
        match if unfolder.is_wide() { unfolder.on_all_threads() } else { unfolder.on_this_thread() } {
            Ok(()) => watch.go_on(STAGE, unfolder.done as u64, None)?,
            Err(Halt::Hidden) => return Ok(None),
            Err(Halt::Failed(error)) => return Err(unfolder.locate(error, start)),
        }
    }
    drop(unfolder.known);
    unfolder.builder.finish(root, header.clone()).map(Some)
}

impl<R: Rules> Unfolder<'_, R> {
    fn waiting(&self) -> usize {
        self.known.entries.len() - self.done
    }

    fn is_wide(&self) -> bool {
        self.waiting() >= WIDE && !self.options.one_thread && rayon::current_num_threads() > 1
    }

    fn begin(&mut self, start: &Next<R::State>) -> Result<NodeId, Halt> {
        let mut flat = Flat::new(self.players);
        flat.push(start, &self.known)?;
        self.add(&mut flat, true)?;
        Ok(self.stack.pop().unwrap_or_default())
    }

    fn on_this_thread(&mut self) -> Result<(), Halt> {
        let (rules, last) = (self.rules, self.done + 8 * RUN);
        let (mut flat, mut outcome) = (Flat::new(self.players), Ok(()));
        rules.session(&mut |step| {
            outcome = (|| {
                flat.state(&step(&self.known.entries[self.done].state)?, &self.known)?;
                Ok(self.add(&mut flat, false)?)
            })();
            outcome.is_ok() && self.waiting() > 0 && self.done < last && !self.is_wide() && !self.watch.stopped()
        });
        outcome
    }

    fn on_all_threads(&mut self) -> Result<(), Halt> {
        let runs = 4 * rayon::current_num_threads();
        let length = (self.waiting() / runs).clamp(WIDE / 4, RUN);
        let end = self.known.entries.len().min(self.done + 2 * runs * length);
        let runs: Vec<Range<usize>> = (self.done..end).step_by(length).map(|at| at..end.min(at + length)).collect();
        let (first_halt, ops) = (AtomicUsize::new(usize::MAX), AtomicUsize::new(0));
        let flats: Vec<_> = runs.par_iter().map(|run| self.flatten(run.clone(), &first_halt, &ops)).collect();
        for (run, (mut flat, outcome)) in runs.into_iter().zip(flats) {
            self.add(&mut flat, false)?;
            outcome?;
            // A run that was cut short leaves a gap, so those after it are taken again.
            if self.done < run.end {
                break;
            }
        }
        Ok(())
    }

    fn flatten(
        &self,
        mut run: Range<usize>,
        first_halt: &AtomicUsize,
        ops: &AtomicUsize,
    ) -> (Flat<R::State>, Result<(), Halt>) {
        let (mut flat, mut outcome, mut counted) = (Flat::new(self.players), Ok(()), 0);
        let goes_on = |run: &Range<usize>| {
            let has_room = run.start == self.done || ops.load(Relaxed) < WAITING_OPS;
            !run.is_empty() && has_room && run.start < first_halt.load(Relaxed) && !self.watch.stopped()
        };
        if goes_on(&run) {
            self.rules.session(&mut |step| {
                let next = step(&self.known.entries[run.start].state);
                outcome = next.map_err(Halt::from).and_then(|next| flat.state(&next, &self.known));
                if outcome.is_err() {
                    first_halt.fetch_min(run.start, Relaxed);
                }
                // Counting now and then keeps the threads from contending.
                if flat.ops.len() - counted > WAITING_OPS / 1000 {
                    ops.fetch_add(flat.ops.len() - counted, Relaxed);
                    counted = flat.ops.len();
                }
                run.start += 1;
                goes_on(&run)
            });
        }
        (flat, outcome)
    }

    /// Runs the instructions, and empties `flat` of them.
    fn add(&mut self, flat: &mut Flat<R::State>, is_start: bool) -> Result<()> {
        for (shape, edges) in flat.new_shapes.drain(..) {
            flat.forms.push((self.form(shape, edges), edges));
        }
        let mut fresh = flat.fresh.drain(..);
        for op in flat.ops.drain(..) {
            let node = match op {
                Op::Known(node) => node,
                Op::Fresh => {
                    let Some((hash, state)) = fresh.next() else { continue };
                    self.state(hash, state, if is_start { NO_PARENT } else { self.done as u32 })?
                }
                Op::Step(shape) => {
                    let (form, first) = self.edges(flat.forms[shape as usize]);
                    let node = self.builder.node(form, &self.stack[first..])?;
                    self.stack.truncate(first);
                    node
                }
                Op::Keep => {
                    self.kept.extend(self.stack.last());
                    continue;
                }
                Op::Again(kept) => self.kept[kept as usize],
                Op::Define(shape) => {
                    let (form, first) = self.edges(flat.forms[shape as usize]);
                    self.builder.define(self.known.entries[self.done].node, form, &self.stack[first..])?;
                    self.next_state()?;
                    continue;
                }
                Op::Alias => {
                    self.builder.alias(self.known.entries[self.done].node, self.stack[0])?;
                    self.next_state()?;
                    continue;
                }
            };
            self.stack.push(node);
        }
        self.kept.clear();
        Ok(())
    }

    /// The form, and where its edges begin on the stack.
    fn edges(&mut self, (form, edges): (u32, usize)) -> (u32, usize) {
        self.bytes += if edges == 0 { 0 } else { 12 + 4 * edges as u64 };
        (form, self.stack.len() - edges)
    }

    fn next_state(&mut self) -> Result<()> {
        self.options.allow(self.known.entries.len(), self.bytes)?;
        self.stack.clear();
        self.kept.clear();
        self.done += 1;
        Ok(())
    }

    fn state(&mut self, hash: u32, state: R::State, parent: u32) -> Result<NodeId> {
        if let Some(node) = self.known.node(hash, &state) {
            return Ok(node);
        }
        let name = self.rules.name(&state);
        // A state with a long name holds about as much behind a pointer.
        self.bytes += (size_of::<Entry<R::State>>() + 16 + name.len() + name.len().saturating_sub(32)) as u64;
        self.options.allow(self.known.entries.len() + 1, self.bytes)?;
        // In the graph, only a node with a name is a state.
        let node = self.builder.state(if name.is_empty() { "\"\"" } else { &name })?;
        self.known.index.insert_unique(widen(hash), (hash, self.known.entries.len() as u32), |&(hash, _)| widen(hash));
        self.known.entries.push(Entry { state, node, parent });
        Ok(node)
    }

    fn form(&mut self, shape: Shape, edges: usize) -> u32 {
        let mut bytes = 200;
        let mut labels = |labels: Vec<Value>| {
            let texts = labels.iter().map(Value::plain);
            texts.inspect(|text| bytes += text.len() as u64 + 4).map(|text| self.builder.label(&text)).collect()
        };
        let form = match shape {
            Shape::End(earned) => NodeForm::End(earned.of_each(self.players)),
            Shape::Pay(earned) => NodeForm::Pay(earned.of_each(self.players)),
            Shape::Chance(weights) => NodeForm::Chance(probabilities(&weights)),
            Shape::Choose { player, labels: moves, .. } => {
                NodeForm::Choose { player: player as u32, labels: labels(moves) }
            }
            Shape::Together { rows, columns } => NodeForm::Together { rows: labels(rows), columns: labels(columns) },
        };
        if let NodeForm::End(numbers) | NodeForm::Pay(numbers) | NodeForm::Chance(numbers) = &form {
            bytes += numbers.iter().map(|number| 16 * number.words()).sum::<u64>();
        }
        let form = self.builder.form(form);
        if form >= self.forms {
            self.forms = form + 1;
            self.bytes += bytes + 4 * edges as u64;
        }
        form
    }

    /// Adds the state that was being added, and a shortest path to it.
    fn locate(&self, error: Error, start: &Next<R::State>) -> Error {
        let entries = &self.known.entries;
        let back = std::iter::successors(entries.get(self.done), |entry| entries.get(entry.parent as usize));
        let mut path: Vec<&R::State> = back.map(|entry| &entry.state).collect();
        path.reverse();
        trail::along(error, self.rules, start, &path)
    }
}
