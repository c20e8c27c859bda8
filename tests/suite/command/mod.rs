//! What all kinds of game share in the command: stored proofs, batches, files, limits and pages.

mod batch;
mod browser;
mod check;
mod check_codes;
mod files;
mod guard;
mod handouts;
mod labels;
mod latex;
mod limits;
mod misleading;
mod notes;
mod parameter;
mod samples;

use std::fs;

use tempfile::TempDir;

/// A folder for one test, in which the command runs.
struct Desk(TempDir);

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| desk.write(name, text));
        desk
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn run(&self, arguments: &str) -> crate::common::Run {
        crate::common::run(crate::common::command().args(arguments.split_whitespace()).current_dir(&self.0), "")
    }

    /// Runs a line of shell, in which `$0` is the command.
    fn shell(&self, line: &str) -> crate::common::Run {
        let mut shell = std::process::Command::new("sh");
        crate::common::run(shell.args(["-c", line, env!("CARGO_BIN_EXE_equiproof")]).current_dir(&self.0), "")
    }
}
