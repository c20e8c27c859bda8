//! A game whose positions are listed.

use std::collections::BTreeSet;

use super::common::{self, MOST_ROWS, joined};
use crate::kernel::argument::GrundyNumbers;
use crate::kernel::verified::Checked;
use crate::report::grid::Grid;
use crate::report::page::Page;
use crate::report::picture::Picture;
use crate::report::sections::Report;
use crate::report::wording::count_of;

impl Report for Checked<GrundyNumbers> {
    fn title(&self) -> String {
        common::title(&self.game().heading, "An impartial game")
    }

    fn game(&self, page: &mut Page) {
        let (game, positions) = (self.game(), &self.game().positions);
        common::introduce(page, &game.heading);
        let side_by_side =
            |page: &Page, parts: &[u32]| joined(page, parts.len(), " + ", |at| positions.name(parts[at]).into());
        page.say(format!(
            "Two players move in turn. A move is made in one position, and leaves any number of positions in its \
             place. Who cannot move loses. The start is {}, and there {} {} and {} in all.",
            side_by_side(page, &game.start),
            if positions.len() == 1 { "is" } else { "are" },
            count_of(positions.len(), "position"),
            count_of(positions.move_count(), "move"),
        ));
        if positions.move_count() > 0 && page.shows_all(positions.move_count(), MOST_ROWS) {
            let grid = Grid::new(["Position", "Move", "Leaves"]).words_in(1).words_in(2);
            page.grid(grid.groups((0..positions.len()).map(Some).collect(), |position| {
                let row = |each| vec![positions.label(each).to_owned(), side_by_side(page, positions.parts(each))];
                (vec![positions.name(position as u32).into()], positions.moves(position as u32).map(row).collect())
            }));
        }
    }

    fn task(&self) -> String {
        common::TASK.into()
    }

    fn result(&self, page: &mut Page) {
        let game = self.game();
        common::result(page, &self.sum(), "Position", |at| game.positions.name(game.start[at]).into());
    }

    fn reasons(&self, page: &mut Page) {
        let (game, numbers, order) = (self.game(), &self.evidence().numbers, self.by_rank());
        let positions = &game.positions;
        common::theory(page);
        page.say("A move leaves only positions that stand higher in this table, so play ends.");
        let grid = Grid::new(["Position", "Its moves lead to", "Grundy number"]).words_in(1);
        page.grid(grid.rows(page.pick(order.len(), MOST_ROWS), |row| {
            let leads_to = |each| positions.parts(each).iter().fold(0, |sum, &part| sum ^ numbers[part as usize]);
            let next = Vec::from_iter(positions.moves(order[row]).map(leads_to).collect::<BTreeSet<_>>());
            let next = joined(page, next.len(), ", ", |at| next[at].to_string());
            vec![positions.name(order[row]).into(), next, numbers[order[row] as usize].to_string()]
        }));
        common::conclude(page, self.claim().grundy, game.start.len(), |at| numbers[game.start[at] as usize]);
    }

    fn picture(&self) -> Picture {
        let numbers: Vec<u32> = self.by_rank().iter().map(|&it| self.evidence().numbers[it as usize]).collect();
        common::dots(&numbers, "position, in the table's order", None)
    }
}

impl Checked<GrundyNumbers> {
    fn by_rank(&self) -> Vec<u32> {
        let mut order: Vec<u32> = self.game().positions.all().collect();
        order.sort_by_key(|&position| self.evidence().ranks[position as usize]);
        order
    }
}
