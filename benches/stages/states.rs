//! Games from the gallery of rules, once they are unfolded.

use criterion::Criterion;
use equiproof::{Game, Question, ReadOptions, read_game, read_number};

use crate::{compare, exact_stages};

fn unfolded(name: &str, setting: &str) -> Game {
    let rules = std::fs::read_to_string(format!("{}/examples/rules/{name}.py", env!("CARGO_MANIFEST_DIR"))).unwrap();
    read_game(&rules, &ReadOptions::default().settings([setting.parse().unwrap()])).unwrap()
}

pub fn bench(criterion: &mut Criterion) {
    compare(criterion, "states/grid-26", unfolded("grid", "size=26"));
    compare(criterion, "states/shut-the-box-9", unfolded("shut_the_box", "cards=9"));
    compare(criterion, "states/solitaire-pig-100", unfolded("solitaire_pig", "goal=100"));
    let within = Question::Within(read_number("1e-12").unwrap());
    exact_stages(criterion, "states/pig-30-within", &unfolded("pig", "goal=30"), &within);
}
