"""Payoff tables."""

from collections.abc import Iterable
from typing import Any

from . import _native
from ._arrays import Array, array_of, is_array, listed
from ._errors import InvalidInput
from ._game import Game
from ._types import TableLike


def table(
    *payoffs: TableLike,
    cells: TableLike | None = None,
    labels: Iterable[Iterable[object]] | None = None,
    players: Iterable[str] | None = None,
    title: str = "",
) -> Game:
    """A game in strategic form.

    >>> table([[3, 0], [5, 1]], [[3, 5], [0, 1]], labels=[["C", "D"], ["C", "D"]], players=["Ann", "Bob"])
    <Game: a 2 × 2 table of pairs: Ann (C, D) against Bob (C, D)>

    Args:
        payoffs: A table for each player, as nested lists, a numpy array or a pandas frame. In all of them the first
            player's strategy is the first index. One matrix alone is zero-sum, and one table of tuples is `cells`.
            Frames are matched by their labels.
        cells: In place of those, one table that has each player's payoff in each cell.
        labels: For each player, a name for each strategy. The default is a frame's index and columns.
        players: A name for each player. The default is the names of a frame's index and columns.
        title: The game's title.

    Raises:
        InvalidInput: If a table is ragged, holds what is not a finite number, or could be two different games.
    """
    if (cells is None) == (not payoffs):
        raise InvalidInput("give either a table for each player, or cells=… with all the payoffs of each cell")
    arrays = [array_of(it) for it in payoffs or [cells]]
    if cells is not None:
        shape, lists = _by_cell(arrays[0])
    elif len(arrays) > 1:
        shape, lists = _by_player(arrays)
    elif len(arrays[0].shape) > 2 and _is_several_arrays(payoffs[0]):
        return table(*payoffs[0], labels=labels, players=players, title=title)
    else:
        shape, lists = _alone(arrays[0])
    frame = next((array for array in arrays if array.labels), Array([], []))
    if labels is None:
        labels = [[] if _counts_up(axis) else axis for axis in frame.labels]
    names = [[str(label) for label in listed(own, "a player's labels")] for own in listed(labels, "labels")]
    who = [str(name) for name in listed(frame.names if players is None else players, "players")]
    return Game(_native.table(shape, lists, str(title), who if any(who) else [], names if any(names) else []))


def _is_several_arrays(value: object) -> bool:
    """Whether it is a tuple such as `(A, B)`, as Nashpy holds a game."""
    return isinstance(value, tuple) and all(map(is_array, value))


def _counts_up(labels: list[Any]) -> bool:
    return [str(label) for label in labels] == [str(position) for position in range(len(labels))]


def _alone(array: Array) -> tuple[list[int], list[list[Any]]]:
    first, *inner = array.shape
    players = len(inner)
    if players == 0:
        raise InvalidInput("a table is a list of rows, but this is one list of numbers")
    if players == 1:
        return array.shape, [array.entries]
    if array.has_cells or (first != players and inner[-1] == players):
        return _by_cell(array)
    if first != players:
        raise InvalidInput(
            f"a table of shape {tuple(array.shape)} has neither a table for each of {players} players, "
            f"nor {players} payoffs in each cell"
        )
    if inner[-1] == players:
        raise InvalidInput(
            f"a table of shape {tuple(array.shape)} could be a table for each player, or all the payoffs of each cell: "
            "say which with table(*payoffs) or table(cells=payoffs)"
        )
    size = len(array.entries) // players
    return inner, [array.entries[start : start + size] for start in range(0, len(array.entries), size)]


def _by_cell(array: Array) -> tuple[list[int], list[list[Any]]]:
    *shape, players = array.shape
    if players != len(shape):
        raise InvalidInput(f"each cell has {players} payoffs, but the table has strategies for {len(shape)} players")
    return shape, [array.entries[player::players] for player in range(players)]


def _by_player(arrays: list[Array]) -> tuple[list[int], list[list[Any]]]:
    shape = arrays[0].shape
    if len(shape) != len(arrays):
        raise InvalidInput(f"{len(arrays)} players need tables of {len(arrays)} dimensions, not of {len(shape)}")
    for player, array in enumerate(arrays, 1):
        if array.shape != shape:
            raise InvalidInput(
                f"player {player}'s table has the shape {tuple(array.shape)}, but player 1's has {tuple(shape)}: "
                "in every table the first player's strategies are the rows"
            )
    if len(arrays) == 2 and all(array.labels for array in arrays):
        return shape, [arrays[0].entries, _aligned(arrays[1], arrays[0])]
    return shape, [array.entries for array in arrays]


def _aligned(frame: Array, first: Array) -> list[Any]:
    """The second frame's entries, in the order of the first one's labels."""
    if frame.names != first.names and frame.names == first.names[::-1]:
        raise InvalidInput(
            f"the frames' axes are named {first.names} and {frame.names}, so the second may be transposed: "
            "both must have the first player's strategies as rows, under the same name"
        )
    rows, columns = map(_positions, first.labels, frame.labels, ["rows", "columns"])
    return [frame.entries[row * len(columns) + column] for row in rows for column in columns]


def _positions(wanted: list[Any], given: list[Any], axis: str) -> list[int]:
    if list(map(repr, wanted)) == list(map(repr, given)):
        return list(range(len(given)))
    position = {label: index for index, label in enumerate(given)}
    if len(position) < len(given) or len(set(wanted)) < len(wanted):
        raise InvalidInput(f"the frames' {axis} cannot be matched: their labels repeat, and differ in order")
    for label in wanted:
        if label not in position:
            raise InvalidInput(f"the frames' {axis} differ: the first has {label!r}, and the second does not")
    return [position[label] for label in wanted]
