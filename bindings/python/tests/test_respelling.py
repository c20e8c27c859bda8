"""Proofs in the spelling of release 0.1.0 still check against their games. They are never regenerated."""

from collections import namedtuple
from pathlib import Path

import equiproof as ep
import pytest

State, Bid = namedtuple("State", "who name"), namedtuple("Bid", "size")
Win, Lose = namedtuple("Win", "prize"), namedtuple("Lose", "prize")


def named(prize=4, name="a=True"):
    def step(state):
        if isinstance(state, Win | Lose):
            return ep.end(state.prize if isinstance(state, Win) else -state.prize)
        return ep.choose(0, {Bid(1): Lose(prize), Bid(2): Win(prize)})

    return ep.rules(1, State(0, name), step)


def mixed(pay=lambda who: 1):
    def step(state):
        who, name = state
        return ep.pay(pay(who), ep.chance([(1, ep.end(0)), (1, State(not who, name)), (1, (1, name))]))

    return ep.rules(1, (0, "a"), step)


def hidden(prize=1):
    def step(state):
        moves = {Bid(guess): ep.end(prize * (guess == state.who)) for guess in (0, 1)}
        return ep.choose(0, moves, knows=Win(state.name))

    return ep.rules(1, ep.chance([(1, State(0, "a")), (2, State(True, "a"))]), step)


def stored(game):
    return Path(__file__).with_name("proofs") / f"{game.__name__}.proof"


@pytest.mark.parametrize("game", [named, mixed, hidden])
def test_an_old_proof_is_about_its_game(game):
    assert '(\\"<State>' in stored(game).read_text(encoding="utf-8")
    result, fresh = ep.check(stored(game), game()), ep.solve(game())
    assert result.payoffs == fresh.payoffs and result.policy() == fresh.policy()


@pytest.mark.parametrize(
    ("game", "change"),
    [
        (named, {"prize": 5}),
        (named, {"name": "a=1"}),
        (mixed, {"pay": lambda who: 2}),
        (hidden, {"prize": 2}),
    ],
)
def test_an_old_proof_is_about_no_other_game(game, change):
    with pytest.raises(ep.Rejected) as raised:
        ep.check(stored(game), game(**change))
    assert raised.value.code == "other-game"
