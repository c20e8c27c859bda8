//! All equilibria of a two-player table.

mod answer;
mod cases;
mod components;
mod picture;
mod script;

pub use components::Component;

use super::page::GAP;
use super::table::names::{LINES, Names};
use super::table::{curves, game, working};
use super::{Grid, Page, Picture, Report, Script, short_list};
use crate::kernel::argument::AllEquilibria;
use crate::kernel::error::Result;
use crate::kernel::verified::Checked;

const MOST_EQUILIBRIA: usize = 12;
const MOST_STRATEGIES: usize = 6;
/// Characters in the longest fraction that leaves room for the other columns.
const NARROW: usize = 11;

type List = Checked<AllEquilibria>;

impl Report for List {
    fn title(&self) -> String {
        let title = Names::of(self.game()).title("two-player");
        format!("{title}: {} equilibria", if self.claim().complete { "all" } else { "some" })
    }

    fn game(&self, page: &mut Page) {
        game::describe(self.game(), self.facts().constant_sum, &self.claim().equilibria, page);
    }

    fn result(&self, page: &mut Page) {
        answer::tell(self, page);
        game::note_near_constant_sum(self.game(), self.facts().constant_sum, page);
    }

    fn task(&self) -> String {
        "Find all Nash equilibria, pure and mixed, and show that there are no others.".into()
    }

    fn working(&self, page: &mut Page) {
        working::show(self.game(), self.facts().constant_sum, &self.claim().equilibria, page);
    }

    fn reasons(&self, page: &mut Page) {
        page.heading("Nobody can do better");
        show_earnings(self, 0, page);
        show_earnings(self, 1, page);
        page.say("In each equilibrium the starred strategies earn the most, so no other mix earns more.");
        page.heading("Each equilibrium listed is extreme");
        page.say(
            "That means that it does not lie between two others. Each mix is the only one that plays just those \
             strategies and has just those best replies, as the checker has verified. Every equilibrium of a game is \
             an average of extreme ones whose row mixes are all in equilibrium with all their column mixes.",
        );
        if self.claim().complete {
            page.heading("There is no other");
            cases::tell(self, page);
        } else {
            page.heading("There may be others");
            page.say("The search did not go through all cases, so the proof says nothing about other equilibria.");
        }
    }

    fn picture(&self) -> Picture {
        if self.game().shape != [2, 2] || !self.claim().complete {
            return picture::draw(self);
        }
        let profiles: Vec<_> = self.claim().equilibria.iter().map(|listed| &listed.strategies[..]).collect();
        curves::best_replies(self.game(), &profiles)
    }

    fn script(&self) -> Result<Script> {
        script::write(self)
    }
}

fn show_earnings(list: &List, player: usize, page: &mut Page) {
    let (names, equilibria) = (Names::of(list.game()), &list.claim().equilibria);
    page.say(format!(
        "What each {} earns against the mix of {}, with a star if it is played:",
        LINES[player],
        names.player(1 - player)
    ));
    let shown = page.pick(list.game().shape[player], MOST_STRATEGIES);
    let header = ["Equilibrium".into()].into_iter().chain(short_list(shown.clone(), |it| names.strategy(player, it)));
    let grid = Grid::new(header).rows(page.pick(equilibria.len(), MOST_EQUILIBRIA), |index| {
        let earned = |strategy: usize| {
            let star = if equilibria[index].strategies[player][strategy].is_zero() { "" } else { "*" };
            let earned = list.facts().earnings[index][player].of(strategy);
            let exact = page.exact(&earned);
            match earned.floor() == earned || page.shows_all(exact.len(), NARROW) {
                true => format!("{star}{exact}"),
                false => format!("{star}≈{}", page.decimal(&earned)),
            }
        };
        [(index + 1).to_string()].into_iter().chain(shown.iter().map(|it| it.map_or(GAP.into(), earned))).collect()
    });
    page.grid(grid);
}
