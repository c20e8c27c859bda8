"""The list of families, and the formats in which they write their games."""

from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

# A suffix, and the text.
File = tuple[str, str]
Cell = Callable[[int, int], object]
FAMILIES: dict[str, Callable[..., File]] = {}


def family(make: Callable[..., File]) -> Callable[..., File]:
    FAMILIES[make.__name__] = make
    return make


def rows(m: int, n: int, cell: Cell, gap: str) -> str:
    return "".join(gap.join(str(cell(i, j)) for j in range(n)) + "\n" for i in range(m))


def zero_sum(m: int, n: int, cell: Cell) -> File:
    return "csv", rows(m, n, cell, ",")


def bimatrix(m: int, n: int, first: Cell, second: Cell) -> File:
    return "txt", f"{m} {n}\n\n{rows(m, n, first, ' ')}\n{rows(m, n, second, ' ')}"


def symmetric(n: int, cell: Cell) -> File:
    return bimatrix(n, n, cell, lambda i, j: cell(j, i))


def efg(nodes: Iterator[str]) -> File:
    return "efg", 'EFG 2 R "" { "A" "B" }\n' + "\n".join(nodes) + "\n"


def actions(count: int) -> str:
    return "{ " + " ".join(f'"{a}"' for a in range(count)) + " }"


def write(name: str, folder: Path) -> Path:
    """Writes the game FAMILY-SIZE[-SIZE][@SEED]."""
    shape, _, seed = name.partition("@")
    kind, *sizes = shape.split("-")
    suffix, text = FAMILIES[kind](Random(int(seed or 1)), *map(int, sizes))
    path = folder / f"{name}.{suffix}"
    folder.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path
