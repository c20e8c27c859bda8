//! JSON Lines: a game a line in, an answer a line out.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;

use serde_json::Value;

use crate::command::Desk;
use crate::common::{command, equiproof_with};

const GAMES: &str = concat!(
    "{\"kind\":\"hagar\",\"gold\":[1,3,4,8]}\r\n",
    "\r\n",
    "{\"kind\":\"hagar\",\"gold\":[1,-3]}\r\n",
    "not JSON\r\n",
    "{\"kind\":\"pirates\",\"count\":4,\"coins\":100}\r\n",
);

#[test]
fn a_bad_line_gets_its_own_error() {
    let desk = Desk::with(&[("games.jsonl", GAMES)]);
    let run = desk.run("solve games.jsonl --proof proofs");
    let lines: Vec<Value> = run.stdout.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(lines.len(), 4);
    assert_eq!(lines[0]["value"], "48/17");
    assert!(lines[1]["line"] == 3 && lines[1]["error"].as_str().unwrap().contains("negative"));
    assert!(lines[2]["line"] == 4 && lines[2]["verified"] == false);
    assert_eq!(lines[3]["shares"], serde_json::json!(["98", "0", "1", "1"]));
    assert_eq!(desk.run("check proofs/5.json --json").json(), lines[3]);
    assert_eq!(equiproof_with(&["solve", "-"], GAMES).stdout, run.stdout);
    run.fails(2, "line 3");
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let mut child = command().args(["solve", "-"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let (sender, answers) = mpsc::channel();
    std::thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
    for payoff in ["3", "-1/2", "7"] {
        writeln!(input, r#"{{"kind": "matrix", "payoffs": [["{payoff}"]]}}"#).unwrap();
        let answer: Value = answers.recv_timeout(Duration::from_secs(60)).unwrap().parse().unwrap();
        assert_eq!(answer["value"], payoff);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn one_game_on_several_lines_is_no_batch() {
    let game = "\n{\"kind\": \"hagar\",\n\n \"gold\": [1, 3, 4, 8]}\n";
    assert!(equiproof_with(&["solve", "-"], game).ok().contains("48/17"));
    equiproof_with(&["solve", "-"], game.replace('8', ",")).fails(2, "line 4");
}
