//! From the machine's steps straight to the records of a graph.

use hashbrown::{HashMap, HashTable};

use super::ranges::is_block;
use super::running::{RECENT, Running, Worker, outline, unpacking};
use crate::kernel::error::{Result, require};
use crate::kernel::game::states::NodeForm;
use crate::kernel::game::states::marks::FORMULAS_IN_STATES;
use crate::rules::evaluate::compare::{fold, mix};
use crate::rules::evaluate::pack::Role;
use crate::rules::evaluate::packed::{self, Differences};
use crate::rules::evaluate::short::Short;
use crate::rules::evaluate::step::{Step, Word};
use crate::rules::evaluate::value::{Tag, Value};
use crate::rules::next::{MAX_NESTING, too_deep};
use crate::rules::shape::{Earned, probabilities};
use crate::rules::unfold::flat::{Edge, Expand, Flat, Halt, SHARED_SIZE, Source};
use crate::rules::unfold::known::{Key, Known, Packed, Store, spread};

/// The forms of a flat by their keys. A key is a word that means the same in every step, or else stands for a label.
#[derive(Default)]
pub struct Cache {
    keys: Vec<Value>,
    forms: HashTable<Cached>,
    /// The last form of each of a few instructions, which is mostly their next.
    recent: [Option<Cached>; 32],
    labels: HashMap<(u64, u32), u32>,
    text: String,
    wanted: Vec<Value>,
}

#[derive(Clone, Copy)]
struct Cached {
    hash: u32,
    word: Word,
    /// Where its keys begin and end.
    keys: (u32, u32),
    form: u32,
}

pub struct Walk<'a, 'b> {
    pub running: &'b Running<'a>,
    pub worker: &'b mut Worker<'a>,
    pub flat: &'b mut Flat<Running<'a>>,
    pub known: &'b Known<Packed>,
    role: Role,
    /// The large steps of this state, by their places on the heap.
    shared: Option<HashMap<usize, Edge>>,
    /// The edges so far, a shared step counting as large each time.
    pub size: u64,
}

impl<'a> Running<'a> {
    /// Named tuples of two classes are equal in Python, but `step` can tell them apart, so they stay two states. That
    /// never changes a game. In a .star file so do `True` and `1`, as stored proofs have them.
    fn overlooks(&self, differences: &Differences) -> bool {
        !(differences.in_class || differences.in_truth && self.base.program.star.is_star())
    }

    #[inline(always)]
    fn short_edge(&self, Short { word, spelling }: Short, fresh: &mut Vec<Key>, known: &Known<Packed>) -> Edge {
        match known.node(word, |rest| rest == spelling || self.is_spelt_alike(rest, spelling)) {
            Some(node) => Edge(node),
            None => Edge::fresh(Key { word, rest: spelling }, fresh),
        }
    }

    #[inline]
    fn walk(
        &self,
        worker: &mut Worker<'a>,
        (flat, known): (&mut Flat<Self>, &Known<Packed>),
        (next, op): (Value, usize),
        role: Role,
    ) -> Result<Edge, Halt> {
        Walk::new(self, worker, (flat, known), role).edge(next, op, 0)
    }
}

impl Source for Running<'_> {
    type Store = Packed;
    type Cache = Cache;

    fn start(&self, flat: &mut Flat<Self>, known: &Known<Packed>) -> Result<Edge, Halt> {
        self.with_worker(|worker| self.walk(worker, (flat, known), self.start, Role::Start))
    }

    fn other_starts(&self, flat: &mut Flat<Self>, known: &Known<Packed>) -> Result<Vec<Edge>, Halt> {
        let walk = |worker: &mut _| {
            self.others.iter().map(|&start| self.walk(worker, (flat, known), start, Role::Start)).collect()
        };
        self.with_worker(walk)
    }

    fn is_asked_later(&self) -> bool {
        self.script.has_writer()
    }

    fn mark(&self) -> Option<&'static str> {
        self.base.varying.is_some_and(|varying| varying.is_in_a_state()).then_some(FORMULAS_IN_STATES)
    }

    fn session(&self, serve: &mut dyn FnMut(Expand<'_, Self>) -> bool) {
        self.with_worker(|worker| {
            while serve(&mut |key: Key, flat, known| {
                if key.is_long() && is_block(known.store.at(key.rest)) {
                    let edge = Walk::new(self, worker, (flat, known), Role::State).halves(known.store.at(key.rest))?;
                    return Ok(flat.close(edge)?);
                }
                let walk = |worker: &mut _, next, op| self.walk(worker, (flat, known), (next, op), Role::State);
                let edge = self.take_step(worker, unpacking(key, &known.store), walk)?;
                Ok(flat.close(edge)?)
            }) {}
        });
    }

    #[cold]
    fn is_spelt_alike(&self, known: u32, new: u32) -> bool {
        self.overlooks(&Short::differences(known, new))
    }

    #[inline]
    fn is_same(&self, mut known: &[u8], mut new: &[u8]) -> bool {
        let mut differences = Differences::default();
        known == new
            || !is_block(known)
                && !is_block(new)
                && (packed::differ_only_in_order(known, new)
                    || packed::order(&mut known, &mut new, &mut differences).is_eq() && self.overlooks(&differences))
    }

    fn name(&self, key: Key, store: &Packed, out: &mut String) {
        match key.is_long() {
            true if is_block(store.at(key.rest)) => {}
            true => packed::name(&mut store.at(key.rest), &self.base, out),
            false => Short { word: key.word, spelling: key.rest }.name(&self.base, out),
        }
    }

    fn forget(cache: &mut Cache) {
        cache.keys.clear();
        cache.forms.clear();
        cache.labels.clear();
        cache.recent = Default::default();
    }
}

impl<'a, 'b> Walk<'a, 'b> {
    #[inline]
    fn new(
        running: &'b Running<'a>,
        worker: &'b mut Worker<'a>,
        (flat, known): (&'b mut Flat<Running<'a>>, &'b Known<Packed>),
        role: Role,
    ) -> Self {
        worker.walks += 1;
        Self { running, worker, flat, known, role, shared: None, size: 0 }
    }

    /// An error in a state is blamed on `op`.
    #[inline(always)]
    pub fn edge(&mut self, next: Value, op: usize, depth: usize) -> Result<Edge, Halt> {
        if next.is(Tag::STEP) {
            return self.step(next, depth + 1);
        }
        match Short::of(next, &self.worker.machine.heap) {
            Some(short) => Ok(self.running.short_edge(short, &mut self.flat.fresh, self.known)),
            None => self.long_state(next, op),
        }
    }

    fn long_state(&mut self, state: Value, op: usize) -> Result<Edge, Halt> {
        // Within a walk a word keeps its meaning, so two tuples of the same words are one state.
        let heap = &self.worker.machine.heap;
        let items = |value: Value| (value.is(Tag::TUPLE) && value.len() <= 4).then(|| &heap.words[value.span()]);
        let hash = items(state).map_or(fold(state.0), |items| hash_of(Word::End, items));
        let (at, walk) = (hash as usize % RECENT, self.worker.walks);
        let (value, edge, of_walk) = self.worker.edges[at];
        if of_walk == walk && (value == state || items(state).is_some_and(|own| items(value) == Some(own))) {
            return Ok(edge);
        }
        let hash = self.running.pack(self.worker, state, self.role, op)?;
        let edge = self.flat.edge_to(self.running, &self.worker.bytes, hash, self.known)?;
        self.worker.edges[at] = (state, edge, walk);
        Ok(edge)
    }

    fn step(&mut self, value: Value, depth: usize) -> Result<Edge, Halt> {
        if let Some(&edge) = self.shared.as_ref().and_then(|shared| shared.get(&value.start())) {
            self.size += u64::from(SHARED_SIZE) + 1;
            return Ok(edge);
        }
        let (step, size) = (self.worker.machine.step(value), self.size);
        require!(depth <= MAX_NESTING, self.running.script.at_op(step.op, too_deep()));
        if step.word == Word::Range {
            return self.range(&step);
        }
        let form = self.form(&step)?;
        if step.next.is_empty() {
            return Ok(Edge::new(Edge::END, form));
        }
        let record = self.flat.open(form, step.next.len())?;
        self.size += step.next.len() as u64;
        let mut at = 0;
        while at < step.next.len() {
            let (heap, Flat { words, fresh, .. }) = (&self.worker.machine.heap, &mut *self.flat);
            let (next, first) = (heap.words[step.next.start + at], at);
            if !next.is(Tag::STEP) {
                // The usual edges, in a loop that borrows nothing anew.
                let edges = words[record + Flat::<Running>::EDGES + at..].iter_mut();
                for (edge, &next) in edges.zip(&heap.words[step.next.start + at..step.next.end]) {
                    let Some(short) = Short::of(next, heap) else { break };
                    *edge = self.running.short_edge(short, fresh, self.known).0;
                    at = at.wrapping_add(1);
                }
            }
            if at == first {
                let edge =
                    if next.is(Tag::STEP) { self.step(next, depth + 1) } else { self.long_state(next, step.op) }?;
                self.flat.set(record, at, edge);
                at += 1;
            }
        }
        let edge = Edge::new(Edge::INNER, record as u32);
        if self.size - size > SHARED_SIZE.into() && depth > 1 {
            self.shared.get_or_insert_default().insert(value.start(), edge);
        }
        Ok(edge)
    }

    #[inline(always)]
    pub fn form(&mut self, step: &Step) -> Result<u32, Halt> {
        let (keys, cache) = (&self.worker.machine.heap.words[step.keys.clone()], &self.flat.cache);
        match &cache.recent[step.op % 32] {
            Some(recent) if cache.is_it(recent, step.word, keys) => Ok(recent.form),
            _ => self.other_form(step),
        }
    }

    fn other_form(&mut self, step: &Step) -> Result<u32, Halt> {
        let keys = &self.worker.machine.heap.words[step.keys.clone()];
        if !keys.iter().all(|&key| key.is_int() || self.running.level.holds(key)) {
            return self.form_with_new_keys(step);
        }
        let hash = hash_of(step.word, keys);
        let cached = match self.flat.cache.find(hash, step.word, keys) {
            Some(cached) => cached,
            None => {
                let form = self.new_form(step)?;
                self.flat.cache.insert(hash, step.word, &self.worker.machine.heap.words[step.keys.clone()], form)
            }
        };
        self.flat.cache.recent[step.op % 32] = Some(cached);
        Ok(cached.form)
    }

    fn form_with_new_keys(&mut self, step: &Step) -> Result<u32, Halt> {
        if !matches!(step.word, Word::Choose | Word::Together) {
            return self.new_form(step);
        }
        let mut keys = std::mem::take(&mut self.flat.cache.wanted);
        keys.clear();
        for at in step.keys.clone() {
            let key = self.worker.machine.heap.words[at];
            keys.push(if self.running.level.holds(key) {
                key
            } else {
                Value::new(Tag::UNSET, self.label(key, step)? as usize, 1)
            });
        }
        let hash = hash_of(step.word, &keys);
        let form = match self.flat.cache.find(hash, step.word, &keys) {
            Some(cached) => cached.form,
            None => {
                let form = self.form_of_moves(step, &keys)?;
                self.flat.cache.insert(hash, step.word, &keys, form).form
            }
        };
        self.flat.cache.wanted = keys;
        Ok(form)
    }

    fn label(&mut self, key: Value, step: &Step) -> Result<u32> {
        if key.is(Tag::UNSET) {
            return Ok(key.start() as u32);
        }
        // A tuple of small integers is known by its bits, and what lasts by its word.
        let bits = Short::of(key, &self.worker.machine.heap).map(|short| (short.word, short.spelling));
        let lasting = bits.or_else(|| self.running.level.holds(key).then_some((key.0, u32::MAX)));
        if let Some(&label) = lasting.and_then(|lasting| self.flat.cache.labels.get(&lasting)) {
            return Ok(label);
        }
        self.flat.has_room_for_forms()?;
        self.running.pack(self.worker, key, Role::Label, step.op)?;
        let mut text = std::mem::take(&mut self.flat.cache.text);
        text.clear();
        packed::label(&self.worker.bytes, &self.running.base, &mut text);
        let label = self.flat.label(&text);
        self.flat.cache.text = text;
        self.flat.cache.labels.extend(lasting.map(|lasting| (lasting, label)));
        Ok(label)
    }

    fn form_of_moves(&mut self, step: &Step, keys: &[Value]) -> Result<u32> {
        let (script, count) = (self.running.script, keys[0].int() as usize);
        outline(step.word, keys).fits(self.flat.players).map_err(|cause| script.at_op(step.op, cause))?;
        let mut numbers = |keys: &[Value]| {
            let mut labels = Vec::with_capacity(keys.len());
            keys.iter().try_for_each(|&key| self.label(key, step).map(|label| labels.push(label)))?;
            self.flat.distinct(labels).map_err(|cause| script.at_op(step.op, cause))
        };
        let form = match step.word {
            Word::Together => {
                NodeForm::Together { rows: numbers(&keys[1..=count])?, columns: numbers(&keys[1 + count..])? }
            }
            _ => NodeForm::Choose { player: count as u32, labels: numbers(&keys[1..])? },
        };
        Ok(self.flat.form(form))
    }

    fn new_form(&mut self, step: &Step) -> Result<u32, Halt> {
        self.flat.has_room_for_forms()?;
        let (heap, players) = (&self.worker.machine.heap, self.flat.players);
        let keys = &heap.words[step.keys.clone()];
        outline(step.word, keys).fits(players).map_err(|cause| self.running.script.at_op(step.op, cause))?;
        let number = |&key: &Value| heap.as_amount(key).unwrap_or_default();
        let form = match step.word {
            Word::End => NodeForm::End(Earned::First(number(&keys[0])).of_each(players)),
            Word::Pay => NodeForm::Pay(Earned::First(number(&keys[0])).of_each(players)),
            Word::EndEach => NodeForm::End(keys.iter().map(number).collect()),
            Word::PayEach => NodeForm::Pay(keys.iter().map(number).collect()),
            Word::Chance => NodeForm::Chance(probabilities(keys.iter().map(number).collect())),
            Word::Cases => {
                let (weights, labels) = keys.split_at(keys.len() / 2);
                let (form, labels) =
                    (NodeForm::Chance(probabilities(weights.iter().map(number).collect())), labels.to_vec());
                let cases = labels.into_iter().map(|label| self.label(label, step)).collect::<Result<_>>()?;
                return Ok(self.flat.form_with_cases(form, cases));
            }
            Word::Hidden => return Err(Halt::Hidden),
            _ => {
                let keys = keys.to_vec();
                return Ok(self.form_of_moves(step, &keys)?);
            }
        };
        Ok(self.flat.form(form))
    }
}

#[inline]
fn hash_of(word: Word, keys: &[Value]) -> u32 {
    fold(keys.iter().fold(word as u64 + 1, |hash, key| mix(hash, key.0)))
}

impl Cache {
    #[inline(always)]
    fn is_it(&self, cached: &Cached, word: Word, keys: &[Value]) -> bool {
        let own = &self.keys[cached.keys.0 as usize..cached.keys.1 as usize];
        cached.word == word && own.len() == keys.len() && own.iter().zip(keys).all(|(own, key)| own == key)
    }

    #[inline]
    fn find(&self, hash: u32, word: Word, keys: &[Value]) -> Option<Cached> {
        self.forms.find(spread(hash.into()), |it| it.hash == hash && self.is_it(it, word, keys)).copied()
    }

    fn insert(&mut self, hash: u32, word: Word, keys: &[Value], form: u32) -> Cached {
        let start = self.keys.len() as u32;
        self.keys.extend(keys.iter().copied());
        let cached = Cached { hash, word, keys: (start, self.keys.len() as u32), form };
        *self.forms.insert_unique(spread(hash.into()), cached, |it| spread(it.hash.into())).get()
    }
}
