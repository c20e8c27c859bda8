//! Denials that an equilibrium lies within bounds, and that a list lacks none.
//!
//! Solvers are poor at "there is a point", so each kind of witness is turned into claims without a quantifier.

use super::terms::{call, earns, parameters, probability, profile};
use crate::kernel::algebra::Bounds;
use crate::kernel::check::enclosed::{Cube, Location};
use crate::kernel::error::Result;
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;
use crate::kernel::proof::enclosed::Witness;
use crate::report::players::enclosure::Enclosed;
use crate::smt::script::{Script, all, any, apply, real, sum};

/// A cube has two to this power corners.
const MAX_UNKNOWNS: usize = 8;
/// Beyond this, z3 takes minutes to search all profiles.
const MAX_CELLS_TO_SEARCH: usize = 8;

struct Writer<'a> {
    claim: &'a Enclosed<'a>,
    /// Starts every name, so that one script can hold several equilibria.
    prefix: &'a str,
    /// The unknowns, as parameters.
    unknowns: Vec<String>,
    script: &'a mut Script,
}

pub fn deny_enclosed(claim: &Enclosed, prefix: &str, script: &mut Script) -> Result<()> {
    let count = claim.facts.conditions.unknowns.len();
    Script::limit(count, MAX_UNKNOWNS, "unknown probabilities")?;
    let mut writer = Writer { claim, prefix, unknowns: (1..=count).map(|it| format!("u_{it}")).collect(), script };
    writer.state_claim();
    match (&claim.evidence.witness, &claim.facts.location) {
        (Witness::Root { polynomial, interval, unknowns }, _) => {
            Script::limit(polynomial.len() - 1, 12, "powers of a root")?;
            writer.deny_root(polynomial, interval, unknowns);
        }
        (Witness::Krawczyk { equations, inverse }, Location::Cube(cube)) => {
            writer.deny_cube(equations, &inverse.rows, cube)
        }
        _ => {}
    }
    Ok(())
}

/// Horner's form of a polynomial whose constant term comes first.
fn horner(coefficients: &[Number], at: &str) -> String {
    let terms = coefficients.iter().rev().map(real);
    terms.reduce(|higher, coefficient| format!("(+ {coefficient} (* {at} {higher}))")).unwrap_or_else(|| "0.0".into())
}

impl Writer<'_> {
    /// The profile as terms in the unknowns.
    fn profile(&self) -> Vec<String> {
        let term = |(factors, coefficient): (&[usize], &Number)| {
            apply("*", "", [real(coefficient)].into_iter().chain(factors.iter().map(|&it| self.unknowns[it].clone())))
        };
        self.claim.facts.conditions.probabilities.iter().map(|it| sum(it.terms().map(term))).collect()
    }

    fn gain(&self, entry: usize, at: &[String]) -> String {
        call(&format!("{}gain_{}", self.prefix, entry + 1), at)
    }

    fn function(&mut self, name: &str, sort: &str, term: &str) {
        let (prefix, parameters) = (self.prefix, parameters(&self.unknowns));
        self.script.line(format_args!("(define-fun {prefix}{name} ({parameters}) {sort} {term})"));
    }

    /// Defines the bounds, each action's gain, and `fits`: all that is claimed, but for the ties.
    fn state_claim(&mut self) {
        let (Enclosed { cast, claim, facts, bounds, .. }, prefix) = (self.claim, self.prefix);
        self.script.part("The claim: an equilibrium has its probabilities x and its payoffs within these bounds.");
        let (terms, mut conditions) = (self.profile(), Vec::new());
        let payoffs =
            (1..=cast.players.len()).map(|it| (format!("payoff_{it}"), call(&format!("expects_{it}"), &terms)));
        let numbers = profile("x", cast).into_iter().zip(terms.iter().cloned()).chain(payoffs);
        for ((name, term), [low, high]) in numbers.zip(bounds.iter().copied().chain(&claim.payoffs)) {
            self.script.define(format_args!("{prefix}{name}_low"), "Real", real(low));
            self.script.define(format_args!("{prefix}{name}_high"), "Real", real(high));
            conditions.push(format!("(<= {prefix}{name}_low {term} {prefix}{name}_high)"));
        }
        self.script.comment(
            "The profile is written in unknowns u. A gain is what an action earns beyond one action of its decision.",
        );
        for (index, decision) in facts.layout.decisions.iter().enumerate() {
            let entries = decision.entries.clone();
            let earns = |entry: usize| call(&probability("earns", index, entry - entries.start), &terms);
            conditions.push(format!("(= {} 1.0)", sum(terms[entries.clone()].iter().cloned())));
            for entry in entries.clone() {
                let gain = format!("(- {} {})", earns(entry), earns(facts.conditions.references[index]));
                self.function(&format!("gain_{}", entry + 1), "Real", &gain);
                conditions.push(match facts.shortfalls[entry] {
                    None => format!("(>= {} 0.0)", terms[entry]),
                    Some(_) => format!("(= {} 0.0) (< {} 0.0)", terms[entry], self.gain(entry, &self.unknowns)),
                });
            }
        }
        self.script.comment(
            "It fits if it is a profile within the bounds, in which each action that is no tie is \
            worse and not played.",
        );
        self.function("fits", "Bool", &format!("(and {} true)", conditions.join(" ")));
    }

    fn fits(&self, at: &[String]) -> String {
        call(&format!("{}fits", self.prefix), at)
    }

    fn ties(&self) -> impl Iterator<Item = usize> {
        (0..self.claim.bounds.len()).filter(|&entry| self.claim.facts.shortfalls[entry].is_none())
    }

    fn deny_root(&mut self, polynomial: &[Number], interval: &Bounds, forms: &[Vec<Number>]) {
        let [low, high] = interval.each_ref().map(real);
        self.script.deny(
            "The polynomial does not change sign in its interval.",
            format_args!("(>= (* {} {}) 0.0)", horner(polynomial, &low), horner(polynomial, &high)),
        );
        self.script.case("So it has a root t there, and each unknown is a polynomial in t.");
        self.script.declare("t", "Real");
        self.script.rule(format_args!("(and (< {low} t {high}) (= {} 0.0))", horner(polynomial, "t")));
        let point: Vec<String> = forms.iter().map(|form| horner(form, "t")).collect();
        let holds =
            all(self.ties().map(|entry| format!("(= {} 0.0)", self.gain(entry, &point))).chain([self.fits(&point)]));
        self.script.deny("That point does not fit, or a tie fails at it.", format_args!("(not {holds})"));
    }

    /// `equations` count from 1.
    fn deny_cube(&mut self, equations: &[usize], rows: &[Vec<Number>], cube: &Cube) {
        let (prefix, count) = (self.prefix, equations.len());
        if count == 0 {
            let holds =
                all(self.ties().map(|entry| format!("(= {} 0.0)", self.gain(entry, &[]))).chain([self.fits(&[])]));
            return self.script.deny("The profile does not fit, or a tie fails.", format_args!("(not {holds})"));
        }
        self.script.part(
            "F lists the gains that are the equations, and C is a matrix. If entry k of C F is at most 0 on the lower \
             face k of a cube and at least 0 on the upper one, C F has a zero in the cube (the theorem of Poincare and \
             Miranda). Every term is linear in each unknown, so the corners decide for faces and for the whole cube.",
        );
        let times = |row: &[Number], terms: &[String]| {
            sum(row.iter().zip(terms).map(|(c, it)| format!("(* {} {it})", real(c))))
        };
        let gains: Vec<String> = equations.iter().map(|entry| self.gain(entry - 1, &self.unknowns)).collect();
        for (number, row) in (1..).zip(rows) {
            self.function(&format!("step_{number}"), "Real", &times(row, &gains));
        }
        let ends = |centre: &Number| [centre - &cube.radius, centre + &cube.radius];
        for (number, centre) in (1..).zip(&cube.centre) {
            for (side, end) in ["low", "high"].into_iter().zip(ends(centre)) {
                self.script.define(format_args!("{prefix}u_{number}_{side}"), "Real", real(&end));
            }
        }
        let is_high = |corner: usize, unknown: usize| corner >> unknown & 1 == 1;
        let end = |corner, unknown| {
            format!("{prefix}u_{}_{}", unknown + 1, if is_high(corner, unknown) { "high" } else { "low" })
        };
        let corners: Vec<Vec<String>> =
            (0..1 << count).map(|it| (0..count).map(|unknown| end(it, unknown)).collect()).collect();
        let wrong_signs = corners.iter().enumerate().flat_map(|(corner, at)| {
            (0..count).map(move |unknown| {
                let step = call(&format!("{prefix}step_{}", unknown + 1), at);
                format!("({} {step} 0.0)", if is_high(corner, unknown) { "<" } else { ">" })
            })
        });
        self.script.deny("At some corner a sign is wrong.", any(wrong_signs));

        self.script.case("A zero of C F is one of F, unless C is singular.");
        let vector: Vec<String> = (1..=count).map(|it| format!("y_{it}")).collect();
        vector.iter().for_each(|name| self.script.declare(name, "Real"));
        rows.iter().for_each(|row| self.script.rule(format_args!("(= {} 0.0)", times(row, &vector))));
        self.script.deny("C is singular.", any(vector.iter().map(|name| format!("(distinct {name} 0.0)"))));

        let polynomials = &self.claim.facts.conditions.gains;
        let twin = |entry: usize| equations.iter().map(|it| it - 1).find(|&it| polynomials[it] == polynomials[entry]);
        let twins = self.ties().map(|entry| (entry, twin(entry))).filter(|&(entry, twin)| twin != Some(entry)).map(
            |(entry, twin)| {
                let same = twin.map_or("0.0".into(), |twin| self.gain(twin, &self.unknowns));
                format!("(= {} {same})", self.gain(entry, &self.unknowns))
            },
        );
        let holds = all(twins.chain([self.fits(&self.unknowns)]));
        self.function("holds", "Bool", &holds);
        let fails = corners.iter().map(|at| format!("(not {})", call(&format!("{prefix}holds"), at)));
        self.script
            .deny("Some corner does not fit, or a further tie is neither zero nor one of the equations.", any(fails));
    }
}

/// Denies that an equilibrium lies outside the bounds of the listed ones and the `open` boxes.
pub fn deny_others(table: &Table, listed: &[Enclosed], open: &[Vec<Vec<Bounds>>], script: &mut Script) {
    if table.payoffs[0].len() > MAX_CELLS_TO_SEARCH {
        return script.part(&format!(
            "That there is no other equilibrium is denied only for a table of at most {MAX_CELLS_TO_SEARCH} cells. \
             Here it rests on the checker."
        ));
    }
    let (cast, names) = (listed[0].cast, profile("x", listed[0].cast));
    script.case("Let x be any equilibrium. That the bounds of a listed one hold no second rests on the checker.");
    for (player, decision) in cast.decisions.iter().enumerate() {
        let own: Vec<String> = (0..decision.actions.len()).map(|action| probability("x", player, action)).collect();
        let (last, others) = own.split_last().map_or(("", &[][..]), |(last, others)| (last, others));
        others.iter().for_each(|name| script.declare(name, "Real"));
        script.define(last, "Real", format_args!("(- 1.0 {})", sum(others.iter().cloned())));
    }
    for (player, decision) in cast.decisions.iter().enumerate() {
        for action in 0..decision.actions.len() {
            let (name, earned) = (probability("x", player, action), |action| earns(cast, player, action, "x"));
            let others = (0..decision.actions.len()).filter(|&other| other != action);
            let is_best = all(others.map(|other| format!("(>= {} {})", earned(action), earned(other))));
            script.rule(format_args!("(or (= {name} 0.0) (and (> {name} 0.0) {is_best}))"));
        }
    }
    let in_listed =
        (1..=listed.len()).map(|it| all(names.iter().map(|x| format!("(<= e{it}_{x}_low {x} e{it}_{x}_high)"))));
    let in_open = open.iter().map(|bounds| {
        all(names
            .iter()
            .zip(bounds.iter().flatten())
            .map(|(x, [low, high])| format!("(<= {} {x} {})", real(low), real(high))))
    });
    let place = if open.is_empty() { "" } else { ", and in no region that is left open" };
    script.deny(
        &format!("It is within the bounds of no listed one{place}."),
        format_args!("(not {})", any(in_listed.chain(in_open))),
    );
}
