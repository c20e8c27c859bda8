"""Sums of impartial games."""

from collections.abc import Callable, Hashable, Iterable, Iterator, KeysView, Mapping, Sequence, ValuesView
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

from . import _native
from ._errors import InvalidInput
from ._game import Game

_Moves: TypeAlias = Callable[[Any], Mapping[Any, Iterable[Hashable]] | Iterable[Iterable[Hashable]]]


@dataclass(frozen=True)
class _Octal:
    code: str

    def __call__(self, heap: int) -> dict[tuple[int, int, int], list[int]]:
        first, _, others = self.code.partition(".")
        moves = {}
        for taken, digit in zip(range(heap + 1), map(int, (first or "0") + others), strict=False):
            rest = heap - taken
            for smaller in range(rest // 2 + 1 if digit & 4 else 1):
                parts = [part for part in (smaller, rest - smaller) if part]
                if digit >> len(parts) & 1:
                    moves[taken, smaller, rest - smaller] = parts
        return moves


def octal(code: str) -> Callable[[int], dict[tuple[int, int, int], list[int]]]:
    """The `moves` of an octal game, such as `"0.77"` for Kayles. With them, `impartial` takes heaps of any size.

    A label is `(taken, smaller part, larger part)`, with 0 for a part that is not left.

    >>> from equiproof import solve
    >>> solve(impartial([10**18], octal("0.77"))).period
    12
    """
    if not isinstance(code, str):
        raise InvalidInput(f'an octal code is a string, such as "0.77", not {code!r}')
    _native.octal(code, [], [], {})
    return _Octal(code)


def impartial(
    start: Iterable[Hashable],
    moves: _Moves,
    also: Iterable[Hashable] = (),
    *,
    title: str = "",
    state_limit: int | None = None,
) -> Game:
    """Two players move in turn in one position of the list `start`, and who cannot move loses.

    >>> from equiproof import solve
    >>> nim = impartial([3, 4, 5], lambda heap: {heap - left: [left] for left in range(heap)})
    >>> solve(nim).winning_moves
    [(0, '2')]

    Args:
        start: A list of positions. A position is any value that a state of `rules` can be.
        moves: Takes a position, and returns a dict from each move's label to the list of positions that it leaves, or
            a list of such lists, labelled from 0.
        also: Further positions to solve.
        title: The game's title.
        state_limit: The most positions to visit. The default is 16 million. In an octal game, a larger heap needs a
            proved period, and gets one winning move, not the list.
    """
    if not callable(moves):
        raise InvalidInput(f"`moves` is a function, or octal(code), not a value of type {type(moves).__name__}")
    start, also = _listed(start, "`start` is a list of positions"), _listed(also, "`also` is a list of positions")
    keywords: dict[str, Any] = {"title": title, "state_limit": state_limit}
    again = partial(impartial, start, moves, also, **keywords)
    if not isinstance(moves, _Octal):
        return Game(_native.impartial(start, also, partial(_pairs, moves), keywords), again)
    for heap in start + also:
        if not hasattr(heap, "__index__"):
            raise InvalidInput(f"a position of an octal game is a whole number of tokens, not {heap!r}")
    return Game(_native.octal(moves.code, start, also, keywords), again)


def _pairs(moves: _Moves, position: Hashable) -> list[tuple[Any, list[Any]]]:
    found = moves(position)
    wanted = "`moves` must return a dict {label: positions}, or a list of lists of positions"
    pairs = found.items() if isinstance(found, Mapping) else enumerate(_listed(found, wanted))
    return [(label, _listed(parts, "a move leaves a list of positions")) for label, parts in pairs]


def _listed(value: object, wanted: str) -> list[Any]:
    """A string or a named tuple is sure to be meant as one position."""
    is_one = isinstance(value, str) or hasattr(value, "_fields")
    if is_one or not isinstance(value, Sequence | Iterator | KeysView | ValuesView):
        raise InvalidInput(f"{wanted}, not {value!r}")
    return list(value)
