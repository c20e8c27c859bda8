//! The cases of a `chance` that are given as a dict `{label: (weight, next)}`.

use hashbrown::HashSet;

use super::machine::{Machine, Outcome};
use super::pack::{MAX_STATE_BYTES, Role};
use super::packed;
use super::value::{Tag, Value};
use crate::kernel::error::{invalid, quote, require};

/// The bytes of a string that is surely short enough for a label.
pub const SHORT_LABEL: usize = MAX_STATE_BYTES / 2;

impl Machine<'_> {
    /// Pushes the weight and what follows of each case, and checks the labels.
    pub fn push_labelled_cases(&mut self, cases: Value) -> Outcome<()> {
        let (mut labels, entries) = (Vec::new(), self.heap.field(cases, 0).span());
        for at in entries.step_by(2) {
            let (Some(label), case) = (self.heap.words[at].given(), self.heap.words[at + 1]) else { continue };
            let Some(pair @ [_, _]) = self.heap.items(case) else {
                let case = self.describe(case);
                return Err(invalid!("a dict for `chance` is {{label: (weight, next)}}, but one case is {case}").into());
            };
            self.stack.extend_from_slice(pair);
            labels.push(label);
        }
        self.burn(labels.len())?;
        self.check_labels(&labels)
    }

    /// Refuses keys of a dict that are no labels, or that print alike.
    fn check_labels(&mut self, labels: &[Value]) -> Outcome<()> {
        let is_word = |label: &Value| label.is(Tag::TEXT) && label.len() <= SHORT_LABEL;
        if labels.iter().all(is_word) || labels.iter().all(|label| label.is_int()) {
            return Ok(());
        }
        let (mut bytes, mut seen) = (Vec::new(), HashSet::new());
        for &label in labels {
            self.pack(label, Role::Label, &mut bytes)?;
            self.burn(bytes.len())?;
            let mut text = String::new();
            packed::label(&bytes, self, &mut text);
            require!(!seen.contains(&text), invalid!("two cases have the label {}", quote(&text)));
            seen.insert(text);
        }
        Ok(())
    }
}
