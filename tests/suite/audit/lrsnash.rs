//! The real output of lrsnash.

use std::process::Command;

use crate::audit::{audit, finding, outcomes, random_table, rounded_line};
use crate::common::{equiproof, has_tool, number, run};

fn lrsnash(table: &str, flags: &[&str]) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, table).unwrap();
    run(Command::new("lrsnash").args(flags).arg(file.path()), "").ok()
}

#[test]
fn stored_output_passes() {
    let said = equiproof("audit examples/games/three_by_two.txt examples/games/three_by_two.claims").ok();
    assert!(said.ends_with("3 of 3 claims passed.\n"), "{said}");
}

#[test]
fn its_equilibria_pass_and_come_back_from_their_decimals() {
    if !has_tool("lrsnash") {
        return;
    }
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..60 {
        let shape = [random.usize(1..7), random.usize(1..7)];
        let table = random_table(&mut random, shape, [0..3, -3..4, -900..900][round % 3].clone());
        let (game, printed) = (in_lrs(&table), lrsnash(&table, &[]));
        let found = audit(&game, &printed, "0");
        assert!(found.passes() && found.skipped_lines.is_empty(), "{table}{printed}{found:?}");
        assert!(printed.contains(&format!("equilibria found: {}\n", found.claims.len())), "{printed}");
        let verbose = audit(&game, &lrsnash(&table, &["-v"]), "0");
        assert!(verbose.passes() && verbose.claims.len() == found.claims.len(), "{table}{verbose:?}");

        let lines: Vec<Vec<&str>> = printed.lines().map(|line| line.split_whitespace().collect()).collect();
        let chances = |words: &Vec<&str>| words[1..words.len() - 1].iter().map(|word| number(word)).collect();
        for claim in &found.claims {
            let rows = lines[claim.line..].iter().find(|words| words.first() == Some(&"1")).unwrap();
            let line = rounded_line(&[chances(rows), chances(&lines[claim.line - 1])], 6);
            let rounded = finding(&game, &line, "0");
            let is_near = rounded.nearby.is_some_and(|nearby| nearby.distance < number("1/10000"));
            assert!(rounded.exact || is_near, "{table}{line}");
        }
    }
}

#[test]
fn its_misreading_of_a_decimal_is_caught() {
    if has_tool("lrsnash") {
        let table = "2 2\n1.5 0\n0 1\n0 1\n1 0\n";
        assert_eq!(outcomes(&audit(&in_lrs(table), &lrsnash(table, &[]), "0")), ["1/8 0"]);
    }
}

fn in_lrs(table: &str) -> equiproof::Game {
    equiproof::read_game(table, &equiproof::ReadOptions::default().format(equiproof::Format::Lrs)).unwrap()
}
