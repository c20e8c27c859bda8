//! The game, for a reader who has not met it.

use super::solution::Solution;
use super::{picture, steps};
use crate::kernel::game::states::{Endless, Horizon, NodeId, Relation, States, Threshold};
use crate::report::page::Page;
use crate::report::wording::{count_of, join_and};

pub fn title(game: &States) -> String {
    Some(game.header.title.trim()).filter(|title| !title.is_empty()).unwrap_or("A game on states").into()
}

/// The rules in their author's words.
pub fn introduce(game: &States, page: &mut Page) {
    game.header.description.split("\n\n").filter(|text| !text.trim().is_empty()).for_each(|text| {
        page.say(text.split_whitespace().collect::<Vec<_>>().join(" "));
    });
}

pub fn describe(solution: &Solution<'_>, page: &mut Page) {
    let (header, graph) = (&solution.game.header, solution.graph);
    introduce(solution.game, page);
    let states: Vec<NodeId> = graph.nodes().filter(|&node| solution.is_state(node)).collect();
    let setting = if header.parameters.is_empty() { "The".into() } else { format!("With {}, the", header.parameters) };
    let players = match solution.players() {
        1 => "one player".into(),
        count @ ..=6 => {
            format!("{count} players, {}", join_and(&(0..count).map(|it| solution.player(it)).collect::<Vec<_>>()))
        }
        count => format!("{count} players"),
    };
    let aim = match header.minimize {
        true if super::property::meaning(solution.game).is_some() => "Less is better.",
        true => "The numbers are costs: less is better.",
        false => "More is better.",
    };
    let start = if graph.name(0).is_empty() { String::new() } else { format!(" Play starts in {}.", solution.name(0)) };
    page.say(format!("{setting} game has {} and {players}. {aim}{start}", count_of(states.len(), "state")));
    if let Some(bound) = bound(&header.horizon) {
        page.say(bound);
    } else if !matches!(solution.argument, super::solution::Argument::Acyclic { .. }) {
        page.say(match header.endless {
            Endless::Paid => "Play that never ends earns what it was paid on the way.".into(),
            Endless::Inf => format!("Play that never ends counts as ∞ for {}.", solution.whom(0)),
            Endless::MinusInf => format!("Play that never ends counts as −∞ for {}.", solution.whom(0)),
        });
    }
    page.figure(picture::of_game(solution));
    page.grid(steps::grid(solution, &states, page));
}

/// What a bound does to the payoff.
pub fn bound(horizon: &Horizon) -> Option<String> {
    match horizon {
        Horizon::States(0) => Some("Only what is paid before the first state counts.".into()),
        Horizon::States(1) => Some("Play is cut off when it comes to a second state.".into()),
        Horizon::States(count) => {
            Some(format!("Play is cut off when it has visited {count} states, and comes to another."))
        }
        Horizon::Count(Threshold { relation, bound }) => Some(format!(
            "What is paid on the way is only counted. An end has its payoff if that count is {} {bound}, and all other \
             play is worth 0.",
            match relation {
                Relation::Less => "less than",
                Relation::AtMost => "at most",
                Relation::AtLeast => "at least",
                Relation::More => "more than",
            }
        )),
        Horizon::Average => Some(
            "What counts is the long-run mean of what is paid for each state visited. Play that ends has the mean 0."
                .into(),
        ),
        Horizon::Total => None,
    }
}
