"""Writes a game of OpenSpiel as an .efg file, with each information set named by its state and each action's id.

OpenSpiel's own export_gambit leaves both out, and `equiproof audit` needs them to place a policy.

    python examples/export_openspiel.py leduc_poker > leduc.efg
"""

import importlib
import sys
from collections.abc import Iterator
from typing import Any


def quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def lines(game: Any) -> Iterator[str]:
    players = " ".join(f'"Player {player}"' for player in range(game.num_players()))
    yield f"EFG 2 R {quoted(str(game))} {{ {players} }}"
    sets: dict[tuple[int, str], int] = {}
    waiting, count = [game.new_initial_state()], 0
    while waiting:
        state, count = waiting.pop(), count + 1
        if state.is_terminal():
            yield f't "" {count} "" {{ {" ".join(map(repr, state.returns()))} }}'
            continue
        player, actions = state.current_player(), state.legal_actions()
        names = [state.action_to_string(player, action) for action in actions]
        if state.is_chance_node():
            chances = dict(state.chance_outcomes())
            moves = " ".join(f"{quoted(name)} {chances[it]!r}" for name, it in zip(names, actions, strict=True))
            yield f'c "" {count} "" {{ {moves} }} 0'
        else:
            name = state.information_state_string()
            number = sets.setdefault((player, name), len(sets) + 1)
            moves = " ".join(quoted(f"{label} (id {it})") for label, it in zip(names, actions, strict=True))
            yield f'p "" {player + 1} {number} {quoted(name)} {{ {moves} }} 0'
        waiting.extend(state.child(action) for action in reversed(actions))


if __name__ == "__main__":
    print(*lines(importlib.import_module("pyspiel").load_game_as_turn_based(sys.argv[1])), sep="\n")
