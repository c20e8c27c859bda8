//! A long-run average: best play by gains and biases, and why those are right.

use super::play::{MOST_EDGES, leads_to, tour};
use super::solution::{Solution, between};
use crate::kernel::game::states::{NodeForm, NodeId};
use crate::kernel::number::Number;
use crate::kernel::proof::states::average::Means;
use crate::report::grid::{Cell, Grid, Mark};
use crate::report::page::Page;
use crate::report::wording::{count_of, equation, short_list, signed};

pub fn follow(solution: &Solution<'_>, means: &Means, page: &mut Page) {
    page.section("Best play");
    let whose = if solution.players() == 1 { String::new() } else { format!(" for {}", solution.whom(0)) };
    page.say(format!(
        "These are the states that best play reaches, nearest first, each with two numbers{whose}. The gain is the \
         long-run average from there on. The bias says how far play from there gets ahead of that average, so only \
         its differences matter. Each state takes its gain off the bias. The best move leads to the best gain, and among those to the best bias."
    ));
    let bias = |node, page: &Page| {
        let value = means.biases.of(node);
        match value.finite() {
            Some(number) if solution.is_exact() => page.as_asked(number),
            Some(number) => format!("≈{}", page.decimal(number)),
            None => between([value.clone(), value], page),
        }
    };
    let both = |node, page: &Page| format!("with gain {} and bias {}", solution.worth(node, page), bias(node, page));
    tour(solution, both, |solution, node, opening, page| tell_step(solution, &bias, node, opening, page), page);
}

fn tell_step(
    solution: &Solution<'_>,
    bias: &impl Fn(NodeId, &Page) -> String,
    node: NodeId,
    opening: &str,
    page: &mut Page,
) {
    let (graph, fan) = (solution.graph, solution.fans.of(node));
    let gain = |node, page: &Page| solution.worth(node, page);
    let balance = |terms: String, page: &mut Page| {
        let due = if graph.is_state(node) { format!(" − {}", signed(gain(node, page))) } else { String::new() };
        page.named_formula("bias", equation(&(terms + &due), &bias(node, page)));
    };
    match graph.form(node) {
        NodeForm::End(_) => page.say("Play ends, so its mean is 0."),
        NodeForm::Pay(payoffs) => {
            let pay = page.exact(&payoffs[0]);
            page.say(format!("{opening} {pay} is paid."));
            balance(format!("{pay} + {}", signed(bias(fan.target(0), page))), page);
        }
        NodeForm::Chance(_) if fan.len == 1 => {
            page.say(format!("{opening} play goes on to {}.", leads_to(solution, fan.target(0), page)));
            balance(bias(fan.target(0), page), page);
        }
        NodeForm::Chance(_) => {
            let shown = fan.pick(MOST_EDGES, page);
            let expected = |of: &dyn Fn(NodeId, &Page) -> String, page: &Page| {
                let term = |at| format!("{} × {}", solution.branch(&fan, at, page), signed(of(fan.target(at), page)));
                short_list(shown.clone(), term).join(" + ")
            };
            page.say(format!("{opening} chance moves:"));
            if shown.iter().flatten().any(|&at| gain(fan.target(at), page) != gain(node, page)) {
                page.named_formula("gain", equation(&expected(&gain, page), &gain(node, page)));
            }
            balance(expected(bias, page), page);
        }
        NodeForm::Choose { .. } => {
            let chosen = fan.chosen(solution.profile);
            page.say(format!("{opening} {}.", solution.decision(node, page).unwrap_or_default()));
            let row = |at: usize| {
                let (cell, target) = (|text| Cell::marked(Mark::Underlined.when(at == chosen), text), fan.target(at));
                let (name, way) = (solution.branch(&fan, at, page), leads_to(solution, target, page));
                vec![cell(name), way.into(), cell(gain(target, page)), cell(bias(target, page))]
            };
            let grid = Grid::new(["Move", "Leads to", "Gain", "Bias"]).words_in(1);
            page.grid(grid.marked_rows(fan.pick_with(MOST_EDGES, chosen, page), row));
            if graph.is_state(node) {
                balance(bias(fan.target(chosen), page), page);
            }
        }
        NodeForm::Together { .. } => {
            page.say(format!("{opening} {}.", solution.decision(node, page).unwrap_or_default()));
        }
    }
}

/// `sum` is that of two players' means.
pub fn reasons(solution: &Solution<'_>, sum: Option<&Number>, page: &mut Page) {
    let numbers = if solution.is_exact() { "a gain and a bias" } else { "two gains, each with a bias," };
    page.say(format!(
        "The proof gives {numbers} for each of the game's {}. It compares them before and after each step: first the \
         gain with the expected gain; and if those are equal, the bias with what is paid, plus the expected bias, less \
         the gain if the step begins a state. The checker confirmed three things.",
        count_of(solution.graph.len(), "step")
    ));
    let [own, other] = match solution.players() {
        1 => [
            "With the moves shown, no step makes them worse.".into(),
            "With any moves at all, no step makes them better.".into(),
        ],
        _ => [0, 1].map(|player| {
            let (who, other) = (solution.whom(player), solution.whom(1 - player));
            format!(
                "If {who} keeps to the moves shown, then whatever {other} does, no step makes them worse for {who}."
            )
        }),
    };
    page.list(vec![own, other, "Every cycle passes a state, so time goes on.".into()]);
    page.say(
        "Add this up along any play. The biases cancel, but for the first and the last, so n states pay n times the \
         gain, give or take an amount that does not grow with n. So the average is enclosed from both sides, from every \
         state on.",
    );
    if let Some(sum) = sum.filter(|sum| !sum.is_zero()) {
        page.say(format!(
            "It also confirmed that the two players' averages add up to {} in every play.",
            page.exact(sum)
        ));
    }
}
