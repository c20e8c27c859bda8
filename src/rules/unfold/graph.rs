//! Breadth-first search of the nodes. Threads take the steps of the states that wait, and one numbers the nodes in a
//! fixed order, straight into the arrays of the graph.

use std::collections::VecDeque;

use rayon::prelude::*;

use super::batch::{Batch, MAX_BYTES};
use super::discount;
use super::flat::{Edge, Flat, Halt, Source};
use super::growing::{Growing, Lists, Open};
use super::known::Known;
use super::room::{grow, room_for};
use crate::kernel::budget::Budget;
use crate::kernel::error::{Error, Result, require};
use crate::kernel::game::Rules;
use crate::kernel::game::states::marks::DISCOUNTED;
use crate::kernel::game::states::{Graph, Horizon, MAX_EDGES, MAX_NODES, NodeId, States};
use crate::kernel::limits::at_most;
use crate::request::search::Watch;
use crate::rules::setup::{Memory, Settled, Unfolding};

/// The words that a batch must be expected to make, for many threads to be quicker than one.
const WIDE: u64 = 2_000;
/// The states that one thread takes at a time, at most.
const RUN: usize = 512;
pub const STAGE: &str = "states unfolded";

struct Unfolder<'a, S: Source> {
    source: &'a S,
    options: &'a Unfolding,
    watch: &'a Watch,
    players: usize,
    known: Known<S::Store>,
    graph: Growing,
    memory: Memory,
    flats: Vec<Flat<S>>,
    /// The flats that have states to add, in order, and those that are free.
    ready: VecDeque<usize>,
    free: Vec<usize>,
    /// The steps taken, the words and the bytes that they made, and the bytes of their states' names.
    done: usize,
    words: u64,
    bytes: u64,
    text: usize,
    /// The nodes and the bytes for which the graph's names have room.
    room_for_names: (usize, usize),
}

pub struct Searched<S> {
    pub game: States,
    pub known: Known<S>,
    /// The nodes of the other starts.
    pub others: Vec<NodeId>,
    /// What its reader should be told, as short clauses.
    pub notes: Vec<String>,
}

/// The graph, or `None` if the game has hidden information.
pub fn unfold<S: Source>(
    source: &S,
    Settled { header, discount, marks }: &Settled,
    options: &Unfolding,
    watch: &Watch,
) -> Result<Option<Searched<S::Store>>> {
    let (known, graph, memory, flats, ready, free, done, words, bytes, text, room_for_names) = Default::default();
    let players = header.players.len();
    let mut unfolder = Unfolder {
        source,
        options,
        watch,
        players,
        known,
        graph,
        memory,
        flats,
        ready,
        free,
        done,
        words,
        bytes,
        text,
        room_for_names,
    };
    unfolder.graph.names.spelling = source.spelling();
    let (others, reached) = match unfolder.search() {
        Ok(found) => found,
        Err(Halt::Hidden) => return Ok(None),
        Err(Halt::Failed(error)) => return Err(unfolder.graph.locate(*error)),
    };
    drop(unfolder.flats);
    let known = Some(unfolder.known).filter(|_| source.is_asked_later()).unwrap_or_default();
    let (mut header, mut lists, mut notes) = (header.clone(), unfolder.graph.into_lists(), Vec::new());
    let has_unreached = reached < lists.nodes.len();
    if let Some(discount) = discount {
        let sum = discount::apply(&mut lists, &header, discount, others.is_empty())?;
        header.description = format!("{}\n\n{}", header.description, sum.paragraph(discount)).trim_start().into();
        notes.extend([discount::note(discount)].into_iter().chain(sum.note()));
        lists.labels.push(DISCOUNTED.into());
    } else if matches!(header.horizon, Horizon::States(_)) {
        // A step before the first state has one state more to come than the same step within it.
        discount::part_the_start(&mut lists)?;
    }
    lists.labels.extend(marks.iter().copied().chain(source.mark()).map(String::from));
    let Lists { labels, forms, cases, nodes, next, names } = lists;
    let game = States { header, graph: Graph::new(labels, forms, cases, nodes, next, names)? };
    game.validate()?;
    // Payments of two players that add up to a constant only along paths are known to do so only from the start on.
    let is_unsure =
        has_unreached && !is_opposed_everywhere(&game) && game.constant_sum(&mut Budget::default())?.is_some();
    let cause = "if `also` has states that play never reaches, each `pay` must give one player what the other loses";
    require!(!is_unsure, Error::Unsupported(cause.into()));
    Ok(Some(Searched { game, known, others, notes }))
}

/// Whether there is one player, or there are two whose payoffs have one sum from every node on.
pub fn is_opposed_everywhere(game: &States) -> bool {
    let players = game.header.players.len();
    players == 1
        || players == 2 && game.graph.pay_cancels() && matches!(game.constant_sum(&mut Budget::default()), Ok(Some(_)))
}

impl<S: Source> Unfolder<'_, S> {
    fn search(&mut self) -> Result<(Vec<NodeId>, usize), Halt> {
        self.begin(|source, flat, known| source.start(flat, known).map(|edge| vec![edge]))?;
        self.spread()?;
        self.graph.is_between_starts = true;
        let (reached, others) = (self.graph.nodes.len(), self.begin(S::other_starts)?);
        self.graph.is_between_starts = false;
        self.spread().map(|()| (others, reached))
    }

    /// Numbers the nodes of some starts.
    fn begin(
        &mut self,
        starts: impl Fn(&S, &mut Flat<S>, &Known<S::Store>) -> Result<Vec<Edge>, Halt>,
    ) -> Result<Vec<NodeId>, Halt> {
        let at = self.free_flat();
        let (flat, graph) = (&mut self.flats[at], &mut self.graph);
        let edges = starts(self.source, flat, &self.known)?;
        graph.forms.take(flat);
        self.memory.waiting += flat.bytes() as u64;
        Ok(edges.into_iter().map(|edge| graph.node_of(edge, (at, flat), self.source, &mut self.known)).collect())
    }

    /// Gives every node that has a number its edges.
    fn spread(&mut self) -> Result<(), Halt> {
        while let Some(open) = self.graph.open.pop_front() {
            let (at, record) = match open {
                Open::State => self.next_root()?,
                Open::Inner(at, record) => self.graph.names.push("").map(|()| (at as usize, record as usize))?,
                Open::End(form) => {
                    self.graph.names.push("")?;
                    self.graph.nodes.push(form);
                    continue;
                }
            };
            let (flat, graph) = (&mut self.flats[at], &mut self.graph);
            let (form, edges) = flat.record(record);
            // Most edges lead to a known node, so all are copied, and then the others are mended.
            let first = graph.next.len();
            graph.next.extend(flat.words[edges].iter().copied());
            for edge in first..graph.next.len() {
                if Edge(graph.next[edge]).parts().0 != Edge::KNOWN {
                    graph.next[edge] = graph.node_of(Edge(graph.next[edge]), (at, flat), self.source, &mut self.known);
                }
            }
            graph.nodes.push(form);
            flat.waiting -= 1;
            if flat.waiting == 0 && flat.halt.is_none() {
                self.memory.waiting -= flat.bytes() as u64;
                self.free.push(at);
            }
        }
        Ok(())
    }

    /// Names the next state, and gives the flat and the record of its step.
    #[inline]
    fn next_root(&mut self) -> Result<(usize, usize), Halt> {
        loop {
            let Some(&at) = self.ready.front() else {
                self.take_steps()?;
                continue;
            };
            let flat = &mut self.flats[at];
            let name = flat.added.checked_sub(1).map_or(0, |before| flat.roots[before].1 as usize);
            let Some(&(record, end)) = flat.roots.get(flat.added) else {
                self.graph.names.push(&flat.names[name..])?;
                return Err(flat.halt.take().unwrap_or(Halt::Hidden));
            };
            self.graph.names.push(&flat.names[name..end as usize])?;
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
        self.keep_within_limits()?;
        let (waiting, before) = (self.graph.waiting.len(), self.done);
        let is_wide = waiting > 1 && (waiting as u64).saturating_mul(self.words) > WIDE * self.done as u64;
        let threads = if is_wide && !self.options.one_thread { rayon::current_num_threads() } else { 1 };
        if threads == 1 {
            let at = self.free_flat();
            let batch = Batch::new(self.source, &self.known, &self.graph.waiting, self.watch, 1);
            batch.flatten(0..waiting.min(RUN), &mut self.flats[at]);
            self.accept(at);
        } else {
            self.on_all_threads(threads);
        }
        if self.done / 4096 > before / 4096 {
            self.watch.report(STAGE, self.done as u64, None);
        }
        self.watch.unless_stopped()
    }

    fn on_all_threads(&mut self, threads: usize) {
        // The work after a run that is cut short is lost, so a batch has no more states than are likely to fit.
        let fit = (MAX_BYTES as u64 / 2).saturating_mul(self.done as u64) / self.bytes.max(1);
        let (waiting, before) = ((self.graph.waiting.len() as u64).min(fit.max(threads as u64)) as usize, self.done);
        let length = waiting.div_ceil(4 * threads).min(RUN);
        let (end, mut runs) = (waiting.min(8 * threads * length), Vec::new());
        for first in (0..end).step_by(length) {
            let at = self.free_flat();
            let flat = std::mem::replace(&mut self.flats[at], Flat::new(self.players));
            runs.push((first..end.min(first + length), at, flat));
        }
        let batch = Batch::new(
            self.source,
            &self.known,
            &self.graph.waiting,
            self.watch,
            if length == 1 { threads } else { 1 },
        );
        runs.par_iter_mut().with_max_len(1).for_each(|(run, _, flat)| batch.flatten(run.clone(), flat));
        for (run, at, flat) in runs {
            // A run that was cut short leaves a gap, so those after it are taken again.
            if self.done - before == run.start {
                self.flats[at] = flat;
                self.accept(at);
            } else {
                self.free.push(at);
            }
        }
    }

    fn accept(&mut self, at: usize) {
        let (flat, graph) = (&mut self.flats[at], &mut self.graph);
        if flat.roots.is_empty() && flat.halt.is_none() {
            return self.free.push(at);
        }
        self.bytes += flat.bytes() as u64;
        graph.forms.take(flat);
        flat.shed();
        flat.waiting = flat.roots.len();
        graph.waiting.drain(..flat.roots.len());
        self.done += flat.roots.len();
        self.words += flat.words.len() as u64;
        self.text += flat.names.len();
        self.memory.waiting += flat.bytes() as u64;
        self.ready.push_back(at);
    }

    /// No edge is added but from a flat, so between two batches the graph cannot outgrow what waits.
    fn keep_within_limits(&mut self) -> Result<()> {
        let (graph, memory) = (&mut self.graph, &mut self.memory);
        (memory.nodes, memory.edges, memory.forms) =
            (graph.numbered.into(), graph.next.len() as u64, graph.forms.bytes);
        memory.states = (self.text + self.known.bytes()) as u64;
        self.options.allow(self.known.len(), memory)?;
        at_most(graph.next.len(), MAX_EDGES, "edges")?;
        at_most(graph.numbered as usize, MAX_NODES, "nodes")?;
        let soon = graph.nodes.len() / 4;
        grow(&mut graph.nodes, soon);
        let soon = graph.next.len() / 4;
        grow(&mut graph.next, soon);
        let (nodes, text) = (graph.nodes.capacity(), self.text + self.text / 4);
        if nodes > self.room_for_names.0 || text > self.room_for_names.1 {
            self.room_for_names =
                (nodes, if text > self.room_for_names.1 { room_for(text) } else { self.room_for_names.1 });
            graph.names.reserve(nodes - graph.nodes.len(), self.room_for_names.1 - self.text);
        }
        Ok(())
    }
}
