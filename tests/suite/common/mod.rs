//! What the tests share: running the command and outside tools, and the folders of games and snapshots.

pub mod numbers;
pub mod z3;

use std::collections::BTreeSet;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub use numbers::{number, texts};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// Standard output of a run that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, 0, "{self:?}");
        self.stdout
    }

    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    /// Asserts the exit code and a part of the message, and gives all of the message.
    #[track_caller]
    pub fn fails(self, code: i32, reason: &str) -> String {
        assert!(self.code == code && self.stderr.contains(reason), "wanted exit {code} and {reason:?}: {self:?}");
        self.stderr
    }
}

/// Runs the command in the project's root, with arguments split at spaces.
pub fn equiproof(arguments: &str) -> Run {
    equiproof_with(&arguments.split_whitespace().collect::<Vec<_>>(), "")
}

pub fn equiproof_with(arguments: &[&str], stdin: impl AsRef<[u8]>) -> Run {
    run(command().args(arguments), stdin)
}

pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_equiproof"));
    command.current_dir(ROOT);
    command
}

pub fn run(command: &mut Command, stdin: impl AsRef<[u8]>) -> Run {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut pipe, bytes) = (child.stdin.take().unwrap(), stdin.as_ref());
    let output = std::thread::scope(|scope| {
        // A program may end without reading its input.
        scope.spawn(move || pipe.write_all(bytes).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Run { code: output.status.code().unwrap_or(-1), stdout: text(&output.stdout), stderr: text(&output.stderr) }
}

/// Whether an outside program is installed. Where `EQUIPROOF_ALL_TOOLS` is set, as in CI, it must be.
pub fn has_tool(name: &str) -> bool {
    let found = std::env::split_paths(&std::env::var_os("PATH").unwrap()).any(|folder| folder.join(name).is_file());
    if !found {
        assert!(std::env::var_os("EQUIPROOF_ALL_TOOLS").is_none(), "{name} is not installed");
        skipped(&format!("{name} is not installed"));
    }
    found
}

/// A Python that has the peers' packages. Where `EQUIPROOF_ALL_TOOLS` is set, as in CI, there must be one.
pub fn python() -> Option<PathBuf> {
    let python = std::env::var_os("EQUIPROOF_PYTHON").map(PathBuf::from);
    if python.is_none() {
        assert!(std::env::var_os("EQUIPROOF_ALL_TOOLS").is_none(), "EQUIPROOF_PYTHON is not set");
        skipped("EQUIPROOF_PYTHON is not set");
    }
    python
}

/// The folder of Gambit's sample games, which are not part of this project. A test that reads it is `#[ignore]`d.
pub fn corpus() -> PathBuf {
    std::env::var_os("EQUIPROOF_CORPUS").expect("EQUIPROOF_CORPUS is not set").into()
}

/// Written past the test harness, which hides what a passing test prints.
fn skipped(reason: &str) {
    let line = format!("skipped in {}: {reason}\n", std::thread::current().name().unwrap_or("a test"));
    std::io::stderr().write_all(line.as_bytes()).unwrap();
}

/// The path of a file in tests/cases.
pub fn case(name: &str) -> String {
    Path::new(ROOT).join("tests/cases").join(name).to_str().unwrap().to_owned()
}

/// The codes in the table of docs/reference/rejections.md.
pub fn rejection_codes() -> BTreeSet<String> {
    let page = std::fs::read_to_string(format!("{ROOT}/docs/reference/rejections.md")).unwrap();
    let of_row = |row: &str| {
        let names: Vec<&str> = row.split('`').skip(1).step_by(2).collect();
        names[1..].iter().map(|step| format!("{}{step}", names[0])).collect::<Vec<_>>()
    };
    page.lines().filter(|line| line.starts_with("| `")).flat_map(of_row).collect()
}

/// Settings for a property test: a fixed seed, so that every run tries the same cases, and no files of failures.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(setting("EQUIPROOF_SEED", 0));
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

/// A number from the environment, which chooses a longer or another run.
pub fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().unwrap())
}

/// Nobody can review base64. The same pictures are pinned as SVG, in the HTML pages.
pub fn without_embedded_pictures(text: &impl ToString) -> String {
    let line = |line: &str| line.split_once(";base64,").map_or(line.into(), |(start, _)| format!("{start};base64,…\n"));
    text.to_string().split_inclusive('\n').map(line).collect()
}

/// Pins the text as snapshots/KIND/NAME.snap, given `"KIND/NAME"`.
macro_rules! snapshot {
    ($path:expr, $text:expr) => {{
        let path = $path.to_string();
        let text = crate::common::without_embedded_pictures(&$text);
        let (kind, name) = path.split_once('/').expect("a snapshot is named KIND/NAME");
        insta::with_settings!({
            snapshot_path => format!("{}/snapshots/{kind}", env!("CARGO_MANIFEST_DIR")),
            prepend_module_to_snapshot => false,
            omit_expression => true,
        }, { insta::assert_snapshot!(name.to_string(), text) })
    }};
}
pub(crate) use snapshot;
