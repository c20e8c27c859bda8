//! The value, and the first move.

use super::property;
use super::solution::{Argument, Solution, between};
use super::tie::first_tie;
use crate::answer::policy::way_on;
use crate::kernel::game::states::{Horizon, NodeForm, NodeId};
use crate::kernel::number::Number;
use crate::kernel::proof::states::Extended;
use crate::report::decimal::scientific;
use crate::report::grid::Grid;
use crate::report::page::Page;
use crate::request::rounding;

const MOST_PLAYERS: usize = 12;
/// Words of the longest fraction that a headline spells out.
const MOST_WORDS: u64 = 4;

pub fn tell(solution: &Solution<'_>, page: &mut Page) {
    let zero = Number::ZERO;
    let (bounds, sum) = match &solution.argument {
        Argument::Value { claimed, sum, .. } | Argument::Average { claimed, sum, .. } => (claimed.clone(), *sum),
        Argument::Bounded { .. } => (solution.bounds(0, 0), Some(&zero)),
        _ => (solution.bounds(0, 0), None),
    };
    if solution.has_value() {
        page.headline(format!("The value is {}: {}.", in_full(bounds.clone(), page), meaning_of_value(solution)));
    } else {
        page.headline("This is an equilibrium in every state.");
    }
    if let [Extended::Finite(low), Extended::Finite(high)] = &bounds
        && low != high
    {
        page.say(format!(
            "It is proved to lie in an interval of width {}, and only its proved digits are shown. The moves need not \
             be the best, but earn within that width of the best.",
            scientific(&(high - low), 1)
        ));
    }
    if solution.players() > 1 && property::meaning(solution.game).is_none() {
        let payoff = |player: usize| match (player, sum) {
            (0, _) => bounds.clone(),
            (_, Some(sum)) => [1, 0].map(|end| rest_of(sum, &bounds[end])),
            (_, None) => solution.bounds(0, player),
        };
        let grid = Grid::new(["Player".into(), format!("Expected {}", noun(solution))]);
        let row = |player| vec![solution.player(player), between(payoff(player), page)];
        page.grid(grid.rows(page.pick(solution.players(), MOST_PLAYERS), row));
    }
    first_move(solution, page);
    if let Argument::Acyclic { values, has_value: false } | Argument::Equilibrium { values, .. } = solution.argument
        && let Some(node) = first_tie(solution, values)
        && let &NodeForm::Choose { player, .. } = solution.graph.form(node)
    {
        let rule =
            if matches!(solution.argument, Argument::Acyclic { .. }) { " The first listed is played." } else { "" };
        page.say(format!(
            "Ties matter: {}, {} has equally good moves that differ for another player.{rule}",
            place_of(solution, node),
            solution.whom(player as usize)
        ));
    }
    note_rounding(solution, page);
}

fn noun(solution: &Solution<'_>) -> &'static str {
    match (&solution.argument, solution.game.header.minimize) {
        (Argument::Average { .. }, true) => "long-run average cost",
        (Argument::Average { .. }, false) => "long-run average payoff",
        (_, true) => "cost",
        (_, false) => "payoff",
    }
}

pub fn meaning_of_value(solution: &Solution<'_>) -> String {
    let whose = if solution.players() == 1 { String::new() } else { format!(" of {}", solution.player(0)) };
    property::meaning(solution.game)
        .unwrap_or_else(|| format!("the expected {}{whose} under best play", noun(solution)))
}

pub fn note_rounding(solution: &Solution<'_>, page: &mut Page) {
    if let Some([_, sentence]) = rounding::account(solution.game) {
        page.say(sentence);
    }
}

fn in_full(bounds: [Extended; 2], page: &Page) -> String {
    match &bounds {
        [Extended::Finite(value), high] if bounds[0] == *high && value.words() <= MOST_WORDS => page.in_full(value),
        _ => between(bounds, page),
    }
}

fn rest_of(sum: &Number, part: &Extended) -> Extended {
    part.favours().map_or_else(|| part.map(|part| sum - part), |side| Extended::infinite(side.other()))
}

pub fn first_move(solution: &Solution<'_>, page: &mut Page) {
    let reached: Box<dyn Iterator<Item = NodeId>> = match solution.argument {
        Argument::Bounded { .. } => Box::new(with_whole_bound(solution)),
        _ => Box::new(solution.reached()),
    };
    let Some(node) = reached
        .take(100_000)
        .find(|&node| solution.graph.next(node).len() > 1 && solution.decision(node, page).is_some())
    else {
        return;
    };
    let place = if node == 0 {
        "At the start".into()
    } else {
        format!("At the first choice, {}", solution.place(way_to(solution, node)[0]))
    };
    let mut is_forced =
        solution.reached().take_while(|&it| it != node).map(|it| solution.steps(it, None).concat().len() == 1);
    let place =
        if is_forced.all(|it| it) { place } else { format!("{place} (one of several that chance may lead to)") };
    page.say(format!("{place}, {}.", solution.decision(node, page).unwrap_or_default()));
}

/// The first nodes that best play reaches, for as long as the moves for the whole bound are the right ones.
fn with_whole_bound(solution: &Solution<'_>) -> impl Iterator<Item = NodeId> {
    let mut left = match solution.game.header.horizon {
        Horizon::States(count) => count.min(1),
        _ => 0,
    };
    solution.reached().take_while(move |&node| {
        left.checked_sub(solution.game.takes_time(node).into()).inspect(|&rest| left = rest).is_some()
    })
}

/// "in (3, 4)", "in (3, 4), after roll" or "after offer".
fn place_of(solution: &Solution<'_>, node: NodeId) -> String {
    let (graph, way) = (solution.graph, way_to(solution, node));
    let moves = way.windows(2).fold(String::new(), |moves, step| {
        way_on(graph, step[0], graph.next(step[0]).iter().position(|&next| next == step[1]).unwrap_or(0), &moves)
    });
    match (graph.is_state(way[0]), moves.is_empty()) {
        (_, true) => solution.place(way[0]),
        (true, false) => format!("{}, after {moves}", solution.place(way[0])),
        (false, false) => format!("after {moves}"),
    }
}

/// The nodes from the state whose step this node is part of, down to it.
fn way_to(solution: &Solution<'_>, node: NodeId) -> Vec<NodeId> {
    if solution.is_state(node) {
        return vec![node];
    }
    let mut before = vec![0; node as usize + 1];
    for earlier in (0..node).rev() {
        let later = solution.graph.next(earlier).iter().filter(|&&next| earlier < next && next <= node);
        later.for_each(|&next| before[next as usize] = earlier);
    }
    let earlier = |&node: &NodeId| (!solution.is_state(node)).then(|| before[node as usize]);
    let mut way: Vec<NodeId> = std::iter::successors(Some(node), earlier).collect();
    way.reverse();
    way
}
