//! Any profile of a table: what each strategy earns against it, and so who gains by changing alone.

use super::reasons::{EARNINGS, strategies_to_show};
use super::sheet::{MOST_LINES, MOST_PLAYERS, MOST_TERMS, Sheet};
use crate::kernel::check::table::Earnings;
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;
use crate::report::grid::{Cell, Grid, Mark};
use crate::report::mixes::{played, support};
use crate::report::page::Page;
use crate::report::wording::{equation, factor};

pub fn show_profile(sheet: &Sheet, profile: &[Vec<Number>], page: &mut Page) {
    page.grid(Grid::new(["Player", "Plays"]).words_in(1).rows(page.pick(sheet.count(), MOST_PLAYERS), |player| {
        vec![sheet.subject(player).into(), sheet.mix(page, player, &played(&profile[player]))]
    }));
}

/// "The row player would gain 3 by playing row 2."
pub fn gain(sheet: &Sheet, player: usize, strategy: usize, amount: &Number, page: &Page) -> String {
    format!(
        "{} would gain {} by playing {}.",
        sheet.subject(player),
        page.both(amount),
        sheet.strategy(player, strategy)
    )
}

/// `earnings` are the checker's, for each player.
pub fn explain(sheet: &Sheet, profile: &[Vec<Number>], earnings: &[Earnings], page: &mut Page) {
    page.say(format!("{EARNINGS} The most is underlined."));
    for player in sheet.some_players(page) {
        let (own, chances, who) = (&earnings[player], &profile[player], sheet.subject(player));
        page.heading(format!("{who} {} do better", if own.regret.is_zero() { "cannot" } else { "can" }));
        let (best, others) = (own.of(own.best), others_play(sheet.table, profile, player));
        let mut shown = strategies_to_show(chances, page);
        shown.extend((!shown.contains(&Some(own.best))).then_some(Some(own.best)));
        if let Some(others) = others.filter(|_| chances.len() <= MOST_TERMS) {
            for strategy in 0..chances.len() {
                let term = |(at, chance): &(usize, Number)| {
                    format!(
                        "{} × {}",
                        page.exact(chance),
                        factor(page, &sheet.table.view(player).payoff(strategy, *at))
                    )
                };
                let sum = Vec::from_iter(others.iter().map(term)).join(" + ");
                page.named_formula(sheet.strategy(player, strategy), equation(&sum, &page.exact(&own.of(strategy))));
            }
        }
        page.grid(Grid::new(["Strategy", "Played", "Earns"]).marked_rows(shown, |strategy| {
            let earned = Cell::marked(Mark::Underlined.when(own.of(strategy) == best), page.both(&own.of(strategy)));
            vec![sheet.strategy(player, strategy).into(), page.exact(&chances[strategy]).into(), earned]
        }));
        let (payoff, name) = (page.exact(&own.payoff), sheet.strategy(player, own.best));
        page.say(match own.regret.is_zero() {
            true => format!("{who} expects {payoff}, and no strategy earns more."),
            false => format!(
                "{who} expects {payoff}, but {name} earns {}: a gain of {}.",
                page.exact(&best),
                page.both(&own.regret)
            ),
        });
    }
}

/// The others' profiles that are played, each with its probability, if they make a sum that is worth writing out.
fn others_play(table: &Table, profile: &[Vec<Number>], player: usize) -> Option<Vec<(usize, Number)>> {
    let view = table.view(player);
    let counts = (0..profile.len()).filter(|&other| other != player).map(|other| support(&profile[other]).len());
    (view.profiles <= MOST_LINES && (2..=MOST_TERMS).contains(&counts.product())).then_some(())?;
    let chance = |at: usize| {
        let choices = Table::choices_in(&table.shape, view.cell(0, at)).into_iter().enumerate();
        choices.filter(|it| it.0 != player).fold(Number::ONE, |product, (other, own)| &product * &profile[other][own])
    };
    Some(played(&Vec::from_iter((0..view.profiles).map(chance))))
}
