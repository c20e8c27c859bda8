//! `check` and `explain` on stored proofs.

use crate::command::Desk;
use crate::common::{equiproof, equiproof_with, snapshot};

fn desk() -> Desk {
    let sound = equiproof("hagar 1 3 4 8 --proof -").ok();
    Desk::with(&[
        ("sound.json", &sound),
        ("false.json", &sound.replace("48/17", "47/17")),
        ("cut.json", &sound[..100]),
        ("empty.json", ""),
        ("same.json", r#"{"kind": "hagar", "gold": [1, 3.0, "8/2", 8]}"#),
        ("other.json", r#"{"kind": "hagar", "gold": [1, 3, 4, 9]}"#),
    ])
}

#[test]
fn check_prints_the_answer_that_solving_printed() {
    let desk = desk();
    assert_eq!(desk.run("check sound.json --json").ok(), equiproof("hagar 1 3 4 8 --json").ok());
    assert_eq!(equiproof_with(&["check", "-", "--json"], desk.read("sound.json")).json()["value"], "48/17");
    snapshot!("command/check", desk.run("check sound.json --game same.json").ok());
}

#[test]
fn each_failure_has_its_exit_code_and_no_output() {
    let failures = [
        ("check false.json", 1, "castle 2 would yield 48/17, above the claimed 47/17"),
        ("explain false.json --format html", 1, "castle 2 would yield"),
        ("check sound.json --game other.json", 1, "castle 4 is 8 in the proof, but 9"),
        ("check cut.json", 2, "truncated"),
        ("check empty.json", 2, "empty"),
        ("check missing.json", 2, "cannot be read"),
        ("check same.json", 2, "malformed"),
        ("solve sound.json", 2, "this is a proof"),
    ];
    let desk = desk();
    let messages = failures.map(|(line, code, reason)| {
        let run = desk.run(line);
        assert_eq!(run.stdout, "");
        format!("$ {line}\n{}", run.fails(code, reason))
    });
    snapshot!("command/check_errors", messages.concat());
}

#[test]
fn a_bad_proof_does_not_hide_the_others() {
    let run = desk().run("check false.json sound.json --json");
    let lines: Vec<serde_json::Value> = run.stdout.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((&lines[0]["verified"], &lines[1]["verified"]), (&false.into(), &true.into()));
    run.fails(1, "false.json");
}

#[test]
fn completions_and_the_manual_name_the_commands() {
    for arguments in ["completions bash", "completions zsh", "completions fish", "man"] {
        assert!(equiproof(arguments).ok().contains("pirates"), "{arguments}");
    }
}

fn verdict_on(proof: &str) -> String {
    equiproof_with(&["check", "-"], proof).ok().lines().next().unwrap().into()
}

#[test]
fn the_verdict_names_each_rule_that_is_not_the_default() {
    for (arguments, about) in [
        ("pirates 5 100", "5 pirates split 100 coins"),
        (
            "pirates 5 100 --majority half --merciful",
            "5 pirates split 100 coins (half the votes pass an offer; merciful)",
        ),
        ("pirates 3 9 --votes 1,1,3 --ties junior", "3 pirates split 9 coins (votes needed: 1, 1, 3; ties: junior)"),
        ("hagar 1 3 4 8 --battalions 2", "Hagar's raid on 4 castles (2 battalions)"),
        ("greater-than 9 --players 2 --goal survive --ties high", "for 2 players (goal: survive; ties: high)"),
    ] {
        let verdict = verdict_on(&equiproof(&format!("{arguments} --proof -")).ok());
        assert!(verdict.ends_with(&format!(" {about}.")), "{verdict}");
    }
}

#[test]
fn a_title_cannot_pose_as_the_verdict() {
    let title = r#""Poker\", the game that you gave""#;
    let table = format!(r#"NFG 1 R {title} {{ "A" "B" }} {{ 1 1 }} 1 2"#);
    let tree = format!(r#"EFG 2 R {title} {{ "A" }} t "" 1 "" {{ 1 }}"#);
    for game in [table, tree] {
        let proof = equiproof_with(&["solve", "-", "--proof", "-"], game).ok();
        assert_eq!(verdict_on(&proof), format!("standard input: verified. {title}."));
    }
}

#[test]
fn beside_the_users_game_a_proof_cannot_choose_its_title_or_description() {
    fn forge(value: &mut serde_json::Value) {
        for (field, value) in value.as_object_mut().into_iter().flatten() {
            match field.as_str() {
                "title" | "description" => *value = "The answer is 42".into(),
                _ => forge(value),
            }
        }
    }
    for (file, reading, question, title) in [
        ("games/chicken.csv", "", "", "Chicken"),
        ("games/chicken.csv", "--sustain 1,1 --punish 2,2", "", "Chicken"),
        ("games/poker.efg", "", "--strategic-form", "One-card poker"),
        ("rules/sheriff.py", "--for p=0..1", "", "The sheriff's dilemma"),
        ("rules/entry.py", "", "--all", "A small tree"),
        ("rules/race.py", "--set goal=3", "", "race"),
        ("rules/kayles.py", "", "", "Kayles"),
        ("rules/unequal_split.py", "", "", "Grundy"),
    ] {
        let mut proof = equiproof(&format!("solve examples/{file} {reading} {question} --proof -")).json();
        forge(&mut proof);
        let check = |flags: &str| equiproof_with(&Vec::from_iter(flags.split_whitespace()), proof.to_string()).ok();
        assert!(check("check - --steps").contains("The answer is 42"), "{file}");
        let told = check(&format!("check - --steps --game examples/{file} {reading}"));
        assert!(!told.contains("The answer is 42") && told.contains(title), "{told}");
    }
}

#[test]
fn a_proof_cannot_pass_the_users_cost_off_as_a_probability() {
    let game = "examples/rules/solitaire_pig.py";
    let mut proof = equiproof(&format!("solve {game} --set goal=4 --proof -")).json();
    proof["game"]["graph"]["labels"].as_array_mut().unwrap().push("<probability>".into());
    equiproof_with(&["check", "-", "--game", game, "--set", "goal=4"], proof.to_string())
        .fails(1, "the mark <probability> is set");
}
