"""Rules in .py and .star files, which the library's evaluator runs."""

import pickle
import runpy
from fractions import Fraction as F
from functools import partial
from pathlib import Path

import equiproof as ep
import pytest
from equiproof import _files

GALLERY = sorted((Path(__file__).parents[3] / "examples" / "rules").glob("*.py"))
SMALL = {
    "chase": {"seats": 8},
    "greater_than": {"n": 5},
    "grid": {"size": 5},
    "pig": {"goal": 10},
    "race": {"goal": 3},
    "shut_the_box": {"cards": 4},
    "slow_chain": {"arm": 10},
    "solitaire_pig": {"goal": 20},
}
KNOWN = {"pig": F(7776, 10961), "solitaire_pig": F(15116544, 5675645), "inspection": F(-21, 44), "kuhn": F(-1, 18)}

# Python's `zip` is spent after one pass. In a .star file it is a list.
TWICE = """def game(more=0):
    pairs = zip([1, 2], [3, 4])
    return rules(1, end(more + sum([a * b for a, b in pairs]) + sum([a * b for a, b in pairs])))
"""
AS_PYTHON, AS_STAR = 11, 22


def value(game):
    return ep.solve(game).value


@pytest.mark.parametrize("path", GALLERY, ids=lambda path: path.stem)
def test_cpython_gives_the_game_that_the_evaluator_does(path):
    parameters = SMALL.get(path.stem, {})
    result = ep.solve(runpy.run_path(str(path))["game"](**parameters))
    checked = ep.check(result.proof, ep.read(path, **parameters))
    assert checked.verified and checked.value == KNOWN.get(path.stem, result.value)


@pytest.mark.parametrize(("name", "worth"), [("a.py", AS_PYTHON), ("A.PY", AS_PYTHON), ("a.star", AS_STAR)])
def test_the_name_tells_the_dialect(tmp_path, name, worth):
    (path := tmp_path / name).write_text(TWICE)
    assert value(path) == value(ep.read(path, input_format="rules")) == worth
    assert value(pickle.loads(pickle.dumps(ep.read(path, more=1)))) == worth + 1
    assert ep.Problem(path).answer("2") == f"{worth + 2}\n"
    assert value(ep.read(path, input_format="star")) == AS_STAR
    assert value(ep.read(path, input_format="python")) == AS_PYTHON


def test_text_must_say_its_dialect_where_that_matters():
    with pytest.raises(ep.InvalidInput, match='input_format="python".*input_format="star"'):
        ep.parse(TWICE)
    for dialect, worth in ("python", AS_PYTHON), ("star", AS_STAR):
        assert value(pickle.loads(pickle.dumps(ep.parse(TWICE, input_format=dialect)))) == worth


def test_a_new_pickle_of_nameless_python_stays_python():
    game = ep.parse("def game():\n    return rules(1, end(next(zip([5], [6]))[1]))\n")
    assert value(pickle.loads(pickle.dumps(game))) == 6


@pytest.mark.parametrize("name", [None, "a.star", "a.py", "a.txt"])
@pytest.mark.parametrize("input_format", [None, "rules"])
def test_rules_that_the_first_release_pickled_are_a_star_file(name, input_format):
    # The call that pickles/0.1.0/rules_file.pickle holds.
    call = partial(_files._from_bytes, TWICE.encode(), name, {"input_format": input_format, "more": 1})
    assert value(call()) == value(pickle.loads(pickle.dumps(call()))) == AS_STAR + 1


def test_a_matrix_in_a_py_file_is_a_table(tmp_path):
    (path := tmp_path / "a.py").write_text("import numpy as np\nA = np.array([[3, -1], [-2, 1]])  # no rules(\n")
    assert value(path) == value(ep.read(path, labels="none")) == F(1, 7)
    with pytest.raises(ep.InvalidInput, match="only a rules file has parameters"):
        ep.read(path, goal=1)


def test_a_py_file_takes_parameters_in_any_encoding(tmp_path):
    (path := tmp_path / "a.py").write_text(TWICE, encoding="utf-16")
    assert value(ep.read(path, more=1)) == AS_PYTHON + 1
