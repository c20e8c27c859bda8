//! The steps that the best calls and the best reply to a fraction share.

use super::rules::{MOST_ROWS, preferred};
use crate::kernel::check::greater_than::play::Play;
use crate::kernel::game::greater_than::{Goal, GreaterThan};
use crate::kernel::number::Number;
use crate::report::grid::Grid;
use crate::report::page::Page;
use crate::report::text::{Text, math};
use crate::report::wording::{join_and, short_list};

const MOST_CALLS: usize = 16;

/// A call for each position, with what the checker found it to earn.
pub struct Strategy<'a> {
    pub game: &'a GreaterThan,
    pub calls: &'a [u32],
    pub play: &'a Play,
}

impl Strategy<'_> {
    /// The positions from 0 to N through which a round goes when all make these calls.
    fn line_of_play(&self) -> Vec<u32> {
        std::iter::successors(Some(0), |&last| self.calls.get(last as usize).copied()).collect()
    }

    fn payoff_name(&self) -> &'static str {
        match self.game.goal {
            Goal::Points => "Expected score",
            Goal::Survive => "Chance not to bust",
        }
    }

    pub fn tell_line_of_play(&self, page: &mut Page) {
        let calls = &self.line_of_play()[1..];
        let shown = short_list(page.pick(calls.len(), MOST_CALLS), |turn| calls[turn].to_string());
        page.say(format!("Until someone busts, the calls go: {}.", shown.join(", ")));
    }

    pub fn tell_seats(&self, payoffs: &[Number], page: &mut Page) {
        let line = self.line_of_play();
        let grid = Grid::new(["Seat", "First call", self.payoff_name()]);
        page.grid(grid.rows(page.pick(payoffs.len(), MOST_ROWS), |seat| {
            let call = line.get(seat + 1).map_or_else(|| "none".into(), u32::to_string);
            vec![(seat + 1).to_string(), call, page.both(&payoffs[seat])]
        }));
    }

    /// All positions; or, of many, those in which the first player moves.
    fn positions_to_show(&self, page: &Page) -> (Vec<usize>, &'static str) {
        if page.shows_all(self.calls.len(), MOST_ROWS) {
            return ((0..self.calls.len()).collect(), "in each position");
        }
        let next_turn = |&last: &usize| {
            Some(self.play.returns[self.calls[last] as usize] as usize).filter(|&back| back < self.calls.len())
        };
        (std::iter::successors(Some(0), next_turn).collect(), "at each turn of the first player")
    }

    pub fn tell_calls(&self, page: &mut Page) {
        let (positions, which) = self.positions_to_show(page);
        page.say(format!("The best call {which}, and what it is worth to the player who makes it:"));
        let grid = Grid::new(["Last call", "Numbers left", "Best call", self.payoff_name()]);
        page.grid(grid.rows(page.pick(positions.len(), MOST_ROWS), |row| {
            let last = positions[row];
            let (left, call) = (self.calls.len() - last, self.calls[last]);
            let worth = page.both(&self.play.expectation(last as u32, call));
            vec![position(last), left.to_string(), call.to_string(), worth]
        }));
    }

    pub fn explain_totals(&self, page: &mut Page) {
        page.heading("What a call is worth");
        let (total, bust, safe, formula) = match self.game.goal {
            Goal::Points => (
                "the sum of the mover's scores over those secrets",
                "the mover busts, and the overshoots sum to 0 + 1 + … + (step − 1)",
                "the mover scores the step",
                "step × (back − call) − overshoots",
            ),
            Goal::Survive => (
                "the count of those secrets at which the mover never busts",
                "the mover busts",
                "the mover is safe",
                "(back − call)",
            ),
        };
        page.say(format!(
            "Only the last call matters: every secret above it is still possible, and all are equally likely. Let a \
             call's total be {total}. Say that the others' calls then lead to the number “back” before it is the \
             mover's turn again, or that back is {} if that turn never comes. There are three kinds of secret:",
            self.game.n
        ));
        page.list(vec![
            format!("Up to the call: {bust}."),
            format!("Above the call, up to back: another player busts, and {safe}."),
            "Above back: the mover is to move again, with a last call of back.".into(),
        ]);
        page.formula(format!("total = {formula} + the total after a last call of back"));
    }

    /// `given` says how all players go on after a call.
    pub fn explain_induction(&self, given: &str, page: &mut Page) {
        page.heading("Working back from the end");
        let (positions, which) = self.positions_to_show(page);
        page.say(format!(
            "Suppose that {given}. After {} nothing is left, and the total is 0. Every other total rests on one for a \
             higher last call, so they can be worked out from the end. Here they are, {which}:",
            self.game.n
        ));
        let grid = Grid::new(["Last call", "Best call", "Back", "Total"]);
        page.grid(grid.marked_rows(page.pick(positions.len(), MOST_ROWS), |row| {
            let last = positions[positions.len() - 1 - row];
            [vec![position(last).into()], self.worked(last as u32, self.calls[last])].concat()
        }));
        page.say(format!(
            "The checker has verified for every position that no other call has a larger total, and that of the calls \
             with this total it is the {}.",
            preferred(self.game.ties)
        ));
    }

    pub fn explain_first_call(&self, page: &mut Page) {
        page.heading("The first call, for example");
        let (n, best) = (self.calls.len(), self.calls[0]);
        let total = self.play.totals[0];
        page.grid(Grid::new(["Call", "Back", "Total", ""]).words_in(3).marked_rows(self.rivals(page), |index| {
            let call = index as u32 + 1;
            let remark = match self.play.total(0, call) == total {
                true if call == best => "best",
                true => "as good",
                false => "",
            };
            [self.worked(0, call), vec![remark.into()]].concat()
        }));
        let equals: Vec<u32> = (1..=n as u32).filter(|&call| self.play.total(0, call) == total).collect();
        let choice = match equals.len() {
            1 => format!("Only the call {best} has the largest total, {total}"),
            count => format!(
                "The calls {} share the largest total, {total}, and {best} is the {}",
                join_and(&short_list(page.pick(count, MOST_CALLS), |index| equals[index].to_string())),
                preferred(self.game.ties)
            ),
        };
        let worth = page.both(&self.play.expectation(0, best));
        page.say(format!("{choice}. Divided by {n}, the count of secrets, that is {worth}."));
    }

    /// The indices of all first calls; or, of many, of the best one's neighbours and of some spread evenly.
    fn rivals(&self, page: &Page) -> Vec<Option<usize>> {
        let (n, best) = (self.calls.len(), self.calls[0] as usize - 1);
        if page.shows_all(n, MOST_ROWS) {
            return page.pick(n, MOST_ROWS);
        }
        let neighbours = best.saturating_sub(2)..n.min(best + 3);
        let mut shown: Vec<usize> = (0..=4).map(|quarter| (n * quarter / 4).max(1) - 1).chain(neighbours).collect();
        shown.sort_unstable();
        shown.dedup();
        let runs = shown.chunk_by(|index, next| index + 1 == *next);
        runs.flat_map(|run| [None].into_iter().chain(run.iter().copied().map(Some))).skip(1).collect()
    }

    pub fn explain_seats(&self, payoffs: &[Number], page: &mut Page) {
        page.heading("Each seat");
        let (n, line) = (self.game.n, self.line_of_play());
        let early = match self.game.goal {
            Goal::Points => "score it nothing, so it has just the total of that position",
            Goal::Survive => "leave it safe, so they count as well as the total of that position",
        };
        page.say(format!(
            "A seat first moves after the call of the seat before it. The secrets up to that call {early}:"
        ));
        let grid = Grid::new(["Seat", "Moves after", "Total", self.payoff_name()]);
        page.grid(grid.rows(page.pick(payoffs.len(), MOST_ROWS), |seat| {
            let last = line.get(seat).map_or(self.calls.len(), |&last| last as usize);
            let total = self.play.totals[last];
            let sum = match self.game.goal {
                Goal::Points => total.to_string(),
                Goal::Survive => format!("({last} + {total})"),
            };
            let after = match last {
                0 => "the start".into(),
                _ if last == self.calls.len() => "never".into(),
                _ => last.to_string(),
            };
            let payoff = format!("{sum} ÷ {n} = {}", page.exact(&payoffs[seat]));
            vec![(seat + 1).to_string(), after, total.to_string(), payoff]
        }));
    }

    /// The call, where the turn comes back, and the sum that makes the total. The later total must be a best one, which
    /// is never negative.
    fn worked(&self, last: u32, call: u32) -> Vec<Text> {
        let back = self.play.returns[call as usize];
        let (step, others_bust) = (u64::from(call - last), back - call);
        let this_lap = match self.game.goal {
            Goal::Points => format!("{step} × {others_bust} − {}", step * (step - 1) / 2),
            Goal::Survive => others_bust.to_string(),
        };
        let sum = format!("{this_lap} + {} = {}", self.play.totals[back as usize], self.play.total(last, call));
        vec![call.to_string().into(), back.to_string().into(), math(sum)]
    }
}

fn position(last: usize) -> String {
    if last == 0 { "none".into() } else { last.to_string() }
}
