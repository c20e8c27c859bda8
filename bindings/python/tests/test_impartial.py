"""Sums of impartial games."""

import pickle
import runpy

import equiproof as ep
import pytest


@pytest.mark.parametrize("name", ["kayles", "unequal_split"])
def test_a_function_gives_the_game_that_its_file_does(name):
    path = f"examples/rules/{name}.py"
    result = ep.solve(runpy.run_path(path)["game"]())
    assert ep.check(result.proof, ep.read(path)).grundy == result.grundy


def test_the_moves_of_a_code_can_be_called():
    kayles = ep.octal("0.77")
    by_code, by_call = (ep.solve(ep.impartial([9, 7], moves)) for moves in (kayles, lambda heap: kayles(heap)))
    assert (by_call.kind, by_call.value, by_call.grundy) == ("impartial", 1, 4 ^ 2)
    assert by_call.winning_moves == by_code.winning_moves


def test_a_period_and_a_pickle():
    result = ep.solve(pickle.loads(pickle.dumps(ep.impartial([10**30], ep.octal(".137")))))
    assert (result.period, result.preperiod) == (34, 52)


@pytest.mark.parametrize(
    ("start", "moves", "reason"),
    [
        (3, ep.octal("0.7"), "`start` is a list"),
        ([-1], ep.octal("0.7"), "whole number of tokens"),
        (["a"], ep.octal("0.7"), "whole number of tokens"),
        ([1], "0.77", "`moves` is a function"),
        ([1], lambda heap: None, "must return a dict"),
        ([1], lambda heap: [0], "leaves a list of positions"),
        ([1], lambda heap: {1: [], "1": []}, "two moves have the label"),
        ([1], lambda heap: [[heap + 1]], "limit of 20"),
        ([1], lambda heap: [[heap]], "have a cycle"),
    ],
)
def test_misuse_says_why(start, moves, reason):
    with pytest.raises(ep.InvalidInput, match=reason):
        ep.solve(ep.impartial(start, moves, state_limit=20))
