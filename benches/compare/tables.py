"""The families of payoff tables."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from programs import Terms, maximise_v

Payoffs = Sequence[Sequence[Fraction | int]]
FIRST_SEEDS = {"dense": 1000, "ties": 3000, "span": 4000, "bimatrix": 5000, "degenerate": 6000, "players": 7000}
TOP_PAYOFFS = {"bimatrix": 999, "degenerate": 2}
WORD = 1 << 64


class SplitMix:
    def __init__(self, family: str, size: int, seed: int) -> None:
        self.state = FIRST_SEEDS.get(family, 0) + size + seed

    def draw(self, low: int, high: int) -> int:
        mixed = self.state = (self.state + 0x9E3779B97F4A7C15) % WORD
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9 % WORD
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB % WORD
        return low + (mixed ^ (mixed >> 31)) % (high - low + 1)


def square(size: int, entry: Callable[[int, int], Fraction | int]) -> Payoffs:
    return [[entry(row, column) for column in range(size)] for row in range(size)]


def splits(soldiers: int, fields: int) -> list[tuple[int, ...]]:
    if fields == 1:
        return [(soldiers,)]
    return [(first, *rest) for first in range(soldiers + 1) for rest in splits(soldiers - first, fields - 1)]


def blotto(soldiers: int, rivals: int, fields: int) -> Payoffs:
    """Each field goes to the side that sends more soldiers."""
    columns = splits(rivals, fields)
    return [
        [sum((own > other) - (own < other) for own, other in zip(row, column, strict=True)) for column in columns]
        for row in splits(soldiers, fields)
    ]


def zero_sum(family: str, sizes: list[int], seed: int) -> Payoffs:
    size = sizes[0]
    draw = SplitMix(family, size, seed).draw
    match family:
        case "dense":
            return square(size, lambda *_: draw(-100, 100))
        case "hilbert":
            return square(size, lambda row, column: Fraction((-1) ** (row + column), row + column + 1))
        case "ties":
            blocks = square(size // 2, lambda *_: draw(-100, 100))
            return square(size, lambda row, column: blocks[row // 2][column // 2] + Fraction(draw(-100, 100), 10**20))
        case "span":
            return square(size, lambda *_: (2 * draw(0, 1) - 1) * draw(1, 9) * Fraction(10) ** draw(-30, 30))
        case _:
            return blotto(*sizes)


def bimatrix(family: str, size: int, seed: int) -> str:
    """Both players' payoffs, as lrsnash reads them."""
    draw = SplitMix(family, size, seed).draw
    both = (lines(square(size, lambda *_: draw(0, TOP_PAYOFFS[family])), " ") for _ in range(2))
    return f"{size} {size}\n" + "".join(both)


def several_players(players: int, strategies: int, seed: int) -> str:
    """An .nfg file with random payoffs from 0 to 999."""
    draw = SplitMix("players", 100 * players + strategies, seed).draw
    names = " ".join(f'"{player}"' for player in range(1, players + 1))
    cells = [[draw(0, 999) for _ in range(players)] for _ in range(strategies**players)]
    return f'NFG 1 R "" {{ {names} }} {{ {f"{strategies} " * players}}}\n\n' + lines(cells, " ")


def lines(payoffs: Payoffs, separator: str) -> str:
    return "".join(separator.join(map(str, row)) + "\n" for row in payoffs)


def lp(payoffs: Payoffs) -> str:
    """The row player's program."""
    chances = [f"x{row}" for row in range(len(payoffs))]
    columns: list[Terms] = [[*zip(column, chances, strict=True), (-1, "v")] for column in zip(*payoffs, strict=True)]
    return maximise_v(columns, [([(1, chance) for chance in chances], 1)], [])
