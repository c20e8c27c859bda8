"""Games given by types and tables."""

import pickle
import runpy
from fractions import Fraction
from pathlib import Path

import equiproof as ep
import numpy as np
import pandas as pd
import pytest

RULES = Path(__file__).resolve().parents[3] / "examples/rules"


@pytest.mark.parametrize("name", ["sheriff", "patrol"])
def test_a_rules_file_is_the_same_game_in_cpython(name):
    path = RULES / f"{name}.py"
    game = runpy.run_path(str(path))["game"]()
    assert ep.check(ep.solve(game).proof, game=ep.read(path)).verified


def test_frames_are_matched_by_their_labels():
    # The buyer gains 4 − 3 from a good car and loses 3 on a lemon, and buys if four in five are good.
    good = pd.DataFrame([[(1, 1), (0, 0)], [(0, 0), (0, 0)]], index=["buy", "pass"], columns=["sell", "keep"])
    lemon = pd.DataFrame([[(0, 0), (0, 0)], [(0, 0), (-3, 2)]], index=["pass", "buy"], columns=["keep", "sell"])
    game = ep.bayesian({"good": (0.8, good), "lemon": (0.2, lemon)}, informed="Seller", players=["Buyer", "Seller"])
    result = ep.solve(pickle.loads(pickle.dumps(game)), concept="commitment", leader="Buyer")
    assert result.payoffs == [Fraction(1, 5), Fraction(6, 5)]
    assert result.labels[1] == ["good: sell", "good: keep", "lemon: sell", "lemon: keep"]


def test_a_pair_of_arrays_is_a_table_for_each_player():
    pair = (np.array([[2, 4], [1, 3]]), np.array([[1, 0], [0, 1]]))
    assert ep.solve(ep.bayesian({"only": (1, pair)}, 1), concept="commitment").payoffs[0] == Fraction(7, 2)


def test_the_prior_may_be_a_parameter():
    game = runpy.run_path(str(RULES / "sheriff.py"))["game"](ep.parameter("p", 0, 1))
    assert ep.solve(pickle.loads(pickle.dumps(game))).at(Fraction(3, 4)).payoffs[0] == Fraction(-1, 4)


@pytest.mark.parametrize(
    ("types", "informed", "reason"),
    [
        ([(1, [[1]])], 1, "`types` is a dict"),
        ({"a": (1, [[1]])}, 2, "`informed` is the player"),
        ({"a": (1, [[1]])}, "Eve", "a name in `players`"),
        ({"a": (1, [[1]])}, "both", "a type is a pair"),
        ({"a": [[1]]}, 0, "type 'a': give a pair"),
        ({"a": (1, [[[1, 2], [3, 4]], [[5, 6], [7, 8]]])}, 0, "could be a table for each player"),
        ({"a": (1, [[1, 2]]), "b": (1, [[1]])}, 0, "has the moves"),
    ],
)
def test_a_misuse_is_refused(types, informed, reason):
    with pytest.raises(ep.InvalidInput, match=reason):
        ep.bayesian(types, informed)


def test_labels_of_chance_are_shown():
    game = ep.rules(1, ep.chance({"snow": (0, ep.end(0)), "rain": (1, ep.end(1)), "sun": (3, ep.end(2))}))
    assert "rain (1/4), sun (3/4)" in ep.explain(ep.solve(game))
