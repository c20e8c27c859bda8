//! Best play from the start: each move's worth beside the best one's.

use std::collections::HashSet;

use super::solution::Solution;
use crate::answer::policy::way_on;
use crate::kernel::game::states::{NodeForm, NodeId};
use crate::report::grid::{Cell, Grid, Mark};
use crate::report::page::{GAP, Page};
use crate::report::wording::{capitalised, equation, short_list, signed};

const MOST_STATES: usize = 8;
const MOST_STEPS: usize = 5;
pub const MOST_EDGES: usize = 12;
/// The steps and the cases of chance that are spelt out where a move leads to them.
const MOST_AHEAD: usize = 5;
const MOST_CASES: usize = 3;
/// Even a full page stops here. The policy has every state.
const MOST_STATES_IN_FULL: usize = 2_000;

pub fn follow(solution: &Solution<'_>, page: &mut Page) {
    page.section("Best play");
    let whose = match (solution.has_value(), solution.players()) {
        (_, 1) => String::new(),
        (true, _) => format!(" to {}", solution.whom(0)),
        (false, _) => " to each player".into(),
    };
    page.say(format!("These are the states that best play reaches, nearest first, with what each is worth{whose}."));
    tour(solution, |state, page| format!("worth {}", solution.worth(state, page)), tell_step, page);
}

/// Heads each state that best play reaches with its `worth`, and has `tell` say what happens at each of its steps.
pub fn tour<'a>(
    solution: &Solution<'a>,
    worth: impl Fn(NodeId, &Page) -> String,
    tell: impl Fn(&Solution<'a>, NodeId, &str, &mut Page),
    page: &mut Page,
) {
    let goes_on = |&node: &NodeId| solution.is_state(node) && (node == 0 || !solution.graph.next(node).is_empty());
    let states: Vec<_> = solution.reached().filter(goes_on).take(MOST_STATES_IN_FULL).collect();
    let shown = if page.shows_all(states.len(), MOST_STATES) { states.len() } else { MOST_STATES };
    let mut told = HashSet::new();
    for &state in &states[..shown] {
        page.heading(format!("{}, {}", capitalised(&solution.place(state)), worth(state, page)));
        let (mut pending, mut count) = (vec![(state, String::new())], 0);
        while let Some((node, way)) = pending.pop().filter(|_| page.shows_all(count + 1, MOST_STEPS)) {
            count += 1;
            tell(solution, node, &if way.is_empty() { "Here".into() } else { format!("After {way},") }, page);
            // A range leads straight to states.
            if solution.fans.of(node).is_range() {
                continue;
            }
            let edges = solution.probabilities(node).into_iter().zip(solution.graph.next(node)).enumerate();
            let first = pending.len();
            for (edge, (probability, &next)) in edges {
                if !probability.is_zero()
                    && !solution.is_state(next)
                    && !solution.graph.next(next).is_empty()
                    && told.insert(next)
                {
                    pending.push((next, way_on(solution.graph, node, edge, &way)));
                }
            }
            pending[first..].reverse();
        }
    }
}

/// What an edge to this node leads to, in a few words.
pub fn leads_to(solution: &Solution<'_>, node: NodeId, page: &Page) -> String {
    destination(solution, node, &mut { MOST_AHEAD }, page)
}

/// `room` counts the steps that may still be told.
fn destination(solution: &Solution<'_>, node: NodeId, room: &mut usize, page: &Page) -> String {
    if solution.is_state(node) {
        return solution.name(node).into();
    }
    let Some(left) = room.checked_sub(1) else { return GAP.into() };
    *room = left;
    let fan = solution.fans.of(node);
    let paid = |payoffs: &[_]| solution.payoffs(if solution.has_value() { &payoffs[..1] } else { payoffs }, page);
    let mut after = |at| destination(solution, fan.target(at), room, page);
    match solution.graph.form(node) {
        NodeForm::End(payoffs) => format!("end with {}", paid(payoffs)),
        NodeForm::Pay(payoffs) => format!("pay {}, then {}", paid(payoffs), after(0)),
        NodeForm::Chance(_) if fan.len == 1 => after(0),
        NodeForm::Chance(_) => {
            let cases = match fan.len {
                ..=MOST_CASES => (0..fan.len).map(Some).collect(),
                count => vec![Some(0), None, Some(count - 1)],
            };
            let case = |at| format!("{} of the time, {}", solution.branch(&fan, at, page), after(at));
            format!("[{}]", short_list(cases, case).join("; "))
        }
        NodeForm::Choose { player, .. } => format!("a choice by {}", solution.whom(*player as usize)),
        NodeForm::Together { .. } => "a choice by both at once".into(),
    }
}

fn tell_step(solution: &Solution<'_>, node: NodeId, opening: &str, page: &mut Page) {
    let (next, worth) = (solution.graph.next(node), solution.worth(node, page));
    let fan = solution.fans.of(node);
    match solution.graph.form(node) {
        NodeForm::End(payoffs) => page.say(format!("Play ends with {}.", solution.payoffs(payoffs, page))),
        NodeForm::Pay(payoffs) => {
            let pay = solution.payoffs(if solution.has_value() { &payoffs[..1] } else { payoffs }, page);
            let after = solution.worth(next[0], page);
            page.say(format!("{opening} {pay} is paid, and what follows is worth {after}: {worth} in all."));
        }
        NodeForm::Chance(only) if only.len() == 1 => {
            page.say(format!("{opening} play goes on to {}.", leads_to(solution, next[0], page)))
        }
        NodeForm::Chance(_) => {
            let term = |at: usize| {
                format!("{} × {}", solution.branch(&fan, at, page), signed(solution.worth(fan.target(at), page)))
            };
            let terms = short_list(fan.pick(MOST_EDGES, page), term).join(" + ");
            page.say(format!("{opening} chance moves:"));
            page.formula(equation(&terms, &worth));
        }
        NodeForm::Choose { .. } => {
            let chosen = fan.chosen(solution.profile);
            page.say(format!("{opening} {}.", solution.decision(node, page).unwrap_or_default()));
            let row = |at: usize| {
                let cell = |text| Cell::marked(Mark::Underlined.when(at == chosen), text);
                vec![
                    cell(solution.branch(&fan, at, page)),
                    leads_to(solution, fan.target(at), page).into(),
                    cell(solution.worth(fan.target(at), page)),
                ]
            };
            let grid = Grid::new(["Move", "Leads to", "Worth"]).words_in(1);
            page.grid(grid.marked_rows(fan.pick_with(MOST_EDGES, chosen, page), row));
        }
        NodeForm::Together { rows, columns } => {
            page.say(format!("{opening} both move at once. Each pair of moves is worth:"));
            let label = |label: u32| solution.graph.label(label).to_owned();
            let shown = page.pick(columns.len(), MOST_EDGES);
            let header = [String::new()].into_iter().chain(short_list(shown.clone(), |at| label(columns[at])));
            page.grid(Grid::new(header).rows(page.pick(rows.len(), MOST_EDGES), |row| {
                let cells =
                    short_list(shown.clone(), |column| solution.worth(next[row * columns.len() + column], page));
                [vec![label(rows[row])], cells].concat()
            }));
            page.say(format!("So {}. That is worth {worth}.", solution.decision(node, page).unwrap_or_default()));
        }
    }
}
