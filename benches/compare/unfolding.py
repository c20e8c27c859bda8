"""Times the unfolding of rules files beside CPython, which merely visits the states of the same file.

CPython's words do no arithmetic and build no graph. Ours is the stage `read` of `equiproof bench`. Both are wall times.
"""

import argparse
import json
import os
import runpy
import subprocess
import sys
import time
from pathlib import Path
from types import ModuleType
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
TARGET = 8
CASES = """
    examples/rules/pig.py:goal=40 examples/rules/solitaire_pig.py:goal=500 examples/rules/shut_the_box.py:cards=11
    examples/rules/grid.py:size=100 examples/rules/race.py:goal=150 benches/compare/rules/red_black.py:size=500
    benches/compare/rules/urn.py:size=500 benches/compare/rules/noughts.py:size=4 benches/compare/rules/nim.py:size=14
    benches/compare/rules/tennis.py:size=80
""".split()


class Cases(tuple[Any, ...]):
    """What may come next."""

    __slots__ = ()


def words() -> ModuleType:
    module, over = ModuleType("equiproof"), Cases()
    module.__dict__.update(
        rules=lambda players, start, step=None, **options: (start, step),
        end=lambda payoffs: over,
        pay=lambda payoffs, after: after,
        chance=lambda cases: Cases([after for _, after in cases]),
        choose=lambda player, moves: Cases(moves.values()),
        together=lambda table, labels=None: Cases([cell for row in table for cell in row]),
    )
    return module


def visit(path: Path, name: str, value: int) -> tuple[float, int]:
    """The seconds that CPython takes, and the number of states."""
    game = runpy.run_path(str(path))["game"]
    started = time.perf_counter()
    start, step = game(**{name: value})
    seen, pending = set(), [start]
    while pending:
        after = pending.pop()
        if type(after) is Cases:
            pending += after
        elif after not in seen:
            seen.add(after)
            pending.append(step(after))
    return time.perf_counter() - started, len(seen)


def unfold(program: Path, path: Path, setting: str, threads: int) -> float:
    command = [str(program), "bench", str(path), "--set", setting, "--within", "1e-3", "--json"]
    output = subprocess.check_output(command, env={**os.environ, "RAYON_NUM_THREADS": str(threads)})
    return next(float(figure["value"]) / 1000 for figure in json.loads(output) if figure["name"].endswith("/read"))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 benches/compare/unfolding.py", description=__doc__)
    parser.add_argument("cases", nargs="*", default=CASES, metavar="FILE:NAME=INTEGER")
    parser.add_argument("--equiproof", type=Path, default=ROOT / "target/release/equiproof", metavar="FILE")
    options, cores = parser.parse_args(), os.cpu_count() or 1
    sys.modules["equiproof"] = words()
    print(f"| Game | States | CPython, ms | Ours, ms | Times as fast on {cores} cores | On one |\n|---|--:|--:|--:|--:|--:|")
    for case in options.cases:
        file, setting = case.rsplit(":", 1)
        path, (name, value) = ROOT / file, setting.split("=")
        peer, states = min(visit(path, name, int(value)) for _ in range(3))
        ours, alone = (unfold(options.equiproof, path, setting, threads) for threads in (cores, 1))
        ratios = f"{peer / ours:.1f}{'' if peer / ours >= TARGET else ' (missed)'} | {peer / alone:.1f}"
        print(f"| {path.stem}, {setting} | {states:,} | {1000 * peer:.0f} | {1000 * ours:.1f} | {ratios} |", flush=True)


if __name__ == "__main__":
    main()
