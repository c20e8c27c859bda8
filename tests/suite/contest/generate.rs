//! `generate`

use std::collections::HashSet;

use equiproof::contest::{Case, Generator, Problem};
use equiproof::{BigRational, CallTies, Goal, Hagar, Majority, solve, solve_fast};
use num_traits::{One, Signed};

use crate::common::snapshot;
use crate::contest::Folder;

fn cases(generator: &Generator) -> Vec<Case> {
    generator.generate(|_| {}).unwrap()
}

#[test]
fn every_input_is_new_solvable_and_within_the_bounds() {
    let kinds = [
        (Problem::hagar(2), 1),
        (Problem::pirates(Majority::Half, false, None), 1),
        (Problem::greater_than(Goal::Points, CallTies::Low), 1),
        (Problem::matrix(), 2),
    ];
    for (problem, dimensions) in kinds {
        for (sizes, values) in [(1..=6, 2..=9), (4..=4, 7..=7), (3..=9, 100..=1000)] {
            let cases =
                cases(&Generator::new(problem.clone()).sizes(sizes.clone()).values(values.clone()).worst(2, 40));
            let mut seen = HashSet::new();
            for Case { text, .. } in &cases {
                let numbers: Vec<i64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
                let (head, body) = numbers.split_at(dimensions);
                assert!(
                    head.iter().all(|it| sizes.contains(it)) && body.iter().all(|it| values.contains(it)),
                    "{text}"
                );
                assert!(
                    problem.solve(text.as_bytes()).is_ok() && cases.iter().filter(|it| it.text == *text).count() == 1
                );
                seen.insert((head[0], body[0]));
            }
            assert!(seen.contains(&(*sizes.start(), *values.start())) && seen.contains(&(*sizes.end(), *values.end())));
        }
    }
}

#[test]
fn the_seed_decides_the_inputs() {
    let generator = Generator::new(Problem::hagar(1)).sizes(1..=6).random(3);
    let listing: String = cases(&generator).iter().map(|case| format!("{}: {:?}\n", case.name, case.text)).collect();
    snapshot!("contest/generated", listing);
    assert_ne!(cases(&generator), cases(&generator.clone().seed(1)));
    let searching = generator.worst(3, 200);
    assert_eq!(cases(&searching), cases(&searching));
}

#[test]
fn the_search_finds_larger_errors_than_chance_does() {
    let error = |case: &Case| {
        let game: Hagar = case.text.lines().nth(1).unwrap().parse().unwrap();
        let exact = solve(game.clone()).unwrap().answer().value.unwrap();
        let fast = BigRational::from_float(solve_fast(&game.into()).unwrap().value.unwrap()).unwrap();
        (fast - &exact).abs() / exact.max(BigRational::one())
    };
    let cases = cases(&Generator::new(Problem::hagar(1)).edges(false).random(20).worst(3, 1_000));
    let (random, worst) = cases.split_at(20);
    assert_eq!(worst.len(), 3);
    assert!(worst.iter().all(|case| case.float_error == Some(error(case))));
    assert!(worst.iter().map(error).rev().is_sorted());
    assert!(random.iter().all(|case| error(case) < error(&worst[0])));
}

#[test]
fn other_inputs_are_replaced_only_by_force() {
    let folder = Folder::with(&[("data/02-random.in", "mine")]);
    let command = "generate matrix data --no-edges --random 2 --sizes 2 --values -9..-1";
    folder.run(command).fails(2, "02-random.in holds another input");
    assert_eq!((folder.names_in("data").len(), folder.read("data/02-random.in")), (1, "mine".into()));
    let told = folder.run(&format!("{command} --force")).ok();
    assert_eq!(told, "data/01-random.in\ndata/02-random.in\n");
    assert!(folder.read("data/02-random.in").starts_with("2 2\n-"));
    assert_eq!(folder.run(command).ok(), told);
}

#[test]
fn bad_bounds_are_refused_before_anything_is_written() {
    let folder = Folder::with(&[]);
    for (arguments, reason) in [
        ("hagar --sizes 9..3", "put the lower bound first"),
        ("hagar --sizes 0..3", "the least is 1"),
        ("hagar --sizes 1-30", "as in 1..30"),
        ("hagar --values -1..3", "gold cannot be negative"),
        ("hagar --sizes 1e7 --random 100", "too many numbers"),
        ("hagar --random 1e18", "too many cases"),
        ("pirates --votes 1,2 --sizes 1..3", "the list of votes"),
        ("greater-than --values 1..3", "the bounds allow a bad input"),
        ("matrix --sizes 1e9", "the table is too large"),
    ] {
        folder.run(&format!("generate {arguments} data")).fails(2, reason);
    }
    assert!(folder.names_in(".").is_empty());
    folder.run("generate pirates data --no-edges --sizes 1..2 --values 0").fails(0, "Only 2 of 10 random inputs");
}
