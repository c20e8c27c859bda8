//! What `write` is given: the proved answer to one case.
//!
//! A number that is only enclosed, or known by its residue, is pending. It can be passed on, and compared where its
//! bounds decide. Anything else fails, or leaves a doubt, and `write` then runs again on a sharper proof.

use std::sync::atomic::Ordering::Relaxed;

use super::Entries;
use crate::kernel::error::{Error, invalid, require};
use crate::kernel::game::states::NodeId;
use crate::rules::evaluate::machine::{Asked, Machine, Outcome};
use crate::rules::evaluate::operator::Binary;
use crate::rules::evaluate::pack::Role;
use crate::rules::evaluate::packed::{self, Differences};
use crate::rules::evaluate::short::Short;
use crate::rules::evaluate::step::Word;
use crate::rules::evaluate::value::{Tag, Value};
use crate::rules::solved::Worth;
use crate::rules::unfold::known::{Key, Store};

/// The fields of the record of `solved`.
const START: usize = 0;
const NUMBER: usize = 1;

pub const ENTRIES: Entries = &[
    ("solved.case_number", |m, a| Ok(m.heap.field(a[0], NUMBER))),
    ("solved.value", |m, a| {
        let proved = &asked(m, a[0])?.proved;
        if proved.has_value() { m.of_worth(proved.worth(start(m, a[0]))?) } else { Ok(Value::NONE) }
    }),
    ("solved.payoffs", |m, a| {
        let Some(payoffs) = asked(m, a[0])?.proved.payoffs(start(m, a[0]))? else { return Ok(Value::NONE) };
        let payoffs = payoffs.into_iter().map(|payoff| m.of_worth(payoff)).collect::<Outcome<Vec<_>>>()?;
        m.list(&payoffs)
    }),
    ("solved.value_at(self, state)", |m, a| {
        let node = node_of(m, a[0], a[1])?;
        m.of_worth(asked(m, a[0])?.proved.worth(node)?)
    }),
    ("solved.best_moves(self, state)", |m, a| best_moves(m, a[0], a[1])),
];

fn start(m: &Machine, solved: Value) -> NodeId {
    m.heap.field(solved, START).int() as NodeId
}

fn asked<'a>(m: &'a Machine, solved: Value) -> Outcome<&'a Asked> {
    let is_of_case = |asked: &&Asked| asked.solved == solved;
    Ok(m.asked.as_ref().filter(is_of_case).ok_or_else(|| invalid!("this `solved` is that of another case"))?)
}

fn node_of(m: &mut Machine, solved: Value, state: Value) -> Outcome<NodeId> {
    let mut bytes = Vec::new();
    let key = match Short::of(state, &m.heap) {
        Some(short) => Key { word: short.word, rest: short.spelling },
        None => Key::long(m.pack(state, Role::State, &mut bytes)?, 0),
    };
    let unlisted = || invalid!("a game with `knows` has a value only at its start");
    let known = asked(m, solved)?.known.as_ref().ok_or_else(unlisted)?;
    let differences = |rest: u32| match key.is_long() {
        true => {
            let (mut differences, other) = (Differences::default(), known.store.at(rest));
            packed::order(&mut &*other, &mut &bytes[..], &mut differences).is_eq().then_some(differences)
        }
        false => Some(Short::differences(rest, key.rest)),
    };
    let find = |may_differ: bool| {
        known.node(key.word, |rest| differences(rest).is_some_and(|it| !it.in_class && (may_differ || !it.in_truth)))
    };
    let unsolved =
        || invalid!("the state {} was not solved, as play never reaches it: list it in `also`", m.brief(state));
    Ok(find(false).or_else(|| find(true)).ok_or_else(unsolved)?)
}

/// The graph has only the text of a label, so the step is taken again for its value.
fn best_moves(m: &mut Machine, solved: Value, state: Value) -> Outcome {
    let node = node_of(m, solved, state)?;
    let Asked { proved, step, .. } = asked(m, solved)?;
    let (best, step, mut next) = (proved.best_moves(node)?, *step, state);
    if best.is_empty() {
        return m.list(&[]);
    }
    loop {
        m.burn(1)?;
        if !next.is(Tag::STEP) {
            next = m.call(step, &[next])?;
            continue;
        }
        let made = m.step(next);
        let keys = &m.heap.words[made.keys.clone()];
        let labels: Outcome<Vec<_>> = match made.word {
            Word::Choose => best.iter().map(|&at| Ok(*keys.get(1 + at).ok_or_else(changed)?)).collect(),
            Word::Range if !keys[0].is_none() => {
                let low = keys[1];
                best.iter().map(|&at| m.binary(Binary::Add, low, Value::count(at))).collect()
            }
            // A range of one item.
            Word::Range => {
                let [low, key] = [keys[1], keys[3]];
                let last = m.tuple(&[low])?;
                next = if key.is_none() { low } else { m.binary(Binary::Add, key, last)? };
                continue;
            }
            _ => {
                require!(made.next.len() == 1, changed());
                next = m.heap.words[made.next.start];
                continue;
            }
        };
        return m.list(&labels?);
    }
}

fn changed() -> Error {
    invalid!("`step` no longer gives what it did when the game was solved")
}

impl Machine<'_> {
    /// A record for `write`, of the case with this number, which starts at this node.
    pub fn solved(&mut self, start: NodeId, number: usize) -> Value {
        self.heap.record(Tag::SOLVED, &[Value::count(start as usize), Value::count(number)])
    }

    pub fn of_worth(&mut self, worth: Worth) -> Outcome {
        let ends = match worth {
            // An answer may be longer than any number that rules may compute.
            Worth::Exactly(number) => return self.burn(number.words() as usize).map(|()| self.heap.new_number(number)),
            Worth::Infinite(is_negative) => return Ok(Value::INFINITY.flagged(is_negative)),
            Worth::Between(ends) => ends.map(|end| self.heap.new_number(end)),
            Worth::Residue(residue) => [self.heap.new_number(residue), Value::NONE],
        };
        Ok(self.heap.record(Tag::PENDING, &ends))
    }

    /// What a token of `write` stands for, if it is a number.
    pub fn as_worth(&self, value: Value) -> Option<Worth> {
        match value.tag() {
            Tag::INFINITY => Some(Worth::Infinite(value.flag())),
            Tag::PENDING => match self.heap.fields(value).map(|end| self.heap.as_number(end)) {
                [Some(low), Some(high)] => Some(Worth::Between([low, high])),
                [residue, _] => residue.map(Worth::Residue),
            },
            _ => self.heap.as_number(value).map(Worth::Exactly),
        }
    }

    /// Notes it if the result of looking at the value could be another, were it exact.
    #[inline]
    pub fn doubt(&self, value: Value) {
        if value.is(Tag::PENDING) {
            self.has_doubt.store(true, Relaxed);
        }
    }

    /// Whether `a` is below `b`, where one is pending and their bounds are apart.
    pub fn is_surely_less(&mut self, a: Value, b: Value) -> Outcome<bool> {
        let ends = |value: Value| if value.is(Tag::PENDING) { self.heap.fields(value) } else { [value; 2] };
        let ([a_low, a_high], [b_low, b_high]) = (ends(a), ends(b));
        let is_less = self.less(a_high, b_low)?;
        require!(is_less || self.less(b_high, a_low)?, invalid!("the proved bounds do not decide this comparison"));
        Ok(is_less)
    }
}
