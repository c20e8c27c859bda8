"""Computing with a parameter. SymPy and plain fractions say what is right."""

import math
import pickle
import random
from decimal import Decimal
from fractions import Fraction as F

import equiproof as ep
import numpy as np
import pandas as pd
import pytest
import sympy

q = ep.parameter("q", 0, 1)


def answer(formula):
    """The same formula, as an answer gives it."""
    return ep.solve([[formula]]).pieces[0].value


def extent(game):
    pieces = ep.solve(game).pieces
    return pieces[0].from_, pieces[-1].to, [pieces[0].closed[0], pieces[-1].closed[1]]


@pytest.mark.parametrize("seed", range(20))
def test_arithmetic_agrees_with_fractions_and_with_sympy(seed):
    def compute(x):
        dice, total = random.Random(seed), x
        for _ in range(5):
            a, b = F(dice.randint(-9, 9), dice.randint(1, 4)), dice.randint(1, 3)
            total = dice.choice(
                [total + a, a - total, -total * x, total / (b + x), total**2 + x, (b + x) ** -2 + total]
            )
        return total

    formula, symbol = compute(q), sympy.Symbol("q")
    assert formula(F(2, 7)) == formula.at("2/7") == compute(F(2, 7))
    assert sympy.cancel(sympy.sympify(formula) - compute(symbol)) == 0
    assert sympy.cancel(sympy.sympify(formula.to_python()) - formula.to_sympy()) == 0
    assert formula(1 - q)(F(5, 7)) == compute(F(2, 7))
    assert pickle.loads(pickle.dumps(formula)) == formula


def test_numbers_of_every_type():
    halves = [0.5, F(1, 2), Decimal("0.5"), np.float32(0.5), np.float64(0.5)]
    assert all(half * q == q * half == q / 2 for half in halves)
    assert np.int64(3) - q == 3 - q and (0.1 * q)(1) == F(1, 10) and (q * 10**5000)(1) == 10**5000
    assert pickle.loads(pickle.dumps(q * 10**5000))(1) == 10**5000
    assert (3 * q)(1 / 3) == F("0.9999999999999999")
    for rounded in (lambda: q * (1 / 3), lambda: ep.solve([[q]]).at(1 / 3), lambda: ep.parameter("q", 0, 1 / 3)):
        with pytest.raises(ep.InvalidInput, match="has been rounded"):
            rounded()


def test_arrays_and_frames():
    base = [[3, 0], [1, 2]]
    plain = ep.solve([[3 * q, 0], [q, 2 * q]]).pieces
    for table in np.array(base) * q, q * np.array(base), np.array(base) / 1 * q, pd.DataFrame(base) * q:
        assert ep.solve(table).pieces == plain
    frame = pd.DataFrame([[q, 0], [0, 1 - q]], index=["Up", "Down"], columns=["Left", "Right"])
    assert "1 − q" in str(frame) and ep.solve(frame).labels == [["Up", "Down"], ["Left", "Right"]]
    assert np.array([q, 1 - q]) @ np.array([2, 5]) == 5 - 3 * q


def test_a_comparison_that_holds_throughout():
    assert q >= 0 and q <= 1 and not q > 1 and q < 2 and q != 2 and q**2 <= q and q + 1 and not q - q
    assert -math.inf < q < math.inf and q != math.nan and q != "q" and q is not None
    assert max(q, 0) == q and abs(q - 1) == 1 - q and abs(q) == q and 1 / q > 0
    assert (1 - q**2) / (1 + q) == 1 - q and q - q == F(0)


@pytest.mark.parametrize(
    ("ask", "place"),
    [
        (lambda: q > 0, "0"),
        (lambda: q == 1, "1"),
        (lambda: q != 1 - q, "1/2"),
        (lambda: F(1, 3) <= q, "1/3"),
        (lambda: bool(q), "0"),
        (lambda: q in (0, 5), "0"),
        (lambda: abs(2 * q - 1), "1/2"),
        (lambda: min(q**2, 1 - q), r"\(√5 − 1\)/2"),
    ],
)
def test_a_comparison_that_changes(ask, place):
    with pytest.raises(ep.InvalidInput, match=f"changes at q = {place},"):
        ask()


@pytest.mark.parametrize(
    ("misuse", "kind", "reason"),
    [
        (lambda: q + ep.parameter("p", 0, 1), ep.InvalidInput, r"q=0\.\.1 and p=0\.\.1 do not mix"),
        (lambda: q < ep.parameter("q", 0, 2), ep.InvalidInput, r"q=0\.\.1 and q=0\.\.2 do not mix"),
        (lambda: ep.table([[q, ep.parameter("q")]]), ep.InvalidInput, r"\[0\]\[1\].*do not mix"),
        (lambda: ep.hagar([q, ep.parameter("q", 0, 2)]), ep.InvalidInput, "do not mix"),
        (lambda: 1 / (2 * q - 1), ep.InvalidInput, "divides by zero at q = 1/2"),
        (lambda: q / 0, ep.InvalidInput, "by zero"),
        (lambda: (1 / q)(0), ep.InvalidInput, "divides by zero at q = 0"),
        (lambda: q**0.5, ep.InvalidInput, "whole number"),
        (lambda: q**q, ep.InvalidInput, "whole number"),
        (lambda: q**10**6, ep.LimitExceeded, "powers of the parameter"),
        (lambda: q + "1", TypeError, "unsupported operand"),
        (lambda: float(q), TypeError, "no one number"),
        (lambda: {0: "none"}.get(q), TypeError, "unhashable"),
        (lambda: ep.parameter("q", 1, 0), ep.InvalidInput, "is empty"),
        (lambda: ep.parameter("q", math.inf), ep.InvalidInput, "is empty"),
        (lambda: ep.parameter("q=0..1"), ep.InvalidInput, "cannot name a parameter"),
        (lambda: ep.parameter(3), ep.InvalidInput, "is a string"),
        (lambda: ep.parameter("p", 0, q), ep.InvalidInput, "a number or None"),
        (lambda: ep.parameter("p", math.nan), ep.InvalidInput, "not a number"),
        (lambda: ep.solve([[q - q]]), ep.InvalidInput, "no number of the game depends on q"),
        (lambda: ep.pirates(3, q), ep.InvalidInput, "coins: .* is not a number"),
    ],
)
def test_misuse(misuse, kind, reason):
    with pytest.raises(kind, match=reason):
        misuse()


def test_the_ends_of_a_range():
    assert extent([[ep.parameter("x")]]) == (-math.inf, math.inf, [False, False])
    assert extent([[ep.parameter("x", -np.inf, "5/2")]]) == (-math.inf, F(5, 2), [False, True])
    assert extent([[ep.parameter("x", 0.5, 0.5)]]) == (F(1, 2), F(1, 2), [True, True])
    assert extent([[q, ep.parameter("q", 0.0, F(1))]]) == (0, 1, [True, True])


@pytest.mark.parametrize(
    "make",
    [
        lambda one: [[q, one]],
        lambda one: ep.hagar([q, one]),
        lambda one: ep.rules(1, ep.pay(q, ep.end(one))),
        lambda one: ep.rules(1, 0, lambda n: ep.pay(q, 1) if n == 0 else ep.end(one)),
        lambda one: ep.rules(1, ep.chance([(one - 1, "never"), (1, ep.end(q))])),
        lambda one: ep.rules(1, ("state", one), lambda state: ep.end(q)),
    ],
)
def test_a_division_by_zero_opens_an_end_even_where_it_cancels(make):
    assert extent(make(q / q)) == extent(make(q * q**-1)) == (0, 1, [False, True])
    assert extent(make(pickle.loads(pickle.dumps((1 - q) / (1 - q))))) == (0, 1, [True, False])
    assert extent(make(1)) == (0, 1, [True, True])


def test_a_formula_of_an_answer():
    value, half = answer(q / (1 + q)), answer(q * 0 + F(1, 2) + q)(q) - q
    assert value == q / (q + 1) and value != q and value != 0 and value and half == F(1, 2)
    assert len({value, answer(1 - 1 / (1 + q))}) == 1 and value(q) <= F(1, 2) and value - q == -(q**2) / (1 + q)
    certain = ep.solve([[q]]).pieces[0].strategies[0][0]
    assert certain == 1 and {1: "yes"}[certain] and float(certain) == 1 and certain > 0 and certain(F(1, 3)) == 1
    for misuse in (lambda: value > 0, lambda: ep.solve([[value]]), lambda: ep.end(value)):
        with pytest.raises(ep.InvalidInput, match="has no range"):
            misuse()


@pytest.mark.parametrize(
    ("name", "compute", "text", "latex"),
    [
        ("g", lambda g: 24 * g / (12 + 7 * g), "24g/(7g + 12)", r"\frac{24g}{7g + 12}"),
        ("c", lambda c: 1 - c / 2, "1 − c/2", r"1 - \frac{c}{2}"),
        ("b", lambda b: -(b**12) / (12 + 6 * b), "−b¹²/(6(b + 2))", r"-\frac{b^{12}}{6(b + 2)}"),
        ("p", lambda p: 1 / (1 + p) ** 3, "1/(p + 1)³", r"\frac{1}{(p + 1)^{3}}"),
        ("delta", lambda d: 2 * d**2, "2·delta²", r"2 \cdot {\delta}^{2}"),
        ("my_cost", lambda c: -c, "−my_cost", r"-{\mathit{my\_cost}}"),
    ],
)
def test_how_it_is_shown(name, compute, text, latex):
    formula = answer(compute(ep.parameter(name, 0, 1)))
    assert str(formula) == repr(formula) == f"{formula}" == text
    assert formula.to_latex() == latex and latex in formula._repr_latex_()
