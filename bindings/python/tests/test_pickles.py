"""Pickles that a release wrote still open, whole. They stand for users' files, so they are never regenerated."""

import pickle
from fractions import Fraction as F
from pathlib import Path

import equiproof as ep
import pytest


def load(name):
    return pickle.loads((Path(__file__).with_name("pickles") / "0.1.0" / f"{name}.pickle").read_bytes())


def test_a_proved_result():
    result = load("result")
    assert result.verified and result.value == F(48, 17) and '"decimal":"2.824"' in result.to_json()
    assert ep.check(result.proof, ep.hagar([1, 3, 4, 8])).strategies == result.strategies


def test_a_result_in_floating_point():
    result = load("fast_result")
    assert (result.kind, result.verified, result.exact, result.proof) == ("hagar", False, False, None)
    assert isinstance(result.value, float) and result.value == pytest.approx(48 / 17)
    assert result.strategies[0] == pytest.approx([0, 8 / 17, 6 / 17, 3 / 17])
    assert "Unverified" in str(result) and ep.solve(result.game).value == F(48, 17)


@pytest.mark.parametrize(
    ("name", "value", "make"),
    [
        ("table", F(1, 3), lambda: ep.table([[F(1, 3), 2]], labels=[["a"], ["b", "c"]], title="T")),
        ("tree", F(-1, 18), lambda: ep.read("examples/games/kuhn.efg")),
        ("rules", 3, lambda: ep.rules(["Ann"], 3, ep.end)),
        ("rules_file", F(6, 7), lambda: ep.read("tests/stored/rules/pig.star", goal=2)),
        ("proof_game", F(4, 7), lambda: ep.read("tests/stored/rules/lingering.star")),
    ],
)
def test_a_game(name, value, make):
    result = ep.solve(load(name))
    assert result.value == value and result == ep.solve(make())


def test_the_parts_of_answers():
    equilibria, enclosures, closed_forms, rounds, deviation, policy = load("parts")
    assert len(equilibria) == 3 and ep.Equilibrium([[F(2, 3), F(1, 3)]] * 2, [F(14, 3)] * 2) in equilibria
    irrational = ep.check(Path("tests/stored/table_enclosed.proof"))
    assert (enclosures, closed_forms) == (irrational.enclosures, irrational.closed_forms)
    assert rounds == [[ep.Removal(0, 2, {0: F(5, 9), 1: F(4, 9)})], [ep.Removal(1, 2, {0: F(1, 2), 1: F(1, 2)})]]
    assert deviation == ep.Deviation(6, F(37, 20))
    assert [decision.move for decision in policy] == ["circle", "climb", "jump"]


def test_an_audit_a_diff_and_a_rejection():
    audit, diff, rejected = load("reviews")
    assert audit == ep.audit([[2, -1], [-1, 1]], [[0.5, 0.5], [0.4, 0.6]]) and audit.claims[0].regrets == [0, F(1, 5)]
    assert "1/5" in str(audit) and diff.game.count == 1 and "2 -> 3" in str(diff)
    assert isinstance(rejected, ep.Rejected) and rejected.code == "hagar.loot" and "47/17" in str(rejected)
