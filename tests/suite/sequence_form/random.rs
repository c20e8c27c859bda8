//! Random trees with perfect recall, in which each move is seen by the other player or not.

use equiproof::Game;
use fastrand::Rng;

use super::efg::Efg;

/// How payoffs and chances are drawn.
#[derive(Debug, Clone, Copy)]
pub enum Numbers {
    Plain,
    /// Payoffs of 0 and 1 alone, and chances that may be zero.
    Tied,
    /// Payoffs that differ from a tie in the 25th decimal.
    NearlyTied,
    /// Payoffs from 1e-40 to 1e40.
    Spanning,
    /// Chances down to 1e-30.
    Unlikely,
}

/// What happens at one depth of the tree. A mover of 2 is chance.
struct Level {
    mover: usize,
    actions: usize,
    /// How often each action is offered, with just the same play after it.
    copies: usize,
    /// Whether each player sees the move. The mover always does.
    seen_by: [bool; 2],
}

pub fn tree(seed: u64, depth: usize, numbers: Numbers) -> Game {
    tree_with_twins(seed, depth, numbers, &[])
}

/// The same game as [`tree`], but at the `doubled` depths each action is offered twice.
pub fn tree_with_twins(seed: u64, depth: usize, numbers: Numbers, doubled: &[usize]) -> Game {
    let mut random = Rng::with_seed(seed);
    let level = |depth| {
        let mover = if random.u8(..4) == 0 { 2 } else { depth % 2 };
        let copies = 1 + usize::from(doubled.contains(&depth));
        Level {
            mover,
            actions: random.usize(2..=3),
            copies,
            seen_by: [0, 1].map(|player| player == mover || random.bool()),
        }
    };
    let levels: Vec<Level> = (0..depth).map(level).collect();
    let mut grower = Grower { efg: Efg::new(), random, numbers };
    grower.grow(&levels, Default::default());
    grower.efg.game()
}

struct Grower {
    efg: Efg,
    random: Rng,
    numbers: Numbers,
}

impl Grower {
    fn grow(&mut self, levels: &[Level], seen: [String; 2]) {
        let ends_early = seen[0].len() > 1 && self.random.u8(..8) == 0;
        let Some((level, later)) = levels.split_first().filter(|_| !ends_early) else {
            let payoff = self.payoff();
            return self.efg.leaf(payoff);
        };
        if level.mover == 2 {
            let weights: Vec<u128> = (1..level.actions).map(|_| self.weight()).chain([1]).collect();
            let weights: Vec<u128> = weights.iter().flat_map(|&weight| vec![weight; level.copies]).collect();
            let total: u128 = weights.iter().sum();
            self.efg.chance(weights.iter().map(|weight| format!("{weight}/{total}")));
        } else {
            self.efg.choice(level.mover, seen[level.mover].clone(), level.actions * level.copies);
        }
        let mut before = self.random.clone();
        for action in 0..level.actions * level.copies {
            match action % level.copies {
                0 => before = self.random.clone(),
                _ => self.random = before.clone(),
            }
            let sight = |player: usize| if level.seen_by[player] { action.to_string() } else { "?".into() };
            self.grow(later, [0, 1].map(|player| seen[player].clone() + &sight(player)));
        }
    }

    fn payoff(&mut self) -> String {
        let random = &mut self.random;
        match self.numbers {
            Numbers::Plain | Numbers::Unlikely => random.i32(-100..=100).to_string(),
            Numbers::Tied => random.u8(0..=1).to_string(),
            Numbers::NearlyTied => format!("{}.{:025}", random.u8(0..=2), random.u8(0..10)),
            Numbers::Spanning => format!("{}e{}", random.i32(-9..=9), random.i32(-40..=40)),
        }
    }

    fn weight(&mut self) -> u128 {
        match self.numbers {
            Numbers::Tied => self.random.u128(0..=1),
            Numbers::Unlikely => 10_u128.pow(self.random.u32(0..=30)),
            _ => self.random.u128(1..=5),
        }
    }
}
