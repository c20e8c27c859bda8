//! Commitment against types in SMT-LIB. `u_2_1_3_4` is what player 2 gets after chance's move 1, if the leader plays 3
//! and the follower 4. The script uses no evidence.

use super::concepts::{deny_distribution, mean};
use super::script::{Script, all, any, real, sum};
use super::table::{declare_mix, define_mix};
use crate::kernel::argument::BayesianCommitment;
use crate::kernel::error::{Result, invalid};
use crate::kernel::game::tree::Bayesian;
use crate::kernel::verified::Checked;

const MAX_NODES: usize = 500;
const MAX_COMBINATIONS: usize = 4_096;

pub fn commitment(checked: &Checked<BayesianCommitment>, title: &str) -> Result<Script> {
    let (tree, claim) = (checked.game(), checked.claim());
    let game = Bayesian::of(tree).ok_or_else(|| invalid!("the tree is no Bayesian game"))?;
    let (leader, follower, strategies) = (claim.leader, 1 - claim.leader, claim.mix.len());
    let types = game.types(follower);
    Script::limit(tree.nodes.len(), MAX_NODES, "nodes")?;
    let combinations = types.iter().fold(1, |all, &set| game.actions(set).saturating_mul(all));
    Script::limit(combinations, MAX_COMBINATIONS, "combinations of replies")?;

    let mut script = Script::new(title, "ALL");
    let paid = |payee: usize, case: usize, own: usize, reply: usize| {
        format!("u_{}_{}_{}_{}", payee + 1, case + 1, own + 1, reply + 1)
    };
    script.part("The game: player i gets u_i_c_a_b after chance's move c, if the leader plays a and the follower b.");
    for (index, case) in game.cases.iter().enumerate() {
        script.comment(&tree.sets[0].action_name(index));
        for (own, reply) in
            (0..strategies).flat_map(|own| (0..game.actions(case.types[follower])).map(move |it| (own, it)))
        {
            for payee in 0..2 {
                script.define(
                    paid(payee, index, own, reply),
                    "Real",
                    real(game.payoff(case, payee, (leader, own), reply)),
                );
            }
        }
    }
    // A type's share of a player's expected payoff.
    let share = |payee: usize, mix: &str, set: usize, reply: usize| {
        sum(game.cases.iter().enumerate().filter(|(_, case)| case.types[follower] == set).map(|(index, case)| {
            format!(
                "(* {} {})",
                real(case.chance),
                mean(mix, (0..strategies).map(|own| paid(payee, index, own, reply)))
            )
        }))
    };
    let is_chosen = |mix: &str, set: usize, reply: usize| {
        let liked = |reply| share(follower, mix, set, reply);
        all((0..game.actions(set)).map(|other| format!("(>= {} {})", liked(reply), liked(other))))
    };
    let claimed = || types.iter().copied().zip(claim.replies.iter().copied());

    script.part("The claim: the leader announces x, and these are the payoffs.");
    define_mix("x", &claim.mix, &mut script);
    define_mix("payoff", &claim.payoffs, &mut script);
    deny_distribution("x", strategies, &mut script);
    let expects = |payee: usize| sum(claimed().map(|(set, reply)| share(payee, "x", set, reply)));
    let differs = |payee: usize| format!("(not (= {} payoff_{}))", expects(payee), payee + 1);
    script.deny("Some player does not get the claimed payoff.", any([0, 1].map(differs)));
    let are_chosen = all(claimed().map(|(set, reply)| is_chosen("x", set, reply)));
    script.deny("Some type has a better reply than its claimed one.", format_args!("(not {are_chosen})"));

    script.case("Take any announcement. Each type plays a best reply, which adds from_t to the leader's payoff.");
    declare_mix("other", strategies, &mut script);
    for (number, &set) in (1..).zip(&types) {
        let plays = |reply| {
            format!("(and {} (= from_{number} {}))", is_chosen("other", set, reply), share(leader, "other", set, reply))
        };
        script.declare(format_args!("from_{number}"), "Real");
        script.rule(any((0..game.actions(set)).map(plays)));
    }
    let total = sum((1..=types.len()).map(|number| format!("from_{number}")));
    script.deny("The leader gets more.", format_args!("(> {total} payoff_{})", leader + 1));
    Ok(script)
}
