//! The Python package and the manual have the fields that src/answer/fields.rs declares.

use std::{env, fs};

use equiproof::answer::RECORDS;

use crate::common::ROOT;

const HEADER: &str = r#""""The fields of an answer. Do not edit: this is generated from src/answer/fields.rs, which says how."""

# mypy: disable-error-code="no-any-return, misc"

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, Generic

from ._fields import JsonFields
from ._intervals import Interval, Optimum
from ._types import Exact
"#;

/// Python's type for a Rust type that is written without spaces.
fn python_type(rust: &str) -> String {
    let inside = |open, close| rust.strip_prefix(open).and_then(|rest: &str| rest.strip_suffix(close));
    if let Some(inner) = inside("Option<", ">") {
        return format!("{} | None", python_type(inner));
    }
    if let Some(entry) = inside("Vec<", ">").or(inside("[", ";2]")) {
        return format!("list[{}]", python_type(entry));
    }
    match rust.trim_end_matches("<N>") {
        "N" => "Exact | float",
        "Proved" => "Exact",
        "bool" => "bool",
        "i64" | "u64" | "usize" => "int",
        "String" | "Kind" => "str",
        name if RECORDS.iter().any(|record| record.name == name) => return rust.replace("<N>", "[Exact]"),
        _ => panic!("{rust} has no Python type: add it here, or give the field a `python` attribute"),
    }
    .into()
}

fn docstring(lines: &[&str], indent: &str) -> String {
    let text = lines.iter().map(|line| line.trim()).collect::<Vec<_>>().join("\n");
    let end = if lines.len() > 1 { "\n" } else { "" };
    textwrap::indent(&format!("\"\"\"{text}{end}\"\"\"\n"), indent)
}

/// `Answer`, whose attributes are read when they are first used, and a dataclass for each record that it holds.
fn python_module() -> String {
    let mut classes = String::new();
    for record in RECORDS.iter().rev() {
        let (name, is_answer) = (record.name, record.name == "Answer");
        if !is_answer && !classes.contains(name) {
            continue;
        }
        // In a piece, its numbers are formulas.
        let is_generic = record.fields.iter().any(|field| field.rust.split(['<', '>', ' ']).any(|word| word == "N"));
        let (bases, exact) = if is_generic { ("(Generic[Exact])", "Exact") } else { ("", "Fraction") };
        let mut class = match is_answer {
            true => format!("\n\nclass {name}(JsonFields, Generic[Exact]):\n{}", docstring(record.doc, "    ")),
            false => format!("\n\n@dataclass(frozen=True)\nclass {name}{bases}:\n{}\n", docstring(record.doc, "    ")),
        };
        // A piece is itself an `Answer`, so `Result` declares `pieces`.
        for field in record.fields.iter().filter(|field| field.serde != "skip" && field.name != "pieces") {
            let (name, rust) = (field.name, field.rust.replace(char::is_whitespace, ""));
            let declared =
                if field.python.is_empty() { python_type(&rust) } else { field.python.replace("Fraction", exact) };
            let (hint, default) = declared.split_once(" = ").map_or((&declared[..], None), |(it, to)| (it, Some(to)));
            class += &if is_answer {
                let (doc, default) = (docstring(field.doc, "        "), default.map(|it| format!(", {it}")));
                let body = format!("return self._read(\"{name}\", {hint}{})", default.unwrap_or_default());
                format!("\n    @cached_property\n    def {name}(self) -> {hint}:\n{doc}        {body}\n")
            } else {
                let default = default.or(rust.starts_with("Option<").then_some("None")).map(|it| format!(" = {it}"));
                format!("    {name}: {hint}{}\n{}", default.unwrap_or_default(), docstring(field.doc, "    "))
            };
        }
        classes.insert_str(0, &class);
    }
    format!("{HEADER}{classes}")
}

#[test]
fn the_python_attributes_are_those_declared() {
    let (path, module) = (format!("{ROOT}/bindings/python/equiproof/_answer.py"), python_module());
    if env::var_os("EQUIPROOF_REGENERATE").is_some() {
        fs::write(&path, &module).unwrap();
    }
    let is_current = fs::read_to_string(&path).unwrap().lines().eq(module.lines());
    assert!(is_current, "{path} is out of date: run this test with EQUIPROOF_REGENERATE=1");
}

#[test]
fn the_manual_names_every_field() {
    let manual = fs::read_to_string(format!("{ROOT}/docs/reference/command.md")).unwrap();
    let table = manual.split("\n## ").find(|section| section.starts_with("JSON answers")).unwrap();
    let names: String = table.lines().filter_map(|row| row.split('|').nth(1)).collect();
    let answer = RECORDS.iter().find(|record| record.name == "Answer").unwrap();
    for field in answer.fields.iter().filter(|field| field.serde != "skip") {
        assert!(names.contains(&format!("`{}`", field.name)), "the table of fields lacks `{}`", field.name);
    }
}
