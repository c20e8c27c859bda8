"""Two players take numbers from either end of a row: by how much the first one's sum is the larger.

After problem L of AtCoder's Educational DP Contest, whose input is the length of the row and then its numbers.
"""

from typing import NamedTuple

from equiproof import choose, end, pay, rules


class Ends(NamedTuple):
    low: int
    high: int


def read(words):
    return {"row": words[1:]}


def game(row=(10, 80, 90, 30)):
    def step(state):
        low, high = state
        if low > high:
            return end(0)
        who = (len(row) - (high - low + 1)) % 2
        sign = (-1) ** who
        left = pay(sign * row[low], Ends(low + 1, high))
        right = pay(sign * row[high], Ends(low, high - 1))
        return choose(who, {"left": left, "right": right})

    return rules(2, start=Ends(0, len(row) - 1), step=step)
