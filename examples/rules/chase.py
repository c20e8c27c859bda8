"""The chase: the expected number of turns until two dice meet.

They start at opposite seats of a round table. Each holder rolls, and passes the die left on a 1 and right on a 6.
After Project Euler's problem 227.
"""

from itertools import product

from equiproof import chance, end, pay, rules

PASSES = [(1, -1), (4, 0), (1, 1)]


def game(seats=100):
    def step(gap):
        if gap == 0:
            return end(0)
        return pay(1, chance((v * w, (gap + a - b) % seats) for (v, a), (w, b) in product(PASSES, repeat=2)))

    return rules(1, start=seats // 2, step=step)
