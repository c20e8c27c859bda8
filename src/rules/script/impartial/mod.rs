//! From what `impartial` returns to a game: an octal one by its code, or else all positions with their moves.

mod run;
mod search;

use super::cases::Case;
use super::running::{Running, Unfolded};
use crate::kernel::error::{Result, invalid};
use crate::kernel::game::Rules;
use crate::kernel::game::impartial::{Heading, Impartial, Octal};
use crate::kernel::game::states::Header;
use crate::request::search::Watch;
use crate::rules::evaluate::value::Value;
use crate::rules::setup::Unfolding;
use crate::rules::solved::Start;

impl Running<'_> {
    /// The game is that of the first case, and has the positions of the others too.
    pub(super) fn impartial(&self, cases: &[&Case], options: &Unfolding, watch: &Watch) -> Result<Unfolded> {
        let Header { title, description, parameters, .. } = self.settled()?.header;
        let heading = Heading { title, description, parameters };
        let roots: Vec<_> = cases.iter().map(|case| self.base.roots(case.rules)).collect();
        let all = [0, 1].map(|part| roots.iter().flat_map(|roots| roots[part]).copied().collect::<Vec<_>>());
        let Some(code) = self.base.octal_code(cases[0].rules) else {
            let (numbers, positions, known) = search::unfold(self, [&all[0], &all[1]], options, watch)?;
            let mut rest = numbers.iter().copied();
            let starts =
                roots.iter().map(|[start, _]| Start::Positions(rest.by_ref().take(start.len()).collect())).collect();
            let game = Impartial { heading, start: numbers[..roots[0][0].len()].to_vec(), positions }.into();
            return Ok(Unfolded { game, known: Some(known), starts, notes: Vec::new() });
        };
        let heap = |&heap: &Value| {
            self.base.heap.as_number(heap).ok_or_else(|| {
                invalid!("a position of an octal game is a number of tokens, not {}", self.base.describe(heap))
            })
        };
        let octal = |heading: Heading, lists: [&[Value]; 2]| {
            let [heaps, also] = lists.map(|list| list.iter().map(heap).collect::<Result<_>>());
            let game = Octal { heading, code: code.clone(), heaps: heaps?, also: also?, limit: options.most_states() };
            game.validate().map(|()| game)
        };
        let unfold = || {
            let (first, others) = all[0].split_at(roots[0][0].len());
            let game = octal(heading, [first, &[others, &all[1]].concat()])?.into();
            let own =
                |[start, _]: &[&[Value]; 2]| octal(Heading::default(), [start, &[]]).map(|it| Start::Heaps(it.into()));
            let starts = roots.iter().map(own).collect::<Result<_>>()?;
            Ok(Unfolded { game, known: None, starts, notes: Vec::new() })
        };
        unfold().map_err(|cause| self.script.at_op(self.start.1, cause))
    }
}
