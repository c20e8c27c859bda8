#!/usr/bin/env python3
"""Runs cargo-mutants on the kernel, and fails if a mutant survives that equivalent.txt does not explain.

The kernel and its own tests are copied into one small crate, which builds many times faster than the whole.
Arguments go to cargo-mutants, such as `--re pirates`. A run skips the mutants that an earlier one caught: remove
target/kernel-alone to start afresh.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CRATE = ROOT / "target" / "kernel-alone"
EQUIVALENT = Path(__file__).with_name("equivalent.txt")
AREAS = ["number", "budget", "hagar", "pirates", "greater_than", "table", "all_equilibria", "tree", "states"]
SHARED_BY_TESTS = ["common/numbers.rs", "oracles/pirates.rs"]
# Tests of the checks that lie beside those of their solvers.
REJECTIONS = ["concepts", "players", "states"]
OPTIONS = ["--iterate", "--in-place", "--baseline=skip", "--timeout=600", "--cargo-arg=--lib"]

# A mutant that never ends is stopped by its use of processor and memory, which does not depend on the machine's load.
RUNNER = """
[target.'cfg(target_os = "linux")']
runner = "prlimit --cpu=12 --as=4000000000"
"""

GLUE = """
#![allow(warnings)]
extern crate self as equiproof;
pub mod answer;
mod kernel;
mod question;
mod store;
mod files {
    pub fn write_atomically(_: &std::path::Path, _: &[u8]) -> crate::Result<()> { unreachable!() }
}
mod common {
    pub mod numbers;
    pub use numbers::*;
    pub const ROOT: &str = "../..";
}
mod oracles {
    pub mod pirates;
}
mod checks;
mod import {
    pub mod json {
        mod wording;
        pub use wording::wording;
    }
}
impl Verified {
    fn to_json(&self, _: &(), _: bool) -> serde_json::Result<String> { serde_json::to_string(&self.exact_answer()) }
}
pub fn read_number(text: &str) -> Result<BigRational> {
    Ok(text.parse::<kernel::number::Number>()?.to_rational())
}
"""

SETTINGS = """
[workspace]
[profile.dev]
debug = false
[profile.dev.package."*"]
opt-level = 2
[profile.dev.build-override]
opt-level = 2
"""


def spell_out_requirements(source: str) -> str:
    """Writes each `require!` as an `if`, on the same lines, since cargo-mutants does not look into macros.

    The `&& true` gives it one more mutant, `|| true`, which drops the whole check.
    """
    while (start := source.find("require!(")) >= 0:
        first, depth, comma = start + len("require!("), 0, 0
        for token in re.compile(r"""\"(?:\\.|[^"\\])*"|'.'|[()\[\]{},]""", re.S).finditer(source, first):
            depth += (token[0] in "([{") - (token[0] in ")]}")
            if depth < 0:
                break
            if depth == 0 and token[0] == "," and not comma:
                comma = token.start()
        condition, otherwise = source[first:comma], source[comma + 1 : token.start()]
        check = f"if ({condition}) && true {{}} else {{ return Err(Into::into({otherwise})); }}"
        source = source[:start] + check + source[token.end() :]
    return source


def write_crate() -> None:
    source = CRATE / "src"
    shutil.rmtree(source, ignore_errors=True)
    suite = ROOT / "tests/suite"
    for folder in ("kernel", "answer"):
        shutil.copytree(ROOT / "src" / folder, source / folder)
    files = {ROOT / "src": ["question.rs", "store.rs", "import/json/wording.rs"], suite: SHARED_BY_TESTS}
    for origin, names in files.items():
        for name in names:
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(origin / name, source / name)
    checks = shutil.copytree(suite / "kernel", source / "checks")
    for area in REJECTIONS:
        shutil.copy(suite / area / "rejections.rs", checks / f"{area}.rs")
    with (checks / "mod.rs").open("a") as modules:
        modules.writelines(f"mod {area};\n" for area in REJECTIONS)
    for file in checks.rglob("*.rs"):
        file.write_text(file.read_text().replace("crate::kernel", "crate::checks"))
    shutil.copy(ROOT / "Cargo.lock", CRATE)
    for file in (source / "kernel").rglob("*.rs"):
        file.write_text(spell_out_requirements(file.read_text()))

    exports = re.findall(r"^pub use (?:answer|kernel|num_|question)[^;]*;", (ROOT / "src/lib.rs").read_text(), re.M)
    (source / "lib.rs").write_text(GLUE + "\n".join(exports))
    crates = re.findall(r"^(?:num-|serde|thiserror|fastrand|proptest).*$", (ROOT / "Cargo.toml").read_text(), re.M)
    package = '[package]\nname = "kernel-alone"\nedition = "2024"\n[dependencies]\n'
    (CRATE / "Cargo.toml").write_text(package + "\n".join(crates) + SETTINGS)
    (CRATE / ".cargo").mkdir(exist_ok=True)
    (CRATE / ".cargo/config.toml").write_text(RUNNER)


def without_position(mutant: str) -> str:
    return re.sub(r":\d+:\d+:", ":", mutant)


def main() -> int:
    write_crate()
    subprocess.run(["cargo", "test", "--lib", "--quiet"], cwd=CRATE, check=True)
    # Most mutants fall to the few tests of their own area. The last pass takes the rest, with all tests.
    for area in [*AREAS, ""]:
        files = ["--file", f"src/kernel/**/{area}*.rs", "--file", f"src/kernel/**/{area}*/*.rs"]
        command = ["cargo", "mutants", *OPTIONS, *files, *sys.argv[1:], "--", "--", area]
        # 2 and 3 stand for survivors and for mutants that hang; anything else is a failure to run.
        code = subprocess.run(command, cwd=CRATE, env=os.environ | {"RUST_BACKTRACE": "0"}).returncode
        if code not in (0, 2, 3):
            return code
    explained = [line for line in EQUIVALENT.read_text().splitlines() if line.startswith("src/")]
    unexplained = []
    for mutant in (CRATE / "mutants.out/missed.txt").read_text().splitlines():
        if without_position(mutant) in explained:
            explained.remove(without_position(mutant))
        else:
            unexplained.append(mutant)
    print(f"{len(unexplained)} survivors need a test, or a reason in {EQUIVALENT.name}", *unexplained, sep="\n")
    return 1 if unexplained else 0


if __name__ == "__main__":
    sys.exit(main())
