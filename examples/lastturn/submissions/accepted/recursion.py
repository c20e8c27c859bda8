"""Compares holding with rolling in every state, in exact fractions."""

from fractions import Fraction
from functools import cache


@cache
def worth(sides: int, total: int, rolls: int) -> Fraction:
    if rolls == 0:
        return Fraction(total)
    roll = Fraction(sum(worth(sides, total + pips, rolls - 1) for pips in range(2, sides + 1)), sides)
    return max(Fraction(total), roll)


for _ in range(int(input())):
    sides, total, rolls = map(int, input().split())
    best = worth(sides, total, rolls)
    print("roll" if best > total else "hold", best)
