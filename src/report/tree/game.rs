//! The tree in words: who moves where, and what each play pays.

use std::collections::HashMap;

use super::{MOST_ACTIONS, MOST_PLAYERS, Solved, clipped, mover_name, player_name};
use crate::kernel::budget::Budget;
use crate::kernel::game::tree::{Move, Tree, Visit};
use crate::kernel::number::Number;
use crate::report::page::GAP;
use crate::report::{Grid, Page, count_of, join_and, short_list};

const MOST_ROWS: usize = 32;
/// The rows that stand for a table which is too long anyway.
const SAMPLE_ROWS: usize = 12;
const MOST_MOVES: usize = 8;
const MOST_NODES_OF_A_SET: usize = 4;

pub fn describe(solved: &Solved, page: &mut Page) {
    let tree = solved.game();
    let plays = tree.nodes.iter().filter(|node| node.set().is_none()).count();
    let names = short_list(page.pick(tree.players.len(), MOST_PLAYERS), |player| player_name(tree, player));
    let who = if names.len() == 1 { "The only player is" } else { "The players are" };
    let (nodes, ends) = (count_of(tree.nodes.len(), "node"), count_of(plays, "possible play"));
    let knowledge = match tree.hidden_set() {
        Some(_) => {
            "A player cannot tell the nodes of one information set apart, but never forgets her own moves or what she knew."
        }
        None => "Every player sees all earlier moves, so each of their information sets is a single node.",
    };
    page.say(format!("{who} {}. The tree has {nodes} and {ends}. {knowledge}", join_and(&names)));
    page.list(moves(tree, page));
    page.say(match &solved.facts().constant_sum {
        Some(sum) if sum.is_zero() => "On every play, one player wins what the other loses:".into(),
        Some(sum) => format!("On every play, the two payoffs sum to {}:", page.exact(sum)),
        None => "The plays, and what they pay:".into(),
    });
    page.grid(payoffs(tree, plays, page));
}

fn pick_rows(page: &Page, count: usize) -> Vec<Option<usize>> {
    page.pick(count, if count <= MOST_ROWS { MOST_ROWS } else { SAMPLE_ROWS })
}

/// A line for each information set, with the ways to come there.
fn moves(tree: &Tree, page: &Page) -> Vec<String> {
    let picked = pick_rows(page, tree.sets.len());
    let most_ways = if picked.contains(&None) { 1 } else { MOST_NODES_OF_A_SET };
    // The histories that are shown, and how many more there are.
    let mut ways: HashMap<usize, (Vec<String>, usize)> =
        picked.iter().flatten().map(|&set| (set, Default::default())).collect();
    follow_paths(tree, |visit, path| match visit.node.set().and_then(|set| ways.get_mut(&set)) {
        Some((shown, _)) if page.shows_all(shown.len() + 1, most_ways) => shown.push(history(tree, path)),
        Some((_, more)) => *more += 1,
        None => {}
    });
    short_list(picked, |index| {
        let (set, (shown, more)) = (&tree.sets[index], &ways[&index]);
        let actions = short_list(page.pick(set.actions.len(), MOST_ACTIONS), |action| match set.chances.get(action) {
            Some(chance) => format!("{} ({})", set.action_name(action), page.exact(chance)),
            None => set.action_name(action),
        });
        let name = set.mover().map(|_| format!(" at \"{}\"", tree.set_name(index))).unwrap_or_default();
        let more = if *more > 0 { format!(" (and at {})", count_of(more, "more node")) } else { String::new() };
        let when =
            if index == 0 && shown.len() == 1 { "first".into() } else { format!("after {}", shown.join(" or ")) };
        format!("{}{name} moves {when}{more}: {}", mover_name(tree, index), actions.join(", "))
    })
}

fn payoffs(tree: &Tree, plays: usize, page: &Page) -> Grid {
    let (picked, players) = (pick_rows(page, plays), page.pick(tree.players.len(), MOST_PLAYERS));
    let mut rows: HashMap<usize, Vec<String>> = picked.iter().flatten().map(|&play| (play, Vec::new())).collect();
    // The nodes on the path, and what each player is paid down to the last of them that a row has needed.
    let (mut nodes, mut paid) = (Vec::new(), vec![vec![Number::ZERO]; players.len()]);
    let (mut play, mut budget) = (0, Budget::default());
    follow_paths(tree, |visit, path| {
        nodes.truncate(visit.depth);
        nodes.push(visit.node);
        paid.iter_mut().for_each(|sums| sums.truncate(visit.depth + 1));
        if visit.node.set().is_some() {
            return;
        }
        if let Some(row) = rows.get_mut(&play) {
            row.push(history(tree, path));
            for (sums, player) in paid.iter_mut().zip(&players) {
                let total = player.and_then(|player| {
                    for &node in &nodes[sums.len() - 1..] {
                        sums.push(budget.add(sums.last()?, tree.payoff(node, player)).ok()?);
                    }
                    sums.last().map(|total| page.exact(total))
                });
                row.push(total.unwrap_or_else(|| GAP.into()));
            }
        }
        play += 1;
    });
    let header = ["Play".into()].into_iter().chain(short_list(players, |player| player_name(tree, player)));
    Grid::new(header).rows(picked, |play| rows.remove(&play).unwrap_or_default())
}

/// Meets each node with the moves that lead to it.
pub fn follow_paths(tree: &Tree, mut meet: impl FnMut(Visit, &[Move])) {
    let mut path = Vec::new();
    for visit in tree.walk() {
        path.truncate(visit.depth.saturating_sub(1));
        path.extend(visit.via);
        meet(visit, &path);
    }
}

/// The moves to a node, as in "JQ → check → bet". A long one is always cut, or a chain's would fill its square.
pub fn history(tree: &Tree, path: &[Move]) -> String {
    let name = |&Move { set, action }: &Move| match tree.sets[set].actions[action].as_str() {
        "" => tree.sets[set].action_name(action).into(),
        label => clipped(label),
    };
    let names = |moves: &[Move]| moves.iter().map(name).collect::<Vec<_>>().join(" → ");
    match path.len() {
        0 => "the start".into(),
        1..=MOST_MOVES => names(path),
        long => format!("{} → ({} moves) → {}", names(&path[..2]), long - 4, names(&path[long - 2..])),
    }
}
