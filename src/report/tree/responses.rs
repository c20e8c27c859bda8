//! Whether a player has a better response in a stage: what each action is worth, from her last moves back to her first.

use std::collections::BTreeMap;

use super::named::{MOST_ACTIONS, MOST_PLAYERS, MOST_SETS, NamedTree};
use super::rows::{action_cell, action_rows};
use crate::kernel::budget::Budget;
use crate::kernel::check::tree::{Reply, weigh_nodes};
use crate::kernel::error::Result;
use crate::kernel::game::tree::{Move, Sequences, Stage, Tree};
use crate::kernel::number::Number;
use crate::report::grid::{Cell, Grid};
use crate::report::page::Page;
use crate::report::wording::{equation, factor, join_and, short_list};

const MOST_TERMS: usize = 8;

pub fn introduce(page: &mut Page) {
    page.say(
        "Take one player, and hold the rest of the play fixed. The reach of one of her information sets is the \
         probability that chance and the others lead there, if she does not turn away herself. The worth of an action \
         is what she can expect to collect from there on, if she takes it and plays as well as she can afterwards. As \
         she forgets nothing, the worths follow from her last moves back to her first.",
    );
}

/// For a profile of the whole tree that need not be an equilibrium.
pub fn explain_any(tree: &Tree, sequences: &Sequences, profile: &[Vec<Number>], page: &mut Page) {
    let (view, mut budget) = (NamedTree::playing(tree, sequences, profile), Budget::default());
    tree.allow_work(&mut budget);
    budget.allow_for(profile.iter().flatten());
    introduce(page);
    let whole = |stage: Stage| explain(&view, &stage, &stage.part_of(sequences, profile), true, &mut budget, page);
    if Stage::whole(tree, sequences).and_then(whole).is_err() {
        page.say("The figures are too long to work out here.");
    }
}

/// `part` is the stage's own profile.
pub fn explain(
    view: &NamedTree,
    stage: &Stage,
    part: &[Vec<Number>],
    with_headings: bool,
    budget: &mut Budget,
    page: &mut Page,
) -> Result<()> {
    for seat in page.pick(stage.movers.len(), MOST_PLAYERS).into_iter().flatten() {
        let reply = Reply::to(&stage.tree, &stage.sequences, part, seat, budget)?;
        let can = if reply.best > reply.payoff { "can" } else { "cannot" };
        let claim = format!("{} {can} get more", view.player(stage.movers[seat]));
        if with_headings {
            page.heading(claim)
        } else {
            page.say(claim + ":")
        }
        explain_player(view, stage, part, seat, &reply, budget, page)?;
    }
    Ok(())
}

fn explain_player(
    view: &NamedTree,
    stage: &Stage,
    part: &[Vec<Number>],
    seat: usize,
    reply: &Reply,
    budget: &mut Budget,
    page: &mut Page,
) -> Result<()> {
    let (tree, sequences) = (&*stage.tree, &*stage.sequences);
    let sets: Vec<usize> = tree.sets_of(seat).map(|(set, _)| set).collect();
    let openings: Vec<usize> = sets.iter().copied().filter(|&set| sequences.parent(set) == 0).collect();
    let (rows, terms) = (page.pick(sets.len(), MOST_SETS), page.pick(openings.len(), MOST_TERMS));
    let shown = rows.iter().flatten().map(|&row| sets[row]).chain(terms.iter().flatten().map(|&term| openings[term]));
    let standings = standings(stage, part, seat, reply, shown, budget)?;
    let mut unearned = reply.best.clone();
    for best in openings.iter().filter_map(|&set| reply.worth[sequences.entries(set)].iter().max()) {
        unearned = budget.sub(&unearned, best)?;
    }

    let grid = Grid::new(["Information set", "Reach", "Action", "Worth", "Played"]).words_in(2);
    page.grid(grid.groups(rows, |row| {
        let (set, Standing { reach, worth }) = (stage.sets[sets[row]], &standings[&sets[row]]);
        let rows = action_rows(page, view.mix(set), |action| {
            let worth = worth.get(action).map_or_else(|| "not reached".into(), |worth| page.both(worth));
            vec![action_cell(view, set, action), Cell::from(worth), page.exact(&view.mix(set)[action]).into()]
        });
        (vec![view.set(set), page.exact(reach)], rows)
    }));
    let mut terms = short_list(terms, |term| {
        let Standing { reach, worth } = &standings[&openings[term]];
        worth.iter().max().map_or_else(|| "0".into(), |best| format!("{} × {}", page.exact(reach), factor(page, best)))
    });
    let mut parts = "the reach times the highest worth, over the sets of that player's first move".to_owned();
    if !unearned.is_zero() {
        terms.push(factor(page, &unearned));
        parts += ", plus what is paid before or without such a move";
    }
    page.say(format!("The most that {} can expect is the sum of {parts}:", view.player(stage.movers[seat])));
    page.formula(equation(&terms.join(" + "), &page.exact(&reply.best)));
    let gain = budget.sub(&reply.best, &reply.payoff)?;
    let changes = short_list(page.pick(reply.changes.len(), MOST_ACTIONS), |index| {
        let step = Move { set: stage.sets[reply.changes[index].set], ..reply.changes[index] };
        format!("{} {}", view.action(step), view.at(step.set))
    });
    page.say(match gain.is_zero() {
        true => "The strategy earns just that: wherever play comes, it takes only actions of the highest worth.".into(),
        false => format!(
            "The strategy earns only {}. Playing {} gains {}.",
            page.exact(&reply.payoff),
            join_and(&changes),
            page.both(&gain)
        ),
    });
    Ok(())
}

/// How things stand at an information set.
struct Standing {
    /// The probability that chance and the others lead there.
    reach: Number,
    /// Each action's worth, given that play has come there. Empty where it cannot come.
    worth: Vec<Number>,
}

/// The checker weights each worth by its set's reach. Its own pass down the tree gives that again.
fn standings(
    stage: &Stage,
    part: &[Vec<Number>],
    seat: usize,
    reply: &Reply,
    sets: impl Iterator<Item = usize>,
    budget: &mut Budget,
) -> Result<BTreeMap<usize, Standing>> {
    let mut weights: BTreeMap<usize, Vec<Number>> = sets.map(|set| (set, Vec::new())).collect();
    weigh_nodes(&stage.tree, &stage.sequences, part, seat, budget, |node, weight, _, _| {
        if let Some(of_set) = node.set().and_then(|set| weights.get_mut(&set)) {
            of_set.push(weight.clone());
        }
        Ok(())
    })?;
    let standing = |(set, weights): (usize, Vec<Number>)| {
        let (reach, weighted) = (budget.sum(&weights)?, &reply.worth[stage.sequences.entries(set)]);
        let given = |scale| weighted.iter().map(|worth| budget.mul(worth, &scale)).collect();
        let worth = reach.reciprocal().map_or(Ok(Vec::new()), given)?;
        Ok((set, Standing { reach, worth }))
    };
    weights.into_iter().map(standing).collect()
}
