//! The machine's steps as [`Next`], which is how a tree takes them.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::running::{Running, Worker};
use crate::kernel::error::{Result, require};
use crate::kernel::message::Place;
use crate::rules::definition::{Rules, Stepper};
use crate::rules::evaluate::pack::Role;
use crate::rules::evaluate::packed::{self, Differences};
use crate::rules::evaluate::step::{Step, Word};
use crate::rules::evaluate::value::{Tag, Value};
use crate::rules::next::{self, Link, MAX_NESTING, to, too_deep};
use crate::rules::setup::Setup;
use crate::rules::shape::{Earned, Shape};
use crate::rules::value::{Token, Value as Packed};

type Next = next::Next<State>;

#[derive(Debug, Clone)]
pub struct State {
    packed: Packed,
    hash: u32,
    /// Whether it is a label or a `knows`, which are compared as in Python.
    is_key: bool,
}

impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        let in_python =
            || packed::order(&mut self.packed.bytes(), &mut other.packed.bytes(), &mut Differences::default());
        self.packed == other.packed || self.is_key && in_python().is_eq()
    }
}

impl Eq for State {}

impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.hash.hash(hasher);
    }
}

impl<'a> Running<'a> {
    pub(super) fn state(&self, worker: &mut Worker, value: Value, role: Role, op: usize) -> Result<State> {
        let hash = self.pack(worker, value, role, op)?;
        Ok(State { packed: Packed::of_bytes(&worker.bytes), hash, is_key: matches!(role, Role::Label | Role::Knows) })
    }

    /// A label or a `knows` as it is shown.
    fn shown(&self, key: &State) -> Packed {
        let mut bytes = key.packed.bytes();
        let is_plain = |token| !matches!(token, Token::Class(_) | Token::Set(_) | Token::Infinity(_));
        if std::iter::from_fn(|| Token::read(&mut bytes)).all(is_plain) {
            key.packed.clone()
        } else {
            self.name(key).into()
        }
    }

    /// `made` has the steps of this state so far, by their places on the heap.
    fn next(
        &self,
        worker: &mut Worker<'a>,
        (value, op): (Value, usize),
        (role, depth): (Role, usize),
        made: &mut HashMap<usize, Next>,
    ) -> Result<Next> {
        if !value.is(Tag::STEP) {
            return self.state(worker, value, role, op).map(to);
        }
        if let Some(next) = made.get(&value.start()) {
            return Ok(next.clone());
        }
        let step = worker.machine.step(value);
        require!(depth < MAX_NESTING, self.script.at_op(step.op, too_deep()));
        let below = |at| self.next(worker, (worker.machine.heap.words[at], step.op), (role, depth + 1), made);
        let below = step.next.clone().map(below).collect::<Result<_>>()?;
        let mut next = self.word(worker, &step, below)?;
        if let Link::Step(step_made) = &mut next.0 {
            Arc::make_mut(step_made).place = Some(self.place(step.op));
        }
        made.extend((depth > 0 && !step.next.is_empty()).then(|| (value.start(), next.clone())));
        Ok(next)
    }

    fn place(&self, op: usize) -> Place {
        *self.places[op].get_or_init(|| self.script.place_of(op))
    }

    fn word(&self, worker: &mut Worker<'a>, step: &Step, next: Vec<Next>) -> Result<Next> {
        let keys = worker.machine.heap.words[step.keys.clone()].to_vec();
        let mut numbers = keys.iter().filter_map(|&key| worker.machine.heap.as_amount(key));
        let shape = match step.word {
            Word::End => Shape::End(Earned::First(numbers.next().unwrap_or_default())),
            Word::Pay => Shape::Pay(Earned::First(numbers.next().unwrap_or_default())),
            Word::EndEach => Shape::End(Earned::Each(numbers.collect())),
            Word::PayEach => Shape::Pay(Earned::Each(numbers.collect())),
            Word::Chance => Shape::Chance { weights: numbers.collect(), labels: Vec::new() },
            Word::Cases => {
                let weights = numbers.take(next.len()).collect();
                let label = |&key| self.state(worker, key, Role::Label, step.op).map(|label| self.shown(&label));
                Shape::Chance { weights, labels: keys[next.len()..].iter().map(label).collect::<Result<_>>()? }
            }
            Word::Range => return self.flat_range(worker, step),
            _ => return self.moves(worker, step, &keys, next),
        };
        Next::step(shape, next).map_err(|cause| self.script.at_op(step.op, cause))
    }

    fn moves(&self, worker: &mut Worker<'a>, step: &Step, keys: &[Value], next: Vec<Next>) -> Result<Next> {
        let (count, last) = (keys[0].int() as usize, keys.len() - usize::from(step.word == Word::Hidden));
        let mut states = |keys: &[Value], role| -> Result<Vec<_>> {
            keys.iter().map(|&key| self.state(worker, key, role, step.op)).collect()
        };
        let (mut moves, knows) = (states(&keys[1..last], Role::Label)?, states(&keys[last..], Role::Knows)?.pop());
        let mut labels: Vec<_> = moves.iter().map(|label| self.shown(label)).collect();
        // A .star file's moves at one information set are matched by their text.
        if knows.is_some() && self.base.program.star.is_star() {
            moves = labels.iter().map(|label| State { packed: label.plain().into(), hash: 0, is_key: false }).collect();
        }
        let shape = match step.word {
            Word::Together => Shape::Together { columns: labels.split_off(count), rows: labels },
            _ => Shape::Choose { player: count, labels, knows: knows.as_ref().map(|knows| self.shown(knows)) },
        };
        let next = Next::step(shape, next).map_err(|cause| self.script.at_op(step.op, cause))?;
        Ok(if let Some(knows) = knows { next.compared_by(knows, moves) } else { next })
    }

    fn step_on(&self, worker: &mut Worker<'a>, state: &State) -> Result<Next> {
        let read = |worker: &mut _, next, op| self.next(worker, (next, op), (Role::State, 0), &mut HashMap::new());
        self.take_step(worker, |machine| machine.unpack(state.packed.bytes()), read)
    }
}

impl Rules for Running<'_> {
    type State = State;

    fn setup(&self) -> Setup {
        self.setup.clone()
    }

    fn start(&self) -> Result<Next> {
        self.with_worker(|worker| self.next(worker, self.start, (Role::Start, 0), &mut HashMap::new()))
    }

    fn step(&self, state: &State) -> Result<Next> {
        self.with_worker(|worker| self.step_on(worker, state))
    }

    fn name(&self, state: &State) -> String {
        let mut name = String::new();
        packed::name(&mut state.packed.bytes(), &self.base, &mut name);
        name
    }

    fn session(&self, serve: &mut dyn FnMut(Stepper<'_, State>) -> bool) {
        self.with_worker(|worker| while serve(&mut |state| self.step_on(worker, state)) {});
    }
}
