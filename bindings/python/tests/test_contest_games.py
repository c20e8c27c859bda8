"""The chance of a state, and the game of a contest's case."""

import pickle
from fractions import Fraction as F
from pathlib import Path

import equiproof as ep
import pytest

RULES = """
from collections import namedtuple
Turn = namedtuple("Turn", "who mine")

def read(words):
    return [{"sides": sides} for sides in words]

def game(sides=3, case=0, time_limit=0):
    risk = chance([(1, Turn(0, 3)), (sides - 1, "new")])
    return rules(1, choose(0, {"risk": risk, "stay": "new"}), lambda state: end(sides + case + time_limit))
"""


@pytest.fixture
def path(tmp_path: Path) -> Path:
    (tmp_path / "die.py").write_text(RULES)
    return tmp_path / "die.py"


def test_the_chance_of_a_state_is_proved_and_survives_a_pickle(path: Path) -> None:
    result = ep.solve(ep.read(path), chance_of=(0, 3))
    assert (result.chance_of, result.chance_of_range, result.chance_of_complete) == (F(1, 3), [0, F(1, 3)], True)
    assert "visits Turn(who=0, mine=3) is 1/3" in str(result)
    assert pickle.loads(pickle.dumps(result)).chance_of == F(1, 3)
    assert ep.solve(ep.read(path), chance_of="new").chance_of == F(2, 3)
    assert ep.solve(ep.read(path)).chance_of is None


def test_a_chance_that_cannot_be_given_is_refused(path: Path) -> None:
    with pytest.raises(ep.InvalidInput, match="has no state"):
        ep.solve(ep.read(path), chance_of="(0, 3)")
    with pytest.raises(ep.InvalidInput, match="cannot be used with chance_of"):
        ep.solve(ep.read(path), chance_of="new", fast=True)


def test_a_problem_gives_the_game_of_each_case(path: Path) -> None:
    problem = ep.Problem(path, case=10, set={"time_limit": 100}, time_limit=60)
    assert ep.solve(problem.game("4 6")).value == 114
    assert ep.solve(pickle.loads(pickle.dumps(problem.game(b"4 6", case=2)))).value == 116
    with pytest.raises(ep.InvalidInput, match="only a rules file"):
        ep.Problem("hagar").game("1 1")


def test_a_problem_gives_up_at_its_time_limit(tmp_path: Path) -> None:
    (tmp_path / "long.py").write_text("def game(n): return rules(1, 0, lambda k: k + 1 if k < n else end(0))")
    with pytest.raises(ep.NoAnswer, match="time"):
        ep.Problem(tmp_path / "long.py", time_limit=0.01).answer("10000000")
