//! A tree whose numbers are formulas in a parameter. Backward induction takes those as they are. A subgame with hidden
//! moves is solved at a sample, and the equations of its sequence form that hold there are solved in the parameter.

use super::best_response::Responses;
use super::common::{Solution, perfect_recall};
use super::stage::{self, Precision};
use super::{lemke, subgames};
use crate::kernel::budget::Budget;
use crate::kernel::error::{Error, Result, require};
use crate::kernel::game::tree::{Stage, Subgames, Tree};
use crate::kernel::message::say;
use crate::kernel::number::Number;
use crate::kernel::proof::tree::Claim;
use crate::numeric::echelon::{Equations, Terms};
use crate::request::hints::FOR;
use crate::request::search::Watch;
use crate::solve::sample::Sample;
use crate::solve::sequence_form::{self, matrices::Choice};

pub fn subgame_perfect(tree: &Tree, sample: &Sample, watch: &Watch) -> Result<Claim> {
    let sequences = perfect_recall(tree)?;
    let (payoffs, strategies) =
        subgames::solve(&Subgames::of(tree, &sequences), watch, |stage| equilibrium(stage, sample, watch))?;
    Ok(Claim { payoffs, strategies, subgame_perfect: true })
}

fn equilibrium(stage: &Stage, sample: &Sample, watch: &Watch) -> Result<Solution<Number>> {
    let mut plain = Tree::clone(&stage.tree);
    let mut is_plain = true;
    for number in plain.numbers_mut() {
        is_plain &= !number.is_formula();
        *number = sample.value(number)?;
    }
    if is_plain {
        return stage::equilibrium(stage, Precision::Exact, watch);
    }
    require!(
        stage.movers.len() <= 2,
        Error::Unsupported(say![FOR, " solves hidden moves among two players, and this tree has more in one subgame"])
    );
    let (_, found) = match plain.constant_sum(&mut Budget::default())? {
        Some(_) => sequence_form::solve_at_vertex(&plain, &stage.sequences, watch)?,
        None => lemke::exact(&plain, &stage.sequences, watch)?,
    };
    let (responses, at_sample) = (Responses::of(stage)?, Responses::in_tree(&plain, &stage.sequences)?);
    let lifted = |player| sample.run(|| lift(&responses, &at_sample, &found, player));
    let mut profile = vec![lifted(0)?, lifted(1)?];
    responses.fill_avoided_sets(&mut profile);
    Ok((subgames::payoffs(stage, &profile), profile))
}

/// The player's strategy with the support that it has at the sample, and the same best responses to it.
fn lift(responses: &Responses, at_sample: &Responses, found: &[Vec<Number>], player: usize) -> Result<Vec<Number>> {
    let ([own, rival], minus_one) = ([player, 1 - player].map(|it| &responses.choices[it]), Number::from(-1));
    // The variables are 1, her plan, and what the rival can get from each of his information sets on.
    let plan = own.plan(&found[player]);
    let (weight, value) = (|sequence: usize| 1 + sequence, |set: usize| 1 + plan.len() + set);
    let guess = [Number::ONE].into_iter().chain(plan.iter().cloned()).chain(vec![Number::ZERO; rival.0.len()]);
    let mut equations = Equations::around(guess.collect()).on_formulas();
    equations.add(&vec![(weight(0), Number::ONE), (0, minus_one.clone())])?;
    for sequence in (0..plan.len()).filter(|&sequence| plan[sequence].is_zero()) {
        equations.add(&vec![(weight(sequence), Number::ONE)])?;
    }
    for Choice { parent, sequences } in &own.0 {
        let parts = sequences.clone().map(|sequence| (weight(sequence), Number::ONE));
        equations.add(&parts.chain([(weight(*parent), minus_one.clone())]).collect())?;
    }

    let mut worths: Vec<Terms> = vec![Vec::new(); rival.sequences()];
    for (sequence, earnings) in responses.earnings[1 - player].iter().enumerate() {
        earnings.iter().for_each(|(reply, earning)| worths[*reply as usize].push((weight(sequence), earning.clone())));
    }
    rival.0.iter().enumerate().for_each(|(set, choice)| worths[choice.parent].push((value(set), Number::ONE)));
    let (earned, played) = (at_sample.worths(1 - player, &found[player]), rival.plan(&found[1 - player]));
    let mut best = Vec::new();
    for (set, Choice { sequences, .. }) in rival.0.iter().enumerate().rev() {
        let most = earned[sequences.clone()].iter().max();
        best.extend(sequences.clone().filter(|&reply| Some(&earned[reply]) == most).map(|reply| (set, reply)));
    }
    // A tie with a reply that is not played may hold only at the sample.
    best.sort_by_key(|&(_, reply)| played[reply].is_zero());
    for (set, reply) in best {
        worths[reply].push((value(set), minus_one.clone()));
        equations.add(&worths[reply])?;
    }

    let values = equations.solve()?;
    let chance = |parent, sequence: usize| {
        values[weight(sequence)]
            .checked_div(&values[weight(parent)])
            .unwrap_or_else(|| found[player][sequence - 1].clone())
    };
    Ok(own.0.iter().flat_map(|it| it.sequences.clone().map(|sequence| chance(it.parent, sequence))).collect())
}
