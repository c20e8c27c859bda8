"""The three puzzles."""

import json
import re
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Literal

from . import _native
from ._arrays import listed
from ._errors import InvalidInput
from ._formula import Formula
from ._game import Game
from ._types import NumberLike

_PLACES = (r"(?P<cause>.*) at line (?P<line>\d+) column \d+", r"line (?P<line>\d+), column \d+: (?P<cause>.*)")


def hagar(gold: Iterable[NumberLike], battalions: int = 1) -> Game:
    """Hagar's raid. He attacks one castle, and gets its gold unless the king guards it.

    >>> hagar([1, 3, 4, 8])
    <Game: Hagar's raid on 4 castles with gold 1, 3, 4, 8>

    Args:
        gold: Each castle's gold, which may be a formula in a `parameter`.
        battalions: How many castles the king guards.
    """
    amounts = listed(gold, "gold")
    texts = [it.to_python() if isinstance(it, Formula) else _number(it, "gold") or "None" for it in amounts]
    formulas = [it for it in amounts if isinstance(it, Formula)]
    return _puzzle("hagar", formulas, gold=texts, battalions=_number(battalions, "battalions"))


def pirates(
    count: int,
    coins: int,
    *,
    majority: NumberLike | None = None,
    votes: Iterable[int] | None = None,
    merciful: bool = False,
    ties: Literal["senior", "junior", "random", "cautious"] = "senior",
    offer: Iterable[int] | None = None,
) -> Game:
    """The pirates' split. The most senior offers a split, and goes overboard if the vote fails.

    Args:
        count: How many pirates there are.
        coins: How many coins they split.
        majority: What passes an offer: `"strict"` (the default), `"half"`, or at least a share such as `"2/3"`.
        votes: In place of that, the votes that pass an offer with 1, 2, … pirates aboard.
        merciful: Whether a pirate who gains and loses nothing by an offer votes for it.
        ties: Which of several equally cheap votes a proposer buys.
        offer: A split to put to the vote, most senior first.
    """
    return _puzzle(
        "pirates",
        count=_number(count, "count"),
        coins=_number(coins, "coins"),
        majority=_number(majority, "majority"),
        votes=_numbers(votes, "votes"),
        merciful=merciful,
        ties=ties,
        offer=_numbers(offer, "offer"),
    )


def greater_than(
    n: int | None = None,
    players: int | None = None,
    *,
    goal: Literal["points", "survive"] | None = None,
    ties: Literal["low", "high"] | None = None,
    fraction: NumberLike | None = None,
    calls: Iterable[int] | None = None,
    secret: int | None = None,
    one_lap: bool = False,
    digits: int | None = None,
) -> Game:
    """The Greater Than game, in which players take turns to call rising numbers below a secret one.

    Args:
        n: The secret is drawn from 1 to `n`. It is left out with `one_lap`.
        players: How many players take turns.
        goal: What all players want. The default is points.
        ties: Which of several equally good calls a player makes. The default is the low one.
        fraction: Asks what "always raise by this fraction of what is left" earns, and for the best reply.
        calls: Asks for the scores of the round with these calls.
        secret: The secret of that round.
        one_lap: Asks for the best fraction of the one-lap estimate, as a proved interval.
        digits: The decimal places of that interval.
    """
    if players is None:
        raise InvalidInput("say how many play, as in greater_than(20, players=3)")
    return _puzzle(
        "greater-than",
        n=_number(n, "n"),
        players=_number(players, "players"),
        goal=goal,
        ties=ties,
        fraction=_number(fraction, "fraction"),
        calls=_numbers(calls, "calls"),
        secret=_number(secret, "secret"),
        one_lap=one_lap,
        digits=_number(digits, "digits"),
    )


def _number(value: object, what: str) -> str | None:
    try:
        return None if value is None else _native.spell(value)
    except InvalidInput as error:
        raise type(error)(f"{what}: {error}") from None


def _numbers(values: object, what: str) -> list[str | None] | None:
    return None if values is None else [_number(value, what) or "None" for value in listed(values, what)]


def _puzzle(kind: str, formulas: Sequence[Formula] = (), /, **fields: object) -> Game:
    """`formulas` are those that the fields spell. Pickles call this by name."""
    # With a field on each line, the line of an error tells the keyword.
    lines = [f'"{name}": {json.dumps(value, default=_plain)}' for name, value in {**fields, "kind": kind}.items()]
    try:
        text = "{" + ",\n".join(lines) + "}"
        native = _native.read(text.encode(), None, {"input_format": "json", "formulas": formulas})
    except InvalidInput as error:
        place = next(filter(None, (re.fullmatch(pattern, str(error)) for pattern in _PLACES)), None)
        if place is None:
            raise
        raise type(error)(f"{[*fields, 'kind'][int(place['line']) - 1]}: {place['cause']}") from None
    return Game(native, partial(_puzzle, kind, formulas, **fields) if formulas else None)


def _plain(value: object) -> object:
    return value.tolist() if hasattr(value, "tolist") else repr(value)
