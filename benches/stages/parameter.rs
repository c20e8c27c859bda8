//! Games with a parameter, each beside a grid of 1,000 solves in plain numbers.

use criterion::Criterion;
use equiproof::{Aim, Game, Parameter, Question, ReadOptions, Search, ask, read_game};

use crate::exact_stages;

const POINTS: i32 = 1_000;
const BASEBALL: &str = include_str!("../../examples/parameters/baseball.py");

fn read(text: &str, range: Option<&str>) -> Game {
    read_game(text, &ReadOptions::default().parameter(range.map(|it| it.parse::<Parameter>().unwrap()))).unwrap()
}

/// Each payoff is a + b·q, for whole a and b from −100 to 100, as `spell` writes it.
fn table(size: usize, players: usize, spell: impl Fn(i32, i32) -> String) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    let mut payoff = || spell(random.i32(-100..=100), random.i32(-100..=100));
    let mut matrix = || Vec::from_iter((0..size).map(|_| Vec::from_iter((0..size).map(|_| payoff()))));
    match players {
        1 => format!(r#"{{"kind": "matrix", "payoffs": {:?}}}"#, matrix()),
        _ => format!(r#"{{"kind": "bimatrix", "payoffs": {:?}, "column_payoffs": {:?}}}"#, matrix(), matrix()),
    }
}

pub fn bench(criterion: &mut Criterion) {
    let search = &Search::default();
    let solve_all =
        |games: &[Game], question| games.iter().for_each(|it| drop(ask(it.clone(), question, search).unwrap()));
    let (one, all) = (&Question::Equilibrium, &Question::AllEquilibria);
    for (name, size, players, question) in
        [("zero-sum-10", 10, 1, one), ("zero-sum-30", 30, 1, one), ("pairs-5", 5, 2, all)]
    {
        let game = read(&table(size, players, |a, b| format!("{a}{b:+}*q")), Some("q=0..1"));
        let at = |point| read(&table(size, players, |a, b| format!("{}/{POINTS}", a * POINTS + b * point)), None);
        exact_stages(criterion, &format!("parameter/{name}"), &game, question).bench_function("grid", |timer| {
            let games = Vec::from_iter((1..=POINTS).map(at));
            timer.iter(|| solve_all(&games, question));
        });
    }

    let game = read(BASEBALL, Some("p=1/100..1"));
    let mut group = exact_stages(criterion, "parameter/baseball", &game, one);
    group.bench_function("optimum", |timer| {
        let solved = || ask(game.clone(), one, search).unwrap();
        timer.iter(|| solved().pieces_with_chance_of("(3, 2)", Some(Aim::Max), search).unwrap());
    });
    group.bench_function("grid", |timer| {
        let at = |point| read(&BASEBALL.replace("p=0.25", &format!("p={point} / {POINTS}")), None);
        let games = Vec::from_iter((1..=POINTS).map(at));
        let chance = |game: &Game| ask(game.clone(), one, search).unwrap().chance_of("(3, 2)", search).unwrap();
        timer.iter(|| games.iter().for_each(|game| drop(chance(game))));
    });
}
