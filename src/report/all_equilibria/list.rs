//! The report on a list, and why each entry is an extreme equilibrium.

use super::components::components;
use super::{answer, cases, picture};
use crate::kernel::argument::AllEquilibria;
use crate::kernel::error::Result;
use crate::kernel::verified::Checked;
use crate::report::cast::LINES;
use crate::report::grid::Grid;
use crate::report::page::{GAP, Page};
use crate::report::picture::Picture;
use crate::report::sections::{ProveDominance, Report};
use crate::report::table::sheet::{Sheet, covering_cells};
use crate::report::table::{curves, working};
use crate::report::wording::short_list;

const MOST_EQUILIBRIA: usize = 12;
const MOST_STRATEGIES: usize = 6;
/// Characters in the longest fraction that leaves room for the other columns.
const NARROW: usize = 11;

fn sheet(list: &Checked<AllEquilibria>) -> Sheet<'_> {
    Sheet::new(list.game(), list.facts().constant_sum)
}

impl Report for Checked<AllEquilibria> {
    fn title(&self) -> String {
        sheet(self).title(if self.claim().complete { "all equilibria" } else { "some equilibria" })
    }

    fn game(&self, page: &mut Page) {
        let played = [0, 1].map(|player| {
            let is_played =
                |own: &usize| self.claim().equilibria.iter().any(|it| it.strategies[player][*own].is_positive());
            (0..self.game().shape[player]).filter(is_played).collect()
        });
        sheet(self).describe(page, &covering_cells(self.game(), &played, usize::MAX));
    }

    fn result(&self, page: &mut Page) {
        answer::tell(self, page);
        sheet(self).note_near_constant_sum(page);
    }

    fn task(&self) -> String {
        "Find all Nash equilibria, pure and mixed, and show that there are no others.".into()
    }

    fn working(&self, page: &mut Page, dominance: ProveDominance) -> Result<()> {
        working::show(&sheet(self), &self.claim().equilibria, dominance, page)
    }

    fn reasons(&self, page: &mut Page) {
        page.heading("Nobody can do better");
        show_earnings(self, 0, page);
        show_earnings(self, 1, page);
        page.say("In each equilibrium the starred strategies earn the most, so no other mix earns more.");
        if !is_finite(self) {
            explain_extreme(page);
        }
        if self.claim().complete {
            page.heading("There is no other");
            page.say(
                "In an equilibrium, whatever is played is a best reply. The checker has gone through every case of \
                 which strategies are played and which are best replies, and found that the list lacks nothing.",
            );
        } else {
            page.heading("There may be others");
            page.say("The search did not go through all cases, so the proof says nothing about other equilibria.");
        }
    }

    fn appendix(&self, page: &mut Page) {
        if self.claim().complete {
            page.section("Appendix: the cases");
            cases::tell(self, page);
            if is_finite(self) {
                explain_extreme(page);
            }
        }
    }

    fn picture(&self) -> Picture {
        if self.game().shape != [2, 2] || !self.claim().complete {
            return picture::draw(self);
        }
        let profiles: Vec<_> = self.claim().equilibria.iter().map(|listed| &listed.strategies[..]).collect();
        curves::best_replies(&sheet(self), &profiles)
    }
}

fn is_finite(list: &Checked<AllEquilibria>) -> bool {
    list.claim().complete && components(&list.claim().equilibria).len() == list.claim().equilibria.len()
}

fn explain_extreme(page: &mut Page) {
    page.heading("Each equilibrium listed is extreme");
    page.say(
        "That means that it does not lie between two others. Each mix is the only one that plays just those \
         strategies and has just those best replies, as the checker has verified. Every equilibrium of a game is an \
         average of extreme ones whose row mixes are all in equilibrium with all their column mixes.",
    );
}

fn show_earnings(list: &Checked<AllEquilibria>, player: usize, page: &mut Page) {
    let (sheet, equilibria) = (Sheet::of(list.game()), &list.claim().equilibria);
    page.say(format!(
        "What each {} earns against the mix of {}, with a star if it is played:",
        LINES[player],
        sheet.player(1 - player)
    ));
    let shown = page.pick(list.game().shape[player], MOST_STRATEGIES);
    let header =
        ["Equilibrium".into()].into_iter().chain(short_list(shown.clone(), |it| sheet.strategy(player, it).into()));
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
