//! Answer files, the generator and the judge, through the library and the command.

mod answers;
mod cases;
mod exact;
mod forms;
mod generate;
mod inputs;
mod judge;
mod random;
mod rules;
mod splits;
mod stress;

use std::fs;
use std::path::PathBuf;

use crate::common::Run;

/// A fresh folder in which the command runs.
struct Folder(tempfile::TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn names_in(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn run(&self, arguments: &str) -> Run {
        self.run_with(arguments, "")
    }

    fn run_with(&self, arguments: &str, stdin: impl AsRef<[u8]>) -> Run {
        crate::common::run(
            crate::common::command().current_dir(self.0.path()).args(arguments.split_whitespace()),
            stdin,
        )
    }

    /// The commands with all that they print, for a snapshot.
    fn transcript(&self, commands: &[&str]) -> String {
        let entry = |arguments: &&str| {
            let Run { code, stdout, stderr } = self.run(arguments);
            format!("$ equiproof {arguments}\n{stderr}{stdout}[exit {code}]\n\n")
        };
        commands.iter().map(entry).collect()
    }
}
