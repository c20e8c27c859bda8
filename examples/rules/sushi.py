"""Sushi: the expected number of rolls to clear all dishes.

Each roll picks a dish at random, and one piece is eaten from it if it has any. After problem J of AtCoder's
Educational DP Contest, whose input is the number of dishes and then the pieces on each, from 1 to 3.
"""

from typing import NamedTuple

from equiproof import chance, end, pay, rules


class Dishes(NamedTuple):
    ones: int
    twos: int
    threes: int


def read(words):
    return {"dishes": words[1:]}


def game(dishes=(1, 2)):
    def step(state):
        ones, twos, threes = state
        if not any(state):
            return end(0)
        return pay(1, chance([
            (ones, Dishes(ones - 1, twos, threes)),
            (twos, Dishes(ones + 1, twos - 1, threes)),
            (threes, Dishes(ones, twos + 1, threes - 1)),
            (len(dishes) - sum(state), state),
        ]))

    return rules(1, start=Dishes(dishes.count(1), dishes.count(2), dishes.count(3)), step=step)
