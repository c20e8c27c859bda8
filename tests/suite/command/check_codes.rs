//! The codes of rejections, which docs/reference/rejections.md lists and every release keeps.

use std::fs;

use equiproof::{Error, Proof, check};

use crate::command::Desk;
use crate::common::{ROOT, equiproof};

fn kebab_case(name: &str) -> String {
    let letter = |c: char| if c.is_ascii_uppercase() { format!("-{}", c.to_ascii_lowercase()) } else { c.into() };
    name.chars().map(letter).collect::<String>()[1..].trim_end_matches("-fault").into()
}

/// The variants of the enum, or the name of the struct.
fn steps_of(source: &str, fault: &str) -> Vec<String> {
    let Some((_, body)) = source.split_once(&format!("enum {fault} {{\n")) else { return vec![kebab_case(fault)] };
    let lines = body.lines().take_while(|&line| line != "}").filter_map(|line| line.strip_prefix("    "));
    let variants = lines.filter(|line| line.starts_with(char::is_uppercase));
    variants.map(|line| kebab_case(line.split(|c: char| !c.is_alphanumeric()).next().unwrap())).collect()
}

/// The code of each fault in the checker's source.
fn codes_in_source() -> Vec<String> {
    let (folder, mut codes) = (format!("{ROOT}/src/kernel/check/"), Vec::new());
    for entry in walkdir::WalkDir::new(&folder).into_iter().map(Result::unwrap).filter(|it| it.file_type().is_file()) {
        let source = fs::read_to_string(entry.path()).unwrap();
        let module = entry.path().to_str().unwrap()[folder.len()..].trim_end_matches(".rs").trim_end_matches("/mod");
        let module = module.replace('/', ".").replace('_', "-");
        for fault in source.lines().filter_map(|line| line.strip_prefix("impl Fault for ")?.strip_suffix(" {}")) {
            codes.extend(steps_of(&source, fault).iter().map(|step| format!("{module}.{step}")));
        }
    }
    codes
}

#[test]
fn every_code_in_the_docs_still_exists() {
    let page = fs::read_to_string(format!("{ROOT}/docs/reference/rejections.md")).unwrap();
    let (codes, mut listed) = (codes_in_source(), 0);
    for row in page.lines().filter(|line| line.starts_with("| `")) {
        let mut names = row.split('`').skip(1).step_by(2);
        let part = names.next().unwrap();
        for code in names.map(|step| format!("{part}{step}")) {
            assert!(codes.contains(&code), "{code} is documented, so its fault must keep that code");
            listed += 1;
        }
    }
    assert!(listed > 50);
}

#[test]
fn a_rejection_keeps_its_code_under_any_places() {
    let round = "greater-than 20 --players 3 --calls 8,12,15,17,19 --secret 18";
    let cases = [
        ("hagar 1 3 4 8", "48/17", "47/17", "hagar.loot"),
        ("hagar 1 3 4 8", "\"11/17\"", "\"12/17\"", "hagar.guard-sum"),
        ("hagar 1 3 4 8", "\"8/17\"", "\"9/17\"", "distribution.sum"),
        (round, "-1", "-2", "greater-than.round.score"),
    ];
    for (arguments, right, wrong, code) in cases {
        let proof = equiproof(&format!("{arguments} --proof -")).ok().replace(right, wrong);
        let error = check(&Proof::from_json(&proof).unwrap()).unwrap_err().at("line 3").at("a file");
        assert!(error.to_string().starts_with("a file: line 3: "));
        assert!(matches!(&error, Error::Rejected(step) if step.code() == code), "{code}: {error:?}");
    }
}

#[test]
fn check_gives_the_code_of_a_rejection_and_of_nothing_else() {
    let proof = equiproof("hagar 1 3 --proof -").ok();
    let desk = Desk::with(&[("proof.json", &proof), ("other.json", r#"{"kind": "hagar", "gold": [1, 4]}"#)]);
    let run = desk.run("check proof.json missing.json --game other.json --json");
    let lines: Vec<serde_json::Value> = run.stdout.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((&lines[0]["code"], lines[1].get("code")), (&"other-game".into(), None));
}
