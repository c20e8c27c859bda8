"""When two values are one information set, one move, or one state."""

import enum
from collections import namedtuple
from decimal import Decimal
from fractions import Fraction as F
from itertools import permutations
from typing import NamedTuple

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


class Peeked(Seen):
    pass


class Typed(NamedTuple):
    who: int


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


APART = [
    (Seen(1, 2), Heard(1, 2)),
    (frozenset([Seen(1, 2), 3]), frozenset([Heard(1, 2), 3])),
    (Peeked(1, 2), (1, 2)),
    (Peeked(1, 2), Seen(1, 2)),
    (Rank.ACE, 1),
    (Rank.ACE, True),
    (Suit.HEARTS, "h"),
    (frozenset([1]), (1,)),
    (((1,), 2), ((1, 2),)),
    (2**64, 2**64 + 1),
]


@pytest.mark.parametrize(("one", "other"), UNEQUAL + APART, ids=ascii)
def test_unequal_states_and_those_of_two_classes_are_two(one, other):
    result = ep.solve(ep.rules(1, ep.chance([(1, one), (1, other)]), lambda state: WIN if state is one else LOSE))
    assert ep.check(result.proof).value == F(1, 2)


def visited(states):
    met = []
    ep.rules(1, ep.chance([(1, state) for state in states]), lambda state: met.append(state) or WIN)
    return met


@pytest.mark.parametrize(
    "states",
    [
        [True, np.True_, 1, 1.0, F(1), np.int8(1)],
        [-300, F(-300), np.int64(-300)],
        [2**70, F(2**70), Decimal(2**70)],
        ["a", np.str_("a")],
        [Seen(True, "b"), (1, "b")],
        [Typed(0), (False,)],
        [(Seen(1, 2), (3, 4)), ((1, 2), Heard(3, 4)), ((1, 2), (3, 4))],
        [frozenset([0, 8, 16]), frozenset([16, 8, False])],
        [frozenset([Seen(1, 2), (0, 5)]), frozenset([(True, 2), Seen(0, 5)])],
    ],
    ids=ascii,
)
def test_equal_states_are_one_and_step_gets_the_first(states):
    for order in states, states[::-1]:
        [met] = visited(order)
        assert met is order[0]


def test_a_plain_tuple_does_not_join_two_classes():
    for order in permutations([Seen(1, 2), Heard(1, 2), (1, 2)]):
        last_named = [state for state in order if type(state) is not tuple][-1]
        assert [type(state) for state in visited(order)] == [type(order[0]), type(last_named)]


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (Seen(0, 'a"'), r'Seen(card=0, bet="a\"")'),
        (Typed((True,)), "Typed(who=(True,))"),
        (namedtuple("Empty", "")(), "Empty()"),
        (Peeked(F(1, 3), Side.LEFT), 'Peeked(card=1/3, bet="Side.LEFT")'),
        ((Unique([1]), Unique(), (), None, -(2**70)), f'(("<Unique>", 1), ("<Unique>",), (), None, {-(2**70)})'),
        (frozenset(), "frozenset()"),
        (frozenset([10, 9, True, F(1, 2), -1]), "frozenset({-1, 1/2, True, 9, 10})"),
        (
            frozenset([frozenset([2]), frozenset([3, 1]), (10,), Typed(9), "b", "a", 5, None]),
            'frozenset({None, 5, "a", "b", Typed(who=9), (10,), frozenset({1, 3}), frozenset({2})})',
        ),
    ],
    ids=ascii,
)
def test_states_labels_and_knows_are_shown_alike(value, shown):
    [decision] = ep.solve(ep.rules(1, value, lambda state: ep.choose(0, {state: WIN, "no": LOSE}))).policy()
    assert (decision.state, decision.move) == (shown, shown)
    [decision] = ep.solve(ep.rules(1, ep.choose(0, {"yes": WIN, "no": LOSE}, knows=value))).policy()
    assert decision.state == shown


@pytest.mark.parametrize("other", [None, True, (1,), F(1, 2), Typed(1), frozenset()], ids=ascii)
def test_a_string_that_prints_as_another_label_gets_a_prime(other):
    shown = ep.solve(ep.rules(1, ep.choose(0, {other: WIN, "no": LOSE}))).policy()[0].move
    assert ep.solve(ep.rules(1, ep.choose(0, {other: LOSE, shown: WIN}))).policy()[0].move == f"{shown}'"
