//! Rounded claims: how they are made to sum to 1, and the exact equilibria next to them.

use crate::common::number;
use equiproof::read_number;
use equiproof::{Game, Style, solve};

use crate::audit::{audit, finding, game, outcomes, random_table, rounded_line, stored};
use crate::common::{corpus, texts};

fn offered(game: &Game, claim: &str) -> Option<String> {
    finding(game, claim, "0").nearby.map(|nearby| texts(&nearby.strategies.concat()).join(","))
}

#[test]
fn a_sum_is_excused_as_far_as_rounding_or_the_tolerance_explains_it() {
    let game = stored("examples/games/rock_paper_scissors.csv");
    for (mix, tolerance, said) in [
        ("0.333333,0.333333,0.333333", "0", "sum to 0.999999: each was divided by that"),
        ("0.3333333333333333,0.3333333333333333,0.33333333333333326", "0", "sum to 0.99999999999999986: each"),
        ("0.333,0.333,0.332", "1/1500", "sum to 0.998: each"),
        ("1/3,1/3,33/100", "1/100", "sum to 299/300: each"),
        ("0.5,0.5,-1e-17", "0", "go down to -0.00000000000000001: those below 0 were set to 0"),
        ("0.5,0.5,-0.001", "1/1000", "go down to -0.001"),
    ] {
        let adjustments = finding(&game, &format!("NE,{mix},1/3,1/3,1/3"), tolerance).adjustments;
        assert!(adjustments.len() == 1 && adjustments[0].contains(said), "{mix}: {adjustments:?}");
    }
    for (mix, tolerance, reason) in [
        ("0.333,0.333,0.332", "1/1501", "further from 1 than rounding or --tolerance allows"),
        ("1/3,1/3,33/100", "0", "further from 1"),
        ("0.3,0.3,0.3", "100", "sum to 0.9, not 1"),
        ("0.5,0.5,-0.001", "0", "is negative: -0.001"),
        ("0.5,0.6,-0.1", "100", "is negative: -0.1"),
    ] {
        let outcome = &outcomes(&audit(&game, &format!("NE,{mix},1/3,1/3,1/3"), tolerance))[0];
        assert!(outcome.contains(reason), "{mix}: {outcome}");
    }
}

#[test]
fn fractions_that_no_decimal_gives_away() {
    let lopsided = game("99999,0\n0,1234567\n");
    let exact = "1234567/1334566,99999/1334566";
    assert_eq!(offered(&lopsided, "NE,0.9251,0.0749,0.9251,0.0749"), Some(format!("{exact},{exact}")));
}

#[test]
fn the_end_of_a_segment_is_found_from_beyond_it() {
    let segment = game("(0, 7001), (0, 0)\n(0, 0), (0, 3000)\n");
    assert_eq!(offered(&segment, "NE,0.29997,0.70003,1,0").unwrap(), "3000/10001,7001/10001,1,0");
}

#[test]
fn a_solvers_dust_is_taken_for_zero() {
    let game = game("2,-1\n-1,1\n-5,-5\n");
    assert_eq!(offered(&game, "NE,0.39993,0.60005,0.00002,0.40011,0.59989").unwrap(), "2/5,3/5,0,2/5,3/5");
}

#[test]
fn nothing_is_offered_for_a_claim_that_is_exact_or_far_off() {
    let pennies = game("1,-1\n-1,1\n");
    for claim in ["NE,0.5,0.5,0.5,0.5", "NE,0.52,0.48,0.5,0.5", "NE,501/1000,499/1000,1/2,1/2"] {
        assert_eq!(offered(&pennies, claim), None, "{claim}");
    }
    assert!(finding(&pennies, "NE,501/1000,499/1000,1/2,1/2", "1/100").nearby.is_some());
}

#[test]
fn three_players() {
    let found = offered(&stored("tests/cases/three_players.nfg"), "NE,0.4,0.6,0.5,0.5,0.333,0.667");
    assert_eq!(found.as_deref(), Some("2/5,3/5,1/2,1/2,1/3,2/3"));
}

#[test]
fn trees() {
    let poker = stored("tests/cases/three_card_poker.efg");
    let exact = include_str!("../../cases/three_card_poker.claims").lines().next().unwrap();
    let rounded = exact.replace("1/3", "0.333333").replace("2/3", "0.666667");
    assert_eq!(offered(&poker, &rounded).unwrap(), exact[3..]);

    // The first player leaves her second move out, as her first cuts it off.
    let guess = game(
        r#"EFG 2 R "" { "A" "B" } p "" 1 1 "" { "l" "r" "out" } 0
        p "" 2 1 "" { "L" "R" } 0 t "" 1 "" { 99999 -99999 } t "" 0
        p "" 2 1 0 t "" 0 t "" 2 "" { 1234567 -1234567 }
        p "" 1 2 "" { "a" "b" } 0 t "" 0 t "" 0"#,
    );
    let mix = "1234567/1334566,99999/1334566";
    assert_eq!(offered(&guess, "NE,0.9251,0.0749,0,0,0,0.9251,0.0749"), Some(format!("{mix},0,1,0,{mix}")));
}

#[test]
fn our_own_answers_come_back_from_their_decimals() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut row = |_| (0..80).map(|_| random.i32(-99..100).to_string()).collect::<Vec<_>>().join(",") + "\n";
    let zero_sum = game(&(0..80).map(&mut row).collect::<String>());
    let general = game(&random_table(&mut random, [30, 30], 0..1000));
    for game in [zero_sum, general, stored("tests/cases/chance_below_moves.efg")] {
        let exact = solve(game.clone()).unwrap().answer().strategies.unwrap();
        let found = finding(&game, &rounded_line(&exact, 8), "0");
        assert!(found.exact || found.nearby.unwrap().strategies == exact);
    }
}

#[test]
fn a_chance_that_rounds_to_zero_comes_back_in_a_zero_sum_table() {
    let mix = "1/1000000002,1000000001/1000000002";
    assert_eq!(
        offered(&game("1000000001,0\n0,1\n"), "NE,0.000000,1.000000,0.000000,1.000000"),
        Some(format!("{mix},{mix}"))
    );
}

#[test]
#[ignore = "needs EQUIPROOF_CORPUS"]
fn our_own_answers_to_the_corpus_pass_and_come_back_from_their_decimals() {
    let folder = corpus();
    let (listing, mut offers) = (std::fs::read_to_string(folder.join("expected.tsv")).unwrap(), 0);
    for line in listing.lines().skip(1).filter(|line| !line.contains("without perfect recall")) {
        let name = line.split('\t').next().unwrap();
        let game = game(&std::fs::read_to_string(folder.join(name)).unwrap());
        let solved = solve(game.clone()).unwrap_or_else(|error| panic!("{name}: {error}"));
        let tolerance = if solved.answer().exact == Some(false) { "1/1000000000000" } else { "0" };
        assert!(audit(&game, &solved.to_json(&Style::default(), false).unwrap(), tolerance).passes(), "{name}");
        let found = finding(&game, &rounded_line(&solved.answer().strategies.unwrap(), 6), "0");
        assert!(found.exact || found.nearby.is_some(), "{name}");
        offers += usize::from(!found.exact);
    }
    assert!(offers > 10, "{offers}");
}

#[test]
fn a_tiny_regret_has_one_digit_before_its_point() {
    let table = crate::audit::game("1\n0");
    for regret in ["1.041952e-15", "9.500000e-15", "1.000000e-40", "1.100000e-300", "9.999999e-301"] {
        let claim = format!("NE,{},{regret},1", number("1") - read_number(regret).unwrap());
        let said = crate::audit::audit(&table, &claim, "0").summary(&equiproof::Style::default());
        assert!(said.contains(&format!("Regrets: ≈{regret}, 0.")), "{said}");
    }
}
