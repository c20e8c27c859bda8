"""Times the installed package against its own command, Nashpy, and plain Python."""

import argparse
import importlib
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple, TypeAlias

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


# The players, the start and `step`, written in the words that are given.
Rules: TypeAlias = tuple[int, Any, Callable[[Any], Any]]


class Turn(NamedTuple):
    who: int
    mine: int
    theirs: int
    total: int


def pig(words: Any, goal: int = 40) -> Rules:
    def step(state: Any) -> Any:
        who, mine, theirs, total = state
        if mine + total >= goal:
            return words.end([1 - who, who])
        rolls = [(1, (who, mine, theirs, total + pips)) for pips in range(2, 7)]
        moves = {"roll": words.chance([(1, (1 - who, theirs, mine, 0)), *rolls])}
        if total > 0:
            moves["hold"] = (1 - who, theirs, mine + total, 0)
        return words.choose(who, moves)

    return 2, (0, 0, 0, 0), step


def named_pig(words: Any, goal: int = 40) -> Rules:
    def step(state: Turn) -> Any:
        who, mine, theirs, total = state
        if mine + total >= goal:
            return words.end([1 - who, who])
        rolls = [(1, Turn(who, mine, theirs, total + pips)) for pips in range(2, 7)]
        moves = {"roll": words.chance([(1, Turn(1 - who, theirs, mine, 0)), *rolls])}
        if total > 0:
            moves["hold"] = Turn(1 - who, theirs, mine + total, 0)
        return words.choose(who, moves)

    return 2, Turn(0, 0, 0, 0), step


def solitaire_pig(words: Any, goal: int = 500) -> Rules:
    def step(state: Any) -> Any:
        bank, total = state
        if bank + total >= goal:
            return words.end(0)
        roll = words.chance([(1, (bank, 0))] + [(1, (bank, total + pips)) for pips in range(2, 7)])
        return words.pay(1, roll) if total == 0 else words.choose(0, {"roll": roll, "hold": (bank + total, 0)})

    return 1, (0, 0), step


def shut_the_box(words: Any, cards: int = 11) -> Rules:
    rolls = [(x, y) for y in range(1, (cards + 1) // 2 + 1) for x in range(1, y + 1)]

    def step(down: int) -> Any:
        def turn(*options: int) -> Any:
            return words.choose(0, {card: down ^ (1 << (card - 1)) for card in options if card <= cards})

        if down == (1 << cards) - 1:
            return words.end(0)
        return words.pay(1, words.chance([(1 if x == y else 2, turn(x, y, x + y)) for x, y in rolls]))

    return 1, 0, step


def red_is_good(words: Any, cards: int = 300, fractions: bool = False) -> Rules:
    """Draw cards until you stop: a red one wins 1, and a black one loses 1. Every state has odds of its own."""

    def step(state: Any) -> Any:
        red, black = state
        if red == 0 or black == 0:
            return words.end(red)
        odds = (Fraction(red, red + black), Fraction(black, red + black)) if fractions else state
        draw = [(odds[0], words.pay(1, (red - 1, black))), (odds[1], words.pay(-1, (red, black - 1)))]
        return words.choose(0, {"stop": words.end(0), "draw": words.chance(draw)})

    return 1, (cards, cards), step


def recursion(cards: int = 300) -> float:
    """The value of `red_is_good`, in floats."""

    @cache
    def value(red: int, black: int) -> float:
        if red == 0 or black == 0:
            return red
        return max(0, (red * (value(red - 1, black) + 1) + black * (value(red, black - 1) - 1)) / (red + black))

    return value(cards, cards)


# These words only list what comes next.
IDLE = SimpleNamespace(
    end=lambda payoffs: [],
    pay=lambda payoffs, after: [after],
    chance=lambda cases: [after for _, after in cases],
    choose=lambda player, moves: list(moves.values()),
)


def visit(players: int, start: Any, step: Callable[[Any], Any]) -> None:
    seen, pending = set(), [start]
    while pending:
        after = pending.pop()
        if type(after) is list:
            pending += after
        elif after not in seen:
            seen.add(after)
            pending.append(step(after))


def unfolding(name: str, game: Callable[[Any], Rules]) -> None:
    report(f"{name}, ep.rules", lambda: ep.rules(*game(ep)), 7)
    report("  Python, merely visiting the states", lambda: visit(*game(IDLE)), 7)


def functions() -> None:
    unfolding("Pig to 40", pig)
    unfolding("Pig to 40, in named tuples", named_pig)
    unfolding("Solitaire pig to 500", solitaire_pig)
    unfolding("Shut the box of 11", shut_the_box)
    unfolding("Red is good, 300 of each, in Fractions", lambda words: red_is_good(words, fractions=True))
    unfolding("Red is good, 300 of each", red_is_good)
    sys.setrecursionlimit(10_000)
    report("  Python, a memoised recursion in floats", recursion, 7)
    report("  policy()", ep.solve(ep.rules(*red_is_good(ep))).policy, 7)


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", nargs="?", default=str(Path(sys.executable).with_name("equiproof")))
    parser.add_argument("--small", action="store_true", help="only try the script, on one small table")
    options = parser.parse_args()
    command = options.command
    random = np.random.default_rng(0)
    if options.small:
        large(command, "20 × 20 integers", random.integers(-100, 101, (20, 20)))
        sys.exit()
    large(command, "400 × 400 integers", random.integers(-100, 101, (400, 400)))
    large(command, "400 × 400 floats of 3 places", random.random((400, 400)).round(3))
    small(random.integers(-1000, 1001, (10_000, 2, 3, 3)))
    functions()
