//! The stages of each kind of game, side by side: a group for each game, and in it a benchmark for each stage.

mod bimatrix;
mod concepts;
mod greater_than;
mod hagar;
mod impartial;
mod matrix;
mod parameter;
mod pirates;
mod states;
mod tree;

use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BatchSize, BenchmarkGroup, Criterion, SamplingMode, criterion_group, criterion_main};
use equiproof::stages::prove;
use equiproof::{Game, Question, Search, ask, check, solve_fast};

/// The benchmarks of one game.
pub type Group<'a> = BenchmarkGroup<'a, WallTime>;

/// Times `f64`, `solve` (finding the proof), `check`, and `exact` (both), in a group named like `hagar/30`.
pub fn compare<'a>(criterion: &'a mut Criterion, name: &str, game: impl Into<Game>) -> Group<'a> {
    let game = game.into();
    let mut group = exact_stages(criterion, name, &game, &Question::Equilibrium);
    group.bench_function("f64", |timer| timer.iter(|| solve_fast(&game).unwrap()));
    group
}

/// As [`compare`], for a search that has no f64 twin.
pub fn exact_stages<'a>(criterion: &'a mut Criterion, name: &str, game: &Game, question: &Question) -> Group<'a> {
    let search = &Search::default();
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat);
    // Copying the game is no part of solving it.
    group.bench_function("solve", |timer| {
        timer.iter_batched(|| game.clone(), |game| prove(game, question, search).unwrap(), BatchSize::PerIteration);
    });
    let proof = std::cell::LazyCell::new(|| prove(game.clone(), question, search).unwrap());
    group.bench_function("check", |timer| {
        let proof = &*proof;
        timer.iter(|| check(proof).unwrap());
    });
    group.bench_function("exact", |timer| {
        let solve = |game: Game| drop(std::hint::black_box(ask(game, question, search).unwrap()));
        timer.iter_batched(|| game.clone(), solve, BatchSize::PerIteration);
    });
    group
}

fn quick() -> Criterion {
    Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
}

criterion_group! {
    name = stages;
    config = quick();
    targets = hagar::bench, pirates::bench, greater_than::bench, matrix::bench, bimatrix::bench, tree::bench,
        concepts::bench, states::bench, impartial::bench, parameter::bench
}
criterion_main!(stages);
