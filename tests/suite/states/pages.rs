//! What is told about games on states.

use crate::common::{equiproof, equiproof_with, snapshot, z3};

fn script(game: &str) -> String {
    equiproof_with(&["explain", "-", "--format", "smtlib"], equiproof(&format!("solve {game} --proof -")).ok()).ok()
}

#[test]
fn derivations() {
    for (name, game) in [
        ("lingering", "examples/rules/lingering.py"),
        ("entry", "examples/rules/entry.py"),
        ("rematch", "examples/rules/rematch.py"),
        ("stand_off", "tests/cases/stand_off.star"),
        ("jackpot", "tests/cases/jackpot.star"),
    ] {
        snapshot!(format!("states/{name}"), equiproof(&format!("solve {game} --steps")).ok());
    }
}

#[test]
fn an_infinite_value_is_a_word_in_json() {
    for flag in ["", "--fast", "--within 1e-9"] {
        let answer = equiproof(&format!("solve tests/cases/jackpot.star --json {flag}")).json();
        assert_eq!((&answer["value"], &answer["payoffs"]), (&"inf".into(), &serde_json::json!(["inf", "-inf"])));
    }
}

#[test]
fn z3_confirms_small_games_and_refutes_changed_claims() {
    for (game, name, false_value) in [
        ("examples/rules/lingering.py", "claimed_lower", "0.6"),
        ("examples/rules/pig.py --set goal=4", "upper_0", "0.5"),
        ("examples/rules/rematch.py", "claimed_upper", "0.5"),
        ("examples/rules/inspection.py", "payoff_1", "0.0"),
        ("tests/cases/stand_off.star", "lower_2_0", "3.0"),
    ] {
        let script = script(game);
        z3::assert_confirms(&script);
        z3::assert_refutes(&script, &[(name, false_value)]);
    }
}

#[test]
fn a_cycle_without_a_total_is_shown() {
    let rules = "def game():\n    return rules(1, 'up', lambda s: choose(0, {'on': pay(1, 'down') if s == 'up' else pay(-1, 'up'), 'stop': end(0)}))";
    let message = equiproof_with(&["solve", "-"], rules).fails(2, "both gain and lose");
    assert!(message.contains("up") && message.contains("down") && message.contains('→'), "{message}");
}
