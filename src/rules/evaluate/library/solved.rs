//! What `write` is given: the proved answer to one case.
//!
//! A number that is only enclosed, or known by its residue, is pending. It can be passed on, and compared where its
//! bounds decide. Anything else fails, or leaves a doubt, and `write` then runs again on a sharper proof.

use std::sync::atomic::Ordering::Relaxed;

use super::Entries;
use super::words::{START, STEP};
use crate::kernel::error::{Error, Result, invalid, require};
use crate::kernel::game::impartial::{Heading, Octal};
use crate::kernel::game::states::NodeId;
use crate::kernel::message::say;
use crate::request::hints;
use crate::rules::evaluate::machine::{Asked, Machine, Outcome};
use crate::rules::evaluate::operator::Binary;
use crate::rules::evaluate::pack::Role;
use crate::rules::evaluate::packed::{self, Differences};
use crate::rules::evaluate::short::Short;
use crate::rules::evaluate::step::Word;
use crate::rules::evaluate::value::{Tag, Value};
use crate::rules::solved::{Start, SumMove, Worth};
use crate::rules::unfold::known::{Key, Store};

pub const ENTRIES: Entries = &[
    ("solved.case_number", |m, a| Ok(m.heap.field(a[0], 0))),
    ("solved.value", |m, a| {
        let Asked { proved, start, .. } = asked(m, a[0])?;
        if proved.has_value() { m.of_worth(proved.worth(start)?) } else { Ok(Value::NONE) }
    }),
    ("solved.payoffs", |m, a| {
        let Asked { proved, start, .. } = asked(m, a[0])?;
        let Some(payoffs) = proved.payoffs(start)? else { return Ok(Value::NONE) };
        let payoffs = payoffs.into_iter().map(|payoff| m.of_worth(payoff)).collect::<Outcome<Vec<_>>>()?;
        m.list(&payoffs)
    }),
    ("solved.value_at(self, state)", |m, a| {
        let start = start_at(m, a[0], a[1])?;
        m.of_worth(asked(m, a[0])?.proved.worth(&start)?)
    }),
    ("solved.best_moves(self, state)", |m, a| best_moves(m, a[0], a[1])),
    ("solved.grundy", |m, a| {
        let Asked { proved, start, .. } = asked(m, a[0])?;
        Ok(Value::count(proved.grundy(start)? as usize))
    }),
    ("solved.grundy_at(self, position)", |m, a| {
        let start = start_at(m, a[0], a[1])?;
        Ok(Value::count(asked(m, a[0])?.proved.grundy(&start)? as usize))
    }),
    ("solved.winning_move", |m, a| {
        let Asked { proved, start, .. } = asked(m, a[0])?;
        let first = proved.winning_moves(start)?.0.into_iter().take(1);
        Ok(labelled(m, a[0], first)?.pop().unwrap_or(Value::NONE))
    }),
    ("solved.winning_moves", |m, a| {
        let Asked { proved, start, .. } = asked(m, a[0])?;
        let (found, is_complete) = proved.winning_moves(start)?;
        require!(is_complete, invalid!("the heaps are too large for a list of all winning moves: use `winning_move`"));
        let moves = labelled(m, a[0], found.into_iter())?;
        m.list(&moves)
    }),
];

/// The case's game, were it to start in this state or position.
fn start_at(m: &mut Machine, solved: Value, state: Value) -> Outcome<Start> {
    match &asked(m, solved)?.start {
        Start::Node(_) => node_of(m, solved, state).map(Start::Node),
        Start::Positions(_) => Ok(Start::Positions(vec![node_of(m, solved, state)?])),
        Start::Heaps(game) => {
            let heap =
                m.heap.as_number(state).ok_or_else(|| invalid!("a heap is a number, not {}", m.describe(state)))?;
            let (heading, code) = (Heading::default(), game.code.clone());
            Ok(Start::Heaps(Box::new(Octal { heading, code, heaps: vec![heap], also: Vec::new(), limit: game.limit })))
        }
    }
}

/// The proof has only the text of a label, so `moves` is called again for its value.
fn labelled(m: &mut Machine, solved: Value, found: impl Iterator<Item = (usize, SumMove)>) -> Outcome<Vec<Value>> {
    let rules = asked(m, solved)?.rules;
    let [positions, moves] = [START, STEP].map(|at| m.heap.field(rules, at));
    let (mut pairs, mut labels) = (Vec::new(), None);
    for (at, each) in found {
        let label = match each {
            SumMove::Octal(parts) => {
                let parts = parts.map(|part| m.heap.new_number(part));
                m.tuple(&parts)?
            }
            SumMove::Listed(index) => {
                if labels.as_ref().is_none_or(|(of, _)| *of != at) {
                    let all = call_again(m, moves, m.heap.field(positions, at))?;
                    labels = Some((at, all.is_dict().then(|| m.collect(all)).transpose()?));
                }
                match labels.as_ref().and_then(|(_, labels)| labels.as_ref()) {
                    Some(labels) => *labels.get(index).ok_or_else(changed)?,
                    None => Value::count(index),
                }
            }
        };
        pairs.push(m.heap.pair(Value::count(at), label));
    }
    Ok(pairs)
}

/// Calls `step` or `moves` as the unfolding did, outside `write`.
fn call_again(m: &mut Machine, function: Value, state: Value) -> Outcome {
    let asked = m.asked.take();
    let result = m.call(function, &[state]);
    m.asked = asked;
    result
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
    let Start::Node(node) = start_at(m, solved, state)? else {
        return Err(invalid!("an impartial game has `winning_moves` and `grundy_at`, and no `best_moves`").into());
    };
    let Asked { proved, rules, .. } = asked(m, solved)?;
    let (best, step, mut next) = (proved.best_moves(node)?, m.heap.field(*rules, STEP), state);
    if best.is_empty() {
        return m.list(&[]);
    }
    loop {
        m.burn(1)?;
        if !next.is(Tag::STEP) {
            next = call_again(m, step, next)?;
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

    /// A number inside a string would miss the form that was asked for, and give a wrong answer file unnoticed.
    pub fn may_be_text(&self, value: Value) -> Result<()> {
        let number = self.asked.as_ref().zip(self.heap.as_number(value));
        let cure = " cannot shape a number inside a string. Return it as a token of its own: [\"Case 1:\", value]";
        let is_kept = number.is_none_or(|(asked, number)| asked.proved.keeps_text_of(&number));
        require!(is_kept, Error::Invalid(say![hints::AS, cure]));
        Ok(())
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
