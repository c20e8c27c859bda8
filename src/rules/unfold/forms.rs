//! The forms and the labels of a graph, each kept once.

use std::hash::{BuildHasher, Hash};

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::flat::{Flat, Form, Source, UNNUMBERED};
use super::known::spread;
use super::room::grow;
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
    /// Numbers each thing, and tells `new` of those that are.
    fn number(&mut self, things: &mut Vec<T>, numbers: &mut Vec<u32>, mut new: impl FnMut(&T)) {
        grow(&mut self.list, things.len());
        // A first pass only reads, so that its misses of the processor's cache overlap.
        let first = numbers.len();
        numbers.extend(things.iter().map(|thing| self.hasher.hash_one(thing) as u32));
        let is_there = |hash: u32| self.index.find(spread(hash.into()), |&(other, _)| other == hash).is_some();
        std::hint::black_box(numbers[first..].iter().filter(|&&hash| is_there(hash)).count());
        for (thing, number) in things.drain(..).zip(&mut numbers[first..]) {
            let (hash, next) = (*number, self.list.len() as u32);
            let is_it = |&(other, at): &(u32, u32)| other == hash && self.list[at as usize] == thing;
            *number = match self.index.entry(spread(hash.into()), is_it, |&(hash, _)| spread(hash.into())) {
                Entry::Occupied(known) => known.get().1,
                Entry::Vacant(place) => {
                    place.insert((hash, next));
                    new(&thing);
                    self.list.push(thing);
                    next
                }
            };
        }
    }
}

#[derive(Default)]
pub struct Forms {
    forms: Numbering<Form>,
    labels: Numbering<String>,
    /// For each form that ends play, the one inner node that has it.
    pub ends: Vec<NodeId>,
    /// Roughly the memory that all this takes.
    pub bytes: u64,
}

impl Forms {
    /// Takes the new labels and forms of a flat, and tells it their numbers.
    pub fn take<S: Source>(&mut self, flat: &mut Flat<S>) {
        if flat.new_forms.is_empty() {
            return;
        }
        flat.new_bytes = 0;
        self.labels.number(&mut flat.new_labels, &mut flat.labels, |text| self.bytes += text.len() as u64 + 48);
        for label in flat.new_forms.iter_mut().flat_map(label_lists).flatten() {
            *label = flat.labels[*label as usize];
        }
        self.forms.number(&mut flat.new_forms, &mut flat.forms, |(form, cases)| {
            self.bytes += 96
                + 4 * cases.len() as u64
                + match form {
                    NodeForm::Choose { labels, .. } => 4 * labels.len() as u64,
                    NodeForm::Together { rows, columns } => 4 * (rows.len() + columns.len()) as u64,
                    NodeForm::End(all) | NodeForm::Pay(all) | NodeForm::Chance(all) => {
                        all.iter().map(|it| 16 * it.words()).sum()
                    }
                }
        });
        self.ends.resize(self.forms.list.len(), UNNUMBERED);
    }

    pub fn form(&self, number: u32) -> &NodeForm {
        &self.forms.list[number as usize].0
    }

    pub fn label(&self, number: u32) -> &str {
        &self.labels.list[number as usize]
    }

    /// The labels, the forms, and their cases up to the last that has any.
    pub fn into_lists(self) -> (Vec<String>, Vec<NodeForm>, Vec<Vec<u32>>) {
        let named = self.forms.list.iter().rposition(|(_, cases)| !cases.is_empty()).map_or(0, |last| last + 1);
        let cases = self.forms.list[..named].iter().map(|(_, cases)| cases.to_vec()).collect();
        (self.labels.list, self.forms.list.into_iter().map(|(form, _)| form).collect(), cases)
    }
}

fn label_lists((form, cases): &mut Form) -> [&mut [u32]; 2] {
    match form {
        NodeForm::Choose { labels, .. } => [labels, &mut []],
        NodeForm::Together { rows, columns } => [rows, columns],
        _ => [cases, &mut []],
    }
}
