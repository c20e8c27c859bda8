"""Other solvers' answers, written as the text that `audit` reads."""

import json
import os
from collections.abc import Iterable, Mapping
from numbers import Integral, Number
from typing import Any

from . import _native
from ._answer import Equilibrium
from ._arrays import is_array, items
from ._errors import InvalidInput
from ._files import text_of
from ._game import Game
from ._labels import Axis, axes_of, by_player, is_frame
from ._policies import is_policy, tabulated
from ._result import Result
from ._types import is_from

_MOST_DEPTH = 20


def written(claims: Any, game: Game) -> str:
    """Text stays as it is. Anything else becomes a Python literal, with the digits that printing would drop."""
    if isinstance(claims, str | bytes | os.PathLike):
        return text_of(claims, "a claim")
    return _Writer(game).literal(claims, 0, None)


class _Writer:
    """Labels are matched with the game's, so each part is written with the player whose strategy it would be."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.players = game._native.player_names()
        self.strategies = game._native.strategy_names()

    def literal(self, value: Any, depth: int, player: int | None) -> str:
        if depth > _MOST_DEPTH:
            raise InvalidInput("the claims are nested too deeply")
        if isinstance(value, str):
            return json.dumps(value, ensure_ascii=False)
        if isinstance(value, Number):
            numer, _, denom = _native.spell(value).partition("/")
            return f"Fraction({numer}, {denom})" if denom else numer
        value = self._unwrapped(value)
        if isinstance(value, Mapping):
            return self._dictionary(value.items(), depth)
        if axes := axes_of(value):
            return self._labelled(value, axes, depth, player)
        inner = self._items(self._by_their_names(_entries(value)), depth)
        return f"({inner})" if isinstance(value, tuple) and len(value) > 1 else f"[{inner}]"

    def _items(self, entries: list[Any], depth: int) -> str:
        is_profile = len(entries) == len(self.players)
        return ", ".join(self.literal(it, depth + 1, at if is_profile else None) for at, it in enumerate(entries))

    def _dictionary(self, pairs: Iterable[tuple[Any, Any]], depth: int) -> str:
        def pair(key: Any, value: Any) -> str:
            is_id = isinstance(key, Integral) and not isinstance(key, bool)
            name = _native.spell(key) if is_id else str(key)
            written = self.literal(value, depth + 1, self._player(name))
            return f"{name if is_id else json.dumps(name, ensure_ascii=False)}: {written}"

        return f"{{{', '.join(pair(key, value) for key, value in pairs)}}}"

    def _player(self, key: str) -> int | None:
        names = [name.strip() or str(number) for number, name in enumerate(self.players, 1)]
        fits = [at for at, name in enumerate(names) if name.lower() == key.strip().lower()]
        return next((at for at in fits if len(fits) == 1 or names[at] == key.strip()), None)

    def _by_their_names(self, entries: list[Any]) -> list[Any]:
        """A Series for each player may say whose it is, by its own name or by that of its index."""
        if len(entries) != len(self.players) or not all(len(axes_of(it)) == 1 for it in entries):
            return entries
        for names in [axes_of(it)[0].name for it in entries], [it.name for it in entries]:
            if order := self._seats(names):
                return [entries[at] for at in order]
        return entries

    def _seats(self, names: list[Any]) -> list[int] | None:
        """Those that name a player go to her place, and the others fill the rest in order."""
        whose = [self.players.index(name) if name and self.players.count(name) == 1 else None for name in names]
        named = [player for player in whose if player is not None]
        if not named or len(set(named)) < len(named):
            return None
        rest = iter(at for at, player in enumerate(whose) if player is None)
        return [whose.index(player) if player in named else next(rest) for player in range(len(names))]

    def _labelled(self, value: Any, axes: list[Axis], depth: int, player: int | None) -> str:
        axis = axes[0]
        if is_frame(value):
            if player is None and axes[1].order_of(self.players) and not axis.order_of(self.players):
                axis, entries = axes[1], [value.iloc[:, at] for at in range(value.shape[1])]
            else:
                entries = [value.iloc[at] for at in range(len(value))]
        else:
            entries = list(value) if len(axes) > 1 else _entries(value)
        are_numbers = all(isinstance(it, Number) for it in entries)
        is_flat = axis.texts == [name for own in self.strategies for name in own] and len(self.players) > 1
        order: Iterable[int] | None
        if are_numbers and is_flat:
            order = range(len(entries))
        elif are_numbers and player is not None and self.strategies:
            order = _in_strategy(axis, self.strategies[player])
            if order is None and axis.are_integers and not any(self.strategies[player]):
                axis = _from_one(axis, len(self.strategies[player]))
        else:
            order = (None if are_numbers else by_player(axis, self.players)) or axis.order_from(0)
        if order is None:
            return self._dictionary(zip(axis.labels, entries, strict=True), depth)
        return f"[{self._items([entries[at] for at in order], depth)}]"

    def _unwrapped(self, value: Any) -> Any:
        """The profiles that a solver's own type holds."""
        if type(value) in (list, tuple, dict):
            return value
        if isinstance(value, Equilibrium):
            return value.strategies
        if isinstance(value, Result):
            labels = {"labels": value.labels} if value.labels else {}
            each = [{"strategies": it.strategies, **labels} for it in value.equilibria or []]
            if not each and not value.strategies:
                raise InvalidInput("this result has no strategies to audit")
            return each or {"strategies": value.strategies, **labels}
        if is_from(value, "pygambit", "MixedStrategyProfile"):
            return [self._gambit_mix(value[player], at) for at, player in enumerate(value.game.players)]
        if is_from(value, "pygambit", "MixedBehaviorProfile"):
            return [_gambit_behavior(value[player]) for player in value.game.players]
        if type(value).__module__.startswith("pygambit") and hasattr(value, "equilibria"):
            return list(value.equilibria)
        if type(value).__module__.startswith("pygambit") and hasattr(value, "equilibrium"):
            return [] if value.equilibrium is None else [value.equilibrium]
        return tabulated(value, self.game._spiel) if is_policy(value) else value

    def _gambit_mix(self, mix: Any, player: int) -> list[Any]:
        """pygambit numbers the strategies that nobody labelled, and those go in order."""
        axis, chances = Axis([getattr(key, "label", key) for key, _ in mix]), [chance for _, chance in mix]
        if player >= len(self.strategies) or axis.order_from(1) == list(range(len(chances))):
            return chances
        return [chances[at] for at in axis.order_of(self.strategies[player]) or range(len(chances))]


def _gambit_behavior(behavior: Any) -> list[list[Any]]:
    """Before version 17, to iterate gives the actions of all sets in one run, and in 16.7 it fails."""
    mixes = behavior.mixed_actions() if hasattr(behavior, "mixed_actions") else behavior
    return [[chance for _, chance in mix] for _, mix in mixes]


def _entries(value: Any) -> list[Any]:
    found = items(value)
    if found is None:
        raise InvalidInput(f"a value of type {type(value).__name__} is not a profile, nor a part of one")
    if is_array(value) and getattr(value.dtype, "kind", "") == "f" and len(value.shape) == 1:
        return list(value.__array__())
    return list(found)


def _in_strategy(axis: Axis, names: list[str]) -> Iterable[int] | None:
    """The order of a player's probabilities, unless they must go by name."""
    in_order = range(len(axis.labels))
    if axis.texts == names:
        return in_order
    if order := axis.order_of(names):
        return order
    if axis.counts_up:
        return in_order
    if len(axis.labels) != len(names):
        return None
    # Where the game has no names, words contradict nothing.
    return axis.order_from(0) or (None if any(names) or axis.are_integers else in_order)


def _from_one(axis: Axis, count: int) -> Axis:
    """The numbers of some strategies without labels, counted from 1 as `audit` reads them."""
    if 0 in axis.labels:
        return Axis([label + 1 for label in axis.labels])
    if all(label < count for label in axis.labels):
        raise InvalidInput(f"the index {axis.labels} could count strategies from 0 or from 1: give one for each")
    return axis
