"""Reads trees with equiproof's answers as JSON, and fails unless pygambit agrees with each."""

import io
import json
import sys
from fractions import Fraction
from importlib import import_module
from typing import Any

gambit = import_module("pygambit")


def at(history: Any) -> Any:
    return gambit.H.path(*history.actions)


def behaviour(game: Any, strategies: list[list[str]]) -> Any:
    def by_set(player: str, strategy: list[str]) -> list[list[Fraction]]:
        chances = map(Fraction, strategy)
        return [[next(chances) for _ in game.get_actions(at(each))] for each in game.get_infosets(player)]

    return game.mixed_behavior_profile(list(map(by_set, game.players, strategies)), rational=True)


def payoffs(game: Any, profile: Any) -> tuple[Fraction, ...]:
    return tuple(Fraction(profile.payoffs[player]) for player in game.players)


def compare(case: dict[str, Any]) -> None:
    game = gambit.read_efg(io.StringIO(case["efg"]))
    extreme = {payoffs(game, found) for found in gambit.nash.enummixed_solve(game, rational=True).equilibria}
    assert extreme == {tuple(map(Fraction, entry["payoffs"])) for entry in case["nash"]["equilibria"]}, case

    for entry in [*case["nash"]["equilibria"], *case["perfect"]["equilibria"], case["sequential"]]:
        profile = behaviour(game, entry["strategies"])
        assert profile.as_strategy().max_regret() == 0, case
        assert payoffs(game, profile) == tuple(map(Fraction, entry["payoffs"])), case

    # Gambit has beliefs only where play leads.
    profile = behaviour(game, case["sequential"]["strategies"])
    for player, beliefs in zip(game.players, case["sequential"]["beliefs"], strict=True):
        nodes = [(each, node) for each in game.get_infosets(player) for node in game.get_members(at(each))]
        for (each, node), belief in zip(nodes, beliefs, strict=True):
            assert profile.infoset_probs[at(each)] == 0 or profile.beliefs[node] == Fraction(belief), case


if __name__ == "__main__":
    cases = json.load(sys.stdin)
    for each in cases:
        compare(each)
    print(len(cases), "trees agree")
