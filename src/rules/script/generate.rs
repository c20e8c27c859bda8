//! Calls a file's `generate`.

use super::Script;
use crate::kernel::error::{Error, Result, invalid};
use crate::rules::evaluate::draws::Draws;
use crate::rules::evaluate::value::{Tag, Value};
use crate::rules::setup::Unfolding;

const MISSING: &str = "the rules file does not define generate(random, size), which returns the text of an input";

impl Script {
    /// The text of an input, and the draws that made it. The machine is its own, so no `step` ever meets `random`.
    pub fn generate(&self, size: i64, draws: Draws, options: &Unfolding) -> Result<(String, Vec<u64>)> {
        self.with_machine((options.silent, &options.search.start()), |mut machine, _| {
            let generate = self.global(&machine, "generate").ok_or_else(|| Error::Unsupported(MISSING.into()))?;
            machine.draws = Some(Box::new(draws));
            let arguments = [Value::new(Tag::RANDOM, 0, 0), machine.heap.int(size)];
            let at_size = |error: Error| error.at(format_args!("generate(random, {size})"));
            let made = self.call(&mut machine, generate, &arguments).map_err(at_size)?;
            let text = machine.heap.as_str(made).map(String::from).ok_or_else(|| {
                let cause = invalid!("`generate` must return the text of an input, not {}", machine.describe(made));
                self.at_op(machine.last, cause)
            })?;
            Ok((text, machine.draws.take().map(|draws| draws.recorded).unwrap_or_default()))
        })
    }
}
