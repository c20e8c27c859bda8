//! Calls `moves` on a run of positions, on one thread. What it gives is numbered later, in a fixed order.

use crate::kernel::error::{Error, Result, invalid};
use crate::request::search::Watch;
use crate::rules::evaluate::machine::Raised;
use crate::rules::evaluate::pack::Role;
use crate::rules::evaluate::packed;
use crate::rules::evaluate::short::Short;
use crate::rules::evaluate::value::Value;
use crate::rules::script::running::{Running, Worker, unpacking};
use crate::rules::unfold::flat::Source;
use crate::rules::unfold::known::{Key, Known, Packed, Store};

/// A run ends early once it has so many moves and parts, and one position may have this many.
const FULL: usize = 1_000_000;
const MOST_OF_ONE: usize = 50_000_000;

const MOVES: &str = "`moves` must return a dict {label: positions}, or a list of lists of positions";
const PARTS: &str = "a move leaves a list of positions";

#[derive(Default)]
pub struct Run {
    /// The names of the positions, end to end.
    pub names: String,
    pub positions: Vec<Expanded>,
    /// Each move's place in `labels`, and where its parts end.
    pub moves: Vec<(u32, u32)>,
    pub parts: Vec<Key>,
    /// The long positions among the parts.
    pub store: Packed,
    pub labels: Vec<String>,
    known_labels: Known<Packed>,
    /// Room for the labels and the lists of one position.
    entries: Vec<(Value, Value)>,
    /// What went wrong in the position after the last of `positions`.
    pub failure: Option<Error>,
}

pub struct Expanded {
    pub name_end: usize,
    pub move_end: usize,
    /// The instruction that returned the moves.
    pub op: usize,
}

impl Run {
    pub fn of(running: &Running, positions: &[Key], store: &Packed, watch: &Watch) -> Self {
        let mut run = Self::default();
        running.with_worker(|worker| {
            for &key in positions {
                let read = |worker: &mut _, moves, op| run.add_moves(running, worker, moves, op).map(|()| op);
                match running.take_step(worker, unpacking(key, store), read) {
                    Ok(op) => {
                        running.name(key, store, &mut run.names);
                        run.positions.push(Expanded { name_end: run.names.len(), move_end: run.moves.len(), op });
                    }
                    Err(error) => run.failure = Some(error),
                }
                if run.failure.is_some() || run.moves.len() + run.parts.len() > FULL || watch.stopped() {
                    break;
                }
            }
        });
        run
    }

    fn add_moves(&mut self, running: &Running, worker: &mut Worker, moves: Value, op: usize) -> Result<()> {
        let failed = |raised: Raised| match raised.0.places.is_empty() {
            true => running.script.at_op(op, raised.0.error),
            false => running.script.traced(raised, Value::NONE),
        };
        if moves.is_none() {
            return Err(running.script.at_op(op, invalid!("{MOVES}, not None: with no move, return {{}}")));
        }
        // A generator among the lists may run code that changes the dict, so its entries are copied first.
        let (machine, mut entries) = (&mut worker.machine, std::mem::take(&mut self.entries));
        entries.clear();
        if moves.is_dict() {
            entries.extend(machine.entries(moves));
        } else {
            let lists = machine.listed(moves, MOVES).map_err(failed)?;
            entries.extend((0..).map(Value::count).zip(machine.heap.words[lists.span()].iter().copied()));
        }
        for &(label, parts) in &entries {
            let label = self.label(running, worker, label, op)?;
            let parts = worker.machine.positions(parts, PARTS).map_err(failed)?;
            for at in parts.span() {
                self.add_part(running, worker, (worker.machine.heap.words[at], op), Role::State)?;
            }
            if self.parts.len() > MOST_OF_ONE {
                let cause = format!("the moves of one position leave more than the limit of {MOST_OF_ONE} positions");
                return Err(running.script.at_op(op, Error::Limit(cause.into())));
            }
            self.moves.push((label, self.parts.len() as u32));
        }
        self.entries = entries;
        Ok(())
    }

    /// An error in the position is blamed on `op`.
    #[inline(always)]
    pub fn add_part(
        &mut self,
        running: &Running,
        worker: &mut Worker,
        (position, op): (Value, usize),
        role: Role,
    ) -> Result<()> {
        self.parts.push(match Short::of(position, &worker.machine.heap) {
            Some(Short { word, spelling }) => Key { word, rest: spelling },
            None => Key::long(running.pack(worker, position, role, op)?, self.store.add(&worker.bytes)),
        });
        Ok(())
    }

    /// Labels recur, so each is written out only once in a run.
    #[inline]
    fn label(&mut self, running: &Running, worker: &mut Worker, label: Value, op: usize) -> Result<u32> {
        let (hash, known) = (running.pack(worker, label, Role::Label, op)?, &mut self.known_labels);
        if let Some(number) = known.node(Key::long(hash, 0).word, |at| known.store.at(at) == worker.bytes) {
            return Ok(number);
        }
        let (key, number, mut text) =
            (Key::long(hash, known.store.add(&worker.bytes)), known.len() as u32, String::new());
        known.insert(key, number);
        packed::label(&worker.bytes, &running.base, &mut text);
        self.labels.push(text);
        Ok(number)
    }
}
