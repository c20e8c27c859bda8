//! Why no player can do better: what each pure strategy earns against the others' mixes.

use super::sheet::{HEADINGS, MOST_LINES, MOST_TERMS, Sheet, first_sum};
use crate::kernel::argument::TableEquilibrium;
use crate::kernel::number::Number;
use crate::kernel::verified::Checked;
use crate::report::cast::LINES;
use crate::report::grid::Grid;
use crate::report::mixes::support;
use crate::report::page::Page;
use crate::report::wording::{equation, factor, short_list};

pub const EARNINGS: &str = "A strategy earns the sum of its payoffs, each times the probability that the other \
                            players make the choices of that cell.";

pub fn explain(checked: &Checked<TableEquilibrium>, sheet: Sheet, page: &mut Page) {
    let reasons = Reasons { checked, sheet };
    match reasons.sheet.count() {
        2 if reasons.sheet.constant_sum => reasons.of_value(page),
        2 => reasons.of_equilibrium(page),
        _ => reasons.of_each_player(page),
    }
}

struct Reasons<'a> {
    checked: &'a Checked<TableEquilibrium>,
    sheet: Sheet<'a>,
}

impl Reasons<'_> {
    fn of_value(&self, page: &mut Page) {
        let (first, second) = (self.sheet.player(0), self.sheet.player(1));
        let value = page.exact(&self.checked.claim().payoffs[0]);
        page.heading(format!("{} cannot get more", self.sheet.subject(0)));
        self.show_earnings(page, 0, ["Earns", "Below the value by"]);
        page.say(format!("No row earns more than {value}, so no mix of rows does."));
        page.heading(format!("{} can get that much", self.sheet.subject(0)));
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
            page.heading(format!("{} cannot do better", self.sheet.subject(player)));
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

    fn of_each_player(&self, page: &mut Page) {
        let (claim, facts) = (self.checked.claim(), self.checked.facts());
        page.say(EARNINGS);
        for player in self.sheet.some_players(page) {
            let (chances, payoff) = (&claim.strategies[player], &claim.payoffs[player]);
            page.heading(format!("{} cannot do better", self.sheet.subject(player)));
            let grid = Grid::new(["Strategy", "Played", "Earns", "Below the best by"]);
            page.grid(grid.rows(strategies_to_show(chances, page), |own| {
                let (name, earned) = (self.sheet.strategy(player, own).into(), facts.earnings[player].of(own));
                vec![name, page.exact(&chances[own]), page.both(&earned), page.both(&(payoff - &earned))]
            }));
        }
        page.heading("Conclusion");
        page.say(
            "Every strategy that is played earns the most, so no player gains by changing alone: this is a Nash \
             equilibrium. This proof does not say whether the game has others.",
        );
    }

    /// In a constant-sum game all amounts are the row player's, as in the table that the reader has seen.
    fn show_earnings(&self, page: &mut Page, player: usize, [earns, short_by]: [&str; 2]) {
        let (table, claim, facts) = (self.checked.game(), self.checked.claim(), self.checked.facts());
        let (own, others) = (&claim.strategies[player], &claim.strategies[1 - player]);
        let payee = self.sheet.payee(player);
        let amount = |earned: Number| if payee == player { earned } else { &first_sum(table) - &earned };

        let (example, replies) = (facts.earnings[player].best, support(others));
        let terms = short_list(page.pick(replies.len(), MOST_TERMS), |index| {
            let payoff = self.sheet.amount(player, example, replies[index]);
            format!("{} × {}", page.exact(&others[replies[index]]), factor(page, &payoff))
        });
        page.say(format!(
            "Let {} play as above. Against that, {} gives {} on average",
            self.sheet.player(1 - player),
            self.sheet.strategy(player, example),
            self.sheet.player(payee)
        ));
        let total = page.exact(&amount(facts.earnings[player].of(example)));
        page.formula(equation(&terms.join(" + "), &total));

        page.say(format!("The same sum for each {}:", LINES[player]));
        let grid = Grid::new([HEADINGS[player], "Played", earns, short_by]);
        page.grid(grid.rows(strategies_to_show(own, page), |strategy| {
            let earned = facts.earnings[player].of(strategy);
            let slack = page.both(&(&claim.payoffs[player] - &earned));
            vec![
                self.sheet.short(player, strategy).into(),
                page.exact(&own[strategy]),
                page.both(&amount(earned)),
                slack,
            ]
        }));
    }
}

/// All strategies in order; or, of many, all that are played and then some that are not.
pub fn strategies_to_show(chances: &[Number], page: &Page) -> Vec<Option<usize>> {
    if page.shows_all(chances.len(), MOST_LINES) {
        return page.pick(chances.len(), MOST_LINES);
    }
    let some = |played: bool| {
        let mut all = (0..chances.len()).filter(|&strategy| chances[strategy].is_positive() == played);
        let most = if played { usize::MAX } else { MOST_LINES / 3 };
        let mut shown: Vec<Option<usize>> = all.by_ref().take(most).map(Some).collect();
        shown.extend(all.next().map(|_| None));
        shown
    };
    [some(true), some(false)].concat()
}
