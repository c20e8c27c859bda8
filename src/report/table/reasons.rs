//! Why neither player can do better: what each pure strategy earns against the other's mix.

use super::MOST_ROWS;
use super::game::first_sum;
use super::names::{HEADINGS, LINES, Names, cell, support};
use crate::kernel::argument::TableEquilibrium;
use crate::kernel::number::Number;
use crate::kernel::verified::Checked;
use crate::report::{Grid, Page, short_list};

const MOST_TERMS: usize = 8;

pub fn explain(checked: &Checked<TableEquilibrium>, page: &mut Page) {
    let reasons = Reasons { checked, names: Names::of(checked.game()) };
    match checked.facts().constant_sum {
        true => reasons.of_value(page),
        false => reasons.of_equilibrium(page),
    }
}

struct Reasons<'a> {
    checked: &'a Checked<TableEquilibrium>,
    names: Names<'a>,
}

impl Reasons<'_> {
    fn of_value(&self, page: &mut Page) {
        let (first, second) = (self.names.player(0), self.names.player(1));
        let value = page.exact(&self.checked.claim().payoffs[0]);
        page.heading(format!("{} cannot get more", self.names.subject(0)));
        self.show_earnings(page, 0, ["Earns", "Below the value by"]);
        page.say(format!("No row earns more than {value}, so no mix of rows does."));
        page.heading(format!("{} can get that much", self.names.subject(0)));
        self.show_earnings(page, 1, ["Concedes", "Above the value by"]);
        page.say(format!("No column concedes less than {value}, so no mix of columns does."));
        page.heading("Conclusion");
        page.say(format!(
            "On average {first} can make sure of {value}, and {second} can make sure that it is no more. So that is \
             the value of the game, and both strategies are optimal."
        ));
    }

    fn of_equilibrium(&self, page: &mut Page) {
        for (player, payoff) in self.checked.claim().payoffs.iter().enumerate() {
            let (line, payoff) = (LINES[player], page.exact(payoff));
            page.heading(format!("{} cannot do better", self.names.subject(player)));
            self.show_earnings(page, player, ["Earns", "Below the best by"]);
            page.say(format!(
                "Every {line} that is played earns {payoff}, and no {line} earns more, so no mix of {line}s does."
            ));
        }
        page.heading("Conclusion");
        page.say(
            "Neither player gains by changing alone, so the two strategies are a Nash equilibrium. \
             This proof does not say whether the game has others.",
        );
    }

    /// In a constant-sum game all amounts are the row player's, as in the table that the reader has seen.
    fn show_earnings(&self, page: &mut Page, player: usize, [earns, short_by]: [&str; 2]) {
        let (table, claim, facts) = (self.checked.game(), self.checked.claim(), self.checked.facts());
        let (own, others) = (&claim.strategies[player], &claim.strategies[1 - player]);
        let payee = if facts.constant_sum { 0 } else { player };
        let amount = |earned: Number| if payee == player { earned } else { &first_sum(table) - &earned };

        let (example, replies) = (facts.earnings[player].best, support(others));
        let terms = short_list(page.pick(replies.len(), MOST_TERMS), |index| {
            let payoff = table.payoff(payee, cell(table, player, example, replies[index]));
            let factor = if payoff.is_negative() { format!("({})", page.exact(&payoff)) } else { page.exact(&payoff) };
            format!("{} × {factor}", page.exact(&others[replies[index]]))
        });
        page.say(format!(
            "Let {} play as above. Against that, {} gives {} on average",
            self.names.player(1 - player),
            self.names.strategy(player, example),
            self.names.player(payee)
        ));
        let total = page.exact(&amount(facts.earnings[player].of(example)));
        page.formula(format!("{} {}", terms.join(" + "), equals(&total)));

        page.say(format!("The same sum for each {}:", LINES[player]));
        let grid = Grid::new([HEADINGS[player], "Played", earns, short_by]);
        page.grid(grid.rows(strategies_to_show(own, page), |strategy| {
            let earned = facts.earnings[player].of(strategy);
            let slack = page.both(&(&claim.payoffs[player] - &earned));
            vec![self.names.short(player, strategy), page.exact(&own[strategy]), page.both(&amount(earned)), slack]
        }));
    }
}

/// A shortened number brings its own sign of equality.
fn equals(total: &str) -> String {
    total.strip_prefix('≈').map_or_else(|| format!("= {total}"), |decimal| format!("≈ {decimal}"))
}

/// All strategies in order; or, of many, all that are played and then some that are not.
fn strategies_to_show(chances: &[Number], page: &Page) -> Vec<Option<usize>> {
    if page.shows_all(chances.len(), MOST_ROWS) {
        return page.pick(chances.len(), MOST_ROWS);
    }
    let some = |played: bool| {
        let mut all = (0..chances.len()).filter(|&strategy| chances[strategy].is_positive() == played);
        let most = if played { usize::MAX } else { MOST_ROWS / 3 };
        let mut shown: Vec<Option<usize>> = all.by_ref().take(most).map(Some).collect();
        shown.extend(all.next().map(|_| None));
        shown
    };
    [some(true), some(false)].concat()
}
