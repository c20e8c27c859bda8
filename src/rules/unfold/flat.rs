//! The steps of many states, flattened by one thread for another to add to the graph.

use hashbrown::HashMap;

use super::known::{Known, Store};
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::game::states::{MAX_NODES, NodeForm};
use crate::kernel::number::Number;

/// A step that is used twice within a state becomes one node if it has more edges than this, with those below it.
pub const SHARED_SIZE: u32 = 32;
/// Forms and labels that a flat remembers from one run of states to the next.
const REMEMBERED: usize = 4_096;
/// An edge has 30 bits for a position.
const MAX_BYTES: usize = 1_000_000_000;
pub const UNNUMBERED: u32 = u32::MAX;

pub type State<S> = <<S as Source>::Store as Store>::State;
/// Flattens the step of one state.
pub type Expand<'a, S> = &'a mut dyn FnMut(&State<S>, &mut Flat<S>, &Known<<S as Source>::Store>) -> Result<(), Halt>;

/// Rules in any language, as the search of a graph needs them.
pub trait Source: Sync + Sized {
    type Store: Store;
    /// Finds the number that a flat has given to a form.
    type Cache: Default + Send + Sync;

    fn start(&self, flat: &mut Flat<Self>, known: &Known<Self::Store>) -> Result<Edge, Halt>;
    /// Calls `serve` until it returns `false`.
    fn session(&self, serve: &mut dyn FnMut(Expand<'_, Self>) -> bool);
    /// Whether two states with equal hashes are one.
    fn is_same(&self, known: &State<Self>, new: &State<Self>) -> bool;
    fn name(&self, state: &State<Self>, out: &mut String);
}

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
    pub fn parts(self) -> (u32, u32) {
        (self.0 >> 30, self.0 & !(3 << 30))
    }
}

pub struct Flat<S: Source> {
    /// A record for each step: its form, its node once it has one, and its edges.
    pub words: Vec<u32>,
    /// The record of each state, in order.
    pub roots: Vec<u32>,
    /// The states that were not yet known, with their hashes.
    pub fresh: S::Store,
    /// For each of its forms, the graph's number for it once it has one, and how many edges it has.
    pub forms: Vec<(u32, u32)>,
    /// Each form, until the graph takes it.
    pub new_forms: Vec<Option<NodeForm>>,
    /// Each of its labels, with the graph's number for it once it has one, and the last list of moves that had it.
    pub labels: Vec<(String, u32, u32)>,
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
    pub fn new(players: usize) -> Self {
        let (words, roots, fresh, forms, new_forms, labels, numbers, cache) = Default::default();
        let (lists, certain, halt, added, waiting) = Default::default();
        Self {
            words,
            roots,
            fresh,
            forms,
            new_forms,
            labels,
            numbers,
            cache,
            lists,
            certain,
            halt,
            players,
            added,
            waiting,
        }
    }

    /// Makes it fit for another run.
    pub fn clear(&mut self) {
        if self.bytes() > MAX_BYTES / 100 || self.forms.len().max(self.labels.len()) > REMEMBERED {
            *self = Self::new(self.players);
        }
        self.words.clear();
        self.roots.clear();
        self.fresh.clear();
        (self.halt, self.added, self.waiting) = (None, 0, 0);
    }

    pub fn bytes(&self) -> usize {
        4 * self.words.len() + self.fresh.bytes()
    }

    #[inline]
    pub fn edge_to(&mut self, source: &S, state: &State<S>, hash: u32, known: &Known<S::Store>) -> Result<Edge> {
        if let Some(node) = known.node(hash, |other| source.is_same(other, state)) {
            return Ok(Edge(node));
        }
        require!(self.fresh.bytes() < MAX_BYTES, too_large());
        Ok(Edge::new(Edge::FRESH, self.fresh.push(state, hash)))
    }

    /// Starts a record, whose edges the caller sets.
    #[inline]
    pub fn open(&mut self, form: u32, edges: usize) -> Result<usize> {
        let at = self.words.len();
        require!(at < MAX_BYTES / 4, too_large());
        self.words.extend_from_slice(&[form, UNNUMBERED]);
        self.words.resize(at + 2 + edges, 0);
        Ok(at)
    }

    #[inline]
    pub fn set(&mut self, record: usize, at: usize, edge: Edge) {
        self.words[record + 2 + at] = edge.0;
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
        self.roots.push(record as u32);
        Ok(())
    }

    /// The number of a new form, whose labels are the flat's.
    pub fn form(&mut self, form: NodeForm) -> u32 {
        self.forms.push((UNNUMBERED, form.edges() as u32));
        self.new_forms.push(Some(form));
        self.forms.len() as u32 - 1
    }

    pub fn label(&mut self, text: &str) -> u32 {
        *self.numbers.entry_ref(text).or_insert_with(|| {
            self.labels.push((text.into(), UNNUMBERED, 0));
            self.labels.len() as u32 - 1
        })
    }

    /// Refuses moves that an answer could not tell apart.
    pub fn distinct(&mut self, labels: Vec<u32>) -> Result<Vec<u32>> {
        self.lists += 1;
        for &label in &labels {
            let (text, _, list) = &mut self.labels[label as usize];
            require!(
                std::mem::replace(list, self.lists) != self.lists,
                invalid!("two moves have the label {}", quote(text))
            );
        }
        Ok(labels)
    }
}

#[cold]
fn too_large() -> Error {
    Error::Limit(format!("the edges of one state take more than the limit of {} MB", MAX_BYTES / 1_000_000).into())
}

const _: () = assert!(MAX_NODES < 1 << 30);
