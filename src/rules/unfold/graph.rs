//! Breadth-first search of the nodes. Threads take the steps of the states that wait, and one numbers the nodes in a
//! fixed order, straight into the arrays of the graph.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::flat::{Edge, Flat, Halt, Source, UNNUMBERED};
use super::forms::Forms;
use super::known::{Known, Store};
use super::trail;
use crate::kernel::error::{Error, Result};
use crate::kernel::game::Rules;
use crate::kernel::game::states::{Graph, Header, MAX_EDGES, MAX_NODES, NodeForm, NodeId, StateNames, States};
use crate::kernel::limits::at_most;
use crate::request::search::Watch;
use crate::rules::setup::{Memory, Unfolding};

/// The words that a batch must be expected to make, for many threads to be quicker than one.
const WIDE: usize = 1_500;
/// The states that one thread takes at a time, at most.
const RUN: usize = 512;
/// Bytes of steps that one batch may make, which bounds the memory of states with very many edges.
const BATCH_BYTES: usize = 32_000_000;
pub const STAGE: &str = "states unfolded";

/// A node that has a number, and no edges yet.
#[derive(Clone, Copy)]
enum Open {
    State,
    /// A flat, and a record of it.
    Inner(u32, u32),
    End(u32),
}

/// The graph so far.
#[derive(Default)]
struct Growing {
    forms: Forms,
    nodes: Vec<u32>,
    next: Vec<NodeId>,
    names: StateNames,
    name: String,
    open: VecDeque<Open>,
    /// Where the states lie whose steps have not been taken.
    waiting: VecDeque<u32>,
    memory: Memory,
}

struct Unfolder<'a, S: Source> {
    source: &'a S,
    options: &'a Unfolding,
    watch: &'a Watch,
    players: usize,
    known: Known<S::Store>,
    graph: Growing,
    flats: Vec<Flat<S>>,
    /// The flats that have states to add, in order, and those that are free.
    ready: VecDeque<usize>,
    free: Vec<usize>,
    /// The steps taken, and the words that they made.
    done: usize,
    words: u64,
}

/// The graph, or `None` if the game has hidden information.
pub fn unfold<S: Source>(source: &S, header: &Header, options: &Unfolding, watch: &Watch) -> Result<Option<States>> {
    let (known, graph, flats, ready, free) = Default::default();
    let players = header.players.len();
    let mut unfolder =
        Unfolder { source, options, watch, players, known, graph, flats, ready, free, done: 0, words: 0 };
    match unfolder.search() {
        Ok(()) => {}
        Err(Halt::Hidden) => return Ok(None),
        Err(Halt::Failed(error)) => return Err(unfolder.graph.locate(*error)),
    }
    drop((unfolder.known, unfolder.flats));
    let Growing { forms, nodes, next, names, .. } = unfolder.graph;
    let (labels, forms) = forms.into_lists();
    let game = States { header: header.clone(), graph: Graph::new(labels, forms, nodes, next, names)? };
    game.validate().map(|()| Some(game))
}

impl<S: Source> Unfolder<'_, S> {
    fn search(&mut self) -> Result<(), Halt> {
        let first = self.free_flat();
        let start = self.source.start(&mut self.flats[first], &self.known)?;
        self.graph.memory.waiting += self.flats[first].bytes() as u64;
        self.graph.node_of(start, (first, &mut self.flats[first]), self.source, &mut self.known)?;
        while let Some(open) = self.graph.open.pop_front() {
            let (at, record) = match open {
                Open::End(form) => {
                    self.graph.nodes.push(form);
                    continue;
                }
                Open::Inner(at, record) => (at as usize, record as usize),
                Open::State => self.next_root()?,
            };
            let (flat, graph) = (&mut self.flats[at], &mut self.graph);
            let form = flat.words[record];
            for edge in record + 2..record + 2 + flat.forms[form as usize].1 as usize {
                let node = match Edge(flat.words[edge]) {
                    Edge(node) if node < 1 << 30 => node,
                    edge => graph.node_of(edge, (at, flat), self.source, &mut self.known)?,
                };
                graph.next.push(node);
            }
            graph.memory.forms = graph.forms.bytes;
            self.options.allow(self.known.len(), &graph.memory)?;
            graph.nodes.push(graph.forms.number(flat, form));
            flat.waiting -= 1;
            if flat.waiting == 0 && flat.halt.is_none() {
                graph.memory.waiting -= flat.bytes() as u64;
                self.free.push(at);
            }
        }
        Ok(())
    }

    /// The flat and the record of the next state's step.
    #[inline]
    fn next_root(&mut self) -> Result<(usize, usize), Halt> {
        loop {
            let Some(&at) = self.ready.front() else {
                self.take_steps()?;
                continue;
            };
            let flat = &mut self.flats[at];
            let Some(&record) = flat.roots.get(flat.added) else {
                return Err(flat.halt.take().unwrap_or(Halt::Hidden));
            };
            flat.added += 1;
            if flat.added == flat.roots.len() && flat.halt.is_none() {
                self.ready.pop_front();
            }
            return Ok((at, record as usize));
        }
    }

    fn free_flat(&mut self) -> usize {
        self.free.pop().inspect(|&at| self.flats[at].clear()).unwrap_or_else(|| {
            self.flats.push(Flat::new(self.players));
            self.flats.len() - 1
        })
    }

    /// Takes the steps of a batch of the states that wait.
    fn take_steps(&mut self) -> Result<()> {
        at_most(self.graph.next.len(), MAX_EDGES, "edges")?;
        let (waiting, before) = (self.graph.waiting.len(), self.done);
        let is_wide = waiting > 1 && (waiting as u64).saturating_mul(self.words) > (WIDE * self.done) as u64;
        let threads = if is_wide && !self.options.one_thread { rayon::current_num_threads() } else { 1 };
        let (first_halt, bytes) = (AtomicUsize::new(usize::MAX), AtomicUsize::new(0));
        if threads == 1 {
            let at = self.free_flat();
            let batch = Batch {
                source: self.source,
                known: &self.known,
                waiting: &self.graph.waiting,
                watch: self.watch,
                first_halt,
                bytes,
            };
            batch.flatten(0..waiting.min(RUN), &mut self.flats[at]);
            self.accept(at);
        } else {
            let length = waiting.div_ceil(4 * threads).min(RUN);
            let end = waiting.min(8 * threads * length);
            let mut runs: Vec<_> = (0..end)
                .step_by(length)
                .map(|first| {
                    let at = self.free_flat();
                    (
                        first..end.min(first + length),
                        at,
                        std::mem::replace(&mut self.flats[at], Flat::new(self.players)),
                    )
                })
                .collect();
            let batch = Batch {
                source: self.source,
                known: &self.known,
                waiting: &self.graph.waiting,
                watch: self.watch,
                first_halt,
                bytes,
            };
            runs.par_iter_mut().for_each(|(run, _, flat)| batch.flatten(run.clone(), flat));
            for (run, at, flat) in runs {
                self.flats[at] = flat;
                // A run that was cut short leaves a gap, so those after it are taken again.
                if self.done - before == run.start { self.accept(at) } else { self.free.push(at) }
            }
        }
        if self.done / 4096 > before / 4096 {
            self.watch.report(STAGE, self.done as u64, None);
        }
        self.watch.unless_stopped()
    }

    fn accept(&mut self, at: usize) {
        let flat = &mut self.flats[at];
        if flat.roots.is_empty() && flat.halt.is_none() {
            return self.free.push(at);
        }
        flat.waiting = flat.roots.len();
        self.graph.waiting.drain(..flat.roots.len());
        self.done += flat.roots.len();
        self.words += flat.words.len() as u64;
        self.graph.memory.waiting += flat.bytes() as u64;
        self.graph.memory.edges = self.graph.next.len() as u64;
        self.graph.memory.nodes = self.graph.nodes.len() as u64;
        self.ready.push_back(at);
    }
}

/// What the threads share while they take steps.
struct Batch<'a, S: Source> {
    source: &'a S,
    known: &'a Known<S::Store>,
    waiting: &'a VecDeque<u32>,
    watch: &'a Watch,
    first_halt: AtomicUsize,
    bytes: AtomicUsize,
}

impl<S: Source> Batch<'_, S> {
    fn flatten(&self, mut run: std::ops::Range<usize>, flat: &mut Flat<S>) {
        let goes_on = |run: &std::ops::Range<usize>| {
            let has_room = run.start == 0 || self.bytes.load(Relaxed) < BATCH_BYTES;
            !run.is_empty() && has_room && run.start < self.first_halt.load(Relaxed) && !self.watch.stopped()
        };
        if !goes_on(&run) {
            return;
        }
        let mut counted = 0;
        self.source.session(&mut |expand| {
            if let Err(halt) = expand(self.known.store.get(self.waiting[run.start]).0, flat, self.known) {
                flat.halt = Some(halt);
                self.first_halt.fetch_min(run.start, Relaxed);
            }
            // Counting now and then keeps the threads from contending.
            if flat.bytes() - counted > BATCH_BYTES / 1000 {
                self.bytes.fetch_add(flat.bytes() - counted, Relaxed);
                counted = flat.bytes();
            }
            run.start += 1;
            goes_on(&run)
        });
    }
}

impl Growing {
    /// The node to which an edge of a flat leads, which is numbered now if it is new.
    #[inline]
    fn node_of<S: Source>(
        &mut self,
        edge: Edge,
        (at, flat): (usize, &mut Flat<S>),
        source: &S,
        known: &mut Known<S::Store>,
    ) -> Result<NodeId, Halt> {
        let new = self.names.len() as NodeId;
        self.name.clear();
        let open = match edge.parts() {
            (Edge::KNOWN, node) => return Ok(node),
            (Edge::FRESH, place) => {
                let (state, hash) = flat.fresh.get(place);
                if let Some(node) = known.node(hash, |other| source.is_same(other, state)) {
                    return Ok(node);
                }
                self.waiting.push_back(known.insert(hash, state, new));
                source.name(state, &mut self.name);
                // In the graph, only a node with a name is a state.
                if self.name.is_empty() {
                    self.name.push_str("\"\"");
                }
                self.memory.count_state(self.name.len());
                Open::State
            }
            (Edge::INNER, record) => {
                let node = &mut flat.words[record as usize + 1];
                if *node != UNNUMBERED {
                    return Ok(*node);
                }
                (*node, flat.waiting) = (new, flat.waiting + 1);
                Open::Inner(at as u32, record)
            }
            (_, form) => {
                let form = self.forms.number(flat, form);
                let node = &mut self.forms.ends[form as usize];
                if *node != UNNUMBERED {
                    return Ok(*node);
                }
                *node = new;
                Open::End(form)
            }
        };
        at_most(new as usize + 1, MAX_NODES, "nodes")?;
        self.names.push(&self.name)?;
        self.open.push_back(open);
        Ok(new)
    }

    /// Adds the state whose step was being added, and a shortest path to it.
    fn locate(&self, error: Error) -> Error {
        let last = self.nodes.len();
        if last >= self.names.len() || matches!(error, Error::NoAnswer(_)) {
            return error;
        }
        // The first edge to each node is the one that numbered it.
        let (mut ways, mut edges) = (vec![(0, 0)], self.next.iter());
        for (node, &form) in self.nodes.iter().enumerate() {
            for (edge, &target) in edges.by_ref().take(self.forms.form(form).edges()).enumerate() {
                if target as usize == ways.len() {
                    ways.push((node as u32, edge as u32));
                }
            }
        }
        let back = |&node: &usize| (node > 0).then(|| ways[node].0 as usize);
        let mut path: Vec<usize> = std::iter::successors(Some(last), back).collect();
        path.reverse();
        let states: Vec<usize> = (0..path.len()).filter(|&at| !self.names.get(path[at]).is_empty()).collect();
        trail::along(error, states.len(), |index| {
            let first = index.checked_sub(1).map_or(0, |before| states[before]) + 1;
            let moves = path[first..=states[index]].iter().filter_map(|&node| {
                let (before, edge) = (ways[node].0 as usize, ways[node].1 as usize);
                let label = |label: u32| self.forms.label(label);
                match self.forms.form(self.nodes[before]) {
                    NodeForm::Choose { labels, .. } => Some(label(labels[edge]).into()),
                    NodeForm::Together { rows, columns } => {
                        Some(trail::at_once(label(rows[edge / columns.len()]), label(columns[edge % columns.len()])))
                    }
                    _ => None,
                }
            });
            (moves.collect(), self.names.get(path[states[index]]).into())
        })
    }
}
