//! A reader's notes reach the user, in the "Read …" line or else on standard error.

use super::Desk;

/// Its reader notes that the decimals are taken as written.
const TREE: &str = r#"EFG 2 R "" { "Ann" } p "" 1 1 "" { "bet" "pass" } 0
    c "" 1 "" { "win" 0.3333333333 "lose" 0.6666666667 } 0 t "" 1 "" { 1 } t "" 0 t "" 0"#;
const NOTE: &str = "the chance 0.3333333333 is taken as written";

fn desk() -> Desk {
    let plain =
        TREE.replace("0.3333333333", "3333333333/10000000000").replace("0.6666666667", "6666666667/10000000000");
    let desk = Desk::with(&[("noted.efg", TREE), ("plain.efg", &plain), ("claims", "NE,1,0")]);
    desk.run("solve plain.efg --proof proof").ok();
    desk
}

#[test]
fn without_the_read_line_they_go_to_standard_error_once() {
    let desk = desk();
    for command in [
        "solve GAME --json",
        "solve GAME --json --fast",
        "solve GAME --ne",
        "solve GAME --proof -",
        "solve GAME --policy -",
        "convert GAME --to json",
        "audit GAME claims --json",
        "check proof --game GAME --json",
        "bench GAME",
        "bench GAME --json",
    ] {
        let [noted, plain] = ["noted.efg", "plain.efg"].map(|game| desk.run(&command.replace("GAME", game)));
        assert!(noted.stderr.starts_with(&format!("note: noted.efg: {NOTE}")), "{command}: {noted:?}");
        assert_eq!((noted.stderr.lines().count(), plain.stderr.as_str()), (1, ""), "{command}");
        let (noted, plain) = (noted.ok(), plain.ok());
        assert!(noted == plain || command.starts_with("bench"), "{command}");
    }
}

#[test]
fn with_the_read_line_they_are_not_told_twice() {
    let desk = desk();
    for command in
        ["solve noted.efg", "solve noted.efg --format html", "audit noted.efg claims", "check proof --game noted.efg"]
    {
        let run = desk.run(command);
        assert_eq!((run.code, (run.stdout + &run.stderr).matches(NOTE).count()), (0, 1), "{command}");
    }
}

#[test]
fn they_are_told_where_a_proof_is_about_another_game() {
    let desk = desk();
    desk.write("other.efg", &TREE.replace("{ 1 }", "{ 2 }"));
    desk.run("check proof --game other.efg").fails(1, NOTE);
}

#[test]
fn each_game_of_a_range_has_its_own() {
    let rules = "def game(n = 1):\n    last = choose(1, {'x': end(n), 'y': end(0)}, knows = ())\n    \
                 return rules(2, choose(0, {'a': last, 'b': end(0)}))\n";
    let run = Desk::with(&[("g.star", rules)]).run("solve g.star --set n=1..2");
    let note = |n: u8| format!("note: g.star, n={n}: a move without `knows` sees all that has happened\n");
    assert_eq!((run.code, run.stderr), (0, note(1) + &note(2)));
}
