//! A rules file whose `game` has been called, with a machine for each thread that takes its steps.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use super::Script;
use super::cases::Case;
use crate::kernel::error::{Error, Result, invalid, require};
use crate::kernel::game::Game;
use crate::kernel::message::Place;
use crate::request::search::Watch;
use crate::rules::definition::Rules;
use crate::rules::evaluate::heap::Level;
use crate::rules::evaluate::library::words::{ALSO, OP, START, STEP};
use crate::rules::evaluate::machine::{Machine, Outcome, Raised};
use crate::rules::evaluate::pack::Role;
use crate::rules::evaluate::short::Short;
use crate::rules::evaluate::step::Word;
use crate::rules::evaluate::value::{Tag, Value};
use crate::rules::setup::{Settled, Setup, Unfolding};
use crate::rules::shape::Outline;
use crate::rules::solved::Start;
use crate::rules::unfold::flat::Edge;
use crate::rules::unfold::graph::{self, Searched, is_opposed_everywhere};
use crate::rules::unfold::known::{Key, Known, Packed, Store};
use crate::rules::unfold::{discount, tree};

/// A step that needs more waits for its turn, so that many threads take no more memory than one.
const LIGHT_BYTES: usize = 64_000_000;
/// A machine whose caches hold more is made anew.
const CACHED_BYTES: usize = 128_000_000;

/// Each thread has a copy of all that `game` has made. If those would take more than this, one thread does the work.
const MAX_COPIES_BYTES: u64 = 2_000_000_000;
pub const RECENT: usize = 512;

pub struct Running<'a> {
    pub script: &'a Script,
    pub setup: Setup,
    /// As `game` has left it.
    pub base: Machine<'a>,
    pub level: Level,
    /// The start, and the instruction that gave it.
    pub start: (Value, usize),
    /// Those of the other cases, and the states of `also`.
    pub others: Vec<(Value, usize)>,
    step: Value,
    /// The line and column of each instruction, once they are wanted.
    pub places: Vec<OnceLock<Place>>,
    idle: Mutex<Vec<Box<Worker<'a>>>>,
    turn: Mutex<()>,
    /// Whether a step has passed a limit that it might have kept with fuller caches.
    may_be_cold: AtomicBool,
}

pub struct Unfolded {
    pub game: Game,
    /// The number of each state or position, if the game lists them.
    pub known: Option<Known<Packed>>,
    /// Where each case starts.
    pub starts: Vec<Start>,
    pub notes: Vec<String>,
}

pub struct Worker<'a> {
    pub machine: Machine<'a>,
    /// The last value that was packed.
    pub bytes: Vec<u8>,
    /// Counts the steps that it has flattened.
    pub walks: u64,
    /// Some long states that were met lately, each with its edge and the walk that met it.
    pub edges: [(Value, Edge, u64); RECENT],
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> Running<'a> {
    pub fn new(script: &'a Script, base: Machine<'a>) -> Self {
        let (level, places) = (base.heap.level(), vec![OnceLock::new(); base.program.ops.len()]);
        let (setup, start, step) = (Setup::new(1), (Value::NONE, 0), Value::NONE);
        let (others, idle, turn, may_be_cold) = Default::default();
        Self { script, setup, base, level, start, others, step, places, idle, turn, may_be_cold }
    }

    /// The game of these cases, whose steps are alike. `None` if several cannot share it.
    pub fn unfold(&mut self, cases: &[&Case], options: &Unfolding, watch: &Watch) -> Result<Option<Unfolded>> {
        let (heap, first) = (&self.base.heap, cases[0]);
        let (title, description) = self.script.title_and_description();
        let more =
            if cases.len() > 1 { format!(", and {} more from other starts", cases.len() - 1) } else { String::new() };
        self.setup =
            self.base.setup(first.rules)?.title(title).description(description).parameters(first.text.clone() + &more);
        let placed = |case: &Case, start: Value| (start, heap.field(case.rules, OP).int() as usize);
        let mut starts = cases.iter().map(|case| placed(case, heap.field(case.rules, START)));
        let also = |case: &&Case| {
            heap.words[heap.field(case.rules, ALSO).span()].iter().map(|&it| placed(case, it)).collect::<Vec<_>>()
        };
        (self.start, self.step) = (starts.next().unwrap_or(self.start), heap.field(first.rules, STEP));
        self.others = starts.chain(cases.iter().flat_map(also)).collect();
        self.base.players = Some(self.setup.players);
        let copies = self.level.bytes() as u64 * rayon::current_num_threads() as u64;
        // Formulas are compared at a locus, which belongs to this thread.
        let one_thread = options.one_thread || copies > MAX_COPIES_BYTES || self.base.varying.is_some();
        let options = &options.clone().one_thread(one_thread);
        if first.rules.flag() {
            return self.impartial(cases, options, watch).map(Some);
        }
        let settled = self.settled()?;
        let Some(Searched { game, known, others, notes }) = self.search(&settled, options, watch)? else {
            if cases.len() > 1 {
                return Ok(None);
            }
            require!(self.others.is_empty(), self.script.at_op(self.start.1, tree::takes_no_also()));
            let game = tree::unfold(self, &settled, &Rules::start(self)?, options, watch)?.into();
            let notes = settled.discount.iter().map(discount::note).collect();
            return Ok(Some(Unfolded { game, known: None, starts: vec![Start::Node(0)], notes }));
        };
        if cases.len() > 1 && !is_opposed_everywhere(&game) {
            return Ok(None);
        }
        let starts = [0].into_iter().chain(others).take(cases.len()).map(Start::Node).collect();
        Ok(Some(Unfolded { game: game.into(), known: Some(known), starts, notes }))
    }

    pub fn settled(&self) -> Result<Settled> {
        self.setup.clone().settle(self.base.varying.map(|varying| &varying.domain))
    }

    /// Each thread's caches lack what the others have computed, so a recursion may go deeper there than on one thread.
    /// Then one thread decides.
    fn search(&self, settled: &Settled, options: &Unfolding, watch: &Watch) -> Result<Option<Searched<Packed>>> {
        let searched = graph::unfold(self, settled, options, watch);
        if !self.may_be_cold.swap(false, Relaxed) || searched.is_ok() || options.one_thread {
            return searched;
        }
        lock(&self.idle).clear();
        graph::unfold(self, settled, &options.clone().one_thread(true), watch)
    }

    fn fork(&self) -> Machine<'a> {
        let mut machine = self.base.fork();
        machine.allowance = LIGHT_BYTES;
        machine
    }

    pub fn with_worker<T>(&self, work: impl FnOnce(&mut Worker<'a>) -> T) -> T {
        let idle = lock(&self.idle).pop();
        let mut worker = idle.unwrap_or_else(|| {
            Box::new(Worker {
                machine: self.fork(),
                bytes: Vec::new(),
                walks: 0,
                edges: [(Value::UNSET, Edge(0), 0); RECENT],
            })
        });
        worker.machine.players = self.base.players;
        let done = work(&mut worker);
        lock(&self.idle).push(worker);
        done
    }

    /// Calls `step`, and gives `read` what it returns, with the instruction that returned it.
    #[inline]
    pub fn take_step<T, E: From<Error>>(
        &self,
        worker: &mut Worker<'a>,
        state: impl Fn(&mut Machine) -> Outcome,
        read: impl FnOnce(&mut Worker<'a>, Value, usize) -> Result<T, E>,
    ) -> Result<T, E> {
        require!(!self.step.is_none(), self.script.at_op(self.start.1, no_step()));
        let call = |machine: &mut Machine| {
            machine.begin_step();
            state(machine).and_then(|state| machine.call(self.step, &[state]))
        };
        let mut next = call(&mut worker.machine);
        let turn = (next.is_err() && worker.machine.is_out_of_room).then(|| lock(&self.turn));
        if turn.is_some() {
            worker.machine = self.base.fork();
            next = call(&mut worker.machine);
        }
        let is_spent =
            turn.is_some() || next.is_err() || worker.machine.floor.bytes() > self.level.bytes() + CACHED_BYTES;
        let done = match next {
            Ok(next) => read(worker, next, worker.machine.last),
            Err(raised) => Err(self.failure(raised).into()),
        };
        if is_spent {
            worker.machine = self.fork();
        }
        done
    }

    #[cold]
    fn failure(&self, raised: Raised) -> Error {
        self.may_be_cold.fetch_or(self.base.has_caches && matches!(raised.0.error, Error::Limit(_)), Relaxed);
        let is_misfit = raised.0.places.is_empty() && matches!(raised.0.error, Error::Invalid(_));
        let error = self.script.traced(raised, self.step);
        if is_misfit {
            error.and(": `step` is called with one argument, the state, which it can unpack")
        } else {
            error
        }
    }

    /// Packs a value into the worker's bytes, and returns its hash. An error is blamed on this instruction.
    #[inline]
    pub fn pack(&self, worker: &mut Worker, value: Value, role: Role, op: usize) -> Result<u32> {
        if value.is_none() && matches!(role, Role::Start | Role::State) {
            self.vet_none(value, op)?;
        }
        let packed = worker.machine.pack(value, role, &mut worker.bytes);
        packed.map_err(|raised| self.script.at_op(op, raised.0.error))
    }

    /// Refuses a `None` that may only mean that a function has run off its end. As a state, it would be a false game.
    #[cold]
    fn vet_none(&self, none: Value, op: usize) -> Result<()> {
        let (program, is_of_step) =
            (&self.script.0.program, self.step.is(Tag::FUNCTION) && self.step.len() == none.len());
        if none.flag() && (is_of_step || !self.script.0.writes_none || !program.star.applies()) {
            let name = &program.codes[none.len()].signature.name;
            let cause =
                invalid!("`{name}` returned nothing: every way through it must end in a `return` of what comes next");
            return Err(self.script.at_code(none.len(), cause));
        }
        require!(
            self.script.0.writes_none,
            self.script.at_op(op, invalid!("what comes next is None: is a `return` missing?"))
        );
        Ok(())
    }
}

/// Makes the state of a key a value again.
#[inline(always)]
pub fn unpacking(key: Key, store: &Packed) -> impl Fn(&mut Machine) -> Outcome {
    move |machine| match key.is_long() {
        true => machine.unpack(store.at(key.rest)),
        false => Ok(Short { word: key.word, spelling: key.rest }.unpack(machine)),
    }
}

/// What a step with these keys needs of the number of players.
pub fn outline(word: Word, keys: &[Value]) -> Outline {
    match word {
        Word::End | Word::Pay => Outline::Earns(None),
        Word::EndEach | Word::PayEach => Outline::Earns(Some(keys.len())),
        Word::Chance | Word::Cases => Outline::Chance,
        Word::Choose | Word::Hidden => Outline::Moves(keys[0].int() as usize),
        Word::Range => keys[0].as_int().map_or(Outline::Chance, |player| Outline::Moves(player as usize)),
        Word::Together => Outline::Together,
    }
}

#[cold]
fn no_step() -> Error {
    invalid!("play reaches a state, but `rules` was given no `step` to say what happens")
}
