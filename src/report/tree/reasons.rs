//! Why no player has a better reply: what each action is worth, from the last moves back to the first.

use std::collections::BTreeMap;

use super::{Cells, MOST_PLAYERS, MOST_SETS, Solved, action_rows, grouped, mover_name, player_name, sets_of};
use crate::kernel::budget::Budget;
use crate::kernel::check::tree::{position_of_largest, weigh_nodes};
use crate::kernel::error::Result;
use crate::kernel::number::Number;
use crate::report::{Grid, Page, short_list};

const MOST_TERMS: usize = 8;

pub fn explain(solved: &Solved, page: &mut Page) {
    if solved.claim().subgame_perfect {
        explain_induction(solved, page);
    } else {
        page.say(
            "Take one player, and hold the rest of the play fixed. The reach of one of her information sets is the \
             probability that chance and the others lead there, if she does not turn away herself. The worth of an \
             action is what she can expect to collect from there on, if she takes it and plays as well as she can \
             afterwards. As she forgets nothing, the worths follow from her last moves back to her first.",
        );
        // Some figures of a derivation are not the checker's, so its limit does not cover them.
        let mut budget = Budget::default();
        budget.allow_words(solved.game().nodes.len() as u64);
        for player in page.pick(solved.game().players.len(), MOST_PLAYERS).into_iter().flatten() {
            if explain_best_reply(solved, player, &mut budget, page).is_err() {
                page.say("The worths are too long to work out here. The checker has found no better reply.");
            }
        }
    }
    page.heading("Conclusion");
    page.say(conclusion(solved, page));
}

fn explain_induction(solved: &Solved, page: &mut Page) {
    let tree = solved.game();
    let backwards: Vec<usize> = (0..tree.sets.len()).rev().filter(|&set| tree.sets[set].mover().is_some()).collect();
    if backwards.is_empty() {
        return page.say("Nobody has a move to make. Each payoff is the average over the plays, by their chances.");
    }
    page.say(
        "Work back from the last moves. The worth of an action is what its player can expect to collect from there \
         on, if everyone keeps to the strategies afterwards.",
    );
    let grid = Grid::new(["Player", "Information set", "Action", "Worth", "Played"]).words_in(1).words_in(2);
    page.grid(grouped(grid, page.pick(backwards.len(), MOST_SETS), |index| {
        let set = backwards[index];
        (vec![mover_name(tree, set), tree.set_name(set)], worth_rows(solved, set, worth(solved, set), page))
    }));
    page.say("At every node, reached or not, only actions of the highest worth are played.");
}

fn explain_best_reply(solved: &Solved, player: usize, budget: &mut Budget, page: &mut Page) -> Result<()> {
    let (tree, sequences) = (solved.game(), &solved.facts().sequences);
    let (name, sets, payoff) = (player_name(tree, player), sets_of(tree, player), &solved.claim().payoffs[player]);
    page.heading(format!("{name} cannot get more"));
    if sets.is_empty() {
        page.say(format!("{name} has no move to make, and expects {}.", page.exact(payoff)));
        return Ok(());
    }
    let openings: Vec<usize> = sets.iter().copied().filter(|&set| sequences.parent(set) == 0).collect();
    let (rows, terms) = (page.pick(sets.len(), MOST_SETS), page.pick(openings.len(), MOST_TERMS));
    let shown = rows.iter().flatten().map(|&row| sets[row]).chain(terms.iter().flatten().map(|&term| openings[term]));
    let standings = standings(solved, player, shown, budget)?;
    let mut unearned = payoff.clone();
    for worth in openings.iter().map(|&set| worth(solved, set)) {
        let best = position_of_largest(worth, budget)?;
        unearned = budget.sub(&unearned, &worth[best])?;
    }

    let grid = Grid::new(["Information set", "Reach", "Action", "Worth", "Played"]).words_in(2);
    page.grid(grouped(grid, rows, |row| {
        let (set, Standing { reach, worth }) = (sets[row], &standings[&sets[row]]);
        (vec![tree.set_name(set), page.exact(reach)], worth_rows(solved, set, worth, page))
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
    page.say(format!("The most that {name} can expect is the sum of {parts}:"));
    page.formula(format!("{} = {}", terms.join(" + "), page.exact(payoff)));
    page.say("The strategy earns just that: wherever play comes, it takes only actions of the highest worth.");
    Ok(())
}

/// The checker's figures for the actions at a player's information set.
fn worth(solved: &Solved, set: usize) -> &[Number] {
    let facts = solved.facts();
    solved.game().sets[set].mover().map_or(&[], |player| &facts.worth[player][facts.sequences.entries(set)])
}

fn worth_rows(solved: &Solved, set: usize, worth: &[Number], page: &Page) -> Vec<Cells> {
    let mix = solved.mix(set);
    action_rows(page, mix.len(), |action| {
        let worth = worth.get(action).map_or_else(|| "not reached".into(), |worth| page.both(worth));
        vec![solved.game().sets[set].action_name(action), worth, page.exact(&mix[action])]
    })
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
    solved: &Solved,
    player: usize,
    sets: impl Iterator<Item = usize>,
    budget: &mut Budget,
) -> Result<BTreeMap<usize, Standing>> {
    let mut weights: BTreeMap<usize, Vec<Number>> = sets.map(|set| (set, Vec::new())).collect();
    let (sequences, profile) = (&solved.facts().sequences, &solved.claim().strategies);
    weigh_nodes(solved.game(), sequences, profile, player, budget, |node, weight, _, _| {
        if let Some(of_set) = node.set().and_then(|set| weights.get_mut(&set)) {
            of_set.push(weight.clone());
        }
        Ok(())
    })?;
    let standing = |(set, weights): (usize, Vec<Number>)| {
        let reach = budget.sum(&weights)?;
        let given = |scale| worth(solved, set).iter().map(|worth| budget.mul(worth, &scale)).collect();
        let worth = reach.reciprocal().map_or(Ok(Vec::new()), given)?;
        Ok((set, Standing { reach, worth }))
    };
    weights.into_iter().map(standing).collect()
}

fn factor(page: &Page, number: &Number) -> String {
    if number.is_negative() { format!("({})", page.exact(number)) } else { page.exact(number) }
}

fn conclusion(solved: &Solved, page: &Page) -> String {
    let (tree, claim) = (solved.game(), solved.claim());
    let (first, payoff) = (player_name(tree, 0), page.exact(&claim.payoffs[0]));
    if tree.players.len() == 1 {
        return format!("No strategy earns {first} more than {payoff}, so this one is optimal.");
    }
    let equilibrium = match claim.subgame_perfect {
        true => {
            "No player gains by changing one move, and so, from the last moves back, none gains by changing several. \
             The strategies are an equilibrium of the game and of each of its subgames."
        }
        false => "No player gains by changing her strategy alone, so the strategies are an equilibrium.",
    };
    match solved.facts().constant_sum {
        Some(_) => format!(
            "{equilibrium} As one player's gain is the other's loss, both strategies are optimal, and every \
             equilibrium gives {first} {payoff}: that is the value of the game."
        ),
        None => format!("{equilibrium} The game may have others, with other payoffs."),
    }
}
