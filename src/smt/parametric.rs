//! A table with a parameter, or a repeated one, in real arithmetic. The parameter is the one unknown, `t`.

use num_bigint::BigInt;

use super::script::{Script, all, any, apply, real, sum};
use crate::kernel::argument::{Piecewise, Sustained};
use crate::kernel::error::{Error, Result};
use crate::kernel::game::parametric::Family;
use crate::kernel::game::repeated::Repeated;
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;
use crate::kernel::parameter::{Point, Span, Univariate};
use crate::kernel::proof::parametric::Part;
use crate::kernel::proof::repeated::{self, Deviation};
use crate::kernel::proof::table::Claim;
use crate::kernel::verified::Checked;
use crate::report::Report;

const MAX_CELLS: usize = 100;
const MAX_STATES: usize = 20;
const MAX_PIECES: usize = 100;

pub fn write(checked: &Checked<Piecewise>, title: &str) -> Result<Script> {
    let (game, pieces) = (checked.game(), &checked.claim().pieces);
    let table = match &game.family {
        Family::Table(table) => table,
        Family::Repeated(game) => &game.table,
        _ => return Err(unsupported()),
    };
    Script::limit(pieces.len(), MAX_PIECES, "pieces")?;
    let mut script = Script::new(title, "QF_NRA");
    script.part(&format!("The parameter {} is called t.", game.parameter));
    script.declare("t", "Real");
    script.rule(within(&game.range));
    state_table(table, &mut script)?;
    let is_covered = any(pieces.iter().map(|piece| within(&piece.span)));
    script.deny("No piece holds t.", format!("(not {is_covered})"));
    for (number, piece) in (1..).zip(pieces) {
        script.case(&format!("Piece {number}, which is {}.", piece.span));
        script.rule(within(&piece.span));
        let claim = match (&piece.proof, &game.family) {
            (Part::TableEquilibrium { claim, .. }, _) => equilibrium(table, claim, &mut script),
            (Part::AllPure { claim, .. }, _) => pure(table, &claim.cells),
            (Part::Sustained { claim, evidence }, Family::Repeated(game)) => plan(game, claim, evidence, &mut script)?,
            _ => return Err(unsupported()),
        };
        script.deny("Its claim is false for some t in it.", format!("(not {claim})"));
    }
    if checked.claim().optimum.is_some() {
        script.part("This script does not speak of the optimum, which rests on the checker.");
    }
    Ok(script)
}

pub fn at_one_discount(checked: &Checked<Sustained>) -> Result<Script> {
    let mut script = Script::new(&checked.title(), "QF_NRA");
    state_table(&checked.game().table, &mut script)?;
    let claim = plan(checked.game(), checked.claim(), checked.evidence(), &mut script)?;
    script.deny("The claim is false.", format!("(not {claim})"));
    Ok(script)
}

fn unsupported() -> Error {
    let kinds = "one equilibrium or the pure equilibria of a table, and for a repeated table";
    Error::Unsupported(format!("with a parameter, an SMT-LIB script is written only for {kinds}").into())
}

fn polynomial(polynomial: &Univariate) -> String {
    let term = |(power, coefficient): (usize, &BigInt)| {
        apply("*", "", [real(&coefficient.clone().into())].into_iter().chain(vec!["t".into(); power]))
    };
    sum(polynomial.coefficients().iter().enumerate().filter(|it| it.1.bits() > 0).map(term))
}

/// At a pole, SMT-LIB lets a quotient be anything, so no claim about one could be confirmed.
fn term(number: &Number) -> String {
    match number.as_formula() {
        None => real(number),
        Some(formula) if formula.denom.is_one() => polynomial(&formula.numer),
        Some(formula) => format!("(/ {} {})", polynomial(&formula.numer), polynomial(&formula.denom)),
    }
}

fn within(span: &Span) -> String {
    let [above, below] =
        [(0, ">"), (1, "<")].map(|(end, order)| format!("{order}{}", if span.closed[end] { "=" } else { "" }));
    all([beside(&span.from, &above), beside(&span.to, &below)].into_iter().flatten())
}

/// Between its two bounds, the sign of a root's polynomial tells on which side of it t lies.
fn beside(point: &Point, order: &str) -> Option<String> {
    match point {
        Point::Rational(number) => Some(format!("({order} t {})", real(number))),
        Point::Root(root) => {
            let rising =
                if root.polynomial.sign_at(&root.low).is_lt() { root.polynomial.clone() } else { -&root.polynomial };
            let (low, high) = (real(&root.low), real(&root.high));
            Some(format!(
                "(ite (< {low} t {high}) ({order} {} 0.0) ({order} t (/ (+ {low} {high}) 2.0)))",
                polynomial(&rising)
            ))
        }
        Point::MinusInf | Point::Inf => None,
    }
}

fn payoff(player: usize, cell: usize) -> String {
    format!("u_{}_{}", player + 1, cell + 1)
}

fn state_table(table: &Table, script: &mut Script) -> Result<()> {
    let cells = table.payoffs[0].len();
    Script::limit(cells, MAX_CELLS, "cells")?;
    script.part("The table: player i gets u_i_c in cell c. The cells go row by row.");
    for (player, cell) in (0..table.shape.len()).flat_map(|player| (0..cells).map(move |cell| (player, cell))) {
        script.define(payoff(player, cell), "Real", term(&table.payoff(player, cell)));
    }
    Ok(())
}

/// The mixes are distributions that give the payoffs, and no pure strategy earns more.
fn equilibrium(table: &Table, claim: &Claim, script: &mut Script) -> String {
    let chance = |player: usize, own: usize| format!("x_{}_{}", player + 1, own + 1);
    script.comment("Player i plays strategy s with the chance x_i_s, and expects v_i.");
    let mut facts = Vec::new();
    for view in table.views() {
        let (player, value, all) = (view.player, format!("v_{}", view.player + 1), 0..view.strategies);
        script.define(&value, "Real", term(&claim.payoffs[player]));
        all.clone().for_each(|own| script.define(chance(player, own), "Real", term(&claim.strategies[player][own])));
        let in_cell = |cell: usize| {
            let others = Table::choices_in(&table.shape, cell).into_iter().enumerate().filter(|it| it.0 != player);
            apply("*", "", others.map(|(other, own)| chance(other, own)).chain([payoff(player, cell)]))
        };
        let earns = |own| sum((0..view.profiles).map(|profile| in_cell(view.cell(own, profile))));
        facts.push(format!("(= 1.0 {})", sum(all.clone().map(|own| chance(player, own)))));
        facts.push(format!(
            "(= {value} {})",
            sum(all.clone().map(|own| format!("(* {} {})", chance(player, own), earns(own))))
        ));
        facts.extend(all.map(|own| format!("(>= {} 0.0) (<= {} {value})", chance(player, own), earns(own))));
    }
    all(facts)
}

/// A cell is listed just if nobody gains by leaving it.
fn pure(table: &Table, listed: &[usize]) -> String {
    all((0..table.payoffs[0].len()).map(|cell| {
        let stays = table.views().into_iter().flat_map(|view| {
            let others = (0..view.strategies).map(move |own| view.cell(own, view.split(cell).1));
            others.map(move |other| format!("(<= {} {})", payoff(view.player, other), payoff(view.player, cell)))
        });
        format!("(= {} {})", listed.contains(&cell), all(stays))
    }))
}

/// The worths solve the plan's equations, and no deviation pays, or else the claimed one does.
fn plan(
    game: &Repeated,
    claim: &repeated::Claim,
    evidence: &repeated::Evidence,
    script: &mut Script,
) -> Result<String> {
    Script::limit(game.states.len(), MAX_STATES, "states of a plan")?;
    let value = |player: usize, state: usize| format!("v_{}_{}", player + 1, state + 1);
    script.comment("From state s of the plan on, the discounted sum of player i is v_i_s.");
    script.define("discount", "Real", term(&game.discount));
    let worth = |player, state: usize, cell: usize| {
        format!("(+ {} (* discount {}))", payoff(player, cell), value(player, game.states[state].after[cell]))
    };
    let pays = |Deviation { state, player, strategy }| {
        let view = game.table.view(player);
        format!(
            "(> {} {})",
            worth(player, state, view.cell(strategy, view.split(game.states[state].play).1)),
            value(player, state)
        )
    };
    let mut facts = Vec::from_iter(claim.deviation.map(pays));
    for (player, own) in evidence.values.iter().enumerate() {
        for (state, number) in own.iter().enumerate() {
            script.define(value(player, state), "Real", term(number));
            facts.push(format!("(= {} {})", value(player, state), worth(player, state, game.states[state].play)));
            let others = (0..game.table.shape[player]).filter(|_| claim.deviation.is_none());
            facts.extend(others.map(|strategy| format!("(not {})", pays(Deviation { state, player, strategy }))));
        }
    }
    Ok(all(facts))
}
