"""OpenSpiel's games."""

import sys
from collections.abc import Iterator
from itertools import product
from math import prod
from typing import Any

from . import _native
from ._errors import LimitExceeded, Unsupported
from ._files import parse
from ._game import Game

# A game such as chess has no end in sight, so the walk stops before memory does.
_MOST_NODES = 5_000_000
_MOST_CHARACTERS = 1 << 28


def from_openspiel(game: Any) -> Game:
    """A table if all players move once and at once, and else a tree."""
    kind, spiel = game.get_type(), sys.modules["pyspiel"]
    if kind.chance_mode.name == "SAMPLED_STOCHASTIC" or kind.dynamics.name == "MEAN_FIELD":
        raise Unsupported(f"{game} samples its chance moves, or has a mean field, so it has no game tree")
    try:
        if kind.dynamics.name != "SIMULTANEOUS":
            return _tree(game, str(game))
        if kind.information.name == "ONE_SHOT" and kind.chance_mode.name == "DETERMINISTIC":
            return _table(game)
        return _tree(spiel.convert_to_turn_based(game), str(game))
    except spiel.SpielError as cause:
        raise Unsupported(f"OpenSpiel cannot walk the tree of {game}: {cause}") from cause


def _table(game: Any) -> Game:
    start = game.new_initial_state()
    actions = [start.legal_actions(player) for player in range(game.num_players())]
    shape = [len(own) for own in actions]
    if prod(shape) > _MOST_NODES:
        raise LimitExceeded(f"{game} has {prod(shape)} cells, and the limit is {_MOST_NODES}")

    def returns(profile: tuple[int, ...]) -> Any:
        state = start.clone()
        state.apply_actions(list(profile))
        return state.returns()

    payoffs = [list(own) for own in zip(*map(returns, product(*actions)), strict=True)]
    labels = [[start.action_to_string(player, action) for action in own] for player, own in enumerate(actions)]
    return Game(_native.table(shape, payoffs, str(game), [], labels))


def _tree(game: Any, title: str) -> Game:
    lines, characters = [], 0
    for line in _efg_lines(game, title):
        lines.append(line)
        characters += len(line)
        if len(lines) > _MOST_NODES or characters > _MOST_CHARACTERS:
            raise LimitExceeded(f"the tree of {title} is too large: the walk was given up after {len(lines)} nodes")
    # OpenSpiel holds a chance of 1/3 as a double, so the chances of a node need not sum to 1.
    return parse("\n".join(lines).encode(), input_format="efg", round_chance=True)


def _efg_lines(game: Any, title: str) -> Iterator[str]:
    """Gambit's format. OpenSpiel's own export leaves out the information states, by which `audit` places a policy."""
    kind = game.get_type()
    if not kind.provides_information_state_string and kind.information.name != "PERFECT_INFORMATION":
        raise Unsupported(f"{title} does not say what its players know: it has no information state strings")
    players = " ".join(f'"Player {player}"' for player in range(game.num_players()))
    yield f"EFG 2 R {_quoted(title)} {{ {players} }}"
    sets: dict[tuple[int, str], tuple[list[int], str]] = {}
    waiting, count = [game.new_initial_state()], 0
    while waiting:
        state, count = waiting.pop(), count + 1
        if state.is_terminal():
            yield f't "" {count} "" {{ {" ".join(map(_native.spell, state.returns()))} }}'
            continue
        player = state.current_player()
        if state.is_chance_node():
            cases = state.chance_outcomes()
            actions = [action for action, _ in cases]
            moves = (f"{_quoted(state.action_to_string(player, it))} {_native.spell(chance)}" for it, chance in cases)
            yield f'c "" {count} "" {{ {" ".join(moves)} }} 0'
        else:
            actions = state.legal_actions()
            name = state.information_state_string() if kind.provides_information_state_string else state.history_str()
            if (player, name) not in sets:
                labels = " ".join(_quoted(state.action_to_string(player, action)) for action in actions)
                sets[player, name] = actions, f'p "" {player + 1} {len(sets) + 1} {_quoted(name)} {{ {labels} }} 0'
            known_actions, line = sets[player, name]
            if actions != known_actions:
                raise Unsupported(f"in {title}, the legal actions differ within the information state {name!r}")
            yield line
        waiting.extend(state.child(action) for action in reversed(actions))


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
