//! Tiny random games with cycles, against all strategies of fixed moves.

use equiproof::rules::{Endless, Next, Rules, Setup, Unfolding, chance, choose, end, pay, to, together, unfold};
use equiproof::{Error, Game, Question, Result, Search, Verified, ask, solve, solve_fast};
use num_traits::ToPrimitive;
use rayon::prelude::*;

use crate::common::{number, setting};
use crate::oracles::states::confirm;

#[derive(Clone, Copy)]
struct Random {
    seed: u64,
    players: usize,
    is_opposed: bool,
    moves_at_once: bool,
}

impl Random {
    fn random(&self, stream: u64) -> fastrand::Rng {
        fastrand::Rng::with_seed(
            (setting("EQUIPROOF_SEED", 0) << 40 | self.seed << 8 | stream).wrapping_mul(0x9E37_79B9_7F4A_7C15),
        )
    }

    fn payoffs(&self, mut draw: impl FnMut() -> i32, sum: i32) -> Vec<i32> {
        let first = draw();
        if self.is_opposed && self.players == 2 {
            vec![first, sum - first]
        } else {
            [first].into_iter().chain((1..self.players).map(|_| draw())).collect()
        }
    }

    fn next(&self, random: &mut fastrand::Rng, depth: u32) -> Next<u64> {
        let mut whole = self.random(255);
        let (states, sum, pays) =
            (whole.u64(1..6), [0, 0, 0, 1][whole.usize(..4)], [0..1, 0..3, -2..1, -1..2][whole.usize(..4)].clone());
        let inner = |random: &mut fastrand::Rng| self.next(random, depth + 1);
        match random.u8(match depth {
            0 => 4..12,
            1 => 0..7,
            _ => 0..4,
        }) {
            0..3 => to(random.u64(..states)),
            3 => end(self.payoffs(|| random.i32(-2..3), sum)),
            4 => pay(self.payoffs(|| random.i32(pays.clone()), 0), inner(random)),
            5 | 6 => chance([(random.i32(1..4), inner(random)), (1, inner(random))]),
            7 | 8 if self.moves_at_once => together([0; 2].map(|_| [inner(random), inner(random)])),
            _ => choose(random.usize(..self.players), ["a", "b"].map(|label| (label, inner(random)))),
        }
    }
}

impl Rules for Random {
    type State = u64;

    fn setup(&self) -> Setup {
        let mut random = self.random(254);
        let endless = [Endless::Paid, Endless::Paid, Endless::Inf, Endless::MinusInf][random.usize(..4)];
        Setup::new(self.players).minimize(random.bool()).endless(if self.is_opposed { endless } else { Endless::Paid })
    }

    fn start(&self) -> Result<Next<u64>> {
        Ok(to(0))
    }

    fn step(&self, state: &u64) -> Result<Next<u64>> {
        Ok(self.next(&mut self.random(*state), 0))
    }
}

/// Solves so many games, and sees that at least this share is answered, and the others refused for one of the causes.
fn try_games(kind: Random, count: u64, least: f64, causes: &[&str], answer: impl Fn(&Game) -> Result<Verified> + Sync) {
    let count = count * setting("EQUIPROOF_ROUNDS", 1_000).div_ceil(1_000);
    let is_answered = |&seed: &u64| match answer(&unfold(&Random { seed, ..kind }, &Unfolding::default()).unwrap()) {
        Ok(verified) => confirm(&verified).inspect(|verdict| assert_eq!(verdict, &Ok(()), "seed {seed}")).is_some(),
        Err(Error::Unsupported(cause) | Error::NoAnswer(cause)) if causes.iter().any(|it| cause.contains(it)) => false,
        Err(error) => panic!("seed {seed}: {error}"),
    };
    let answered = (0..count).into_par_iter().filter(is_answered).count();
    assert!(answered as f64 >= least * count as f64, "only {answered} of {count} are answered");
}

const NO_TOTAL: [&str; 3] = ["both gain and lose", "opposite sign", "no expected total"];

fn opposed(players: usize) -> Random {
    Random { seed: 0, players, is_opposed: true, moves_at_once: false }
}

#[test]
fn one_player_or_two_opposed_get_the_value_whenever_play_has_a_total() {
    let solved = |game: &Game| {
        let (verified, rough) = (solve(game.clone())?, solve_fast(game)?);
        let answer = verified.answer();
        assert_eq!(rough.infinite, answer.infinite);
        if let Some((exact, rough)) = answer.value.zip(rough.value) {
            assert!((exact.to_f64().unwrap() - rough).abs() < 1e-9, "{exact} and {rough}");
        }
        Ok(verified)
    };
    try_games(opposed(1), 1_000, 0.8, &NO_TOTAL, solved);
    // Where only the ends have a constant sum, the players may not be opposed.
    try_games(opposed(2), 2_000, 0.8, &[&NO_TOTAL[..], &["no equilibrium in fixed moves"]].concat(), solved);
}

#[test]
fn an_interval_is_as_narrow_as_asked() {
    for width in [number("1/1000"), number(&format!("1/1{}", "0".repeat(40)))] {
        let enclosed = |game: &Game| {
            let verified = ask(game.clone(), &Question::Within(width.clone()), &Search::default())?;
            assert!(verified.answer().interval.is_none_or(|[low, high]| high - low <= width));
            Ok(verified)
        };
        try_games(opposed(2), 600, 0.7, &[&NO_TOTAL[..], &["only if play ends"]].concat(), enclosed);
    }
}

#[test]
fn simultaneous_moves_are_solved_or_enclosed() {
    let causes =
        [&NO_TOTAL[..], &["only if play ends", "infinite value", "all values are finite", "too slowly"]].concat();
    let enclosed = |game: &Game| ask(game.clone(), &Question::Within(number("1/1000000")), &Search::default());
    try_games(Random { moves_at_once: true, ..opposed(2) }, 500, 0.55, &causes, enclosed);
}

#[test]
fn players_who_are_not_opposed_get_an_equilibrium() {
    let causes = [
        &NO_TOTAL[..],
        &["no equilibrium in fixed moves", "lie on a cycle", "infinite value", "all values are finite"],
    ]
    .concat();
    for (players, moves_at_once, least) in [(2, false, 0.6), (3, false, 0.55), (3, true, 0.4)] {
        try_games(Random { seed: 0, players, is_opposed: false, moves_at_once }, 400, least, &causes, |game| {
            solve(game.clone())
        });
    }
}
