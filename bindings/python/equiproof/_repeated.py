"""A table that is repeated for ever."""

from collections.abc import Callable, Hashable
from copy import copy
from functools import partial
from typing import Any

from . import _inputs, _native
from ._cells import CellLike, Cells, has_labels, plain
from ._errors import InvalidInput
from ._game import Game
from ._result import Result
from ._types import GameLike, NumberLike


def repeated(
    table: GameLike,
    start: Hashable,
    play: Callable[[Any], CellLike],
    after: Callable[[Any, tuple[Any, ...]], Hashable],
    *,
    digits: int | None = None,
    time_limit: NumberLike | None = None,
) -> Result:
    """Finds the `discounts` at which a plan is subgame perfect in a table that is repeated for ever.

    The plan is one automaton for all players, whose states are values such as `rules` takes. This is the grim trigger:

    >>> dilemma = [[(8, 8), (0, 10)], [(10, 0), (3, 3)]]
    >>> repeated(dilemma, 0, lambda angry: (angry, angry), lambda angry, cell: int(angry or cell != (0, 0))).discounts
    [[2/7, 1)]

    Args:
        table: Anything that `equiproof.game` takes for a table.
        start: The first state.
        play: Takes a state, and returns the cell to play: a tuple of labels, or of positions from 0.
        after: Takes a state and any cell, named as `play` names cells, and returns the next state.
        digits: The decimals to show.
        time_limit: Stops the search after so many seconds.

    Raises:
        InvalidInput: If a cell is not the table's, or there are too many states. What the functions raise arrives as
            it is.
    """
    game = _automaton(_inputs.game(table), start, play, after)
    return Result(_native.ask(game._native, {"digits": digits, "time_limit": time_limit}), digits, game)


def _automaton(
    table: Game, start: Hashable, play: Callable[[Any], CellLike], after: Callable[[Any, tuple[Any, ...]], Hashable]
) -> Game:
    """Pickles call this by name."""
    for name, function in ("play", play), ("after", after):
        if not callable(function):
            raise InvalidInput(f"`{name}` is a function, not a value of type {type(function).__name__}")
    cells = Cells(table)
    by_labels: bool | None = None

    def positions(state: Hashable) -> list[int]:
        nonlocal by_labels
        cell = play(state)
        found = cells.positions(cell, f"play({state!r:.60})")
        if by_labels not in (None, has_labels(cell)):
            raise InvalidInput("`play` gives labels in one state and positions in another: keep to one of them")
        by_labels = has_labels(cell)
        return found

    def following(state: Hashable, played: list[int]) -> object:
        next_state = after(state, cells.named(played, bool(by_labels)))
        if next_state is None and start is not None:
            raise InvalidInput("`after` returned None: is a `return` missing?")
        return plain(next_state)

    native = _native.repeated(table._native, start, positions, following)
    return Game(native, partial(_automaton, table, start, play, after))


def with_plan(table: Game, sustain: CellLike | str | None, punish: CellLike | str | None, rounds: int | None) -> Game:
    """The table repeated with this plan, or the game as it is if there is none. Pickles call this by name."""
    if sustain is None and punish is None and rounds is None:
        return table
    if sustain is None or punish is None:
        raise InvalidInput("a plan for a repeated table needs both sustain=… and punish=…")
    cells = Cells(table)
    plan: list[str] | list[list[int]]
    if isinstance(sustain, str) and isinstance(punish, str):
        plan = [sustain, punish]
    else:
        plan = [cells.positions(sustain, "sustain"), cells.positions(punish, "punish")]
    native = _native.sustaining(table._native, plan, {"rounds": rounds})
    return Game(native, partial(with_plan, table, copy(sustain), copy(punish), rounds))
