//! The docs' `console` blocks are run, and their links are followed.
//!
//! A page's commands run in order, in a fresh folder with a copy of examples/. A line `…` stands for any lines.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use equiproof::{Proof, check};

use crate::common::{ROOT, has_tool, run};
use crate::project::files_in;

fn pages() -> Vec<PathBuf> {
    [vec![Path::new(ROOT).join("README.md")], files_in("docs", "md")].concat()
}

/// Each command of the page, with the lines that it shows below it.
fn commands(page: &str) -> Vec<(&str, Vec<&str>)> {
    let mut commands: Vec<(&str, Vec<&str>)> = Vec::new();
    for block in page.split("```console\n").skip(1) {
        for line in block.lines().take_while(|&line| line != "```") {
            match line.strip_prefix("$ ") {
                Some(command) => commands.push((command, Vec::new())),
                None => commands.last_mut().unwrap().1.push(line),
            }
        }
    }
    commands
}

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.iter().all(|line| line.is_empty()),
        ["…", rest @ ..] => (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..])),
        [line, rest @ ..] => match printed {
            [] => line.is_empty() && matches(rest, printed),
            [first, others @ ..] => first.trim_end() == line.trim_end() && matches(rest, others),
        },
    }
}

#[test]
fn the_commands_print_what_the_docs_show() {
    let programs = Path::new(env!("CARGO_BIN_EXE_equiproof")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let (mut count, mut failures) = (0, Vec::new());
    for page in pages() {
        let (text, folder) = (fs::read_to_string(&page).unwrap(), tempfile::tempdir().unwrap());
        run(Command::new("cp").arg("-R").arg(format!("{ROOT}/examples")).arg(folder.path()), "").ok();
        let mut last_code = 0;
        for (command, shown) in commands(&text) {
            if command.split(' ').any(|word| ["z3", "lrsnash", "python3"].contains(&word) && !has_tool(word)) {
                break;
            }
            // `$?` is the exit code of the command before, as in one shell.
            let script = format!("exec 2>&1; (exit {last_code}); {command}");
            let ran = run(Command::new("sh").args(["-c", &script]).env("PATH", &path).current_dir(&folder), "");
            if !matches(&shown, &ran.stdout.lines().collect::<Vec<_>>()) {
                failures.push(format!("{}\n$ {command}\n{}", page.display(), ran.stdout));
            }
            (count, last_code) = (count + 1, ran.code);
        }
    }
    assert!(count > 0 && failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn the_proofs_that_the_format_s_pages_show_are_accepted() {
    let mut count = 0;
    for page in files_in("docs/reference/proofs", "md") {
        for block in fs::read_to_string(&page).unwrap().split("```json\n").skip(1) {
            let proof = Proof::from_json(block.split("```").next().unwrap());
            proof.and_then(|proof| check(&proof)).unwrap_or_else(|error| panic!("{}: {error}", page.display()));
            count += 1;
        }
    }
    assert!(count > 10);
}

#[test]
fn links_lead_to_files() {
    for page in pages() {
        for link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            assert!(target.contains("://") || page.with_file_name(target).exists(), "{}: {target}", page.display());
        }
    }
}
