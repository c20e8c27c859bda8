"""Times `equiproof answers` on real contest problems at their full size, beside a good contestant's CPython solution.

Each folder of problems/ has the rules, that solution, a maker of inputs, the flags and a sample. Both times are
of the whole process, and ours has its proof checked. Exits with 1 if the answers differ.
"""

import argparse
import math
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import Cost, Limits, best

PROBLEMS = Path(__file__).resolve().parent / "problems"
TOLERANCE = 1e-6


def agree(ours: str, theirs: str) -> bool:
    def is_close(own: str, other: str) -> bool:
        return "." in other and math.isclose(float(own), float(other), rel_tol=TOLERANCE, abs_tol=TOLERANCE)

    own, others = ours.split(), theirs.split()
    return len(own) == len(others) and all(a == b or is_close(a, b) for a, b in zip(own, others, strict=True))


def timed(command: list[str], scratch: Path, limits: Limits) -> tuple[Cost, str]:
    cost = best(["sh", "-c", 'exec "$@" < input', "sh", *command], scratch, limits)
    return cost, (scratch / "stdout").read_text()


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 benches/compare/contests.py", description=__doc__)
    parser.add_argument("names", nargs="*", default=sorted(folder.name for folder in PROBLEMS.iterdir()))
    parser.add_argument("--equiproof", type=Path, default=Path("target/release/equiproof"), metavar="FILE")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--timeout", type=float, default=120, metavar="SECONDS")
    options, ratios, faults = parser.parse_args(), [], []
    limits = Limits(5, options.timeout)
    print("| Problem | CPython, s | Ours, s | Ratio | Our MB |\n|---|--:|--:|--:|--:|")
    for name in options.names:
        folder = PROBLEMS / name
        with tempfile.TemporaryDirectory() as scratch:
            with Path(scratch, "input").open("w") as file:
                subprocess.run([sys.executable, folder / "make.py", options.seed, "large"], stdout=file, check=True)
            plain, wanted = timed([sys.executable, str(folder / "plain.py")], Path(scratch), limits)
            command = [str(options.equiproof.resolve()), "answers", str(folder / "rules.py"), "-"]
            ours, found = timed(command + (folder / "flags").read_text().split(), Path(scratch), limits)
        if not agree(found, wanted):
            faults.append(name)
        ratios.append(ours.wall / plain.wall)
        ratio = "no answer, or another" if name in faults else f"{ratios[-1]:.2f}"
        print(f"| {name} | {plain.wall:.2f} | {ours.wall:.2f} | {ratio} | {ours.megabytes:.0f} |", flush=True)
    print(f"\nGeometric mean: {statistics.geometric_mean(ratios):.2f}. The worst: {max(ratios):.1f}.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
