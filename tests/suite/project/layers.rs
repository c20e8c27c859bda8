//! Imports go one way, and the kernel stands alone.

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
    let layers: [(&str, &[&str]); 12] = [
        ("kernel", &[]),
        ("game", &["kernel"]),
        ("request", &["kernel"]),
        ("numeric", &["kernel", "request"]),
        ("answer", &["kernel", "request"]),
        ("solve", &["kernel", "request", "numeric", "answer"]),
        ("rules", &["kernel", "request", "game", "numeric"]),
        ("import", &["kernel", "request", "game", "numeric", "rules"]),
        ("export", &["kernel", "import"]),
        ("report", &["kernel", "request", "numeric", "answer"]),
        ("smt", &["kernel", "report"]),
        ("explain", &["kernel", "request", "report", "smt", "solve"]),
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
