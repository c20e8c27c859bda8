"""How each solver is run, and how its answer is read."""

import re
import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from importlib.util import find_spec
from itertools import product
from json import loads
from pathlib import Path

import timing
from games import Game, Kind
from timing import Cost, Limits

Strategy = tuple[Fraction, ...]
# A value, or all extreme equilibria.
Answer = Fraction | frozenset[tuple[Strategy, ...]]
OURS = "equiproof"
SOLUTION = "solution"

sys.set_int_max_str_digits(0)


@dataclass(frozen=True)
class Result:
    cost: Cost
    answer: Answer | None
    exact: bool = True


@dataclass(frozen=True)
class Solver:
    name: str
    # The words before the file, for each kind of game that it solves.
    kinds: dict[Kind, list[str]]
    read: Callable[[Path, Cost], Result]
    get_it: str
    module: str | None = None

    def is_installed(self) -> bool:
        programs = all(shutil.which(command[0]) for command in self.kinds.values())
        return programs and (self.module is None or find_spec(self.module) is not None)

    def run(self, game: Game, folder: Path, scratch: Path, limits: Limits) -> Result:
        file = game.files(folder)[self.name != OURS]
        cost = timing.best([*self.kinds[game.kind], str(file)], scratch, limits)
        return Result(cost, None) if cost.timed_out else self.read(scratch, cost)


def text_of(path: Path) -> str:
    return path.read_text() if path.exists() else ""


def read_ours(scratch: Path, cost: Cost) -> Result:
    sys.stderr.write(text_of(scratch / "stderr"))
    answer = loads(text_of(scratch / "stdout") or "{}")
    if answer.get("complete"):
        profiles = (found["strategies"] for found in answer["equilibria"])
        return Result(cost, frozenset(tuple(tuple(map(Fraction, own)) for own in profile) for profile in profiles))
    return Result(cost, Fraction(answer["value"]) if "value" in answer else None)


def read_qsopt(scratch: Path, cost: Cost) -> Result:
    value = re.search(r"status OPTIMAL\s+Value = (\S+)", text_of(scratch / SOLUTION))
    return Result(cost, Fraction(value[1]) if value else None)


def read_soplex(scratch: Path, cost: Cost) -> Result:
    if "[optimal]" not in text_of(scratch / "stdout"):
        return Result(cost, None)
    # A variable that is zero is not listed.
    value = re.search(r"^v\s+(\S+)", text_of(scratch / SOLUTION), re.MULTILINE)
    return Result(cost, Fraction(value[1] if value else 0))


def read_highs(scratch: Path, cost: Cost) -> Result:
    match text_of(scratch / "stdout").split():
        case [value, wall, cpu]:
            return Result(replace(cost, wall=float(wall), cpu=float(cpu)), Fraction(value), exact=False)
        case _:
            return Result(cost, None)


def read_lrsnash(scratch: Path, cost: Cost) -> Result:
    """In each paragraph, a line has a player, a strategy and a payoff. Any two of different players are a pair."""
    text = text_of(scratch / "stdout")
    equilibria: set[tuple[Strategy, ...]] = set()
    for paragraph in re.split(r"\n\s*\n", text):
        lines = [line.split() for line in paragraph.splitlines()]
        players = ([tuple(map(Fraction, line[1:-1])) for line in lines if line[:1] == [player]] for player in "12")
        equilibria.update(product(*players))
    return Result(cost, frozenset(equilibria) if "Number of equilibria found" in text else None)


def equiproof(program: Path) -> Solver:
    if not shutil.which(program):
        raise FileNotFoundError(f"{program} is not a program")
    solve = [str(program), "solve", "--json"]
    kinds = {Kind.ZERO_SUM: solve, Kind.BIMATRIX: [*solve, "--all"], Kind.TREE: [*solve, "--round-chance"]}
    return Solver(OURS, kinds, read_ours, "cargo build --release")


def for_programs(*command: str) -> dict[Kind, list[str]]:
    return {kind: list(command) for kind in (Kind.ZERO_SUM, Kind.TREE)}


PEERS = {
    peer.name: peer
    for peer in [
        Solver("QSopt_ex", for_programs("esolver", "-L", "-O", SOLUTION), read_qsopt, "apt install qsopt-ex"),
        Solver(
            "SoPlex",
            for_programs("soplex", "--readmode=1", "--solvemode=2", "-f0", "-o0", f"-X={SOLUTION}"),
            read_soplex,
            "conda install -c conda-forge soplex",
        ),
        Solver(
            "HiGHS",
            for_programs(sys.executable, str(Path(__file__).resolve().with_name("highs.py"))),
            read_highs,
            "pip install highspy",
            module="highspy",
        ),
        Solver("lrsnash", {Kind.BIMATRIX: ["lrsnash"]}, read_lrsnash, "apt install lrslib"),
    ]
}
