"""OpenSpiel's policies, as dictionaries from information states to the probabilities of actions."""

import sys
from collections.abc import Callable, Container
from typing import Any

from ._errors import InvalidInput
from ._spiel_walk import Spiel, in_turn, keys, nodes
from ._types import is_from


def is_policy(value: object) -> bool:
    """Whether it is one of OpenSpiel's policies, in Python or in C++."""
    return is_from(value, "open_spiel", "Policy") or is_from(value, "pyspiel", "Policy")


def tabulated(policy: Any, spiel: Spiel | None) -> dict[str, Any]:
    """A table as it is. Any other policy is asked once at each information set."""
    if is_from(policy, "pyspiel", "TabularPolicy"):
        return dict(policy.policy_table())
    if is_from(policy, "open_spiel", "TabularPolicy"):
        return dict(policy.to_dict())
    if is_from(policy, "open_spiel", "Policy"):

        def ask(state: Any, player: int) -> Any:
            whose = [player] if state.is_simultaneous_node() else []
            return policy.action_probabilities(state, *whose).items()

        return _asked(policy.game, policy.player_ids, ask)
    if spiel is None or spiel.game is None:
        raise InvalidInput("this policy does not list its states: audit it against OpenSpiel's own game")
    game, pyspiel = spiel.game, sys.modules["pyspiel"]
    # The solvers in C++ take only turn-based games.
    if game.get_type().dynamics.name == "SIMULTANEOUS" and game.get_type().provides_information_state_string:
        game = pyspiel.convert_to_turn_based(game)
    try:
        return _asked(game, range(game.num_players()), policy.get_state_policy)
    except pyspiel.SpielError as cause:
        raise InvalidInput(f"the policy cannot be played in {game}: {cause}") from cause


def _asked(game: Any, players: Container[int], ask: Callable[[Any, int], Any]) -> dict[str, Any]:
    kind, table = game.get_type(), {}
    for state, player in nodes(game):
        if player in players and (key := in_turn(player, keys(state, player, kind)[0])) not in table:
            table[key] = list(ask(state, player))
    return table
