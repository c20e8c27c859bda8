//! A zero-sum game in sequence form, and each player's linear program.
//!
//! A player chooses her plan `x` so as to hold down what her rival's best reply earns. With `q` for the
//! worth to the rival of each of his information sets, each of his sequences gives an equation:
//!
//! ```text
//! its payoffs against x  +  q of the sets that follow it  +  its regret  =  q of its own set
//! ```
//!
//! Plans and regrets are not negative, and she minimises `q` at the root. The rival's program is the dual.

use super::matrices::{Choice, Choices, payoffs};
use crate::kernel::error::Result;
use crate::kernel::game::tree::{Sequences, Tree};
use crate::kernel::number::Number;
use crate::numeric::sparse::Lists;

/// For each player, the sequences that may have weight, and so have no regret. It is a basis of both programs.
pub type Supports = [Vec<bool>; 2];

pub struct ZeroSum {
    pub choices: [Choices; 2],
    /// For each player and each of her sequences, what she is paid against each of the rival's.
    pub payoffs: [Lists<Number>; 2],
    /// The size of the largest payoff, or 1 if there is none.
    pub scale: Number,
}

impl ZeroSum {
    /// The game in which the second player pays what the first gets in the tree.
    pub fn of(tree: &Tree, sequences: &Sequences) -> Result<Self> {
        Ok(Self::new(Choices::of(tree, sequences), payoffs(tree, sequences, 0)?))
    }

    pub fn new(choices: [Choices; 2], payoffs: Lists<Number>) -> Self {
        let scale = payoffs.iter().flatten().map(|(_, payoff)| payoff.abs()).max().unwrap_or(Number::ONE);
        let losses = payoffs.map(|payoff| -payoff).transposed(choices[1].sequences());
        Self { choices, payoffs: [payoffs, losses], scale }
    }

    /// The sequences of both players together.
    pub fn sequences(&self) -> usize {
        self.choices.iter().map(Choices::sequences).sum()
    }
}

/// The variables are her plan, then the rival's regrets, then the worths, from the root on.
/// The equations are the rival's sequences, then her information sets, and last `x = 1` at the root.
/// All others have zero on the right.
pub struct Program<T> {
    pub player: usize,
    pub equations: Lists<T>,
    pub first_regret: usize,
    /// The variable to minimise. From here on, variables may be negative.
    pub root_worth: usize,
    pub variables: usize,
}

impl<T: Clone> Program<T> {
    /// `signs` are 1 and −1.
    pub fn new(game: &ZeroSum, player: usize, signs: [T; 2], payoff: impl Fn(&Number) -> T) -> Self {
        let (own, rival) = (&game.choices[player], &game.choices[1 - player]);
        let (first_regret, root_worth) = (own.sequences(), own.sequences() + rival.sequences());
        let plus = |variable: usize| (variable as u32, signs[0].clone());
        let minus = |variable: usize| (variable as u32, signs[1].clone());

        let parents: Lists<()> = rival.0.iter().map(|set| [(set.parent as u32, ())]).collect();
        let followers = parents.transposed(rival.sequences());
        let sets = std::iter::once(0..1).chain(rival.0.iter().map(|set| set.sequences.clone()));
        let mut equations = Lists::default();
        for (worth, sequences) in (root_worth..).zip(sets) {
            for sequence in sequences {
                let paid = game.payoffs[1 - player][sequence].iter().map(|(own, paid)| (*own, payoff(paid)));
                let later = followers[sequence].iter().map(|(set, ())| plus(root_worth + 1 + *set as usize));
                equations.push(paid.chain(later).chain([plus(first_regret + sequence), minus(worth)]));
            }
        }
        for Choice { parent, sequences } in &own.0 {
            equations.push(sequences.clone().map(plus).chain([minus(*parent)]));
        }
        equations.push([plus(0)]);
        Self { player, equations, first_regret, root_worth, variables: root_worth + 1 + rival.0.len() }
    }

    /// Whether each variable is basic.
    pub fn basis(&self, supports: &Supports) -> Vec<bool> {
        let mut basis = supports[self.player].clone();
        basis.extend(supports[1 - self.player].iter().map(|played| !played));
        basis.resize(self.variables, true);
        basis
    }

    pub fn supports(&self, basis: &[bool]) -> Supports {
        let regrets = &basis[self.first_regret..self.root_worth];
        let mut supports = [basis[..self.first_regret].to_vec(), regrets.iter().map(|basic| !basic).collect()];
        supports.rotate_left(self.player);
        supports
    }
}
