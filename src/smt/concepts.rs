//! The concepts' definitions in SMT-LIB. `u_2_5` is the payoff of player 2 in cell 5. No script uses the evidence.

use super::script::{Script, all, any, real, sum};
use super::table::{declare_mix, define_mix, is_distribution};
use crate::kernel::argument::{AllPure, BestCommitment, BestCorrelated, IteratedDominance, Maximin};
use crate::kernel::error::Result;
use crate::kernel::game::table::{PlayerView, Table};
use crate::kernel::proof::dominance::remove;
use crate::kernel::verified::Checked;
use crate::report::Report;
use crate::report::table::sheet::Sheet;

/// Payoffs times strategies that could replace them, in a script that only compares numbers.
const MAX_COMPARISONS: usize = 200_000;
/// Cells in a script that needs linear programs.
const MAX_CELLS: usize = 400;
/// The same where each cell is a variable.
const MAX_VARIABLES: usize = 100;

fn state_game(title: &str, table: &Table, most_cells: usize) -> Result<Script> {
    let (sheet, cells) = (Sheet::of(table), table.payoffs[0].len());
    Script::limit(cells, most_cells, "cells")?;
    let mut script = Script::new(title, "ALL");
    script.part("The game: player i gets u_i_c in cell c.");
    for cell in 0..cells {
        script.comment(&sheet.cell(cell));
        for player in 0..sheet.count() {
            script.define(paid(player, cell), "Real", real(&table.payoff(player, cell)));
        }
    }
    Ok(script)
}

fn paid(player: usize, cell: usize) -> String {
    format!("u_{}_{}", player + 1, cell + 1)
}

fn payoff(view: &PlayerView, own: usize, profile: usize) -> String {
    paid(view.player, view.cell(own, profile))
}

/// The mean of the terms under the mix of this name.
pub fn mean(mix: &str, terms: impl IntoIterator<Item = String>) -> String {
    sum((1..).zip(terms).map(|(index, term): (usize, _)| format!("(* {term} {mix}_{index})")))
}

pub fn deny_distribution(mix: &str, count: usize, script: &mut Script) {
    script.deny(
        &format!("{mix} is not a probability distribution."),
        format_args!("(not {})", is_distribution(mix, count)),
    );
}

pub fn pure(checked: &Checked<AllPure>) -> Result<Script> {
    let table = checked.game();
    let (views, cells) = (table.views(), table.payoffs[0].len());
    let mut script = state_game(&checked.title(), table, MAX_COMPARISONS / table.shape.iter().sum::<usize>())?;
    script.part("The claim: which cells are equilibria.");
    for cell in 0..cells {
        script.define(format_args!("listed_{}", cell + 1), "Bool", checked.claim().cells.binary_search(&cell).is_ok());
    }
    let is_misjudged = |cell: usize| {
        let stays = views.iter().flat_map(|view| {
            let profile = view.split(cell).1;
            (0..view.strategies)
                .map(move |own| format!("(>= {} {})", paid(view.player, cell), payoff(view, own, profile)))
        });
        format!("(xor listed_{} {})", cell + 1, all(stays))
    };
    script.deny(
        "Some cell is listed though a player gains by leaving it, or the other way round.",
        any((0..cells).map(is_misjudged)),
    );
    Ok(script)
}

pub fn dominance(checked: &Checked<IteratedDominance>) -> Result<Script> {
    let (table, claim) = (checked.game(), checked.claim());
    let (sheet, mut left) = (Sheet::of(table), table.all_strategies());
    let mut script = state_game(&checked.title(), table, MAX_CELLS)?;
    for round in 0..=claim.rounds.len() {
        let removals = claim.rounds.get(round).map_or(&[][..], Vec::as_slice);
        let when = if removals.is_empty() { "At the end".into() } else { format!("In round {}", round + 1) };
        for view in table.views() {
            let (own, profiles) = (&left[view.player], view.profiles_among(&left));
            let dominates = |strategy: usize| {
                let mixed = |profile| mean("mix", own.iter().map(|&other| payoff(&view, other, profile)));
                let compared = |sign: &str| -> Vec<String> {
                    profiles
                        .iter()
                        .map(|&at| format!("({sign} {} {})", mixed(at), payoff(&view, strategy, at)))
                        .collect()
                };
                if claim.weak { all([all(compared(">=")), any(compared(">"))]) } else { all(compared(">")) }
            };
            let name = |strategy| format!("{} of {}", sheet.strategy(view.player, strategy), sheet.player(view.player));
            for &strategy in own {
                match removals.iter().find(|gone| (gone.player, gone.strategy) == (view.player, strategy)) {
                    Some(gone) => {
                        script.case(&format!("{when}, {} goes. This mix is over the strategies left.", name(strategy)));
                        let chance = |&other: &usize| gone.by.iter().find(|it| it.0 == other).map(|it| it.1.clone());
                        define_mix(
                            "mix",
                            &own.iter().map(|it| chance(it).unwrap_or_default()).collect::<Vec<_>>(),
                            &mut script,
                        );
                        let holds = all([is_distribution("mix", own.len()), dominates(strategy)]);
                        script.deny("It does not dominate.", format_args!("(not {holds})"));
                    }
                    None => {
                        script.case(&format!("{when}, {} stays.", name(strategy)));
                        declare_mix("mix", own.len(), &mut script);
                        script.deny("Some mix of the strategies left dominates it.", dominates(strategy));
                    }
                }
            }
        }
        remove(removals, &mut left);
    }
    Ok(script)
}

pub fn maximin(checked: &Checked<Maximin>) -> Result<Script> {
    let (table, claim) = (checked.game(), checked.claim());
    let (sheet, mut script) = (Sheet::of(table), state_game(&checked.title(), table, MAX_CELLS)?);
    for view in table.views() {
        let (mix, level) = (format!("x_{}", view.player + 1), format!("payoff_{}", view.player + 1));
        script.part(&format!("The claim for {}: a mix, and what it secures.", sheet.player(view.player)));
        define_mix(&mix, &claim.strategies[view.player], &mut script);
        script.define(&level, "Real", real(&claim.payoffs[view.player]));
        let compared = |sign: &str, mix: &str| -> Vec<String> {
            let earned = |profile| mean(mix, (0..view.strategies).map(|own| payoff(&view, own, profile)));
            (0..view.profiles).map(|profile| format!("({sign} {} {level})", earned(profile))).collect()
        };
        deny_distribution(&mix, view.strategies, &mut script);
        script.deny("It earns less against some choice of the others.", any(compared("<", &mix)));
        script.case("Take any other mix.");
        declare_mix("other", view.strategies, &mut script);
        script.deny("It earns more against every choice of the others.", all(compared(">", "other")));
    }
    Ok(script)
}

pub fn correlated(checked: &Checked<BestCorrelated>) -> Result<Script> {
    let (table, claim) = (checked.game(), checked.claim());
    let (mut script, cells) = (state_game(&checked.title(), table, MAX_VARIABLES)?, claim.distribution.len());
    let is_obeyed = |lottery: &str| {
        let mut constraints = Vec::new();
        for view in table.views() {
            let count = view.strategies;
            for told in if claim.coarse { vec![0..count; 1] } else { (0..count).map(|own| own..own + 1).collect() } {
                for instead in 0..count {
                    let covered = told.clone().flat_map(|own| (0..view.profiles).map(move |profile| (own, profile)));
                    let slack = covered.map(|(own, at)| {
                        let (obeying, other) = (payoff(&view, own, at), payoff(&view, instead, at));
                        format!("(* (- {obeying} {other}) {lottery}_{})", view.cell(own, at) + 1)
                    });
                    constraints.push(format!("(>= {} 0.0)", sum(slack)));
                }
            }
        }
        all(constraints)
    };
    let expects = |player: usize, lottery: &str| mean(lottery, (0..cells).map(|cell| paid(player, cell)));
    let weighted = |amount: &dyn Fn(usize) -> String| mean("weight", (0..claim.weights.len()).map(amount));

    script.part("The claim: the probability p_c of each cell, and what each player expects.");
    define_mix("p", &claim.distribution, &mut script);
    define_mix("weight", &claim.weights, &mut script);
    define_mix("payoff", &claim.payoffs, &mut script);
    deny_distribution("p", cells, &mut script);
    let differs = |player: usize| format!("(not (= {} payoff_{}))", expects(player, "p"), player + 1);
    script.deny("It does not give some player the claimed payoff.", any((0..claim.payoffs.len()).map(differs)));
    script.deny("Some player gains by disobeying.", format_args!("(not {})", is_obeyed("p")));
    script.case("Take any lottery q that all obey.");
    declare_mix("q", cells, &mut script);
    script.rule(is_obeyed("q"));
    let (other, claimed) =
        (weighted(&|player| expects(player, "q")), weighted(&|player| format!("payoff_{}", player + 1)));
    script.deny("Its weighted sum is larger.", format_args!("(> {other} {claimed})"));
    Ok(script)
}

pub fn commitment(checked: &Checked<BestCommitment>) -> Result<Script> {
    let (table, claim, [leader, follower]) = (checked.game(), checked.claim(), checked.roles());
    let (sheet, mut script) = (Sheet::of(table), state_game(&checked.title(), table, MAX_CELLS)?);
    let expects = |player: usize, mix: &str, response: usize| {
        mean(mix, (0..leader.strategies).map(|own| paid(player, leader.cell(own, response))))
    };
    let is_chosen = |mix: &str, response: usize| {
        let liked = |response| expects(follower.player, mix, response);
        all((0..follower.strategies).map(|other| format!("(>= {} {})", liked(response), liked(other))))
    };
    let name = |response| sheet.strategy(follower.player, response);

    script.part(&format!(
        "The claim: the leader announces x, the response is {}, and these are the payoffs.",
        name(claim.response)
    ));
    define_mix("x", &claim.mix, &mut script);
    define_mix("payoff", &claim.payoffs, &mut script);
    deny_distribution("x", leader.strategies, &mut script);
    let differs = |player: usize| format!("(not (= {} payoff_{}))", expects(player, "x", claim.response), player + 1);
    script.deny("Some player does not get the claimed payoff.", any([0, 1].map(differs)));
    script.deny("The follower has a better response.", format_args!("(not {})", is_chosen("x", claim.response)));
    for response in 0..follower.strategies {
        script.case(&format!("Take any announcement to which {} might be a best response.", name(response)));
        declare_mix("other", leader.strategies, &mut script);
        let earned = expects(leader.player, "other", response);
        let gets_more = format!("(> {earned} payoff_{})", leader.player + 1);
        script.deny(
            "It is, and the leader gets more.",
            format_args!("(and {} {gets_more})", is_chosen("other", response)),
        );
    }
    Ok(script)
}
