"""Times the installed package against its own command, and against Nashpy.

python bindings/python/benches/speed.py [COMMAND]
"""

import importlib
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import equiproof as ep

np, nashpy = importlib.import_module("numpy"), importlib.import_module("nashpy")


def report(name: str, work: Callable[[], object], runs: int) -> None:
    times = []
    for _ in range(runs):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    print(f"{name}: {min(times):.3f} s", flush=True)


def large(command: str, name: str, matrix: Any) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.csv")
        path.write_text("\n".join(",".join(map(repr, row)) for row in matrix.tolist()))
        report(f"{name}, the command", lambda: subprocess.check_output([command, "solve", path, "--json"]), 15)
    report(f"{name}, ep.solve", lambda: ep.solve(matrix).strategies, 15)


def small(games: Any) -> None:
    report("10,000 of 3 × 3, ep.solve", lambda: [ep.solve(a, b).strategies for a, b in games], 1)
    report("  Nashpy, lemke_howson", lambda: [nashpy.Game(a, b).lemke_howson(0) for a, b in games], 1)
    report("  ep.solve, all", lambda: [ep.solve(a, b, all=True).equilibria for a, b in games], 1)
    report("  Nashpy, support_enumeration", lambda: [list(nashpy.Game(*it).support_enumeration()) for it in games], 1)


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    command = sys.argv[1] if len(sys.argv) > 1 else str(Path(sys.executable).with_name("equiproof"))
    random = np.random.default_rng(0)
    large(command, "400 × 400 integers", random.integers(-100, 101, (400, 400)))
    large(command, "400 × 400 floats of 3 places", random.random((400, 400)).round(3))
    small(random.integers(-1000, 1001, (10_000, 2, 3, 3)))
