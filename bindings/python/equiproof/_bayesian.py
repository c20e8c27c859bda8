"""Bayesian games: types, their chances, and a table for each."""

from collections.abc import Hashable, Iterable, Mapping
from copy import deepcopy
from functools import partial
from typing import Any

from ._arrays import for_players, items, listed
from ._errors import InvalidInput
from ._game import Game
from ._labels import Matcher
from ._native import Next, chance, choose, end
from ._rules import rules
from ._tables import parts_of
from ._types import NumberLike, TableLike

# What a player knows who has no types.
_NO_TYPE = "any type"


def bayesian(
    types: Mapping[Any, tuple[NumberLike, TableLike]],
    informed: int | str,
    labels: Iterable[Iterable[object]] | None = None,
    players: Iterable[str] | None = None,
    *,
    title: str = "",
) -> Game:
    """A game of two players in which chance picks a type, and with it a table. They then choose at the same time.

    It is a tree, in which a player has an information set for each of her types.

    >>> from equiproof import solve
    >>> types = {"strong": (1, [[(-1, 1)], [(0, 2)]]), "weak": (3, [[(1, 0)], [(0, 2)]])}
    >>> solve(bayesian(types, informed=1, labels=[["enter", "stay out"], ["wait"]])).payoffs
    [Fraction(1, 2), Fraction(1, 4)]

    Args:
        types: For each type, its weight as in `chance`, and its table as `table` takes it.
        informed: The player who learns the type: 0 for the rows, 1 for the columns, or a name in `players`. With
            `"both"`, each key of `types` is a pair, and each player learns her own part.
        labels: The names of the rows, and those of the columns.
        players: The two players' names.
        title: The game's title.

    Raises:
        InvalidInput: As `table` and `chance` do, or if a type of one player has other actions in two tables.
    """
    if not isinstance(types, Mapping):
        raise InvalidInput(f"`types` is a dict {{type: (weight, table)}}, not a value of type {type(types).__name__}")
    who = None if players is None else [str(name) for name in listed(players, "players")]
    if who is not None and len(who) != 2:
        raise InvalidInput("a Bayesian game has two players")
    informed = _informed_player(informed, who or [])
    if labels is not None:
        labels = [listed(own, "a player's labels") for own in for_players(labels, who or ["", ""], "labels")]
    cases, matcher = {}, Matcher()
    for name, case in types.items():
        try:
            pair = items(case)
            if pair is None or len(pair) != 2:
                raise InvalidInput("give a pair (weight, table)")
            shape, lists, found, names = parts_of((pair[1],), None, labels, who, matcher)
            cases[name] = (pair[0], _at_once(shape, lists, names, _knowledge(name, informed)))
            who = who or found or None
        except InvalidInput as error:
            raise InvalidInput(f"type {name!r}: {error}") from None
    native = rules(who or 2, chance(cases), title=title)._native
    if not native.has_parameter():
        return Game(native)
    return Game(native, partial(bayesian, deepcopy(dict(types)), informed, labels, who, title=title))


def _informed_player(informed: int | str, names: list[str]) -> int | str:
    """0, 1 or "both"."""
    known: list[int | str] = [0, 1, "both", *names]
    if isinstance(informed, bool) or known.count(informed) != 1:
        raise InvalidInput(
            "`informed` is the player who knows the type, as 0, 1 or a name in `players`, "
            'or "both" if each type is a pair'
        )
    return names.index(informed) if isinstance(informed, str) and informed != "both" else informed


def _knowledge(name: Hashable, informed: object) -> tuple[Hashable, ...]:
    if informed != "both":
        return (name, _NO_TYPE) if informed == 0 else (_NO_TYPE, name)
    if not isinstance(name, tuple) or len(name) != 2:
        raise InvalidInput("if both are informed, a type is a pair")
    return name


def _at_once(shape: list[int], lists: list[list[Any]], names: list[list[str]], knows: tuple[Hashable, ...]) -> Next:
    if len(shape) != 2:
        raise InvalidInput(f"the table is for {len(shape)} players, and a Bayesian game has two")
    rows, columns = (
        list(own or map(str, range(1, count + 1))) for own, count in zip(names or [[], []], shape, strict=True)
    )
    if [len(set(rows)), len(set(columns))] != shape or [len(rows), len(columns)] != shape:
        raise InvalidInput(f"the table is {shape[0]} × {shape[1]}, so `labels` needs so many different names")
    cells = iter(zip(*lists, strict=True) if len(lists) == 2 else lists[0])
    after = {row: choose(1, {column: end(next(cells)) for column in columns}, knows[1]) for row in rows}
    return choose(0, after, knows[0])
