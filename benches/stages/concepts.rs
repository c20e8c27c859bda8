//! Solution concepts other than Nash's, and tables of more than two players.

use criterion::Criterion;
use equiproof::{BigRational, Game, Question, Table};

use crate::exact_stages;

fn random(shape: &[usize]) -> Game {
    let mut random = fastrand::Rng::with_seed(1);
    let payoffs = |_: &[usize]| shape.iter().map(|_| BigRational::from_integer(random.u32(0..1000).into())).collect();
    Table::from_fn(shape.into(), payoffs).unwrap().into()
}

pub fn bench(criterion: &mut Criterion) {
    let games = [
        ("concepts/dominance-traveller-99", crate::bimatrix::games::traveller(99).into(), Question::Dominance),
        ("concepts/correlated-16", random(&[16, 16]), Question::Correlated { weights: None }),
        ("concepts/commitment-40", random(&[40, 40]), Question::Commitment { leader: 0 }),
        ("players/3-10", random(&[10; 3]), Question::Equilibrium),
        ("players/all-3-3", random(&[3; 3]), Question::AllEquilibria),
    ];
    for (name, game, question) in games {
        exact_stages(criterion, name, &game, &question);
    }
}
