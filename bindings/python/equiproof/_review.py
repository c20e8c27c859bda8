"""Comparing two proofs, and timing a game."""

import json
from dataclasses import dataclass, field
from fractions import Fraction

from . import _inputs, _native
from ._solving import ProofLike, checked
from ._types import GameLike, NumberLike, TableLike


@dataclass(frozen=True)
class Changes:
    """The changes of one sort between two proofs."""

    count: int
    """How many there are."""
    shown: list[str]
    """The first few in words, or all of them under `full=True`."""


@dataclass(frozen=True)
class Diff:
    """What differs between two proofs. It is true if anything does, and prints in words."""

    game: Changes
    """In the rules, the numbers and the names of the game."""
    value: Changes
    """In the value, the payoffs and all else of the answer but the play."""
    play: Changes
    """In the strategies, or the best moves."""
    _summary: str = field(repr=False, compare=False)

    def __bool__(self) -> bool:
        return any(changes.count for changes in (self.game, self.value, self.play))

    def __str__(self) -> str:
        return self._summary


def diff(old: ProofLike, new: ProofLike, /, *, digits: int | None = None, full: bool = False) -> Diff:
    """Verifies two proofs, and says what differs. Two proofs of one answer about one game are the same.

    >>> from equiproof import hagar, solve
    >>> diff(solve(hagar([1, 3, 4, 8])), solve(hagar([1, 3, 4, 9]))).game.shown
    ['the gold of castle 4: 8 -> 9']
    """
    text, summary = checked(old)._verified.diff(checked(new)._verified, {"digits": digits, "full": full})
    fields = json.loads(text)
    game, value, play = (Changes(fields[sort]["count"], fields[sort]["shown"]) for sort in ("game", "value", "play"))
    return Diff(game, value, play, summary.rstrip())


@dataclass(frozen=True)
class Benchmark:
    """The seconds that each stage took in its quickest run."""

    fast: float | None
    """To solve the game in floating point, or `None` if that gave no answer."""
    solve: float
    """To find the proof."""
    check: float
    """To check it."""
    fast_error: Fraction | None
    """How far floating point is from the proved answer; where equilibria may differ, its largest regret."""


def bench(game: GameLike, /, *others: TableLike, within: NumberLike | None = None) -> Benchmark:
    """Times floating point, the exact solver and the checker on a game. The arguments are as for `solve`."""
    return Benchmark(*_native.time(_inputs.game(game, *others)._native, {"within": within}))
