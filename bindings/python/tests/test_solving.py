"""The puzzles, the files and the concepts. The expected answers are those of the textbooks."""

import json
from fractions import Fraction as F
from pathlib import Path

import equiproof as ep
import numpy as np
import pytest

DILEMMA = [[(3, 3), (0, 5)], [(5, 0), (1, 1)]]
CHICKEN = [[(6, 6), (2, 7)], [(7, 2), (0, 0)]]


def test_hagar():
    result = ep.solve(ep.hagar(np.array([1, 3, 4, 8])))
    assert (result.kind, result.verified, result.exact, result.value) == ("hagar", True, True, F(48, 17))
    assert result.strategies[0] == [0, F(8, 17), F(6, 17), F(3, 17)] and result.shares is None
    assert ep.solve(ep.hagar([0.3] * 3, battalions=2)).value == F(1, 10)


def test_pirates():
    assert ep.solve(ep.pirates(5, 100, majority="half")).shares == [98, 0, 1, 0, 1]
    assert ep.solve(ep.pirates(2, 100)).shares == [None, 100]
    vote = ep.solve(ep.pirates(3, 100, majority=F(1, 2), offer=[100, 0, 0]))
    assert (vote.votes, vote.passes, vote.could_keep) == ([True, False, False], False, 99)


def test_greater_than():
    best = ep.solve(ep.greater_than(20, players=3))
    assert best.value == best.payoffs[0] and best.first_call == best.best_calls[0]
    fixed = ep.solve(ep.greater_than(20, players=3, fraction="40%"))
    assert fixed.deviation.value >= fixed.value and isinstance(fixed.deviation.value, F)
    assert len(ep.solve(ep.greater_than(20, players=3, calls=[5, 15], secret=10)).scores) == 3
    low, high = ep.solve(ep.greater_than(players=3, one_lap=True, digits=30)).interval
    assert 0 <= high - low <= F(1, 10**30)


def test_the_concepts_of_a_table():
    assert [it.strategies for it in ep.solve(DILEMMA, concept="pure").equilibria] == [[[0, 1], [0, 1]]]
    assert ep.solve([[1, -1], [-1, 1]], concept="pure").equilibria == []
    assert ep.solve(CHICKEN, concept="maximin").payoffs == [2, 2]
    assert ep.solve(CHICKEN, concept="correlated").payoffs == [F(21, 4), F(21, 4)]
    assert ep.solve(CHICKEN, concept="coarse_correlated", weights=np.array([1, 0.0])).payoffs[0] == 7
    assert ep.solve([[(1, 0)], [(1, 0)], [(0, 0)]], concept="weak-dominance").survivors == [[0, 1], [0]]
    every = ep.solve(CHICKEN, all=True)
    assert every.complete and sorted(it.payoffs for it in every.equilibria) == [[2, 7], [F(14, 3)] * 2, [7, 2]]


def test_dominance_tells_the_mix():
    result = ep.solve([[4, 0], [0, 4], [1, 1]], [[0, 0]] * 3, concept="dominance")
    ((removal,),) = result.rounds
    assert (result.survivors, removal.player, removal.strategy) == ([[0, 1], [0, 1]], 0, 2)
    assert sum(removal.by.values()) == 1 and min(removal.by[0], removal.by[1]) > F(1, 4)


def test_commitment_takes_a_name_or_a_number_from_one():
    game = ep.table(cells=[[(2, 1), (4, 0)], [(1, 0), (3, 1)]], players=["Ann", "Bob"])
    result = ep.solve(game, concept="commitment", leader="Ann")
    assert (result.leader, result.payoffs[0], result.pure_commitment.payoffs[0]) == (0, F(7, 2), 3)
    assert ep.solve(game, concept="commitment", leader=2).leader == 1


def test_trees():
    kuhn = ep.read("examples/games/kuhn.efg")
    assert ep.solve(kuhn).value == F(-1, 18)
    plans = ep.solve(kuhn, strategic_form=True)
    assert plans.strategic_form and plans.value == F(-1, 18)
    poker = Path("examples/games/poker.efg")
    assert ep.solve(poker, concept="subgame-perfect").subgame_perfect
    # Ann bets every high card and a third of the low ones.
    assert ep.solve(poker, concept="sequential").beliefs[1] == [F(3, 4), F(1, 4)]


def test_an_irrational_equilibrium_is_enclosed():
    result = ep.solve(ep.read("tests/cases/only_irrational.nfg"), digits=40)
    assert result.verified and not result.exact and result.closed_forms.strategies
    for own, bounds in zip(result.strategies, result.enclosures.strategies, strict=True):
        assert all(low <= it <= high and high - low < F(1, 10**40) for it, (low, high) in zip(own, bounds, strict=True))
    listed = ep.solve(ep.read("tests/cases/only_irrational.nfg"), all=True).equilibria[0]
    assert not listed.exact and abs(listed.payoffs[0] - result.payoffs[0]) < 1e-18


def test_a_residue_is_proved_and_checked():
    game = ep.read("examples/rules/lingering.py")
    result = ep.solve(game, form="mod")
    # The value is 4/7.
    assert (result.residue * 7 % result.modulus, result.modulus, result.value) == (4, 998244353, None)
    assert ep.check(ep.solve(game, modulus=9)).residue == 7


def test_within_encloses_the_value():
    result = ep.solve(ep.read("examples/rules/rematch.py"), within=1e-30)
    low, high = result.interval
    # The value is (√17 − 3)/2.
    assert (2 * low + 3) ** 2 < 17 < (2 * high + 3) ** 2 and high - low <= F(1, 10**30)
    assert low <= result.value <= high and not result.exact


def test_fast_gives_floats_and_no_proof():
    result = ep.solve([[3, -1], [-2, 1]], fast=True)
    assert type(result.value) is float and result.value == pytest.approx(1 / 7)
    assert not result.verified and not result.exact and result.proof is None and "unverified" in str(result).lower()
    with pytest.raises(ep.Unsupported, match="no proof"):
        result.explain()


def test_every_field_of_the_json_is_an_attribute():
    for path in Path("tests/stored").glob("*.proof"):
        result = ep.check(path)
        assert all(getattr(result, name) is not None for name in json.loads(result.to_json())), path
        assert "Proved" in str(result) and "proved" in repr(result)


def test_files_take_the_command_s_flags(tmp_path):
    assert ep.solve(ep.read("examples/rules/pig.py", goal=10)).value == F(7776, 10961)
    path = tmp_path / "commas.csv"
    path.write_text("1,5;2,5\n0,5;3,5\n")
    with pytest.raises(ep.InvalidInput, match=r'commas.csv: line 1.*cells="pairs".*cells="decimal-commas"'):
        ep.read(path)
    assert ep.solve(ep.read(path, cells="decimal-commas")).value == F(3, 2)
    assert ep.solve(ep.parse(",é,b\nc,1,2\n".encode("latin-1"), encoding="latin-1")).labels[1] == ["é", "b"]
    with pytest.raises(FileNotFoundError):
        ep.read(tmp_path / "missing.csv")


def test_a_parameter_may_have_the_name_of_a_flag():
    source = "def game(reward = 1, encoding = (0,)):\n    return rules(1, end(reward + encoding[0]))"
    assert ep.solve(ep.parse(source, reward=0.5, set={"encoding": [F(1, 3)]})).value == F(5, 6)


def test_convert_warns_of_what_is_lost():
    game = ep.table(cells=DILEMMA, labels=[["C", "D"]] * 2)
    assert ep.check(ep.solve(game), ep.convert(game, "nfg")).payoffs == [1, 1]
    with pytest.warns(UserWarning, match="names"):
        assert ep.convert(game, "lrs").split() == "2 2 3 0 5 1 3 5 0 1".split()


def test_bench():
    timed = ep.bench([[1, 0], [0, 2]])
    assert min(timed.fast, timed.solve, timed.check) > 0 and 0 < timed.fast_error < 1e-12


def test_a_contest_s_problem():
    assert ep.Problem("hagar", form="mod").answer("{1, 3, 4, 8}") == f"{48 * pow(17, -1, 998244353) % 998244353}\n"
    assert ep.Problem("pirates", majority="half").answer(b"5 100").split() == ["98", "0", "1", "0", "1"]
    assert ep.Problem("examples/rules/pig.py").answer("10") == "7776/10961\n"
    problem = ep.Problem("hagar", tolerance=0.001)
    wrong = problem.judge("{1, 37, 37}", "18")
    assert problem.judge("{1, 37, 37}", "18.501") and not wrong
    assert (wrong.outcome, wrong.error) == ("wrong-answer", F(1, 2))


@pytest.mark.parametrize(
    ("call", "error", "reason"),
    [
        (lambda: ep.solve(DILEMMA, concept="nahs"), ep.InvalidInput, 'no concept "nahs"'),
        (lambda: ep.solve(DILEMMA, "pure"), ep.InvalidInput, "by keyword"),
        (lambda: ep.solve(DILEMMA, concept="sequential"), ep.Unsupported, "tree"),
        (lambda: ep.solve(DILEMMA, concept="maximin", all=True), ep.InvalidInput, "all=True goes with"),
        (lambda: ep.solve(DILEMMA, concept="commitment", leader=0), ep.InvalidInput, "a number from 1 to 2"),
        (lambda: ep.solve(DILEMMA, all=True, fast=True), ep.InvalidInput, "only a Nash equilibrium"),
        (lambda: ep.solve(DILEMMA, all="no"), ep.InvalidInput, "all: it is True or False"),
        (lambda: ep.solve(DILEMMA, within=0), ep.InvalidInput, "above 0"),
        (lambda: ep.solve(DILEMMA, time_limit=-1), ep.InvalidInput, "time_limit=… must be a number of seconds"),
        (lambda: ep.solve(DILEMMA, digits=10**9), ep.LimitExceeded, "digits=… is too large"),
        (lambda: ep.hagar([1, "x"]), ep.InvalidInput, 'gold: "x" is not a number'),
        (lambda: ep.hagar("1 3"), ep.InvalidInput, "gold must be a list"),
        (lambda: ep.pirates(2.5, 100), ep.InvalidInput, "count: 5/2 is not a count"),
        (lambda: ep.pirates(10**15, 100), ep.LimitExceeded, "pirates"),
        (lambda: ep.pirates(5, 100, ties="oldest"), ep.InvalidInput, 'tie rule "oldest"'),
        (lambda: ep.greater_than(20), ep.InvalidInput, "how many play"),
        (lambda: ep.read("examples/rules/pig.py", gaol=10), ep.InvalidInput, "gaol"),
        (lambda: ep.read("examples/rules/pig.py", state_limit=10), ep.LimitExceeded, "state_limit="),
        (lambda: ep.read("examples/games/kuhn.efg", goal=10), ep.InvalidInput, "no keyword 'goal'"),
        (lambda: ep.convert(DILEMMA, "pdf"), ep.InvalidInput, "none of nfg, efg"),
        (lambda: ep.Problem("hagar", merciful=True), ep.InvalidInput, "no rule 'merciful'"),
    ],
)
def test_misuse_is_a_value_error_with_its_reason(call, error, reason):
    with pytest.raises(error, match=reason) as raised:
        call()
    assert isinstance(raised.value, ValueError)
