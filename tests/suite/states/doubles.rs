//! Storm's models in doubles: each gets the value of the model that was meant, or is refused.

use equiproof::{BigRational, ReadOptions, read_game, solve};

use crate::common::{Run, case, equiproof, equiproof_with};

const STORM: &str = "// Exported by storm\n@type: DTMC\n@value_type: double";
const UNSETTLED: &str = "Export the model exactly, with `storm --exact`";

/// The start pays the reward, and its first chance leads to the goal.
fn lottery(header: &str, reward: &str, chances: &str) -> String {
    let cases = || (1..).zip(chances.split(' '));
    let mut text = format!("{header}\n@reward_models\nr \n@model\nstate 0 [{reward}] init\naction 0 [0]\n");
    text.extend(cases().map(|(state, chance): (usize, _)| format!("{state} : {chance}\n")));
    let label = |state| if state == 1 { "goal" } else { "" };
    text.extend(
        cases().map(|(state, _)| format!("state {state} [0] done {}\naction 0 [0]\n{state} : 1\n", label(state))),
    );
    text
}

fn ask(text: &str, flags: &str) -> Run {
    equiproof_with(&format!("solve - --json {flags}").split_whitespace().collect::<Vec<_>>(), text)
}

fn chance(chances: &str, flags: &str) -> Run {
    ask(&lottery(STORM, "0", chances), &format!("--reach goal {flags}"))
}

fn reward(reward: &str, flags: &str) -> Run {
    ask(&lottery(STORM, reward, "1"), &format!("--reach done --reward r {flags}"))
}

#[test]
fn storm_s_ten_digits_raise_a_question_although_they_sum_to_1() {
    let solve = |flags| equiproof(&format!("solve {} --json {flags}", case("ten_digits.drn")));
    solve("--reach goal").fails(2, r#"line 16: "0.3333333333" looks rounded: --round-chance takes it for 1/3"#);
    for flags in ["--reach goal --round-chance", "--reach done --reward third --round-chance"] {
        assert_eq!(solve(flags).json()["value"], "1/3");
    }
    assert_eq!(solve("--reach done --reward cost --round-chance").json()["value"], "1234567");
}

#[test]
fn rounded_chances_and_rewards_are_mended_on_request() {
    let chances = [
        ("0.1428571429 0.8571428571", "1/7"),
        ("0.0101010101 0.9898989899", "1/99"),
        ("0.333333 0.666667", "1/3"),
        ("0.33333333 0.66666667", "1/3"),
        ("0.333 0.333 0.333", "1/3"),
        ("0.33333333333333331 0.66666666666666674", "1/3"),
        ("0.10000000000000001 0.90000000000000002", "1/10"),
        ("0.9999389648 6.103515625e-05", "16383/16384"),
        ("1 1e-14", "99999999999999/100000000000000"),
        ("3.333333333e-13 1", "1/3000000000000"),
        // 1/3 − 5/48768, and (1 − 11/298) × 8/17.
        ("0.3332308071 0.0001025262467 0.6666666667", "5417/16256"),
        ("0.4532175286 0.03691275168 0.5098697197", "1148/2533"),
    ];
    let rewards = [
        ("0.3333333333", "1/3"),
        ("-2.857142857", "-20/7"),
        ("0.666667", "2/3"),
        ("3333333333", "10000000000/3"),
        ("1.428571429e+14", "1000000000000000/7"),
        ("0.01762857143", "617/35000"),
    ];
    for (run, cases) in [(chance as fn(&str, &str) -> Run, &chances[..]), (reward, &rewards)] {
        for (words, value) in cases {
            run(words, "").fails(2, "--round-chance takes");
            let answer = run(words, "--round-chance").json();
            assert!(answer["value"] == *value && answer["chance_rounded"] == true, "{words}: {answer}");
        }
    }
}

#[test]
fn digits_that_settle_no_fraction_are_refused_with_the_flag_too() {
    for flags in ["", "--round-chance"] {
        for chances in [
            "0.1234567891 0.8765432109",
            "0.123456789 0.876543211",
            "0.31830988618379069 0.68169011381620931",
            "0.318309886184 0.681690113816",
            // 10/37, to 6 digits.
            "0.27027 0.72973",
            // The 1e-12 may have come off either of the others.
            "0.3 0.7 1e-12",
            // The second is (1 − 1/300000)/30000, and looks like 10/300001.
            "0.9999633334 3.333322222e-05 3.333333333e-06",
        ] {
            chance(chances, flags).fails(2, UNSETTLED);
        }
        // The last may be exact, or 1/99999.
        for word in ["3.141592654", "1.23456789e+10", "1234567891", "1.23457e+06", "1.00001e-05"] {
            reward(word, flags).fails(2, UNSETTLED);
        }
    }
    chance("0.5 0.4", "--round-chance").fails(2, "line 8: the probabilities sum to 9/10, not 1");
}

#[test]
fn exact_decimals_raise_no_question() {
    for flags in ["", "--round-chance"] {
        for (run, value) in [
            (chance("0.98 0.02", flags), "49/50"),
            (chance("0.33 0.67", flags), "33/100"),
            (chance("0.531441 0.468559", flags), "531441/1000000"),
            (chance("0.4782969 0.5217031", flags), "4782969/10000000"),
            (chance("0.0009765625 0.9990234375", flags), "1/1024"),
            (chance("1e-09 0.999999999", flags), "1/1000000000"),
            (chance("0.5000000000 0.5000000000 0", flags), "1/2"),
            (reward("123456789", flags), "123456789"),
            (reward("1e+15", flags), "1000000000000000"),
            (reward("0.00048828125", flags), "1/2048"),
        ] {
            assert_eq!(run.stderr, "");
            let answer = run.json();
            assert!(answer["value"] == value && answer["chance_rounded"].is_null(), "{value}: {answer}");
        }
    }
    let typed = lottery("@type: DTMC", "0", "0.318309886183 0.681690113817");
    assert_eq!(ask(&typed, "--reach goal").json()["value"], "318309886183/1000000000000");
}

#[test]
fn a_file_can_say_that_its_decimals_are_exact() {
    let text = lottery(&STORM.replace("double", "rational"), "3.141592653", "0.3333333333 0.6666666667");
    let run = ask(&text, "--reach goal");
    assert!(run.stderr.contains("the chance 0.3333333333 is taken as written"), "{run:?}");
    assert_eq!(run.json()["value"], "3333333333/10000000000");
    assert_eq!(ask(&text, "--reach done --reward r").json()["value"], "3141592653/1000000000");
}

#[test]
fn numbers_that_play_never_meets_raise_no_question() {
    let text = lottery(STORM, "3.141592654", "0.25 0.75").replace("\n1 : 1", "\n1 : 0.1234567891\n2 : 0.8765432109");
    assert_eq!(ask(&text, "--reach goal").json()["value"], "1/4");
}

/// Each fraction is written as Storm writes it, with its complement.
#[test]
fn no_fraction_is_taken_for_another() {
    let options = ReadOptions::default().reach(Some("goal")).round_chance(true);
    for denom in (2..60).chain((61..3000).step_by(97)).chain((3001..3_000_000).step_by(29_989)) {
        for numer in [1, denom / 3 + 1, denom * 5 / 7].into_iter().filter(|&numer| numer < denom) {
            let share = f64::from(numer) / f64::from(denom);
            match read_game(&lottery(STORM, "0", &format!("{share:.9e} {:.9e}", 1.0 - share)), &options) {
                Ok(game) => {
                    let value = solve(game).unwrap().answer().value.unwrap().to_string();
                    assert_eq!(value, BigRational::new(numer.into(), denom.into()).to_string());
                }
                Err(error) => {
                    assert!(denom > 3000 && error.to_string().contains(UNSETTLED), "{numer}/{denom}: {error}")
                }
            }
        }
    }
}
