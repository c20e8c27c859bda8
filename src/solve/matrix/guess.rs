//! An approximate solution, as one stage of the search hands it to the next.

/// The rows, and as many columns, whose square of the table determines a solution.
pub type Supports = [Vec<usize>; 2];

pub struct Guess {
    /// The row player, then the column player.
    pub players: [Mixture; 2],
}

/// One player's part of a guess.
pub struct Mixture {
    /// The strategies that seem to be played, the surest first.
    pub support: Vec<usize>,
    pub probabilities: Vec<f64>,
    /// By how much each strategy does worse than the value. Below zero, the guess is wrong.
    pub slacks: Vec<f64>,
}

impl Guess {
    pub fn pure(cell: [usize; 2], counts: &[usize]) -> Self {
        let mixture = |player: usize| {
            let probabilities = (0..counts[player]).map(|strategy| f64::from(strategy == cell[player])).collect();
            Mixture { support: vec![cell[player]], probabilities, slacks: vec![0.0; counts[player]] }
        };
        Self { players: [0, 1].map(mixture) }
    }

    pub fn sorted_supports(&self) -> Supports {
        self.players.each_ref().map(|player| {
            let mut support = player.support.clone();
            support.sort_unstable();
            support
        })
    }
}
