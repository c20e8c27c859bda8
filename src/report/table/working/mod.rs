//! How to solve a small two-player table by hand, as a textbook does.

mod best_responses;
mod indifference;
mod replies;

use super::elimination::show_round;
use super::sheet::Sheet;
use crate::kernel::error::Result;
use crate::kernel::proof::dominance::remove;
use crate::kernel::proof::table::Claim;
use crate::kernel::verified::AnyChecked;
use crate::report::page::Page;
use crate::report::sections::ProveDominance;
use crate::report::wording::join_and;

/// Nobody solves a table by hand if a player has more strategies.
const MOST_STRATEGIES: usize = 8;

/// Shows the way to these equilibria, which the checker has accepted.
pub fn show(sheet: &Sheet, equilibria: &[Claim], dominance: ProveDominance, page: &mut Page) -> Result<()> {
    let table = sheet.table;
    let is_small = table.shape.len() == 2 && table.shape.iter().all(|count| (2..=MOST_STRATEGIES).contains(count));
    if is_small && table.payoffs.iter().flatten().all(|payoff| payoff.as_small().is_some()) {
        page.section("How to find it");
        best_responses::show(sheet, page);
        let left = eliminate(sheet, dominance, page)?;
        replies::show(sheet, &left, equilibria, page);
        indifference::show(sheet, equilibria, page);
    }
    Ok(())
}

/// Strikes out strictly dominated strategies round by round, and gives those that each player has left.
fn eliminate(sheet: &Sheet, dominance: ProveDominance, page: &mut Page) -> Result<Vec<Vec<usize>>> {
    let (verified, mut left) = (dominance(sheet.table)?, sheet.table.all_strategies());
    let AnyChecked::IteratedDominance(checked) = verified.checked() else {
        unreachable!("the proof that was asked for is one of dominance")
    };
    let rounds = &checked.claim().rounds;
    if rounds.is_empty() {
        return Ok(left);
    }
    page.heading("Strike out dominated strategies");
    page.say("No equilibrium uses a strategy if another, or a mix of others, does better whatever the opponent does.");
    for (number, round) in (1..).zip(rounds) {
        page.say(format!("Round {number}:"));
        show_round(sheet, &left, round, page);
        remove(round, &mut left);
    }
    let [rows, columns] = [0, 1]
        .map(|player| join_and(&Vec::from_iter(left[player].iter().map(|&it| sheet.strategy(player, it).into()))));
    page.say(format!("That leaves {rows} for {}, and {columns} for {}.", sheet.player(0), sheet.player(1)));
    Ok(left)
}
