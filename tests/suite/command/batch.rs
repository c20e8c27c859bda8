//! JSON Lines: a game a line in, an answer a line out.

use serde_json::Value;

use crate::command::Desk;
use crate::common::equiproof_with;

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
