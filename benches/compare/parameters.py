"""Times answers for every value of a parameter, beside a grid of 1,000 solves in numbers, which proves nothing between
its points.

The unit is equiproof's own wall time on floats-300 in the same run. Exits with 1 if a formula and the grid differ.
"""

import argparse
import json
import sys
import tempfile
from collections.abc import Callable
from fractions import Fraction
from pathlib import Path
from random import Random
from typing import Any

from timing import Limits, best

ROOT = Path(__file__).resolve().parents[2]
POINTS = 1000
GRID = [Fraction(point, POINTS) for point in range(1, POINTS + 1)]
TARGETS = {"zero-sum-10": 0.5, "zero-sum-30": 20, "pairs-5": 3, "baseball": 10}
# The arguments of `solve` for the formulas, and for the grid.
Commands = tuple[list[str], list[str]]


def table(kind: str, size: int, seed: int, folder: Path) -> Commands:
    """Each payoff is a + b q, with whole a and b from -100 to 100."""
    rng = Random(f"{kind} {size} {seed}")
    players = 2 if kind == "pairs" else 1

    def payoff() -> list[int]:
        return [int(rng.random() * 201) - 100 for _ in "ab"]

    cells = [[[payoff() for _ in range(players)] for _ in range(size)] for _ in range(size)]

    def game(spell: Callable[[int, int], str]) -> str:
        fields = ["payoffs", "column_payoffs"][:players]
        lists = {name: [[spell(*cell[at]) for cell in row] for row in cells] for at, name in enumerate(fields)}
        return json.dumps({"kind": "bimatrix" if players == 2 else "matrix", **lists}) + "\n"

    def at(q: Fraction) -> str:
        return game(lambda a, b: str(a + b * q))

    (folder / "game.json").write_text(game(lambda a, b: f"{a}{b:+}*q"))
    (folder / "grid.jsonl").write_text("".join(map(at, GRID)))
    flags = ["--all"] if players == 2 else []
    return ["game.json", "--for", "q=0..1", *flags], ["grid.jsonl", *flags]


def baseball(folder: Path) -> Commands:
    """A range of settings takes no --chance-of, so the grid has only the value."""
    rules = ROOT / "examples/parameters/baseball.py"
    gridded = rules.read_text().replace("def game(", "def at(") + f"\ndef game(k=1):\n    return at(k / {POINTS})\n"
    (folder / "grid.py").write_text(gridded)
    asked = ["--for", "p=1/100..1", "--chance-of", "(3, 2)", "--optimum", "max"]
    return [str(rules), *asked], ["grid.py", "--set", f"k=1..{POINTS}"]


def agrees(answer: dict[str, Any], q: Fraction, plain: dict[str, Any]) -> bool:
    """True too where q is at an end of a piece, or outside the range."""
    for piece in answer["pieces"]:
        if Fraction(piece["from"]["between"][1]) < q < Fraction(piece["to"]["between"][0]):
            if "value" not in piece:
                return len(piece["equilibria"]) == len(plain["equilibria"])
            has_letter = answer["parameter"] in piece["value"]
            value = eval(piece["value"], {answer["parameter"]: q}) if has_letter else Fraction(piece["value"])
            return bool(value == Fraction(plain["value"]))
    return True


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 benches/compare/parameters.py", description=__doc__)
    parser.add_argument("names", nargs="*", default=list(TARGETS), help="zero-sum-N, pairs-N or baseball")
    parser.add_argument("--equiproof", type=Path, default=ROOT / "target/release/equiproof", metavar="FILE")
    parser.add_argument("--seed", type=int, default=1)
    options, limits, faults = parser.parse_args(), Limits(5, 300), 0
    with tempfile.TemporaryDirectory() as scratch:
        folder, rng = Path(scratch), Random(1)

        def solve(arguments: list[str]) -> tuple[float, list[dict[str, Any]]]:
            cost = best([str(options.equiproof.resolve()), "solve", *arguments, "--json"], folder, limits)
            return cost.wall, [json.loads(line) for line in (folder / "stdout").read_text().splitlines()]

        rows = (",".join(str(rng.random()) for _ in range(300)) for _ in range(300))
        (folder / "floats.csv").write_text("\n".join(rows))
        unit = solve(["floats.csv"])[0]
        print(f"The unit is {unit:.3f} s.\n")
        print("| Game | Pieces | Seconds | Units | Target | The grid, s |\n|---|--:|--:|--:|--:|--:|")
        for name in options.names:
            kind, _, size = name.rpartition("-")
            exact, grid = table(kind, int(size), options.seed, folder) if kind else baseball(folder)
            (seconds, [answer]), (grid_seconds, plain) = solve(exact), solve(grid)
            is_right = all(agrees(answer, q, at) for q, at in zip(GRID, plain, strict=True))
            faults += not is_right
            ours = f"{len(answer['pieces'])} | {seconds:.3f} | {seconds / unit:.2f}"
            figures = f"{ours} | {TARGETS.get(name, '')} | {grid_seconds:.2f}"
            print(f"| {name} | {figures} |{'' if is_right else ' DIFFERENT ANSWERS'}", flush=True)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
