"""Solves a program with HiGHS's simplex method, and prints the value and the seconds that the solving alone took."""

import re
import sys
import time
from importlib import import_module
from pathlib import Path


def main() -> None:
    highspy = import_module("highspy")
    # HiGHS reads no fractions.
    rounded = re.sub(r"(\d+)/(\d+)", lambda parts: repr(int(parts[1]) / int(parts[2])), Path(sys.argv[1]).read_text())
    Path("rounded.lp").write_text(rounded)
    highs = highspy.Highs()
    highs.setOptionValue("output_flag", False)
    highs.setOptionValue("solver", "simplex")
    highs.readModel("rounded.lp")
    wall, cpu = time.perf_counter(), time.process_time()
    highs.run()
    if highs.getModelStatus() == highspy.HighsModelStatus.kOptimal:
        print(highs.getObjectiveValue(), time.perf_counter() - wall, time.process_time() - cpu)


if __name__ == "__main__":
    main()
