//! Why no player has a better reply: what each action is worth, from the last moves back to the first.

use std::collections::HashMap;

use super::{Cells, MOST_PLAYERS, MOST_SETS, Solved, action_rows, grouped, mover_name, player_name, sets_of};
use crate::kernel::budget::Budget;
use crate::kernel::check::tree::weigh_nodes;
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
        for player in page.pick(solved.game().players.len(), MOST_PLAYERS).into_iter().flatten() {
            explain_best_reply(solved, player, page);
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
        (vec![mover_name(tree, set), tree.set_name(set)], worth_rows(solved, set, &Number::ONE, page))
    }));
    page.say("At every node, reached or not, only actions of the highest worth are played.");
}

fn explain_best_reply(solved: &Solved, player: usize, page: &mut Page) {
    let (tree, sequences) = (solved.game(), &solved.facts().sequences);
    let (name, sets, payoff) = (player_name(tree, player), sets_of(tree, player), &solved.claim().payoffs[player]);
    page.heading(format!("{name} cannot get more"));
    if sets.is_empty() {
        return page.say(format!("{name} has no move to make, and expects {}.", page.exact(payoff)));
    }
    let openings: Vec<usize> = sets.iter().copied().filter(|&set| sequences.parent(set) == 0).collect();
    let (rows, terms) = (page.pick(sets.len(), MOST_SETS), page.pick(openings.len(), MOST_TERMS));
    let shown = rows.iter().flatten().map(|&row| sets[row]).chain(terms.iter().flatten().map(|&term| openings[term]));
    let reach = reach_of(solved, player, shown);

    let grid = Grid::new(["Information set", "Reach", "Action", "Worth", "Played"]).words_in(2);
    page.grid(grouped(grid, rows, |row| {
        let set = sets[row];
        (vec![tree.set_name(set), page.exact(&reach[&set])], worth_rows(solved, set, &reach[&set], page))
    }));

    let best = |set: usize| worth(solved, set).iter().max().unwrap_or(&Number::ZERO);
    let mut terms = short_list(terms, |term| {
        let set = openings[term];
        let product = |worth| format!("{} × {}", page.exact(&reach[&set]), factor(page, &worth));
        best(set).checked_div(&reach[&set]).map_or_else(|| "0".into(), product)
    });
    let unearned = openings.iter().fold(payoff.clone(), |rest, &set| &rest - best(set));
    let mut parts = "the reach times the highest worth, over the sets of that player's first move".to_owned();
    if !unearned.is_zero() {
        terms.push(factor(page, &unearned));
        parts += ", plus what is paid before or without such a move";
    }
    page.say(format!("The most that {name} can expect is the sum of {parts}:"));
    page.formula(format!("{} = {}", terms.join(" + "), page.exact(payoff)));
    page.say("The strategy earns just that: wherever play comes, it takes only actions of the highest worth.");
}

/// The checker's figures for the actions at a player's information set.
fn worth(solved: &Solved, set: usize) -> &[Number] {
    let facts = solved.facts();
    solved.game().sets[set].mover().map_or(&[], |player| &facts.worth[player][facts.sequences.entries(set)])
}

/// Each action's worth, given that play has come to the set. That means nothing where it cannot come.
fn worth_rows(solved: &Solved, set: usize, reach: &Number, page: &Page) -> Vec<Cells> {
    let (mix, worth) = (solved.mix(set), worth(solved, set));
    action_rows(page, mix.len(), |action| {
        let given = worth[action].checked_div(reach).map_or_else(|| "not reached".into(), |worth| page.both(&worth));
        vec![solved.game().sets[set].action_name(action), given, page.exact(&mix[action])]
    })
}

/// The probability that chance and the others lead to each of these sets, by the checker's own pass.
fn reach_of(solved: &Solved, player: usize, sets: impl Iterator<Item = usize>) -> HashMap<usize, Number> {
    let mut reach: HashMap<usize, Number> = sets.map(|set| (set, Number::ZERO)).collect();
    // The check has paid for this pass already.
    let mut unlimited = Budget::default();
    unlimited.allow_words(u64::MAX);
    let (sequences, profile) = (&solved.facts().sequences, &solved.claim().strategies);
    weigh_nodes(solved.game(), sequences, profile, player, &mut unlimited, |node, weight, _, _| {
        if let Some(sum) = node.set().and_then(|set| reach.get_mut(&set)) {
            *sum = &*sum + weight;
        }
        Ok(())
    })
    .expect("only a budget can fail this pass");
    reach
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
