//! What a .star file keeps, and how a text's dialect is told.

use std::fs;

use equiproof::rules::Dialect;
use equiproof::{Format, Game, ReadOptions, read_game};

use super::{payoff, star_containers, star_text, stepping, unfolded, unfolded_as};
use crate::common::{equiproof, equiproof_with};

#[test]
fn an_expression_keeps_its_value_in_a_star_file() {
    let mut failures = Vec::new();
    for (expression, expected) in [star_containers::CASES, star_text::CASES].concat() {
        // A player's name carries the value out.
        let text = format!("def game():\n    return rules([repr({expression})], end(0))\n");
        let found = match unfolded_as(Dialect::Star, &text, "") {
            Ok(Game::States(game)) => serde_json::to_value(game).unwrap()["header"]["players"][0].take(),
            other => format!("{other:?}").into(),
        };
        if found != expected {
            failures.push(format!("{expression}\n  is {found}\n  not {expected}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn starlark_s_own_names_need_a_star_file() {
    for (body, reason) in
        [("return end(len(list('ab'.elems())))", "elems"), ("return end(2) if state == 0 else fail('no')", "`fail`")]
    {
        assert_eq!(payoff(unfolded_as(Dialect::Star, &stepping(body), "")), "2");
        let error = unfolded(&stepping(&body.replace("== 0", "== 1")), "").unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
    }
}

#[test]
fn a_text_without_a_name_may_be_of_either_dialect() {
    for body in ["return end(2)", "return end(len(zip([1, 2], [3, 4])))", "return end(next(k for k in [2]) ** 1)"] {
        let text = stepping(body);
        assert_eq!(payoff(read_game(&text, &ReadOptions::default())), "2", "{body}");
        assert_eq!(equiproof_with(&["solve", "-", "--json"], &text).json()["value"], "2", "{body}");
    }
}

#[test]
fn a_text_that_is_two_games_needs_its_dialect() {
    // Python's iterator is empty the second time.
    let text = stepping("pairs = zip([1], [2])\nreturn end(len(list(pairs)) + len(list(pairs)))");
    let error = read_game(&text, &ReadOptions::default()).unwrap_err();
    assert!(error.to_string().contains("one game as a .py file"), "{error}");
    equiproof_with(&["solve", "-"], &text).fails(2, "another as a .star file (--input-format star)");
    for (name, format, value) in [("python", Format::Python, "1"), ("star", Format::Star, "2")] {
        assert_eq!(payoff(read_game(&text, &ReadOptions::default().format(format))), value);
        assert_eq!(equiproof_with(&["solve", "-", "--json", "--input-format", name], &text).json()["value"], value);
    }
}

#[test]
fn a_matrix_in_a_py_file_is_a_table() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.py");
    fs::write(&path, "import numpy as np\n\nA = np.array([[3, -1], [-2, 1]])\n").unwrap();
    let answer = equiproof(&format!("solve {} --json", path.display())).json();
    // (ad − bc) / (a + d − b − c)
    assert_eq!([&answer["kind"], &answer["value"]], ["matrix", "1/7"]);
}
