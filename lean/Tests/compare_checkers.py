"""Sees that both checkers give the same exit code on stored proofs, on fresh ones, and on mutants of each."""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

from fixed_discount import at_fixed_discounts
from proof_mutants import mutant
from sample_games import FAMILIES
from sample_rules import FAMILIES as RULES

ROOT = Path(__file__).resolve().parents[2]
CHECK = ROOT / "lean/check"
FORM = "strategic_form_of"


def run(*command: str | Path, given: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(command, input=given, capture_output=True, check=False)


def proofs(equiproof: str, games: int, rng: Random) -> Iterator[bytes]:
    yield from (path.read_bytes() for path in sorted((ROOT / "tests").rglob("*.proof")))
    with tempfile.TemporaryDirectory() as folder:
        for family in (FAMILIES + RULES) * games:
            suffix, text, flags = family(rng)
            game = Path(folder, "game" + suffix)
            game.write_text(text)
            # The solver refuses some random games, such as those with an irrational value.
            solved = run(equiproof, "solve", game, *flags, "--time-limit", "5", "--proof", "-")
            if solved.returncode == 0:
                yield solved.stdout
                yield from at_fixed_discounts(solved.stdout)


def is_covered(parametric: dict[str, Any]) -> bool:
    """Of the answers in a parameter, the Lean checker leaves out those about states, and those with an optimum."""
    return "states" not in parametric["game"]["family"] and "optimum" not in parametric["claim"]


def agree(rust: subprocess.CompletedProcess[bytes], lean: subprocess.CompletedProcess[bytes]) -> bool:
    """A pole in a piece is a refusal for the kernel, unless a check fails before it. Lean rejects both."""
    is_pole = re.search(rb"piece \d+: .* divides by zero", rust.stderr)
    return rust.returncode == lean.returncode or bool(is_pole and lean.returncode == 1)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("equiproof", help="the command to compare with")
    parser.add_argument("--games", type=int, default=10, help="how many fresh games of each family")
    parser.add_argument("--mutants", type=int, default=15, help="how many mutants of each proof")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    rng = Random(args.seed)

    # This also builds the program, which is then run without the script's test for changed sources.
    usage = subprocess.run([CHECK, "--help"], stdout=subprocess.PIPE, text=True, check=True).stdout
    covered, program = usage.splitlines()[-1].strip().split(", "), ROOT / "lean/.lake/build/bin/equiproof-lean"
    codes: dict[str, Counter[int]] = defaultdict(Counter)
    faults = []
    for proof in proofs(args.equiproof, args.games, rng):
        document = json.loads(proof)
        argument = document["argument"]
        if argument not in covered or (argument == "parametric" and not is_covered(document)):
            lean = run(program, "-", given=proof)
            if lean.returncode != 2 or b"not covered" not in lean.stderr:
                faults.append(f"a proof that is not covered was not refused as such: {proof!r}")
            continue
        for text in [proof, *(mutant(proof, rng) for _ in range(args.mutants))]:
            rust, lean = run(args.equiproof, "check", "-", given=text), run(program, "-", given=text)
            codes[FORM if FORM in document else argument][lean.returncode] += 1
            if not agree(rust, lean) or (text is proof and lean.returncode != 0):
                said = [f"{it.returncode} {it.stderr.decode(errors='replace').strip()}" for it in (rust, lean)]
                faults.append(f"Rust: {said[0]}\nLean: {said[1]}\n{text!r}")

    print(f"{'argument':24}accepted rejected  refused")
    for argument in [*covered, FORM]:
        print(f"{argument:23}" + "".join(f"{codes[argument][code]:9}" for code in range(3)))
        if not (codes[argument][0] and codes[argument][1]):
            faults.append(f"{argument} was not seen both accepted and rejected")
    print(*faults, f"{sum(it.total() for it in codes.values())} proofs, {len(faults)} faults", sep="\n\n")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
