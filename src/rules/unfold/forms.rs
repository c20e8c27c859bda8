//! The forms and the labels of a graph, each kept once.

use std::hash::{BuildHasher, Hash};

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::flat::{Flat, Source, UNNUMBERED};
use super::known::widen;
use crate::kernel::game::states::{NodeForm, NodeId};

/// Distinct things, numbered in the order in which they came.
struct Numbering<T> {
    list: Vec<T>,
    index: HashTable<(u32, u32)>,
    hasher: DefaultHashBuilder,
}

impl<T> Default for Numbering<T> {
    fn default() -> Self {
        Self { list: Vec::new(), index: HashTable::new(), hasher: DefaultHashBuilder::default() }
    }
}

impl<T: Eq + Hash> Numbering<T> {
    fn number(&mut self, thing: T) -> u32 {
        let (hash, next) = (self.hasher.hash_one(&thing) as u32, self.list.len() as u32);
        let is_it = |&(other, at): &(u32, u32)| other == hash && self.list[at as usize] == thing;
        match self.index.entry(widen(hash), is_it, |&(hash, _)| widen(hash)) {
            Entry::Occupied(known) => return known.get().1,
            Entry::Vacant(place) => place.insert((hash, next)),
        };
        self.list.push(thing);
        next
    }
}

#[derive(Default)]
pub struct Forms {
    forms: Numbering<NodeForm>,
    labels: Numbering<String>,
    /// For each form that ends play, the one inner node that has it.
    pub ends: Vec<NodeId>,
    /// Roughly the memory that all this takes.
    pub bytes: u64,
}

impl Forms {
    /// The graph's number for a form of the flat.
    #[inline]
    pub fn number<S: Source>(&mut self, flat: &mut Flat<S>, form: u32) -> u32 {
        match flat.forms[form as usize].0 {
            UNNUMBERED => self.take(flat, form as usize),
            number => number,
        }
    }

    fn take<S: Source>(&mut self, flat: &mut Flat<S>, at: usize) -> u32 {
        let mut form = flat.new_forms[at].take().unwrap_or(NodeForm::End(Vec::new()));
        let mut renumber = |labels: &mut [u32]| {
            for label in labels.iter_mut() {
                let (text, number, _) = &mut flat.labels[*label as usize];
                if *number == UNNUMBERED {
                    let (count, bytes) = (self.labels.list.len() as u32, text.len() as u64 + 48);
                    *number = self.labels.number(text.clone());
                    self.bytes += if *number == count { bytes } else { 0 };
                }
                *label = *number;
            }
            4 * labels.len() as u64
        };
        let bytes = match &mut form {
            NodeForm::Choose { labels, .. } => renumber(labels),
            NodeForm::Together { rows, columns } => renumber(rows) + renumber(columns),
            NodeForm::End(numbers) | NodeForm::Pay(numbers) | NodeForm::Chance(numbers) => {
                numbers.iter().map(|number| 16 * number.words()).sum()
            }
        };
        flat.forms[at].0 = self.forms.number(form);
        if self.ends.len() < self.forms.list.len() {
            self.ends.push(UNNUMBERED);
            self.bytes += bytes + 80;
        }
        flat.forms[at].0
    }

    pub fn form(&self, number: u32) -> &NodeForm {
        &self.forms.list[number as usize]
    }

    pub fn label(&self, number: u32) -> &str {
        &self.labels.list[number as usize]
    }

    pub fn into_lists(self) -> (Vec<String>, Vec<NodeForm>) {
        (self.labels.list, self.forms.list)
    }
}
