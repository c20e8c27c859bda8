//! Backward induction: the subgames from the leaves to the root, each with what those inside it pay.

use std::collections::HashMap;

use super::named::{MOST_PLAYERS, MOST_SETS};
use super::rows::{action_cell, action_rows, payoff_list};
use super::solved::Solved;
use super::{bayes, plans, responses};
use crate::kernel::budget::Budget;
use crate::kernel::check::tree::check_subgames;
use crate::kernel::error::Result;
use crate::kernel::game::tree::{Move, Stage, Subgames};
use crate::kernel::number::Number;
use crate::report::grid::{Cell, Grid, Mark};
use crate::report::page::{GAP, Page};
use crate::report::wording::{capitalised, count_of, short_list};

/// Subgames that are shown, where each may take half a page.
const MOST_STAGES: usize = 6;

/// By root, what each player collects from there on.
type Payoffs = HashMap<usize, Vec<Number>>;

/// Some figures of a derivation are not the checker's, so they may pass its limit on work, which is then the error.
pub fn explain(solved: &Solved, page: &mut Page) -> Result<()> {
    let (tree, sequences) = (solved.view.tree, &solved.facts.sequences);
    let mut budget = Budget::default();
    tree.allow_work(&mut budget);
    budget.allow_for(solved.profile.iter().flatten());
    let subgames = Subgames::of(tree, sequences);
    let roots: Vec<usize> = subgames.roots().rev().collect();
    if tree.sets.iter().all(|set| set.mover().is_none()) {
        page.say("Nobody has a move to make. Each payoff is the average over the plays, by their probabilities.");
        return Ok(());
    }
    if !solved.subgame_perfect || (roots.len() == 1 && !subgames.is_one_move(0)) {
        if solved.subgame_perfect {
            page.say("The game has no subgame but itself, so each of its Nash equilibria is subgame perfect.");
        }
        if solved.trembles.is_some() {
            bayes::introduce(page);
        }
        return explain_stage(solved, &Stage::whole(tree, sequences)?, false, &mut budget, page);
    }

    let has_stages = roots.iter().any(|&root| !subgames.is_one_move(root));
    let most = if roots.iter().filter(|&&it| !subgames.is_one_move(it)).count() > MOST_STAGES {
        MOST_STAGES
    } else {
        MOST_SETS
    };
    let shown: Vec<Option<usize>> = page.pick(roots.len(), most).into_iter().map(|it| it.map(|it| roots[it])).collect();
    let needed = shown.iter().flatten().flat_map(|&root| subgames.nested(root).chain([root]));
    let mut payoffs: Payoffs = needed.map(|root| (root, Vec::new())).collect();
    // The checker keeps none of these, as a long chain's would not fit in memory. Its own pass gives them again.
    let keep = |root, paid: &[Number], _: &mut Budget| {
        payoffs.get_mut(&root).into_iter().for_each(|kept| kept.extend_from_slice(paid));
        Ok(())
    };
    check_subgames(&subgames, solved.profile, &mut budget, keep)?.ok();

    introduce(solved, roots.len(), has_stages, page);
    let is_move = |root: &Option<usize>| root.is_none_or(|root| subgames.is_one_move(root));
    for run in shown.chunk_by(|a, b| is_move(a) && is_move(b)) {
        match *run {
            [None] => page.say("More subgames are left out here."),
            [Some(root)] if !subgames.is_one_move(root) => {
                let stage = subgames.stage(root, &mut subgames.nested(root).flat_map(|it| payoffs[&it].clone()))?;
                page.heading(capitalised(&solved.view.subgame(root)));
                explain_stage(solved, &stage, true, &mut budget, page)?;
                let paid = payoff_list(page, &payoffs[&root]);
                page.say(format!("So this is an equilibrium of {}, and pays {paid}.", solved.view.subgame(root)));
            }
            _ => {
                if has_stages {
                    page.heading(if run.len() == 1 { "A move that all see" } else { "Moves that all see" });
                }
                page.grid(moves(solved, &subgames, run, &payoffs, page));
            }
        }
    }
    if !has_stages {
        page.say("At every node, reached or not, the player takes only actions that pay her the most.");
    }
    Ok(())
}

fn introduce(solved: &Solved, subgames: usize, has_stages: bool, page: &mut Page) {
    let (view, tree) = (&solved.view, solved.view.tree);
    let players = short_list(page.pick(tree.players.len(), MOST_PLAYERS), |player| view.player(player)).join(", ");
    let start = match has_stages {
        false => "Work back from the last moves. Each action leads to payoffs that are known by then".into(),
        true => format!(
            "The game has {}, itself included. Work back from the smallest: once a subgame is solved, it stands as a \
             leaf with its payoffs in the one around it",
            count_of(subgames, "subgame")
        ),
    };
    let pays_on_the_way = tree.nodes.iter().any(|node| node.set().is_some() && node.outcome().is_some());
    let sunk = if pays_on_the_way { " They leave out what was paid earlier, which no later move changes." } else { "" };
    let whose = if tree.players.len() > 1 { "Payoffs are in the order" } else { "The payoffs are those of" };
    page.say(format!(
        "{start}. {whose} {players}.{sunk} The actions that are played are underlined, and so are the \
         best payoffs that the player can choose."
    ));
    if has_stages {
        if solved.trembles.is_some() { bayes::introduce(page) } else { responses::introduce(page) }
    }
}

/// A stage that is one of several is told by its table of plans alone, if that is small.
fn explain_stage(solved: &Solved, stage: &Stage, is_part: bool, budget: &mut Budget, page: &mut Page) -> Result<()> {
    if solved.trembles.is_some() {
        bayes::explain(solved, stage, page);
        return Ok(());
    }
    let part = stage.part_of(&solved.facts.sequences, solved.profile);
    if plans::show_equilibrium(&solved.view, stage, &part, page) && is_part {
        return Ok(());
    }
    if !is_part {
        responses::introduce(page);
    }
    responses::explain(&solved.view, stage, &part, !is_part, budget, page)
}

/// A group of rows for each lone move: what each action leads to, and for chance the average.
fn moves(solved: &Solved, subgames: &Subgames, roots: &[Option<usize>], payoffs: &Payoffs, page: &Page) -> Grid {
    let (view, players) = (&solved.view, solved.payoffs.len());
    let grid = Grid::new(["Node", "Player", "Action", "Leads to", "Probability"]).words_in(1).words_in(2);
    grid.groups(roots.to_vec(), |root| {
        let (set, mut options) = (subgames.set_at(root), Vec::new());
        subgames.options(root, &mut subgames.nested(root).flat_map(|it| payoffs[&it].clone()), &mut options);
        let (mover, mix) = (view.tree.sets[set].mover(), view.mix(set));
        let best =
            mover.zip(mix.iter().position(Number::is_positive)).map(|(mover, it)| &options[it * players + mover]);
        let mut rows = action_rows(page, mix, |action| {
            let piece = |player: Option<usize>| match player.map(|player| &options[action * players + player]) {
                Some(payoff) => (Mark::Underlined.when(player == mover && Some(payoff) == best), page.exact(payoff)),
                None => (Mark::Plain, GAP.into()),
            };
            let name = match mover {
                Some(_) => action_cell(view, set, action),
                None => view.action(Move { set, action }).into(),
            };
            vec![
                name,
                Cell::list(page.pick(players, MOST_PLAYERS).into_iter().map(piece)),
                page.exact(&mix[action]).into(),
            ]
        });
        let pays_here = view.tree.nodes[root].outcome().is_some();
        if pays_here || !mix.contains(&Number::ONE) {
            let sum = if pays_here { "with what is paid here" } else { "on average" };
            rows.push(vec![sum.into(), payoff_list(page, &payoffs[&root]).into()]);
        }
        (vec![view.set(set), view.mover(set)], rows)
    })
}
