//! Solution concepts other than Nash's, and tables of more than two players.

use criterion::Criterion;
use equiproof::{BigRational, Format, Game, Question, ReadOptions, Table, read_game};

use crate::exact_stages;

fn random(shape: &[usize]) -> Game {
    let mut random = fastrand::Rng::with_seed(1);
    let payoffs = |_: &[usize]| shape.iter().map(|_| BigRational::from_integer(random.u32(0..1000).into())).collect();
    Table::from_fn(shape.into(), payoffs).unwrap().into()
}

/// A guard covers one of five targets, against eight types of intruder.
fn patrol() -> Game {
    let mut random = fastrand::Rng::with_seed(1);
    let mut prizes = || Vec::from_iter((0..5).map(|_| random.u32(1..100)));
    let (stakes, types) = (prizes(), Vec::from_iter((0..8).map(|_| prizes())));
    let rules = format!(
        "def table(prizes):
            return [[(1, -2) if hit == held else (-{stakes:?}[hit], prizes[hit]) for hit in range(5)] for held in range(5)]
        \ndef game():
            return bayesian({{kind: (1, table(prizes)) for kind, prizes in enumerate({types:?})}}, informed=1)"
    );
    read_game(&rules, &ReadOptions::default().format(Format::Python)).unwrap()
}

pub fn bench(criterion: &mut Criterion) {
    let games = [
        ("concepts/dominance-traveller-99", crate::bimatrix::games::traveller(99).into(), Question::Dominance),
        ("concepts/correlated-16", random(&[16, 16]), Question::Correlated { weights: None }),
        ("concepts/commitment-40", random(&[40, 40]), Question::Commitment { leader: 0 }),
        ("concepts/commitment-8-types", patrol(), Question::Commitment { leader: 0 }),
        ("players/3-10", random(&[10; 3]), Question::Equilibrium),
        ("players/all-3-3", random(&[3; 3]), Question::AllEquilibria),
    ];
    for (name, game, question) in games {
        exact_stages(criterion, name, &game, &question);
    }
}
