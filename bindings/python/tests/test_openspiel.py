"""Games and policies of the real OpenSpiel, against its own NashConv."""

import json
import pickle
import runpy
from fractions import Fraction as F

import equiproof as ep
import numpy as np
import pyspiel
import pytest
from open_spiel.python import policy
from open_spiel.python.algorithms import cfr, exploitability

SEQUENTIAL = [
    "kuhn_poker(players=3)",
    "liars_dice(dice_sides=3)",
    "sheriff(max_items=2,max_bribe=1,num_rounds=2)",
    "nim(pile_sizes=1;2;2)",
    "tiny_hanabi",
    "coordinated_mp",
    "first_sealed_auction(max_value=3)",
    "trade_comm(num_items=2)",
    "dark_hex(board_size=2)",
    "lewis_signaling",
    "battleship(board_width=2,board_height=1,ship_sizes=[1],ship_values=[1],num_shots=2)",
]
SIMULTANEOUS = [
    "matrix_rps",
    "matrix_bos",
    "matching_pennies_3p",
    "blotto(coins=3,fields=2)",
    "goofspiel(num_cards=3,imp_info=True)",
    "goofspiel(num_cards=3,imp_info=True,players=3,points_order=descending)",
]


def random_policy(game):
    """It leaves some legal actions out, so that the zeros do not tell which are legal."""
    table = policy.TabularPolicy(game)
    weights = np.random.default_rng(1).random(table.legal_actions_mask.shape) * table.legal_actions_mask
    weights *= weights >= 0.4 * weights.max(axis=1, keepdims=True)
    table.action_probability_array = weights / weights.sum(axis=1, keepdims=True)
    return table


def nash_conv(game, claims):
    (claim,) = ep.audit(game, claims).claims
    assert claim.error is None
    return pytest.approx(float(claim.nash_conv), abs=1e-4 if isinstance(claims, str) else 1e-9)


def exported(game):
    turns = pyspiel.convert_to_turn_based(game) if game.get_type().dynamics.name == "SIMULTANEOUS" else game
    return ep.parse("\n".join(runpy.run_path("examples/export_openspiel.py")["lines"](turns)), round_chance=True)


def test_kuhn_poker_of_openspiel():
    result = ep.solve(pyspiel.load_game("kuhn_poker"))
    assert result.value == F(-1, 18) and result.chance_rounded


def test_simultaneous_games_of_openspiel():
    rps = ep.solve(pyspiel.load_game("matrix_rps"))
    assert rps.strategies == [[F(1, 3)] * 3] * 2 and rps.labels[0] == ["Rock", "Paper", "Scissors"]
    a, b = np.random.default_rng(2).integers(-1000, 1000, (2, 2, 3))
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


@pytest.mark.parametrize("name", SEQUENTIAL + SIMULTANEOUS)
def test_a_table_in_every_form(name):
    game = pyspiel.load_game(name)
    table, ours = random_policy(game), ep.game(game)
    theirs, listed = exploitability.nash_conv(game, table), table.to_dict()
    legal = {state: [(it, p) for it, p in pairs if p] for state, pairs in listed.items()}
    stored = json.dumps({state: dict(pairs) for state, pairs in listed.items()})
    rows = {state: table.policy_for_key(state) for state in listed}
    native = pyspiel.TabularPolicy(legal)
    for form in table, listed, legal, str(listed), stored, json.loads(stored), rows, native, str(native):
        assert nash_conv(ours, form) == theirs
    assert nash_conv(pickle.loads(pickle.dumps(ours)), table) == theirs
    for form in table, str(listed), str(native):
        assert nash_conv(exported(game), form) == theirs


@pytest.mark.parametrize("name", [*SIMULTANEOUS, "goofspiel(num_cards=3)", "oshi_zumo(coins=3,size=1,horizon=3)"])
def test_a_simultaneous_game_and_its_turn_based_form_share_policies(name):
    game = pyspiel.load_game(name)
    turns = pyspiel.convert_to_turn_based(game)
    table = random_policy(turns)
    assert nash_conv(game, table) == exploitability.nash_conv(turns, table)
    uniform = exploitability.nash_conv(turns, policy.UniformRandomPolicy(turns))
    for given in policy.UniformRandomPolicy(game), policy.UniformRandomPolicy(turns), pyspiel.UniformPolicy():
        assert nash_conv(game, given) == uniform and nash_conv(turns, given) == uniform
    if game.get_type().information.name != "ONE_SHOT":
        trees = [json.loads(ep.convert(it, "json")) for it in (game, turns)]
        assert {**trees[0], "title": ""} == {**trees[1], "title": ""}


def test_a_solver_s_policy_that_is_no_table():
    game = pyspiel.load_game("liars_dice(dice_sides=2)")
    solver = pyspiel.CFRSolver(game)
    for _ in range(5):
        solver.evaluate_and_update_policy()
    assert nash_conv(game, solver.average_policy()) == pyspiel.nash_conv(game, solver.average_policy())
    with pytest.raises(ep.InvalidInput, match="does not list its states"):
        ep.audit(exported(game), solver.average_policy())


def test_games_without_information_state_strings():
    # Against a coin, a coin earns (5 + 0 + 10 + 1) / 4 a round, and defecting (10 + 1) / 2.
    game = pyspiel.load_game("repeated_game(stage_game=matrix_pd(),num_repetitions=2)")
    for given in policy.TabularPolicy(game), policy.UniformRandomPolicy(game), pyspiel.UniformPolicy():
        assert ep.audit(game, given).claims[0].regrets == [3, 3]
    # A paddle that stays put catches one ball in three, and the best catches all.
    game = pyspiel.load_game("catch(rows=3,columns=3)")
    table = policy.TabularPolicy(game)
    table.action_probability_array[:] = [0, 1, 0]
    assert ep.audit(game, table).claims[0].regrets == [F(4, 3)]


@pytest.mark.parametrize("name", ["liars_dice(dice_sides=2)", SEQUENTIAL[2], SEQUENTIAL[3], "kuhn_poker", "matrix_rps"])
def test_an_illegal_action_that_is_played_is_an_error(name):
    game = pyspiel.load_game(name)
    listed = policy.TabularPolicy(game).to_dict()
    state, pairs = next(iter(listed.items()))
    (_, chance), *others = [(it, p) for it, p in pairs if p]
    illegal = next((it for it, p in pairs if not p), len(pairs))
    for ours in game, exported(game):
        (claim,) = ep.audit(ours, {**listed, state: [(illegal, chance), *others]}).claims
        assert f"action {illegal} is played, but is not legal there" in claim.error


def test_a_table_with_one_row_for_both_players_must_suit_both():
    game = pyspiel.load_game("oshi_zumo(coins=3,size=1,horizon=3)")
    assert "whose state has one row for several sets" in ep.audit(game, policy.TabularPolicy(game)).claims[0].error


def test_a_policy_of_another_game_is_an_error():
    other = policy.TabularPolicy(pyspiel.load_game("kuhn_poker"))
    assert "one of another game" in ep.audit(pyspiel.load_game("matrix_rps"), other).claims[0].error
