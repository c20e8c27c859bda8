//! The search for pure equilibria: best responses underlined, or each strategy's worst case.

use super::Working;
use crate::kernel::number::Number;
use crate::report::{Cell, Mark, Page, join_and, short_list};

const MOST_CELLS: usize = 8;

impl Working<'_> {
    pub(super) fn best_responses(&self, page: &mut Page) {
        let all = self.table.all_strategies();
        let cells = all[0].iter().flat_map(|&row| all[1].iter().map(move |&column| [row, column]));
        let pure: Vec<_> = cells.filter(|&at| self.is_best(0, at) && self.is_best(1, at)).collect();
        let named = join_and(&short_list(page.pick(pure.len(), MOST_CELLS), |index| {
            format!("({}, {})", self.names.strategy(0, pure[index][0]), self.names.strategy(1, pure[index][1]))
        }));
        if self.constant_sum {
            return self.saddle_points(&named, page);
        }
        page.heading("Underline the best responses");
        page.say(format!(
            "In each column, underline the best payoff for {}; in each row, the best for {}.",
            self.names.player(0),
            self.names.player(1)
        ));
        page.grid(self.grid(
            &all,
            page,
            |_, _| Mark::Plain,
            |player, at| Mark::Underlined.when(self.is_best(player, at)),
        ));
        page.say(match pure.len() {
            0 => "No cell has both payoffs underlined, so there is no equilibrium in pure strategies.".into(),
            1 => format!("Both payoffs are underlined only in {named}: it is the one equilibrium in pure strategies."),
            _ => format!("Both payoffs are underlined in {named}: these are the equilibria in pure strategies."),
        });
    }

    fn is_best(&self, player: usize, at: [usize; 2]) -> bool {
        let payoff = |own| self.payoff(player, own, at[1 - player]);
        (0..self.table.shape[player]).all(|own| payoff(own) <= payoff(at[player]))
    }

    fn saddle_points(&self, named: &str, page: &mut Page) {
        let all = self.table.all_strategies();
        let worst = |player: usize| -> Vec<Number> {
            let reply = |own| all[1 - player].iter().min_by_key(|&&other| self.payoff(player, own, other));
            all[player].iter().filter_map(|&own| Some(self.shown_payoff(player, own, *reply(own)?))).collect()
        };
        let (minima, maxima) = (worst(0), worst(1));
        let (Some(floor), Some(ceiling)) = (minima.iter().max(), maxima.iter().min()) else { return };
        page.heading("Look for a saddle point");
        page.say("Write the least of each row beside it, and the most of each column below it.");
        let mut grid = self.grid(&all, page, |_, _| Mark::Plain, |_, _| Mark::Plain);
        let marked = |amount, best| Cell::marked(Mark::Underlined.when(amount == best), page.exact(amount));
        grid.header.push("Least".into());
        grid.rows.iter_mut().zip(&minima).for_each(|(row, least)| row.push(marked(least, floor)));
        grid.marked_row(["Most".into()].into_iter().chain(maxima.iter().map(|most| marked(most, ceiling))).collect());
        page.grid(grid);
        page.say(format!(
            "With one row {} can make sure of {}, and with one column {} can hold that to {}. {}",
            self.names.player(0),
            page.exact(floor),
            self.names.player(1),
            page.exact(ceiling),
            match floor == ceiling {
                true => format!("The two agree, so that is the value, with a saddle point at {named}."),
                false => "The two differ, so there is no saddle point, and the value lies between them.".into(),
            }
        ));
    }
}
