//! Greater Than, told in calls and points.

mod fraction;
mod one_lap;
mod picture;
mod round;
mod script;
mod strategy;

use super::{Page, Picture, Report, Script};
use crate::kernel::argument::BestCalls;
use crate::kernel::error::Result;
use crate::kernel::game::greater_than::{CallTies, Goal, GreaterThan};
use crate::kernel::number::Number;
use crate::kernel::verified::Checked;
use strategy::Strategy;

const MOST_ROWS: usize = 24;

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
             player gains by any other plan. The tie rule leaves one call in each position, so these are the only such calls.",
        );
    }

    fn picture(&self) -> Picture {
        picture::best_calls(self)
    }

    fn script(&self) -> Result<Script> {
        script::best_calls(self)
    }
}

impl Checked<BestCalls> {
    fn strategy(&self) -> Strategy<'_> {
        Strategy { game: self.game(), calls: &self.claim().calls, play: self.facts() }
    }
}

fn name(game: &GreaterThan) -> String {
    format!("Greater Than up to {}, for {} players", game.n, game.players)
}

fn tell_rules(game: &GreaterThan, page: &mut Page) {
    let (n, players) = (game.n, game.players);
    page.say(format!(
        "A secret is drawn from 1 to {n}, each number as likely as any other. The {players} players take turns to call \
         ever larger numbers up to {n}. Whoever calls the secret or more busts, which ends the round, and loses the \
         overshoot. Each other player scores their last step: their own last call minus the call just before it. The \
         first step is counted from 0, and a player who has made no call scores 0."
    ));
}

fn aims(game: &GreaterThan) -> String {
    let goal = match game.goal {
        Goal::Points => "the most points on average",
        Goal::Survive => "the best chance not to bust",
    };
    format!("Each player wants {goal}, and of equally good calls prefers the {}.", preferred(game.ties))
}

fn preferred(ties: CallTies) -> &'static str {
    match ties {
        CallTies::Low => "lowest",
        CallTies::High => "highest",
    }
}

/// What a player "has", given this payoff.
fn prospect(goal: Goal, payoff: &Number, page: &Page) -> String {
    let amount = page.in_full(payoff);
    match goal {
        Goal::Points => format!("an expected score of {amount}"),
        Goal::Survive => format!("a chance of {amount} not to bust"),
    }
}
