//! The best calls.

use super::picture;
use super::rules::{aims, name, prospect, tell_rules};
use super::strategy::Strategy;
use crate::kernel::argument::BestCalls;
use crate::kernel::verified::Checked;
use crate::report::page::Page;
use crate::report::picture::Picture;
use crate::report::sections::Report;

impl Report for Checked<BestCalls> {
    fn title(&self) -> String {
        name(self.game())
    }

    fn game(&self, page: &mut Page) {
        tell_rules(self.game(), page);
        page.say(format!("{} What should they call?", aims(self.game())));
    }

    fn result(&self, page: &mut Page) {
        let (best, payoffs) = (self.strategy(), &self.claim().payoffs);
        let prospect = prospect(self.game().goal, &payoffs[0], page);
        page.headline(format!("The first player should call {}, and then has {prospect}.", best.calls[0]));
        best.tell_line_of_play(page);
        best.tell_seats(payoffs, page);
        best.tell_calls(page);
    }

    fn reasons(&self, page: &mut Page) {
        let best = self.strategy();
        best.explain_totals(page);
        best.explain_induction("everyone makes the best calls afterwards", page);
        best.explain_first_call(page);
        best.explain_seats(&self.claim().payoffs, page);
        page.heading("Conclusion");
        page.say(
            "In no position does another call do better, given the calls that follow. So, from the end backwards, no \
             player gains by any other plan. The tie rule leaves one call in each position, so these are the only \
             such calls.",
        );
    }

    fn picture(&self) -> Picture {
        picture::best_calls(&self.strategy())
    }
}

impl Checked<BestCalls> {
    fn strategy(&self) -> Strategy<'_> {
        Strategy { game: self.game(), calls: &self.claim().calls, play: self.facts() }
    }
}
