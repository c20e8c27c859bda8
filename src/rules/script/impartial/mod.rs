//! From what `impartial` returns to a game: an octal one by its code, or else all positions with their moves.

mod run;
mod search;

use super::running::Running;
use crate::kernel::error::{Result, invalid};
use crate::kernel::game::impartial::{Heading, Impartial, Octal};
use crate::kernel::game::states::Header;
use crate::kernel::game::{Game, Rules};
use crate::request::search::Watch;
use crate::rules::evaluate::value::Value;
use crate::rules::setup::Unfolding;

impl Running<'_> {
    pub(super) fn impartial(&self, rules: Value, options: &Unfolding, watch: &Watch) -> Result<Game> {
        let Header { title, description, parameters, .. } = self.setup.clone().header()?;
        let (heading, roots) = (Heading { title, description, parameters }, self.base.roots(rules));
        let Some(code) = self.base.octal_code(rules) else {
            let (start, positions) = search::unfold(self, roots, options, watch)?;
            return Ok(Impartial { heading, start, positions }.into());
        };
        let heap = |&heap: &Value| {
            self.base.heap.as_number(heap).ok_or_else(|| {
                invalid!("a position of an octal game is a number of tokens, not {}", self.base.describe(heap))
            })
        };
        let octal = || {
            let [heaps, also] = roots.map(|list| list.iter().map(heap).collect::<Result<_>>());
            let game = Octal { heading, code, heaps: heaps?, also: also?, limit: options.most_states() };
            game.validate().map(|()| game.into())
        };
        octal().map_err(|cause| self.script.at_op(self.start.1, cause))
    }
}
