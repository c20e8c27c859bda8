//! The cases of a `chance` that are given as a dict `{label: (weight, next)}`.

use hashbrown::HashSet;

use super::machine::{Machine, Outcome};
use super::pack::{MAX_STATE_BYTES, Role};
use super::packed;
use super::step::Word;
use super::value::{Tag, Value};
use crate::kernel::error::{invalid, quote, require};

/// The bytes of a string that is surely short enough for a label.
const SHORT_LABEL: usize = MAX_STATE_BYTES / 2;

impl Machine<'_> {
    pub fn labelled_chance(&mut self, dict: Value) -> Outcome {
        let mut cases = Vec::new();
        for at in self.heap.field(dict, 0).span().step_by(2) {
            let (Some(label), case) = (self.heap.words[at].given(), self.heap.words[at + 1]) else { continue };
            let Some(&[weight, next]) = self.heap.items(case) else {
                let case = self.describe(case);
                return Err(invalid!("a dict for `chance` is {{label: (weight, next)}}, but one case is {case}").into());
            };
            cases.push([weight, label, next]);
        }
        self.chance_among(&cases)
    }

    /// Each case is a weight, a label and what follows.
    pub fn chance_among(&mut self, cases: &[[Value; 3]]) -> Outcome {
        let (op, mark) = (self.last, self.stack.len());
        self.burn(cases.len())?;
        self.check_labels(&cases.iter().map(|&[_, label, _]| label).collect::<Vec<_>>())?;
        // Each weight goes with its position, which tells the cases that are kept.
        self.stack.extend(cases.iter().enumerate().flat_map(|(at, case)| [case[0], Value::count(at)]));
        self.settle_weights(mark)?;
        let kept = self.stack.split_off(mark);
        let kept = kept.as_chunks::<2>().0;
        self.last = op;
        let step = self.open_step(Word::Cases, 2 * kept.len(), kept.len())?;
        self.heap.words.extend(kept.iter().map(|&[weight, _]| weight));
        for field in [1, 2] {
            self.heap.words.extend(kept.iter().map(|[_, at]| cases[at.int() as usize][field]));
        }
        Ok(step)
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
