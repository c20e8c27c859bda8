//! Tables whose values come from other solvers, or from a closed form.

use equiproof::{Hagar, Kind, ReadOptions, Table, read_game, solve};
use serde_json::json;

use crate::common::{case, corpus, equiproof_with, number, texts};
use crate::matrix::families::{blotto, dense, dice, hilbert, integer, rows};
use crate::matrix::{mapped, value};

#[test]
fn tables_on_which_other_solvers_fail() {
    let answer = |name: &str| equiproof_with(&["solve", &case(name), "--json"], "").json();
    let tournament = answer("tournament.nfg");
    let mix = json!(["0", "0", "1/3", "0", "1/3", "1/3"]);
    assert_eq!((&tournament["value"], &tournament["strategies"]), (&json!("0"), &json!([mix, mix])));

    let wide = answer("wide_fractions.nfg");
    assert_eq!([&wide["value"], &wide["strategies"][0][2], &wide["strategies"][1][2]], ["0", "1", "1"]);

    let twins = answer("twin_columns.nfg");
    assert_eq!([&twins["value"], &twins["strategies"][0][3]], ["-30818951/12500000", "1"]);

    let lopsided = equiproof_with(&["solve", "-", "--json"], "99999999,0\n0,1\n").json();
    assert_eq!([&lopsided["kind"], &lopsided["value"]], ["matrix", "99999999/100000000"]);
    assert_eq!(lopsided["strategies"][0], json!(["1/100000000", "99999999/100000000"]));
}

#[test]
#[ignore = "needs EQUIPROOF_CORPUS"]
fn the_constant_sum_tables_of_the_corpus() {
    let folder = corpus();
    let read = |name: &str| std::fs::read_to_string(folder.join(name)).unwrap();
    let mut solved = 0;
    for line in read("expected.tsv").lines() {
        if let [name, _, _, "constant-sum table", expected, ..] = line.split('\t').collect::<Vec<_>>()[..] {
            let answer = solve(read_game(&read(name), &ReadOptions::default()).unwrap()).unwrap().answer();
            assert_eq!((answer.kind, answer.value), (Kind::Matrix, Some(number(expected))), "{name}");
            solved += 1;
        }
    }
    assert_eq!(solved, 12);
}

#[test]
fn the_values_that_qsopt_ex_finds() {
    assert_eq!(value(&dense(20)), number("228591617814495865/269767630245292613"));
    assert_eq!(value(&hilbert(20)), number("1/84473142561275177878676172400"));
    assert_eq!(value(&hilbert(40)), number("1/351367783298717164721855857708057902260385115761199670884800"));
    assert_eq!(value(&blotto(12, 10, 4)), number("2/3"));
}

#[test]
fn hagars_raid_as_a_table_has_the_same_value() {
    let mut draw = dice(1);
    for castles in (1..=40).chain([150]) {
        let gold: Vec<_> = (0..castles).map(|_| integer(draw(0, 40))).collect();
        let loot = |raided: usize, guarded| if raided == guarded { integer(0) } else { gold[raided].clone() };
        let raid = solve(Hagar::new(gold.clone()).unwrap()).unwrap().answer();
        assert_eq!(Some(value(&rows(castles, castles, loot))), raid.value, "{:?}", texts(&gold));
    }
}

#[test]
fn a_constant_sum_is_shared_out() {
    let first = dense(20);
    let second = mapped(&first, |payoff| number("7/2") - payoff);
    let answer = solve(Table::bimatrix(first.clone(), second).unwrap()).unwrap().answer();
    let expected = value(&first);
    assert_eq!((answer.kind, answer.payoffs), (Kind::Matrix, Some(vec![expected.clone(), number("7/2") - expected])));
}
