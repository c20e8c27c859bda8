"""Seeded random games of each kind that the Lean checker covers."""

import json
import math
from collections.abc import Callable
from fractions import Fraction
from random import Random
from typing import NamedTuple


class Sample(NamedTuple):
    """A game's file, and the flags with which to solve it."""

    suffix: str
    text: str
    flags: tuple[str, ...] = ()


def small(rng: Random) -> str:
    """Few different numbers, so that ties are common."""
    return rng.choice(["-2", "-1", "0", "0", "1", "1", "2", "3", "1/2", "-2/3"])


def puzzle(kind: str, **fields: object) -> Sample:
    return Sample(".json", json.dumps({"kind": kind, **fields}))


def hagar(rng: Random) -> Sample:
    return puzzle("hagar", gold=rng.choices(range(9), k=rng.randint(1, 6)), battalions=rng.randint(0, 4))


def pirates(rng: Random) -> Sample:
    count, coins = rng.randint(1, 12), rng.randint(0, 9)
    votes = [rng.randint(1, crew + 1) for crew in range(count)]
    majority = rng.choice(["strict", "half", "2/3"])
    rule = {"votes": votes} if rng.random() < 0.25 else {"majority": majority}
    paid = rng.choices(range(count), k=coins)
    offer = rng.choice([{}, {"offer": [paid.count(pirate) for pirate in range(count)]}])
    ties = rng.choice(["senior", "junior", "random", "cautious"])
    return puzzle("pirates", count=count, coins=coins, merciful=rng.random() < 0.5, ties=ties, **rule, **offer)


def calling(rng: Random, **fields: object) -> Sample:
    goal, ties = rng.choice(["points", "survive"]), rng.choice(["low", "high"])
    return puzzle("greater-than", n=rng.randint(1, 14), players=rng.randint(2, 4), goal=goal, ties=ties, **fields)


def fraction(rng: Random) -> Sample:
    return calling(rng, fraction=f"{rng.randint(0, 6)}/6")


def one_round(rng: Random) -> Sample:
    *before, last = sorted(rng.sample(range(1, 20), rng.randint(1, 7)))
    secret = rng.randint(max(before, default=0) + 1, last)
    return puzzle("greater-than", n=20, players=rng.randint(2, 4), calls=[*before, last], secret=secret)


def names(count: int) -> str:
    return "{ " + " ".join(f'"{name}"' for name in "ABCD"[:count]) + " }"


def table(rng: Random) -> Sample:
    shape = [rng.randint(1, 3) for _ in range(rng.choice([1, 2, 2, 3]))]
    payoffs = " ".join(small(rng) for _ in range(len(shape) * math.prod(shape)))
    return Sample(".nfg", f'NFG 1 R "" {names(len(shape))} {{ {" ".join(map(str, shape))} }}\n{payoffs}\n')


def correlated(rng: Random) -> Sample:
    return table(rng)._replace(flags=("--concept", rng.choice(["correlated", "coarse-correlated"])))


def concept(rng: Random, *choices: str) -> Sample:
    return table(rng)._replace(flags=("--concept", rng.choice(choices)))


def bimatrix(rng: Random, *flags: str) -> Sample:
    """Degenerate or not, and sometimes with a constant sum."""
    rows, columns, ties, opposed = rng.randint(1, 5), rng.randint(1, 5), rng.random() < 0.7, rng.random() < 0.3

    def cell() -> str:
        first, second = (Fraction(small(rng) if ties else rng.randint(-50, 50)) for _ in range(2))
        return f"{first} {1 - first if opposed else second}"

    payoffs = " ".join(cell() for _ in range(rows * columns))
    return Sample(".nfg", f'NFG 1 R "" {names(2)} {{ {rows} {columns} }}\n{payoffs}\n', flags)


def formulas(rng: Random, *flags: str) -> Sample:
    """The squares give irrational ends, and ties that last for one point."""
    terms = ["q", "1-q", "q^2", "2-q^2", "(q-1)^2", "1/(1+q^2)"]
    rows, columns = rng.randint(2, 3), rng.randint(2, 3)

    def cell() -> str:
        return '"({}, {})"'.format(*(rng.choice(terms) if rng.random() < 0.25 else small(rng) for _ in range(2)))

    cells = ['"(q, 1)"', *(cell() for _ in range(rows * columns - 1))]
    text = "".join(",".join(cells[row * columns : (row + 1) * columns]) + "\n" for row in range(rows))
    return Sample(".csv", text, ("--for", "q=" + rng.choice(["0..2", "-1..inf", "-inf..inf"]), *flags))


def hagar_formulas(rng: Random) -> Sample:
    gold = ["q", *rng.choices([0, 1, 2, 3, 5, "q", "2-q", "q^2", "1/(1+q)"], k=rng.randint(1, 4))]
    return puzzle("hagar", gold=gold, battalions=rng.randint(0, 3))._replace(flags=("--for", "q=0..2"))


def tree_formulas(rng: Random) -> Sample:
    """One player moves, and the other follows with or without seeing how."""

    def ending() -> str:
        terms = ["q", "1 - q", "q * q", "-1", "0", "0", "1", "2"]
        return f"end([{rng.choice(terms)}, {rng.choice(terms)}])"

    def stage(name: int, last: str) -> str:
        seen = rng.randint(0, 1)
        left = f"choose(1, {{0: {ending()}, 1: {ending()}}}, knows = ({name}, 0))"
        right = f"choose(1, {{0: {ending()}, 1: {last}}}, knows = ({name}, {seen}))"
        return f"choose(0, {{0: {left}, 1: {right}}}, knows = {name})"

    start = f"chance([(q, {stage(0, ending())}), (1 - q, {stage(1, stage(2, ending()))})])"
    return Sample(".py", f"def game(q):\n    return rules(2, {start})\n", ("--for", "q=0..1"))


def sustained(rng: Random) -> Sample:
    """A prisoner's dilemma, more or less."""
    payoffs = " ".join(str(payoff + rng.randint(0, 2)) for payoff in (6, 6, 8, 0, 0, 8, 2, 2))
    rounds = rng.choice([(), ("--rounds", str(rng.randint(1, 3)))])
    flags = ("--sustain", "1,1", "--punish", "2,2", *rounds)
    return Sample(".nfg", f'NFG 1 R "" {names(2)} {{ 2 2 }}\n{payoffs}\n', flags)


def tree(rng: Random, depth: int = 4) -> Sample:
    """A player's set fixes her own last move, which gives perfect recall, and may hide all else."""
    lines = [f'EFG 2 R "" {names(2)} ""']
    sets: dict[object, int] = {}
    hidden = rng.random()

    def grow(depth: int, last: dict[int, tuple[int, int]]) -> None:
        line = len(lines)
        outcome = f'{line} "" {{ {small(rng)} {small(rng)} }}'
        if depth == 0 or (line > 1 and rng.random() < 0.2):
            lines.append(f't "" {outcome}')
            return
        player, outcome = rng.choice([0, 1, 1, 2, 2]), rng.choice(["0", "0", outcome])
        number = sets.setdefault((player, last.get(player)) if player and rng.random() < hidden else line, line)
        chance = f'c "" {number} "" {{ "A" 1/3 "B" 2/3 }}'
        lines.append(f"""{f'p "" {player} {number} "" {names(2)}' if player else chance} {outcome}""")
        for action in range(2):
            grow(depth - 1, {**last, player: (number, action)})

    grow(depth, {})
    return Sample(".efg", "\n".join(lines), ("--concept", rng.choice(["nash", "subgame-perfect"])))


def strategic_form(rng: Random) -> Sample:
    question = rng.choice([(), ("--all",), ("--concept", "pure"), ("--concept", "weak-dominance")])
    return tree(rng, 3)._replace(flags=("--strategic-form", *question))


def bayesian(rng: Random) -> Sample:
    """Either player leads, and either comes first in the tree. Moves of chance may share a type, or have no chance."""
    leader, kinds = rng.randint(1, 2), rng.randint(1, 3)
    own = (leader, 1, rng.randint(1, 3))
    types = [(3 - leader, kind + 1, rng.randint(1, 3)) for kind in range(kinds)]
    drawn = [*types, *rng.choices(types, k=rng.randint(0, 2))]
    weights = [1, *rng.choices(range(4), k=len(drawn) - 1)]
    chances = " ".join(f'"{move}" {Fraction(weight, sum(weights))}' for move, weight in enumerate(weights))
    lines = [f'EFG 2 R "" {names(2)} ""', f'c "" 1 "" {{ {chances} }} 0']

    def grow(sets: list[tuple[int, int, int]]) -> None:
        if not sets:
            lines.append(f't "" {len(lines)} "" {{ {small(rng)} {small(rng)} }}')
            return
        player, number, actions = sets[0]
        lines.append(f'p "" {player} {number} "" {names(actions)} 0')
        for _ in range(actions):
            grow(sets[1:])

    for kind in drawn:
        grow(rng.sample([own, kind], 2))
    return Sample(".efg", "\n".join(lines), ("--concept", "commitment", "--leader", str(leader)))


def rules(rng: Random, cycles: bool, opposed: bool) -> Sample:
    players, size = rng.randint(1, 2) if opposed else rng.randint(2, 3), rng.randint(2, 7)

    def payoffs() -> str:
        numbers = [f'Fraction("{small(rng)}")' for _ in range(players)]
        return numbers[0] if opposed else f"[{', '.join(numbers)}]"

    def node(state: int) -> str:
        later = range(0 if cycles else state + 1, size)
        a, b, c, d = (rng.choice(later) if later and rng.random() < 0.8 else f"end({payoffs()})" for _ in range(4))
        choose = f"choose({rng.randrange(players)}, {{0: {a}, 1: {b}, 2: {c}}})"
        cases = rng.choice([f"[(1, {a}), (2, {b})]", f'{{"heads": (1, {a}), "tails": (2, {b})}}'])
        kinds = [choose, choose, f"chance({cases})", f"pay({payoffs()}, {a})"]
        if players > 1 and (opposed or not cycles):
            kinds.append(f"together([[{a}, {b}], [{c}, {d}]])")
        return rng.choice(kinds)

    nodes = ", ".join(map(node, range(size)))
    endless = rng.choice([None, None, "inf", "-inf"]) if cycles and opposed else None
    call = f"rules({players}, 0, lambda at: [{nodes}][at], minimize = {rng.random() < 0.3}, endless = {endless!r})"
    flags = ("--within", "1/100") if cycles and opposed and "together" in nodes else ()
    return Sample(".py", f"def game():\n    return {call}\n", flags)


FAMILIES: list[Callable[[Random], Sample]] = [
    *(hagar, pirates, calling, fraction, one_round, table, correlated, tree, strategic_form, bayesian),
    lambda rng: concept(rng, "pure"),
    lambda rng: concept(rng, "maximin"),
    lambda rng: concept(rng, "dominance", "weak-dominance"),
    lambda rng: bimatrix(rng, "--concept", rng.choice(["dominance", "weak-dominance"])),
    lambda rng: bimatrix(rng, "--concept", "commitment", "--leader", rng.choice("12")),
    lambda rng: bimatrix(rng, "--all"),
    lambda rng: formulas(rng, "--concept", rng.choice(["nash", "pure", "dominance", "weak-dominance"])),
    lambda rng: formulas(rng, "--all"),
    *(hagar_formulas, tree_formulas, sustained),
    lambda rng: rules(rng, cycles=False, opposed=rng.random() < 0.5),
    lambda rng: rules(rng, cycles=True, opposed=True),
    lambda rng: rules(rng, cycles=True, opposed=False),
]
