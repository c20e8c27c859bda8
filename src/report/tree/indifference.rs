//! How to find a mixed equilibrium of a small tree: each mix leaves another player indifferent.

use std::collections::BTreeSet;

use super::equations::{Earning, Equations, Play};
use super::named::NamedTree;
use crate::kernel::algebra::Polynomial;
use crate::kernel::budget::Budget;
use crate::kernel::error::Result;
use crate::kernel::game::tree::{Move, Tree};
use crate::kernel::number::Number;
use crate::report::mixes::support;
use crate::report::page::Page;
use crate::report::text::{Text, math, text};
use crate::report::unknowns::{LETTERS, Unknowns};
use crate::report::wording::{factor, linear};

/// Nobody solves a larger tree by hand.
const MOST_NODES: usize = 64;
const MOST_EQUILIBRIA: usize = 4;
/// The plays that a sum spells out.
const MOST_PLAYS: usize = 6;

/// Shows the way to those of the `count` equilibria that mix. The checker has accepted them.
pub fn show<'a>(tree: &Tree, count: usize, view: impl Fn(usize) -> NamedTree<'a>, page: &mut Page) -> Result<()> {
    let numbers = tree.outcomes.iter().flatten().chain(tree.sets.iter().flat_map(|set| &set.chances));
    if tree.nodes.len() > MOST_NODES || !{ numbers }.all(|number| number.as_small().is_some()) {
        return Ok(());
    }
    let mut shown = 0;
    for entry in 0..count {
        let (view, mut budget) = (view(entry), Budget::default());
        let equations = Equations::of(&view, &mut budget)?;
        let unknowns = equations.unknowns.len();
        let is_short = (0..unknowns).all(|unknown| equations.value(unknown).as_small().is_some());
        let ties =
            if is_short && (1..=LETTERS.len()).contains(&unknowns) { equations.ties(&mut budget)? } else { continue };
        if ties.is_empty() {
            continue;
        }
        shown += 1;
        if !page.shows_all(shown, MOST_EQUILIBRIA) {
            break;
        }
        if shown == 1 {
            introduce(tree, page);
        }
        page.heading(match count {
            1 => "Solve the indifference equations".into(),
            _ => format!("Solve the indifference equations of equilibrium {}", entry + 1),
        });
        let known = BTreeSet::new();
        Solver { view: &view, equations, letters: Unknowns(unknowns), known, budget }.solve(ties, page)?;
    }
    Ok(())
}

fn introduce(tree: &Tree, page: &mut Page) {
    page.section("How to find it");
    let hidden = " Where a player cannot tell nodes apart, the probability of the way to each of them counts too.";
    page.say(format!(
        "A player mixes only actions that do equally well, and that is a condition on the others' mixes. An action \
         earns the sum of the payoffs that can follow it, each times its probability.{}",
        if tree.hidden_set().is_some() { hidden } else { "" }
    ));
}

struct Solver<'a> {
    view: &'a NamedTree<'a>,
    equations: Equations<'a>,
    letters: Unknowns,
    /// The unknowns that have been found.
    known: BTreeSet<usize>,
    budget: Budget,
}

impl Solver<'_> {
    /// Takes the ties that leave one unknown, for as long as there are any, and then the rest together.
    fn solve(mut self, mut ties: Vec<[Earning; 2]>, page: &mut Page) -> Result<()> {
        self.name_unknowns(page);
        let open = loop {
            let open = ties.iter().map(|tie| self.open_terms(tie)).collect::<Result<Vec<_>>>()?;
            let Some(at) = open.iter().position(|terms| matches!(&terms[..], [term] if term.len() == 1)) else {
                break open;
            };
            let tie = ties.remove(at);
            self.show_tie(&tie, page);
            self.solve_for(open[at][0][0], &tie, page)?;
        };
        for (tie, _) in ties.iter().zip(&open).filter(|(_, terms)| !terms.is_empty()) {
            self.show_tie(tie, page);
        }
        let together: BTreeSet<usize> = open.into_iter().flatten().flatten().collect();
        if !together.is_empty() {
            page.say("Set equal, these are solved by");
            page.formula(self.values(together.iter().copied()));
        }
        for free in (0..self.letters.0).filter(|it| !self.known.contains(it) && !together.contains(it)) {
            let (letter, value) = (self.letters.name(free), page.exact(self.equations.value(free)));
            page.say(text!["No equation fixes ", math(letter), format!("; the answer takes {value}.")]);
        }
        Ok(())
    }

    fn name_unknowns(&self, page: &mut Page) {
        let (view, numbered) = (self.view, Vec::from_iter(self.equations.unknowns.iter().enumerate()));
        let sentence = |of_set: &[(usize, &Move)]| {
            let set = of_set[0].1.set;
            let played = of_set.iter().map(|&(unknown, &step)| {
                text![view.action(step), " with probability ", math(self.letters.name(unknown))]
            });
            let last = view.action(Move { set, action: support(view.mix(set)).pop().unwrap_or(0) });
            let who = format!("{} {} plays ", view.mover(set), view.at(set));
            text![who, Text::joined(played, ", "), format!(", and else {last}.")]
        };
        page.say("Keep the moves that the answer makes for certain, and give each mix a letter:");
        page.items(numbered.chunk_by(|a, b| a.1.set == b.1.set).map(sentence).collect());
    }

    /// Both sides of a tie, with what is known put in.
    fn sides(&mut self, tie: &[Earning; 2]) -> Result<[Polynomial; 2]> {
        let mut side = |it: &Earning| self.equations.put_in(&it.sum, |it| self.known.contains(&it), &mut self.budget);
        Ok([side(&tie[0])?, side(&tie[1])?])
    }

    fn gap(&mut self, [left, right]: &[Polynomial; 2]) -> Result<Polynomial> {
        let mut gap = left.clone();
        gap.subtract(right, &mut self.budget).map(|()| gap)
    }

    /// The unknowns of each term that is left in a tie.
    fn open_terms(&mut self, tie: &[Earning; 2]) -> Result<Vec<Vec<usize>>> {
        let sides = self.sides(tie)?;
        Ok(self.gap(&sides)?.terms().map(|(factors, _)| factors.to_vec()).filter(|it| !it.is_empty()).collect())
    }

    fn show_tie(&self, tie: &[Earning; 2], page: &mut Page) {
        let (view, set) = (self.view, tie[0].step.set);
        let [first, second] = tie.each_ref().map(|it| view.action(it.step));
        page.say(format!("{} {} earns as much by {first} as by {second}:", view.mover(set), view.at(set)));
        for Earning { step, plays, sum } in tie {
            let terms = Vec::from_iter(plays.iter().map(|play| self.term(play, plays.len(), page))).join(" + ");
            let mut forms = Vec::from_iter((1..=MOST_PLAYS).contains(&plays.len()).then_some(terms));
            forms.push(self.letters.write(sum, page));
            forms.dedup_by_key(|form| form.replace('-', "−"));
            page.named_formula(view.action(*step), forms.join(" = "));
        }
    }

    /// "1/2 × (1 − p) × (−2)", as one of so many terms.
    fn term(&self, Play { chances, payoff }: &Play, terms: usize, page: &Page) -> String {
        let chances = chances.iter().map(|chance| match self.letters.write(chance, page) {
            sum if chance.terms().len() > 1 => format!("({sum})"),
            term => term,
        });
        let payoff = if terms + chances.len() == 1 { page.exact(payoff) } else { factor(page, payoff) };
        Vec::from_iter(chances.chain([payoff])).join(" × ")
    }

    fn solve_for(&mut self, unknown: usize, tie: &[Earning; 2], page: &mut Page) -> Result<()> {
        let (sides, value) = (self.sides(tie)?, self.equations.value(unknown).clone());
        let slope = self.gap(&sides)?.terms().last().map_or(Number::ONE, |(_, slope)| slope.abs());
        let used = tie.iter().flat_map(|it| it.sum.terms()).flat_map(|(factors, _)| factors.iter().copied());
        page.say(match used.filter(|it| self.known.contains(it)).collect::<BTreeSet<_>>() {
            none if none.is_empty() => "Set the two equal, and solve:".into(),
            used => text!["Put in ", math(self.values(used.into_iter())), ", set the two equal, and solve:"],
        });
        let mut steps = vec![
            sides.each_ref().map(|side| self.letters.write(side, page)).join(" = "),
            format!("{} = {}", linear(page, [(slope.clone(), self.letters.name(unknown))]), &slope * &value),
            self.values([unknown].into_iter()),
        ];
        steps.dedup();
        steps.into_iter().for_each(|step| page.formula(step));
        self.known.insert(unknown);
        Ok(())
    }

    /// "p = 1/3, q = 2/3".
    fn values(&self, unknowns: impl Iterator<Item = usize>) -> String {
        Vec::from_iter(unknowns.map(|it| format!("{} = {}", self.letters.name(it), self.equations.value(it))))
            .join(", ")
    }
}
