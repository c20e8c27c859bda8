//! What "always step a fraction of what is left" earns, and the best reply to it.

use super::picture;
use super::rules::{aims, name, prospect, tell_rules};
use super::strategy::Strategy;
use crate::kernel::argument::FolkFraction;
use crate::kernel::verified::Checked;
use crate::numeric::float::to_f64;
use crate::report::page::Page;
use crate::report::picture::Picture;
use crate::report::sections::Report;

impl Report for Checked<FolkFraction> {
    fn title(&self) -> String {
        format!("{}, played by a fixed fraction", name(self.game()))
    }

    fn game(&self, page: &mut Page) {
        tell_rules(self.game(), page);
        page.say(format!(
            "{} But suppose that everyone always steps the fraction {} of the numbers left, rounded to the nearest \
             whole number (a half rounds up), and at least 1. What does that earn, and can the first player do better?",
            aims(self.game()),
            page.both(&self.facts().fraction)
        ));
    }

    fn result(&self, page: &mut Page) {
        let (claim, goal) = (self.claim(), self.game().goal);
        let (folk, reply) = (prospect(goal, &claim.payoffs[0], page), prospect(goal, &claim.reply_value, page));
        page.headline(format!("If all keep to the fraction, the first player has {folk}."));
        page.headline(format!("The best reply starts with {}, and has {reply}.", claim.replies[0]));
        page.heading("Keeping to the fraction");
        self.folk().tell_line_of_play(page);
        self.folk().tell_seats(&claim.payoffs, page);
        page.heading("Replying while the others keep to the fraction");
        self.reply().tell_calls(page);
    }

    fn reasons(&self, page: &mut Page) {
        let (claim, reply) = (self.claim(), self.reply());
        reply.explain_totals(page);
        page.say("If all keep to the fraction, every call is known, and this gives each position's total outright.");
        self.folk().explain_seats(&claim.payoffs, page);
        reply.explain_induction(
            "the others keep to the fraction, while the first player replies best at every turn",
            page,
        );
        reply.explain_first_call(page);
        page.heading("Conclusion");
        let (folk, best) = (page.exact(&claim.payoffs[0]), page.exact(&claim.reply_value));
        let verdict = match claim.reply_value == claim.payoffs[0] {
            true => "The fraction earns just as much, so the first player loses nothing by it".into(),
            false => format!("The fraction earns only {folk}, so the first player gains by leaving it"),
        };
        page.say(format!("No plan earns the first player more than {best}, and the best reply earns that. {verdict}."));
    }

    fn picture(&self) -> Picture {
        picture::steps(&self.reply(), "Best reply", to_f64(&self.facts().fraction))
    }
}

impl Checked<FolkFraction> {
    fn folk(&self) -> Strategy<'_> {
        Strategy { game: self.game(), calls: &self.facts().folk_calls, play: &self.facts().folk }
    }

    fn reply(&self) -> Strategy<'_> {
        Strategy { game: self.game(), calls: &self.claim().replies, play: &self.facts().reply }
    }
}
