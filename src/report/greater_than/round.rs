//! The scores of one round.

use super::picture;
use super::rules::{MOST_ROWS, name, tell_rules};
use crate::kernel::argument::Round;
use crate::kernel::check::greater_than::round::Turn;
use crate::kernel::game::greater_than::Question;
use crate::kernel::verified::Checked;
use crate::report::grid::Grid;
use crate::report::page::Page;
use crate::report::picture::Picture;
use crate::report::sections::Report;
use crate::report::wording::{join_and, short_list};

impl Report for Checked<Round> {
    fn title(&self) -> String {
        format!("A round of {}", name(self.game()))
    }

    fn game(&self, page: &mut Page) {
        tell_rules(self.game(), page);
        let (calls, secret) = self.round();
        let shown = short_list(page.pick(calls.len(), MOST_ROWS), |turn| calls[turn].to_string());
        page.say(format!(
            "In this round the secret is {secret}, and the calls go: {}. Who scores what?",
            shown.join(", ")
        ));
    }

    fn result(&self, page: &mut Page) {
        let (scores, (calls, _)) = (&self.claim().scores, self.round());
        let shown = short_list(page.pick(scores.len(), MOST_ROWS), |seat| scores[seat].to_string());
        let loser = (calls.len() - 1) % scores.len() + 1;
        page.headline(format!("Seat {loser} busts. Seat by seat, the scores are {}.", join_and(&shown)));
    }

    fn reasons(&self, page: &mut Page) {
        let (scores, (calls, secret)) = (&self.claim().scores, self.round());
        page.say(format!(
            "The call {} is the first to reach the secret {secret}, so it ends the round. Only each seat's last call \
             counts:",
            calls[calls.len() - 1]
        ));
        let grid = Grid::new(["Seat", "Last call", "Scores", "Because"]).words_in(3);
        page.grid(grid.rows(page.pick(scores.len(), MOST_ROWS), |seat| {
            let (call, reason) = match self.facts()[seat] {
                None => ("none".into(), "the round ends before its turn".into()),
                Some(Turn { call, .. }) if call >= secret => {
                    (call.to_string(), format!("it busts, and loses the overshoot {call} − {secret}"))
                }
                Some(Turn { before, call }) => (call.to_string(), format!("its last step is {call} − {before}")),
            };
            vec![(seat + 1).to_string(), call, scores[seat].to_string(), reason]
        }));
    }

    fn picture(&self) -> Picture {
        picture::round(self)
    }
}

impl Checked<Round> {
    /// The calls, of which there is at least one, and the secret.
    pub(crate) fn round(&self) -> (&[u64], u64) {
        match &self.game().question {
            Question::Round { calls, secret } => (calls, *secret),
            _ => unreachable!("the checker takes this argument only for a round"),
        }
    }
}
