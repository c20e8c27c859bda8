//! An octal game, told in heaps and tokens.

use super::common::{self, MOST_ROWS, MOST_TERMS, joined};
use crate::kernel::argument::OctalNumbers;
use crate::kernel::game::impartial::Code;
use crate::kernel::proof::impartial::octal::Period;
use crate::kernel::verified::Checked;
use crate::report::grid::Grid;
use crate::report::page::Page;
use crate::report::picture::Picture;
use crate::report::sections::Report;
use crate::report::wording::{count_of, short_list};

/// The heaps in a row of the table, unless a short period suggests fewer.
const COLUMNS: usize = 12;

impl Report for Checked<OctalNumbers> {
    fn title(&self) -> String {
        common::title(&self.game().heading, "An octal game")
    }

    fn game(&self, page: &mut Page) {
        let game = self.game();
        common::introduce(page, &game.heading);
        page.say(format!(
            "Two players move in turn, each time in one heap of tokens, and who cannot move loses. The start is {}. \
             The moves are those of the octal game {}.",
            joined(page, game.heaps.len(), " + ", |at| page.exact(&game.heaps[at])),
            game.code
        ));
        let allowed: Vec<_> = game.code.digits().iter().enumerate().filter(|(_, digit)| **digit != 0).collect();
        page.list(short_list(page.pick(allowed.len(), MOST_TERMS), |at| {
            let (taken, digit) = allowed[at];
            let ways =
                [(Code::LEAVES_NONE, "nothing"), (Code::LEAVES_ONE, "one heap"), (Code::LEAVES_TWO, "two heaps")];
            let ways: Vec<&str> = ways.iter().filter(|(bit, _)| digit & bit != 0).map(|way| way.1).collect();
            format!("Take {} from a heap, and leave {} of it.", count_of(taken, "token"), ways.join(" or "))
        }));
    }

    fn task(&self) -> String {
        common::TASK.into()
    }

    fn result(&self, page: &mut Page) {
        common::result(page, &self.sum(), "Heap", |at| self.game().heaps[at].to_string());
        if self.claim().grundy != 0 {
            page.say("A move is written as (tokens taken, smaller part, larger part).");
        }
        if let Some(Period { length, from }) = self.claim().period {
            page.say(format!("From heap {from} on, the Grundy numbers have the period {length}."));
        }
    }

    fn reasons(&self, page: &mut Page) {
        let (game, numbers, period) = (self.game(), &self.evidence().numbers, self.claim().period);
        common::theory(page);
        page.say("A move leaves only smaller heaps, so each number in this table follows from those before it.");
        // Whole periods in a row put equal numbers below each other.
        let width = period.filter(|it| it.length <= COLUMNS).map_or(COLUMNS, |it| COLUMNS - COLUMNS % it.length);
        let rows: Vec<&[u32]> = numbers.chunks(width).collect();
        let header = ["Heap".into()].into_iter().chain((0..width.min(numbers.len())).map(|more| format!("+{more}")));
        page.grid(Grid::new(header.collect::<Vec<String>>()).rows(page.pick(rows.len(), MOST_ROWS), |row| {
            [(row * width).to_string()].into_iter().chain(rows[row].iter().map(u32::to_string)).collect()
        }));
        if let Some(period) = period {
            explain_period(page, &game.code, period);
        }
        let number = |at: usize| self.facts().heaps.of_heap(&game.heaps[at]).unwrap_or_default();
        common::conclude(page, self.claim().grundy, game.heaps.len(), number);
    }

    fn picture(&self) -> Picture {
        common::dots(&self.evidence().numbers, "heap", self.claim().period.map(|period| period.from))
    }
}

fn explain_period(page: &mut Page, code: &Code, period: Period) {
    let (Period { length, from }, needed) = (period, period.heaps_needed(code));
    page.heading("The period");
    page.say(format!(
        "In the table, each heap from {} on has the number of the heap that is {length} smaller. A move takes at most \
         {}, and the table has all heaps below",
        from + length,
        count_of(code.longest(), "token")
    ));
    page.formula(format!("2 × {} + 2 × {length} + {} = {needed}", from.max(1), code.longest()));
    page.say(format!(
        "From there on, every move leaves a part of at least {} tokens, which keeps its number with {length} fewer. \
         So the moves of such a heap lead to the same numbers as those of the heap that is {length} smaller, and the \
         period goes on for ever (Guy and Smith).",
        from.max(1) + length
    ));
}
