"""Runs a command, and takes its time and its peak memory."""

import os
import subprocess
import sys
import threading
import time
from dataclasses import dataclass
from pathlib import Path

# No run is repeated once the runs have taken this long together.
SECONDS_FOR_REPEATS = 3
MAXRSS_PER_MEGABYTE = 1 << (20 if sys.platform == "darwin" else 10)


@dataclass(frozen=True)
class Limits:
    runs: int
    seconds: float


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float
    megabytes: float
    timed_out: bool


def once(command: list[str], scratch: Path, seconds: float) -> Cost:
    """Leaves what the command prints in the files `stdout` and `stderr` of `scratch`."""
    with (scratch / "stdout").open("wb") as stdout, (scratch / "stderr").open("wb") as stderr:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=scratch, stdin=subprocess.DEVNULL, stdout=stdout, stderr=stderr)
        timer = threading.Timer(seconds, process.kill)
        timer.daemon = True
        timer.start()
        _, process.returncode, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        timer.cancel()
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / MAXRSS_PER_MEGABYTE, wall >= seconds)


def best(command: list[str], scratch: Path, limits: Limits) -> Cost:
    costs = [once(command, scratch, limits.seconds)]
    while len(costs) < limits.runs and sum(cost.wall for cost in costs) < SECONDS_FOR_REPEATS:
        costs.append(once(command, scratch, limits.seconds))
    return min(costs, key=lambda cost: cost.wall)
