//! A list of equilibria in every format, and before z3.

use equiproof::{Error, Output, Search, Style, solve_with};

use crate::bimatrix::games::{bimatrix, degenerate, random, table};
use crate::bimatrix::{all_of, read, read_case, small_games};
use crate::common::{equiproof, snapshot, z3};

#[test]
fn answers() {
    snapshot!("all_equilibria/segment", equiproof("solve tests/cases/point_and_segment.nfg --all").ok());
    snapshot!("all_equilibria/json", equiproof("solve tests/cases/point_and_segment.nfg --all --json").ok());
    snapshot!("all_equilibria/proof", equiproof("solve tests/cases/degenerate_3x2.nfg --all --proof -").ok());
    snapshot!("all_equilibria/unique", equiproof("solve tests/cases/tournament.nfg --all").ok());
    snapshot!("all_equilibria/components", all_of(degenerate(8)).summary(&Style::default()));
    snapshot!("all_equilibria/zeros", all_of(table(random([2, 3], 0, 0))).summary(&Style::default()));
}

#[test]
fn derivations() {
    snapshot!("all_equilibria/steps", equiproof("solve examples/games/stag_hunt.csv --all --steps --full").ok());
    snapshot!(
        "all_equilibria/steps_zero_sum",
        all_of(read("3,-1\n-2,1\n")).explain(Output::Text, &Style::default().full(true)).unwrap()
    );
    snapshot!("all_equilibria/steps_large", all_of(bimatrix(12)).explain(Output::Text, &Style::default()).unwrap());
    let verified = all_of(read_case("degenerate_3x2.nfg"));
    let outputs =
        [("markdown", Output::Markdown), ("latex", Output::Latex), ("html", Output::Html), ("smtlib", Output::Smtlib)];
    for (name, output) in outputs {
        snapshot!(format!("all_equilibria/{name}"), verified.explain(output, &Style::default()).unwrap());
    }
}

#[test]
fn every_small_game_can_be_told_and_drawn() {
    for verified in small_games(200, 6).map(|game| all_of(table(game))) {
        let page = verified.explain(Output::Html, &Style::default().full(true)).unwrap();
        assert!(page.contains("So the list is complete.") && !page.contains("NaN"), "{page}");
    }
}

#[test]
fn z3_confirms_true_lists() {
    let cases = ["point_and_segment.nfg", "degenerate_3x2.nfg", "off_the_path.nfg", "tournament.nfg"].map(read_case);
    for game in cases.into_iter().chain(small_games(12, 4).map(|game| table(game).into())) {
        z3::assert_confirms(&z3::script(&all_of(game)));
    }
    let partial = solve_with(read_case("off_the_path.nfg"), &Search::default().all(true).size_limit(1)).unwrap();
    z3::assert_confirms(&z3::script(&partial));
}

#[test]
fn z3_refutes_false_lists() {
    let script = z3::script(&all_of(read_case("degenerate_3x2.nfg")));
    z3::assert_refutes(&script, &[("in_set_1", "false")]);
    z3::assert_refutes(&script, &[("payoff1_2", "9.0")]);
    z3::assert_refutes(&script, &[("x1_1", "0.5"), ("x1_2", "0.5")]);
    // Both are equilibria, but the segment is cut short: once at a point that is not extreme, once at its other end.
    z3::assert_refutes(&script, &[("y3_1", "0.75"), ("y3_2", "0.25")]);
    z3::assert_refutes(&script, &[("y3_1", "1.0"), ("y3_2", "0.0")]);
    // With this payoff the one entry is still an extreme equilibrium, but no longer the only one.
    z3::assert_refutes(
        &z3::script(&all_of(read("2 2\n3 0\n5 1\n\n3 5\n0 1\n"))),
        &[("a_1_1", "6.0"), ("b_1_1", "6.0")],
    );
}

#[test]
fn a_large_game_gets_no_script() {
    let Err(Error::Limit(cause)) = all_of(bimatrix(12)).explain(Output::Smtlib, &Style::default()) else {
        panic!("a script")
    };
    assert!(cause.to_string().contains("rows and columns together, and here there are 24"), "{cause}");
}
