//! The game with its formulas, and what is asked about it.

use crate::answer::policy::Fans;
use crate::kernel::argument::Piecewise;
use crate::kernel::budget::Budget;
use crate::kernel::game::parametric::Family;
use crate::kernel::proof::parametric::{Aim, Part};
use crate::kernel::verified::{AnyChecked, Checked, Verified};
use crate::report::cast::table_title;
use crate::report::description::range;
use crate::report::page::Page;
use crate::report::repeated::plan;
use crate::report::sections::Report;
use crate::report::states::rules;
use crate::report::states::solution::Solution;
use crate::report::table::sheet::{Sheet, first_sum};
use crate::report::text::{math, text};
use crate::report::tree;

/// The proof of one piece, if it is about a game on states.
pub fn solution(piece: &Verified) -> Option<Solution<'_>> {
    match piece.checked() {
        AnyChecked::StatesAcyclic(it) => Some(it.solution()),
        AnyChecked::StatesValue(it) => Some(it.solution()),
        AnyChecked::StatesEquilibrium(it) => Some(it.solution()),
        _ => None,
    }
}

pub fn title(checked: &Checked<Piecewise>) -> String {
    let game = match (&checked.game().family, checked.facts().pieces[0].checked()) {
        (Family::Table(table), _) if table.shape.len() == 2 && table.is_constant_sum() => {
            table_title(table, if first_sum(table).is_zero() { "zero-sum" } else { "constant-sum" })
        }
        (Family::Table(table), _) => table_title(table, "two-player"),
        (Family::Tree(tree), _) => tree::game::title(tree),
        (Family::States(game), _) => rules::title(game),
        (Family::Repeated(game), _) => plan::title(game),
        (Family::Hagar(_), AnyChecked::Raid(raid)) => raid.title(),
        (Family::Hagar(_), _) => String::new(),
    };
    let question = match &checked.claim().pieces[0].proof {
        Part::AllEquilibria { .. } => ": all equilibria",
        Part::AllPure { .. } => ": pure equilibria",
        Part::IteratedDominance { claim, .. } if claim.weak => ": weak dominance",
        Part::IteratedDominance { .. } => ": strict dominance",
        _ => "",
    };
    format!("{game}{question}, {}", range(checked.game()))
}

pub fn describe(checked: &Checked<Piecewise>, page: &mut Page) {
    let (game, first) = (checked.game(), &checked.facts().pieces[0]);
    match &game.family {
        Family::Hagar(_) => {
            if let AnyChecked::Raid(raid) = first.checked() {
                Report::game(&**raid, page);
            }
        }
        Family::Table(table) => Sheet::new(table, table.is_constant_sum()).describe(page, &[]),
        Family::Tree(tree) => {
            let sum = tree.constant_sum(&mut Budget::for_formulas()).ok().flatten();
            tree::game::describe(tree, sum.as_ref(), page);
        }
        // A piece's own graph lacks the branches whose chance is zero at its start.
        Family::States(game) => {
            // The answer speaks of any named states, which a tree would not show.
            let has_no_names = || game.graph.nodes().all(|node| !game.graph.is_state(node));
            if let Some(tree) = game.as_small_tree().filter(|_| has_no_names()) {
                rules::introduce(game, page);
                tree::game::describe(&tree, None, page);
            } else if let Some(first) = solution(first) {
                rules::describe(&Solution { game, graph: &game.graph, fans: Fans::new(&game.graph), ..first }, page);
            }
        }
        Family::Repeated(game) => plan::describe(game, page),
    }
    page.say(text![
        "All players know the number ",
        math(&game.parameter),
        ". The question is asked ",
        range(game),
        "."
    ]);
}

pub fn task(checked: &Checked<Piecewise>) -> String {
    let (name, has_value) = (&checked.game().parameter, checked.facts().values.is_some());
    let sought = match &checked.claim().pieces[0].proof {
        Part::Sustained { .. } => return format!("Find every {name} at which the plan is subgame perfect."),
        Part::AllEquilibria { .. } => "all Nash equilibria",
        Part::AllPure { .. } => "all Nash equilibria in pure strategies",
        Part::IteratedDominance { claim, .. } if claim.weak => "the strategies that survive iterated weak dominance",
        Part::IteratedDominance { .. } => "the strategies that survive iterated strict dominance",
        _ if has_value => "the value of the game and the best play",
        Part::TreeEquilibrium { claim, .. } if claim.subgame_perfect => "a subgame perfect equilibrium and its payoffs",
        Part::TableEquilibrium { .. } | Part::TreeEquilibrium { .. } => "a Nash equilibrium and its payoffs",
        _ => "the best move in each state and each player's payoff",
    };
    let optimum = checked.claim().optimum.as_ref().map(|optimum| {
        format!(" For which {name} is the value {}?", if optimum.aim == Aim::Max { "greatest" } else { "least" })
    });
    format!("Find {sought}, for each {name}. Say where the answer changes, and why.{}", optimum.unwrap_or_default())
}
