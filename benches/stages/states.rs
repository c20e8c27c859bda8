//! Games by rules: their unfolding, and the stages after it.

use criterion::Criterion;
use equiproof::{Format, Game, Question, ReadOptions, read_game, read_number};

use crate::{compare, exact_stages};

pub fn unfolded(name: &str, setting: &str) -> Game {
    unfolding(&format!("examples/rules/{name}"), setting)()
}

fn unfolding(path: &str, setting: &str) -> impl Fn() -> Game + use<> {
    let rules = std::fs::read_to_string(format!("{}/{path}.py", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let options = ReadOptions::default().format(Format::Python).settings([setting.parse().unwrap()]);
    move || read_game(&rules, &options).unwrap()
}

/// A walk that is pushed on boldly or with care, and is to arrive within a bound on its steps.
fn hurried_walk() -> Game {
    let model = "mdp module walk x: [0..200];
        [bold] x < 199 -> 1/2: (x'=x+2) + 1/2: (x'=max(x-1, 0));
        [wary] x < 200 -> 1/3: (x'=x+1) + 2/3: true;
        endmodule";
    read_game(model, &ReadOptions::default().format(Format::Prism).property(Some("Pmax=? [F<=400 x=200]"))).unwrap()
}

pub fn bench(criterion: &mut Criterion) {
    for (name, path, setting) in [
        ("pig-40", "examples/rules/pig", "goal=40"),
        ("solitaire-pig-500", "examples/rules/solitaire_pig", "goal=500"),
        ("shut-the-box-11", "examples/rules/shut_the_box", "cards=11"),
        ("red-black-300", "benches/compare/rules/red_black", "size=300"),
    ] {
        let unfold = unfolding(path, setting);
        criterion.benchmark_group(format!("rules/{name}")).bench_function("unfold", |timer| timer.iter(&unfold));
    }
    compare(criterion, "states/grid-26", unfolded("grid", "size=26"));
    compare(criterion, "states/shut-the-box-9", unfolded("shut_the_box", "cards=9"));
    compare(criterion, "states/solitaire-pig-100", unfolded("solitaire_pig", "goal=100"));
    compare(criterion, "states/forest-1000-average", unfolded("forest", "ages=1000"));
    exact_stages(criterion, "states/walk-200-bounded", &hurried_walk(), &Question::Equilibrium);
    let residue = Question::Residue(998_244_353);
    exact_stages(criterion, "states/sushi-residue", &unfolded("sushi", &format!("dishes={:?}", [3; 60])), &residue);
    let within = Question::Within(read_number("1e-12").unwrap());
    exact_stages(criterion, "states/pig-30-within", &unfolded("pig", "goal=30"), &within);
    let family = |name, setting| unfolding(&format!("benches/families/states/{name}"), setting)();
    compare(criterion, "states/lake-100", family("lake", "size=100"));
    exact_stages(criterion, "states/maze-200", &family("maze", "size=200"), &Question::Equilibrium);
    for (name, setting) in [
        ("tug", "length=300"),
        ("walk", "size=80"),
        ("patient", "n=100000000"),
        ("oshi_zumo", "coins=24"),
        ("soccer", "width=5"),
    ] {
        exact_stages(criterion, &format!("states/{name}-within"), &family(name, setting), &within);
    }
}
