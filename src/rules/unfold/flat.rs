//! The steps of many states, flattened by one thread for another to add to the graph.

use std::ops::Range;
use std::sync::Arc;

use hashbrown::HashMap;

use super::known::{Key, Known, Store};
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::game::states::range::BLOCK_LABEL;
use crate::kernel::game::states::{MAX_NODES, NodeForm, Spelling};
use crate::kernel::number::Number;

/// A step that is used twice within a state becomes one node if it has more edges than this, with those below it.
pub const SHARED_SIZE: u32 = 32;
/// Forms and labels that a flat remembers from one run of states to the next.
const REMEMBERED: usize = 1_024;
/// An edge has 30 bits for a position.
const MAX_BYTES: usize = 1_000_000_000;
pub const UNNUMBERED: u32 = u32::MAX;

pub type State<S> = <<S as Source>::Store as Store>::State;
/// Flattens the step of a known state.
pub type Expand<'a, S> = &'a mut dyn FnMut(Key, &mut Flat<S>, &Known<<S as Source>::Store>) -> Result<(), Halt>;

/// Rules in any language, as the search of a graph needs them.
pub trait Source: Sync + Sized {
    type Store: Store;
    /// Finds the number that a flat has given to a form.
    type Cache: Default + Send + Sync;

    fn forget(cache: &mut Self::Cache);
    fn start(&self, flat: &mut Flat<Self>, known: &Known<Self::Store>) -> Result<Edge, Halt>;
    /// Further places at which play may start. They are numbered after all that the start leads to.
    fn other_starts(&self, flat: &mut Flat<Self>, known: &Known<Self::Store>) -> Result<Vec<Edge>, Halt>;
    /// Whether the nodes of states will be looked up once the graph is whole.
    fn is_asked_later(&self) -> bool {
        false
    }
    /// One of the [marks](crate::kernel::game::states::marks), for the graph once it is whole.
    fn mark(&self) -> Option<&'static str>;
    /// What writes out the names of states, if `name` gives them in short.
    fn spelling(&self) -> Option<Arc<dyn Spelling>> {
        None
    }
    /// Calls `serve` until it returns `false`.
    fn session(&self, serve: &mut dyn FnMut(Expand<'_, Self>) -> bool);
    /// Whether two spellings of a short state are one state.
    fn is_spelt_alike(&self, known: u32, new: u32) -> bool;
    /// Whether two long states with equal hashes are one.
    fn is_same(&self, known: &State<Self>, new: &State<Self>) -> bool;
    fn name(&self, key: Key, store: &Self::Store, out: &mut String);
}

/// A form, with the labels of its cases if it is a chance that has any.
pub type Form = (NodeForm, Box<[u32]>);

/// Why flattening ended early.
pub enum Halt {
    Failed(Box<Error>),
    /// A move has `knows`, so the game is a tree.
    Hidden,
}

impl From<Error> for Halt {
    #[cold]
    fn from(error: Error) -> Self {
        Self::Failed(Box::new(error))
    }
}

/// Where an edge leads: one of four kinds in the top bits, and a number.
#[derive(Debug, Clone, Copy)]
pub struct Edge(pub u32);

impl Edge {
    /// A node of the graph.
    pub const KNOWN: u32 = 0;
    /// A state among the flat's fresh ones.
    pub const FRESH: u32 = 1;
    /// A record of the flat.
    pub const INNER: u32 = 2;
    /// The end of play, by its form.
    pub const END: u32 = 3;

    #[inline]
    pub fn new(kind: u32, number: u32) -> Self {
        Self(kind << 30 | number)
    }

    #[inline]
    pub fn fresh(key: Key, fresh: &mut Vec<Key>) -> Self {
        let edge = Self::new(Self::FRESH, fresh.len() as u32);
        fresh.push(key);
        edge
    }

    #[inline]
    pub fn parts(self) -> (u32, u32) {
        (self.0 >> 30, self.0 & !(3 << 30))
    }
}

pub struct Flat<S: Source> {
    /// A record for each step: its form, how many edges it has, its node once it has one, and its edges.
    pub words: Vec<u32>,
    /// The record of each state, in order, and where its name ends.
    pub roots: Vec<(u32, u32)>,
    pub names: String,
    /// The states that were not yet known.
    pub fresh: Vec<Key>,
    pub store: S::Store,
    /// The graph's number for each of its forms, and then those that the graph has not yet taken.
    pub forms: Vec<u32>,
    pub new_forms: Vec<Form>,
    /// The same for its labels.
    pub labels: Vec<u32>,
    pub new_labels: Vec<String>,
    /// The bytes of the long numbers and of the text in those that are new.
    pub new_bytes: usize,
    /// For each label, the last list of moves that had it.
    listed: Vec<u32>,
    numbers: HashMap<String, u32>,
    lists: u32,
    /// The form of a step with one sure case.
    certain: Option<u32>,
    pub cache: S::Cache,
    /// What stopped it in the state after the last root.
    pub halt: Option<Halt>,
    pub players: usize,
    /// How many of its roots have been added, and how many of its records still wait.
    pub added: usize,
    pub waiting: usize,
}

impl<S: Source> Flat<S> {
    pub const NODE: usize = 2;
    pub const EDGES: usize = 3;

    pub fn new(players: usize) -> Self {
        let (words, roots, names, fresh, store, forms, new_forms, labels, new_labels, listed, numbers) =
            Default::default();
        let (lists, certain, cache, halt, added, waiting) = Default::default();
        Self {
            words,
            roots,
            names,
            fresh,
            store,
            forms,
            new_forms,
            labels,
            new_labels,
            new_bytes: 0,
            listed,
            numbers,
            lists,
            certain,
            cache,
            halt,
            players,
            added,
            waiting,
        }
    }

    /// Makes it fit for another run.
    pub fn clear(&mut self) {
        if self.bytes() > MAX_BYTES / 100 {
            *self = Self::new(self.players);
        } else if self.forms.len().max(self.labels.len()) > REMEMBERED {
            [&mut self.forms, &mut self.labels, &mut self.listed].into_iter().for_each(Vec::clear);
            self.numbers.clear();
            self.certain = None;
            S::forget(&mut self.cache);
        }
        self.words.clear();
        self.roots.clear();
        self.names.clear();
        self.fresh.clear();
        self.store.empty();
        (self.halt, self.added, self.waiting) = (None, 0, 0);
    }

    /// Frees the means to find forms and labels, if they are large. Many flats may wait at once, and `clear` would
    /// forget these anyway.
    pub fn shed(&mut self) {
        if self.forms.len().max(self.labels.len()) > 16 * REMEMBERED {
            (self.cache, self.numbers, self.listed, self.new_forms, self.new_labels) = Default::default();
        }
    }

    pub fn bytes(&self) -> usize {
        4 * self.words.len() + 12 * self.fresh.len() + self.store.bytes() + self.names.len() + self.new_bytes
    }

    /// One long number or label may be copied into each of a state's many forms.
    pub fn has_room_for_forms(&self) -> Result<()> {
        require!(self.new_bytes < MAX_BYTES, too_large());
        Ok(())
    }

    /// The edge to a long state.
    #[inline]
    pub fn edge_to(&mut self, source: &S, state: &State<S>, hash: u32, known: &Known<S::Store>) -> Result<Edge> {
        if let Some(node) = known.node(Key::long(hash, 0).word, |at| source.is_same(known.store.at(at), state)) {
            return Ok(Edge(node));
        }
        require!(self.store.bytes() < MAX_BYTES, too_large());
        Ok(Edge::fresh(Key::long(hash, self.store.add(state)), &mut self.fresh))
    }

    /// Starts a record, whose edges the caller sets.
    #[inline(always)]
    pub fn open(&mut self, form: u32, edges: usize) -> Result<usize> {
        const FEW: usize = 9;
        let at = self.words.len();
        require!(at < MAX_BYTES / 4 && self.fresh.len() < MAX_BYTES / 12, too_large());
        // A fixed length is written with no call and no loop.
        let mut record = [UNNUMBERED; 3 + FEW];
        (record[0], record[1]) = (form, edges as u32);
        self.words.extend_from_slice(&record);
        match edges <= FEW {
            true => self.words.truncate(at + Self::EDGES + edges),
            false => self.words.resize(at + Self::EDGES + edges, 0),
        }
        Ok(at)
    }

    #[inline]
    pub fn set(&mut self, record: usize, at: usize, edge: Edge) {
        self.words[record + Self::EDGES + at] = edge.0;
    }

    /// The graph's number for the form of a record, and where its edges lie.
    #[inline]
    pub fn record(&self, at: usize) -> (u32, Range<usize>) {
        (self.forms[self.words[at] as usize], at + Self::EDGES..at + Self::EDGES + self.words[at + 1] as usize)
    }

    /// Ends a state, whose step is this edge.
    #[inline]
    pub fn close(&mut self, edge: Edge) -> Result<()> {
        let record = match edge.parts() {
            (Edge::INNER, record) => record as usize,
            (Edge::END, form) => self.open(form, 0)?,
            // The state leads straight to another.
            _ => {
                let certain = self.certain.unwrap_or_else(|| self.form(NodeForm::Chance(vec![Number::ONE])));
                self.certain = Some(certain);
                self.open(certain, 1).inspect(|&record| self.set(record, 0, edge))?
            }
        };
        self.roots.push((record as u32, self.names.len() as u32));
        Ok(())
    }

    /// The number of a new form, whose labels are the flat's.
    pub fn form(&mut self, form: NodeForm) -> u32 {
        self.form_with_cases(form, Box::default())
    }

    pub fn form_with_cases(&mut self, form: NodeForm, cases: Box<[u32]>) -> u32 {
        if let NodeForm::End(all) | NodeForm::Pay(all) | NodeForm::Chance(all) = &form {
            self.new_bytes += all.iter().map(|number| 16 * (number.words() as usize - 1)).sum::<usize>();
        }
        self.new_forms.push((form, cases));
        (self.forms.len() + self.new_forms.len() - 1) as u32
    }

    pub fn label(&mut self, text: &str) -> u32 {
        *self.numbers.entry_ref(text).or_insert_with(|| {
            self.new_labels.push(text.into());
            self.new_bytes += 2 * text.len();
            self.listed.push(0);
            self.listed.len() as u32 - 1
        })
    }

    /// Refuses moves that an answer could not tell apart.
    pub fn distinct(&mut self, labels: Vec<u32>) -> Result<Vec<u32>> {
        let is_reserved = self.numbers.get(BLOCK_LABEL).is_some_and(|label| labels.contains(label));
        require!(!is_reserved, invalid!("the label {} is kept for the parts of a range", quote(BLOCK_LABEL)));
        self.lists += 1;
        let is_repeated =
            |&&label: &&u32| std::mem::replace(&mut self.listed[label as usize], self.lists) == self.lists;
        let Some(twice) = labels.iter().find(is_repeated) else { return Ok(labels) };
        let text = self.numbers.iter().find(|(_, label)| *label == twice).map_or("", |(text, _)| text);
        Err(invalid!("two moves have the label {}", quote(text)))
    }
}

#[cold]
fn too_large() -> Error {
    Error::Limit(format!("the edges of one state take more than the limit of {} MB", MAX_BYTES / 1_000_000).into())
}

const _: () = assert!(MAX_NODES < 1 << 30);
