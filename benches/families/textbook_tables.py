"""Tables from the textbooks: auctions, markets, bargaining, contests, search and voting."""

from fractions import Fraction
from random import Random

from writing import File, bimatrix, family, symmetric, zero_sum


@family
def traveller(rng: Random, n: int) -> File:
    """The travellers' dilemma."""
    return symmetric(n, lambda i, j: min(i, j) + 2 + (2 if i < j else -2 if i > j else 0))


@family
def bertrand(rng: Random, n: int) -> File:
    """Bertrand's duopoly on a grid."""
    return symmetric(n, lambda i, j: i * (n - i) * (2 if i < j else 1 if i == j else 0))


@family
def allpay(rng: Random, n: int) -> File:
    """An all-pay auction with bids from 0 to n - 1, for a prize of n - 1/2."""
    return symmetric(n, lambda i, j: (2 * n - 1) * (2 if i > j else 1 if i == j else 0) - 4 * i)


@family
def demand(rng: Random, n: int) -> File:
    """Nash's demand game."""
    return symmetric(n, lambda i, j: i if i + j < n else 0)


@family
def ultimatum(rng: Random, n: int) -> File:
    """An offer against the least offer that is accepted."""
    return bimatrix(n, n, lambda i, j: n - 1 - i if i >= j else 0, lambda i, j: i if i >= j else 0)


@family
def firstprice(rng: Random, n: int) -> File:
    """A first-price auction with bids from 0 to n - 1, and the known values 3n/4 and n/2."""

    def gain(value: int, own: int, other: int) -> int:
        return (value - own) * (2 if own > other else 1 if own == other else 0)

    return bimatrix(n, n, lambda i, j: gain(3 * n // 4, i, j), lambda i, j: gain(n // 2, j, i))


@family
def tullock(rng: Random, n: int) -> File:
    """Tullock's contest with exponent 3, too decisive for a pure equilibrium, and a prize of n."""
    return symmetric(n, lambda i, j: n * (Fraction(i**3, i**3 + j**3) if i + j else Fraction(1, 2)) - i)


@family
def edgeworth(rng: Random, n: int) -> File:
    """Bertrand's duopoly where each firm can serve only half of the market."""

    def sold(own: int, other: int) -> Fraction:
        demand = Fraction(n - own)
        share = demand if own < other else demand / 2 if own == other else max(demand - n // 2, Fraction(0))
        return min(share, Fraction(n // 2))

    return symmetric(n, lambda i, j: i * sold(i, j))


@family
def request(rng: Random, n: int) -> File:
    """Arad and Rubinstein's money request game: asking for one less than the other earns a bonus."""
    return symmetric(n, lambda i, j: n + 1 + i + (2 * n if i + 1 == j else 0))


@family
def hide(rng: Random, n: int) -> File:
    """A search on a line of n places, which finds the hider less surely the farther off it looks."""
    cover = [rng.randint(30, 99) for _ in range(n)]
    return zero_sum(n, n, lambda i, j: Fraction(cover[j], 100 * (1 + abs(i - j))))


@family
def duel(rng: Random, n: int) -> File:
    """The silent duel, in which a shot at step i hits with probability i/n."""
    return zero_sum(n, n, lambda i, j: n * (i - j) + i * j * ((i > j) - (i < j)))


@family
def candidates(rng: Random, n: int) -> File:
    """Two candidates pick one of n positions for a share of the voters, and one of them wins all near ties."""
    voters = [rng.randint(1, 99) for _ in range(n)]
    below = [sum(voters[:place]) for place in range(n + 1)]

    def votes(favourite: int, rival: int) -> int:
        if abs(favourite - rival) <= n // 20:
            return below[n]
        middle = (favourite + rival + 1) // 2
        return below[middle] if favourite < rival else below[n] - below[middle]

    return zero_sum(n, n, votes)
