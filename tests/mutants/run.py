#!/usr/bin/env python3
"""Tries cargo-mutants' mutants of the kernel, and fails if one survives that equivalent.txt does not explain.

A survivor that changes only a price in the budget is counted, and needs no reason.
A run skips the mutants that an earlier one caught: remove target/mutants/known.json to start afresh.
"""

import argparse
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, field
from pathlib import Path

from switches import SWITCH, Function, Mutant, find_functions, spell_out_requirements, switched
from trials import Test, tests_of

ROOT = Path(__file__).resolve().parents[2]
CRATE, KNOWN = ROOT / "target/mutants/crate", ROOT / "target/mutants/known.json"
EQUIVALENT = Path(__file__).with_name("equivalent.txt")
UNOPTIMISED = "--config=profile.dev.package.equiproof.opt-level=0"
LINTS = "#![allow(warnings, unconditional_panic, arithmetic_overflow)]\n"


@dataclass
class Known:
    """What earlier runs found."""

    unviable: list[int] = field(default_factory=list)
    #: By a mutant's number, the test that caught it.
    caught: dict[str, str] = field(default_factory=dict)
    #: By a test's version, its seconds and the functions that it reaches.
    surveys: dict[str, tuple[float, list[str]]] = field(default_factory=dict)


def copy_project() -> dict[str, str]:
    """Gives the text of each file of the kernel."""
    shutil.rmtree(CRATE, ignore_errors=True)
    shutil.copytree(ROOT, CRATE, ignore=shutil.ignore_patterns("target", "node_modules", ".*"))
    (CRATE / "src/lib.rs").write_text(LINTS + (ROOT / "src/lib.rs").read_text() + SWITCH)
    files = (CRATE / "src/kernel").rglob("*.rs")
    # Each mutant of a caller would get a copy of all mutants of what it inlines, which takes tens of gigabytes.
    texts = {str(file.relative_to(CRATE)): file.read_text().replace("#[inline(always)]", "") for file in files}
    return {name: spell_out_requirements(text) for name, text in texts.items()}


def build(sources: dict[str, str], functions: dict[str, list[Function]], known: Known) -> list[Test]:
    """Builds again without the mutants that the compiler refuses, until it refuses none."""
    while True:
        owners = {}
        for file, source in sources.items():
            text, owners[file] = switched(source, functions.get(file, []), set(known.unviable))
            (CRATE / file).write_text(text)
        command = ["cargo", "test", UNOPTIMISED, "--no-run", "--lib", "--test=suite", "--message-format=json"]
        command.append(f"--target-dir={CRATE.with_name('target')}")
        output = subprocess.run(command, cwd=CRATE, stdout=subprocess.PIPE, text=True)
        lines = [json.loads(line) for line in output.stdout.splitlines()]
        if output.returncode == 0:
            programs = [line["executable"] for line in lines if line.get("profile", {}).get("test")]
            return [test for program in programs for test in tests_of(program)]
        errors = [line["message"] for line in lines if line.get("message", {}).get("level") == "error"]
        refused = set()
        for span in (span for error in errors for span in error["spans"] if span["is_primary"]):
            while span["expansion"]:
                span = span["expansion"]["span"]
            refused |= set(owners.get(span["file_name"], [])[span["line_start"] - 1 :][:1]) - {0}
        if not refused:
            sys.exit("".join(error["rendered"] for error in errors))
        known.unviable += refused


def version(test: Test) -> str:
    """Changes with the test's own source."""
    module = test.name.split("::")[:-1]
    places = [CRATE / folder / Path(*module) for folder in ("tests/suite", "src")]
    files = [file for place in places for file in (place.with_suffix(".rs"), place / "mod.rs") if file.is_file()]
    own = [file.read_bytes() for file in files if file.is_relative_to(CRATE / "tests") or file.name == "tests.rs"]
    return f"{test.name} {hashlib.sha256(b''.join(own)).hexdigest()[:12]}"


def hunt(mutants: list[Mutant], tests: list[Test], known: Known, patience: float) -> None:
    """Tries each mutant with the tests that reach its function: first those that caught others there, and the quick."""
    versions = {test: version(test) for test in tests}
    catches = Counter((mutant.function, known.caught.get(str(mutant.number))) for mutant in mutants)

    def survey(test: Test) -> None:
        if versions[test] not in known.surveys:
            known.surveys[versions[test]] = test.survey(CRATE)

    def try_mutant(mutant: Mutant) -> None:
        seconds = {test: time for test, (time, reached) in surveys.items() if mutant.function in reached}
        spent = 0.0
        for test in sorted(seconds, key=lambda test: seconds[test] / (1 + 100 * catches[mutant.function, test.name])):
            if test.catches(CRATE, mutant.number, seconds[test]):
                known.caught[str(mutant.number)] = test.name
                catches[mutant.function, test.name] += 1
                return
            if (spent := spent + seconds[test]) > patience:
                break
        print("survives:", mutant.name, flush=True)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(survey, tests))
        surveys = {test: known.surveys[versions[test]] for test in tests}
        list(pool.map(try_mutant, [mutant for mutant in mutants if str(mutant.number) not in known.caught]))


def unexplained(survivors: list[Mutant]) -> list[str]:
    explained, rest = EQUIVALENT.read_text().splitlines(), []
    for mutant in survivors:
        if (line := re.sub(r":\d+:\d+:", ":", mutant.name)) in explained:
            explained.remove(line)
        else:
            rest.append(mutant.name)
    return rest


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help="try only the mutants whose names match this")
    parser.add_argument("--patience", type=float, default=5, help="seconds of tests after which a mutant has survived")
    arguments = parser.parse_args()
    known = Known(**json.loads(KNOWN.read_text())) if KNOWN.exists() else Known()
    sources = copy_project()
    functions = find_functions(CRATE, sources)
    mutants = [mutant for own in functions.values() for function in own for mutant in function.mutants]
    mutants = [mutant for mutant in mutants if re.search(arguments.pattern, mutant.name)]
    try:
        tests = build(sources, functions, known)
        viable = [mutant for mutant in mutants if mutant.number not in known.unviable]
        hunt(viable, tests, known, arguments.patience)
    finally:
        KNOWN.write_text(json.dumps(asdict(known)))
    survivors = [mutant for mutant in viable if str(mutant.number) not in known.caught]
    prices = sum(mutant.is_price for mutant in survivors)
    print(
        f"{len(mutants)} mutants, of which {len(viable)} compile and {len(survivors)} survive, {prices} of them prices"
    )
    rest = unexplained([mutant for mutant in survivors if not mutant.is_price])
    print(f"{len(rest)} survivors need a test, or a reason in {EQUIVALENT.name}", *rest, sep="\n")
    return 1 if rest else 0


if __name__ == "__main__":
    sys.exit(main())
