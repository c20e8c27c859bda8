//! A table's rules in SMT-LIB. A mix called `x` is the constants `x_1`, `x_2` and so on.

use super::script::{Script, all, any, real, sum};
use crate::kernel::argument::TableEquilibrium;
use crate::kernel::error::Result;
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;
use crate::kernel::verified::Checked;
use crate::report::Report;
use crate::report::cast::LINES;
use crate::report::table::sheet::Sheet;

const MAX_CELLS: usize = 10_000;

/// Each player's matrix of payoffs.
const MATRICES: [&str; 2] = ["a", "b"];
/// Each player's claimed mix.
const MIXES: [&str; 2] = ["x", "y"];

/// Defines the payoffs, and for each strategy a function of the other player's chances: what it earns.
pub fn state_rules(table: &Table, script: &mut Script) {
    let (sheet, [rows, columns]) = (Sheet::of(table), [table.shape[0], table.shape[1]]);
    script.part(&format!(
        "The game: in row i and column j, {} gets a_i_j and {} gets b_i_j.",
        sheet.player(0),
        sheet.player(1)
    ));
    for (player, matrix) in MATRICES.iter().enumerate() {
        for cell in 0..rows * columns {
            script.define(format_args!("{matrix}_{}", place(table, cell)), "Real", real(&table.payoff(player, cell)));
        }
    }
    for (player, line) in LINES.iter().enumerate() {
        let (matrix, others) = (MATRICES[player], 0..table.shape[1 - player]);
        script.part(&format!("What each {line} earns, if the {}s have the chances p_1, p_2, ...", LINES[1 - player]));
        let parameters: Vec<String> = others.clone().map(|other| format!("(p_{} Real)", other + 1)).collect();
        for own in 0..table.shape[player] {
            if let Some(label) = table.label(player, own) {
                script.comment(label);
            }
            let term =
                |other| format!("(* {matrix}_{} p_{})", place(table, table.view(player).cell(own, other)), other + 1);
            let earned = sum(others.clone().map(term));
            script.line(format_args!("(define-fun {line}_{} ({}) Real {earned})", own + 1, parameters.join(" ")));
        }
    }
}

/// `2_3` for the cell in row 2 and column 3.
fn place(table: &Table, cell: usize) -> String {
    format!("{}_{}", cell / table.shape[1] + 1, cell % table.shape[1] + 1)
}

/// The constants of the mix called `mix`.
pub fn chances(mix: &str, count: usize) -> impl Iterator<Item = String> {
    (1..=count).map(move |strategy| format!("{mix}_{strategy}"))
}

/// What a pure strategy of `player` earns against the other player's mix called `against`.
pub fn earns(table: &Table, player: usize, strategy: usize, against: &str) -> String {
    let arguments: Vec<String> = chances(against, table.shape[1 - player]).collect();
    format!("({}_{} {})", LINES[player], strategy + 1, arguments.join(" "))
}

/// That the mix is a probability distribution.
pub fn is_distribution(mix: &str, count: usize) -> String {
    let sums_to_one = format!("(= {} 1.0)", sum(chances(mix, count)));
    all(chances(mix, count).map(|chance| format!("(<= 0.0 {chance})")).chain([sums_to_one]))
}

/// Declares an unknown probability distribution.
pub fn declare_mix(mix: &str, count: usize, script: &mut Script) {
    chances(mix, count).for_each(|chance| script.declare(chance, "Real"));
    script.rule(is_distribution(mix, count));
}

pub fn define_mix(mix: &str, values: &[Number], script: &mut Script) {
    for (chance, value) in chances(mix, values.len()).zip(values) {
        script.define(chance, "Real", real(value));
    }
}

/// What the mix called `own` earns `player` against the other player's claimed mix.
fn expects(table: &Table, player: usize, own: &str) -> String {
    let term = |(strategy, chance)| format!("(* {chance} {})", earns(table, player, strategy, MIXES[1 - player]));
    sum(chances(own, table.shape[player]).enumerate().map(term))
}

pub fn write(checked: &Checked<TableEquilibrium>) -> Result<Script> {
    let (table, claim) = (checked.game(), checked.claim());
    let (sheet, cells) = (Sheet::of(table), table.payoffs[0].len());
    Script::limit(cells, MAX_CELLS, "cells")?;
    let mut script = Script::new(&checked.title(), "ALL");
    state_rules(table, &mut script);

    script.part("The claim: the chances x of the rows and y of the columns, and what the two players expect.");
    for (player, mix) in MIXES.iter().enumerate() {
        define_mix(mix, &claim.strategies[player], &mut script);
        script.define(format_args!("payoff_{}", player + 1), "Real", real(&claim.payoffs[player]));
    }
    for (player, mix) in MIXES.iter().enumerate() {
        let (name, count, payoff) = (sheet.player(player), table.shape[player], format!("payoff_{}", player + 1));
        script.deny(
            &format!("The claimed mix of {name} is not a probability distribution."),
            format_args!("(not {})", is_distribution(mix, count)),
        );
        script.deny(
            &format!("The claimed mixes do not give {name} the claimed payoff."),
            format_args!("(not (= {} {payoff}))", expects(table, player, mix)),
        );
        script.case(&format!("{} may play any other mix.", sheet.subject(player)));
        declare_mix("other", count, &mut script);
        script.deny("One of them earns more.", format_args!("(> {} {payoff})", expects(table, player, "other")));
    }
    if checked.facts().constant_sum {
        let differs = |cell| format!("(not (= (+ a_{0} b_{0}) (+ payoff_1 payoff_2)))", place(table, cell));
        script.deny(
            "The payoffs of some cell have another sum, so that payoff_1 need not be the value of the game.",
            any((0..cells).map(differs)),
        );
    }
    Ok(script)
}
