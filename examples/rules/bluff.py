"""Guess the hidden card: the first player's chance to win.

All cards but one are dealt. A player either guesses that one, which wins or loses the game, or names a card, which the
other must give up if she holds it. Naming one's own card is a bluff.
After Codeforces' problem 98E, Help Shrek and Donkey.
"""

from typing import NamedTuple

from equiproof import chance, end, rules, together


class Hands(NamedTuple):
    who: int
    mine: int
    theirs: int


def game(first=1, second=1):
    def step(state):
        who, mine, theirs = state
        win, loss = (end([1, 0]), end([0, 1])) if who == 0 else (end([0, 1]), end([1, 0]))
        if mine == 0 or theirs == 0:
            return chance([(1, win), (theirs, loss)])
        hit = Hands(1 - who, theirs - 1, mine)
        table = [
            [chance([(theirs, hit), (1, loss)]), chance([(theirs, hit), (1, win)])],
            [win, Hands(1 - who, theirs, mine - 1)],
        ]
        labels = [["ask", "bluff"], ["believe", "doubt"]]

        # The first player always picks the row.
        return together(table, labels) if who == 0 else together(zip(*table, strict=True), labels[::-1])

    return rules(2, start=Hands(0, first, second), step=step)
