//! Best play from the start: each move's worth beside the best one's.

use std::collections::HashSet;

use super::view::View;
use crate::kernel::game::states::{Form, NodeId};
use crate::report::{Cell, Grid, Mark, Page, short_list};

const MOST_STATES: usize = 8;
const MOST_STEPS: usize = 5;
const MOST_EDGES: usize = 12;
/// Even a full page stops here. The policy has every state.
const MOST_STATES_IN_FULL: usize = 2_000;

pub fn follow(view: &View<'_>, page: &mut Page) {
    page.section("Best play");
    let whose = match (view.has_value(), view.players()) {
        (_, 1) => String::new(),
        (true, _) => format!(" to {}", view.whom(0)),
        (false, _) => " to each player".into(),
    };
    page.say(format!("These are the states that best play reaches, nearest first, with what each is worth{whose}."));
    let goes_on = |&node: &NodeId| view.is_state(node) && (node == 0 || !view.graph.next(node).is_empty());
    let states: Vec<_> = view.reached().filter(goes_on).take(MOST_STATES_IN_FULL).collect();
    let shown = if page.shows_all(states.len(), MOST_STATES) { states.len() } else { MOST_STATES };
    let mut told = HashSet::new();
    for &state in &states[..shown] {
        page.heading(format!("In {}: {}", view.name(state), view.worth(state, page)));
        let (mut pending, mut count) = (vec![(state, String::new())], 0);
        while let Some((node, way)) = pending.pop().filter(|_| page.shows_all(count + 1, MOST_STEPS)) {
            count += 1;
            tell_step(view, node, &way, page);
            let edges = view.probabilities(node).into_iter().zip(view.graph.next(node)).enumerate();
            let first = pending.len();
            for (edge, (probability, &next)) in edges {
                if !probability.is_zero()
                    && !view.is_state(next)
                    && !view.graph.next(next).is_empty()
                    && told.insert(next)
                {
                    pending.push((next, way_on(view, node, edge, &way, page)));
                }
            }
            pending[first..].reverse();
        }
    }
}

fn way_on(view: &View<'_>, node: NodeId, edge: usize, before: &str, page: &Page) -> String {
    let step = match view.graph.form(node) {
        Form::Chance(all) if all.len() > 1 => format!("case {}", edge + 1),
        Form::Choose { .. } | Form::Together { .. } => view.edge(node, edge, page),
        _ => return before.into(),
    };
    if before.is_empty() { step } else { format!("{before}, {step}") }
}

fn tell_step(view: &View<'_>, node: NodeId, way: &str, page: &mut Page) {
    let (next, worth) = (view.graph.next(node), view.worth(node, page));
    let opening = if way.is_empty() { "Here".into() } else { format!("After {way},") };
    let destination = |target| match view.graph.form(target) {
        _ if view.is_state(target) => view.name(target).into(),
        Form::End(_) => "the end".into(),
        Form::Pay(_) => "a payment".into(),
        Form::Chance(_) => "chance".into(),
        _ => String::from("a choice"),
    };
    match view.graph.form(node) {
        Form::End(payoffs) => page.say(format!("Play ends with {}.", view.payoffs(payoffs, page))),
        Form::Pay(payoffs) => {
            let pay = view.payoffs(if view.has_value() { &payoffs[..1] } else { payoffs }, page);
            let after = view.worth(next[0], page);
            page.say(format!("{opening} {pay} is paid, and what follows is worth {after}: {worth} in all."));
        }
        Form::Chance(only) if only.len() == 1 => {
            page.say(format!("{opening} play goes on to {}.", destination(next[0])))
        }
        Form::Chance(_) => {
            let term = |at: usize| format!("{} × {}", view.edge(node, at, page), view.worth(next[at], page));
            let terms = short_list(page.pick(next.len(), MOST_EDGES), term).join(" + ");
            page.say(format!("{opening} chance moves:"));
            page.formula(format!("{terms} = {worth}").replace("= ≈", "≈ "));
        }
        Form::Choose { .. } => {
            let chosen = view.profile.moves[node as usize] as usize;
            page.say(format!("{opening} {}.", view.decision(node, page).unwrap_or_default()));
            let row = |at: usize| {
                let cell = |text| Cell::marked(Mark::Underlined.when(at == chosen), text);
                vec![cell(view.edge(node, at, page)), destination(next[at]).into(), cell(view.worth(next[at], page))]
            };
            let grid = Grid::new(["Move", "Leads to", "Worth"]).words_in(1);
            page.grid(grid.marked_rows(page.pick_with(next.len(), MOST_EDGES, |at| at == chosen), row));
        }
        Form::Together { rows, columns } => {
            page.say(format!("{opening} both move at once. Each pair of moves is worth:"));
            let label = |label: u32| view.graph.label(label).to_owned();
            let shown = page.pick(columns.len(), MOST_EDGES);
            let header = [String::new()].into_iter().chain(short_list(shown.clone(), |at| label(columns[at])));
            page.grid(Grid::new(header).rows(page.pick(rows.len(), MOST_EDGES), |row| {
                let cells = short_list(shown.clone(), |column| view.worth(next[row * columns.len() + column], page));
                [vec![label(rows[row])], cells].concat()
            }));
            page.say(format!("So {}. That is worth {worth}.", view.decision(node, page).unwrap_or_default()));
        }
    }
}
