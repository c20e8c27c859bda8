"""Payoff tables."""

from collections.abc import Iterable
from functools import partial
from itertools import product
from math import prod
from typing import Any, NamedTuple

from . import _native
from ._arrays import Array, array_of, for_players, is_array, listed
from ._errors import InvalidInput
from ._game import Game
from ._labels import Axis, Matcher
from ._types import TableLike


class _Payoffs(NamedTuple):
    """A flat list for each player, or one for a zero-sum game."""

    shape: list[int]
    lists: list[list[Any]]
    players_axis: int | None = None
    """Which index of the table, as it was given, told the players apart."""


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
            Frames, Series and xarray's arrays are matched by their labels, wherever they stand.
            Payoffs may be formulas in one `parameter`.
        cells: In place of those, one table that has each player's payoff in each cell.
        labels: For each player, a name for each strategy. The default is a frame's index and columns.
            Those same labels in another order put the strategies in that order.
        players: A name for each player. The default is the names of a frame's index and columns.
        title: The game's title.

    Raises:
        InvalidInput: If a table is ragged, holds what is not a finite number, or could be two different games.
    """
    if (cells is None) == (not payoffs):
        raise InvalidInput("give either a table for each player, or cells=… with all the payoffs of each cell")
    shape, lists, who, names = parts_of(payoffs, cells, labels, players, Matcher())
    return _of_lists(shape, lists, str(title), who, names)


def parts_of(
    payoffs: tuple[TableLike, ...],
    cells: TableLike | None,
    labels: Iterable[Iterable[object]] | None,
    players: Iterable[str] | None,
    matcher: Matcher,
) -> tuple[list[int], list[list[Any]], list[str], list[list[str]]]:
    """A table's shape, its flat lists of payoffs, and the names of its players and of their strategies."""
    if len(payoffs) == 1 and _is_several_arrays(payoffs[0]):
        payoffs = tuple(payoffs[0])
    arrays = [array_of(it, matcher) for it in payoffs or [cells]]
    if cells is not None:
        shape, lists, players_axis = _by_cell(arrays[0])
    else:
        shape, lists, players_axis = _by_player(arrays) if len(arrays) > 1 else _alone(arrays[0])
    axes = [matcher.axes.get(depth, Axis([])) for depth in range(len(arrays[0].shape))]
    seats = Axis([]) if players_axis is None else axes.pop(players_axis)
    who = _players(players, [axis.name for axis in axes], seats)
    lists = [lists[at] for at in seats.order_of(who) or seats.order_from(0) or range(len(lists))]
    if labels is None:
        names = [[] if axis.counts_up else axis.texts for axis in axes]
    else:
        names = [
            [str(label) for label in listed(own, "a player's labels")] for own in for_players(labels, who, "labels")
        ]
        lists = _in_order_of(names, axes, shape, lists)
    return shape, lists, who if any(who) else [], names if any(names) else []


def _of_lists(shape: list[int], lists: list[list[Any]], title: str, who: list[str], names: list[list[str]]) -> Game:
    """Pickles call this by name."""
    native = _native.table(shape, lists, title, who, names)
    return Game(native, partial(_of_lists, shape, lists, title, who, names) if native.has_parameter() else None)


def _players(given: Iterable[str] | None, axis_names: list[str], seats: Axis) -> list[str]:
    """`seats` has the labels of the index that tells the players apart."""
    if given is None:
        return axis_names if any(axis_names) or seats.are_integers else seats.texts
    who = [str(name) for name in listed(given, "players")]
    if any(name and name != own and name in axis_names for name, own in zip(who, axis_names, strict=False)):
        raise InvalidInput(
            f"the players are {who}, but the table's axes are named {axis_names}: "
            "the first player's strategies must be the rows"
        )
    return who


def _in_order_of(names: list[list[str]], axes: list[Axis], shape: list[int], lists: list[list[Any]]) -> list[list[Any]]:
    """Names that the table has already keep their payoffs. Any others rename the strategies as they stand."""
    orders = [None if axis.counts_up else axis.order_of(own) for axis, own in zip(axes, names, strict=False)]
    if len(orders) < len(shape) or not any(orders):
        return lists
    offsets = [[at * prod(shape[axis + 1 :]) for at in it or range(shape[axis])] for axis, it in enumerate(orders)]
    cells = list(map(sum, product(*offsets)))
    return [[own[cell] for cell in cells] for own in lists]


def _is_several_arrays(value: object) -> bool:
    """Whether it is a tuple such as `(A, B)`, as Nashpy holds a game."""
    return isinstance(value, tuple) and len(value) > 1 and all(is_array(it) and len(it.shape) > 1 for it in value)


def _alone(array: Array) -> _Payoffs:
    first, *inner = array.shape
    players = len(inner)
    if players == 0:
        raise InvalidInput("a table is a list of rows, but this is one list of numbers")
    if players == 1:
        return _Payoffs(array.shape, [array.entries])
    may_be_cells = inner[-1] == players and not array.ends_in_frames
    if array.has_cells or (first != players and may_be_cells):
        return _by_cell(array)
    if first != players and array.ends_in_frames:
        raise InvalidInput(
            f"frames of shape {tuple(array.shape)} are not a table for each of {players} players: "
            "if their columns are the players, say table(cells=payoffs)"
        )
    if first != players:
        raise InvalidInput(
            f"a table of shape {tuple(array.shape)} has neither a table for each of {players} players, "
            f"nor {players} payoffs in each cell"
        )
    if may_be_cells:
        raise InvalidInput(
            f"a table of shape {tuple(array.shape)} could be a table for each player, or all the payoffs of each cell: "
            "say which with table(*payoffs) or table(cells=payoffs)"
        )
    size = len(array.entries) // players
    return _Payoffs(inner, [array.entries[start : start + size] for start in range(0, len(array.entries), size)], 0)


def _by_cell(array: Array) -> _Payoffs:
    *shape, players = array.shape
    if players != len(shape):
        raise InvalidInput(f"each cell has {players} payoffs, but the table has strategies for {len(shape)} players")
    return _Payoffs(shape, [array.entries[player::players] for player in range(players)], players)


def _by_player(arrays: list[Array]) -> _Payoffs:
    shape = arrays[0].shape
    if len(shape) != len(arrays):
        raise InvalidInput(f"{len(arrays)} players need tables of {len(arrays)} dimensions, not of {len(shape)}")
    for player, array in enumerate(arrays, 1):
        if array.shape != shape:
            raise InvalidInput(
                f"player {player}'s table has the shape {tuple(array.shape)}, but player 1's has {tuple(shape)}: "
                "in every table the first player's strategies are the rows"
            )
    return _Payoffs(shape, [array.entries for array in arrays])
