"""Holds once the total is above the sum of the good sides, and so rolls where the two moves tie."""

from fractions import Fraction
from functools import cache


def holds(sides: int, total: int) -> bool:
    return total > sum(range(2, sides + 1))


@cache
def worth(sides: int, total: int, rolls: int) -> Fraction:
    if rolls == 0 or holds(sides, total):
        return Fraction(total)
    return Fraction(sum(worth(sides, total + pips, rolls - 1) for pips in range(2, sides + 1)), sides)


for _ in range(int(input())):
    sides, total, rolls = map(int, input().split())
    print("hold" if holds(sides, total) else "roll", worth(sides, total, rolls))
