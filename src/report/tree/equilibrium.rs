//! One equilibrium of a tree: Nash, subgame perfect or sequential.

use super::named::{MOST_PLAYERS, MOST_SETS};
use super::rows::{action_rows, named};
use super::solved::Solved;
use super::{bayes, game, indifference, induction, picture, ties};
use crate::kernel::argument::{SequentialEquilibrium, TreeEquilibrium};
use crate::kernel::check::tree::sequential::Standing;
use crate::kernel::error::Result;
use crate::kernel::game::tree::{Bayesian, Move};
use crate::kernel::number::Number;
use crate::kernel::verified::Checked;
use crate::report::bayesian::Types;
use crate::report::grid::Grid;
use crate::report::naming;
use crate::report::page::Page;
use crate::report::picture::Picture;
use crate::report::sections::{ProveDominance, Report};
use crate::report::wording::{join_and, short_list};

macro_rules! report {
    ($($argument:ty),*) => {$(
        impl Report for Checked<$argument> {
            fn title(&self) -> String {
                game::title(self.game())
            }

            fn game(&self, page: &mut Page) {
                game::describe(self.game(), self.solved().facts.constant_sum.as_ref(), page);
            }

            fn task(&self) -> String {
                self.solved().task()
            }

            fn result(&self, page: &mut Page) {
                self.solved().result(page);
            }

            fn working(&self, page: &mut Page, _: ProveDominance) -> Result<()> {
                indifference::show(self.game(), 1, |_| self.solved().view, page)
            }

            fn reasons(&self, page: &mut Page) {
                self.solved().reasons(page);
            }

            fn picture(&self) -> Picture {
                picture::draw(&self.solved().view)
            }

        }
    )*};
}
report!(TreeEquilibrium, SequentialEquilibrium);

impl Solved<'_> {
    fn concept(&self) -> &'static str {
        match (self.trembles, self.subgame_perfect) {
            (Some(_), _) => "sequential equilibrium",
            (None, _) if Bayesian::of(self.view.tree).is_some() => "Bayesian Nash equilibrium",
            (None, true) => "subgame-perfect equilibrium",
            (None, false) => "Nash equilibrium",
        }
    }

    fn has_impossible_sets(&self) -> bool {
        self.view.standings.is_some_and(|all| all.values().any(Standing::is_ruled_out))
    }

    fn task(&self) -> String {
        let beliefs = if self.trembles.is_some() { " Give the beliefs at each information set." } else { "" };
        format!("Find a {}, and what each player expects in it.{beliefs}", self.concept())
    }

    fn result(&self, page: &mut Page) {
        let (view, players) = (&self.view, self.payoffs.len());
        let (first, payoff) = (view.player(0), page.in_full(&self.payoffs[0]));
        if players == 1 {
            page.headline(format!("{first} can expect {payoff}, and no more.{}", naming::optimal_play(named(view))));
        } else if self.facts.constant_sum.is_some() {
            page.headline(format!(
                "{first} can expect {payoff}, and {} can hold {first} to that.{}",
                view.player(1),
                naming::optimal_play(named(view))
            ));
            page.say(format!("These strategies are a {}.", self.concept()));
        } else {
            let payoffs = short_list(page.pick(players, MOST_PLAYERS), |player| {
                format!("{} expects {}", view.player(player), page.in_full(&self.payoffs[player]))
            });
            page.headline(format!("In {}, {}.", naming::this(self.concept(), named(view)), join_and(&payoffs)));
        }
        game::note_rounding(view.tree, page);
        if self.has_impossible_sets() {
            page.say(
                "Some information sets lie wholly behind chance moves of probability 0. Beliefs ask nothing of \
                the play there.",
            );
        }
        for player in page.pick(players, MOST_PLAYERS).into_iter().flatten() {
            self.show_strategy(player, page);
            bayes::show_beliefs(view, player, page);
        }
        if self.subgame_perfect && self.facts.constant_sum.is_none() {
            ties::note(view, page);
        }
    }

    fn show_strategy(&self, player: usize, page: &mut Page) {
        let view = &self.view;
        let sets: Vec<usize> = view.tree.sets_of(player).map(|(set, _)| set).collect();
        if sets.is_empty() {
            return;
        }
        page.heading(format!("The strategy of {}", view.player(player)));
        let place = if Bayesian::of(view.tree).is_some() { "Type" } else { "Information set" };
        let grid = Grid::new([place, "Action", "Probability"]).words_in(1);
        page.grid(grid.groups(page.pick(sets.len(), MOST_SETS), |index| {
            let (set, mix) = (sets[index], view.mix(sets[index]));
            let (played, mix): (Vec<usize>, Vec<Number>) =
                mix.iter().cloned().enumerate().filter(|(_, probability)| probability.is_positive()).unzip();
            let row =
                |it: usize| vec![view.action(Move { set, action: played[it] }).into(), page.both(&mix[it]).into()];
            (vec![view.set(set)], action_rows(page, &mix, row))
        }));
    }

    fn reasons(&self, page: &mut Page) {
        let types = Types::of(self.view.tree).filter(|_| self.trembles.is_none());
        if let Some(types) = &types {
            types.explain_profile(&self.view, page);
        } else if induction::explain(self, page).is_err() {
            page.say("The figures are too long to work out here. The checker has found no better response.");
        }
        page.heading("Conclusion");
        let (first, payoff) = (self.view.player(0), page.exact(&self.payoffs[0]));
        if self.payoffs.len() == 1 {
            return page.say(format!("No strategy earns {first} more than {payoff}, so this one is optimal."));
        }
        let equilibrium = match (self.trembles, self.subgame_perfect) {
            (Some(_), _) if self.has_impossible_sets() => {
                "The beliefs are the limit of Bayes' rule, and under them no player gains at any information set that \
                 chance allows, reached or not. So this is a sequential equilibrium, and therefore subgame perfect."
            }
            (Some(_), _) => {
                "The beliefs are the limit of Bayes' rule, and under them no player gains at any information set, \
                 reached or not. So this is a sequential equilibrium, and therefore subgame perfect."
            }
            (None, _) if types.is_some() => {
                "Each type plays only actions of the highest expected payoff, so the strategies are a Bayesian Nash \
                 equilibrium."
            }
            (None, true) => {
                "No player gains in any subgame by changing her strategy alone, so the strategies are a \
                 subgame-perfect equilibrium."
            }
            (None, false) => {
                "No player gains by changing her strategy alone, so the strategies are a Nash equilibrium."
            }
        };
        page.say(match self.facts.constant_sum {
            Some(_) => format!(
                "{equilibrium} As one player's gain is the other's loss, both strategies are optimal, and every \
                 equilibrium gives {first} {payoff}: that is the value of the game."
            ),
            None => format!("{equilibrium} The game may have others, with other payoffs."),
        });
    }
}
