//! Rules in Rust, as a source of flattened steps.

use std::hash::BuildHasher;
use std::sync::Arc;

use hashbrown::{DefaultHashBuilder, HashMap};

use super::flat::{Edge, Expand, Flat, Halt, SHARED_SIZE, Source};
use super::known::{Key, Known, Store};
use crate::kernel::game::states::NodeForm;
use crate::kernel::game::states::marks::FORMULAS_IN_STATES;
use crate::rules::definition::Rules;
use crate::rules::next::{Link, Next, Step, to};
use crate::rules::shape::{Shape, probabilities};
use crate::rules::value::Value;

pub struct Native<'a, R> {
    rules: &'a R,
    parameter: Option<&'a str>,
    hasher: DefaultHashBuilder,
}

impl<'a, R: Rules> Native<'a, R> {
    pub fn new(rules: &'a R, parameter: Option<&'a str>) -> Self {
        Self { rules, parameter, hasher: DefaultHashBuilder::default() }
    }

    /// `shared` has the large steps of this state, by their addresses.
    fn edge(
        &self,
        next: &Next<R::State>,
        flat: &mut Flat<Self>,
        known: &Known<Vec<R::State>>,
        shared: &mut HashMap<usize, Edge>,
    ) -> Result<Edge, Halt> {
        let step = match &next.0 {
            Link::Misused(error) => return Err((**error).clone().into()),
            Link::State(state) => return Ok(flat.edge_to(self, state, self.hasher.hash_one(state) as u32, known)?),
            Link::Step(step) => step,
        };
        step.letter.fits(self.parameter)?;
        let address = (step.size > SHARED_SIZE).then(|| Arc::as_ptr(step).addr());
        if let Some(&edge) = address.and_then(|address| shared.get(&address)) {
            return Ok(edge);
        }
        let form = flat.cache.get(&step.shape).copied().map_or_else(|| Self::form(step, flat), Ok)?;
        if step.next.is_empty() {
            return Ok(Edge::new(Edge::END, form));
        }
        let record = flat.open(form, step.next.len())?;
        for (at, next) in step.next.iter().enumerate() {
            let edge = self.edge(next, flat, known, shared)?;
            flat.set(record, at, edge);
        }
        let edge = Edge::new(Edge::INNER, record as u32);
        shared.extend(address.map(|address| (address, edge)));
        Ok(edge)
    }

    fn form(step: &Step<R::State>, flat: &mut Flat<Self>) -> Result<u32, Halt> {
        let players = flat.players;
        step.shape.outline().fits(players)?;
        let mut numbers = |labels: &[Value]| {
            let labels = labels.iter().map(|label| flat.label(&label.plain())).collect();
            flat.distinct(labels)
        };
        let form = match &step.shape {
            Shape::End(earned) => NodeForm::End(earned.of_each(players)),
            Shape::Pay(earned) => NodeForm::Pay(earned.of_each(players)),
            Shape::Chance { weights, .. } => NodeForm::Chance(probabilities(weights.clone())),
            Shape::Choose { knows: Some(_), .. } => return Err(Halt::Hidden),
            Shape::Choose { player, labels, .. } => {
                NodeForm::Choose { player: *player as u32, labels: numbers(labels)? }
            }
            Shape::Together { rows, columns } => {
                NodeForm::Together { rows: numbers(rows)?, columns: numbers(columns)? }
            }
        };
        let cases = if let Shape::Chance { labels, .. } = &step.shape { &labels[..] } else { &[] };
        let cases = cases.iter().map(|label| flat.label(&label.plain())).collect();
        let form = flat.form_with_cases(form, cases);
        flat.cache.insert(step.shape.clone(), form);
        Ok(form)
    }
}

impl<R: Rules> Source for Native<'_, R> {
    type Store = Vec<R::State>;
    type Cache = HashMap<Shape, u32>;

    fn forget(cache: &mut Self::Cache) {
        cache.clear();
    }

    fn start(&self, flat: &mut Flat<Self>, known: &Known<Self::Store>) -> Result<Edge, Halt> {
        self.edge(&self.rules.start()?, flat, known, &mut HashMap::new())
    }

    fn other_starts(&self, flat: &mut Flat<Self>, known: &Known<Self::Store>) -> Result<Vec<Edge>, Halt> {
        self.rules.also().into_iter().map(|state| self.edge(&to(state), flat, known, &mut HashMap::new())).collect()
    }

    fn mark(&self) -> Option<&'static str> {
        self.rules.has_formulas_in_states().then_some(FORMULAS_IN_STATES)
    }

    fn session(&self, serve: &mut dyn FnMut(Expand<'_, Self>) -> bool) {
        let mut shared = HashMap::new();
        self.rules.session(&mut |step| {
            serve(&mut |key, flat, known| {
                shared.clear();
                let edge = self.edge(&step(known.store.at(key.rest))?, flat, known, &mut shared)?;
                Ok(flat.close(edge)?)
            })
        });
    }

    fn is_same(&self, known: &R::State, new: &R::State) -> bool {
        known == new
    }

    /// All its states are long.
    fn is_spelt_alike(&self, _: u32, _: u32) -> bool {
        false
    }

    fn name(&self, key: Key, store: &Self::Store, out: &mut String) {
        let name = self.rules.name(store.at(key.rest));
        // In the graph, only a node with a name is a state.
        out.push_str(if name.is_empty() { "\"\"" } else { &name });
    }
}
