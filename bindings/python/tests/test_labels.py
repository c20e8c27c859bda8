"""Labelled data is matched by its labels, and never taken by position."""

import io
import json
from fractions import Fraction as F

import equiproof as ep
import numpy as np
import pandas as pd
import pytest
import xarray as xr

ANN = pd.DataFrame([[3, 0, 7], [5, 1, 8]], index=list("UD"), columns=list("LMR"))
BOB = pd.DataFrame([[4, 6, 9], [-1, 2, 0]], index=list("UD"), columns=list("LMR"))
NAMES = ["Ann", "Bob"]
# Down dominates Up, and Middle is the best reply.
GAME = ep.table(ANN, BOB, players=NAMES)


def written(*source):
    return json.loads(ep.convert(ep.game(*source), "json"))


def turned(frame):
    return frame.iloc[::-1, ::-1]


def rows(frame):
    return [frame.loc[label] for label in frame.index]


@pytest.mark.parametrize("columns", ["LM", "LMR"])
@pytest.mark.parametrize(
    "spell",
    [
        lambda a, b: ([a, b],),
        lambda a, b: ((a, b),),
        lambda a, b: (iter([a, b]),),
        lambda a, b: ({0: a, 1: b}.values(),),
        lambda a, b: (rows(a), rows(b)),
        lambda a, b: (a, rows(b)),
        lambda a, b: (xr.DataArray(a), xr.DataArray(b)),
    ],
)
def test_two_tables_are_matched_however_they_are_held(spell, columns):
    ann, bob = ANN[list(columns)], BOB[list(columns)]
    assert written(*spell(ann, turned(bob))) == written(
        ep.table(ann.values, bob.values, labels=[ann.index, list(columns)])
    )


def test_the_rows_of_one_table_are_matched():
    assert written([ANN.loc["U"], ANN.loc["D"].iloc[::-1]]) == written(ANN)


def test_the_frames_of_three_players_are_matched():
    payoffs = np.arange(3 * 2 * 2 * 3).reshape(3, 2, 2, 3)
    tables = [[pd.DataFrame(it, ANN.index, ANN.columns) for it in own] for own in payoffs]
    tables[0][1], tables[2][0] = turned(tables[0][1]), turned(tables[2][0])
    meant = written(ep.table(*payoffs, labels=[[], ANN.index, ANN.columns]))
    assert written(*tables) == written(tables) == meant
    cells = [
        pd.DataFrame([[tuple(it) for it in row] for row in own], ANN.index, ANN.columns)
        for own in payoffs.transpose(1, 2, 3, 0)
    ]
    assert written([cells[0], turned(cells[1])]) == meant


def test_payoffs_go_to_the_players_that_they_name():
    cells = ANN.astype(object)
    for row, column in np.ndindex(2, 3):
        pair = pd.Series({"Ann": ANN.iat[row, column], "Bob": BOB.iat[row, column]})
        cells.iat[row, column] = pair if column else pair.iloc[::-1]
    assert written(ep.table(cells=cells, players=NAMES)) == written(GAME)


def test_labels_in_another_order_keep_their_payoffs():
    labels = {"Bob": list("RML"), "Ann": list("DU")}
    assert written(ep.table(ANN, BOB, labels=labels, players=NAMES)) == written(
        ep.table(turned(ANN), turned(BOB), players=NAMES)
    )


def test_weights_go_to_the_players_that_they_name():
    game = ep.table([[2, 0], [0, 1]], [[1, 0], [0, 2]], players=NAMES)
    for weights in {"Bob": 1, "Ann": 0}, pd.Series({"Bob": 1, "Ann": 0}), pd.Series({1: 1, 0: 0}), pd.Series([0, 1]):
        assert ep.solve(game, concept="correlated", weights=weights).payoffs == [1, 2]
    with pytest.raises(ep.InvalidInput, match="weights are given for .*Cy.*, but the players are"):
        ep.solve(game, concept="correlated", weights=pd.Series({"Cy": 1, "Ann": 0}))


def from_csv(text):
    return pd.read_csv(io.StringIO(text))


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: ep.game([ANN, BOB.rename(index={"D": "X"})]), "the first has 'D', and another does not"),
        (lambda: ep.game([ANN[["L", "M"]]] * 3), "if their columns are the players"),
        (lambda: ep.table(ANN.rename_axis(index="Bob", columns="Ann"), players=NAMES), "axes are named"),
        (lambda: ep.game(*(xr.DataArray(np.eye(2), dims=it) for it in (NAMES, NAMES[::-1]))), "may be transposed"),
        (lambda: ep.game(from_csv(pd.DataFrame(ANN.values).to_csv())), "index_col=0"),
        (lambda: ep.game(from_csv("bid,10,20\n10,0,-1\n20,1,0")), "index_col=0"),
        (lambda: ep.game(pd.DataFrame(ANN.values, columns=ANN.columns).reset_index()), "index_col=0"),
        (lambda: ep.game(from_csv("3,-1,-1\n-2,1,0\n0,0,0")), "header=None"),
    ],
)
def test_a_table_whose_labels_leave_a_doubt_is_refused(make, reason):
    with pytest.raises(ep.InvalidInput, match=reason):
        make()


def test_pandas_own_numbering_is_no_doubt():
    assert written(from_csv(pd.DataFrame(ANN.values).to_csv(index=False))) == written(ANN.values)


def spellings(row, column):
    """Ways to say that Ann plays the one and Bob the other, none of them in the game's order."""
    ann, bob = pd.Series(0.0, list("DU")), pd.Series(0.0, list("MRL"))
    ann[row] = bob[column] = 1
    return [
        [ann, bob],
        (ann[ann > 0], bob[bob > 0]),
        [ann.astype("float32"), bob.astype("Int64")],
        [ann.to_dict(), bob],
        [xr.DataArray(ann), xr.DataArray(bob)],
        [bob.rename("Bob"), ann.rename("Ann")],
        [bob.rename_axis("Bob"), ann],
        {"Bob": bob, "Ann": ann},
        {"strategies": [ann, bob]},
        pd.Series({"Bob": column, "Ann": row}),
        [[ann, bob], [ann, bob]],
    ]


@pytest.mark.parametrize(("row", "column", "regrets"), [("D", "M", [0, 0]), ("U", "R", [1, 0]), ("U", "L", [2, 5])])
def test_an_audit_matches_a_series_by_its_index(row, column, regrets):
    for claims in spellings(row, column):
        assert [claim.error or claim.regrets for claim in ep.audit(GAME, claims).claims][-1] == regrets, claims


def test_a_frame_of_strategies_may_have_the_players_either_way():
    game = ep.table([[3, 0], [0, 1]], [[1, 0], [0, 2]], labels=[list("OM")] * 2, players=NAMES)
    mixes = pd.DataFrame({"Bob": [F(3, 4), F(1, 4)], "Ann": [F(1, 3), F(2, 3)]}, index=list("MO"))
    assert ep.audit(game, mixes).passes and ep.audit(game, mixes.T).passes


@pytest.mark.parametrize(
    ("index", "down"),
    [
        (None, pd.Series({1: 1, 0: 0})),
        (None, pd.Series({2: 1, 1: 0})),
        (None, pd.Series({"first": 0, "second": 1})),
        (list("UD"), pd.Series([0, 1])),
        ([1, 0], pd.Series([1, 0])),
        ([1, 2], pd.Series([0, 1])),
        ([2, 1], pd.Series({1: 1})),
        ([0.5, 1.0], pd.Series({1.0: 1})),
        ([False, True], pd.Series({True: 1})),
        ([("a", 1), ("a", 2)], pd.Series({("a", 2): 1})),
    ],
)
def test_labels_that_are_not_words(index, down):
    assert ep.audit(pd.DataFrame([[0], [1]], index=index), [down, [1]]).passes


def test_an_index_that_does_not_fit_fails():
    assert '"X" names no strategy' in ep.audit(GAME, [pd.Series({"X": 0, "D": 1}), [0, 1, 0]]).claims[0].error
    assert "given twice" in ep.audit(GAME, [pd.Series([0, 1], ["D", "D"]), [0, 1, 0]]).claims[0].error
    with pytest.raises(ep.InvalidInput, match="from 0 or from 1"):
        ep.audit([[0], [1]], [pd.Series({1: 1}), [1]])


def test_a_result_is_matched_by_its_labels():
    for result in ep.solve(turned(ANN), turned(BOB)), ep.solve(turned(ANN), turned(BOB), all=True):
        assert ep.audit(GAME, result).passes
    with pytest.raises(ep.InvalidInput, match="no strategies to audit"):
        ep.audit(GAME, ep.solve(GAME, concept="correlated"))


def test_a_series_at_an_information_set():
    start = ep.choose(0, {"lose": ep.end(0), "on": ep.choose(0, {"lose": ep.end(0), "win": ep.end(1)}, "b")}, "a")
    mixes = [pd.Series({"on": 1, "lose": 0}), pd.Series({"win": 1, "lose": 0})]
    assert ep.audit(ep.rules(1, start), [mixes]).passes
    assert ep.audit(ep.rules(1, start), {"b": mixes[1], "a": mixes[0]}).passes
