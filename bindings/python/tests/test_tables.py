"""Tables, from all that users hold them in."""

import json
from decimal import Decimal
from fractions import Fraction as F

import equiproof as ep
import numpy as np
import pandas as pd
import pytest

A, B = [[3, 0], [5, 1]], [[4, 6], [-1, 2]]


def written(*source):
    return json.loads(ep.convert(ep.game(*source), "json"))


@pytest.mark.parametrize(
    ("number", "meant"),
    [
        (0.1, F(1, 10)),
        (1 / 3, F(3333333333333333, 10**16)),
        (1e300, 10**300),
        (1e23, 10**23),
        (2.0**63, 9223372036854776000),
        (np.float32(1e23), 10**23),
        (np.longdouble("4503599627370495.5"), F(2**53 - 1, 2)),
        (562949953421312.25, F("562949953421312.2")),
        (np.float64(0.1), F(1, 10)),
        (np.float32(0.1), F(1, 10)),
        (np.float16(0.1), F(1, 10)),
        (np.longdouble("0.1"), F(1, 10)),
        (np.uint64(2**64 - 1), 2**64 - 1),
        (np.int8(-128), -128),
        (np.True_, 1),
        (2**53 + 1, 2**53 + 1),
        (F(-2, 7), F(-2, 7)),
        (Decimal("1.10000000000000000000000000000001E+3"), F(11 * 10**31 + 1, 10**29)),
        ("-2/7", F(-2, 7)),
        ("1e-30", F(1, 10**30)),
    ],
)
def test_a_number_is_taken_exactly(number, meant):
    for table in [[number]], np.array([[number]]), pd.DataFrame(np.array([[number]])):
        value = ep.solve(table).value
        assert type(value) is F and value == meant


def test_a_float_of_any_size_is_its_integer_or_the_decimal_that_python_prints():
    random = np.random.default_rng(0)
    floats = [float(f"{random.normal():.{random.integers(18)}f}e{random.integers(-20, 20)}") for _ in range(5000)]
    floats += [0.0, -0.0, 5e-324, 1.7976931348623157e308]
    meant = [F(it) if it.is_integer() and abs(it) < 2**63 else F(repr(it)) for it in floats]
    assert list(map(F, written([floats])["payoffs"][0])) == meant


@pytest.mark.parametrize(
    "number",
    [
        2.0**62,
        -(2.0**62),
        2.0**63 - 1024,
        3.0**33,
        np.float64(2.0**55 + 8),
        np.float32(2**40),
        np.float32(-(2**62)),
        np.float16(65504),
        np.longdouble(2**62) + 1,
    ],
)
def test_a_whole_float_is_that_integer_by_every_route(number):
    whole, array = int(number), np.array([[number]])
    tables = [[number]], [[number, "1e30"]], array, np.ma.array(array), list(array), pd.DataFrame(array)
    assert [ep.solve(table).value for table in tables] == [whole] * len(tables)
    assert ep.solve(*np.full((3, 1, 1, 1), number)).payoffs == [whole] * 3
    assert ep.solve(ep.rules(1, ep.pay(number, ep.end(array[0])))).value == 2 * whole
    assert ep.solve(ep.rules(1, ep.chance([(abs(number), ep.end(0)), (1, ep.end(1))]))).value == F(1, abs(whole) + 1)
    assert ep.solve(ep.parse("def game(n): return rules(1, end(n))", n=number)).value == whole
    assert ep.solve(ep.hagar(abs(np.array([number, number])))).value == F(abs(whole), 2)
    audit = ep.audit([[whole]], {"strategies": [[1.0], [1.0]], "value": number})
    assert audit.passes and ep.audit([[1]], [[1], [1]], tolerance=abs(number)).tolerance == abs(whole)


def test_huge_numbers_do_not_meet_python_s_limit_on_digits():
    huge = F(7**9000, 3**11000)
    assert ep.check(ep.solve([[huge]]).proof).value == huge
    assert ep.solve(ep.hagar([10**6000, 10**6000])).value == 10**6000 // 2
    assert ep.solve(ep.rules(1, 10**6000, ep.end)).value == 10**6000


def test_a_frame_s_integers_are_not_rounded_by_a_column_of_floats():
    frame = pd.DataFrame({"a": [2**53 + 1], "b": np.float32([0.1]), "c": pd.array([2**60 + 1], dtype="Int64")})
    assert written(frame)["payoffs"] == [[str(2**53 + 1), "1/10", str(2**60 + 1)]]


@pytest.mark.parametrize(
    "source",
    [
        (A, B),
        (np.array(A), np.asfortranarray(B)),
        ((np.array(A), np.array(B)),),
        ([[(3, 4), (0, 6)], [(5, -1), (1, 2)]],),
        (pd.DataFrame([[(3, 4), (0, 6)], [(5, -1), (1, 2)]]),),
        (pd.DataFrame(A), B),
        ((iter(row) for row in A), tuple(map(tuple, B))),
        (ep.table(cells=np.stack([A, B], axis=-1)),),
        ("(3,4),(0,6)\n(5,-1),(1,2)",),
    ],
)
def test_each_spelling_is_the_same_game(source):
    rows, columns = [["3", "0"], ["5", "1"]], [["4", "6"], ["-1", "2"]]
    assert written(*source) == {"kind": "bimatrix", "row_payoffs": rows, "column_payoffs": columns}


def test_three_dimensions_are_taken_where_the_shape_allows_one_reading():
    a, b = np.arange(9).reshape(3, 3), np.arange(9).reshape(3, 3) ** 2
    assert written(np.stack([a, b])) == written(np.stack([a, b], axis=-1)) == written(a, b)


def test_three_players_keep_their_axes():
    tables = np.arange(3 * 2 * 3 * 4).reshape(3, 2, 3, 4)
    # Each payoff rises along every axis, so all play their last strategy.
    assert ep.solve(*tables).payoffs == ep.solve(tables).payoffs == [23, 47, 71]
    assert ep.solve(*tables).strategies == [[0, 1], [0, 0, 1], [0, 0, 0, 1]]


def frame(rows, index="UD", columns="LR"):
    return pd.DataFrame(rows, index=list(index), columns=list(columns))


def test_frames_are_matched_by_label():
    ann, bob = (frame(it).rename_axis(index="Ann", columns="Bob") for it in (A, B))
    game = written(ann, bob.loc[["D", "U"], ["R", "L"]])
    assert game["column_payoffs"] == [["4", "6"], ["-1", "2"]]
    assert (game["players"], game["labels"]) == (["Ann", "Bob"], [["U", "D"], ["L", "R"]])
    assert written(pd.DataFrame(A), pd.DataFrame(B).iloc[::-1]) == written(A, B)


def contains_itself():
    rows = []
    rows.append(rows)
    return rows


NAMED = frame(A, "CD", "CD").rename_axis(index="Ann", columns="Bob")


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        (([A, B],), "could be a table for each player, or all the payoffs of each cell"),
        ((np.zeros((2, 5, 2)),), "could be a table for each player"),
        ((tuple([tuple(row) for row in it] for it in (A, B)),), "could be a table for each player"),
        ((np.zeros((3, 3, 3)),), "has neither a table for each of 2 players"),
        (([[(1, 2, 3)]],), "each cell has 3 payoffs"),
        (([[1, 2], [3]],), r"\[1\] has length 1, but \[0\] has length 2"),
        (([[1, 2], 3],), r"\[1\] is not a list"),
        (([[1, [2]]],), r"at \[0\]\[1\]: the list \[2\] is not a number"),
        (([],), "empty"),
        ((np.zeros((2, 0)),), "empty"),
        (([1, 2],), "one list of numbers"),
        ((None,), "neither a game nor a table"),
        (({"a": [1]},), "neither a game nor a table"),
        (([{1, 2}, {3, 4}],), "one list of numbers"),
        ((A, [[1, None], [2, 3]]), r"player 2's payoff at \[0\]\[1\]: None is not a number"),
        (([[float("inf")]],), '"inf" is not a number'),
        (([["1/0"]],), "zero denominator"),
        (([[1j]],), "the complex 1j is not a number"),
        ((np.array([[1j]]),), "complex128 does not hold real numbers"),
        ((np.ma.array(A, mask=[[0, 0], [1, 0]]),), r"at \[1\]\[0\]: None is not a number"),
        ((np.zeros((2, 3)), np.zeros((3, 2))), r"has the shape \(3, 2\)"),
        ((A, A, A), "3 players need tables of 3 dimensions"),
        ((frame(A), frame(B).T), "the first has 'U', and another does not"),
        ((frame(A, "UU"), frame(B)), "labels repeat"),
        ((NAMED, NAMED.T), "may be transposed"),
        ((contains_itself(),), "nested too deeply"),
        (("game.nfg",), r"equiproof.read\('game.nfg'\)"),
    ],
)
def test_bad_input_is_refused_with_its_reason(source, reason):
    with pytest.raises(ep.InvalidInput, match=reason):
        ep.solve(*source)


def test_labels_must_fit():
    assert ep.solve(ep.table(A, labels=[[1, 2], ["x", "y"]])).labels == [["1", "2"], ["x", "y"]]
    with pytest.raises(ep.InvalidInput, match="player 2 has 1 labels for 2 strategies"):
        ep.table(A, labels=[["a", "b"], ["c"]])
