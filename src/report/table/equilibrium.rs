//! One equilibrium of a table, in fractions.

use super::sheet::{HEADINGS, MOST_LINES, MOST_PLAYERS, Sheet, first_sum, played_cells};
use super::{curves, reasons, shading, working};
use crate::kernel::argument::TableEquilibrium;
use crate::kernel::error::Result;
use crate::kernel::proof::table::Claim;
use crate::kernel::verified::Checked;
use crate::report::cast::{LINES, table_title};
use crate::report::grid::Grid;
use crate::report::mixes::support;
use crate::report::naming;
use crate::report::page::Page;
use crate::report::picture::Picture;
use crate::report::sections::{ProveDominance, Report};
use crate::report::wording::short_rows;

fn sheet(checked: &Checked<TableEquilibrium>) -> Sheet<'_> {
    Sheet::new(checked.game(), checked.facts().constant_sum)
}

impl Report for Checked<TableEquilibrium> {
    fn title(&self) -> String {
        let kind = match self.facts().constant_sum && self.game().shape.len() == 2 {
            true if first_sum(self.game()).is_zero() => "zero-sum",
            true => "constant-sum",
            false => "two-player",
        };
        table_title(self.game(), kind)
    }

    fn game(&self, page: &mut Page) {
        sheet(self).describe(page, &played_cells(self.game(), &self.claim().strategies));
    }

    fn task(&self) -> String {
        match self.facts().constant_sum {
            true => "Find the value of the game, and an optimal strategy for each player.".into(),
            false => "Find a Nash equilibrium, and what each player expects in it.".into(),
        }
    }

    fn result(&self, page: &mut Page) {
        let tell = if self.game().shape.len() == 2 { tell_rows_and_columns } else { tell_each_player };
        tell(&sheet(self), self.claim(), page);
    }

    fn working(&self, page: &mut Page, dominance: ProveDominance) -> Result<()> {
        working::show(&sheet(self), std::slice::from_ref(self.claim()), dominance, page)
    }

    fn reasons(&self, page: &mut Page) {
        reasons::explain(self, sheet(self), page);
    }

    fn picture(&self) -> Picture {
        let sheet = sheet(self);
        match self.game().shape[..] {
            [2, 2] if !sheet.constant_sum => curves::best_replies(&sheet, &[&self.claim().strategies]),
            [_, _] => shading::draw(self, &sheet),
            _ => sheet.bars(&self.claim().strategies, "The equilibrium"),
        }
    }
}

fn tell_rows_and_columns(sheet: &Sheet, claim: &Claim, page: &mut Page) {
    let (first, second, value) = (sheet.player(0), sheet.player(1), page.in_full(&claim.payoffs[0]));
    let name = sheet.named(&claim.strategies);
    page.headline(match sheet.constant_sum {
        true => format!("The value of the game to {first} is {value}.{}", naming::optimal_play(name)),
        false => format!(
            "In {}, {first} expects {value}, and {second} expects {}.",
            naming::this("equilibrium", name),
            page.in_full(&claim.payoffs[1])
        ),
    });
    for (player, chances) in claim.strategies.iter().enumerate() {
        let played = support(chances);
        let all = chances.len() <= MOST_LINES;
        if !all {
            let (count, lines) = (played.len(), LINES[player]);
            page.say(format!("{} uses {count} of the {} {lines}s:", sheet.subject(player), chances.len()));
        }
        let shown = if all { (0..chances.len()).collect() } else { played };
        let grid = Grid::new([HEADINGS[player].into(), format!("{} plays it", sheet.subject(player))]);
        page.grid(grid.rows(page.pick_with(shown.len(), MOST_LINES, |_| true), |index| {
            vec![sheet.short(player, shown[index]).into(), page.both(&chances[shown[index]])]
        }));
    }
    sheet.note_near_constant_sum(page);
}

fn tell_each_player(sheet: &Sheet, claim: &Claim, page: &mut Page) {
    let name = sheet.named(&claim.strategies);
    let kind = if claim.strategies.iter().all(|mix| support(mix).len() == 1) { "pure" } else { "mixed" };
    page.headline(match &claim.payoffs[..] {
        [only] => format!(
            "The most that {} can get is {}.{}",
            sheet.player(0),
            page.in_full(only),
            naming::optimal_play(name)
        ),
        _ => format!("{} is a Nash equilibrium in {kind} strategies.", name.as_deref().unwrap_or("This")),
    });
    let grid = Grid::new(["Player", "Expects", "Plays", "With probability"]).words_in(2);
    page.grid(grid.groups(page.pick(sheet.count(), MOST_PLAYERS), |player| {
        let (chances, played) = (&claim.strategies[player], support(&claim.strategies[player]));
        let rows = short_rows(page.pick(played.len(), MOST_LINES), |index| {
            vec![sheet.strategy(player, played[index]).into(), page.both(&chances[played[index]])]
        });
        (vec![sheet.subject(player).into(), page.both(&claim.payoffs[player])], rows)
    }));
}
