//! The beliefs of a sequential equilibrium: Bayes' rule, the trembles, and the best responses to the beliefs.

use super::named::{MOST_ACTIONS, MOST_SETS, NamedTree};
use super::rows::{action_cell, action_rows};
use super::solved::Solved;
use crate::kernel::check::tree::sequential::{Reach, Standing};
use crate::kernel::game::tree::{Move, Stage};
use crate::kernel::number::Number;
use crate::kernel::proof::tree::sequential::Tremble;
use crate::report::grid::{Cell, Grid};
use crate::report::page::{GAP, Page};
use crate::report::text::math;
use crate::report::wording::short_list;

/// A table of the player's beliefs at her sets of several nodes, if she has any.
pub fn show_beliefs(view: &NamedTree, player: usize, page: &mut Page) {
    let sets = uncertain(view, view.tree.sets_of(player).map(|(set, _)| set));
    if !sets.is_empty() {
        page.heading(format!("The beliefs of {}", view.player(player)));
        let grid = Grid::new(["Information set", "Node", "Belief"]).words_in(1);
        page.grid(by_node(view, grid, &sets, page, |standing, node| vec![page.both(&standing.beliefs[node]).into()]));
    }
}

pub fn introduce(page: &mut Page) {
    page.say(
        "By Bayes' rule, the belief in a node is the probability of reaching it, divided by that of reaching its \
         information set. Where play never reaches the set, that is 0/0. So let each action that is not played be made \
         by mistake, with a probability that vanishes with ε, and take the limit of Bayes' rule as ε goes to 0.",
    );
}

pub fn explain(solved: &Solved, stage: &Stage, page: &mut Page) {
    let view = &solved.view;
    let sets = uncertain(view, stage.sets.iter().copied());
    if sets.iter().any(|(_, standing)| standing.reaches.iter().any(|reach| reach.order.1 > 0)) {
        show_trembles(solved, stage, page);
    }
    page.say(
        "The reach of a node is the product of the probabilities on the way there from the root of its subgame. Within \
         an information set, the nodes with the lowest power of ε share the belief:",
    );
    let grid = Grid::new(["Information set", "Node", "Reach", "Belief"]).words_in(1);
    page.grid(by_node(view, grid, &sets, page, |standing, node| {
        vec![math(reach(page, &standing.reaches[node])), math(bayes_rule(standing, node, page))]
    }));

    page.say("Under these beliefs, each action is worth the following to its player. Only the best are played.");
    let sets: Vec<_> = stage.sets.iter().filter_map(|&set| Some((set, view.standings?.get(&set)?))).collect();
    let grid = Grid::new(["Player", "Information set", "Action", "Worth", "Played"]).words_in(1).words_in(2);
    page.grid(grid.groups(page.pick(sets.len(), MOST_SETS), |index| {
        let (set, standing) = sets[index];
        let rows = action_rows(page, view.mix(set), |action| {
            let worth =
                if standing.is_ruled_out() { "never reached".into() } else { page.both(&standing.worths[action]) };
            vec![action_cell(view, set, action), worth.into(), page.exact(&view.mix(set)[action]).into()]
        });
        (vec![view.mover(set), view.set(set)], rows)
    }));
    if sets.iter().any(|(_, standing)| standing.reaches.iter().any(|reach| reach.order.0 > 0)) {
        page.say(
            "Some of chance's moves have probability 0, written δ here and taken as far smaller than any power of ε. \
             Nothing is asked of the play at a set that lies wholly behind such moves.",
        );
    }
}

/// Those of the sets that have several nodes.
fn uncertain<'a>(view: &NamedTree<'a>, sets: impl Iterator<Item = usize>) -> Vec<(usize, &'a Standing)> {
    let standings = sets.filter_map(|set| Some((set, view.standings?.get(&set)?)));
    standings.filter(|(_, standing)| standing.beliefs.len() > 1).collect()
}

/// A group of rows for each set, with a row for each of its nodes.
fn by_node(
    view: &NamedTree,
    grid: Grid,
    sets: &[(usize, &Standing)],
    page: &Page,
    cells: impl Fn(&Standing, usize) -> Vec<Cell>,
) -> Grid {
    grid.groups(page.pick(sets.len(), MOST_SETS), |index| {
        let ((set, standing), nodes) = (sets[index], view.family().members(sets[index].0));
        let row = |node: usize| [view.history(nodes[node]).into()].into_iter().chain(cells(standing, node));
        (vec![view.set(set)], action_rows(page, &standing.beliefs, |node| row(node).collect()))
    })
}

fn show_trembles(solved: &Solved, stage: &Stage, page: &mut Page) {
    let (view, trembles) = (&solved.view, solved.trembles.unwrap_or_default());
    let mut mistakes = Vec::new();
    for &set in &stage.sets {
        let Some(player) = view.tree.sets[set].mover() else { continue };
        let own = trembles[player][solved.facts.sequences.entries(set)].iter().enumerate();
        mistakes
            .extend(own.filter(|(_, tremble)| tremble.1 > 0).map(|(action, tremble)| (Move { set, action }, tremble)));
    }
    page.say("Let the actions that are not played have these probabilities, and the others the rest:");
    let grid = Grid::new(["Player", "Information set", "Action", "Probability"]).words_in(1).words_in(2);
    page.grid(grid.marked_rows(page.pick(mistakes.len(), MOST_SETS), |index| {
        let (step, Tremble(factor, order)) = mistakes[index];
        let probability = reach(page, &Reach { factor: factor.clone(), order: (0, (*order).into()) });
        vec![view.mover(step.set).into(), view.set(step.set).into(), view.action(step).into(), math(probability)]
    }));
}

/// "2/3", "ε" or "1/2 ε^2".
fn reach(page: &Page, Reach { factor, order }: &Reach) -> String {
    let power = |(symbol, power): (&str, u64)| match power {
        0 => None,
        1 => Some(symbol.to_owned()),
        _ => Some(format!("{symbol}^{power}")),
    };
    let factor = (*factor != Number::ONE || *order == (0, 0)).then(|| page.exact(factor));
    let powers = [("δ", order.0.into()), ("ε", order.1)].into_iter().filter_map(power);
    factor.into_iter().chain(powers).collect::<Vec<_>>().join(" ")
}

/// "1/6 ÷ (1/2 + 1/6) = 1/4", or the belief alone where there is nothing to work out.
fn bayes_rule(standing: &Standing, node: usize, page: &Page) -> String {
    let shares = standing.reaches.iter().zip(&standing.beliefs).filter(|(_, belief)| belief.is_positive());
    let shares: Vec<&Number> = shares.map(|(reach, _)| &reach.factor).collect();
    let belief = page.exact(&standing.beliefs[node]);
    if shares.len() < 2 || standing.beliefs[node].is_zero() {
        return belief;
    }
    let total = match shares.len() {
        0..=4 => short_list(page.pick(shares.len(), MOST_ACTIONS), |index| page.exact(shares[index])).join(" + "),
        _ => format!("{} + {GAP} + {}", page.exact(shares[0]), page.exact(shares[shares.len() - 1])),
    };
    format!("{} ÷ ({total}) = {belief}", page.exact(&standing.reaches[node].factor))
}
