"""Trees from the textbooks: repeated games, timing, bargaining, signalling and auctions."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import count, product
from random import Random

from writing import File, actions, efg, family


def repeated(rounds: int, stage: list[list[tuple[int, int]]], discount: Fraction) -> File:
    count = [0, 0]

    def play(depth: int, a: Fraction, b: Fraction) -> Iterator[str]:
        if depth == rounds:
            count[1] += 1
            yield f't "" {count[1]} "" {{ {a} {b} }}'
            return
        count[0] += 1
        own = count[0]
        yield f'p "" 1 {own} "" {actions(len(stage))} 0'
        for row in stage:
            yield f'p "" 2 {own} "" {actions(len(row))} 0'
            for x, y in row:
                yield from play(depth + 1, a + x * discount**depth, b + y * discount**depth)

    return efg(play(0, Fraction(0), Fraction(0)))


@family
def dilemma(rng: Random, rounds: int) -> File:
    """The repeated prisoners' dilemma."""
    return repeated(rounds, [[(3, 3), (0, 5)], [(5, 0), (1, 1)]], Fraction(1))


@family
def inspection(rng: Random, rounds: int) -> File:
    """A repeated inspection game, discounted by 9/10."""
    return repeated(rounds, [[(4, 3), (4, 5)], [(0, -2), (7, -7)]], Fraction(9, 10))


@family
def stopping(rng: Random, n: int) -> File:
    """A centipede that chance ends with probability 1/100 after each move."""

    def nodes() -> Iterator[str]:
        for k in range(n):
            yield f'p "" {k % 2 + 1} {k // 2 + 1} "" {actions(2)} 0'
            yield f't "" {2 * k + 1} "" {{ 0 0 }}'
            yield f'c "" {k + 1} "" {{ "end" 1/100 "on" 99/100 }} 0'
            yield f't "" {2 * k + 2} "" {{ {rng.randint(1, 99)} {rng.randint(1, 99)} }}'
        yield f't "" {2 * n + 1} "" {{ 1 1 }}'

    return efg(nodes())


@family
def attrition(rng: Random, n: int) -> File:
    """A war of attrition of n rounds, in each of which both choose at once to stop or go on."""

    def nodes() -> Iterator[str]:
        for k in range(n):
            yield f'p "" 1 {k + 1} "" {actions(2)} 0'
            yield f'p "" 2 {k + 1} "" {actions(2)} 0'
            yield f't "" {3 * k + 1} "" {{ {-k} {-k} }}'
            yield f't "" {3 * k + 2} "" {{ {-k} {10 - k} }}'
            yield f'p "" 2 {k + 1} "" {actions(2)} 0'
            yield f't "" {3 * k + 3} "" {{ {10 - k} {-k} }}'
        yield f't "" {3 * n + 1} "" {{ {-n} {-n} }}'

    return efg(nodes())


@family
def smuggler(rng: Random, n: int) -> File:
    """Dresher's game: one patrol and one crossing in n nights; zero-sum."""

    def nodes() -> Iterator[str]:
        for k in range(n):
            yield f'p "" 1 {k + 1} "" {actions(2)} 0'
            yield f'p "" 2 {k + 1} "" {actions(2)} 0'
            yield f't "" {3 * k + 1} "" {{ 1 -1 }}'
            yield f't "" {3 * k + 2} "" {{ -1 1 }}'
            yield f'p "" 2 {k + 1} "" {actions(2)} 0'
            yield f't "" {3 * k + 3} "" {{ -1 1 }}'
        yield f't "" {3 * n + 1} "" {{ 0 0 }}'

    return efg(nodes())


def uniform(outcomes: int) -> str:
    return 'c "" 1 "" { ' + " ".join(f'"{outcome}" 1/{outcomes}' for outcome in range(outcomes)) + " } 0"


@family
def rubinstein(rng: Random, rounds: int, offers: int) -> File:
    """Alternating offers of a share of a pie that shrinks by a tenth each round."""
    numbers = count(1)

    def play(done: int) -> Iterator[str]:
        if done == rounds:
            yield f't "" {next(numbers)} "" {{ 0 0 }}'
            return
        pie = Fraction(9, 10) ** done
        yield f'p "" {done % 2 + 1} {next(numbers)} "" {actions(offers)} 0'
        for offer in range(offers):
            yield f'p "" {2 - done % 2} {next(numbers)} "" {actions(2)} 0'
            yield f't "" {next(numbers)} "" {{ {pie * offer} {pie * (offers - 1 - offer)} }}'
            yield from play(done + 1)

    return efg(play(0))


@family
def signalling(rng: Random, types: int, levels: int) -> File:
    """Spence's job market: schooling costs the able less, and the employer pays for the ability that it expects."""
    numbers = count(1)

    def nodes() -> Iterator[str]:
        yield uniform(types)
        for ability in range(1, types + 1):
            yield f'p "" 1 {ability} "" {actions(levels)} 0'
            for level in range(levels):
                yield f'p "" 2 {level + 1} "" {actions(types)} 0'
                for wage in range(1, types + 1):
                    yield f't "" {next(numbers)} "" {{ {wage - Fraction(level, ability)} {-((wage - ability) ** 2)} }}'

    return efg(nodes())


@family
def auction(rng: Random, values: int, bids: int) -> File:
    """A first-price auction with private values, drawn evenly."""
    numbers = count(1)

    def nodes() -> Iterator[str]:
        yield uniform(values**2)
        for first, second in product(range(1, values + 1), repeat=2):
            yield f'p "" 1 {first} "" {actions(bids)} 0'
            for own in range(bids):
                yield f'p "" 2 {second} "" {actions(bids)} 0'
                for other in range(bids):
                    share = 2 if own > other else 1 if own == other else 0
                    gains = (first * bids - own * values) * share, (second * bids - other * values) * (2 - share)
                    yield f't "" {next(numbers)} "" {{ {gains[0]} {gains[1]} }}'

    return efg(nodes())
