"""Nested lists, numpy arrays and pandas frames, brought to one form without changing a number."""

from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass
from itertools import chain
from math import prod
from typing import Any

from ._errors import InvalidInput, LimitExceeded
from ._labels import Axis, Matcher, axes_of, by_player, is_frame, is_series, refuse_misread
from ._types import is_from

# Lists can share or contain each other, and so be far larger than the memory that they take.
_MOST_DEPTH = 64
_MOST_ENTRIES = 200_000_000


@dataclass
class Array:
    """The entries of a table, with the last index changing fastest."""

    shape: list[int]
    entries: list[Any]
    has_cells: bool = False
    """Whether the types alone show that the innermost level holds one cell's payoffs."""
    ends_in_frames: bool = False
    """Whether the innermost level is the columns of frames, which are strategies."""


def is_array(value: object) -> bool:
    """Whether it is a numpy array or a frame, or can stand for one."""
    return is_frame(value) or (hasattr(value, "__array__") and hasattr(value, "dtype") and _dimensions(value) > 0)


def _dimensions(value: object) -> int:
    return len(getattr(value, "shape", ()))


def items(value: Any) -> list[Any] | tuple[Any, ...] | None:
    """The items of anything that has them in order. An array's are nested lists."""
    if isinstance(value, list | tuple):
        return value
    if isinstance(value, int | float | str | bytes | Mapping | Set):
        return None
    if is_frame(value):
        # Column by column, since one common type could round an integer to a float.
        columns = [_array_items(value.iloc[:, column]) for column in range(value.shape[1])]
        return [list(row) for row in zip(*columns, strict=True)]
    if is_array(value):
        return _array_items(value)
    if is_from(value, "sympy", "MatrixBase"):
        return list(value.tolist())
    return list(value) if isinstance(value, Iterator | range) or _is_plain_sequence(value) else None


def _is_plain_sequence(value: object) -> bool:
    # Another library's frame may give its columns, where its user sees rows.
    return isinstance(value, Iterable) and not hasattr(value, "shape")


def _array_items(value: Any) -> list[Any]:
    array = value if is_from(value, "numpy", "ndarray") else value.__array__()
    kind = array.dtype.kind
    if kind not in "biufOUT":
        raise InvalidInput(f"an array of {array.dtype} does not hold real numbers")
    if kind == "f" and array.dtype.itemsize != 8:
        return list(_as_printed(array.tolist(), array.astype(str).tolist()))
    return list(array.tolist())


def _as_printed(floats: Any, texts: Any) -> Any:
    """As a double, the float32 that prints as 0.1 would be 0.10000000149011612. A whole one stays whole."""
    if isinstance(floats, list):
        return list(map(_as_printed, floats, texts))
    return floats if floats is None or (abs(floats) < 2.0**63 and floats % 1 == 0) else texts


def listed(value: object, what: str) -> list[Any]:
    """The items of a list of any type."""
    found = items(value)
    if found is None:
        raise InvalidInput(f"{what} must be a list, not a value of type {type(value).__name__}")
    return list(found)


def for_players(values: Any, players: list[str], what: str) -> list[Any]:
    """Something for each player, from a list, or from a dict or a Series by her name or number."""
    if isinstance(values, Mapping):
        axes, found = [Axis(list(values))], list(values.values())
    else:
        axes, found = axes_of(values), listed(values, what)
    if not axes or (axes[0].counts_up and not axes[0].order_of(players)):
        return found
    order = by_player(axes[0], players)
    if order is None:
        known = f"the players are {players}" if any(players) else "the players have no names, so give a list"
        raise InvalidInput(f"{what} are given for {axes[0].texts[:20]}, but {known}")
    return [found[at] for at in order]


def _matched_items(value: Any, depth: int, matcher: Matcher) -> Any:
    found = items(value)
    if not found or (type(value) in (list, tuple) and isinstance(found[0], int | float | list | tuple)):
        return found
    axes = axes_of(value)
    if is_frame(value):
        refuse_misread(value)
    elif not axes and all(is_series(row) and not isinstance(row.name, tuple | None) for row in found):
        # As in a frame that is made of them, the names of Series label the rows.
        names = Axis([row.name for row in found])
        axes = [names] if len(set(names.texts)) == len(found) else []
    return matcher.matched(found, axes, depth) if axes else found


def array_of(value: Any, matcher: Matcher) -> Array:
    """Refuses a table that is ragged or empty. Its entries are not yet known to be numbers.

    Its labelled parts come in the order of those that `matcher` has met before.
    """
    if type(value).__name__ == "ndarray" and value.dtype.kind in "biuf" and value.ndim and value.size:
        return Array(list(value.shape), _array_items(value.ravel()))
    level: list[Any] = [value]
    shape: list[int] = []
    are_tuples: list[bool] = []
    frames_end = None
    while (first := _matched_items(level[0], len(shape), matcher)) is not None:
        if not first:
            raise InvalidInput("the table is empty: a player has no strategy")
        if len(shape) == _MOST_DEPTH or prod(shape) * len(first) > _MOST_ENTRIES:
            raise LimitExceeded("the table is too large, or is nested too deeply")
        rows = [first, *(_matched_items(row, len(shape), matcher) for row in level[1:])]
        for position, row in enumerate(rows):
            if row is None or len(row) != len(first):
                here, there = _indices(shape, position), _indices(shape, 0)
                fault = "is not a list" if row is None else f"has length {len(row)}"
                raise InvalidInput(f"the table is ragged: {here} {fault}, but {there} has length {len(first)}")
        if any(is_frame(row) for row in level if not isinstance(row, list | tuple)):
            frames_end = len(shape) + 2
        are_tuples.append(all(isinstance(row, tuple) for row in level))
        shape.append(len(first))
        level = list(chain.from_iterable(row or () for row in rows))
    if not shape:
        raise InvalidInput(f"a value of type {type(value).__name__} is neither a game nor a table of payoffs")
    objects_within = is_array(value) and _dimensions(value) == len(shape) - 1
    has_cells = objects_within or (are_tuples[-1] and not any(are_tuples[:-1]))
    return Array(shape, level, has_cells, ends_in_frames=frames_end == len(shape))


def _indices(shape: list[int], position: int) -> str:
    return "".join(f"[{position // prod(shape[axis + 1 :]) % count}]" for axis, count in enumerate(shape))
