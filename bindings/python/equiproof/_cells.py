"""The cells of a table, as a plan names them."""

import re
from collections.abc import Sequence
from numbers import Integral
from typing import Any, TypeAlias

from ._errors import InvalidInput, Unsupported
from ._game import Game

CellLike: TypeAlias = Sequence[str] | Sequence[int]
"""Each player's strategy: all by their labels, or all by their positions from 0."""


class _Strategy:
    """In a cell that was played. To compare a label with a position would quietly make another plan."""

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Integral if isinstance(self, str) else str):
            form = "labels" if isinstance(self, str) else "positions"
            raise InvalidInput(
                f"`after` gets {form}, as `play` gives them, so {self!r} cannot be compared with {other!r}"
            )
        return bool(plain(self) == plain(other))

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(plain(self))


class _Label(_Strategy, str):
    pass


class _Position(_Strategy, int):
    pass


class _Cell(tuple[Any, ...]):
    """It equals a list too, as `play` may give one."""

    __hash__ = tuple.__hash__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple | list) and tuple(self) == tuple(other)

    def __ne__(self, other: object) -> bool:
        return not self == other


def plain(state: Any) -> Any:
    """A state in which a cell, or a part of one, is an ordinary value."""
    if isinstance(state, _Label | _Position):
        return str(state) if isinstance(state, _Label) else int(state)
    return tuple(map(plain, state)) if type(state) in (tuple, _Cell) else state


def has_labels(cell: Sequence[object]) -> bool:
    """Whether a cell is given by labels."""
    return isinstance(cell[0], str)


class Cells:
    """Turns the cells of one table from one form to another."""

    def __init__(self, table: Game) -> None:
        self.labels = table._native.strategy_names()
        if table._native.has_parameter():
            raise Unsupported("a repeated table has the discount as its one parameter, so its payoffs are numbers")
        if not self.labels:
            raise Unsupported(f"only a payoff table is repeated, and this is {table}")
        is_misleading = (
            re.fullmatch(r"\s*[-+]?\d+(\.0)?\s*", label) and label != str(position)
            for own in self.labels
            for position, label in enumerate(own)
        )
        self._has_numbers_as_labels = any(is_misleading)

    def positions(self, cell: object, what: str) -> list[int]:
        """Each player's strategy, from 0. `what` says where the cell came from."""
        players = len(self.labels)
        if not isinstance(cell, tuple | list) or len(cell) != players:
            raise InvalidInput(f"{what} is {cell!r:.60}, but a cell is a tuple of {players} labels or positions")
        if all(isinstance(label, str) for label in cell):
            return [self._labelled(player, label, what) for player, label in enumerate(cell)]
        if not all(isinstance(position, Integral) for position in cell):
            raise InvalidInput(f"{what} is {cell!r:.60}, but a cell has only labels, or only positions")
        if self._has_numbers_as_labels:
            raise InvalidInput(f"{what} is {cell!r:.60}, which could be positions or labels: give labels, as strings")
        for player, (position, own) in enumerate(zip(cell, self.labels, strict=True), 1):
            if not 0 <= position < len(own):
                raise InvalidInput(f"{what}: player {player} has the positions 0 to {len(own) - 1}, not {position}")
        return [int(position) for position in cell]

    def _labelled(self, player: int, label: str, what: str) -> int:
        own = self.labels[player]
        if label and own.count(label) == 1:
            return own.index(label)
        known = f"her labels are {own[:8]}" if any(own) else "she has no labels, so give positions from 0"
        count = "several strategies" if label and label in own else "no strategy"
        raise InvalidInput(f"{what}: player {player + 1} has {count} {label!r:.60}: {known}")

    def named(self, positions: list[int], by_labels: bool) -> tuple[Any, ...]:
        """The cell in either form."""
        labels = (_Label(own[at]) for own, at in zip(self.labels, positions, strict=True))
        return _Cell(labels if by_labels else map(_Position, positions))
