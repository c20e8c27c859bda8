"""Games and answers of the real Nashpy, pygambit and OpenSpiel."""

from fractions import Fraction as F

import equiproof as ep
import nashpy
import numpy as np
import pygambit
import pyspiel
import pytest
from open_spiel.python import policy
from open_spiel.python.algorithms import cfr, exploitability


def random_tables(seed, shape):
    return np.random.default_rng(seed).integers(-1000, 1000, (len(shape), *shape))


def gambit_table(*tables):
    return getattr(pygambit, "StrategicGame", pygambit.Game).from_arrays(*tables)


def equilibria(result):
    return getattr(result, "equilibria", None) or [result.equilibrium]


@pytest.mark.parametrize("seed", range(10))
def test_nashpy_finds_the_same_equilibria(seed):
    game = nashpy.Game(*random_tables(seed, (3, 4)))
    ours = [np.concatenate(it.strategies).astype(float) for it in ep.solve(game, all=True).equilibria]
    theirs = [np.concatenate(it) for it in game.vertex_enumeration()]
    assert len(ours) == len(theirs) and all(any(np.allclose(one, other) for other in ours) for one in theirs)
    audit = ep.audit(game, game.vertex_enumeration(), tolerance=1e-8)
    assert audit and len(audit.claims) == len(theirs)


def test_a_zero_sum_game_of_nashpy():
    game = nashpy.Game(np.float32([[0.3, -0.1], [-0.2, 0.1]]))
    assert ep.solve(game).value == F(1, 70)
    assert ep.audit(game, game.linear_program(), tolerance=1e-6).passes


@pytest.mark.parametrize("seed", range(10))
def test_pygambit_finds_the_same_equilibria(seed):
    game = gambit_table(*random_tables(seed, (4, 3)))
    found = pygambit.nash.enummixed_solve(game)
    theirs = [[[F(chance) for _, chance in it[player]] for player in game.players] for it in found.equilibria]
    assert sorted(it.strategies for it in ep.solve(game, all=True).equilibria) == sorted(theirs)
    assert [claim.exact for claim in ep.audit(game, found).claims] == [True] * len(theirs)


def test_a_table_of_three_players_from_pygambit_keeps_its_axes():
    tables = random_tables(1, (2, 3, 4))
    game = gambit_table(*tables)
    assert ep.audit(tables, ep.solve(game, concept="pure")).passes
    assert ep.audit(game, pygambit.nash.enumpure_solve(game)).passes


@pytest.mark.parametrize("name", ["kuhn", "poker", "beer-quiche", "centipede"])
def test_a_tree_of_pygambit(name):
    path = f"examples/games/{name}.efg"
    game = pygambit.read_efg(path)
    assert ep.solve(game).strategies == ep.solve(ep.read(path)).strategies
    for profile in equilibria(pygambit.nash.lcp_solve(game)):
        (claim,) = ep.audit(game, profile).claims
        assert claim.exact and not claim.strategic_form


def test_pygambit_s_profiles_over_plans():
    game = pygambit.read_efg("examples/games/poker.efg")
    assert ep.audit(game, pygambit.nash.enummixed_solve(game), strategic_form=True).passes


def test_kuhn_poker_of_openspiel():
    result = ep.solve(pyspiel.load_game("kuhn_poker"))
    assert result.value == F(-1, 18) and result.chance_rounded


def test_simultaneous_games_of_openspiel():
    rps = ep.solve(pyspiel.load_game("matrix_rps"))
    assert rps.strategies == [[F(1, 3)] * 3] * 2 and rps.labels[0] == ["Rock", "Paper", "Scissors"]
    a, b = random_tables(2, (2, 3))
    assert ep.solve(pyspiel.create_matrix_game(a, b)).payoffs == ep.solve(a, b).payoffs
    # Goofspiel is symmetric.
    assert ep.solve(pyspiel.load_game("goofspiel(num_cards=3)")).value == 0


def test_openspiel_s_policies_have_the_regret_that_it_finds():
    game = pyspiel.load_game("kuhn_poker")
    solver = cfr.CFRSolver(game)
    for _ in range(20):
        solver.evaluate_and_update_policy()
    for theirs in solver.average_policy(), policy.UniformRandomPolicy(game):
        for given in theirs, policy.python_policy_to_pyspiel_policy(theirs.to_tabular()):
            (claim,) = ep.audit(game, given).claims
            assert float(claim.nash_conv) == pytest.approx(exploitability.nash_conv(game, theirs))


def test_a_game_that_samples_its_chances_is_refused():
    with pytest.raises(ep.Unsupported, match="samples its chance moves"):
        ep.solve(pyspiel.load_game("negotiation"))


def test_an_audit_tells_the_regret_and_the_deviation():
    game = ep.read("examples/games/inspection.nfg")
    audit = ep.audit(game, [([F(5, 7), F(2, 7)], [F(3, 7), F(4, 7)]), ("Work", "Trust"), ([1, 1], [1, 0])])
    right, wrong, malformed = audit.claims
    assert right.exact and not audit and "1 of 3" in str(audit)
    assert wrong.regrets == [3, 0] and wrong.deviations == [[ep.Switch(1, "Shirk", None)], []]
    assert "sum" in malformed.error and not malformed.equilibrium
    assert ep.audit(game, "NE,5/7,2/7,3/7,4/7").passes
