#!/usr/bin/env python3
"""Runs each command of the docs' `sh` blocks, on a small case and with the tests' build. `.ci/run` ends with this."""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILT = "target/debug/equiproof"
#: What would take minutes, and what stands in its place.
SHORTER = {
    r"^cargo run --": BUILT,
    r"^cargo test$": "cargo test --test suite project::docs::links",
    r"^verifyproblem .*": r"\g<0> --parts config validators",
    r"^python3 benches/compare$": rf"\g<0> ties-40 bimatrix-8 --equiproof {BUILT}",
    r"questions\.py": rf"\g<0> grid-6 players-3-2 correlated-4 security-3-2-1 --equiproof {BUILT}",
    r"models\.py": rf"\g<0> slow_chain --equiproof {BUILT}",
    r"contests\.py": rf"\g<0> paper_strip --equiproof {BUILT}",
    r"speed\.py .*": r"\g<0> --small",
    r"mdp\.py": r"\g<0> scattered-1000",
    r"ROUNDS=\d+": "ROUNDS=27000",
    r"COUNT=\d+": "COUNT=1000",
    r"(--models|--games) \d+": r"\1 2",
    r"target/release/equiproof": BUILT,
    # These need builds of their own, so only their arguments are read.
    r"^(tests/mutants/run|benches/track)\.py.*": r"\g<0> --help",
    r"^pip install \.$": r"\g<0> --dry-run",
    r"^npm (.*) start$": r"npm \1 run | grep -x '  start'",
    r" kuhn\.proof$": " $SCRATCH/kuhn.proof",
}
#: Tools that CI does not install. It builds the fuzz targets with cargo alone.
SKIPPED = r"cargo install|cargo fuzz"


def commands() -> list[str]:
    pages = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
    blocks = [block for page in pages for block in re.findall(r"```sh\n(.*?)```", page.read_text(), re.S)]
    return [re.sub(r" +#.*", "", line) for block in blocks for line in block.splitlines()]


def fails(command: str, scratch: str) -> bool:
    for pattern, shorter in SHORTER.items():
        command = re.sub(pattern, shorter, command)
    folders = [Path(sys.executable).parent, (ROOT / BUILT).parent, ROOT / "target/lean/bin", os.environ["PATH"]]
    settings = os.environ | {"PATH": os.pathsep.join(map(str, folders)), "SCRATCH": scratch}
    start = time.monotonic()
    ran = subprocess.run(
        ["sh", "-c", f"exec 2>&1; {command}"], cwd=ROOT, env=settings, stdout=subprocess.PIPE, text=True
    )
    # A filter that names no test is no error to cargo.
    has_failed = ran.returncode != 0 or ("cargo test" in command and not re.search(r"[1-9]\d* passed", ran.stdout))
    print(f"{time.monotonic() - start:4.0f} s  {command}", *["FAILED", ran.stdout] * has_failed, sep="\n", flush=True)
    return has_failed


def main() -> int:
    found = commands()
    stale = [pattern for pattern in SHORTER if not any(re.search(pattern, command) for command in found)]
    if stale:
        sys.exit(f"no command of the docs matches {stale}")
    with tempfile.TemporaryDirectory() as scratch:
        return any([fails(command, scratch) for command in found if not re.search(SKIPPED, command)])


if __name__ == "__main__":
    sys.exit(main())
