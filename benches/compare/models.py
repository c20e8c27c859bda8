"""Times models in PRISM's language beside Storm, exactly and in doubles.

Ours is the wall time of the whole process, with unfolding and checking. Storm's is that of building and
solving, without start-up or parsing. Exits with 1 if the exact values differ.
"""

import argparse
import json
import re
import sys
import tempfile
import time
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from statistics import geometric_mean

import storm
from timing import Limits, best, once

ROOT = Path(__file__).resolve().parents[2]
SOURCE = "the folder `benchmarks` of https://github.com/ahartmanns/qcomp"


@dataclass(frozen=True)
class Row:
    """A model of the Quantitative Verification Benchmark Set by its file, or one of storm.py by its name and size."""

    model: str
    property: str
    constants: str = ""


PUBLISHED = [
    Row("consensus.4.prism", 'Pmax=? [F "finished" & !"agree"]', "K=4"),
    Row("csma.4-2.prism", 'R{"time"}max=? [F "all_delivered"]'),
    Row("eajs.4.prism", 'R{"utilityLocal"}max=? [F emptyBattery]', "energy_capacity=200"),
    Row("firewire.false.prism", 'R{"time"}min=? [F "done"]', "delay=36,deadline=200"),
    Row("firewire.false.prism", 'Pmin=? [F^{rew{"time"}<=deadline} s1=8 & s2=7 | s1=7 & s2=8]', "delay=3,deadline=800"),
    Row("nand.prism", "P=? [F s=4 & z/N<0.1]", "N=20,K=4"),
    Row("oscillators.6-10-0.1-1.prism", 'R{"power_consumption"}=? [F order_parameter>=lambda]', "mu=0.1,lambda=1.0"),
    Row("resource-gathering.pm", 'Tmin=? [F "success"]', "B=400,GOLD_TO_COLLECT=30,GEM_TO_COLLECT=30"),
    Row("resource-gathering.pm", 'Pmax=? [F<=B "success"]', "B=200,GOLD_TO_COLLECT=15,GEM_TO_COLLECT=15"),
    Row("wlan.4.prism", 'R{"cost"}max=? [F s1=12 & s2=12]', "COL=0"),
    Row("zeroconf.prism", "Pmax=? [F l=4 & ip=1]", "N=1000,K=2,reset=false"),
]
OWN = [
    Row("grid-14", "Pmax=? [F goal]"),
    Row("grid-30", "Pmax=? [F<=200 goal]"),
    Row("shut_the_box-8", "Rmin=? [F goal]"),
    Row("slow_chain-2000", "Pmax=? [F goal]"),
    Row("solitaire_pig-100", "Rmin=? [F goal]"),
]


def ask_storm(model: str, text: str, constants: str, arithmetic: str) -> None:
    """Prints the value and the seconds, after anything that Storm prints."""
    stormpy = import_module("stormpy")
    program = stormpy.parse_prism_program(model)
    program, [asked] = stormpy.instantiate_constants(program, constants, stormpy.parse_properties(text, program))
    start = time.perf_counter()
    states = stormpy.build_model[float if arithmetic == "doubles" else stormpy.Rational](program, asked)
    value = stormpy.model_checking(states, asked, only_initial_states=True).get_value(states.initial_states[0])
    print(value, time.perf_counter() - start, flush=True)


def file_of(row: Row, published: Path | None, scratch: Path) -> Path | None:
    if own := re.fullmatch(r"(\w+)-(\d+)", row.model):
        (path := scratch / "model.prism").write_text("\n".join(["mdp", *storm.MODELS[own[1]](int(own[2]))]))
        return path
    return next(published.resolve().rglob(row.model), None) if published else None


def measure(row: Row, model: Path, ours: Path, scratch: Path, limits: Limits) -> tuple[float, float, bool]:
    """Prints a line of the table. Gives the ratios to exact Storm and to its doubles, and whether the values agree."""
    settings = [word for setting in row.constants.split(",") if setting for word in ("--set", setting)]
    cost = best([str(ours), "solve", str(model), "--property", row.property, *settings, "--json"], scratch, limits)
    value = json.loads((scratch / "stdout").read_text() or "{}").get("value")

    def theirs(arithmetic: str) -> tuple[str | None, float]:
        command = [sys.executable, __file__, "--storm", str(model), row.property, row.constants, arithmetic]
        if once(command, scratch, limits.seconds).timed_out:
            return None, limits.seconds
        found, seconds = (scratch / "stdout").read_text().split()[-2:]
        return found, float(seconds)

    (exact, slow), (_, quick) = theirs("exact"), min((theirs("doubles") for _ in range(2)), key=lambda it: it[1])
    agrees = value is not None and exact in (value, None)
    figures = f"{cost.wall:.3f} | {cost.cpu:.3f} | {cost.megabytes:.0f} | "
    figures += f"{'' if exact else 'over '}{slow:.2f} | {quick:.2f}"
    ratios = f"{slow / cost.wall:.1f} | {quick / cost.wall:.2f}"
    name = row.model.removesuffix(".prism").removesuffix(".pm")
    asked = row.property.replace("|", "\\|")
    print(f"| {name} | `{asked}` | {figures} | {ratios} |{'' if agrees else ' DIFFERENT VALUES'}", flush=True)
    return slow / cost.wall, quick / cost.wall, agrees


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 benches/compare/models.py", description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help="time only the models whose names match this")
    parser.add_argument("--published", type=Path, metavar="FOLDER", help=SOURCE)
    parser.add_argument("--equiproof", type=Path, default=ROOT / "target/release/equiproof", metavar="FILE")
    parser.add_argument("--timeout", type=float, default=120, metavar="SECONDS", help="for one run (default: 120)")
    parser.add_argument("--storm", nargs=4, help=argparse.SUPPRESS)
    options, faults = parser.parse_args(), 0
    if options.storm:
        ask_storm(*options.storm)
        return 0
    with tempfile.TemporaryDirectory() as folder:
        scratch, ours, limits = Path(folder), options.equiproof.resolve(), Limits(5, options.timeout)
        for known in PUBLISHED, OWN:
            if not (rows := [row for row in known if re.search(options.pattern, row.model)]):
                continue
            print("| Model | Property | Ours | CPU | MB | Storm, exact | Doubles | Ratio | To doubles |")
            print("|---|---" + "|--:" * 7 + "|")
            files = ((row, file_of(row, options.published, scratch)) for row in rows)
            results = [measure(row, model, ours, scratch, limits) for row, model in files if model]
            if len(results) < len(rows):
                print(f"\n{len(rows) - len(results)} models were not found: give --published {SOURCE}.\n")
            if results:
                exact, doubles, agreements = zip(*results, strict=True)
                faults += agreements.count(False)
                print(f"\nTimes as fast as exact Storm: {geometric_mean(exact):.1f}, and at worst {min(exact):.1f}.")
                print(f"Times as fast as Storm in doubles: {geometric_mean(doubles):.2f}.\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
