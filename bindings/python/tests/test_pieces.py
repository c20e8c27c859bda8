"""Games with a parameter. The expected answers were derived by algebra."""

import json
import math
import pickle
import runpy
import subprocess
import sys
from fractions import Fraction as F
from pathlib import Path

import equiproof as ep
import pytest
import sympy

EXAMPLES = Path("examples/parameters")
q = ep.parameter("q", 0, 1)


def spans(intervals):
    return [ep.Interval.__repr__(it) for it in intervals]


def test_a_matrix():
    result = ep.solve([[q, 0], [0, 1 - q]])
    (piece,) = result.pieces
    assert (result.parameter, result.value, result.verified) == ("q", None, True)
    assert (piece.from_, getattr(piece, "from"), piece.to, piece.closed) == (0, 0, 1, [True, True])
    assert piece.value == q * (1 - q) and piece.strategies == [[1 - q, q]] * 2 and piece.policies == []
    third = result.at(F(1, 3))
    assert third.value == F(2, 9) and third.pieces is None and third == ep.solve([[F(1, 3), 0], [0, F(2, 3)]])
    assert ep.check(third.proof, [[F(1, 3), 0], [0, F(2, 3)]]).verified
    assert repr(result) == "<Result: matrix, proved, parameter=q, pieces=1>"


def test_hagar():
    g = ep.parameter("g", 0, math.inf)
    pieces = ep.solve(ep.hagar([1, 3, 4, g])).pieces
    assert [piece.value for piece in pieces] == [F(12, 7), 24 * g / (7 * g + 12), 4 * g / (g + 4)]
    assert [piece.to for piece in pieces] == [F(12, 7), 12, math.inf] and sympy.sympify(pieces[2].to) == sympy.oo
    assert all(sum(x in piece for piece in pieces) == 1 for x in (0, F(12, 7), 5, 12, 10**30))
    assert pieces[1].value(pieces[1].to) == pieces[2].value(pieces[1].to) == 3 and pieces[0].to < 2 < pieces[2].to
    with pytest.raises(ep.InvalidInput, match="negative"):
        ep.hagar([1, g - 1])


def test_an_irrational_end_and_an_optimum():
    result = ep.solve(ep.read(EXAMPLES / "golden.csv", q=q), optimum="min")
    first, last, golden = *result.pieces[-2:], (sympy.sqrt(5) - 1) / 2
    assert (first.value, last.value) == (1 - q, q / (1 + q))
    assert first.to == last.from_ == result.optimum.at and first.to.text == "(√5 − 1)/2" and result.optimum.attained
    assert sympy.sympify(first.to) == golden and result.optimum.value.to_sympy() == 1 - golden
    assert float(first.to) == pytest.approx(float(golden)) and r"\frac{\sqrt{5} - 1}{2}" in first.to._repr_latex_()
    below = (F(math.isqrt(5 * 10**80), 10**40) - 1) / 2
    assert first.to.between[0] < below and below in first and below + F(1, 10**40) in last and below not in last
    assert (
        first.from_ < below < first.to < 0.75 < last.to and result.at(first.from_).value == 1 - first.from_.between[0]
    )
    wider = ep.solve(ep.read(EXAMPLES / "golden.csv", q=ep.parameter("q", F(1, 7), F(8, 9))))
    assert len({first.to, wider.pieces[-1].from_}) == 1
    with pytest.raises(ep.Unsupported, match="is no fraction"):
        result.at(first.to)


def test_all_equilibria_of_hawk_and_dove():
    c = ep.parameter("c", 0, None)
    pieces = ep.solve([[(1 - c / 2, 1 - c / 2), (2, 0)], [(0, 2), (1, 1)]], all=True).pieces
    assert spans(pieces) == ["[0, 2)", "[2, 2]", "(2, ∞)"] and [len(it.equilibria) for it in pieces] == [1, 3, 3]
    c = ep.parameter("c", 2, None)
    assert ep.Equilibrium([[2 / c, 1 - 2 / c]] * 2, [1 - 2 / c] * 2) in pieces[2].equilibria


def test_other_concepts():
    game = ep.read(EXAMPLES / "safe_row.csv", q=ep.parameter("q", 0, 4))
    assert spans(ep.solve(game, concept="pure").pieces) == ["[0, 2)", "[2, 3]", "(3, 4]"]
    first = ep.solve(game, concept="dominance").pieces[0]
    assert first.to == F(6, 5) and first.survivors == [[0], [0]] and sum(first.rounds[0][0].by.values()) == 1
    three = ep.solve(*[[[[q, 0], [0, 0]], [[0, 0], [0, 1]]]] * 3, concept="pure")
    assert [found.payoffs for found in three.pieces[-1].equilibria] == [[q] * 3, [1] * 3]


def in_cpython(name):
    return runpy.run_path(str(EXAMPLES / f"{name}.py"))["game"]


@pytest.mark.parametrize(
    ("name", "letter", "high", "last"),
    [
        ("bargaining", "d", 1, lambda d: 1 - d + d**2 - d**3),
        ("baseball", "p", 1, None),
        ("coin_pig", "p", 1, lambda p: 1 / (2 - p**2)),
        ("kuhn", "b", None, lambda b: 0),
        ("lawsuit", "q", 1, lambda q: 5),
        ("machine", "d", 1, lambda d: (20 - d) / ((1 - d) * (2 + d))),
    ],
)
def test_cpython_gives_the_game_that_the_evaluator_does(name, letter, high, last):
    game, path, x = in_cpython(name), EXAMPLES / f"{name}.py", ep.parameter(letter, 0, high)
    result = ep.solve(game(x))
    assert ep.check(result.proof, ep.read(path, **{letter: x})).pieces == result.pieces
    assert last is None or result.pieces[-1].payoffs[0] == last(x)
    plain = ep.solve(game(F(9, 10)))
    assert result.at(0.9).payoffs == plain.payoffs == ep.check(plain.proof, ep.read(path, **{letter: 0.9})).payoffs


def test_a_discount_and_the_policies():
    result = ep.solve(in_cpython("machine")(ep.parameter("d", 0, 1)))
    assert spans(result.pieces)[-1].endswith("6/19, 1)") and not result.pieces[0].closed[0]
    moves = [{it.state: it.move for it in piece.policies[-1].decisions} for piece in result.pieces]
    assert [(it['"worn"'], it['"broken"']) for it in moves] == [("keep",) * 2, ("keep", "replace"), ("replace",) * 2]
    assert [it.move for it in result.at(F(1, 2)).policy()] == ["replace", "replace"]
    assert ep.solve(ep.rules(1, 0, lambda state: ep.pay(1, 0), discount=0.9)).value == 10
    with pytest.raises(ep.Unsupported, match="policies"):
        result.policy()
    with pytest.raises(ep.InvalidInput, match="not strictly between 0 and 1"):
        ep.rules(1, ep.end(0), discount=2 * q)


def test_a_root_of_a_cubic_in_sympy():
    p = sympy.Symbol("x")
    end = ep.solve(in_cpython("coin_pig")(ep.parameter("p", 0, 1))).pieces[-1].from_
    assert end.to_sympy() == sympy.rootof(2 * p**3 - 2 * p**2 - 2 * p + 1, 1)


def two_tosses(state):
    tosses, heads = state
    return ep.end(heads) if tosses == 2 else ep.chance([(q, (tosses + 1, heads + 1)), (1 - q, (tosses + 1, heads))])


def test_the_chance_of_a_state():
    result = ep.solve(ep.rules(1, (0, 0), two_tosses), chance_of=(2, 1), optimum="max")
    assert [(piece.value, piece.chance_of) for piece in result.pieces] == [(2 * q, 2 * q * (1 - q))]
    assert result.optimum.at == result.optimum.value == F(1, 2) and "1/2" in str(result)
    assert result.at(F(1, 3)).chance_of == F(4, 9) and result.at(0).chance_of == 0
    again = pickle.loads(pickle.dumps(result))
    assert again == result and again.optimum == result.optimum


def test_formulas_in_states():
    def step(state):
        left, cake = state
        return ep.end(cake) if left == 0 else ep.chance([(1, (left - 1, cake * q)), (1, (left - 1, cake))])

    game = ep.rules(1, (3, 1), step)
    assert ep.solve(game).pieces[0].value == ((1 + q) / 2) ** 3
    with pytest.raises(ep.Unsupported, match="states that hold a formula"):
        ep.solve(game, chance_of=(0, 1))


def test_an_infinite_value():
    pieces = ep.solve(ep.rules(1, 0, lambda state: ep.pay(1, ep.chance([(q, ep.end(0)), (1 - q, 0)])))).pieces
    assert [piece.value for piece in pieces] == [math.inf, 1 / q]


@pytest.mark.parametrize(
    ("misuse", "reason"),
    [
        (lambda: ep.chance([(q, 0), (1, 1)]), r"sum to 1 \+ q"),
        (lambda: ep.rules(1, ep.chance([(2 * q, ep.end(0)), (1 - 2 * q, ep.end(1))])), "q = 1/2"),
        (lambda: ep.rules(1, ep.pay(q, 0), lambda state: ep.end(ep.parameter("q", 0, 2))), "do not mix"),
        (lambda: ep.rules(1, 0, lambda state: ep.end(1 if q > F(1, 2) else q)), "changes at q = 1/2"),
        (lambda: ep.choose(0, {"go": 0}, knows=(q,)), "`knows` cannot be or hold"),
        (lambda: ep.read(EXAMPLES / "golden.csv"), r'q=equiproof.parameter\("q", 0, 1\)'),
        (lambda: ep.read(EXAMPLES / "machine.py", d=q), "under its own name"),
        (lambda: ep.read(EXAMPLES / "golden.csv", q=1 - q), "only a parameter itself"),
        (lambda: ep.solve([[1]], optimum="max"), "goes only with equiproof.parameter"),
        (lambda: ep.solve([[q]], optimum="most"), "none of max, min"),
        (lambda: ep.solve([[q]]).at(2), "outside the range"),
        (lambda: ep.solve([[1]]).at(2), "only an answer with equiproof.parameter"),
        (lambda: ep.solve([[q]], fast=True), "does not solve a game with a parameter"),
        (lambda: ep.solve([[q]], concept="correlated"), "does not go with"),
        (lambda: ep.convert([[q]], "json"), "not written to a file"),
        (lambda: ep.audit([[q]], [[1], [1]]), "not a game with a parameter"),
    ],
)
def test_misuse(misuse, reason):
    with pytest.raises(ep.InvalidInput, match=reason):
        misuse()


def test_a_proof_is_about_one_game_and_one_range():
    result = ep.solve([[q, 0], [0, 1 - q]])
    assert ep.check(result.proof, ep.parse("q, 0\n0, 1-q", q=q)) == result
    wider, other = ep.parameter("q", 0, 2), ep.parameter("p", 0, 1)
    for game in (
        [[wider, 0], [0, 1 - wider]],
        [[other, 0], [0, 1 - other]],
        [[q * q / q, 0], [0, 1 - q]],
        [[q, 0], [0, 1]],
    ):
        with pytest.raises(ep.Rejected) as rejection:
            ep.check(result.proof, game)
        assert rejection.value.code == "other-game"
        assert ep.diff(result, ep.solve(game)).game.count and ep.solve(game) != result


def test_it_is_told_as_the_command_tells_it():
    result = ep.solve(ep.read(EXAMPLES / "golden.csv", q=q), optimum="min")
    words = [sys.executable, "-m", "equiproof", "solve", EXAMPLES / "golden.csv", "--for", "q=0..1", "--optimum", "min"]
    assert json.loads(subprocess.check_output([*words, "--json"])) == json.loads(result.to_json())
    assert all("(√5 − 1)/2" in text for text in (str(result), result.explain(), ep.explain(result.proof)))
    assert "<img" in result._repr_html_() and r"\documentclass" in result.explain("latex")


@pytest.mark.parametrize(
    "make",
    [
        lambda: ep.table([[q / q, 0], [0, 1 - q]], labels=[["a", "b"], ["c", "d"]]),
        lambda: ep.hagar([1, q, 1 / q], battalions=2),
        lambda: ep.read(EXAMPLES / "golden.csv", q=q),
        lambda: ep.read(EXAMPLES / "lawsuit.py", q=q),
        lambda: ep.rules(1, (0, 0), two_tosses, discount=q),
    ],
)
def test_pickles(make):
    result = ep.solve(make())
    assert ep.solve(pickle.loads(pickle.dumps(make()))) == result
    for thing in result, result.pieces, result.pieces[0].policies, result.pieces[0].to, result.at(F(1, 2)):
        assert pickle.loads(pickle.dumps(thing)) == thing
    assert ep.solve(pickle.loads(pickle.dumps(ep.check(result.proof).game))) == result
