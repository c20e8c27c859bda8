"""Pig: the first player's chance to win."""

from typing import NamedTuple

from equiproof import chance, choose, end, rules


class Turn(NamedTuple):
    who: int
    mine: int
    theirs: int
    total: int


def game(goal=10, sides=6):
    def step(state):
        who, mine, theirs, total = state
        if mine + total >= goal:
            return end([1, 0] if who == 0 else [0, 1])
        lost = Turn(1 - who, theirs, mine, 0)
        rolls = [(1, Turn(who, mine, theirs, total + pips)) for pips in range(2, sides + 1)]
        moves = {"roll": chance([(1, lost), *rolls])}
        if total > 0:
            moves["hold"] = Turn(1 - who, theirs, mine + total, 0)
        return choose(who, moves)

    return rules(["Ann", "Bob"], start=Turn(0, 0, 0, 0), step=step)
