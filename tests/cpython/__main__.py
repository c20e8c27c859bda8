"""Prints programs as JSON lines, each with what CPython makes of it. tests/suite/rules/cpython.rs reads them."""

import argparse
import json
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from random import Random

import calls
import games
import grammar
import operators
import wide
import written
from oracle import judge
from program import Program

# Each family's part of the count, in thirtieths. The written ones are given whole.
FAMILIES: dict[str, tuple[Callable[[Random], Iterator[Program]], float | None]] = {
    "programs": (grammar.programs, 6.5),
    "operators": (operators.kinds, 7),
    "edges": (operators.edges, 3),
    "precedence": (operators.precedence, 0.5),
    "builtins": (partial(calls.programs, "builtins"), 3),
    "methods": (partial(calls.programs, "methods"), 4.5),
    "modules": (partial(calls.programs, "modules"), 3),
    "formats": (partial(calls.programs, "formats"), 1.3),
    "slices": (partial(calls.programs, "slices"), 1),
    "games": (games.programs, 0.3),
    "wide": (lambda _: wide.programs(), None),
    "idioms": (lambda _: written.programs("idioms"), None),
    "outside": (lambda _: written.programs("outside", may_refuse=True), None),
}


def distinct(programs: Iterator[Program]) -> Iterator[Program]:
    """Ends where a family has little left that is new."""
    seen: set[str] = set()
    repeats = 0
    for program in programs:
        repeats = repeats + 1 if program.source in seen else 0
        if repeats == 0:
            seen.add(program.source)
            yield program
        elif repeats > 1000:
            return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--count", type=int, default=30_000, help="about so many programs in all")
    parser.add_argument("--family", choices=FAMILIES, help="give the whole count to this one")
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    for family in [options.family] if options.family else FAMILIES:
        programs, share = FAMILIES[family]
        count = None if share is None else options.count if options.family else int(options.count * share / 30)
        verdicts = filter(None, map(judge, distinct(programs(Random(f"{family} {options.seed}")))))
        for verdict in islice(verdicts, count):
            print(json.dumps({"family": family, **verdict}))


main()
