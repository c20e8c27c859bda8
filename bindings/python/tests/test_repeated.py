"""Repeated tables. The thresholds come from the one-shot deviation principle, worked by algebra."""

import pickle
from fractions import Fraction as F

import equiproof as ep
import pandas as pd
import pytest
import sympy

CELLS = [[(8, 8), (0, 10)], [(10, 0), (3, 3)]]
DILEMMA = ep.table(cells=CELLS, labels=[["C", "D"], ["C", "D"]])


def same(state):
    return state


def swapped(state, cell):
    return cell[::-1]


@pytest.mark.parametrize(
    ("sustain", "punish"), [(("C", "C"), ["D", "D"]), ((0, 0), (1, 1)), ("C,C", "D,D"), ("1,1", "2,2")]
)
def test_the_grim_trigger(sustain, punish):
    result = ep.solve(DILEMMA, sustain=sustain, punish=punish)
    (interval,) = result.discounts
    assert (getattr(interval, "from"), interval.to, interval.closed) == (F(2, 7), 1, [True, False])
    assert F(2, 7) in interval and 0.25 not in interval and 1 not in interval
    assert result.at(F(2, 7)).holds and result.at(F(1, 4)).temptation.gain == 2 - 5 * F(1, 4) / (1 - F(1, 4))
    d = ep.parameter("d", 0, 1)
    assert [piece.holds for piece in result.pieces] == [False, True]
    assert result.pieces[0].temptation.gain == 2 - 5 * d / (1 - d)


def test_a_punishment_of_two_rounds():
    plan = {"sustain": (0, 0), "punish": (1, 1), "rounds": 2}
    result = ep.solve(CELLS, **plan)
    assert result.discounts[0].from_.to_sympy() == sympy.sqrt(65) / 10 - F(1, 2)
    assert ep.check(result.proof, CELLS, **plan) == ep.solve(pickle.loads(pickle.dumps(result.game))) == result
    with pytest.raises(ep.Rejected, match="another game|not about"):
        ep.check(result.proof, CELLS, **plan | {"rounds": 3})


@pytest.mark.parametrize("cells", [[("C", "C"), ("D", "D")], [(0, 0), (1, 1)], [[0, 0], [1, 1]]])
def test_after_gets_cells_as_play_gives_them(cells):
    result = ep.repeated(DILEMMA, False, cells.__getitem__, lambda is_angry, cell: is_angry or cell != cells[0])
    assert repr(result.discounts) == "[[2/7, 1)]" and "discounts=[[2/7, 1)]" in repr(result)


def test_tit_for_tat_is_perfect_at_one_discount_at_most():
    # It needs d = (T − R)/(R − S) = (P − S)/(T − P).
    result = ep.repeated([[(3, 3), (0, 4)], [(4, 0), (1, 1)]], (0, 0), same, swapped)
    assert repr(result.discounts) == "[[1/3, 1/3]]"
    assert ep.solve(pickle.loads(pickle.dumps(result.game))) == pickle.loads(pickle.dumps(result)) == result
    assert ep.repeated(DILEMMA, ("C", "C"), same, swapped).discounts == []


def test_win_stay_lose_shift():
    # A deviation gains 2 now, and loses 5 in the next round alone.
    result = ep.repeated(DILEMMA, "C", lambda state: (state, state), lambda _, cell: "CD"[cell[0] != cell[1]])
    assert repr(result.discounts) == "[[2/5, 1)]" and result.pieces[0].temptation.state == "C"


def test_an_exception_comes_through():
    with pytest.raises(KeyError, match="lost"):
        ep.repeated(DILEMMA, "lost", {}.__getitem__, swapped)
    with pytest.raises(ZeroDivisionError):
        ep.repeated(DILEMMA, (0, 0), same, lambda state, cell: 1 / 0)


PRICES = pd.DataFrame(CELLS, index=[1, 0], columns=[1, 0])


@pytest.mark.parametrize(
    ("misuse", "reason"),
    [
        (lambda: ep.solve(DILEMMA, sustain=(0, 0)), "needs both"),
        (lambda: ep.solve(DILEMMA, sustain=(1, 1), punish=(2, 2)), "punish: player 1 has the positions 0 to 1, not 2"),
        (lambda: ep.solve(DILEMMA, sustain=("C", "X"), punish=(1, 1)), "player 2 has no strategy 'X'"),
        (lambda: ep.solve(DILEMMA, sustain=("C", 0), punish=(1, 1)), "only labels, or only positions"),
        (lambda: ep.solve(DILEMMA, sustain=(0, 0), punish=(1, 1), rounds=0), "rounds=… must be at least 1"),
        (lambda: ep.solve(PRICES, sustain=(1, 1), punish=(0, 0)), "could be positions or labels"),
        (lambda: ep.solve(ep.hagar([1, 2]), sustain=(0, 0), punish=(1, 1)), "only a payoff table"),
        (lambda: ep.solve([[ep.parameter("q")]], sustain=(0, 0), punish=(0, 0)), "its one parameter"),
        (lambda: ep.check(ep.solve([[1]]), rounds=2), "need a table"),
        (lambda: ep.repeated(DILEMMA, 0, lambda state: "CC", swapped), r"play\(0\) is 'CC', but a cell is a tuple"),
        (lambda: ep.repeated(DILEMMA, (0, 0), same, lambda state, cell: None), "`return` missing"),
        (lambda: ep.repeated(DILEMMA, (0, 0), same, lambda state, cell: ("D", "D")), "keep to one"),
        (lambda: ep.repeated(DILEMMA, 0, lambda _: ("C", "C"), lambda _, cell: cell == (0, 0)), "cannot be compared"),
        (
            lambda: ep.repeated(DILEMMA, 0, lambda state: (0, 0), lambda state, cell: state + 1),
            "states of the automaton",
        ),
        (lambda: ep.repeated(DILEMMA, 0, lambda _: (0, 0), lambda _, cell: "D" in cell), "gets positions"),
        (lambda: ep.repeated(DILEMMA, 0, lambda _: ("C", "C"), lambda _, cell: cell[0] != 0), "gets labels"),
        (lambda: ep.repeated(DILEMMA, 0, (0, 0), swapped), "`play` is a function"),
    ],
)
def test_misuse(misuse, reason):
    with pytest.raises(ep.InvalidInput, match=reason):
        misuse()
