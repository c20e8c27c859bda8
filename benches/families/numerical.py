"""Games whose numbers are awkward: doubles with all their digits, near ties, and long answers."""

import json
import math
from fractions import Fraction
from random import Random

from writing import File, bimatrix, family, zero_sum


@family
def floats(rng: Random, n: int) -> File:
    """Uniform doubles, printed with all their digits."""
    return zero_sum(n, n, lambda i, j: rng.random())


@family
def winpair(rng: Random, n: int) -> File:
    """Win rates W beside 1 - W taken in doubles, so the sum is constant only to 1e-16."""
    rate = [[rng.random() ** 1.1 for _ in range(n)] for _ in range(n)]
    return bimatrix(n, n, lambda i, j: rate[i][j], lambda i, j: 1 - rate[i][j])


@family
def lowrank(rng: Random, n: int) -> File:
    """A table of rank 6, but for the rounding of doubles."""
    u, v = ([[rng.gauss(0, 1) for _ in range(6)] for _ in range(n)] for _ in range(2))
    return zero_sum(n, n, lambda i, j: sum(a * b for a, b in zip(u[i], v[j], strict=True)))


@family
def disc(rng: Random, n: int) -> File:
    """Win rates of a cyclic league: the logistic of a skew table of rank 2."""
    p = [(rng.gauss(0, 1), rng.gauss(0, 1)) for _ in range(n)]
    return zero_sum(n, n, lambda i, j: 1 / (1 + math.exp(p[i][0] * p[j][1] - p[i][1] * p[j][0])))


@family
def tournament(rng: Random, n: int) -> File:
    """A random tournament."""
    wins = [[rng.choice((-1, 1)) for _ in range(i)] for i in range(n)]
    return zero_sum(n, n, lambda i, j: 0 if i == j else wins[i][j] if j < i else -wins[j][i])


def correlated(rng: Random, n: int, rho: float) -> File:
    a = [[rng.gauss(0, 1) for _ in range(n)] for _ in range(n)]
    rest = math.sqrt(1 - rho * rho)
    return bimatrix(
        n, n, lambda i, j: round(1000 * a[i][j]), lambda i, j: round(1000 * (rho * a[i][j] + rest * rng.gauss(0, 1)))
    )


@family
def covariant(rng: Random, n: int, percent: int) -> File:
    """Normal payoffs with correlation -percent/100."""
    return correlated(rng, n, -percent / 100)


@family
def rescaled(rng: Random, n: int) -> File:
    """A zero-sum game in which the second player counts in other units and pays a cost for each column."""
    a = [[rng.randint(-999, 999) for _ in range(n)] for _ in range(n)]
    cost = [rng.randint(0, 20) for _ in range(n)]
    return bimatrix(n, n, lambda i, j: a[i][j], lambda i, j: -2 * a[i][j] - cost[j])


@family
def savani(rng: Random, d: int) -> File:
    """Savani and von Stengel's game of even size d, all of whose Lemke-Howson paths are exponentially long."""

    def label(k: int) -> int:
        return k if k in (1, d) else k + (-1) ** k if k < d else k - (-1) ** k

    def first(row: int, column: int) -> Fraction:
        i, j = label(row + 1), label(d + column + 1)
        return Fraction((-1) ** j, j - i)

    return bimatrix(d, d, first, lambda i, j: Fraction((-1) ** i, d + j - i))


@family
def castles(rng: Random, n: int, most: int, battalions: int) -> File:
    """Hagar's raid with gold from 1 to `most`."""
    return "json", json.dumps(
        {"kind": "hagar", "gold": [rng.randint(1, most) for _ in range(n)], "battalions": battalions}
    )


@family
def castlesf(rng: Random, n: int, battalions: int) -> File:
    """Hagar's raid with doubles for gold."""
    return "json", json.dumps({"kind": "hagar", "gold": [rng.random() for _ in range(n)], "battalions": battalions})
