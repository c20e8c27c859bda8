//! One round of iterated dominance, from a verified proof.

use std::cmp::Ordering;

use super::sheet::{MOST_TERMS, Sheet, cell_of};
use crate::kernel::game::table::Table;
use crate::kernel::proof::dominance::Removal;
use crate::report::grid::{Cell, Mark};
use crate::report::mixes::weighed;
use crate::report::page::Page;
use crate::report::wording::{join_and, short_list};

/// The strategies that are `left` at its start, with those that go struck out, and the reason for each.
pub fn show_round(sheet: &Sheet, left: &[Vec<usize>], removals: &[Removal], page: &mut Page) {
    strike_out(sheet, left, removals, page);
    page.list(short_list(page.pick(removals.len(), 2 * MOST_TERMS), |index| {
        reason(sheet, left, &removals[index], page)
    }));
}

fn strike_out(sheet: &Sheet, left: &[Vec<usize>], removals: &[Removal], page: &mut Page) {
    let goes = |player, own| removals.binary_search_by_key(&(player, own), |gone| (gone.player, gone.strategy)).is_ok();
    let cell_with = |player: usize, own: usize| {
        cell_of(sheet.table, (0..left.len()).map(|other| if other == player { own } else { left[other][0] }))
    };
    let involved = removals.iter().take(MOST_TERMS).flat_map(|gone| {
        let dominators = gone.by.iter().take(MOST_TERMS).map(|entry| entry.0);
        dominators.chain([gone.strategy]).map(|own| cell_with(gone.player, own))
    });
    let entry = |page: &Page, cell| {
        let mut choices = Table::choices_in(&sheet.table.shape, cell).into_iter().enumerate();
        let mark = Mark::Struck.when(choices.any(|(player, own)| goes(player, own)));
        Cell::marked(mark, sheet.payoffs(page, cell, |_| Mark::Plain).text())
    };
    sheet.show(page, left, &involved.collect::<Vec<_>>(), |player, own| Mark::Struck.when(goes(player, own)), entry);
}

/// "Rose drops Down, which Up dominates: 3 > 1 against Left and 2 > 0 against Right."
fn reason(sheet: &Sheet, left: &[Vec<usize>], &Removal { player, strategy, ref by }: &Removal, page: &Page) -> String {
    let view = sheet.table.view(player);
    let profiles = view.profiles_among(left);
    let comparisons = short_list(page.pick(profiles.len(), MOST_TERMS), |index| {
        let amount = |own: usize| sheet.amount(player, own, profiles[index]);
        let (better, own) = (weighed(by, amount), amount(strategy));
        let sign = match better.cmp(&own) {
            Ordering::Greater => '>',
            Ordering::Equal => '=',
            Ordering::Less => '<',
        };
        format!("{} {sign} {} against {}", page.exact(&better), page.exact(&own), sheet.profile(&view, profiles[index]))
    });
    format!(
        "{} drops {}, which {}{} dominates{}: {}.",
        sheet.subject(player),
        sheet.strategy(player, strategy),
        if by.len() > 1 { "the mix " } else { "" },
        sheet.mix(page, player, by),
        if sheet.payee(player) == player { "" } else { " by conceding less" },
        join_and(&comparisons)
    )
}
