//! Imports go one way, and the kernel stands alone.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use crate::common::ROOT;
use crate::project::files_in;

/// The lines of code in a folder of src/, each with its place. Comments and unit tests are left out.
fn code_of(folder: &str) -> Vec<(String, String)> {
    let mut code = Vec::new();
    for path in files_in(&format!("src/{folder}"), "rs").iter().filter(|path| !path.ends_with("tests.rs")) {
        for (number, line) in (1..).zip(fs::read_to_string(path).unwrap().lines()) {
            code.push((format!("{}:{number}", path.display()), line.split("//").next().unwrap().to_owned()));
        }
    }
    code
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphanumeric() && c != '_')
}

#[test]
fn each_layer_imports_only_those_below_it() {
    let layers: [(&str, &[&str]); 20] = [
        ("kernel", &[]),
        ("request", &["kernel"]),
        ("numeric", &["kernel", "request"]),
        ("formula", &["kernel", "request", "numeric"]),
        ("game", &["kernel", "request", "formula"]),
        ("answer", &["kernel", "formula", "request"]),
        ("expand", &["kernel", "answer"]),
        ("solve", &["kernel", "formula", "request", "numeric", "answer"]),
        ("rules", &["kernel", "formula", "request", "game", "numeric"]),
        ("import", &["kernel", "formula", "request", "game", "numeric", "rules"]),
        ("export", &["kernel", "import"]),
        ("report", &["kernel", "formula", "request", "numeric", "answer"]),
        ("smt", &["kernel", "report"]),
        ("visit", &["kernel", "formula", "request", "game", "answer", "solve", "rules", "report"]),
        ("explain", &["kernel", "formula", "request", "answer", "report", "smt", "solve"]),
        ("files", &["kernel", "request", "answer", "formula", "rules", "import", "report"]),
        ("diff", &["kernel", "formula", "request", "answer", "report", "files"]),
        ("bench", &["kernel", "request", "numeric", "answer", "solve", "report", "audit"]),
        ("audit", &["kernel", "request", "numeric", "answer", "solve", "import", "report", "explain"]),
        ("contest", &["kernel", "request", "answer", "solve", "rules", "import", "report", "files"]),
    ];
    for (layer, below) in layers {
        for (place, line) in code_of(layer) {
            for path in line.split("crate::").skip(1) {
                let module = words(path).next().unwrap();
                assert!(module == layer || below.contains(&module), "{place}: {layer} imports {module:?}");
            }
        }
    }
}

#[test]
fn no_solver_imports_a_check() {
    for (place, line) in ["solve", "numeric", "import"].into_iter().flat_map(code_of) {
        assert!(!line.contains("kernel::check") && !line.contains("kernel::{"), "{place}: imports from the checks");
    }
}

#[test]
fn the_kernel_uses_only_exact_numbers_serde_and_thiserror() {
    let manifest = fs::read_to_string(format!("{ROOT}/Cargo.toml")).unwrap();
    let dependencies = manifest.split("[dependencies]\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    let foreign: Vec<String> = dependencies
        .map(|line| line.split(' ').next().unwrap().replace('-', "_"))
        .filter(|name| !name.starts_with("num_") && name != "serde" && name != "thiserror")
        .collect();
    assert!(foreign.contains(&"rayon".into()));
    for (place, line) in code_of("kernel") {
        for word in words(&line) {
            let banned = ["f32", "f64", "to_f64", "unsafe", "debug_assert", "debug_assert_eq"].contains(&word);
            // `zip` is a crate, and a method too.
            let is_crate = foreign.iter().any(|name| name == word) && !line.contains(&format!(".{word}("));
            assert!(!banned && !is_crate, "{place}: the kernel uses {word}");
        }
    }
}

#[test]
fn only_the_command_names_a_flag() {
    // Another program's flags, and a property in CSS.
    let foreign = ["--testset", "--group", "storm --exact", "--characters:"];
    for (place, line) in code_of("").into_iter().filter(|(place, _)| !place.contains("src/cli/")) {
        let line = foreign.iter().fold(line, |line, flag| line.replace(flag, ""));
        let is_flag = |(at, _): (usize, &str)| line[at + 2..].starts_with(|next: char| next.is_ascii_lowercase());
        assert!(!line.match_indices("--").any(is_flag), "{place}: use a hint of src/request/hints.rs");
    }
}

/// The paths that code mentions, with `a::{b, c}` as `a::b` and `a::c`.
fn paths(code: &str) -> Vec<Vec<String>> {
    let (mut paths, mut group) = (Vec::new(), String::new());
    for piece in code.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_' && c != ':') {
        let path = piece.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '_' && c != ':');
        if piece.ends_with("::{") {
            group = path.into();
        } else if !path.is_empty() {
            paths.push(format!("{group}{path}").split("::").map(String::from).collect());
        }
        if piece.ends_with('}') {
            group.clear();
        }
    }
    paths
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    // In these, a type's methods or a table's entries are spread over the files below it.
    let excepted = ["kernel", "rules::evaluate::library", "rules::python::syntax", "rules::script"];
    let mut code = BTreeMap::<String, String>::new();
    for (place, line) in code_of("") {
        let file = place.rsplit_once("/src/").unwrap().1.split_once(".rs").unwrap().0;
        *code.entry(file.trim_end_matches("/mod").replace('/', "::")).or_default() += &(line + "\n");
    }
    let file_of = |from: &str, path: &[String]| {
        let mut parts: Vec<&str> = if path[0] == "crate" { Vec::new() } else { from.split("::").collect() };
        for part in path.iter().filter(|part| *part != "crate") {
            if part == "super" { parts.truncate(parts.len().saturating_sub(1)) } else { parts.push(part) }
        }
        (1..=parts.len()).rev().map(|length| parts[..length].join("::")).find(|file| code.contains_key(file))
    };
    let mut imports = BTreeMap::new();
    for (file, text) in code.iter().filter(|(file, _)| !excepted.iter().any(|folder| file.starts_with(folder))) {
        let paths = paths(text.split("mod tests {").next().unwrap());
        let used = paths.iter().filter(|path| path.len() > 1).filter_map(|path| file_of(file, path));
        imports.insert(file.clone(), used.filter(|other| other != file).collect::<BTreeSet<_>>());
    }
    assert!(imports["export"].contains("export::csv") && imports["export::csv"].contains("export::common"));
    // Take away the files that import none of the rest, or that none of the rest imports. Only circles stay.
    while let Some(end) = imports.keys().find(|file| {
        !imports[*file].iter().any(|other| imports.contains_key(other))
            || !imports.values().any(|it| it.contains(*file))
    }) {
        imports.remove(&end.clone());
    }
    assert!(imports.is_empty(), "these files import each other: {:?}", imports.keys());
}
