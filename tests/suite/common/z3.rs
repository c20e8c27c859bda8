//! Asking z3 about a script. Each check is skipped, with a word, if z3 is not installed.

use std::process::Command;

use equiproof::{Output, Style, Verified};

use super::{has_tool, run};

pub fn script(verified: &Verified) -> String {
    verified.explain(Output::Smtlib, &Style::default()).unwrap()
}

fn answers(script: &str) -> Option<Vec<String>> {
    let ask = || run(Command::new("z3").args(["-in", "-T:120"]), script).stdout.lines().map(String::from).collect();
    has_tool("z3").then(ask)
}

/// z3 says `unsat` to every denial; and `sat` once the denials are taken out, so the rules do not contradict themselves.
#[track_caller]
pub fn assert_confirms(script: &str) {
    let lines: Vec<&str> = script.lines().collect();
    let questions = lines.iter().filter(|line| line.starts_with("(check-sat")).count();
    assert!(questions > 0, "the script asks nothing");
    let Some(denied) = answers(script) else { return };
    assert_eq!(denied, vec!["unsat"; questions], "{script}");
    let is_denial = |index: usize| lines.get(index + 1).is_some_and(|next| next.starts_with("(check-sat"));
    let rules: Vec<&str> = (0..lines.len()).filter(|&index| !is_denial(index)).map(|index| lines[index]).collect();
    assert_eq!(answers(&rules.join("\n")).unwrap(), vec!["sat"; questions], "the rules alone: {script}");
}

/// z3 finds a counterexample once each named `define-fun` of the claim is given the new term.
#[track_caller]
pub fn assert_refutes(script: &str, changes: &[(&str, &str)]) {
    let mut lines: Vec<String> = script.lines().map(String::from).collect();
    for (name, term) in changes {
        let opening = format!("(define-fun {name} () ");
        let line = lines.iter_mut().find(|line| line.starts_with(&opening)).unwrap_or_else(|| panic!("no {name}"));
        *line = format!("{opening}{} {term})", line[opening.len()..].split(' ').next().unwrap());
    }
    let Some(said) = answers(&lines.join("\n")) else { return };
    assert!(said.iter().all(|it| it.ends_with("sat")) && said.contains(&"sat".into()), "{changes:?}: {said:?}");
}
