//! Hagar's raid, through the library and the command.

use crate::common::{equiproof, equiproof_with, number, snapshot, z3};
use crate::oracles::hagar as oracle;
use equiproof::{BigRational, Hagar, Proof, Verified, check, solve, solve_fast};
use num_traits::{ToPrimitive, Zero};

fn solved(gold: &str, battalions: u64) -> Verified {
    solve(gold.parse::<Hagar>().unwrap().with_battalions(battalions)).unwrap()
}

#[test]
fn known_values() {
    let known = [
        ("37 37 37", 1, "74/3"),
        ("0 0 0 0 0", 1, "0"),
        ("0 0 0 27 0", 1, "0"),
        ("1 37 37", 1, "37/2"),
        ("1 3 4 8", 1, "48/17"),
        ("1 3 4 8", 2, "24/17"),
        ("1 3 4 8", 0, "8"),
        ("1 3 4 8", 9, "0"),
    ];
    for (gold, battalions, value) in known {
        assert_eq!(solved(gold, battalions).answer().value, Some(number(value)), "{gold}");
    }
}

#[test]
fn the_json_answer() {
    assert_eq!(
        equiproof("hagar 1 3 4 8 --json").ok().trim_end(),
        r#"{"kind":"hagar","verified":true,"value":"48/17","strategies":[["0","8/17","6/17","3/17"],["0","1/17","5/17","11/17"]]}"#
    );
    assert_eq!(equiproof("hagar 37 37 37 --json --digits 15").json()["decimal"], "24.666666666666667");
}

#[test]
fn random_games_agree_with_brute_force_and_with_doubles() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..1500 {
        let most = random.i32(1..40);
        let gold =
            (0..random.usize(1..8)).map(|_| BigRational::new(random.i32(0..=most).into(), random.i32(1..3).into()));
        let game = Hagar::new(gold).unwrap().with_battalions(random.u64(0..5));
        let stored = solve(game.clone()).unwrap().proof().to_json().unwrap();
        let verified = check(&Proof::from_json(&stored).unwrap()).unwrap();
        assert_eq!(oracle::confirm(&verified), Some(Ok(())), "{game:?}");
        let fast = solve_fast(&game.clone().into()).unwrap();
        assert!(!fast.verified);
        assert!((fast.value.unwrap() - verified.answer().value.unwrap().to_f64().unwrap()).abs() < 1e-9, "{game:?}");
        assert!((fast.strategies.unwrap()[0].iter().sum::<f64>() - 1.0).abs() < 1e-9, "{game:?}");
    }
    assert!(oracle::seeds().iter().all(|seed| check(&Proof::from_json(seed).unwrap()).is_ok()));
}

#[test]
fn gold_that_no_double_holds() {
    for scale in ["e-400", "e400", "e-310"] {
        let gold = ["1", "3", "4", "8"].map(|coins| format!("{coins}{scale}")).join(" ");
        let expected = number("48/17") * equiproof::read_number(&format!("1{scale}")).unwrap();
        assert_eq!(solved(&gold, 1).answer().value, Some(expected));
    }
}

#[test]
fn three_hundred_different_castles_near_a_billion_match_the_closed_form() {
    let gold: Vec<BigRational> =
        (0..300).map(|extra| BigRational::from_integer((1_000_000_000 + extra).into())).collect();
    let reciprocals = gold.iter().fold(BigRational::zero(), |sum, gold| sum + gold.recip());
    for battalions in [1, 7] {
        let value =
            solve(Hagar::new(gold.clone()).unwrap().with_battalions(battalions)).unwrap().answer().value.unwrap();
        assert_eq!(value.to_string(), (number(&(300 - battalions).to_string()) / &reciprocals).to_string());
    }
}

#[test]
fn doubles_miss_the_nearest_double_and_whole_castles() {
    let fast = equiproof("hagar 37 37 37 --fast --json").json();
    assert_eq!((&fast["verified"], &fast["value"]), (&false.into(), &"24.666666666666664".into()));
    assert_ne!(24.666666666666664, 74.0 / 3.0);
    // The third castle holds just under the value, 1, so Hagar must never raid it.
    let gold = "hagar 2 2 0.99999999999999999 --json";
    assert_eq!(equiproof(gold).json()["strategies"][0][2], "0");
    assert_eq!(equiproof(&format!("{gold} --fast")).json()["strategies"][0][2], "0.5");
    assert!(equiproof("hagar 1 3 --fast").ok().contains("\n\nUnverified"));
}

#[test]
fn gold_as_people_type_it() {
    let typed = [
        "{1, 3, 4, 8}",
        "{1,3,4,8}",
        "[1, 3, 4, 8]\r\n",
        "\u{feff}1\r\n3\r\n\r\n4\r\n8\r\n",
        "1;3;4;8",
        "1\t3.0\t+4\t0.8e1",
        "1,3,\n4,8",
        "2/2, 3., 4, 8,",
    ];
    for gold in typed {
        assert_eq!(equiproof_with(&["hagar", "-", "--json"], gold).json()["value"], "48/17", "{gold:?}");
    }
    assert_eq!(equiproof("hagar {1, 3, 4, 8} --json").json()["value"], "48/17");
    assert_eq!(equiproof_with(&["hagar", "--json"], "1 3 4 8").json()["value"], "48/17");
}

#[test]
fn bad_gold_is_refused_with_its_cause() {
    let bad = [
        ("1 -3", "negative"),
        ("1 -1/2", "negative"),
        ("1/0", "zero denominator"),
        ("1 nan", "not a number"),
        ("1e999999999", "exponent"),
        ("", "no castle"),
        ("{1, 3", "does not end"),
        ("1,5 2,5", "one number or several"),
        ("1 2 --battalions 1e18", "too many battalions"),
    ];
    let messages =
        bad.map(|(gold, reason)| format!("$ hagar {gold}\n{}", equiproof(&format!("hagar {gold}")).fails(2, reason)));
    snapshot!("hagar/errors", messages.concat());
}

#[test]
fn derivations() {
    snapshot!("hagar/result", equiproof("hagar 1 3 4 8").ok());
    snapshot!("hagar/steps", equiproof("hagar 1 3 4 8 --steps").ok());
    snapshot!("hagar/steps_two_battalions", equiproof("hagar 1 3 4 8 --battalions 2 --steps").ok());
    snapshot!("hagar/proof", equiproof("hagar 1 3 4 8 --battalions 2 --proof -").ok());
    let many: Vec<String> = (1..=500).map(|gold| gold.to_string()).collect();
    snapshot!("hagar/steps_large", equiproof(&format!("hagar {} --steps", many.join(" "))).ok());
}

#[test]
fn z3_confirms_true_claims_and_refutes_false_ones() {
    for (gold, battalions) in [("1 3 4 8", 1), ("1 3 4 8", 2), ("5", 1), ("0 1/2 7", 0)] {
        z3::assert_confirms(&z3::script(&solved(gold, battalions)));
    }
    let script = z3::script(&solved("1 3 4 8", 1));
    for change in [("value", "2.8"), ("value", "2.9"), ("attack_1", "0.5"), ("guard_1", "0.5")] {
        z3::assert_refutes(&script, &[change]);
    }
}
