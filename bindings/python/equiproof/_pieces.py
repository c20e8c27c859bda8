"""The answer on one part of a parameter's range."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

from ._answer import Answer
from ._decision import Decision
from ._fields import reader
from ._formula import Formula, read_formula
from ._intervals import Interval


def _formula(name: str, text: str) -> Formula | float:
    return float(text) if text in ("inf", "-inf") else read_formula(text, name)


class Policy(Interval):
    """The moves on a part of a piece of a game on states."""

    def __init__(self, found: dict[str, Any], name: str) -> None:
        super().__init__(found)
        self._found, self._name = found, name

    @cached_property
    def decisions(self) -> list[Decision[Formula]]:
        """The proved move at every decision."""
        return list(map(reader(Decision, partial(_formula, self._name)), self._found["decisions"]))

    def _key(self) -> object:
        return self._found, self._name

    def __repr__(self) -> str:
        return f"<Policy: {self._name} in {super().__repr__()}, decisions={len(self._found['decisions'])}>"


class Piece(Interval, Answer[Formula]):
    """An interval, with the attributes of an ordinary result that hold on all of it.

    Each number is a `Formula`, unless it is infinite. If the piece is one irrational point, the parameter stands for
    that point.
    """

    def __init__(self, found: dict[str, Any], name: str) -> None:
        super().__init__(found)
        self._raw, self._name = found, name

    @cached_property
    def policies(self) -> list[Policy]:
        """Games on states: the moves, which may change where the answer does not. For other games it is empty."""
        return [Policy(found, self._name) for found in self._raw.get("policies", ())]

    def _reads_numbers(self) -> Callable[[str], Any]:
        return partial(_formula, self._name)

    def _key(self) -> object:
        return self._raw, self._name

    def _shown(self, name: str) -> object:
        return getattr(self, name)

    def __repr__(self) -> str:
        return f"<Piece: {', '.join([f'{self._name} in {super().__repr__()}', *self._headlines()])}>"
