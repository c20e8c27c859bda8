//! Each type's best response: what it believes, and what it expects from each action.

use super::{MOST_TYPES, Types};
use crate::kernel::game::tree::Case;
use crate::kernel::number::Number;
use crate::report::grid::{Cell, Grid, Mark};
use crate::report::mixes::{played, total, weighed};
use crate::report::page::Page;
use crate::report::text::math;
use crate::report::tree::named::NamedTree;
use crate::report::tree::rows::action_rows;
use crate::report::wording::{factor, join_and, short_list};

/// Terms of an expectation that are written out.
const MOST_TERMS: usize = 4;

/// The probability of each action, for each information set.
pub type Play<'a> = &'a dyn Fn(usize) -> Vec<Number>;

impl Types<'_> {
    /// The cases that a type thinks possible, each with its probability by Bayes' rule.
    fn beliefs(&self, player: usize, set: usize) -> Vec<(Number, &Case<'_>)> {
        let own = || self.game.cases.iter().filter(|case| case.types[player] == set && case.chance.is_positive());
        let all = total(own().map(|case| case.chance.clone()));
        own().filter_map(|case| Some((case.chance.checked_div(&all)?, case))).collect()
    }

    /// What `payee` expects if this type takes the action, in terms of a probability and a payoff.
    pub(super) fn terms(
        &self,
        payee: usize,
        (player, set): (usize, usize),
        own: usize,
        play: Play,
    ) -> Vec<[Number; 2]> {
        let mut terms = Vec::new();
        for (belief, case) in self.beliefs(player, set) {
            let term =
                |(other, chance)| [&belief * &chance, self.game.payoff(case, payee, (player, own), other).clone()];
            terms.extend(played(&play(case.types[1 - player])).into_iter().map(term));
        }
        terms
    }

    pub fn explain_profile(&self, view: &NamedTree, page: &mut Page) {
        // Who knows more has the simpler choice, so she comes first.
        let first = usize::from(self.sets[1].len() > self.sets[0].len());
        for player in [first, 1 - first] {
            self.explain_replies(player, &|set| view.mix(set).to_vec(), page);
        }
    }

    /// Why each of a player's types plays a best response.
    pub(super) fn explain_replies(&self, player: usize, play: Play, page: &mut Page) {
        for index in page.pick(self.sets[player].len(), MOST_TYPES) {
            match index {
                Some(index) => self.explain_reply(player, self.sets[player][index], play, page),
                None => page.say("More types are left out here."),
            }
        }
    }

    fn explain_reply(&self, player: usize, set: usize, play: Play, page: &mut Page) {
        let (beliefs, mix, other) = (self.beliefs(player, set), play(set), 1 - player);
        page.heading(format!("The best response of {}", self.who(player, set)));
        if beliefs.is_empty() {
            return page.say("This type has probability 0, so any action will do.");
        }
        let mut faced: Vec<usize> = beliefs.iter().map(|(_, case)| case.types[other]).collect();
        faced.sort_unstable();
        faced.dedup();
        let opponent = |index: usize| {
            let (set, mix) = (faced[index], played(&play(faced[index])));
            let share = total(beliefs.iter().filter(|(_, case)| case.types[other] == set).map(|it| it.0.clone()));
            let odds = if faced.len() > 1 { format!(" (probability {})", page.exact(&share)) } else { String::new() };
            let moves = short_list(page.pick(mix.len(), MOST_TYPES), |at| match &mix[..] {
                [(only, _)] => self.action(set, *only),
                _ => format!("{} with probability {}", self.action(set, mix[at].0), page.exact(&mix[at].1)),
            });
            format!("{}{odds} plays {}", self.who(other, set), join_and(&moves))
        };
        page.say(format!("{}.", short_list(page.pick(faced.len(), MOST_TYPES), opponent).join("; ")));
        let worth = |own| expectation(&self.terms(player, (player, set), own, play));
        let best = weighed(&played(&mix), worth);
        let mut grid = Grid::new(["Action", "Expected payoff", "Played"]);
        let rows = action_rows(page, &mix, |own| {
            let terms = self.terms(player, (player, set), own, play);
            let mark = Mark::Underlined.when(expectation(&terms) == best);
            vec![
                Cell::marked(mark, self.action(set, own)),
                math(worked_out(&terms, page)),
                page.exact(&mix[own]).into(),
            ]
        });
        rows.into_iter().for_each(|row| grid.marked_row(row));
        page.grid(grid);
    }
}

pub(super) fn expectation(terms: &[[Number; 2]]) -> Number {
    total(terms.iter().map(|[chance, payoff]| chance * payoff))
}

/// "1/3 × 2 + 2/3 × (−1) = 0", or the result alone if there is one term or there are many.
fn worked_out(terms: &[[Number; 2]], page: &Page) -> String {
    let result = page.exact(&expectation(terms));
    if !(2..=MOST_TERMS).contains(&terms.len()) {
        return result;
    }
    let products = terms.iter().map(|[chance, payoff]| format!("{} × {}", page.exact(chance), factor(page, payoff)));
    format!("{} = {result}", products.collect::<Vec<_>>().join(" + "))
}
