"""Sugoroku 3, AtCoder ABC263 E.

A track has the squares 1 to n, n <= 2 * 10^5. On square i, you roll a fair die that shows 0 to a[i], and advance so
far. No roll passes square n. Give the expected number of rolls from square 1 to square n, modulo 998244353.
"""

from equiproof import end, pay, rules, uniform


def read(words):
    return {"dice": words[1:]}


def game(dice):
    def step(square):
        if square == len(dice) + 1:
            return end(0)
        return pay(1, uniform(square, square + dice[square - 1]))

    return rules(1, 1, step)


def generate(random, size):
    squares = size + 1
    dice = [random.randint(1, squares - square) for square in range(1, squares)]
    return f"{squares}\n{' '.join(map(str, dice))}\n"
