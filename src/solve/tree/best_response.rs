//! Best responses in the sequence form of two players, and the search for a pure equilibrium by taking them in turn.
//!
//! Where the players have the same payoffs, or the game has a potential, each change raises it, so the turns end
//! (Monderer and Shapley, 1996). In other games they often end too, and cost little where they do not.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::common::Solution;
use crate::kernel::error::Result;
use crate::kernel::game::tree::{Profile, Sequences, Stage, Tree};
use crate::kernel::number::Number;
use crate::numeric::sparse::Lists;
use crate::request::search::Watch;
use crate::solve::sequence_form::matrices::{Choice, Choices, payoffs};

const MOST_ROUNDS: u64 = 500;

pub struct Responses {
    pub choices: [Choices; 2],
    /// For each player, and each sequence of the other, what her own sequences earn against it.
    pub earnings: [Lists<Number>; 2],
}

impl Responses {
    /// At most two players move in the stage.
    pub fn of(stage: &Stage) -> Result<Self> {
        Self::in_tree(&stage.tree, &stage.sequences)
    }

    pub fn in_tree(tree: &Tree, sequences: &Sequences) -> Result<Self> {
        let choices = Choices::of(tree, sequences);
        let first = payoffs(tree, sequences, 0)?.transposed(choices[1].sequences());
        Ok(Self { earnings: [first, payoffs(tree, sequences, 1)?], choices })
    }

    /// Starts from a best response to uniform play. `None` if the responses cycle, or take too many rounds.
    pub fn pure_equilibrium(&self, watch: &Watch) -> Result<Option<Solution<Number>>> {
        let uniform = |Choice { sequences, .. }: &Choice| {
            vec![Number::from(sequences.len()).reciprocal().unwrap_or(Number::ONE); sequences.len()]
        };
        let mut profile: Profile = self.choices.iter().map(|own| own.0.iter().flat_map(uniform).collect()).collect();
        let mut seen = HashSet::new();
        for round in 0..MOST_ROUNDS {
            if round > 2 {
                watch.go_on("rounds of best responses", round, None)?;
            }
            let [first, second] = [0, 1].map(|player| self.respond(&mut profile, player, |_| true));
            if !first.1 && !second.1 {
                return Ok(Some((vec![first.0, second.0], profile)));
            }
            if !seen.insert(BuildHasherDefault::<DefaultHasher>::new().hash_one(&profile)) {
                break;
            }
        }
        Ok(None)
    }

    /// Puts a best response at each information set that its own player's strategy avoids. No payoff changes.
    ///
    /// Any action there keeps the equilibrium, but a reader stumbles on "holding the king, fold".
    pub fn fill_avoided_sets(&self, profile: &mut Profile) {
        for player in 0..2 {
            let plan = self.choices[player].plan(&profile[player]);
            self.respond(profile, player, |choice| plan[choice.parent].is_zero());
        }
    }

    /// Whether neither player can get more than these payoffs against the other's strategy.
    pub fn is_equilibrium(&self, profile: &Profile, payoffs: &[Number]) -> bool {
        (0..2).all(|player| self.worths(player, &profile[1 - player])[0] == payoffs[player])
    }

    /// Makes the player take one best action at each `free` set: the one that she takes already, or else the first.
    ///
    /// Returns the most that she can get, and whether anything has changed.
    pub fn respond(&self, profile: &mut Profile, player: usize, free: impl Fn(&Choice) -> bool) -> (Number, bool) {
        let (mut worths, mut changed) = (self.worths(player, &profile[1 - player]), false);
        for choice in self.choices[player].0.iter().filter(|choice| free(choice)) {
            let options = &worths[choice.sequences.clone()];
            let mix = &mut profile[player][choice.sequences.start - 1..choice.sequences.end - 1];
            let best = (1..options.len()).fold(0, |best, it| if options[it] > options[best] { it } else { best });
            if !mix.iter().zip(options).any(|(taken, worth)| *taken == Number::ONE && *worth == options[best]) {
                mix.fill(Number::ZERO);
                (mix[best], changed) = (Number::ONE, true);
            }
        }
        (worths.swap_remove(0), changed)
    }

    /// For each of the player's sequences, the most that she collects from it on, weighted by the other's plan.
    pub fn worths(&self, player: usize, rival: &[Number]) -> Vec<Number> {
        let mut worths = vec![Number::ZERO; self.choices[player].sequences()];
        let plan = self.choices[1 - player].plan(rival);
        for (weight, earnings) in plan.iter().zip(self.earnings[player].iter()).filter(|(weight, _)| !weight.is_zero())
        {
            for (sequence, earning) in earnings {
                worths[*sequence as usize] = &worths[*sequence as usize] + &(weight * earning);
            }
        }
        for Choice { parent, sequences } in self.choices[player].0.iter().rev() {
            worths[*parent] = &worths[*parent] + worths[sequences.clone()].iter().max().unwrap_or(&Number::ZERO);
        }
        worths
    }
}
