//! One equilibrium of a table, told in its own labels.

pub(super) mod curves;
pub(super) mod game;
pub(super) mod names;
mod reasons;
pub(super) mod script;
mod shading;
pub(super) mod working;

use super::players::RationalEquilibrium;
use super::{Grid, Page, Picture, Report, Script};
use crate::kernel::argument::TableEquilibrium;
use crate::kernel::error::Result;
use crate::kernel::verified::Checked;
use names::{HEADINGS, LINES, Names, support};

const MOST_ROWS: usize = 24;

impl Report for Checked<TableEquilibrium> {
    fn title(&self) -> String {
        if let Some(report) = RationalEquilibrium::of(self) {
            return report.title();
        }
        Names::of(self.game()).title(match self.facts().constant_sum {
            true if game::first_sum(self.game()).is_zero() => "zero-sum",
            true => "constant-sum",
            false => "two-player",
        })
    }

    fn game(&self, page: &mut Page) {
        if let Some(report) = RationalEquilibrium::of(self) {
            return report.game(page);
        }
        game::describe(self.game(), self.facts().constant_sum, std::slice::from_ref(self.claim()), page);
    }

    fn result(&self, page: &mut Page) {
        if let Some(report) = RationalEquilibrium::of(self) {
            return report.result(page);
        }
        let (names, claim) = (Names::of(self.game()), self.claim());
        let (first, second, value) = (names.player(0), names.player(1), page.in_full(&claim.payoffs[0]));
        page.headline(match self.facts().constant_sum {
            true => format!("The value of the game to {first} is {value}."),
            false => format!(
                "In this equilibrium {first} expects {value}, and {second} expects {}.",
                page.in_full(&claim.payoffs[1])
            ),
        });
        for (player, chances) in claim.strategies.iter().enumerate() {
            let played = support(chances);
            let all = chances.len() <= MOST_ROWS;
            if !all {
                let (count, lines) = (played.len(), LINES[player]);
                page.say(format!("{} uses {count} of the {} {lines}s:", names.subject(player), chances.len()));
            }
            let shown = if all { (0..chances.len()).collect() } else { played };
            let grid = Grid::new([HEADINGS[player].into(), format!("{} plays it", names.subject(player))]);
            page.grid(grid.rows(page.pick_with(shown.len(), MOST_ROWS, |_| true), |index| {
                vec![names.short(player, shown[index]), page.both(&chances[shown[index]])]
            }));
        }
        game::note_near_constant_sum(self.game(), self.facts().constant_sum, page);
    }

    fn task(&self) -> String {
        match self.facts().constant_sum {
            true => "Find the value of the game, and an optimal strategy for each player.".into(),
            false => "Find a Nash equilibrium, and what each player expects in it.".into(),
        }
    }

    fn working(&self, page: &mut Page) {
        if RationalEquilibrium::of(self).is_none() {
            working::show(self.game(), self.facts().constant_sum, std::slice::from_ref(self.claim()), page);
        }
    }

    fn reasons(&self, page: &mut Page) {
        if let Some(report) = RationalEquilibrium::of(self) {
            return report.reasons(page);
        }
        reasons::explain(self, page);
    }

    fn picture(&self) -> Picture {
        if let Some(report) = RationalEquilibrium::of(self) {
            return report.picture();
        }
        match self.game().shape == [2, 2] && !self.facts().constant_sum {
            true => curves::best_replies(self.game(), &[&self.claim().strategies]),
            false => shading::draw(self),
        }
    }

    fn script(&self) -> Result<Script> {
        if let Some(report) = RationalEquilibrium::of(self) {
            return report.script();
        }
        script::write(self)
    }
}
