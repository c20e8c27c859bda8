"""When two values are one information set, one move, or one state."""

import enum
from collections import namedtuple
from decimal import Decimal
from fractions import Fraction as F

import equiproof as ep
import numpy as np
import pytest

Seen, Heard = namedtuple("Seen", "card bet"), namedtuple("Heard", "card bet")
Rank, Suit = enum.IntEnum("Rank", "ACE"), enum.Enum("Suit", {"HEARTS": "h"}, type=str)
Side, Twin = enum.Enum("Side", "LEFT"), enum.Enum("Side", "LEFT")


class Caseless(str):
    def __eq__(self, other):
        return self.lower() == other.lower()

    def __hash__(self):
        return hash(self.lower())


class Unique(tuple):
    __eq__, __hash__ = object.__eq__, object.__hash__


EQUAL = [
    (True, np.True_),
    (True, 1),
    (False, 0.0),
    (1, 1.0),
    (1.0, F(1)),
    (np.float32(2), np.int8(2)),
    (Decimal("0.5"), F(1, 2)),
    (2**62, 2.0**62),
    (Seen(1, "b"), (1, "b")),
    (Seen(True, "b"), Heard(1, np.str_("b"))),
    (Rank.ACE, 1),
    (Suit.HEARTS, "h"),
    (frozenset([0, 8, 16]), frozenset([16, 8, 0])),
    ((frozenset([True, (2,)]), None), (frozenset([(2.0,), 1]), None)),
    (Caseless("A"), Caseless("a")),
]
UNEQUAL = [
    (1, "1"),
    ((None,), "(None,)"),
    (F(1, 2), "1/2"),
    ((1, 2), "(1, 2)"),
    (Side.LEFT, "Side.LEFT"),
    (Side.LEFT, Twin.LEFT),
    (Seen(1, 2), ("<Seen>", 1, 2)),
    (frozenset([1]), ("<frozenset>", 1)),
    (Unique([1]), Unique([1])),
    ("\ud800", "\ud801"),
    (-1, -2),
]


def guess(first, second):
    """A coin is tossed, and a right guess wins 1."""
    return ep.solve(ep.rules(1, ep.chance([(1, ep.choose(0, *first)), (1, ep.choose(0, *second))])))


WIN, LOSE = ep.end(1), ep.end(0)


@pytest.mark.parametrize(("one", "other"), EQUAL + UNEQUAL, ids=ascii)
def test_knows_is_one_information_set_just_if_python_calls_it_equal(one, other):
    result = guess(({"heads": WIN, "tails": LOSE}, one), ({"heads": LOSE, "tails": WIN}, other))
    assert result.payoffs == [F(1, 2) if one == other else 1]


@pytest.mark.parametrize(("one", "other"), EQUAL, ids=ascii)
def test_equal_labels_are_one_move(one, other):
    assert guess(({one: WIN, "no": LOSE}, ()), ({"no": LOSE, other: WIN}, ())).payoffs == [1]


@pytest.mark.parametrize(("one", "other"), UNEQUAL, ids=ascii)
def test_unequal_labels_are_two_moves(one, other):
    result = guess(({one: WIN, other: LOSE}, ()), ({other: WIN, one: LOSE}, ()))
    assert result.payoffs == [F(1, 2)] and len(dict(result.policy()[0].moves)) == 2
    with pytest.raises(ep.InvalidInput, match="has the moves .* here, but .* elsewhere"):
        guess(({one: WIN}, ()), ({other: WIN}, ()))


@pytest.mark.parametrize(("one", "other"), [*UNEQUAL, (True, 1), (np.True_, 1), (Seen(1, 2), Heard(1, 2))], ids=ascii)
def test_states_that_step_can_tell_apart_are_two(one, other):
    result = ep.solve(ep.rules(1, ep.chance([(1, one), (1, other)]), lambda state: WIN if state is one else LOSE))
    assert ep.check(result.proof).value == F(1, 2)


@pytest.mark.parametrize(
    "states",
    [[True, np.True_], [1, 1.0, F(1), np.int8(1)], ["a", np.str_("a")], [frozenset([0, 8, 16]), frozenset([16, 8, 0])]],
)
def test_equal_states_are_one(states):
    visited = []
    ep.rules(1, ep.chance([(1, state) for state in states]), lambda state: visited.append(state) or WIN)
    assert len(visited) == 1
