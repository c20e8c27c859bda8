//! An equilibrium in fractions of a table that does not have two players.

use super::cast::Cast;
use super::{MOST_ACTIONS, MOST_PLAYERS, picture, script, table};
use crate::float::to_f64;
use crate::kernel::argument::TableEquilibrium;
use crate::kernel::error::Result;
use crate::kernel::verified::Checked;
use crate::report::script::{any, real};
use crate::report::table::names::support;
use crate::report::table::script::is_distribution;
use crate::report::{Grid, Page, Picture, Report, Script};

const MAX_CELLS: usize = 10_000;

pub struct RationalEquilibrium<'a> {
    checked: &'a Checked<TableEquilibrium>,
    cast: Cast,
}

impl<'a> RationalEquilibrium<'a> {
    /// `None` for two players, who have a report in rows and columns.
    pub fn of(checked: &'a Checked<TableEquilibrium>) -> Option<Self> {
        (checked.game().shape.len() != 2).then(|| Self { checked, cast: Cast::of_table(checked.game()) })
    }
}

impl Report for RationalEquilibrium<'_> {
    fn title(&self) -> String {
        self.cast.title.clone()
    }

    fn game(&self, page: &mut Page) {
        table::describe(self.checked.game(), &self.cast, page);
    }

    fn result(&self, page: &mut Page) {
        let claim = self.checked.claim();
        page.headline(match &self.cast.players[..] {
            [only] => format!("The most that {only} can get is {}.", page.in_full(&claim.payoffs[0])),
            _ if claim.strategies.iter().all(|mix| support(mix).len() == 1) => {
                "This is a Nash equilibrium in pure strategies.".into()
            }
            _ => "This is a Nash equilibrium in mixed strategies.".into(),
        });
        let mut grid = Grid::new(["Player", "Expects", "Plays", "With probability"]).words_in(2);
        for player in page.pick(claim.payoffs.len(), MOST_PLAYERS) {
            let Some(player) = player else {
                grid = grid.rows(vec![None], |_| Vec::new());
                continue;
            };
            let (decision, played) = (&self.cast.decisions[player], support(&claim.strategies[player]));
            grid = grid.rows(page.pick(played.len(), MOST_ACTIONS), |index| {
                let opening = [decision.name.clone(), page.both(&claim.payoffs[player])];
                let choice =
                    [decision.actions[played[index]].clone(), page.both(&claim.strategies[player][played[index]])];
                [if index == 0 { opening } else { Default::default() }, choice].concat()
            });
        }
        page.grid(grid);
    }

    fn reasons(&self, page: &mut Page) {
        let (claim, facts) = (self.checked.claim(), self.checked.facts());
        page.say(table::EARNINGS);
        for player in page.pick(claim.payoffs.len(), MOST_PLAYERS).into_iter().flatten() {
            let (decision, payoff) = (&self.cast.decisions[player], &claim.payoffs[player]);
            page.heading(format!("{} cannot do better", decision.name));
            let grid = Grid::new(["Strategy", "Played", "Earns", "Below the best by"]);
            page.grid(grid.rows(page.pick(decision.actions.len(), MOST_ACTIONS), |strategy| {
                let (name, earned) = (decision.actions[strategy].clone(), facts.earnings[player].of(strategy));
                vec![
                    name,
                    page.exact(&claim.strategies[player][strategy]),
                    page.both(&earned),
                    page.both(&(payoff - &earned)),
                ]
            }));
        }
        page.heading("Conclusion");
        page.say(
            "Every strategy that is played earns the most, so no player gains by changing alone: this is a Nash \
             equilibrium. This proof does not say whether the game has others.",
        );
    }

    fn picture(&self) -> Picture {
        let mixes: Vec<Vec<f64>> =
            self.checked.claim().strategies.iter().map(|mix| mix.iter().map(to_f64).collect()).collect();
        picture::bars(&self.cast, &mixes, "The equilibrium")
    }

    fn script(&self) -> Result<Script> {
        let (claim, mut script) = (self.checked.claim(), Script::new(&self.title(), "ALL"));
        script::state_rules(self.checked.game(), &self.cast, MAX_CELLS, &mut script)?;
        script.part("The claim: the profile x, and what each player expects.");
        for (name, probability) in script::profile("x", &self.cast).iter().zip(claim.strategies.iter().flatten()) {
            script.define(name, "Real", real(probability));
        }
        for (number, payoff) in (1..).zip(&claim.payoffs) {
            script.define(format_args!("payoff_{number}"), "Real", real(payoff));
        }
        for (player, decision) in self.cast.decisions.iter().enumerate() {
            let (name, count, payoff) = (&decision.name, decision.actions.len(), format!("payoff_{}", player + 1));
            script.deny(
                &format!("The claimed mix of {name} is not a probability distribution."),
                format_args!("(not {})", is_distribution(&format!("x_{}", player + 1), count)),
            );
            script.deny(
                &format!("The profile does not give {name} the claimed payoff."),
                format_args!("(not (= {} {payoff}))", script::expects(&self.cast, player, "x")),
            );
            let gains = |strategy| format!("(> {} {payoff})", script::earns(&self.cast, player, strategy, "x"));
            script.deny(&format!("Some strategy earns {name} more."), any((0..count).map(gains)));
        }
        Ok(script)
    }
}
