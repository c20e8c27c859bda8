//! `bench`. The times are not tested, only that they are there.

use equiproof::{BigRational, FastError, Hagar, Question, Search, bench, solve_fast};
use num_traits::Signed;

use crate::common::{equiproof, equiproof_with, number};

#[test]
fn the_error_is_the_exact_distance_of_the_double() {
    let game = || Ok("1 3 4 8".parse::<Hagar>()?.into());
    let double = BigRational::from_float(solve_fast(&game().unwrap()).unwrap().value.unwrap()).unwrap();
    let error = bench(game, &Question::Equilibrium, &Search::default()).unwrap().fast_error;
    assert_eq!(error, Some(FastError::Distance((double - number("48/17")).abs())));
}

fn figures(arguments: &str) -> Vec<(String, String, f64)> {
    let list = equiproof(&format!("bench {arguments} --json")).json();
    let text = |field: &serde_json::Value| field.as_str().unwrap().to_owned();
    let figure = |it: &serde_json::Value| (text(&it["name"]), text(&it["unit"]), it["value"].as_f64().unwrap());
    list.as_array().unwrap().iter().map(figure).collect()
}

#[test]
fn json_is_a_list_of_names_units_and_numbers() {
    for (file, unit) in
        [("penalty_kick.csv", "absolute error"), ("three_by_two.txt", "regret"), ("kuhn.efg", "absolute error")]
    {
        let figures = figures(&format!("examples/games/{file}"));
        let names = ["read", "f64", "exact", "solve", "check", "f64 error"].map(|stage| format!("{file}/{stage}"));
        assert!(figures.iter().map(|(name, ..)| name).eq(&names), "{figures:?}");
        assert!(figures[..5].iter().all(|(_, unit, time)| unit == "ms" && *time > 0.0), "{figures:?}");
        assert!(figures[5].1 == unit && figures[5].2 < 1e-9, "{figures:?}");
    }
}

#[test]
fn each_game_of_a_range_has_its_own_names() {
    let figures = figures("examples/rules/pig.py --set goal=3..4");
    assert_eq!([&figures[0].0, &figures[11].0], ["pig.py goal=3/read", "pig.py goal=4/f64 error"]);
}

#[test]
fn a_game_that_defeats_doubles_is_still_timed() {
    let printed = equiproof_with(&["bench", "-"], "1e400,0\n0,1e400").ok();
    assert!(printed.contains("Doubles gave no answer") && printed.contains("check"), "{printed}");
}
