//! Pure equilibria, by underlining best responses.

use super::map;
use crate::kernel::argument::AllPure;
use crate::kernel::verified::Checked;
use crate::report::grid::{Grid, Mark};
use crate::report::naming;
use crate::report::page::Page;
use crate::report::picture::{INKS, Picture};
use crate::report::sections::Report;
use crate::report::table::sheet::{MOST_LINES, Sheet};
use crate::report::wording::{join_and, short_list};

/// Profiles against which the best responses are spelt out.
const MOST_PROFILES: usize = 8;

impl Checked<AllPure> {
    /// The equilibria that a shortened page keeps.
    fn shown(&self, page: &Page) -> Vec<usize> {
        let cells = &self.claim().cells;
        page.pick(cells.len(), MOST_LINES).into_iter().flatten().map(|index| cells[index]).collect()
    }
}

impl Report for Checked<AllPure> {
    fn title(&self) -> String {
        Sheet::of(self.game()).title("pure equilibria")
    }

    fn game(&self, page: &mut Page) {
        Sheet::of(self.game()).describe(page, &self.shown(page));
    }

    fn task(&self) -> String {
        "Underline each player's best responses, and find every Nash equilibrium in pure strategies.".into()
    }

    fn result(&self, page: &mut Page) {
        let (sheet, cells) = (Sheet::of(self.game()), &self.claim().cells);
        let names = naming::listed(cells.len(), |index| Some(sheet.cell(cells[index])));
        page.headline(match cells.len() {
            0 => "The game has no Nash equilibrium in pure strategies.".into(),
            1 => format!("The game has exactly one Nash equilibrium in pure strategies{names}."),
            count => format!("The game has exactly {count} Nash equilibria in pure strategies{names}."),
        });
        if cells.is_empty() {
            return page.say("Like every finite game, it has one in mixed strategies.");
        }
        let grid = Grid::new(["Strategies", "Payoffs"]).marked_rows(page.pick(cells.len(), MOST_LINES), |index| {
            vec![sheet.cell(cells[index]).into(), sheet.payoffs(page, cells[index], |_| Mark::Plain)]
        });
        page.grid(grid);
    }

    fn reasons(&self, page: &mut Page) {
        let (sheet, is_best) = (Sheet::of(self.game()), &self.facts().is_best);
        for view in sheet.some_players(page).into_iter().map(|player| self.game().view(player)) {
            page.heading(format!("The best responses of {}", sheet.player(view.player)));
            let grid = Grid::new(["Against", "The best is", "Which pays"]).words_in(1);
            page.grid(grid.rows(page.pick(view.profiles, MOST_PROFILES), |profile| {
                let best = (0..view.strategies).filter(|&own| is_best[view.player][view.cell(own, profile)]);
                let best: Vec<usize> = best.collect();
                let name = |index: usize| sheet.strategy(view.player, best[index]).into();
                let names = short_list(page.pick(best.len(), MOST_PROFILES), name).join(" or ");
                vec![sheet.profile(&view, profile), names, page.exact(&view.payoff(best[0], profile))]
            }));
        }
        page.heading("Where they meet");
        page.say("Underline the payoff of each best response.");
        let shown = self.shown(page);
        sheet.show_all(page, &shown, |page, cell| {
            sheet.payoffs(page, cell, |player| Mark::Underlined.when(is_best[player][cell]))
        });
        let cells = &self.claim().cells;
        let names = join_and(&short_list(page.pick(cells.len(), MOST_PROFILES), |index| sheet.cell(cells[index])));
        page.say(match cells.is_empty() {
            true => "Every cell has a payoff that is not underlined, and its player gains by changing alone.".into(),
            false => format!(
                "Every payoff is underlined in {names}: there nobody gains by changing alone. In any other cell, a \
                 player whose payoff is not underlined does."
            ),
        });
    }

    fn picture(&self) -> Picture {
        let (sheet, cells) = (Sheet::of(self.game()), &self.claim().cells);
        let players = if sheet.count() <= INKS.len() { sheet.count() } else { 0 };
        let caption = match players {
            0 => "The cells with a frame are the equilibria.",
            _ => {
                "A cell has a player's colour where that player makes a best response. One with every colour is an \
                 equilibrium."
            }
        };
        let mut picture = map::draw(&sheet, cells, caption, |picture, cell, (left, top), (right, bottom)| {
            let edge = |player: usize| left + (right - left) * player as f64 / players as f64;
            for player in (0..players).filter(|&player| self.facts().is_best[player][cell]) {
                picture.rect((edge(player), top), (edge(player + 1), bottom), INKS[player], 0.55);
            }
            if cells.binary_search(&cell).is_ok() {
                map::frame(picture, (left, top), (right, bottom));
            }
        });
        picture.player_legend((0..players).map(|player| sheet.subject(player)), 0.55);
        picture
    }
}
