//! The programs of tests/cpython, each against what CPython makes of it.
//!
//! `EQUIPROOF_SEED` and `EQUIPROOF_CPYTHON_COUNT` choose the programs. `EQUIPROOF_CPYTHON_REPORT` names a file for
//! every disagreement, as JSON lines.

use std::collections::BTreeMap;
use std::panic::catch_unwind;
use std::process::Command;

use equiproof::rules::{Dialect, RulesFile, Unfolding};
use equiproof::{Game, Place, Result};
use serde::{Deserialize, Serialize};

use crate::common::{ROOT, has_tool, run, setting};

const SHOWN: usize = 30;
/// For each family, the least percentage of programs to which both sides must give a value.
const FLOORS: [(&str, usize); 11] = [
    ("builtins", 50),
    ("edges", 70),
    ("formats", 45),
    ("games", 80),
    ("idioms", 60),
    ("methods", 55),
    ("modules", 55),
    ("operators", 20),
    ("precedence", 70),
    ("programs", 70),
    ("slices", 55),
];

#[derive(Deserialize, Serialize)]
struct Program {
    family: String,
    source: String,
    /// The `repr` of what `main` returns, or the graph of a game, unless CPython fails.
    expected: Option<String>,
    may_refuse: bool,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
enum Outcome {
    Value(String),
    Error(String),
    ErrorWithoutPlace(String),
    Panic,
}

#[derive(Serialize)]
struct Disagreement {
    #[serde(flatten)]
    program: Program,
    ours: Outcome,
}

#[derive(Debug, Default)]
struct Counts {
    programs: usize,
    values: usize,
    errors: usize,
    refused: usize,
    disagreements: usize,
}

#[derive(Deserialize)]
struct Graph {
    labels: Vec<String>,
    forms: Vec<Form>,
    nodes: Vec<usize>,
    next: Vec<usize>,
    names: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Form {
    End(Vec<String>),
    Pay(Vec<String>),
    Chance(Vec<String>),
    Choose { player: u32, labels: Vec<usize> },
    Together { rows: Vec<usize>, columns: Vec<usize> },
}

fn programs() -> Vec<Program> {
    let (seed, count) = (setting("EQUIPROOF_SEED", 0), setting("EQUIPROOF_CPYTHON_COUNT", 30_000));
    let arguments =
        ["-B".into(), format!("{ROOT}/tests/cpython"), format!("--seed={seed}"), format!("--count={count}")];
    let lines = run(Command::new("python3").args(arguments), "").ok();
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A player's name carries the value out.
fn value(source: &str) -> Result<String> {
    let text = format!("{source}\ndef game():\n    return rules([repr(main())], end(0))\n");
    let game = RulesFile::new(&text, Dialect::Python)?.unfold(&[], &Unfolding::default())?;
    let Game::States(states) = game else { panic!("not a game of states") };
    Ok(serde_json::to_value(states).unwrap()["header"]["players"][0].as_str().unwrap().to_owned())
}

/// The text that tests/cpython/graph.py writes, which does not depend on how the nodes are numbered.
fn graph(source: &str) -> Result<String> {
    let game = RulesFile::new(source, Dialect::Python)?.unfold(&[], &Unfolding::default())?;
    let Game::States(states) = game else { panic!("not a game of states") };
    let graph: Graph = serde_json::from_value(serde_json::to_value(states).unwrap()["graph"].take()).unwrap();
    let states = (0..graph.nodes.len()).filter(|&node| !graph.names[node].is_empty());
    let mut lines: Vec<_> = states.map(|node| format!("{}: {}", graph.names[node], graph.step(node))).collect();
    lines.sort();
    Ok(format!("{}\n{}", graph.target(0), lines.join("\n")))
}

fn listed(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join("; "))
}

impl Graph {
    fn target(&self, node: usize) -> String {
        if self.names[node].is_empty() { self.step(node) } else { self.names[node].clone() }
    }

    fn step(&self, node: usize) -> String {
        let numbers = |all: &[String]| listed(all.iter().cloned());
        let labels = |all: &[usize]| listed(all.iter().map(|&label| self.labels[label].clone()));
        let form = match &self.forms[self.nodes[node]] {
            Form::End(all) => format!("end {}", numbers(all)),
            Form::Pay(all) => format!("pay {}", numbers(all)),
            Form::Chance(all) => format!("chance {}", numbers(all)),
            Form::Choose { player, labels: all } => format!("choose {player} {}", labels(all)),
            Form::Together { rows, columns } => format!("together {} {}", labels(rows), labels(columns)),
        };
        let next = &self.next[(0..node).map(|before| self.edges(before)).sum()..][..self.edges(node)];
        format!("{form} {}", listed(next.iter().map(|&node| self.target(node))))
    }

    fn edges(&self, node: usize) -> usize {
        match &self.forms[self.nodes[node]] {
            Form::End(_) => 0,
            Form::Pay(_) => 1,
            Form::Chance(all) => all.len(),
            Form::Choose { labels, .. } => labels.len(),
            Form::Together { rows, columns } => rows.len() * columns.len(),
        }
    }
}

fn outcome(program: &Program) -> Outcome {
    let run = if program.family == "games" { graph } else { value };
    let outcome = catch_unwind(|| match run(&program.source) {
        Ok(value) => Outcome::Value(value),
        Err(error) if Place::of(&error).is_some() => Outcome::Error(error.to_string()),
        Err(error) => Outcome::ErrorWithoutPlace(error.to_string()),
    });
    outcome.unwrap_or(Outcome::Panic)
}

/// The shortest of each family in turn, so that no family crowds out the others.
fn listing(sorted: &[Disagreement]) -> String {
    let families = sorted.chunk_by(|a, b| a.program.family == b.program.family);
    let mut ranked: Vec<_> = families.flat_map(|family| family.iter().enumerate()).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.truncate(SHOWN);
    ranked.sort_by(|(_, a), (_, b)| a.program.family.cmp(&b.program.family));
    let entries = ranked.iter().map(|(_, Disagreement { program, ours })| {
        let expected = program.expected.as_deref().unwrap_or("an error");
        format!("# {}\n{}CPython: {expected}\nours: {ours:?}\n", program.family, program.source)
    });
    entries.collect::<Vec<_>>().join("\n")
}

#[test]
fn programs_mean_what_they_mean_in_cpython() {
    if !has_tool("python3") {
        return;
    }
    let (mut families, mut disagreements) = (BTreeMap::<String, Counts>::new(), Vec::new());
    for program in programs() {
        let counts = families.entry(program.family.clone()).or_default();
        counts.programs += 1;
        match (outcome(&program), &program.expected) {
            (Outcome::Value(ours), Some(expected)) if ours == *expected => counts.values += 1,
            (Outcome::Error(_), None) => counts.errors += 1,
            (Outcome::Error(_), Some(_)) if program.may_refuse => counts.refused += 1,
            (ours, _) => {
                counts.disagreements += 1;
                disagreements.push(Disagreement { program, ours });
            }
        }
    }
    for (family, counts) in &families {
        println!("{family}: {counts:?}");
    }
    disagreements.sort_by_cached_key(|it| (it.program.family.clone(), it.program.source.len()));
    if let Some(path) = std::env::var_os("EQUIPROOF_CPYTHON_REPORT") {
        let lines = disagreements.iter().map(|it| serde_json::to_string(it).unwrap() + "\n");
        std::fs::write(path, lines.collect::<String>()).unwrap();
    }
    assert!(disagreements.is_empty(), "{} disagreements:\n\n{}", disagreements.len(), listing(&disagreements));
    for (family, floor) in FLOORS {
        let counts = &families[family];
        assert!(100 * counts.values >= floor * counts.programs, "too few values in {family}: {counts:?}");
    }
}
