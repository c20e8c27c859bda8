"""The speed that the project aims at."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Target:
    """So many times faster than the fastest of these peers."""

    times: int
    peers: tuple[str, ...]
    megabytes: int | None = None


QSOPT, SOPLEX, HIGHS, LRSNASH = ("QSopt_ex",), ("SoPlex",), ("HiGHS",), ("lrsnash",)

TARGETS = {
    "dense-200": Target(20, QSOPT + SOPLEX),
    "dense-400": Target(50, QSOPT + SOPLEX),
    "dense-1000": Target(3, HIGHS, megabytes=1000),
    "hilbert-40": Target(1, QSOPT),
    "ties-40": Target(1, QSOPT),
    "span-40": Target(1, QSOPT),
    "blotto-20-20-4": Target(1, QSOPT),
    "bimatrix-16": Target(100, LRSNASH),
    "degenerate-8": Target(1, LRSNASH),
    "degenerate-10": Target(1, LRSNASH),
    "leduc": Target(1, QSOPT),
    "dice-6": Target(2, QSOPT, megabytes=1000),
}
# goofspiel-4 is there for its value, which is 0. No peer finishes the larger bimatrix games.
DEFAULT_GAMES = [*TARGETS, "bimatrix-20", "bimatrix-24", "degenerate-6", "goofspiel-4"]
