"""The labels of frames, Series and xarray's arrays, by which their entries are matched."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import Any

from ._errors import InvalidInput
from ._types import is_from

# pandas tells repeated headings apart as 1, 1.1, 1.2.
_NUMBER = re.compile(r"\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+|/\d+)?(\.\d+)?\s*")


@dataclass
class Axis:
    """The labels along one index of a table."""

    labels: list[Any]
    name: str = ""

    @property
    def texts(self) -> list[str]:
        """The labels as a game holds them."""
        return [str(label) for label in self.labels]

    @property
    def counts_up(self) -> bool:
        """Whether they are 0, 1, 2 …, which pandas gives where nobody gave any."""
        return self.texts == [str(position) for position in range(len(self.labels))]

    @property
    def are_integers(self) -> bool:
        """Whether each label is an integer, and so may be a position."""
        return all(isinstance(label, Integral) and not isinstance(label, bool) for label in self.labels)

    def order_of(self, names: Sequence[str]) -> list[int] | None:
        """Where each of these names stands. `None` unless they are just the labels, each once."""
        position = {text.strip(): at for at, text in enumerate(self.texts)}
        wanted = [name.strip() for name in names]
        if len(position) < len(self.labels) or sorted(wanted) != sorted(position):
            return None
        return [position[name] for name in wanted]

    def order_from(self, first: int) -> list[int] | None:
        """The same for the numbers from `first` on."""
        return self.order_of([str(first + position) for position in range(len(self.labels))])


def is_frame(value: object) -> bool:
    """Whether it is a pandas frame."""
    return is_from(value, "pandas", "DataFrame")


def is_series(value: object) -> bool:
    """Whether it is a pandas Series."""
    return is_from(value, "pandas", "Series")


def axes_of(value: Any) -> list[Axis]:
    """An axis for each dimension, or none if the type has no labels."""
    if type(value) in (list, tuple):
        return []
    if is_frame(value) or is_series(value):
        return [Axis(list(axis), "" if axis.name is None else str(axis.name)) for axis in value.axes]
    if is_from(value, "xarray", "DataArray"):
        return [Axis(list(value.get_index(it)), re.sub(r"^dim_\d+$", "", str(it))) for it in value.dims]
    return []


def refuse_labels(value: object) -> None:
    """For the words of rules, which the native module calls before any player has a name."""
    axes = axes_of(value)
    if is_frame(value) or not all(axis.counts_up for axis in axes):
        raise InvalidInput(
            f"the labels of a {type(value).__name__} cannot be matched here: put it in the order that is needed, "
            "and give .values.tolist()"
        )


def refuse_misread(frame: Any) -> None:
    """`read_csv` makes payoffs of a file's first column, and labels of its first line, whatever they hold."""
    rows, columns = axes_of(frame)
    first = columns.labels[0]
    if not rows.counts_up or not all(isinstance(label, str) for label in columns.labels):
        return
    is_numbered = columns.counts_up or columns.order_from(1) == list(range(len(columns.labels)))
    numbers = [bool(_NUMBER.fullmatch(label)) for label in columns.labels]
    if first in ("Unnamed: 0", "index") or (not numbers[0] and len(numbers) > 1 and all(numbers[1:])):
        raise InvalidInput(
            f"the frame's column {first!r} may hold the labels of its rows: if so, make it the index, as "
            "pd.read_csv(path, index_col=0) does; if it holds payoffs, give frame.to_numpy()"
        )
    if all(numbers) and not is_numbered:
        raise InvalidInput(
            f"the frame's column labels, from {first!r} on, may be a first row of payoffs: if so, read it with "
            "pd.read_csv(path, header=None); if they are labels, label the rows too, or give frame.to_numpy()"
        )


class Matcher:
    """Puts the labelled parts of a game's tables in one order: at each depth, that of the first to have labels."""

    def __init__(self) -> None:
        self.axes: dict[int, Axis] = {}
        self._names: dict[int, list[str]] = {}

    def matched(self, entries: Any, axes: list[Axis], depth: int) -> Any:
        """Nested lists whose outermost levels have these axes, and lie so deep in their table."""
        names = [axis.name for axis in axes]
        first = self._names.setdefault(depth, names)
        if names != first and sorted(names) == sorted(first):
            raise InvalidInput(
                f"the frames' axes are named {first} and {names}, so the second may be transposed: "
                "both must have the first player's strategies as rows, under the same name"
            )
        kinds = ["rows", "columns"] if len(axes) == 2 else ["labels"] * len(axes)
        wanted = [self.axes.setdefault(level, axis) for level, axis in enumerate(axes, depth)]
        return _reordered(entries, list(map(_positions, wanted, axes, kinds)))


def _reordered(entries: Any, orders: list[list[int] | None]) -> Any:
    if not any(orders):
        return entries
    return [_reordered(entries[position], orders[1:]) for position in orders[0] or range(len(entries))]


def _positions(first: Axis, other: Axis, kind: str) -> list[int] | None:
    """`None` if they agree, or differ in length, which is told as a fault of shape."""
    wanted, given = first.labels, other.labels
    if len(wanted) != len(given) or first is other or list(map(repr, wanted)) == list(map(repr, given)):
        return None
    position = {label: index for index, label in enumerate(given)}
    if len(position) < len(given) or len(set(wanted)) < len(wanted):
        raise InvalidInput(f"the tables' {kind} cannot be matched: their labels repeat, and differ in order")
    for label in wanted:
        if label not in position:
            raise InvalidInput(f"the tables' {kind} differ: the first has {label!r}, and another does not")
    return [position[label] for label in wanted]


def by_player(axis: Axis, players: list[str]) -> list[int] | None:
    """Where each player stands on an axis: by her name, or else by her number from 0 or from 1."""
    if len(axis.labels) != len(players):
        return None
    return axis.order_of(players) or axis.order_from(0) or axis.order_from(1)
