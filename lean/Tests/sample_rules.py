"""Seeded random rules for sums of impartial games, for long-run averages and for residues."""

from collections.abc import Callable
from random import Random

from sample_games import Sample, rules, small

# Periods from the empty heap and from later ones, with and without splits. The last shows none.
CODES = ["0.33", "0.77", "0.137", "0.07", "0.51", "0.15", "0.05", "4.0", "4.3", "0.0", ".3030", "0.04"]
# Small ones often divide a denominator or a pivot, and the largest fill a word.
MODULI = [2, 5, 7, 9, 10, 49, 77, 998244353, 2**64 - 59, 2**64 - 1]


def returning(call: str, *flags: str) -> Sample:
    return Sample(".py", f"def game():\n    return {call}\n", flags)


def impartial(rng: Random) -> Sample:
    size = rng.randint(1, 9)
    moves = [
        [rng.choices(range(position), k=min(position, rng.randint(0, 3))) for _ in range(rng.randint(0, 4))]
        for position in range(size)
    ]
    start, also = (rng.choices(range(size), k=rng.randint(0, 4)) for _ in range(2))
    return returning(f"impartial({start}, lambda at: {moves}[at], also = {also})")


def octal(rng: Random) -> Sample:
    drawn = rng.choice(["0.", "0.", "4."]) + "".join(rng.choices("01234567", k=rng.randint(1, 3)))
    heaps = [rng.randrange(rng.choice([5, 40, 40, 40, 10**20])) for _ in range(rng.randint(0, 3))]
    call = f'impartial({heaps}, octal("{rng.choice([drawn, rng.choice(CODES)])}"), also = [{rng.randrange(30)}])'
    # This limit ends the search for a period soon, where there is none.
    return returning(call, "--state-limit", "2000")


def average(rng: Random) -> Sample:
    players, size, together = rng.randint(1, 2), rng.randint(1, 7), rng.choice([0, 0, 1, -2])

    def onward(depth: int) -> str:
        if depth == 0 or rng.random() < 0.3:
            return f'end(Fraction("{small(rng)}"))' if not together and rng.random() < 0.1 else str(rng.randrange(size))
        a, b = onward(depth - 1), onward(depth - 1)
        choose = f"choose({rng.randrange(players)}, {{0: {a}, 1: {b}}})"
        return rng.choice([choose, choose, f"chance([(1, {a}), (2, {b})])", f'pay(Fraction("{small(rng)}"), {a})'])

    def state() -> str:
        first = f'Fraction("{small(rng)}")'
        return f"pay({first if players == 1 else f'[{first}, {together} - {first}]'}, {onward(2)})"

    states = ", ".join(state() for _ in range(size))
    call = f"rules({players}, 0, lambda at: [{states}][at], minimize = {rng.random() < 0.3}, average = True)"
    return returning(call, *rng.choice([(), (), ("--within", "1/100")]))


def modulo(sample: Sample, rng: Random) -> Sample:
    return sample._replace(flags=("--as", "mod", "--modulus", str(rng.choice(MODULI))))


def leaking(rng: Random) -> Sample:
    """Each state may end play, so the value is finite. Cycles are long enough for elimination to fill in."""
    players, size, choices = rng.randint(1, 2), rng.randint(1, 12), rng.choice([1, 1, 2])

    def lottery() -> str:
        targets = [f"end({rng.randint(-3, 9)})", *map(str, rng.choices(range(size), k=rng.randint(1, 3)))]
        return f"chance([{', '.join(f'({rng.randint(1, 3)}, {target})' for target in targets)}])"

    def state() -> str:
        moves = ", ".join(f"{label}: {lottery()}" for label in range(rng.randint(1, choices)))
        return f"pay({rng.randint(-1, 2)}, choose({rng.randrange(players)}, {{{moves}}}))"

    states = ", ".join(state() for _ in range(size))
    return returning(f"rules({players}, 0, lambda at: [{states}][at], minimize = {rng.random() < 0.3})")


FAMILIES: list[Callable[[Random], Sample]] = [
    *(impartial, octal, average),
    lambda rng: modulo(leaking(rng), rng),
    lambda rng: modulo(rules(rng, cycles=True, opposed=True), rng),
]
