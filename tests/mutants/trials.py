"""Runs single tests against the build that holds all mutants."""

import math
import os
import signal
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

#: A test that takes more processor time than this, without optimisation, is not used.
SLOWEST_TEST = 4
SETTINGS = {"RUST_BACKTRACE": "0", "INSTA_UPDATE": "no", "RAYON_NUM_THREADS": "1"}


@dataclass(frozen=True)
class Test:
    program: str
    name: str

    def run(self, crate: Path, seconds: int, **variables: str) -> float | None:
        """The processor time that it takes, if it passes.

        A mutant that never ends is stopped by its use of processor and memory, whatever the load.
        """
        limits = ["timeout", str(10 * seconds), "prlimit", f"--cpu={seconds}", "--as=4000000000", "--core=0"]
        quiet, environment = subprocess.DEVNULL, os.environ | SETTINGS | variables
        command = [*limits, self.program, "--exact", self.name]
        process = subprocess.Popen(command, cwd=crate, env=environment, stdout=quiet, stderr=quiet, process_group=0)
        os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
        os.killpg(process.pid, signal.SIGKILL)
        _, process.returncode, usage = os.wait4(process.pid, 0)
        return usage.ru_utime + usage.ru_stime if process.returncode == 0 else None

    def survey(self, crate: Path) -> tuple[float, list[str]]:
        """Its time without a mutant, and the functions that it reaches: none if it is too slow, or fails."""
        with tempfile.NamedTemporaryFile("r") as reached:
            seconds = self.run(crate, SLOWEST_TEST, REACHED=reached.name)
            is_usable = seconds is not None and seconds < SLOWEST_TEST
            return seconds or 0, sorted(set(reached.read().splitlines())) if is_usable else []

    def catches(self, crate: Path, mutant: int, usual_seconds: float) -> bool:
        return self.run(crate, math.ceil(3 * usual_seconds) + 2, MUTANT=str(mutant)) is None


def tests_of(program: str) -> list[Test]:
    listed = subprocess.run([program, "--list"], check=True, stdout=subprocess.PIPE, text=True).stdout
    return [Test(program, line.removesuffix(": test")) for line in listed.splitlines() if line.endswith(": test")]
