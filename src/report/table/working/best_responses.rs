//! The search for pure equilibria: best responses underlined, or each strategy's worst case.

use crate::kernel::number::Number;
use crate::report::grid::{Cell, Mark};
use crate::report::page::Page;
use crate::report::table::sheet::Sheet;
use crate::report::wording::{join_and, short_list};

const MOST_CELLS: usize = 8;

pub fn show(sheet: &Sheet, page: &mut Page) {
    let cells = 0..sheet.table.payoffs[0].len();
    let pure: Vec<_> = cells.filter(|&cell| is_best(sheet, 0, cell) && is_best(sheet, 1, cell)).collect();
    let named = join_and(&short_list(page.pick(pure.len(), MOST_CELLS), |index| sheet.cell(pure[index])));
    if sheet.constant_sum {
        return saddle_points(sheet, &named, page);
    }
    page.heading("Underline the best responses");
    page.say(format!(
        "In each column, underline the best payoff for {}; in each row, the best for {}.",
        sheet.player(0),
        sheet.player(1)
    ));
    sheet.show_all(page, &[], |page, cell| {
        sheet.payoffs(page, cell, |player| Mark::Underlined.when(is_best(sheet, player, cell)))
    });
    page.say(match pure.len() {
        0 => "No cell has both payoffs underlined, so there is no equilibrium in pure strategies.".into(),
        1 => format!("Both payoffs are underlined only in {named}: it is the one equilibrium in pure strategies."),
        _ => format!("Both payoffs are underlined in {named}: these are the equilibria in pure strategies."),
    });
}

fn is_best(sheet: &Sheet, player: usize, cell: usize) -> bool {
    let view = sheet.table.view(player);
    let (chosen, profile) = view.split(cell);
    (0..view.strategies).all(|own| view.payoff(own, profile) <= view.payoff(chosen, profile))
}

fn saddle_points(sheet: &Sheet, named: &str, page: &mut Page) {
    let all = sheet.table.all_strategies();
    let amounts =
        |player: usize, own: usize| all[1 - player].iter().map(move |&other| sheet.amount(player, own, other));
    let minima: Vec<Number> = all[0].iter().filter_map(|&row| amounts(0, row).min()).collect();
    let maxima: Vec<Number> = all[1].iter().filter_map(|&column| amounts(1, column).max()).collect();
    let (Some(floor), Some(ceiling)) = (minima.iter().max(), maxima.iter().min()) else { return };
    page.heading("Look for a saddle point");
    page.say("Write the least of each row beside it, and the most of each column below it.");
    let plain = |page: &Page, cell| sheet.payoffs(page, cell, |_| Mark::Plain);
    let mut grid = sheet.grids(page, &all, &[], |_, _| Mark::Plain, plain).swap_remove(0);
    let marked = |amount, best| Cell::marked(Mark::Underlined.when(amount == best), page.exact(amount));
    grid.header.push("Least".into());
    grid.rows.iter_mut().zip(&minima).for_each(|(row, least)| row.push(marked(least, floor)));
    grid.marked_row(["Most".into()].into_iter().chain(maxima.iter().map(|most| marked(most, ceiling))).collect());
    page.grid(grid);
    page.say(format!(
        "With one row {} can make sure of {}, and with one column {} can hold that to {}. {}",
        sheet.player(0),
        page.exact(floor),
        sheet.player(1),
        page.exact(ceiling),
        match floor == ceiling {
            true => format!("The two agree, so that is the value, with a saddle point at {named}."),
            false => "The two differ, so there is no saddle point, and the value lies between them.".into(),
        }
    ));
}
