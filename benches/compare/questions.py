"""Times equiproof beside Storm on games by rules, beside Gambit on three or more players, and beside HiGHS on concepts.

Ours is the whole process, with reading and checking. A peer's time is that of its call alone. Both are wall seconds.
Exits with 1 if equiproof gives no answer, or if an exact value differs. It needs: pip install stormpy pygambit scipy
"""

import argparse
import json
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from importlib import import_module
from pathlib import Path

import concepts
import security
import storm
import tables
from timing import Limits, best

ROOT = Path(__file__).resolve().parents[2]
PARAMETERS = {"grid": "size", "shut_the_box": "cards", "slow_chain": "arm", "solitaire_pig": "goal", "pig": "goal"}
CASES = """
    grid-26 shut_the_box-9 solitaire_pig-600 slow_chain-10000 shut_the_box-12+alone pig-100+within
    players-3-20 players-4-8 players-5-5 players-10-2 players-3-4+all players-4-3+all
    players-3-5+all+alone players-6-2+all+alone dominance-99 correlated-24
    security-5-5-1 security-5-8-1 security-5-14-2 security-10-8-1
""".split()


@dataclass(frozen=True)
class Case:
    arguments: list[str]
    # It gives its seconds and its answer.
    peer: Callable[[], tuple[float, str]] | None
    is_exact: bool = False


def gambit(path: Path, wants_all: bool) -> tuple[float, str]:
    pygambit = import_module("pygambit")
    game, start = pygambit.read_nfg(str(path)), time.perf_counter()
    found = (pygambit.nash.enumpoly_solve if wants_all else pygambit.nash.logit_solve)(game)
    return time.perf_counter() - start, f"{len(found.equilibria)} found" if wants_all else "approximate"


def prepare(name: str, scratch: Path) -> Case:
    game, *flags = name.split("+")
    stem, _, seed = game.partition("@")
    family, *words = stem.split("-")
    size, path = int(words[0]), scratch / "game"
    if family in PARAMETERS:
        arguments = [str(ROOT / f"examples/rules/{family}.py"), "--set", f"{PARAMETERS[family]}={size}"]
        peer = partial(storm.solve, family, size) if family in storm.MODELS else None
        return Case(arguments + ["--within=1e-12"] * ("within" in flags), peer, is_exact="within" not in flags)
    if family == "players":
        path.write_text(tables.several_players(size, int(words[1]), int(seed or 0)))
        return Case([str(path)] + ["--all"] * ("all" in flags), partial(gambit, path, "all" in flags))
    if family == "security":
        types = security.draw_types(size, int(words[1]), int(words[2]), int(seed or 0))
        path.write_text(security.rules(types))
        return Case([str(path), "--concept=commitment"], partial(security.milp, types))
    if family == "dominance":
        # The travellers' dilemma, which loses one strategy in each round.
        first = tables.square(size, lambda own, other: min(own, other) + 2 + 2 * ((own < other) - (own > other)))
        second = tables.square(size, lambda other, own: first[own][other])
        path.write_text(f"{size} {size}\n{tables.lines(first, ' ')}{tables.lines(second, ' ')}")
        return Case([str(path), "--concept=dominance"], partial(concepts.dominance, first, second))
    path.write_text(tables.bimatrix("bimatrix", size, int(seed or 0)))
    rows = [list(map(int, line.split())) for line in path.read_text().splitlines()[1:]]
    return Case([str(path), "--concept=correlated"], partial(concepts.correlated, rows[:size], rows[size:]))


def compare(name: str, program: Path, limits: Limits) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        case = prepare(name, scratch)
        cost = best([str(program), "solve", "--json", *case.arguments], scratch, limits)
        ours = json.loads((scratch / "stdout").read_text() or "{}")
        seconds, theirs = 0.0, ""
        if case.peer and "alone" not in name.split("+"):
            # A solver's peak memory starts from that of this process, which must stay small.
            with ProcessPoolExecutor(1) as apart:
                seconds, theirs = apart.submit(case.peer).result()
    differs = bool(case.is_exact and theirs and theirs != ours.get("value"))
    remarks = ["" if ours.get("verified") else "NO ANSWER"]
    remarks += [f"{len(ours['equilibria'])} listed, complete: {ours['complete']};"] if "equilibria" in ours else []
    remarks += [f"ours: {float(Fraction(ours['payoffs'][0])):.6f};"] if "leader" in ours else []
    remarks += [f"peer: {'DIFFERS' if differs else 'the same' if case.is_exact else theirs}"] if theirs else []
    peer = f"{seconds:>9.3f}{seconds / cost.wall:>8.1f}" if theirs else " " * 17
    own = f"{cost.wall:>9.3f}{cost.cpu:>9.3f}{cost.megabytes:>7.0f}"
    print(f"{name:<24}{own}{peer}  {' '.join(remarks)}", flush=True)
    return bool(ours.get("verified")) and not differs


def main() -> int:
    epilog = "A case is FAMILY-SIZE[@SEED], with +all, +within, or +alone for no peer. The default is: " + " ".join(
        CASES
    )
    parser = argparse.ArgumentParser(description=__doc__, epilog=epilog)
    parser.add_argument("cases", nargs="*", default=CASES, metavar="CASE")
    parser.add_argument("--equiproof", type=Path, default=ROOT / "target/release/equiproof", metavar="FILE")
    parser.add_argument("--timeout", type=float, default=300, metavar="SECONDS", help="for one run of ours")
    options = parser.parse_args()
    print(f"{'Case':<24}{'Ours':>9}{'CPU':>9}{'MB':>7}{'Peer':>9}{'Ratio':>8}")
    sound = [compare(name, options.equiproof.resolve(), Limits(3, options.timeout)) for name in options.cases]
    return 0 if all(sound) else 1


if __name__ == "__main__":
    sys.exit(main())
