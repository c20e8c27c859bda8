//! The tree in words: who moves where, and what each play pays.

use std::collections::HashMap;

use super::named::{MOST_ACTIONS, MOST_PLAYERS, NamedTree};
use super::picture;
use crate::kernel::budget::Budget;
use crate::kernel::game::tree::{Move, Sequences, Tree};
use crate::kernel::message::say;
use crate::kernel::number::Number;
use crate::report::bayesian::Types;
use crate::report::grid::{Cell, Grid, Mark};
use crate::report::page::{GAP, Page};
use crate::report::wording::{count_of, join_and, short_list};
use crate::request::hints::ROUND_CHANCE;

const MOST_ROWS: usize = 32;
/// The rows that stand for a table which is too long anyway.
const SAMPLE_ROWS: usize = 12;
const MOST_NODES_OF_A_SET: usize = 4;

pub fn title(tree: &Tree) -> String {
    match tree.title.trim() {
        "" => format!("A game tree of {}", count_of(tree.nodes.len(), "node")),
        title => title.into(),
    }
}

pub fn note_rounding(tree: &Tree, page: &mut Page) {
    if tree.chance_rounded {
        page.say(page.word(&say![
            "The file's chances were rounded decimals. This answer is for the simple fractions that they round from",
            say![" (", ROUND_CHANCE, ")"].aside(),
            "."
        ]));
    }
}

/// `constant_sum` is what the payoffs sum to on every play, if the checker has found that.
pub fn describe(tree: &Tree, constant_sum: Option<&Number>, page: &mut Page) {
    if let Some(types) = Types::of(tree) {
        return types.describe("They choose at the same time.", page);
    }
    let view = NamedTree::of(tree);
    let plays = tree.nodes.iter().filter(|node| node.set().is_none()).count();
    let names = short_list(page.pick(tree.players.len(), MOST_PLAYERS), |player| view.player(player));
    let who = if names.len() == 1 { "The only player is" } else { "The players are" };
    let (nodes, ends) = (count_of(tree.nodes.len(), "node"), count_of(plays, "possible play"));
    let knowledge = match tree.hidden_set() {
        Some(_) if Sequences::of(tree).is_err() => {
            "A player cannot tell the nodes of one information set apart, and may forget her own moves or what \
             she knew."
        }
        Some(_) => {
            "A player cannot tell the nodes of one information set apart, but never forgets her own moves or what \
             she knew."
        }
        None => "Every player sees all earlier moves, so each of their information sets is a single node.",
    };
    page.say(format!("{who} {}. The tree has {nodes} and {ends}. {knowledge}", join_and(&names)));
    page.figure(picture::draw(&view));
    page.list(moves(&view, page));
    page.say(match constant_sum {
        Some(sum) if sum.is_zero() => "On every play, one player wins what the other loses:".into(),
        Some(sum) => format!("On every play, the two payoffs sum to {}:", page.exact(sum)),
        None => "The plays, and what they pay:".into(),
    });
    page.grid(payoffs(&view, plays, page));
}

fn pick_rows(page: &Page, count: usize) -> Vec<Option<usize>> {
    page.pick(count, if count <= MOST_ROWS { MOST_ROWS } else { SAMPLE_ROWS })
}

/// A line for each information set, with the ways to come there.
fn moves(view: &NamedTree, page: &Page) -> Vec<String> {
    let picked = pick_rows(page, view.tree.sets.len());
    let most_ways = if picked.contains(&None) { 1 } else { MOST_NODES_OF_A_SET };
    short_list(picked, |index| {
        let (set, nodes) = (&view.tree.sets[index], view.family().members(index));
        let actions = short_list(page.pick(set.actions.len(), MOST_ACTIONS), |action| {
            let chance = set.chances.get(action).map(|chance| format!(" ({})", page.exact(chance)));
            view.action(Move { set: index, action }) + &chance.unwrap_or_default()
        });
        let name = set.mover().and(view.label(index)).map(|label| format!(" at \"{label}\"")).unwrap_or_default();
        let (shown, more) =
            nodes.split_at(if page.shows_all(nodes.len(), most_ways) { nodes.len() } else { most_ways });
        let more =
            if more.is_empty() { String::new() } else { format!(" (and at {})", count_of(more.len(), "more node")) };
        let when = match shown {
            [0] => "first".into(),
            _ => format!("after {}", Vec::from_iter(shown.iter().map(|&node| view.history(node))).join(" or ")),
        };
        format!("{}{name} moves {when}{more}: {}", view.mover(index), actions.join(", "))
    })
}

fn payoffs(view: &NamedTree, plays: usize, page: &Page) -> Grid {
    let tree = view.tree;
    let (picked, players) = (pick_rows(page, plays), page.pick(tree.players.len(), MOST_PLAYERS));
    let mut rows: HashMap<usize, Vec<Cell>> = picked.iter().flatten().map(|&play| (play, Vec::new())).collect();
    // The nodes on the path, and what each player is paid down to the last of them that a row has needed.
    let (mut nodes, mut paid) = (Vec::new(), vec![vec![Number::ZERO]; players.len()]);
    let (mut play, mut budget) = (0, Budget::default());
    for (position, visit) in tree.walk().enumerate() {
        nodes.truncate(visit.depth);
        nodes.push(visit.node);
        paid.iter_mut().for_each(|sums| sums.truncate(visit.depth + 1));
        if visit.node.set().is_some() {
            continue;
        }
        if let Some(row) = rows.get_mut(&play) {
            row.push(view.history(position).into());
            for (sums, player) in paid.iter_mut().zip(&players) {
                let total = player.and_then(|player| {
                    for &node in &nodes[sums.len() - 1..] {
                        sums.push(budget.add(sums.last()?, tree.payoff(node, player)).ok()?);
                    }
                    sums.last().map(|total| Cell::marked(Mark::Math.when(total.is_formula()), page.exact(total)))
                });
                row.push(total.unwrap_or_else(|| GAP.into()));
            }
        }
        play += 1;
    }
    let header = ["Play".into()].into_iter().chain(short_list(players, |player| view.player(player)));
    Grid::new(header).marked_rows(picked, |play| rows.remove(&play).unwrap_or_default())
}
