//! The conditions of the answers about a table.

use super::condition::Condition;
use crate::kernel::argument::{AllEquilibria, AllPure, IteratedDominance};
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;
use crate::kernel::proof::dominance::remove;
use crate::kernel::proof::table::Claim;
use crate::kernel::verified::Checked;
use crate::report::mixes::{total, weighed};
use crate::report::table::sheet::Sheet;
use crate::report::wording::join_and;

/// `opening` says which equilibrium it is.
pub fn equilibrium(table: &Table, claim: &Claim, opening: &str) -> Vec<Condition> {
    let (sheet, mut all) = (Sheet::new(table, table.is_constant_sum()), Vec::new());
    for view in table.views() {
        let (player, who) = (view.player, sheet.player(view.player));
        let weight = |profile: usize| {
            let choices = Table::choices_in(&table.shape, view.cell(0, profile)).into_iter().enumerate();
            choices
                .filter(|it| it.0 != player)
                .fold(Number::ONE, |all, (other, own)| &all * &claim.strategies[other][own])
        };
        let weights: Vec<Number> = (0..view.profiles).map(weight).collect();
        for (own, chance) in claim.strategies[player].iter().enumerate() {
            let (name, payoff) = (sheet.strategy(player, own), claim.payoffs[sheet.payee(player)].clone());
            let amount =
                total(weights.iter().enumerate().map(|(profile, it)| it * &sheet.amount(player, own, profile)));
            all.push(Condition::chance(&format!("{opening}the chance that {who} plays {name}"), chance));
            all.push(match sheet.payee(player) == player {
                true => Condition::at_most(format!("{opening}{who} would earn no more by {name}"), amount, payoff),
                false => Condition::at_least(format!("{opening}{who} would concede no less by {name}"), amount, payoff),
            });
        }
    }
    all
}

pub fn list(checked: &Checked<AllEquilibria>) -> Vec<Condition> {
    let (table, sheet) = (checked.game(), Sheet::of(checked.game()));
    let entry = |claim: &Claim| {
        let played = |(player, mix): (usize, &Vec<Number>)| {
            let own = (0..mix.len()).filter(|&own| !mix[own].is_zero());
            Vec::from_iter(own.map(|own| sheet.strategy(player, own))).join(" or ")
        };
        let supports = Vec::from_iter(claim.strategies.iter().enumerate().map(played)).join(", ");
        equilibrium(table, claim, &format!("at ({supports}), "))
    };
    checked.claim().equilibria.iter().flat_map(entry).collect()
}

pub fn pure(checked: &Checked<AllPure>) -> Vec<Condition> {
    let (table, sheet) = (checked.game(), Sheet::of(checked.game()));
    let entry = |&cell: &usize| {
        let choices = Table::choices_in(&table.shape, cell).into_iter().zip(&table.shape);
        let strategies =
            choices.map(|(own, &count)| (0..count).map(|it| u32::from(it == own).into()).collect()).collect();
        let payoffs = (0..table.shape.len()).map(|player| table.payoff(player, cell).into_owned()).collect();
        equilibrium(table, &Claim { strategies, payoffs }, &format!("at {}, ", sheet.cell(cell)))
    };
    checked.claim().cells.iter().flat_map(entry).collect()
}

pub fn dominance(checked: &Checked<IteratedDominance>) -> Vec<Condition> {
    let (table, sheet, claim) = (checked.game(), Sheet::of(checked.game()), checked.claim());
    let (mut left, mut all) = (table.all_strategies(), Vec::new());
    for round in &claim.rounds {
        for removal in round {
            let (view, name) = (table.view(removal.player), |own| sheet.strategy(removal.player, own));
            let better = match &removal.by[..] {
                [(only, _)] => name(*only).into(),
                mix => format!("the mix of {}", join_and(&Vec::from_iter(mix.iter().map(|it| name(it.0).to_owned())))),
            };
            for profile in view.profiles_among(&left) {
                let own = view.payoff(removal.strategy, profile).into_owned();
                let mixed = weighed(&removal.by, |own| view.payoff(own, profile).into_owned());
                let meaning = |less| {
                    format!(
                        "against {}, {} earns {less} than {better}",
                        sheet.profile(&view, profile),
                        name(removal.strategy)
                    )
                };
                all.push(match claim.weak {
                    true => Condition::at_most(meaning("no more"), own, mixed),
                    false => Condition::below(meaning("less"), own, mixed),
                });
            }
        }
        remove(round, &mut left);
    }
    all
}
