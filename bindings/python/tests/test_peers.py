"""Games and answers of the real Nashpy and pygambit."""

import json
from fractions import Fraction as F

import equiproof as ep
import nashpy
import numpy as np
import pygambit
import pytest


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


def test_pygambit_s_labelled_strategies_are_matched():
    game = pygambit.read_nfg("examples/games/inspection.nfg")
    found = pygambit.nash.enummixed_solve(game)
    proved = ep.solve(game)
    tables = json.loads(ep.convert(game, "json"))
    upside_down = [tables[whose][::-1] for whose in ("row_payoffs", "column_payoffs")]
    assert ep.audit(ep.table(*upside_down, labels=[proved.labels[0][::-1], proved.labels[1]]), found).passes


def test_an_audit_tells_the_regret_and_the_deviation():
    game = ep.read("examples/games/inspection.nfg")
    audit = ep.audit(game, [([F(5, 7), F(2, 7)], [F(3, 7), F(4, 7)]), ("Work", "Trust"), ([1, 1], [1, 0])])
    right, wrong, malformed = audit.claims
    assert right.exact and not audit and "1 of 3" in str(audit)
    assert wrong.regrets == [3, 0] and wrong.deviations == [[ep.Switch(1, "Shirk", None)], []]
    assert "sum" in malformed.error and not malformed.equilibrium
    assert ep.audit(game, "NE,5/7,2/7,3/7,4/7").passes
